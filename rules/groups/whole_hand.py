"""A phase that must take a whole hand, so that its groups may be longer than it asks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice, product

from rules.cards.faces import Card, without
from rules.groups.goals import Goal, GroupRules
from rules.groups.groups import orderings
from rules.groups.lay_down import check_group, check_lay_down
from rules.groups.search import Budget, Cards, LayDown, OutOfSteps
from rules.groups.shapes import Need, Needs, placements
from rules.groups.sharing import Sharing
from rules.groups.slots import Layout
from rules.groups.solver import Solver, solver
from rules.memory import remembered
from rules.problems import IllegalMove

# After so many steps `find` gives up. The lay-down is still accepted from a player who sees it.
STEPS = 20_000
MOST_AIMS = 24
_STEPS_FOR_A_SOLVER, _STEPS_FOR_TWINS = 250, 200  # What it counts as, to set one up.


class WholeHand:
    """`keepable` has the cards of which one is left over, to be discarded, or else is empty."""

    def __init__(self, goal: Goal, rules: GroupRules, keepable: frozenset[Card]) -> None:
        self._goal, self._rules, self._keepable = goal, rules.at_any_length, keepable
        # Runs that touch at their least sizes may overlap once they are longer.
        close = rules._replace(spacing=rules.spacing._replace(runs="any"))
        self._table, self._base = rules.layout.cards, solver(goal, close)

    def find(self, hand: Sequence[Card]) -> LayDown | None:
        if not self._base.can_lay(hand):
            return None
        ordered, budget = self._table.in_order(hand), Budget(STEPS)
        kept = [(card,) for card in dict.fromkeys(ordered[::-1]) if card in self._keepable]
        with suppress(OutOfSteps):
            for left in kept if self._keepable else [()]:
                if found := self._of_all(without(ordered, left), budget):
                    return found
        return None

    def aims(self, cards: int) -> tuple[Solver, ...]:
        """For the likeliest sizes of the groups, if so many cards are to go down."""
        return _aims(self._goal, self._rules, cards)

    def can_be_made(self, deck: Sequence[Card], cards: int, budget: Budget) -> bool:
        """Whether so many of the deck's cards go down together."""
        for stretched in _stretched(self._goal, self._rules, cards):
            budget.spend(_STEPS_FOR_A_SOLVER)
            if found := stretched.find(deck, budget):
                piles = self._of_all(tuple(self._table.in_order(sum(found, ()))), budget)
                if piles and self._can_grow(piles, without(deck, sum(found, ())), cards):
                    return True
        return False

    def _can_grow(self, piles: LayDown, spare: Cards, cards: int) -> bool:
        """For the groups that don't stretch, and take more of what they show."""
        grown = list(piles)
        for card in self._table.in_order(spare)[::-1]:
            if sum(map(len, grown)) >= cards:
                break
            for place, need in enumerate(self._goal.needs):
                if _arranged(need, (*grown[place], card), self._rules):
                    grown[place] += (card,)
                    break
        return sum(map(len, grown)) >= cards

    def _of_all(self, ordered: Cards, budget: Budget) -> LayDown | None:
        if not self._table.effects.keys().isdisjoint(ordered):
            return None
        is_shared = False
        for cards in self._counted(ordered):
            wilds = tuple(card for card in cards if card in self._table.wilds)
            layout, is_picky = self._rules.layout, self._base.is_picky
            sharing = Sharing(self._goal.needs, layout, without(cards, wilds), len(wilds), is_picky)
            for piles in sharing.ways(budget):
                if not all(map(partial(self._has_naturals, wilds), self._goal.needs, piles)):
                    continue
                is_shared = True
                if found := self._mended(piles, wilds, budget):
                    return found
            if not is_shared:  # Twins only meet limits on Wilds. They make no cards fit.
                break
            budget.spend(_STEPS_FOR_TWINS * bool(self._table.twins))
        return None

    def _has_naturals(self, wilds: Cards, need: Need, pile: Cards) -> bool:
        """Whether it could have enough of them, with every wild number that has a place in it."""
        holes = partial(need.shape.holes, self._rules.layout, need.size)
        placed = sum(holes((twin, *pile)) is not None for twin in self._table.twins_of(wilds))
        return len(pile) + placed >= need.size - self._rules.limits(need).most_wilds

    def _counted(self, ordered: Cards) -> Iterator[Cards]:
        """With twins for each choice of the wild numbers, first for none and then for all."""
        table = self._table
        held = Counter(table.twins_of(ordered))
        others = product(*(range(copies, -1, -1) for copies in held.values()))
        for counts in chain([[0] * len(held)], filter(any, others)):
            twins = [twin for twin, count in zip(held, counts, strict=True) for _ in range(count)]
            yield tuple(table.in_order([*without(ordered, table.real(twins)), *twins]))

    def _mended(self, piles: LayDown, wilds: Cards, budget: Budget) -> LayDown | None:
        for filled in self._with_wilds(piles, wilds, budget):
            budget.spend(4)
            with suppress(IllegalMove):
                check_lay_down(self._goal, filled, self._rules)
                return filled
        return None

    def _with_wilds(self, piles: LayDown, wilds: Cards, budget: Budget) -> Iterator[LayDown]:
        """Each way to share out all the Wilds so that every pile is a group."""
        need, is_last = self._goal.needs[-len(piles)], len(piles) == 1
        for taken in [len(wilds)] if is_last else range(len(wilds) + 1):
            budget.spend(2)
            if orders := _arranged(need, piles[0] + wilds[:taken], self._rules):
                rests = [()] if is_last else self._with_wilds(piles[1:], wilds[taken:], budget)
                yield from ((order, *rest) for rest in rests for order in orders)


@remembered
def _arranged(need: Need, cards: Cards, rules: GroupRules) -> tuple[Cards, ...]:
    """Each order in which they are such a group. One search meets the same pile many times."""
    found = []
    for order in orderings(need, cards, rules) if len(cards) >= need.size else ():
        with suppress(IllegalMove):
            found.append(check_group(need, rules.layout.cards.real(order), rules).cards)
    return tuple(found)


@remembered
def _aims(goal: Goal, rules: GroupRules, cards: int) -> tuple[Solver, ...]:
    return tuple(islice(_stretched(goal, rules, cards), MOST_AIMS)) or (solver(goal, rules),)


def _stretched(goal: Goal, rules: GroupRules, cards: int) -> Iterator[Solver]:
    """For each way to share the extra cards among the groups, the most even first."""
    extra = max(cards - goal.size, 0)
    for share in _even_first(goal.needs, rules.layout, extra):
        needs, limits = [], []
        for need, more in zip(goal.needs, share, strict=True):
            size, own = need.size + more * need.shape.stretches, rules.limits(need)
            most_wilds = own.most_wilds + size - need.size
            if rules.limit_hits:
                most_wilds = min(most_wilds, rules.wild_limit(size))
            needs.append(need._replace(size=size))
            limits.append(own._replace(most_wilds=most_wilds))
        most = None if goal.max_wilds is None else goal.max_wilds + extra
        longer = goal._replace(needs=tuple(needs), max_wilds=most)
        yield Solver(longer, tuple(limits), rules.layout, rules.spacing)


def _even_first(needs: Needs, layout: Layout, extra: int) -> Iterator[tuple[int, ...]]:
    """Lazily, since six groups can share a big hand in a million ways."""
    room = [_room(need, layout, extra) for need in needs]
    for most in range(extra + 1):
        shares = _shares(needs, [min(each, most) for each in room], extra)
        yield from (share for share in shares if max(share) == most)


def _room(need: Need, layout: Layout, extra: int) -> int:
    """How many of the extra cards a group could take."""
    while extra and need.shape.stretches and not placements(need.shape, need.size + extra, layout):
        extra -= 1
    return extra


def _shares(needs: Needs, room: list[int], extra: int) -> Iterator[tuple[int, ...]]:
    """Of two groups that are alike, the later never takes more."""
    if not needs:
        yield ()
        return
    first, later = needs[0], list(zip(needs[1:], room[1:], strict=True))
    for taken in range(min(room[0], extra), -1, -1):
        left = [min(most, taken) if need == first else most for need, most in later]
        if taken + sum(left) >= extra:
            yield from ((taken, *rest) for rest in _shares(needs[1:], left, extra - taken))
