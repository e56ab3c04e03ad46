import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import Unreadable, load, preset
from rules.cards.faces import without
from rules.groups.lay_down import check_lay_down
from rules.groups.shapes import KINDS, Need
from rules.library import phase_of
from rules.play.referee import arrangements, judge_group, judge_hit, judge_phase, read_cards
from rules.variant.schema import Phase
from rules.variant.solvers import solver_for
from tests.support import brute_force
from tests.support.variants import variants

CLASSIC = preset("classic")


def check_against_brute_force(variant, phase, hand):
    fewest, solver = brute_force.fewest_wilds(variant, phase, hand), solver_for(variant, phase)
    groups = solver.sparing_wilds(hand)
    assert solver.can_lay(hand) == (groups is not None) == (fewest is not None), hand
    if groups:
        check_lay_down(phase.goal, groups, variant.group_rules)
        laid = sum(groups, ())
        without(hand, laid)
        wilds = variant.cards.count_wilds(laid)  # Some of them may be natural there.
        assert wilds - len(variant.cards.twins_of(laid)) <= fewest <= wilds, hand


@settings(max_examples=250)
@given(variants(), st.integers(0, 999))
def test_the_solver_agrees_with_brute_force_and_spares_wilds(variant, seed):
    chance = random.Random(seed)
    for phase in variant.played * 4:
        hand = chance.sample(variant.deck.cards, min(phase.size + chance.randint(-2, 2), 9))
        check_against_brute_force(variant, phase, hand + ["W"] * chance.choice((0, 0, 1, 3)))


@pytest.mark.parametrize(
    "rules", ["{}", "groups: {sets_may_match: no, runs_wrap: yes}", "wilds: {min_naturals: 2}"]
)
@pytest.mark.slow
def test_many_groups_that_compete_for_the_same_cards(rules):
    variant, chance = load(rules), random.Random(1)
    crowded = [f"{color}{number}" for color in "RBG" for number in (1, 2, 3, 11, 12)] + ["W"] * 2
    for _ in range(60):
        kinds = chance.choices(chance.sample(KINDS, 3), k=chance.randint(4, 5))
        phase = Phase.model_construct(needs=tuple(Need(kind, 2) for kind in kinds))
        check_against_brute_force(variant, phase, chance.choices(crowded, k=phase.size))


@given(variants(), st.sampled_from(KINDS), st.integers(0, 999))
def test_a_group_is_judged_as_brute_force_does(variant, kind, seed):
    chance = random.Random(seed)
    for size in (2, 2, 3, 3, 4) * 4:
        cards = chance.choices([*(face.id for face in variant.cards.numbered), *["W"] * 25], k=size)
        played = "color_run" if kind == "run" and variant.groups.one_color_runs else kind
        countings = brute_force.countings(variant, cards)
        expected = any(brute_force.is_group(variant, Need(played, size), c) for c in countings)
        assert judge_group(variant, Need(kind, size), cards).answer == expected, cards


@pytest.mark.parametrize(
    ("rules", "phase", "cards", "reason", "rule"),
    [
        ("{}", "run of 4", "R1 B2 G3", "One card short", None),
        ("{}", "2 sets of 3", "R1 B1 G5 Y5", "2 cards short", None),
        ("{}", "run of 4", "R11 B12 G1 Y2", "Runs don't wrap here", "groups.runs_wrap"),
        ("{}", "set of 3", "W W W", "natural card", "wilds.min_naturals"),
        ("wilds: {max_per_group: 1}", "set of 3", "R1 W W", "Wilds", "wilds.max_per_group"),
        ("groups: {sets_may_match: no}", "2 pairs", "R1 B1 G1 Y1", "same", "groups.sets_may_match"),
    ],
)
def test_a_no_gives_its_reason_and_its_rule(rules, phase, cards, reason, rule):
    verdict = judge_phase(variant := load(rules), phase_of(variant, phase), cards.split())
    assert (verdict.answer, verdict.rule) == (False, rule)
    assert reason in verdict.reason


def test_a_refused_hit_says_what_the_wild_is():
    verdict = judge_hit(CLASSIC, "run", ["R4", "W", "B6", "G7"], "Y5")
    assert verdict.reason == "The Wild is the 5. That group takes 3 or 8."


def test_picked_cards_are_put_in_order_with_a_choice_of_ends():
    def ways(cards):
        return [
            " ".join(group.cards) for group in arrangements(CLASSIC, Need("run", 4), cards.split())
        ]

    assert ways("B6 W R4 G7") == ["R4 W B6 G7"]
    assert ways("B6 W R5 G7") == ["W R5 B6 G7", "R5 B6 G7 W"]


@pytest.mark.parametrize("cards", [["R13"], ["O1"], ["seven"], "R7"])
def test_cards_from_outside_the_deck_are_refused(cards):
    with pytest.raises(Unreadable):
        read_cards(CLASSIC, cards)


@pytest.mark.parametrize(
    "rules",
    [{}, {"wilds": {"numbers": [2]}}, {"groups": {"sets_may_match": False}}],
    ids=["classic", "wild 2s", "different sets"],
)
def test_a_hand_of_many_wilds_gets_the_same_answer_from_tallies_as_from_a_search(rules):
    variant, chance = load(rules), random.Random(0)
    cards = ["R1", "R1", "B1", "R2", "B2", "G3", "Y9", "S", "S", *"WWWWWWW"]
    for phase in (*variant.played, phase_of(variant, "set 3 (odd) + set 3 (min_number 10)")):
        solver = solver_for(variant, phase)
        for hand in (chance.sample(cards, phase.size + chance.randrange(3)) for _ in range(60)):
            assert solver.can_lay(hand) == bool(solver.find(hand)), (phase.text, hand)
