"""What the sheet says of a variant."""

from typing import NamedTuple

from rules.cards.faces import Card, rank, rank_marks
from rules.cards.table import CardTable
from rules.groups.needs import KIND_NAMES, need_meaning, need_name
from rules.groups.qualities import PLAIN
from rules.groups.shapes import KINDS
from rules.memory import remembered
from rules.messages import Message, Words, plural, say
from rules.variant import card_scores
from rules.variant.reading.typed import ranks_in
from rules.variant.schema import SETTINGS, Variant
from rules.words.rulebook import SECTIONS
from rules.words.rulebook.line import Line


class Shown(NamedTuple):
    text: Words
    changed: bool  # From the variant that it is compared with.
    card: Card | None = None  # The action card that it is about.


def sections(variant: Variant, base: Variant) -> dict[str, list[Shown]]:
    """The full rules. A line about something that the deck or the phases lack is left out."""

    def is_changed(path: str | None) -> bool:
        return path is not None and SETTINGS[path].of(variant) != SETTINGS[path].of(base)

    return {
        name: [Shown(line.text, is_changed(line.path), line.card) for line in lines if line.shown]
        for name, lines in _lines(variant).items()
    }


def explained(variant: Variant) -> dict[str, Words]:
    """For each setting that is a rule, what `variant` says about it."""
    lines = (line for section in _lines(variant).values() for line in section)
    return {line.path: line.text for line in lines if line.path}


def house_rule(variant: Variant, path: str | None, reason: str = "") -> str | None:
    """The sentence behind a refusal's `rule`, where it has one.

    If the `reason` is that sentence, it is so in every language, and a page says it only once.
    """
    rule, reason = explained(variant).get(path) if path else None, variant.worded(reason)
    return reason if rule == reason else rule


def kinds_used(variant: Variant) -> list[tuple[Message, Words]]:
    """The name and meaning of each kind of group that the phases ask for.

    A group whose qualities change what its cards are is given by itself, in place of its kind.
    """
    needs = [*(need for phase in variant.played for need in phase.needs), *variant.extra_groups]
    meanings: dict[Words, Message] = {}
    for need in sorted(needs, key=lambda need: (need.qualities != PLAIN, KINDS.index(need.kind))):
        need = need._replace(qualities=need.qualities._replace(min_wilds=0, max_wilds=None))
        name = KIND_NAMES[need.kind] if need.qualities == PLAIN else need_name(need)
        meanings.setdefault(need_meaning(need), name)
    return variant.worded([(name, meaning) for meaning, name in meanings.items()])


def score_rows(variant: Variant) -> dict[str, tuple[str, Message]]:
    """What the deck's cards cost: the cards and their points, by score key or action card."""
    rows: dict[str, tuple[str, Message]] = {}
    for key, points in card_scores.summary(variant.scoring.cards, variant.dialect).items():
        special = card_scores.SPECIALS.get(key)
        if special is None or special.id in variant.in_deck:
            rows[key] = (special.name if special else _scored_ranks(key), _cost(points))
    for card, action in variant.deck.own_cards.items():
        rows[card] = (variant.cards.name(card), _cost(action.points))
    return variant.worded(rows)


def _scored_ranks(key: str) -> Words:
    numbers = ranks_in(key) or []
    return rank_marks(range(numbers[0], numbers[-1] + 1)) if numbers[1:] else rank(numbers[0])


def _cost(points: int | str) -> Message:
    if isinstance(points, str):
        return say("face value")
    return plural("{n:,} point", "{n:,} points", points)


def _lines(variant: Variant) -> dict[str, tuple[Line, ...]]:
    return _lines_naming(variant, variant.cards)


@remembered
def _lines_naming(variant: Variant, cards: CardTable) -> dict[str, tuple[Line, ...]]:
    """Equal variants may differ in whether their `cards` have names that can be translated."""
    return {
        name: variant.worded(tuple(line for part in parts for line in part(variant)))
        for name, parts in SECTIONS.items()
    }
