"""Whole hands, beside every way to deal the cards out and have the piles checked."""

import random
from contextlib import suppress
from itertools import permutations, product

import pytest

from rules import IllegalMove, load
from rules.groups import whole_hand
from rules.groups.lay_down import check_lay_down
from rules.groups.search import Budget, OutOfSteps
from rules.library import can_lay, lay_down
from rules.play.referee import judge_phase
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.solvers import whole_hand_for
from tests.support.qualities import random_phase

BIG = {"hand_size": 20, "players": 2, "scoring": {"cards": 0}, "lay_down": "whole_hand"}
SMALL = BIG | {
    "hand_size": 4,
    "deck": {"numbers": "1-5", "colors": ["red", "blue", "green"], "copies": 4},
}


def goes_down(variant, phase, hand):
    rules = variant.group_rules.at_any_length
    for owners in product(range(len(phase.needs)), repeat=len(hand)):
        orders = []
        for place, need in enumerate(phase.needs):
            pile = tuple(card for card, owner in zip(hand, owners, strict=True) if owner == place)
            every = set(permutations(pile)) if need.shape.is_ordered else [pile]
            orders.append(every if len(pile) >= need.size else [])
        for piles in product(*orders):
            with suppress(IllegalMove):
                return bool(check_lay_down(phase.goal, piles, rules))
    return False


@pytest.mark.parametrize(
    "wilds", [{}, {"numbers": [2]}, {"numbers": [2], "max_per_group": "half", "limit_hits": True}]
)
def test_a_whole_hand_is_found_whatever_the_phase_asks(wilds):
    variant = load(SMALL | {"wilds": wilds, "phases": ["set of 2"]})
    chance, cards, answers = random.Random(4), [*variant.cards.naturals, "R2", "B2", *"WWW"], []
    while len(answers) < 80:
        phase = random_phase(chance, chance.choice([(3,), (2, 2), (2, 2), (3, 2)]))
        hand = chance.choices(cards, k=phase.size + 1)
        found = whole_hand_for(variant, phase).find(hand)
        if found or chance.random() < 0.15:
            assert bool(found) == goes_down(variant, phase, hand), (phase, hand)
            assert not found or sorted(sum(found, ())) == sorted(hand)
            answers.append(bool(found))
    assert 0.2 < sum(answers) / len(answers) < 0.8


@pytest.mark.parametrize(
    ("phase", "cards"),
    [
        (
            "run 2 + color_run 5 + color_run 3 + color_run 3 + color_run 4",
            "B2 B3 B4 Y4 B5 Y5 Y6 Y7 Y8 Y8 Y9 Y9 Y10 Y10 Y11 W R18 B19",
        ),
        (
            "color_run 3 + color 4 + color_run 3 + color 2 + color_run 2 + color 3",
            "G1 Y1 G8 G9 B12 R12 B13 B14 B15 B16 R16 G17 G18 G20 W W W W W",
        ),
        (
            "cards 3 + set 2 + run 2 + cards 3 + set 2 + cards 4",
            "R1 R2 R2 B3 B3 R4 R4 B4 B4 R5 B5 B5 R6 R6 R6 B6 B6 W W",
        ),
    ],
)
def test_many_groups_in_a_big_hand_take_few_steps(phase, cards):
    variant = load(BIG | {"deck": {"numbers": "1-20", "copies": 4}, "phases": [phase]})
    whole, hand = whole_hand_for(variant, variant.phase(1)), cards.split()
    assert sorted(sum(whole.find(hand, Budget(2000)), ())) == sorted(hand)
    with pytest.raises(OutOfSteps):
        whole.find(hand, Budget(5))


def test_of_two_wild_numbers_the_one_whose_color_suits_takes_their_own_place():
    phases = ["run 4 (max_number 5, max_colors 1, max_wilds 2)"]
    variant = load(SMALL | {"wilds": {"numbers": [2]}, "phases": phases})
    found = whole_hand_for(variant, variant.phase(1)).find(["R1", "R2", "B2", "B3", "W"])
    assert found[0][:3] == ("R1", "B2", "B3")


def test_a_whole_hand_that_is_too_hard_to_check_is_never_told_no(monkeypatch):
    variant = load(BIG | {"lay_down": "whole_hand", "phases": ["run 3 + run 3 + set 2"]})
    hand = ["R1", "R2", "R3", "R4", "B3", "B4", "B5", "B6", "R6", "G6", "Y6"]
    questions = (can_lay, lay_down, lambda v, n, cards: judge_phase(v, v.phase(n), cards).answer)
    monkeypatch.setattr(whole_hand, "STEPS", 0)
    assert whole_hand_for(variant, variant.phase(1)).find(hand) is None
    assert all(ask(variant, 1, hand) for ask in questions)
    monkeypatch.setattr(limits, "SOLVER_STEPS", 20)
    for ask in questions:
        with pytest.raises(Unreadable) as refusal:
            ask(variant, 1, hand)
        assert refusal.value.code == "too_hard_to_check"
