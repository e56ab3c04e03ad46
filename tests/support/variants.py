"""Random valid variants, made from the schema: a new setting is tried without being listed here."""

import random

from hypothesis import strategies as st

from rules import validate
from rules.cards.faces import COLOR_KEYS, SUIT_KEYS
from rules.groups.canonical import canonical
from rules.groups.shapes import KINDS, Need
from rules.variant.deck_types import ByPlayers, Colors, RankList
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS
from rules.variant.setting_types import Choice, GroupKinds, Span, Text, Whole
from rules.variant.writing import put
from tests.support.qualities import CONDITIONS, random_need

# In place of the schema's own values, where those would make a game too long for a test.
SMALL = {
    "players": ["2-4"],
    "hand_size": range(3, 10),
    "deck.wilds": [8, 0, 3, 20],
    "deck.skips": [4, 0, 12],
    "scoring.cards": [{"numbers": 5}, 0, {"numbers": "face", "wild": 50}, 1],
    "game_end.max_rounds": [*range(1, 6), "phases"],
    # Buying needs one pile, and a whole hand is seldom made.
    "discards.piles": [1, 1, 1, 1, 2, 4, "each", "each"],
    "buying.per_round": [0, 0, 1, 2, "unlimited"],
    "lay_down": ["phase", "phase", "by_group", "by_group", "whole_hand"],
    "stalemate_turns": [15, 2, 30],
}
EFFECTS = list(ACTION_SETTINGS["does"].kind.answers)


def values_of(setting):
    """Its default first, then the values near it and at its edges, as a file writes them."""
    kind = setting.kind
    match kind:
        case Choice():
            others = list(kind.answers)
        case Whole():
            near = setting.default if isinstance(setting.default, int) else kind.least
            numbers = [n for n in range(near - 2, near + 3) if kind.least <= n <= kind.most]
            others = [*numbers, *kind.words, *([kind.most] if kind.most < 30 else [])]
        case Span():
            spans = [kind.within[start : start + size] for start in (0, 3) for size in (5, 8, 14)]
            others = [kind.write(span) for span in spans]
        case Colors():
            others = [list(COLOR_KEYS)[:size] for size in (2, 3, 6)]
            others += [list(SUIT_KEYS), list(SUIT_KEYS)[1:]]
        case RankList():
            others = [[], [2], [4], [4, 5]]
        case ByPlayers():
            others = [{"3-4": {"copies": 3, "wilds": 2}}, {"2": {"copies": 1}, "4": {"skips": 9}}]
        case GroupKinds():
            others = [["set 2"], ["set 3", "run 3"], ["color 3", "run 4[pairs]"]]
        case Text():
            others = ["Ours"]
        case None if setting.path == "deck.actions":
            return [[], *([{"name": "Ours", "does": does}] for does in EFFECTS)]
        case None:
            return []
        case _:
            raise NotImplementedError(f"Say how to make values for {type(kind).__name__}.")
    return [kind.write(setting.default), *others]


def _phase(chance, hand_size):
    sizes = [chance.randint(2, 5) for _ in range(chance.randint(1, 3))]
    while sum(sizes) > hand_size + 1 and len(sizes) > 1:
        sizes.pop()
    needs = [_need(chance, min(size, hand_size)) for size in sizes]
    keys = {key: values_of(setting) for key, setting in PHASE_SETTINGS.items() if key != "needs"}
    keys["hand_size"] = [None, hand_size + 1]
    # Few phases could meet every condition at once.
    left_out = chance.sample(list(CONDITIONS), len(CONDITIONS) - 1)
    given = {key: chance.choice(values) for key, values in keys.items() if chance.random() < 0.4}
    kept = {key: value for key, value in given.items() if value is not None and key not in left_out}
    return {"needs": canonical(needs), **kept}


def _need(chance, size):
    return random_need(chance, size) if chance.random() < 0.3 else Need(chance.choice(KINDS), size)


def variants():
    return st.integers(0, 2**32).map(lambda seed: random_variant(random.Random(seed)))


def random_variant(chance):
    """Some are nearly classic, and some change every setting."""
    choices = {path: SMALL.get(path) or values_of(setting) for path, setting in SETTINGS.items()}
    boldness = chance.choice((0.3, 0.7, 1))
    while True:
        given = {
            path: chance.choice(values)
            if path in SMALL or chance.random() < boldness
            else values[0]
            for path, values in choices.items()
            if values
        }
        given["phases"] = [_phase(chance, given["hand_size"]) for _ in range(chance.randint(1, 3))]
        given["deck.actions"] = [
            {"name": f"Ours {n}", "does": chance.choice(EFFECTS), "count": chance.choice((2, 8))}
            for n in range(chance.choice((0, 0, 1, 2, 4, 6)))
        ]
        if given["discards.piles"] != 1:
            del given["buying.per_round"]
        if given["advance.order"] != "fixed":
            given = _in_any_order(given)
        if variant := validated(given):
            return variant


def validated(given):
    """From a value for each path. None if they don't go together."""
    rules = {}
    for path, value in given.items():
        put(rules, path, value)
    return validate(rules).variant


def _in_any_order(given):
    """Without what clashes with that: how players move on, and each phase's own deal."""
    phases = [phase | {"hand_size": None} for phase in given["phases"]]
    moving = {path for path in given if path.startswith("advance.")} - {"advance.order"}
    return {path: value for path, value in given.items() if path not in moving} | {"phases": phases}


# More house rules than a card has room for.
CROWDED = {
    "deck": {"actions": [{"name": does, "does": does} for does in ("reverse", "draw 2")]},
    "lay_down": "by_group",
    "groups": {"extra": ["set of 3", "run of 4"], "runs_wrap": True},
    "buying": {"per_round": 2, "penalty": 2},
    "discards": {"take": "until_down", "first": "natural", "saves": 1},
    "last_card": "natural",
    "last_turn": True,
    "advance": {"order": "random"},
    "game_end": {"finish": "at_once", "max_rounds": "phases"},
}
