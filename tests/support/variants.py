"""Random valid variants, small enough to play to the end in a test."""

from hypothesis import assume
from hypothesis import strategies as st

from rules import validate
from rules.cards import COLOR_LETTERS
from rules.variant.needs import KINDS


def _one(*values):
    return st.sampled_from(values)


@st.composite
def _phases(draw, hand_size, own_hand_sizes):
    sizes = draw(st.lists(st.integers(2, 5), min_size=1, max_size=3))
    while sum(sizes) > hand_size + 1 and len(sizes) > 1:
        sizes.pop()
    return {
        "needs": " + ".join(f"{draw(_one(*KINDS))} {min(size, hand_size)}" for size in sizes),
        "hand_size": draw(_one(None, None, hand_size + 1)) if own_hand_sizes else None,
        "max_wilds": draw(_one(None, None, 0, 1, 2)),
    }


@st.composite
def variants(draw):
    hand_size, order = draw(st.integers(3, 9)), draw(_one("fixed", "fixed", "choose", "any"))
    lowest = draw(_one(1, 1, 4))
    steps = {
        "went_out": st.integers(0, 3),
        "laid_down": st.integers(0, 3),
        "missed_phase": st.integers(-1, 1),
    }
    rules = {
        "players": "2-4",
        "hand_size": hand_size,
        "deck": {
            "numbers": f"{lowest}-{lowest + draw(st.integers(4, 13))}",
            "colors": list(COLOR_LETTERS)[: draw(_one(4, 4, 2, 3, 6))],
            "copies": draw(_one(2, 1, 3)),
            "wilds": draw(_one(8, 0, 3, 20)),
            "skips": draw(_one(4, 0, 12)),
        },
        "phases": draw(st.lists(_phases(hand_size, order == "fixed"), min_size=1, max_size=3)),
        "scoring": {
            "cards": draw(_one({"numbers": 5}, 0, {"numbers": "face", "wild": 50}, 1)),
            "went_out": draw(_one(0, -10)),
            "missed_phase": draw(_one(0, 25)),
        },
        "advance": {"order": order}
        | (draw(st.fixed_dictionaries({}, optional=steps)) if order == "fixed" else {}),
        "game_end": {
            "finish": draw(_one("go_out", "lay_down")),
            "max_rounds": draw(st.integers(1, 5)),
            "winner": draw(_one("furthest", "lowest_score")),
            "ties": draw(_one("playoff", "share")),
        },
        "groups": {
            key: draw(st.booleans()) for key in ("runs_wrap", "sets_may_match", "extra_cards")
        },
        "wilds": {
            "min_naturals": draw(_one(1, 1, 2, 9)),
            "max_per_group": draw(_one(None, None, 0, 1, "half")),
            "swap": draw(st.booleans()),
            "take_from_discard": draw(st.booleans()),
        },
        "hitting": {"targets": draw(_one("anyone", "own")), "same_turn": draw(st.booleans())},
        "skips": {
            "target": draw(_one("any", "next")),
            "stack": draw(st.booleans()),
            "take_from_discard": draw(st.booleans()),
        },
        "going_out": draw(_one("any", "discard", "float")),
        "stalemate_turns": draw(_one(15, 2, 30)),
    }
    variant = validate(rules).variant
    assume(variant is not None)
    return variant
