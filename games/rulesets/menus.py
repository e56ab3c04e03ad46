"""What the editor's menus offer. Each answer is a piece of canonical text, or a phase's key."""

from collections.abc import Iterable, Iterator
from typing import Any

from games.rulesets.phase_rows import CONDITIONS, typed
from rules import Unreadable, Variant
from rules.cards.faces import COLORS_AND_SUITS, rank
from rules.groups.canonical import need_of, qualities_text
from rules.groups.qualities import PLAIN, Qualities
from rules.groups.shapes import KINDS, Kind, Need
from rules.messages import by_deck, say
from rules.variant import limits
from rules.variant.schema import PHASE_SETTINGS, Phase
from rules.variant.setting_types import Whole

_LABELS = {
    "parity": say("Even or odd"),
    "step": say("Going up in twos"),
    "pairs": say("Each number twice"),
    "min_number": by_deck(say("Lowest number"), say("Lowest rank")),
    "max_number": by_deck(say("Highest number"), say("Highest rank")),
    "color": say("Which color"),
    "colors": say("Number of colors"),
    "max_colors": say("Most colors"),
    "different_colors": say("Every card a different color"),
    "min_wilds": say("Fewest Wilds"),
    "max_wilds": say("Most Wilds"),
}
_ANSWERS = {"even": say("even"), "odd": say("odd")} | {
    k: c.name for k, c in COLORS_AND_SUITS.items()
}
_ROOMY = 6  # A group of this size has room for any one quality.


def offered(variant: Variant, phase: Phase | None) -> dict[str, Any]:
    """The twists that suit this deck, and the answers that `phase` has given already."""
    needs = phase.needs if phase else (Need("set", 3),)
    values = _values(variant, needs)
    return {
        "twists": {kind: list(_twists(kind, values)) for kind in KINDS},
        "conditions": [_condition(key, values, phase) for key in CONDITIONS],
        "groups": [
            {"kind": need.kind, "size": need.size, "chosen": _pieces(need.qualities)}
            for need in needs
        ],
        "chosen": {k: text for k in CONDITIONS if phase and (text := typed(k, getattr(phase, k)))},
    }


def _values(variant: Variant, needs: Iterable[Need]) -> dict[str, list[Any]]:
    deck = variant.deck
    wilds = min(variant.cards.count_wilds(deck.at(variant.players[-1]).cards), limits.PHASE_CARDS)
    suited: dict[str, Iterable[Any]] = {
        "parity": ("even", "odd"),
        "step": (2,),
        "pairs": (True,),
        "min_number": deck.numbers[1:],
        "max_number": deck.numbers[-2::-1],
        "color": deck.colors,
        "colors": range(1, len(deck.colors) + 1),
        "max_colors": range(1, len(deck.colors)),
        "different_colors": (True,),
        "min_wilds": range(1, wilds + 1),
        "max_wilds": range(wilds),
    }
    return {
        name: list(dict.fromkeys([*suited[name], *(getattr(n.qualities, name) for n in needs)]))
        for name in Qualities._fields
    }


def _twists(kind: Kind, values: dict[str, list[Any]]) -> Iterator[dict[str, Any]]:
    """In the order of canonical text."""
    for name, each in values.items():
        options = [
            (_piece(name, value), _label(name, value))
            for value in each
            if _adds_something(kind, Qualities(**{name: value}))
        ]
        if options:
            is_switch = name == "step" or getattr(PLAIN, name) is False
            yield {"key": name, "label": _LABELS[name], "options": options, "is_switch": is_switch}


def _label(name: str, value: Any) -> str:
    if name in {"min_number", "max_number"} and value:
        return rank(value)
    return _ANSWERS.get(value, str(value))


def _adds_something(kind: Kind, qualities: Qualities) -> bool:
    try:
        return need_of(kind, _ROOMY, qualities) != Need(kind, _ROOMY)
    except Unreadable:
        return False


def _condition(key: str, values: dict[str, list[Any]], phase: Phase | None) -> dict[str, Any]:
    setting = PHASE_SETTINGS[key]
    suited = [value for value in values[key] if value != getattr(PLAIN, key)]
    texts = dict.fromkeys(typed(key, v) for v in [*suited, *([setting.of(phase)] if phase else [])])
    return {
        "key": key,
        "label": setting.terms.question,
        "options": [(text, text) for text in texts if text],
        "is_switch": not isinstance(setting.kind, Whole),
    }


def _piece(name: str, value: Any) -> str:
    return qualities_text(Qualities(**{name: value}))


def _pieces(qualities: Qualities) -> dict[str, str]:
    pieces = {name: _piece(name, value) for name, value in qualities._asdict().items()}
    return {name: piece for name, piece in pieces.items() if piece}
