"""Aces, wild numbers and the gaps between runs, beside brute force."""

import random
from itertools import permutations, product

import pytest

from rules import lay_down, load
from rules.groups.lay_down import check_lay_down
from rules.groups.qualities import PLAIN
from rules.groups.search import Budget
from rules.groups.shapes import Need
from rules.library import phase_of
from rules.play.referee import judge_group, judge_hit, judge_phase, judge_swap
from rules.variant.schema import Phase
from rules.variant.solvers import solver_for, whole_hand_for
from tests.rules.groups.test_qualities import SIZES, TRIALS
from tests.rules.groups.test_solver import check_against_brute_force
from tests.support import brute_force
from tests.support.qualities import random_phase


def suited(groups="", wilds=""):
    deck = "deck: {numbers: A-K, colors: suits}\nscoring: {cards: 5}\nphases: [pair]"
    return load(f"{deck}\ngroups: {{{groups}}}\nwilds: {{{wilds}}}")


def small_variants(chance):
    """Few different cards, so that random hands often come near."""
    return [
        load(
            {
                "deck": {"numbers": "1-7", "copies": 9} | {"colors": chance.choice(COLORS)},
                "phases": ["pair"],
                "groups": {
                    "runs_wrap": chance.random() < 0.2,
                    "sets_may_match": chance.random() < 0.7,
                    "aces": chance.choice(["low", "high", "both", "both"]),
                    "same_color_runs": chance.choice(["any", "not_touching", "gap_of_2", "never"]),
                },
                "wilds": {
                    "numbers": chance.choice([[], [2], [2], [1], [7], [4], [2, 3]]),
                    "as_natural": chance.random() < 0.65,
                    "min_naturals": chance.choice([1, 1, 1, 2]),
                    "max_per_group": chance.choice([None, 1, "half", "half"]),
                },
            }
        )
        for _ in range(60)
    ]


COLORS = (["hearts"], ["spades", "hearts"], ["spades", "hearts", "clubs"], ["red", "blue"])


def near(chance, variant, phase, size):
    """Cards that make the phase, if any do, with a few changed and some more."""
    supply = [*(face.id for face in variant.cards.numbered), "W"]
    made = solver_for(variant, phase).find(chance.choices(supply, k=22)) or ()
    cards = [c if chance.random() < 0.8 else chance.choice(supply) for c in sum(made, ())]
    return cards + chance.choices(supply, k=size - len(cards))


def contract(chance, sizes):
    kinds = chance.choices(["set", "color_run", "color_run", "run"], k=len(sizes))
    return Phase.model_construct(needs=tuple(map(Need, kinds, sizes)))


@pytest.mark.parametrize("is_placed", [False, True])
@pytest.mark.parametrize("invent", [contract, random_phase])
def test_the_solver_agrees_with_brute_force(invent, is_placed, monkeypatch):
    if is_placed:
        monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
        monkeypatch.setattr("rules.groups.solver.PICKY_STEPS_ALONE", 0)
    chance, answers = random.Random(16), []
    variants = small_variants(chance)
    for _ in range(TRIALS // 4):
        variant, phase = chance.choice(variants), invent(chance, chance.choice(SIZES))
        hand = near(chance, variant, phase, phase.size + chance.randint(0, 1))
        check_against_brute_force(variant, phase, hand)
        answers.append(solver_for(variant, phase).can_lay(hand))
    assert 0.2 < sum(answers) / len(answers) < 0.8


@pytest.mark.parametrize("invent", [contract, random_phase])
def test_both_searches_agree_on_hands_too_big_for_brute_force(invent, monkeypatch):
    monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
    monkeypatch.setattr("rules.groups.solver.PICKY_STEPS_ALONE", 0)
    chance, answers = random.Random(18), set()
    variants = small_variants(chance)
    for _ in range(TRIALS // 10):
        variant, phase = chance.choice(variants), invent(chance, chance.choices((2, 2, 3), k=4))
        hand, solver = near(chance, variant, phase, phase.size + 1), solver_for(variant, phase)
        placed = solver.find(hand)
        assert bool(placed) == bool(solver.find(hand, Budget())), (variant, phase, hand)
        if placed:
            check_lay_down(phase.goal, placed, variant.group_rules)
        answers.add(bool(placed))
    assert answers == {True, False}


@pytest.mark.parametrize("spacing", ["not_touching", "gap_of_2"])
def test_both_searches_agree_on_runs_that_crowd_one_another(spacing, monkeypatch):
    monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
    chance, answers = random.Random(19), []
    cards = [*(f"{rank}S" for rank in ["A", *range(2, 11), *"JQK"]), "3H", "4H", "6H", "W", "W"]
    for wraps in ("no", "yes"):
        variant = suited(f"aces: both, runs_wrap: {wraps}, same_color_runs: {spacing}")
        for text in ("4 color runs of 2", "color run of 3 + 2 color runs of 2 + pair"):
            phase = phase_of(variant, text)
            solver = solver_for(variant, phase)
            for hand in (chance.choices(cards, k=12) for _ in range(TRIALS // 40)):
                answers.append(bool(placed := solver.find(hand)))
                assert answers[-1] == bool(solver.find(hand, Budget())), (wraps, text, hand)
                assert not placed or check_lay_down(phase.goal, placed, variant.group_rules)
    assert 0.15 < sum(answers) / len(answers) < 0.85


def test_a_whole_hand_is_found_with_two_aces_at_different_ends():
    variant = load("extends: shanghai\nphases: [{needs: 3 runs of 4, lay_down: whole_hand}]")
    hand = [
        "9C",
        "10C",
        "JC",
        "QC",
        "KC",
        "AC",
        "2H",
        "3C",
        "4C",
        "5C",
        "2H",
        "7C",
        "2H",
        "AC",
        "2C",
        "3C",
        "2S",
        "5C",
        "6C",
        "7C",
        "8C",
    ]
    assert sorted(sum(whole_hand_for(variant, variant.phase(1)).find(hand), ())) == sorted(hand)


def ways_to_lie(variant, need, pile):
    """For a set or a run with extra cards: what it would claim, each way that it can go down."""
    wilds = variant.wilds
    limit = {None: need.size, "half": need.size // 2}.get(wilds.max_per_group, wilds.max_per_group)
    most = min(limit, max(need.size - wilds.min_naturals, 0))
    for cards in brute_force.countings(variant, pile) if len(pile) >= need.size else ():
        naturals = [card for card in cards if card != "W"]
        numbers, colors = [int(card[1:]) for card in naturals], {card[0] for card in naturals}
        if need.kind == "set":
            if len(set(numbers)) == 1 and len(numbers) >= need.size - most:
                yield numbers[0]
            continue
        if need.kind == "color_run" and len(colors) != 1:
            continue
        for row in brute_force.rows(variant, PLAIN, len(pile)):
            faces = brute_force.faces(variant, row)
            for order in set(permutations(numbers + [0] * cards.count("W"))):
                windows = (order[at : at + need.size] for at in range(len(pile) - need.size + 1))
                fits = all(number in (0, face) for number, face in zip(order, faces, strict=True))
                if fits and any(window.count(0) <= most for window in windows):
                    yield (*colors, row) if need.kind == "color_run" else None


def takes_every_card(variant, phase, hand):
    for owners in product(range(len(phase.needs)), repeat=len(hand)):
        piles = [[c for c, o in zip(hand, owners, strict=True) if o == n] for n in range(2)]
        if any(len(pile) < need.size for need, pile in zip(phase.needs, piles, strict=False)):
            continue
        ways = [{*ways_to_lie(variant, n, p)} for n, p in zip(phase.needs, piles, strict=False)]
        for claims in product(*ways):
            sets = [claim for claim in claims if isinstance(claim, int)]
            is_apart = brute_force.are_apart(variant, [c for c in claims if isinstance(c, tuple)])
            if is_apart and (variant.groups.sets_may_match or len({*sets}) == len(sets)):
                return True
    return False


def test_whole_hands_agree_with_brute_force():
    chance, answers = random.Random(17), []
    variants = small_variants(chance)
    for _ in range(TRIALS // 5):
        variant = chance.choice(variants)
        phase = contract(chance, chance.choice([(3,), (4,), (2, 2), (3, 2), (3, 3)]))
        longer = phase.changed(needs=(phase.needs[0]._replace(size=4), *phase.needs[1:]))
        hand = near(chance, variant, longer, longer.size + chance.randint(0, 1))
        found = whole_hand_for(variant, phase).find(hand)
        assert bool(found) == takes_every_card(variant, phase, hand), (variant, phase, hand)
        if found:
            check_lay_down(phase.goal, found, variant.group_rules)
            assert sorted(sum(found, ())) == sorted(hand)
        answers.append(bool(found))
    assert 0.15 < sum(answers) / len(answers) < 0.85


@pytest.mark.parametrize(
    ("groups", "cards", "answer"),
    [
        ("", "AS 2S 3S", True),
        ("", "QS KS AS", False),
        ("aces: high", "QS KS AS", True),
        ("aces: high", "AS 2S 3S", False),
        ("aces: both", "QS KS AS", True),
        ("aces: both", "AS 2S 3S", True),
        ("aces: both", "KS AS 2S", False),
        ("aces: both", "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", True),
        ("aces: high, runs_wrap: yes", "KS AS 2S", True),
        ("aces: both, runs_wrap: yes", "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", False),
    ],
)
def test_where_an_ace_may_lie(groups, cards, answer):
    assert judge_group(suited(groups), Need("color_run", 3), cards.split()).answer == answer


def test_a_laid_ace_stays_at_its_end():
    both = suited("aces: both")
    assert not judge_hit(both, "color_run", ["QS", "KS", "AS"], "2S").answer
    assert not judge_hit(both, "color_run", ["AS", "2S", "3S"], "KS").answer
    assert judge_hit(both, "color_run", ["JS", "QS", "KS"], "AS").answer


def test_a_run_with_a_number_quality_has_its_ace_low():
    high = suited("aces: high")
    assert lay_down(high, "run 3 (odd)", ["5H", "AS", "3D"]) == (("AS", "3D", "5H"),)


def test_aces_work_on_the_lowest_number_of_a_deck_of_colors():
    variant = load("groups: {aces: both}")
    assert lay_down(variant, "run of 3", ["R1", "B12", "G11"]) == (("G11", "B12", "R1"),)


def test_a_number_that_is_always_wild_is_no_place_at_the_end_of_a_run():
    variant = suited("aces: high", "numbers: [2], as_natural: no")
    assert judge_hit(variant, "color_run", ["3S", "4S", "5S"], "2S").reason.endswith("high end.")
    verdict = judge_hit(
        variant, "color_run", [f"{rank}S" for rank in [*range(3, 11), *"JQKA"]], "W"
    )
    assert not verdict.answer
    assert not judge_group(variant, Need("set", 3), ["2S", "2H", "2D"]).answer


def test_a_wild_number_is_natural_in_its_own_place():
    variant = suited(wilds="numbers: [2], max_per_group: 1, swap: yes")
    assert judge_group(variant, Need("set", 3), ["2S", "2H", "2D"]).answer
    assert judge_group(variant, Need("color_run", 4), ["2S", "3S", "W", "5S"]).answer
    assert not judge_group(variant, Need("color_run", 4), ["2H", "3S", "W", "5S"]).answer
    assert not judge_swap(variant, "color_run", ["2S", "3S", "4S"], "2S").answer
    assert judge_swap(variant, "color_run", ["2H", "3S", "4S"], "2S").groups[0].cards[0] == "2S"


@pytest.mark.parametrize(
    ("second", "allowed_by"),
    [
        ("5S 6S 7S", {"any", "not_touching"}),
        ("6S 7S 8S", {"any"}),
        ("7S 8S 9S", {"any", "not_touching"}),
        ("8S 9S 10S", {"any", "not_touching", "gap_of_2"}),
        ("6H 7H 8H", {"any", "not_touching", "gap_of_2", "never"}),
    ],
)
def test_two_runs_of_one_suit(second, allowed_by):
    for rule in ("any", "not_touching", "gap_of_2", "never"):
        variant = suited(f"same_color_runs: {rule}")
        phase = phase_of(variant, "2 color runs of 3")
        verdict = judge_phase(variant, phase, f"3S 4S 5S {second}".split())
        assert verdict.answer == (rule in allowed_by), rule
        assert verdict.answer or verdict.rule == "groups.same_color_runs"
