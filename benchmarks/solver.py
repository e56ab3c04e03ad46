"""Can this hand lay the phase down? Checks a second, beside brute force, and the slowest case."""

import argparse
import random
import statistics
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement, islice
from typing import Any, get_args

from benchmarks.measure import row, timed
from rules import IllegalMove, Variant, load, preset
from rules.cards.faces import COLOR_KEYS, Card
from rules.groups.canonical import canonical
from rules.groups.lay_down import check_lay_down
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import KINDS, Kind, Need, placements
from rules.groups.slots import Aces, Slot
from rules.groups.spacing import RunsApart
from rules.groups.whole_hand import STEPS
from rules.memory import forget
from rules.variant.schema import Phase
from rules.variant.solvers import can_be_made, solver_for, whole_hand_for
from tests.support.brute_force import fewest_wilds
from tests.support.qualities import random_phase

CLASSIC = preset("classic")
HARDEST: list[tuple[dict[str, Any], str]] = [
    (
        {
            "deck": {"numbers": "1-20"},
            "phases": ["run 3 + run 4 + run 3 + run 5 + run 5"],
            "groups": {"runs_wrap": True},
            "wilds": {"max_per_group": "half"},
        },
        "B1 B13 B17 B4 B6 B6 B8 G13 G3 G9 R18 R19 R20 R7 W W W W W W Y5",
    ),
    (
        {
            "phases": ["color 4 + run 2 + run 3 + run 3 + run 4 + run 4"],
            "wilds": {"max_per_group": 1},
        },
        "Y5 G2 R2 Y1 Y8 R8 B9 B11 B10 R4 B5 G7 Y2 W B2 R10 G5 R9 Y3 W",
    ),
    (
        {
            "deck": {"numbers": "1-6", "colors": list(COLOR_KEYS), "copies": 4},
            "phases": ["color_parity 6 + run 6 + parity 4 + color 5"],
            "groups": {"runs_wrap": True},
            "wilds": {"max_per_group": "half"},
        },
        "R1 R3 B3 O3 R4 G2 G4 W W G3 G5 O4 R6 W G3 O1 W G1 W G3 G6",
    ),
    (
        {
            "deck": {"numbers": "1-6", "copies": 4},
            "phases": [
                {
                    "needs": "cards 3 (max_number 3) + run 2 (different_colors)"
                    " + color_parity 2 (red) + run 5 (max_wilds 1)"
                    " + cards 4 (max_number 4) + run 4",
                    "max_wilds": 2,
                }
            ],
        },
        "G3 Y1 Y1 Y6 B4 Y5 G1 R4 R6 B6 R2 R3 B6 G4 G6 R4 B3 B1 G4 Y2 W",
    ),
    (
        {
            "deck": {"numbers": "1-20", "colors": list(COLOR_KEYS)},
            "phases": ["run 4 + run 4 + run 2 + run 3 + run 2 + run 5"],
            "wilds": {"max_per_group": 1},
        },
        "B12 B13 B16 G1 G14 G19 G3 G8 O17 O17 O18 O2 P13 P15 P15 R11 R5 W W Y7 Y9",
    ),
    (
        {
            "deck": {"colors": list(COLOR_KEYS), "copies": 4},
            "phases": [
                {
                    "needs": "parity 3 (max_colors 2) + run 2 (different_colors, max_wilds 0)"
                    " + run 4 + run 4 (odd, colors 2) + parity 6 (colors 2)",
                    "max_wilds": 0,
                }
            ],
        },
        "B10 B9 G1 G2 O12 O9 P3 P7 P8 R11 R6 R9 W Y1 Y10 Y10 Y11 Y3 Y5 Y7 Y7",
    ),
    (
        {
            "deck": {"numbers": "A-K", "colors": "suits", "copies": 4},
            "phases": ["run 4 + run 2 + run 5 + run 3 + run 5"],
            "groups": {"aces": "both", "one_color_runs": True, "same_color_runs": "not_touching"},
        },
        "10D 10H 10H 3D 4H 7D 8D 9C 9D 9H AC JH QD W W W W W W W W",
    ),
    (
        {
            "deck": {"numbers": "A-K", "colors": "suits", "copies": 4},
            "phases": ["run 3 + run 3 + color 5 + run 5 + run 2"],
            "groups": {"aces": "both", "one_color_runs": True, "same_color_runs": "gap_of_2"},
            "wilds": {"numbers": [2]},
        },
        "10S 10S 3S 4S 5S 5S 6S 7S 7S 7S AS JS JS KS QS W W W W W W",
    ),
    (
        {
            "deck": {"numbers": "A-K", "colors": "suits", "copies": 4},
            "phases": ["run 4 + run 5 + run 2 + run 3 + run 3 + run 3"],
            "groups": {
                "runs_wrap": True,
                "one_color_runs": True,
                "same_color_runs": "not_touching",
            },
            "wilds": {"numbers": [2]},
        },
        "10S 3S 3S 4S 4S 5S 5S 6S 6S 7S 8S 8S 9S 9S AS AS JS QS QS W W",
    ),
]
chance = random.Random(0)


def rates(
    label: str, phases: list[Phase], hands: int, checked: int, variant: Variant = CLASSIC
) -> None:
    """On hands as they are after a draw. The first `checked` also go to brute force."""
    speeds, brute_seconds, missed = {}, 0.0, 0
    for phase in phases:
        held = variant.hand_to_make(phase) + 1
        dealt = [chance.sample(variant.deck.cards, held) for _ in range(hands)]
        seconds, answers = timed(list, map(solver_for(variant, phase).can_lay, dealt))
        speeds[phase] = hands / seconds
        for hand, answer in zip(dealt[:checked], answers, strict=False):
            seconds, fewest = timed(fewest_wilds, variant, phase, hand)
            brute_seconds, missed = brute_seconds + seconds, missed + (answer == (fewest is None))
    slowest = min(speeds, key=speeds.__getitem__)
    row(f"{label}: checks/s over all", f"{statistics.harmonic_mean(speeds.values()):,.0f}")
    row("  slowest phase", f"{speeds[slowest]:,.0f} ({slowest.wording})")
    compared = checked * len(phases)
    lead = statistics.harmonic_mean(speeds.values()) * brute_seconds / compared
    row("  beside brute force", f"{lead:,.0f}×; {missed} of {compared:,} differ")


def big_phase(invent: Callable[..., Phase], suits: bool, cards: range) -> tuple[Variant, Phase]:
    """Many groups, under any rules that bear on them. The deck can make it."""
    while True:
        variant = big_variant(suits)
        if can_be_made(variant, phase := many_groups(invent, cards)):
            return variant, phase


def many_groups(invent: Callable[..., Phase], cards: range) -> Phase:
    kinds, sizes = chance.sample(KINDS, chance.randint(1, 4)), [2] * chance.randint(4, 6)
    for _ in range(chance.choice(cards) - sum(sizes)):
        sizes[chance.randrange(len(sizes))] += 1
    return invent(chance, sizes, kinds)


def slowest_case(label: str, tries: int, invent: Callable[..., Phase], suits: bool = False) -> None:
    """Climbs toward slow cases: the biggest phases, and 21 cards that nearly make them."""
    worst: tuple[float, str] = (0, "")
    for _ in range(tries):
        variant, phase = big_phase(invent, suits, range(15, 22))
        solver, cards = solver_for(variant, phase), _dealable(variant)
        hand, slowest = chance.choices(cards, k=21), 0.0
        for _ in range(60):
            trial = [chance.choice(cards) if chance.random() < 0.12 else card for card in hand]
            # A second try leaves out the garbage collector's pauses.
            if (first := timed(solver.can_lay, trial)[0]) > slowest:
                seconds = min(first, timed(solver.can_lay, trial)[0])
                slowest, hand = max((slowest, hand), (seconds, trial))
        worst = max(
            worst, (cold(variant, phase, hand, 2), f"{phase.wording} from {' '.join(sorted(hand))}")
        )
    row(f"{label}: slowest big hand, with set-up", f"{worst[0] * 1000:.0f} ms ({worst[1]})")


def cold(variant: Variant, phase: Phase, hand: list[Card], tries: int) -> float:
    """The least CPU seconds, with nothing remembered."""

    def once() -> float:
        forget()
        return timed(lambda: solver_for(variant.changed(), phase).can_lay(hand))[0]

    return min(once() for _ in range(tries))


def hardest_known() -> None:
    """The slowest cases that longer searches have turned up."""
    for rules, cards in HARDEST:
        variant = load({"hand_size": 20, "players": 2, "scoring": {"cards": 0}} | rules)
        seconds = cold(variant, variant.phase(1), cards.split(), 5)
        row(f"Known: {canonical(variant.phase(1).needs)}"[:58], f"{seconds * 1000:.0f} ms")


def big_whole_hands(tries: int) -> None:
    """Random hands of 21 cards, for phases of many groups. The search may give up on a few."""
    seconds, given_up = [], 0
    for _ in range(tries):
        variant, phase = big_phase(random_phase, chance.random() < 0.3, range(10, 18))
        find = whole_hand_for(variant, phase).find
        for hand in (chance.choices(_dealable(variant), k=21) for _ in range(10)):
            try:
                seconds.append(timed(find, hand, Budget(STEPS))[0])
            except OutOfSteps:
                seconds.append(timed(find, hand)[0])
                given_up += 1
    slow = sum(each > 0.1 for each in seconds)
    row(
        f"Whole hands of 21, for many groups: {len(seconds):,}",
        f"slowest {max(seconds) * 1000:.0f} ms; {slow} over 100 ms; {given_up} given up",
    )


def _dealable(variant: Variant) -> list[Card]:
    return [*(face.id for face in variant.cards.numbered), *["W"] * 12]


def whole_hands(label: str, rules: dict[str, Any], hands: int) -> None:
    """Hands of up to 21 cards that are known to go down whole, and each with a card changed."""
    variant = load(rules)
    find, seconds, missed = whole_hand_for(variant, variant.played[-1]).find, [], 0
    for hand in islice(filter(None, iter(lambda: _planted(variant), None)), hands):
        missed += not find(hand)
        for cards in (hand, [chance.choice(variant.cards.naturals), *hand[1:]]):
            seconds.append(min(timed(find, cards)[0] for _ in range(2)))
    row(f"Whole hands, {label}", f"slowest {max(seconds) * 1000:.0f} ms; {missed} not found")


def _planted(variant: Variant) -> list[Card]:
    """Empty if what came up has too many Wilds, or runs that are too close."""
    phase, rules = variant.played[-1], variant.group_rules.at_any_length
    cards, sizes = variant.cards, [need.size for need in phase.needs]
    for _ in range(chance.randint(0, 21 - phase.size)):
        sizes[chance.randrange(len(sizes))] += 1

    def card_for(slot: Slot) -> Card:
        own = [card for card in cards.naturals if card in rules.layout.fits[slot]]
        return chance.choice(own if own and chance.random() > 1 / 6 else cards.wilds)

    piles = [
        [*map(card_for, chance.choice(placements(need.shape, size, rules.layout) or [()]))]
        for need, size in zip(phase.needs, sizes, strict=True)
    ]
    try:
        return [card for group in check_lay_down(phase.goal, piles, rules) for card in group.cards]
    except IllegalMove:
        return []


def _plain(kinds: Iterable[Kind], sizes: Iterable[int]) -> Phase:
    return Phase.model_construct(needs=tuple(map(Need, kinds, sizes)))


def plain_at_random(chance: random.Random, sizes: list[int], kinds: list[Kind]) -> Phase:
    return _plain(chance.choices(kinds, k=len(sizes)), sizes)


def _with_qualities(count: int, sizes: tuple[int, ...]) -> list[Phase]:
    phases = iter(lambda: random_phase(chance, sizes), None)
    return list(islice((phase for phase in phases if can_be_made(CLASSIC, phase)), count))


def _suited() -> dict[str, dict[str, Any]]:
    return {
        "deck": {"numbers": "A-K", "colors": "suits"},
        "groups": {
            "aces": chance.choice(get_args(Aces)),
            "same_color_runs": chance.choice(get_args(RunsApart)),
            "one_color_runs": chance.random() < 0.7,
        },
        "wilds": {
            "numbers": chance.choice(([], [2], [2], [2, 13], [2, 3, 8])),
            "as_natural": chance.random() < 0.7,
        },
    }


def big_variant(suits: bool) -> Variant:
    besides = _suited() if suits else {}
    colors = list(COLOR_KEYS)[: chance.choice((2, 4, 6))]
    sections: dict[str, dict[str, Any]] = {
        "deck": {"numbers": f"1-{chance.choice((6, 12, 20))}", "colors": colors, "copies": 4},
        "groups": {"runs_wrap": chance.random() < 0.5, "sets_may_match": chance.random() < 0.5},
        "wilds": {"max_per_group": chance.choice((None, None, 1, "half"))},
    }
    rest = {"hand_size": 20, "players": 2, "phases": ["set of 2"], "scoring": {"cards": 0}}
    return load(rest | {name: keys | besides.get(name, {}) for name, keys in sections.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, nargs="?", default=1, help="each takes about 2 minutes")
    size = parser.parse_args().size
    rates("Classic", list(CLASSIC.phases), 20_000 * size, 50 * size)
    kinds = [kind for kind in KINDS if kind != "cards"]
    pairs = list(combinations_with_replacement(kinds, 2))
    sizes = ((3, 3), (3, 5), (5, 3), (4, 6))
    rates(
        "Two groups", [_plain(two, each) for two in pairs for each in sizes], 500 * size, 3 * size
    )
    fours = combinations_with_replacement(kinds, 4)
    rates("Four groups", [_plain(four, (2, 3, 2, 3)) for four in fours], 200 * size, size)
    for each in ((7,), (4, 4), (3, 3, 3)):
        rates(f"Qualities, in groups of {each}", _with_qualities(60, each), 200 * size, 2 * size)
    for name in ("two-packs", "contract", "shanghai", "may-i"):
        rates(name, list(preset(name).played), 2000 * size, size, preset(name))
    slowest_case("Plain", 100 * size, plain_at_random)
    slowest_case("Qualities", 100 * size, random_phase)
    slowest_case("Suits", 100 * size, plain_at_random, suits=True)
    slowest_case("Suits with qualities", 100 * size, random_phase, suits=True)
    hardest_known()
    for name in ("contract", "liverpool", "may-i"):
        whole_hands(name, {"extends": name}, 100 * size)
    for needs in ("3 runs of 4", "set of 3 + 2 runs of 4", "2 sets of 3 + run of 4", "4 sets of 3"):
        whole = [{"needs": needs, "lay_down": "whole_hand"}]
        whole_hands(f"natural 2s: {needs}", {"extends": "shanghai", "phases": whole}, 100 * size)
    big_whole_hands(50 * size)


if __name__ == "__main__":
    main()
