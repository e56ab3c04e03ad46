"""Questions whose one answer sets several of the form's fields, which only work together."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from games.rulesets.form import RulesForm, score_rows
from games.rulesets.wording import dialect_of
from rules import Variant, preset, validate
from rules.cards.faces import KING, SUIT_KEYS
from rules.variant.loading import Validation

_MAKES_THE_KIND = ("deck.numbers", "deck.colors")
_GOES_WITH_IT = ("deck.copies", "deck.wilds", "deck.skips", "deck.by_players", "wilds.numbers")
_TWO_PACKS = {"numbers": range(1, KING + 1), "colors": tuple(SUIT_KEYS), "wilds": 4, "skips": 0}
_TOGETHER = {
    "advance.order": "fixed",
    "advance.went_out": "1",
    "advance.laid_down": "1",
    "advance.missed_phase": "1",
    "game_end.max_rounds": "phases",
    "game_end.winner": "lowest_score",
}
_APART = {"advance.missed_phase": "0", "game_end.max_rounds": "", "game_end.winner": "furthest"}


class Switch(NamedTuple):
    is_on: Callable[[Variant], bool]
    turn: Callable[[RulesForm, bool], RulesForm]


def positions(draft: Variant | None) -> dict[str, bool]:
    return {name: switch.is_on(draft) for name, switch in SWITCHES.items()} if draft else {}


def turned(form: RulesForm, checked: Validation, switch: Switch, is_on: bool) -> RulesForm:
    draft = checked.draft
    return form if draft and switch.is_on(draft) == is_on else switch.turn(form, is_on)


def _with_lockstep(form: RulesForm, is_on: bool) -> RulesForm:
    """Without it, the game is a race to the last phase, and no longer a set number of rounds."""
    return replace(form, fields=form.fields | (_TOGETHER if is_on else _APART))


def _with_suits(form: RulesForm, is_on: bool) -> RulesForm:
    """A count that someone has changed is kept, and the rest are as usual for the new cards."""
    base = preset(form.extends)
    usual = _usual(base, is_on)
    old, new = (RulesForm.of(each, form.extends) for each in (_usual(base, not is_on), usual))
    untouched = [path for path in _GOES_WITH_IT if form.fields[path].strip() == old.fields[path]]
    fields = form.fields | {path: new.fields[path] for path in (*_MAKES_THE_KIND, *untouched)}
    phases = new.phases if form.phases == old.phases else form.phases
    fresh = replace(form, fields=fields, phases=phases)
    after = validate(fresh.to_yaml())
    if _is_wrong(after, "wilds.numbers"):
        fresh.fields["wilds.numbers"] = new.fields["wilds.numbers"]
    before = validate(form.to_yaml())
    if before.draft and not _is_wrong(before, "scoring.cards."):
        scores = _for_every_number({**base.scoring.cards, **before.draft.scoring.cards}, usual)
        fresh.scores = score_rows(scores, dialect_of(usual))
    return fresh


def _usual(base: Variant, has_suits: bool) -> Variant:
    """The preset, with such cards."""
    if base.deck.has_suits == has_suits:
        return base
    deck = preset("classic").deck.changed(**_TWO_PACKS if has_suits else {})
    return base.changed(deck=deck, wilds=base.wilds.changed(numbers=()))


def _for_every_number(scores: Mapping[str, int], variant: Variant) -> dict[str, int]:
    """A card that had no score costs what the nearest one does."""
    scored = [int(card) for card in scores if card.isdecimal()]
    return {
        str(number): scores[str(min(scored, key=lambda other: abs(other - number)))]
        for number in variant.deck.numbers
    }


def _is_wrong(checked: Validation, path: str) -> bool:
    return any(p.severity == "error" and p.path.startswith(path) for p in checked.problems)


SWITCHES = {
    "suits": Switch(lambda variant: variant.deck.has_suits, _with_suits),
    "lockstep": Switch(lambda variant: variant.is_lockstep, _with_lockstep),
}
