"""Can these cards lay this phase down? An exact search, with tallies to cut it short."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from rules.cards import NUMBER, WILD, Card, in_order, without
from rules.play.groups import layout_of, most_wilds
from rules.play.tally import Tally, narrowest_first, tallies, tally_of
from rules.play.wants import COUNTS_AS, Layout, Want, Wants
from rules.variant.needs import RUNS, Need, Needs
from rules.variant.schema import Phase, Variant

Cards: TypeAlias = tuple[Card, ...]
LayDown: TypeAlias = tuple[Cards, ...]


class OutOfSteps(Exception):
    pass


@dataclass(slots=True)
class Budget:
    steps: float = inf

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps


class _Step(NamedTuple):
    """One group of the search."""

    place: int  # in the phase
    need: Need
    most_wilds: int
    tally: Tally
    later: list[Tally]  # for the groups after it
    # Cards that the later groups can't tell apart get one mark, and are tried only once.
    mark: dict[Card, Card]


class Solver:
    def __init__(
        self,
        needs: Needs,
        group_wilds: tuple[int, ...],
        phase_wilds: int,
        layout: Layout,
        sets_may_match: bool,
    ) -> None:
        self._needs, self._group_wilds, self._layout = needs, group_wilds, layout
        self.sets_may_match = sets_may_match
        self.most_wilds = min(phase_wilds, sum(group_wilds))
        self.tallies = tallies(needs, layout, sets_may_match)
        self._tightest = min(group_wilds)

    def can_lay(self, hand: Sequence[Card]) -> bool:
        wilds = min(hand.count(WILD), self.most_wilds)
        if len(self.tallies) > 1:
            return self.find(hand) is not None
        tally = self.tallies[0]
        total = sum(tally.uses(hand))
        if not tally.reaching(total, tally.size - wilds):
            return False
        # So few Wilds suit any one group, wherever they fall.
        if tally.reaching(total, tally.size - min(wilds, self._tightest)):
            return True
        return self.find(hand) is not None

    def find(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """Some lay-down of exactly the required cards, with its groups in the phase's order."""
        return self._find(hand, min(hand.count(WILD), self.most_wilds), budget or Budget())

    def sparing_wilds(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """The lay-down that uses the fewest Wilds."""
        best = self.find(hand, budget)
        while best and (wilds := sum(group.count(WILD) for group in best)):
            if (better := self._find(hand, wilds - 1, budget or Budget())) is None:
                break
            best = better
        return best

    def _find(self, hand: Sequence[Card], wilds: int, budget: Budget) -> LayDown | None:
        if sum(tally.shortfall(hand) for tally in self.tallies) > wilds:
            return None
        naturals = tuple(in_order(card for card in hand if card in NUMBER))
        found = _Search(self._steps, self.sets_may_match, budget).rest(0, naturals, wilds, ())
        if found is None:
            return None
        by_place = {
            step.place: cards if step.need.kind in RUNS else tuple(in_order(cards))
            for step, cards in zip(self._steps, found, strict=True)
        }
        return tuple(by_place[place] for place in range(len(found)))

    @cached_property
    def _steps(self) -> list[_Step]:
        order = narrowest_first(self._needs)
        steps = []
        for index, place in enumerate(order):
            need, later = self._needs[place], tuple(self._needs[p] for p in order[index + 1 :])
            steps.append(
                _Step(
                    place,
                    need,
                    self._group_wilds[place],
                    tally_of((need,), self._layout, True),
                    tallies(later, self._layout, self.sets_may_match),
                    _marks(frozenset(need.kind for need in later)),
                )
            )
        return steps


class _Search:
    def __init__(self, steps: list[_Step], sets_may_match: bool, budget: Budget) -> None:
        self._steps, self._sets_may_match, self._budget = steps, sets_may_match, budget
        self._sizes = [sum(step.need.size for step in steps[i:]) for i in range(len(steps))]
        self._tried: dict[object, int] = {}  # The most Wilds that each position has failed with.

    def rest(self, index: int, naturals: Cards, wilds: int, sets: Wants) -> LayDown | None:
        """The groups from `index` on. `sets` holds the numbers that no later set may have."""
        if index == len(self._steps):
            return ()
        if len(naturals) + wilds < self._sizes[index]:
            return None
        step = self._steps[index]
        spare = min(wilds - sum(t.shortfall(naturals) for t in step.later), step.most_wilds)
        if spare < 0:
            return None
        piles = _piles(naturals, step)
        for wants in step.tally.within(naturals, spare):
            taken = sets
            if step.need.kind == "set" and not self._sets_may_match:
                if wants[0] in sets:
                    continue
                taken = tuple(sorted((*sets, wants[0])))
            for group in self._fillings(wants, piles, spare, 0):
                self._budget.spend(1 + len(naturals) // 8)
                left = without(naturals, (card for card in group if card != WILD))
                wilds_left = wilds - group.count(WILD)
                position = (index, taken, *sorted(map(step.mark.__getitem__, left)))
                if self._tried.get(position, -1) < wilds_left:
                    self._tried[position] = wilds_left
                    if (rest := self.rest(index + 1, left, wilds_left, taken)) is not None:
                        return (group, *rest)
        return None

    def _fillings(
        self, wants: Wants, piles: dict[Want, list[list[Card]]], wilds: int, first_pile: int
    ) -> Iterator[Cards]:
        """Each different way to fill these places, natural cards first."""
        if not wants:
            yield ()
            return
        self._budget.spend()
        rest, choices = wants[1:], piles.get(wants[0], [])
        # Places that are alike take from the piles in order, so no filling comes twice.
        alike = rest[:1] == wants[:1]
        for index in range(first_pile, len(choices)):
            if pile := choices[index]:
                card = pile.pop()
                for others in self._fillings(rest, piles, wilds, index if alike else 0):
                    yield (card, *others)
                pile.append(card)
        if wilds:
            for others in self._fillings(rest, piles, wilds - 1, len(choices) if alike else 0):
                yield (WILD, *others)


def _piles(naturals: Cards, step: _Step) -> dict[Want, list[list[Card]]]:
    """The cards that fit each want, in piles of those that are interchangeable."""
    counts_as = COUNTS_AS[step.need.kind]
    piles: dict[Want, dict[Card, list[Card]]] = {}
    for card in naturals:
        piles.setdefault(counts_as[card], {}).setdefault(step.mark[card], []).append(card)
    return {want: list(by_mark.values()) for want, by_mark in piles.items()}


@lru_cache
def _marks(kinds: frozenset[str]) -> dict[Card, Card]:
    tables = [table for kind, table in COUNTS_AS.items() if kind in kinds]
    first: dict[Wants, Card] = {}
    return {card: first.setdefault(tuple(t[card] for t in tables), card) for card in NUMBER}


_solver = lru_cache(maxsize=512)(Solver)


def solver_for(variant: Variant, phase: Phase) -> Solver:
    return _solver(
        phase.needs,
        tuple(most_wilds(need, variant) for need in phase.needs),
        phase.size if phase.max_wilds is None else phase.max_wilds,
        layout_of(variant),
        variant.groups.sets_may_match,
    )


@lru_cache(maxsize=512)
def solver_of(variant: Variant, number: int) -> Solver:
    """For one of the variant's own phases. Asked on every move, so it is one lookup."""
    return solver_for(variant, variant.phase(number))
