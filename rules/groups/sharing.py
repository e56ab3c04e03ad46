"""The ways to share all of some natural cards among a phase's groups, with Wilds to mend them."""

from collections.abc import Iterator
from itertools import accumulate

from rules.cards.faces import Card
from rules.groups.search import Budget, Cards, LayDown
from rules.groups.shapes import Need, Needs
from rules.groups.slots import Layout, Slot


class Sharing:
    """One search, through `naturals` in rising order. Aces that may be high come last.

    Unless the phase `is_picky`, cards that a group reads alike are tried in it only once.
    """

    def __init__(
        self, needs: Needs, layout: Layout, naturals: Cards, wilds: int, is_picky: bool
    ) -> None:
        ace = layout.aces != "low" and layout.cards.numbers[0]
        naturals = tuple(sorted(naturals, key=lambda card: layout.naturals[card].number == ace))
        self._needs, self._layout, self._naturals, self._wilds = needs, layout, naturals, wilds
        self._kinds = [needs.index(need) for need in needs]
        self._marks = [naturals if is_picky else self._marked(need) for need in needs]
        self._tried: set[object] = set()
        self._costs: dict[tuple[int, Cards], list[int]] = {}
        self._known_holes: dict[tuple[int, Cards], int] = {}

    def ways(self, budget: Budget) -> Iterator[LayDown]:
        empty = ((),) * len(self._needs)
        return self._from(0, empty, empty, budget)

    def _from(
        self, given: int, piles: LayDown, marked: LayDown, budget: Budget
    ) -> Iterator[LayDown]:
        """`piles` hold the first so many cards. `marked` has them as each group reads them."""
        position = tuple(sorted(zip(self._kinds, marked, strict=True)))
        if position in self._tried:
            return
        self._tried.add(position)
        budget.spend()
        wilds = lacking = 0
        for kind, pile in position:
            wilds += (cost := self._cost(kind, pile, budget)[given])
            lacking += max(self._needs[kind].size - len(pile), cost)
        if wilds > self._wilds or lacking > self._wilds + len(self._naturals) - given:
            return
        if given == len(self._naturals):
            yield piles
            return
        for place, marks in enumerate(self._marks):
            grown = _added(piles, place, self._naturals[given])
            yield from self._from(given + 1, grown, _added(marked, place, marks[given]), budget)

    def _cost(self, kind: int, pile: Cards, budget: Budget) -> list[int]:
        """The fewest Wilds that this pile will take, for each number of cards given out."""
        if (costs := self._costs.get((kind, pile))) is None:
            holes, short = self._holes(kind, pile), self._needs[kind].size - len(pile)
            marks = self._marks[kind]
            if holes > self._wilds or holes >= short:
                costs = [holes] * (len(marks) + 1)
            else:
                budget.spend(4)
                first = marks.index(pile[-1]) if pile else 0
                grown = [self._holes(kind, (*pile, mark)) for mark in marks[first:][::-1]]
                costs = [holes] * first + [*accumulate(grown, min, initial=short)][::-1]
            self._costs[kind, pile] = costs
        return costs

    def _holes(self, kind: int, pile: Cards) -> int:
        """More than there are Wilds, if no group holds these cards."""
        if (holes := self._known_holes.get((kind, pile))) is None:
            need = self._needs[kind]
            holes = need.shape.holes(self._layout, need.size, pile) if pile else 0
            holes = self._known_holes[kind, pile] = self._wilds + 1 if holes is None else holes
        return holes

    def _marked(self, need: Need) -> Cards:
        """For each card, the first that this group can't tell from it."""
        if not need.shape.stretches:
            return self._naturals
        slots, first = self._layout.read_by(need.shape.side), dict[Slot, Card]()
        return tuple(first.setdefault(slots[card], card) for card in self._naturals)


def _added(piles: LayDown, place: int, card: Card) -> LayDown:
    return (*piles[:place], (*piles[place], card), *piles[place + 1 :])
