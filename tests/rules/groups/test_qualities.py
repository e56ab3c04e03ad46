"""Groups with qualities, and phases with conditions."""

import os
import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from rules import IllegalMove, Unreadable, load, preset, validate
from rules.groups.canonical import canonical, read_canonical
from rules.groups.groups import with_hit, with_swap
from rules.groups.lay_down import check_lay_down
from rules.groups.search import Budget
from rules.library import phase_of
from rules.play.events import Laid
from rules.play.referee import arrangements, judge_group, judge_hit, judge_phase
from rules.stored.games import read_events, write_events
from rules.stored.upgrades import GAME_FORMAT
from rules.variant.solvers import example, solver_for
from tests.rules.groups.test_solver import check_against_brute_force
from tests.support import brute_force
from tests.support.qualities import random_need, random_phase

CLASSIC, WRAPPING = preset("classic"), load("groups: {runs_wrap: yes}")
TRIALS = int(os.environ.get("SOLVER_TRIALS", "1000"))
SIZES = [(2,), (3,), (4,), (4,), (6,), (2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (2, 2, 2), (3, 2, 2)]


def small_variants(chance, numbers="1-6", colors=(2, 3, 4)):
    """Few different cards, so that random hands often come near."""
    return [
        load(
            {
                "deck": {
                    "numbers": numbers,
                    "colors": ["red", "blue", "green", "yellow"][: chance.choice(colors)],
                    "copies": 9,
                },
                "phases": ["pair"],
                "groups": {key: chance.random() < 0.5 for key in ("runs_wrap", "sets_may_match")},
                "wilds": {
                    "min_naturals": chance.choice([1, 1, 1, 2]),
                    "max_per_group": chance.choice([None, None, None, 1, "half"]),
                },
            }
        )
        for _ in range(24)
    ]


def near(chance, variant, phase, spare):
    """Cards that make the phase, if any do, with a few changed and `spare` more."""
    supply = [*variant.cards.naturals, *"WWW"]
    made = solver_for(variant, phase).find(chance.choices(supply, k=30)) or ()
    cards = [c if chance.random() < 0.8 else chance.choice(supply) for c in sum(made, ())]
    return cards + chance.choices(supply, k=phase.size + spare - len(cards))


@pytest.mark.parametrize("is_placed", [False, True])
def test_the_solver_agrees_with_brute_force(is_placed, monkeypatch):
    if is_placed:  # Small hands never get so far by themselves.
        monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
        monkeypatch.setattr("rules.groups.solver.PICKY_STEPS_ALONE", 0)
    chance, answers = random.Random(13), []
    variants = small_variants(chance)
    for _ in range(TRIALS):
        variant, phase = chance.choice(variants), random_phase(chance, chance.choice(SIZES))
        hand = near(chance, variant, phase, chance.randint(0, 2))
        check_against_brute_force(variant, phase, hand)
        answers.append(solver_for(variant, phase).can_lay(hand))
    assert 0.25 < sum(answers) / TRIALS < 0.75


def test_both_searches_agree_on_hands_too_big_for_brute_force(monkeypatch):
    monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
    monkeypatch.setattr("rules.groups.solver.PICKY_STEPS_ALONE", 0)
    chance, answers = random.Random(16), []
    variants = small_variants(chance, "1-9", (3, 4))
    for _ in range(TRIALS // 4):
        variant = chance.choice(variants)
        phase = random_phase(chance, chance.choices((2, 3, 3, 4), k=chance.randint(4, 5)))
        hand, solver = near(chance, variant, phase, 1), solver_for(variant, phase)
        placed, filled = solver.sparing_wilds(hand), solver.sparing_wilds(hand, Budget())
        assert bool(placed) == bool(filled), (phase, hand)
        if placed:
            assert sum(placed, ()).count("W") == sum(filled, ()).count("W"), (phase, hand)
            assert Counter(sum(placed, ())) <= Counter(hand)
            check_lay_down(phase.goal, placed, variant.group_rules)
        answers.append(bool(placed))
    assert 0.1 < sum(answers) / len(answers) < 0.9


def test_cards_short_agree_with_brute_force():
    chance, seen = random.Random(14), set()
    variants = small_variants(chance, "1-4", (2, 3))
    for _ in range(TRIALS // 6):
        variant = chance.choice(variants)
        phase = random_phase(chance, chance.choice([(3,), (4,), (2, 2), (3, 2), (2, 2, 2)]))
        hand = near(chance, variant, phase, 0)[chance.randint(0, 2) :]
        short, supply = judge_phase(variant, phase, hand).short, [*variant.cards.naturals, "W"]
        enough = (
            n
            for n in range(3)
            for more in combinations_with_replacement(supply, n)
            if brute_force.fewest_wilds(variant, phase, [*hand, *more]) is not None
        )
        assert next(enough, None) == (short if short in {0, 1, 2} else None), (phase, hand)
        seen.add(short)
    assert seen >= {0, 1, 2, None}


def test_a_group_is_judged_as_brute_force_does():
    chance = random.Random(15)
    variants = small_variants(chance)
    for _ in range(TRIALS):
        variant, need = chance.choice(variants), random_need(chance, chance.choice((2, 3, 4, 4, 6)))
        cards = near(chance, variant, phase_of(variant, canonical((need,))), 0)
        chance.shuffle(cards)
        expected = brute_force.is_group(variant, need, cards)
        assert judge_group(variant, need, cards).answer == expected, (need, cards)


def test_extra_cards_go_down_as_brute_force_says():
    chance, answers = random.Random(16), []
    variants = small_variants(chance, "1-4")
    while len(answers) < TRIALS:
        variant = chance.choice(variants)
        phase = random_phase(chance, chance.choice([(2, 2), (3, 2), (4, 2), (4, 4), (2, 2, 2)]))
        supply = [*variant.cards.naturals, *"WWW"]
        made = solver_for(variant, phase).find(chance.choices(supply, k=30))
        if not made or any(None not in need.shape.ends for need in phase.needs):
            continue
        piles = [
            [*pile, *chance.choices([*pile, *supply[::5]], k=chance.randint(0, 2))] for pile in made
        ]
        for pile in piles:
            chance.shuffle(pile)
        answers.append(refusal(variant, phase, piles) is None)
        assert answers[-1] == brute_force.can_go_down(variant, phase, piles), (phase, piles)
    assert 0.25 < sum(answers) / TRIALS < 0.85


def refusal(variant, phase, piles):
    try:
        check_lay_down(phase.goal, piles, variant.group_rules)
    except IllegalMove as refused:
        return refused.code
    return None


@pytest.mark.parametrize(
    ("phase", "piles", "code"),
    [
        ("run 3 (odd)", "R1 W B5", None),
        ("run 3 (odd)", "R2 B4 G6", "not_a_group"),
        ("run 3 (step 2)", "R2 B4 G6", None),
        ("run 3 (step 2)", "R10 B12 G2", "not_a_group"),
        ("run 3 (min_number 5)", "W R5 B6", "not_a_group"),
        ("run 4 (pairs)", "R3 B3 G3 W Y4", None),
        ("run 4 (pairs)", "R3 B3 G4 Y4 R5 B5", "not_a_group"),
        ("set 3 (colors 1)", "R3 R3 B3", "not_a_group"),
        ("set 3 (colors 2)", "R3 R3 W", None),
        ("set 3 (colors 3)", "R3 R3 W", "too_few_colors"),
        ("set 3 (different_colors)", "R3 R3 B3 G3", None),
        ("run 4 (max_colors 2)", "R1 B2 G3 R4", "too_many_colors"),
        ("run 4 (max_colors 2)", "G1 R2 B3 R4 R5", None),
        ("run 3 (min_wilds 1)", "R1 R2 R3", "too_few_wilds"),
        ("run 3 (max_wilds 0)", "R1 W R3", "too_many_wilds"),
        # The Wild is among the first three, and one color among the last three, but never both.
        ("run 3 (max_colors 1, min_wilds 1)", "W B2 R3 R4 R5", "too_many_colors"),
        ("cards 3", "R1 B5 G9 Y5", None),
        ("cards 3", "R1 B5 G9 Y6", "not_a_group"),
        ("cards 3", "R1 B5 S", "skip_in_group"),
        ({"needs": "set 2 + run 2", "different_colors": True}, "R1 B1 / B4 G5", "colors_shared"),
        ({"needs": "set 2 + run 2", "different_colors": True}, "R1 B1 W / B4 G5", None),
        ({"needs": "set 2 + run 2", "max_colors": 1}, "R1 W / B4 B5", "too_many_colors"),
        ({"needs": "set 2 + run 2", "min_wilds": 2}, "R1 W / B4 B5", "too_few_wilds"),
        ({"needs": "set 3", "different_colors": True}, "R1 R1 B1", "too_few_colors"),
    ],
)
def test_a_lay_down_is_refused_for_its_own_reason(phase, piles, code):
    piles = [pile.split() for pile in piles.split("/")]
    assert refusal(WRAPPING, phase_of(WRAPPING, phase), piles) == code


@pytest.mark.parametrize(
    ("group", "table", "fit", "dont"),
    [
        ("run 3 (odd)", "R3 W B7", "G1 G9 W", "G2 G8 G5"),
        ("run 3 (odd)", "R7 B9 G11", "G5", "G1"),
        ("run 3 (max_number 6)", "R4 B5 G6", "G3", "G7"),
        ("run 4 (pairs)", "R3 W G4 Y4", "G3 B4 W", "G2 G5"),
        ("color_run 4 (pairs)", "R3 W R4 R4", "R3", "B3"),
        ("cards 3 (min_number 8)", "R8 W G12", "Y9", "Y7"),
        ("color 3 (red)", "R8 W R12", "R1", "B8"),
        ("parity 3 (even)", "R8 W G12", "Y2", "Y3"),
        ("set 3 (colors 1)", "R8 R8 W", "R8", "B8"),
        ("set 3 (different_colors)", "R8 B8 G8", "R8 Y8", "R9"),
        ("run 3 (max_colors 1, max_wilds 0)", "R1 R2 R3", "B4 W", "R5"),
        ("cards 4 (colors 2)", "R1 B5 R9 W", "R7 B1", "G1"),
        ("cards 3 (max_number 6, colors 2)", "R1 B5 R6", "B6", "B7 G1"),
        ("cards 3", "R1 B5 W", "G1 Y5 W", "R2"),
    ],
)
def test_some_qualities_hold_for_a_groups_life_and_through_storage(group, table, fit, dont):
    (need,), rules = read_canonical(group), WRAPPING.group_rules
    for card in (fit + " " + dont).split():
        assert judge_hit(WRAPPING, need, table.split(), card).answer == (card in fit.split())
    laid = arrangements(WRAPPING, need, table.split())[0]
    card = fit.split()[0]
    end = next(end for end, slot in laid.openings if card in rules.layout.fits[slot])
    event = Laid(0, 1, (laid, with_hit(laid, card, end, rules)))
    assert read_events(write_events([event]), GAME_FORMAT) == [event]


@pytest.mark.parametrize(
    ("group", "table", "fits", "doesnt"),
    [
        ("run 3 (odd)", "R3 W B7", "G5", "G4"),
        ("run 4 (pairs)", "R3 W G4 Y4", "G3", "G4"),
        ("set 3 (colors 1)", "R8 R8 W", "R8", "B8"),
        ("cards 3 (min_number 8)", "R8 G9 W", "Y12", "Y7"),
        ("cards 3", "R1 B5 W", "G5", "G6"),
    ],
)
def test_a_swap_keeps_the_qualities(group, table, fits, doesnt):
    (laid,) = arrangements(CLASSIC, *read_canonical(group), table.split())
    place = laid.cards.index("W")
    assert with_swap(laid, fits, place, CLASSIC.group_rules).cards[place] == fits
    with pytest.raises(IllegalMove, match="That Wild stands for"):
        with_swap(laid, doesnt, place, CLASSIC.group_rules)


def test_a_run_of_pairs_offers_each_place_for_its_wilds():
    ways = arrangements(
        CLASSIC, *read_canonical("run 6 (pairs)"), ["W", "R4", "B3", "W", "G3", "Y4"]
    )
    assert [way.to_data()["stands_for"] for way in ways] == [[2, 2, 3, 3, 4, 4], [3, 3, 4, 4, 5, 5]]
    assert ways[0].to_data()["ends"] == []


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("cards 3 (colors 1)", "color 3"),
        ("cards 4 (even, red)", "color_parity 4 (even, red)"),
        ("run 5 (odd, step 2, colors 1)", "color_run 5 (odd)"),
        ("run 5 (blue)", "color_run 5 (blue)"),
        ("set 3 (red, colors 1)", "set 3 (red)"),
        ("set 4 (min_wilds 1, max_wilds 1)", "set 4 (min_wilds 1, max_wilds 1)"),
    ],
)
def test_canonical_text_uses_an_older_kind_wherever_one_fits(given, expected):
    assert canonical(read_canonical(given)) == expected


@pytest.mark.parametrize(
    "text",
    ["set 4 (pairs)", "run 5 (pairs)", "run 4 (step 3)", "color 4 (colors 2)", "set 2 (colors 3)"],
)
def test_qualities_that_dont_fit_are_refused(text):
    with pytest.raises(Unreadable):
        read_canonical(text)


@pytest.mark.parametrize(
    ("phase", "cause"),
    [
        ("run 7 (odd)", "1 to 12, don't stretch"),
        ("color 4 (purple)", "no purple cards"),
        ("set 5 (different_colors)", "only 4 colors, and one group needs 5"),
        ("set 3 (min_wilds 3)", "needs 3 Wilds, and may hold only 2"),
        ("set 3 (colors 1, max_wilds 0)", "only 2 cards of each number fit"),
        ({"needs": "run 5 + run 5", "min_wilds": 3, "max_wilds": 2}, "only 2 can be used"),
        ({"needs": "color 3 (red) + set 2 (red)", "different_colors": True}, "the colors that it"),
        ({"needs": " + ".join(["set 2"] * 5), "different_colors": True}, "the colors that it"),
    ],
)
def test_a_phase_that_the_deck_cant_make_is_told_why(phase, cause):
    (problem,) = validate({"phases": [phase]}).problems
    assert problem.code == "phase_impossible"
    assert cause in problem.message


def test_every_phase_that_validates_has_a_picture_that_makes_it():
    chance, pictured = random.Random(17), 0
    for _ in range(TRIALS // 4):
        phase = random_phase(chance, chance.choice([*SIZES, (9,), (5, 5), (4, 3, 3)]))
        checked = validate({"phases": [phase.model_dump(mode="json")]})
        assert {problem.code for problem in checked.problems} <= {"phase_impossible"}, phase.wording
        if checked.variant:
            assert refusal(CLASSIC, phase, example(CLASSIC, phase)) is None, phase
            pictured += 1
    assert pictured > TRIALS // 8


def test_the_referee_says_what_it_left_to_the_table():
    phase = phase_of(CLASSIC, {"needs": "run of 3", "judged": "The colors must alternate."})
    verdict = judge_phase(CLASSIC, phase, ["R1", "R2", "R3"])
    assert (verdict.answer, verdict.judged) == (True, "The colors must alternate.")
    assert verdict.reason == (
        "That makes 1 run of 3. Only that was checked. "
        "The table judges the rest: “The colors must alternate.”"
    )
    assert example(CLASSIC, phase) == ()
