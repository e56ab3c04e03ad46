"""Which cards a hand should keep on the way to a phase."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, cast
from weakref import ref

from rules.bots.thinking import STEPS
from rules.cards.faces import Card
from rules.groups.search import Budget, OutOfSteps
from rules.groups.solver import Solver
from rules.groups.tally import Tally, shortfall

# A card scores NEAREST for each of the nearest targets that it serves, and 1 for each target one
# card further off. ESSENTIAL cards are those whose loss would set the hand back.
NEAREST = 16
ESSENTIAL = 1 << 30
_STEPS_FOR_A_TALLY, _LANES_TO_A_STEP = 3, 24


class _Plan(NamedTuple):
    """Tallies can't see all that a picky phase asks. Then this is the best that a search found."""

    missing: int
    used: Sequence[Card]  # As natural cards.
    steps: float


def steps(solver: Solver, hand: Sequence[Card]) -> float:
    """What a look at this hand costs, with the making of the solver's tallies."""
    cost = _nearest(solver, hand).steps if solver.is_picky else 0
    for tally in solver.tallies:
        cost += _STEPS_FOR_A_TALLY + tally.lanes.bit_count() // _LANES_TO_A_STEP
    return cost


def makes(solver: Solver, hand: Sequence[Card]) -> bool:
    """As far as a bot can see."""
    with suppress(OutOfSteps):
        return bool(solver.find(hand, Budget(STEPS)))
    return False


def brings_closer(solver: Solver, hand: Sequence[Card], card: Card) -> bool:
    if solver.is_picky:
        missing, used, _ = _nearest(solver, [*hand, card])
        return used.count(card) > hand.count(card) and missing < _nearest(solver, hand).missing
    if len(solver.tallies) > 1:
        return _lacking(solver.tallies, [*hand, card]) < _lacking(solver.tallies, hand)
    tally = solver.tallies[0]
    uses = tally.uses([*hand, card])
    use = uses.pop()
    return bool(use and use & tally.best(sum(uses))[1])


def lacking(solver: Solver, hand: Sequence[Card]) -> int:
    """How many more natural cards the phase would take."""
    if solver.is_picky:
        return solver.size - len(_nearest(solver, hand).used)
    if len(solver.tallies) == 1:
        return shortfall(solver.tallies, hand)
    return _lacking(solver.tallies, hand)


def worth(solver: Solver, hand: Sequence[Card]) -> list[int]:
    """What each card of the hand is worth to the phase."""
    if solver.is_picky:
        return _worth_beside(solver, hand, list(_nearest(solver, hand).used))
    if len(solver.tallies) == 1:
        return _worth(solver.tallies[0], hand)
    kept = _share_out(solver.tallies, hand)
    spare = [card for place, card in enumerate(hand) if place not in kept]
    values = [0] * len(spare)
    for index, tally in enumerate(solver.tallies):
        own = [hand[place] for place, owner in kept.items() if owner == index]
        values = list(map(int.__add__, values, _worth(tally, own + spare)[len(own) :]))
    return [ESSENTIAL if p in kept else min(values.pop(0), ESSENTIAL - 1) for p in range(len(hand))]


def _nearest(solver: Solver, hand: Sequence[Card]) -> _Plan:
    return _searched(ref(solver), *sorted(hand))


@lru_cache(maxsize=256)
def _searched(weakly: ref[Solver], *hand: Card) -> _Plan:
    """Asked again at each move and each offer. The answers are small, and keep no solver alive."""
    solver = cast(Solver, weakly())
    best: tuple[int, Sequence[Card]] = (solver.size, ())
    budget = Budget(STEPS)
    with suppress(OutOfSteps):
        for found in solver.nearer(hand, budget):
            best = found
    return _Plan(*best, STEPS - budget.steps)


def _worth_beside(solver: Solver, hand: Sequence[Card], used: list[Card]) -> list[int]:
    """The cards that aren't `used` are worth what they would be to a phase that wasn't picky."""
    values = []
    for card, *each in zip(hand, *(_worth(tally, hand) for tally in solver.tallies), strict=True):
        if card in used:
            used.remove(card)
            values.append(ESSENTIAL)
        else:
            values.append(min(sum(each), ESSENTIAL - 1))
    return values


def _worth(tally: Tally, hand: Sequence[Card]) -> list[int]:
    uses = tally.uses(hand)
    total = sum(uses)
    level, nearest = tally.best(total)
    near, values = tally.reaching(total, level - 1), []
    for use in uses:
        if not (served := use & nearest):
            values.append((use & near).bit_count())
        elif served == nearest:
            values.append(ESSENTIAL)
        else:
            values.append(NEAREST * served.bit_count() + (use & near).bit_count())
    return values


def _lacking(tallies: list[Tally], hand: Sequence[Card]) -> int:
    return sum(tally.size for tally in tallies) - len(_share_out(tallies, hand))


def _share_out(tallies: list[Tally], hand: Sequence[Card]) -> dict[int, int]:
    """Which tally gets each place of the hand. Each in turn takes one of its nearest targets.

    A tally would sooner take cards that the broadest one can do without. That is a guess, which is
    all a plan needs: the solver alone says when the phase is made.
    """
    uses = tallies[-1].uses(hand)
    nearest = tallies[-1].best(sum(uses))[1]
    wished = [bool(use & nearest) for use in uses]
    free = sorted(range(len(hand)), key=wished.__getitem__)
    kept: dict[int, int] = {}
    for index, tally in enumerate(tallies):
        uses = tally.uses([hand[place] for place in free])
        lanes = tally.best(sum(uses))[1]
        for place, use in zip(free, uses, strict=True):
            if wished[place]:
                lanes = lanes & ~use or lanes
        lane = lanes & -lanes
        kept |= {place: index for place, use in zip(free, uses, strict=True) if use & lane}
        free = [place for place in free if place not in kept]
    return kept
