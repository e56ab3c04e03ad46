import random
from itertools import combinations_with_replacement, permutations

import pytest

from rules import load, preset
from rules.groups.shapes import KINDS, Need
from rules.play.referee import judge_extra, judge_group, judge_hit, judge_phase, judge_swap
from rules.variant.schema import Phase
from tests.support import brute_force

CLASSIC, SWAPPING = preset("classic"), load("wilds: {swap: yes}")
OWN_ONLY = load("hitting: {targets: own}\nwilds: {swap: yes}")


def cards_short(variant, phase, hand, most):
    """By trying every handful of up to `most` more cards."""
    for short in range(most + 1):
        for more in combinations_with_replacement([*variant.cards.naturals, "W"], short):
            if brute_force.fewest_wilds(variant, phase, [*hand, *more]) is not None:
                return short
    return None


@pytest.mark.parametrize("hands", [150, pytest.param(2000, marks=pytest.mark.slow)])
def test_cards_short_agrees_with_brute_force(hands):
    chance, seen = random.Random(hands), set()
    for _ in range(hands):
        variant = load(
            {
                "deck": {"numbers": "1-4", "colors": ["red", "blue"], "copies": 9},
                "phases": ["pair"],
                "groups": {key: chance.random() < 0.5 for key in ("runs_wrap", "sets_may_match")},
                "wilds": {
                    "min_naturals": chance.choice([1, 1, 2, 3]),
                    "max_per_group": chance.choice([None, None, 0, 1, "half"]),
                },
            }
        )
        sizes = chance.choice([(4,), (2, 2), (3, 2), (3, 3), (4, 2), (2, 2, 2)])
        phase = Phase.model_construct(
            needs=tuple(Need(chance.choice(KINDS), size) for size in sizes),
            max_wilds=chance.choice([None, None, 0, 1, 2]),
        )
        supply = [*variant.cards.naturals, *"WWWWS"]
        hand = chance.choices(supply, k=phase.size + chance.randint(-2, 0))
        short = judge_phase(variant, phase, hand).short
        assert cards_short(variant, phase, hand, 3) == (short if short <= 3 else None), hand
        seen.add(short)
    assert seen >= {0, 1, 2, 3}


def test_cards_short_are_counted_under_the_phases_wild_limit():
    expert = preset("expert")
    cards = "R1 B1 W W R3 R4 R5 R6 W"
    verdict = judge_phase(expert, expert.phase(10), cards.split())
    assert (verdict.short, verdict.rule, verdict.reason) == (
        3,
        "phases",
        "3 cards short of 1 set of 4 + 1 run of 6. This phase allows 1 Wild.",
    )


@pytest.mark.parametrize(("cards", "short"), [("", 6), ("S", 6), ("W W W W W W", 2), ("R1", 5)])
def test_a_hand_with_no_card_for_a_group_is_counted_too(cards, short):
    assert judge_phase(CLASSIC, CLASSIC.phase(1), cards.split()).short == short


def test_a_group_is_short_by_more_than_its_length_says():
    assert judge_group(CLASSIC, Need("run", 4), ["R1", "B9"]).reason.startswith("3 cards short")


def test_a_phase_that_no_cards_make_has_no_count():
    verdict = judge_phase(CLASSIC, Phase(needs="run 13"), ["R1"])
    assert (verdict.short, verdict.reason) == (None, "No cards in this deck make 1 run of 13.")


def test_a_run_is_read_in_any_order():
    for table in permutations(["R4", "B5", "G7", "W"]):
        assert judge_hit(CLASSIC, "run", table, "Y8").reason == "The yellow 8 fits at the high end."
        assert not judge_hit(CLASSIC, "run", table, "Y6").answer


def test_a_run_in_order_keeps_its_wild_in_place_and_one_out_of_order_says_where_it_is_taken():
    assert not judge_hit(CLASSIC, "run", ["R4", "B5", "G6", "W"], "Y2").answer
    verdict = judge_hit(CLASSIC, "run", ["B5", "R4", "G6", "W"], "Y2")
    assert verdict.reason == "The yellow 2 fits at the low end. That is if the Wild is the 3."


@pytest.mark.parametrize(
    ("variant", "kind", "table", "card", "own", "hit", "swap", "rule"),
    [
        (SWAPPING, "run", "R4 W B6", "Y5", None, False, True, None),
        (SWAPPING, "run", "R4 W B6", "Y7", None, True, False, None),
        (SWAPPING, "run", "R4 W B6", "W", None, True, False, None),
        (SWAPPING, "color_run", "R4 W R6", "Y5", None, False, False, None),
        (SWAPPING, "set", "R4 W B4", "Y4", False, True, True, None),
        (CLASSIC, "run", "R4 W B6", "Y5", None, False, False, "wilds.swap"),
        (OWN_ONLY, "set", "R4 W B4", "Y4", True, True, True, None),
        (OWN_ONLY, "set", "R4 W B4", "Y4", None, True, True, "hitting.targets"),
        (OWN_ONLY, "set", "R4 W B4", "Y4", False, False, False, "hitting.targets"),
    ],
)
def test_swaps_and_whose_group_it_is_count(variant, kind, table, card, own, hit, swap, rule):
    verdict = judge_hit(variant, kind, table.split(), card, own)
    assert (verdict.answer, verdict.swap, verdict.rule) == (hit, swap, rule)
    assert judge_swap(variant, kind, table.split(), card, own).answer == swap


@pytest.mark.parametrize(
    ("cards", "answer", "reason"),
    [
        ("R7 B7 W G7", True, "That makes a set of 3"),
        ("R6 R3 W R4 R7", True, "That makes a color run of 4"),
        ("R3 R4 R5 B6", False, "As a color run of 4:"),
        ("R7 B7", False, "One card short of 1 set of 3"),
        ("R7 B7 G7 X1", False, "A Reverse can't be part of a group."),
    ],
)
def test_an_extra_group_takes_every_card_at_any_length(cards, answer, reason):
    groups = "{extra: [set of 3, run of 4], one_color_runs: yes, extra_cards: no}"
    verdict = judge_extra(load(f"extends: reverse\ngroups: {groups}"), cards.split())
    assert verdict.answer is answer
    assert verdict.reason.count(reason) == 1


def test_classic_has_no_extra_groups():
    verdict = judge_extra(load("{}"), ["R7", "B7", "G7"])
    assert (verdict.answer, verdict.rule) == (False, "groups.extra")


def test_a_hit_waits_for_the_whole_phase():
    verdict = judge_hit(load("lay_down: by_group"), "set", ["R7", "B7", "G7"], "Y7")
    assert verdict.answer
    assert "whole phase must be down" in verdict.reason


def test_a_whole_hand_that_leaves_a_barred_card_says_so():
    rules = "phases: [2 sets of 5]\nlay_down: whole_hand\ngoing_out: discard\nlast_card: not_skip"
    variant = load(rules)
    verdict = judge_phase(variant, variant.phase(1), [*["R7", "R8"] * 5, "S"])
    assert (verdict.answer, verdict.rule) == (False, "last_card")


@pytest.mark.parametrize("limit_hits", [True, False])
def test_the_limit_on_wilds_binds_hits_and_extra_cards_only_if_asked(limit_hits):
    wilds = f"{{max_per_group: 1, limit_hits: {limit_hits}}}"
    variant = load(f"wilds: {wilds}\ngroups: {{extra: [set of 3]}}")
    assert judge_hit(variant, "set", ["R7", "B7", "W"], "W").answer is not limit_hits
    assert judge_extra(variant, ["R7", "B7", "G7", "W", "W"]).answer is not limit_hits


def test_a_run_of_one_color_takes_only_its_color():
    variant, run = load("groups: {one_color_runs: yes}"), ["R7", "R8", "R9", "R10"]
    assert [judge_hit(variant, "run", run, card).answer for card in ("R11", "B11")] == [True, False]
