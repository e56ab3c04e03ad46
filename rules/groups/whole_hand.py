"""A phase that must take a whole hand, so that its groups may be longer than it asks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, product

from rules.cards.faces import Card, without
from rules.groups.covering import Covering
from rules.groups.goals import Goal, GroupRules
from rules.groups.groups import orderings
from rules.groups.lay_down import check_group, check_lay_down
from rules.groups.search import Budget, Cards, LayDown, OutOfSteps
from rules.groups.shapes import Need, Needs, placements
from rules.groups.slots import Layout
from rules.groups.solver import Solver, solver
from rules.memory import remembered
from rules.problems import IllegalMove

# After so many steps `find` gives up. The lay-down is still accepted from a player who sees it.
STEPS = 20_000
MOST_AIMS = 24
_STEPS_FOR_A_SOLVER = 250  # What it counts as, to set one up.


class WholeHand:
    """`keepable` has the cards of which one is left over, to be discarded, or else is empty."""

    def __init__(self, goal: Goal, rules: GroupRules, keepable: frozenset[Card]) -> None:
        self._goal, self._rules, self._keepable = goal, rules.at_any_length, keepable
        # Runs that touch at their least sizes may overlap once they are longer.
        close = rules._replace(spacing=rules.spacing._replace(runs="any"))
        self._table, self._base = rules.layout.cards, solver(goal, close)

    def find(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """Given a `budget`, it never gives up, but raises `OutOfSteps`."""
        if budget:
            return self._base.find(hand, budget) and self._of_all_but_the_last(hand, budget)
        try:
            return self.settle(hand, Budget(STEPS))
        except OutOfSteps:
            return None

    def settle(self, hand: Sequence[Card], budget: Budget) -> LayDown | None:
        """None is a sure no. The `budget` is only for finding every card a place."""
        return self._of_all_but_the_last(hand, budget) if self._base.can_lay(hand) else None

    def aims(self, cards: int) -> tuple[Solver, ...]:
        """For the likeliest sizes of the groups, if so many cards are to go down."""
        return _aims(self._goal, self._rules, cards)

    def can_be_made(self, deck: Sequence[Card], cards: int, budget: Budget) -> bool:
        """Whether so many of the deck's cards go down together."""
        for stretched in _stretched(self._goal, self._rules, cards):
            budget.spend(_STEPS_FOR_A_SOLVER)
            if found := stretched.find(deck, budget):
                piles = self._of_all(tuple(self._table.in_order(sum(found, ()))), (), budget)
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
                if _arranged(self._rules, need, (*grown[place], card)):
                    grown[place] += (card,)
                    break
        return sum(map(len, grown)) >= cards

    def _of_all_but_the_last(self, hand: Sequence[Card], budget: Budget) -> LayDown | None:
        table = self._table
        ordered = tuple(table.in_order(hand))
        if not self._keepable:
            return self._of_all(ordered, (), budget)
        keepable = [card for card in dict.fromkeys(ordered[::-1]) if card in self._keepable]
        naturals = tuple(card for card in keepable if table.rows[card].is_natural)
        # Which natural card is kept, the search can choose as it goes.
        tries: list[tuple[Cards, Cards]] = [
            (without(ordered, [card]), ()) for card in without(keepable, naturals)
        ]
        tries += [(ordered, naturals)] * bool(naturals)
        return next(filter(None, (self._of_all(*each, budget) for each in tries)), None)

    def _of_all(self, ordered: Cards, keepable: Cards, budget: Budget) -> LayDown | None:
        goal, rules = self._goal, self._rules
        if len(ordered) - bool(keepable) < goal.size or self._table.effects.keys() & ordered:
            return None
        for piles in Covering(goal, rules, ordered, keepable, budget).ways():
            for groups in product(*map(partial(_arranged, rules), goal.needs, piles)):
                budget.spend(4)
                with suppress(IllegalMove):
                    check_lay_down(goal, groups, rules)
                    return groups
        return None


def _arranged(rules: GroupRules, need: Need, cards: Cards) -> tuple[Cards, ...]:
    """Each order in which they are such a group."""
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
