"""What the sheet's templates need to know about a variant."""

from typing import Any

from django.http import HttpRequest

from games.rulesets import pins
from games.rulesets.bases import base_of
from games.rulesets.models import Revision
from games.site.access import holders
from games.site.hosting import links
from games.site.languages.scripts import forms_of
from games.site.templatetags.cards import action_print, card_name, titled
from rules import Variant, preset
from rules.cards.faces import Card, rank
from rules.groups.canonical import canonical
from rules.groups.needs import KIND_NAMES, need_name
from rules.groups.qualities import PLAIN
from rules.groups.shapes import KINDS, Need
from rules.messages import Words, glossary, listed, say, sentences, translated
from rules.scoring.standings import is_scored
from rules.spans import span_text
from rules.variant.schema import Phase
from rules.variant.solvers import example
from rules.words.differences import changed_phases, changed_scores, differences
from rules.words.rulebook.effects import action_rule
from rules.words.sheet import kinds_used, score_rows, sections


def context(variant: Variant, base: Variant | None = None) -> dict[str, Any]:
    """`base` is what it is compared with, from `bases`. By default that is classic."""
    base = base or preset("classic")
    different = differences(variant, base)
    return {
        "variant": variant,
        "base_name": base.name if base.deck.has_suits else None,
        "is_base": variant == base,
        "differences": different,
        "summary": variant.description
        or translated(sentences(*(difference.message for difference in different)))[:300]
        or say("House rules for {game}.", game=base.name if base.deck.has_suits else "Phase 10"),
        "minutes_text": _minutes_text(variant.minutes or ""),
        "sections": sections(variant, base),
        "kinds": kinds_used(variant),
        "score_rows": _score_rows(variant, base),
        "changed_phases": changed_phases(variant, base),
        "players_text": span_text(variant.players),
        "deck_sample": _sample(variant),
    }


def game_context(request: HttpRequest, revision: Revision, path: str) -> dict[str, Any]:
    """For a table or scorepad at `path`, which shows its rules and may be pinned to their sheet."""
    ruleset = revision.ruleset
    can_pin = ruleset and not ruleset.listed and ruleset.is_held_by(holders.of_browser(request))
    return context(revision.variant, base_of(revision.id)) | {
        "rules_data": for_scripts(revision.variant),
        "share": links.share(request, path),
        "pin_to": ruleset if can_pin else None,
        "is_pinned": ruleset is not None and pins.tonight(ruleset) == path,
    }


def for_scripts(variant: Variant) -> dict[str, Any]:
    """What the table and the scorepad show of the rules. They decide nothing with it."""
    shown = {
        "phases": [
            {
                "text": phase.text,
                "description": titled(phase),
                "checked": listed([phase.text, *phase.conditions], "comma"),
                "judged": phase.judged,
                "besides": _besides(phase),
                "groups": [need_name(need) for need in phase.needs],
                "sizes": [need.size for need in phase.needs],
                "example": example(variant, phase),
                "laying": variant.laying(phase),
            }
            for phase in variant.played
        ],
        "name": variant.name,
        "groups_to_hit": _groups_to_hit(variant),
        "order": variant.advance.order,
        "extra_cards": variant.groups.extra_cards,
        "kept_to_go_out": variant.kept_to_go_out,
        "extra_groups": [
            {"name": need_name(need), "size": need.size} for need in variant.extra_groups
        ],
        "is_scored": is_scored(variant),
        "wins_at_once": variant.game_end.finish == "at_once",
        "last_turn": variant.last_turn,
        "most_rounds": variant.most_rounds,
        "piles": variant.discards.piles,
        "saves": variant.discards.saves,
        "buying": {"per_round": variant.buying.per_round, "penalty": variant.buying.penalty},
        "hits_at_once": variant.hitting.same_turn,
        "own_groups_only": variant.hitting.targets == "own",
        "players": [variant.players[0], variant.players[-1]],
        "cards": _card_table(variant),
        "is_lockstep": variant.is_lockstep,
        "glossary": glossary(variant.dialect),
        "forms": forms_of(variant.worded(_names(variant))),
    }
    return variant.worded(shown)


def _besides(phase: Phase) -> Words:
    """The table has its own words for a whole hand."""
    asked = phase.changed(lay_down=None) if phase.lay_down == "whole_hand" else phase
    return listed(filter(None, [phase.name, *asked.conditions, phase.judged]), "dot")


def _groups_to_hit(variant: Variant) -> list[tuple[str, str]]:
    """Canonical text and a name for each. Only in a run of pairs does the size bear on a hit."""
    smallest: dict[object, Need] = {}
    for need in sorted(variant.needs_as_played(variant.every_need), key=lambda n: n.size):
        smallest.setdefault((need.kind, need.qualities, need.qualities.pairs and need.size), need)
    plain_first = sorted(
        smallest.values(), key=lambda n: (n.qualities != PLAIN, KINDS.index(n.kind))
    )
    return [
        (need.kind, KIND_NAMES[need.kind])
        if need.qualities == PLAIN
        else (canonical((need,)), need_name(need))
        for need in plain_first
    ]


def _names(variant: Variant) -> list[Words]:
    """Of the cards, numbers and groups, which the scripts put in their sentences."""
    cards, needs = variant.cards, variant.needs_as_played(variant.every_need)
    groups = [*KIND_NAMES.values(), *map(need_name, dict.fromkeys(needs))]
    return [*map(card_name, cards.rows.values()), *map(rank, cards.numbers), *groups]


def _card_table(variant: Variant) -> dict[str, Any]:
    deck = variant.deck
    table, held = variant.cards.to_data(), set(variant.in_deck)
    rules = {card: action_rule(variant, action) for card, action in deck.own_cards.items()}
    rows = [
        row
        | {"cost": variant.costs.get(face.id, 0), "in_deck": face.id in held}
        | ({"action": action_print(face), "rule": rules[face.id]} if face.id in rules else {})
        for row, face in zip(table["rows"], variant.cards.rows.values(), strict=True)
    ]
    return table | {"rows": rows}


def _minutes_text(typed: str) -> str:
    """Its author may have given the unit, as in "1 hour"."""
    span = typed.replace("-", "–")
    return say("{span} minutes", span=span) if span[-1:].isdigit() else span


def _score_rows(variant: Variant, base: Variant) -> list[tuple[str, str, bool]]:
    changed = changed_scores(variant, base)
    rows = score_rows(variant) if is_scored(variant) else {}
    return [(cards, points, key in changed) for key, (cards, points) in rows.items()]


def _sample(variant: Variant) -> list[Card]:
    """A card of each color, and each that has none."""
    table = variant.cards
    faces = [(c, table.numbers[(3 * n) % len(table.numbers)]) for n, c in enumerate(table.colors)]
    cards = {(face.color, face.number): face.id for face in table.rows.values()}
    colorless = [card for card in variant.in_deck if not table.rows[card].color]
    return [cards[face] for face in faces] + colorless
