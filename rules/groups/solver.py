"""Can these cards lay this phase down? Tallies settle most hands, and an exact search the rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from rules.cards.faces import Card, without
from rules.effort import checkpoint
from rules.groups.goals import Goal, GroupRules, Limits, lowest
from rules.groups.placing import Placing
from rules.groups.search import (
    ANY_WILD,
    Budget,
    Cards,
    LayDown,
    OutOfSteps,
    Search,
    Stage,
    Terms,
    marks,
    palettes,
)
from rules.groups.shapes import Need, placements
from rules.groups.slots import COLOR, Layout
from rules.groups.spacing import Spacing, claims
from rules.groups.tally import group_tally, shortfall, tallies
from rules.memory import remembered

# Before the search that fills groups gives way to the one that places them. Greed is the quicker on
# many groups that read cards alike, and is soon lost where colors count.
STEPS_ALONE, PICKY_STEPS_ALONE = 1500, 200


class Solver:
    def __init__(
        self, goal: Goal, limits: tuple[Limits, ...], layout: Layout, spacing: Spacing
    ) -> None:
        self._goal, self._limits, self._layout = goal, limits, layout
        self.cards, self._spacing, self.size = layout.cards, spacing, goal.size
        self.most_wilds = lowest(sum(each.most_wilds for each in limits), goal.max_wilds)
        self._least_wilds = max(sum(each.least_wilds for each in limits), goal.min_wilds)
        self._tightest = min(self.most_wilds, *(each.most_wilds for each in limits))
        self.tallies = tallies(goal.needs, layout, spacing)
        self._colors = "".join(layout.cards.colors)
        self._is_possible = self._least_wilds <= self.most_wilds and all(
            each.least_colors <= each.most_colors for each in limits
        )
        self._has_floors = bool(self._least_wilds) or any(each.least_colors > 1 for each in limits)
        # Whether the phase asks for something that tallies can't see, and more cards don't cure.
        self.is_picky = self._has_floors or any(
            (goal.max_colors, goal.different_colors, *map(self._needs_palette, goal.needs, limits))
        )
        self._one_tally = self.tallies[0] if len(self.tallies) == 1 and not self.is_picky else None
        # Whether one tally sees all that matters, so that no search goes far.
        self.is_one_sum = bool(self._one_tally) and not self.cards.twins

    def can_lay(self, hand: Sequence[Card]) -> bool:
        if not (tally := self._one_tally):
            return bool(self._solve(hand, self.most_wilds))
        wilds, total = self.cards.count_wilds(hand), tally.total(hand)
        if wilds > self.most_wilds:  # Only a wild number in its own place is beyond the limit.
            wilds = min(wilds, self.most_wilds + len(self.cards.twins_of(hand)))
        if not tally.reaching(total, tally.size - wilds):
            return False
        # So few Wilds suit any one group, wherever they fall.
        if tally.reaching(total, tally.size - min(wilds, self._tightest)):
            return True
        # At its best, a hand has no group of Wilds alone while it has a natural card to spare.
        used, naturals = tally.best(total)[0], sum(map(self._layout.naturals.__contains__, hand))
        if self._one_natural_will_do and tally.size - self.most_wilds <= used < naturals:
            return True
        return bool(self._solve(hand, self.most_wilds))

    def find(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """Some lay-down of exactly the required cards, with its groups in the phase's order."""
        ordered = self.cards.in_order(hand)
        found = self._solve(ordered, self.most_wilds, budget)
        return found and self._dealt_from(ordered, found)

    def sparing_wilds(
        self, hand: Sequence[Card], budget: Budget | None = None, thrift: Budget | None = None
    ) -> LayDown | None:
        """The lay-down that uses the fewest Wilds, or the best so far once `thrift` is spent."""
        ordered = self.cards.in_order(hand)
        best = self._solve(ordered, self.most_wilds, budget)
        try:
            while best and (wilds := sum(best, ()).count(ANY_WILD)):
                if thrift:
                    thrift.spend()
                if (better := self._solve(ordered, wilds - 1, thrift or budget)) is None:
                    break
                best = better
        except OutOfSteps:
            if not thrift:
                raise
        return best and self._dealt_from(ordered, best)

    def is_within(self, hand: Sequence[Card], missing: int, budget: Budget) -> bool:
        """Whether `missing` more cards, the right ones, would make the phase."""
        return bool(self._solve(hand, self.most_wilds, budget, missing))

    def nearer(self, hand: Sequence[Card], budget: Budget) -> Iterator[tuple[int, list[Card]]]:
        """Ever fewer cards that `hand` lacks, each time with those that it uses as natural."""
        missing, table = self.size, self.cards
        while missing >= 0 and (found := self._solve(hand, self.most_wilds, budget, missing)):
            used = table.real(card for group in found for card in group if card != ANY_WILD)
            wilds = min(table.count_wilds(hand) - table.count_wilds(used), self.most_wilds)
            missing = max(self.size - len(used) - wilds, self._over_limits(found))
            yield missing, list(used)
            missing -= 1

    def shortfall(self, hand: Sequence[Card], budget: Budget) -> int | None:
        """The fewest cards that `hand` lacks. None if no cards could make the phase."""
        return min((missing for missing, _ in self.nearer(hand, budget)), default=None)

    def _is_near(self, hand: Sequence[Card], wilds: int) -> bool:
        checkpoint()
        return self._least_wilds <= wilds and shortfall(self.tallies, hand) <= wilds

    def _solve(
        self, hand: Sequence[Card], most: int, budget: Budget | None = None, lent: int = 0
    ) -> LayDown | None:
        """With at `most` so many Wilds, and `lent` cards that are yet to be drawn."""
        held, twins = self.cards.count_wilds(hand), self.cards.twins_of(hand)
        if not self._is_near(hand, min(held, most + len(twins)) + lent):
            return None
        steps = budget or Budget(PICKY_STEPS_ALONE if self.is_picky or twins else STEPS_ALONE)

        def search(natural: Cards, spent: int) -> LayDown | None:
            cards, wilds = [*hand, *natural], min(held - spent, most) + lent
            is_near = not twins or self._is_near(cards, wilds)
            return self._search(cards, wilds, steps, lent) if is_near else None

        try:
            # A wild number gains by being natural only where some limit on Wilds is in the way.
            found = search((), 0)
            return found if found or not twins else _with_twins(search, held + lent, (), (*twins,))
        except OutOfSteps:
            if budget:  # So rules that were proved within one always will be.
                raise
        return self._placed(hand, twins, min(held, most + len(twins)), most)

    def _dealt_from(self, ordered: list[Card], found: LayDown) -> LayDown:
        """In the phase's order, and with the hand's own Wilds. Those that have no face go first."""
        table, by_place = self.cards, {}
        spare = without(ordered, table.real(filter(table.is_twin, sum(found, ()))))
        held = filter(table.wilds.__contains__, reversed(spare))
        for stage, group in zip(self._stages, found, strict=True):
            cards = table.real([next(held) if card == ANY_WILD else card for card in group])
            is_ordered = stage.need.shape.is_ordered
            by_place[stage.place] = cards if is_ordered else tuple(table.in_order(cards))
        return tuple(map(by_place.__getitem__, range(len(found))))

    def _search(
        self, hand: Sequence[Card], wilds: int, budget: Budget, lent: int
    ) -> LayDown | None:
        """The groups in the order of the stages. Greed settles most hands, either way."""
        for palette in self._palettes:
            naturals = self._painted(hand, palette)
            if palette != self._colors and not self._is_near(naturals, wilds):
                continue
            terms = Terms(palette, self._goal.min_wilds, self.most_wilds, lent)
            found = Search(self._stages, budget, greedy=True).rest(0, naturals, wilds, terms)
            if found and (self._has_floors or self._over_limits(found) > lent):
                found = Search(self._stages, budget, greedy=False).rest(0, naturals, wilds, terms)
            if found:
                return found
        return None

    def _placed(
        self, hand: Sequence[Card], twins: list[Card], wilds: int, most: int
    ) -> LayDown | None:
        for palette in self._palettes:
            cards = self._painted(hand, palette), self._painted(twins, palette)
            terms = Terms(palette, self._goal.min_wilds, most, 0)
            is_near = self._is_near(cards[0], wilds)
            if is_near and (found := Placing(self._stages, *cards, wilds, terms).find()):
                return found
        return None

    def _painted(self, cards: Sequence[Card], palette: str) -> list[Card]:
        color_of = self._layout.color_of
        return [card for card in cards if color_of.get(card, "?") in palette]

    def _over_limits(self, found: LayDown) -> int:
        return sum(map(Stage.over_limit, self._stages, found))

    def _needs_palette(self, need: Need, limits: Limits) -> bool:
        """A group of one color has a placement for each, and so no need of one."""
        return limits.most_colors < len(self._colors) and not need.shape.side.color

    @cached_property
    def _one_natural_will_do(self) -> bool:
        """Whether each group can be made of any natural card and Wilds, whatever the others are."""
        needs, layout, spacing = self._goal.needs, self._layout, self._spacing
        return not spacing.ties(needs) and all(
            limits.most_wilds >= need.size - 1
            and all(group_tally(need, layout, spacing).first_uses(layout.cards.naturals))
            for need, limits in zip(needs, self._limits, strict=True)
        )

    @cached_property
    def _palettes(self) -> tuple[str, ...]:
        most = self._goal.max_colors or len(self._colors)
        return palettes(self._colors, most) if self._is_possible else ()

    @cached_property
    def _stages(self) -> list[Stage]:
        # The group with the fewest cards to choose from goes first, so that dead ends come early.
        tightness = [
            (need.shape.is_broad, _choice(need, self._layout), -need.size)
            for need in self._goal.needs
        ]
        order = sorted(range(len(tightness)), key=tightness.__getitem__)
        return [self._stage(place, order[index + 1 :]) for index, place in enumerate(order)]

    def _stage(self, place: int, later_places: list[int]) -> Stage:
        needs, layout, apart = self._goal.needs, self._layout, self._goal.different_colors
        need, limits, later = needs[place], self._limits[place], [needs[p] for p in later_places]
        later_sides = {each.shape.side for each in later}
        if apart or any(each.qualities.counts_colors for each in later):
            later_sides.add(COLOR)
        # Where colors are kept apart, no later group gets a card that this one could have had.
        sides = (set() if apart else later_sides) | ({COLOR} if limits.least_colors else set())
        is_painted = apart or self._needs_palette(need, limits)
        spacing = self._spacing
        may_clash = spacing.binds(need.shape) and spacing.ties(needs)
        return Stage(
            place=place,
            need=need,
            limits=limits,
            claims=claims(need, layout, spacing) if may_clash else {},
            unshared=spacing.unshared(layout, need),
            palette_size=limits.most_colors if is_painted else len(self._colors),
            later_colors=len(later) if apart else 0,
            cards_from_here=sum(each.size for each in (need, *later)),
            later_wilds=sum(self._limits[p].most_wilds for p in later_places),
            tally=group_tally(need, layout, spacing),
            later=tallies(tuple(later), layout, spacing),
            counts_as=layout.read_by(need.shape.side),
            color_of=layout.color_of,
            mark=marks(frozenset(sides), layout),
            later_mark=marks(frozenset(later_sides), layout),
        )


def _with_twins(
    search: Callable[[Cards, int], LayDown | None], wilds: int, natural: Cards, either: Cards
) -> LayDown | None:
    """Of the wild numbers, some are `natural`, and those that may be `either` count as both.

    If that takes more cards than there are, one that was used is made natural, or else wild.
    """
    if not (found := search(natural + either, len(natural))):
        return None
    cards = sum(found, ())
    doubled = [t for t in dict.fromkeys(either) for _ in range(cards.count(t) - natural.count(t))]
    if len(natural) + len(doubled) + cards.count(ANY_WILD) <= wilds:
        return found
    twin = doubled[0]
    return _with_twins(search, wilds, (*natural, twin), without(either, [twin])) or _with_twins(
        search, wilds, natural, tuple(other for other in either if other != twin)
    )


def _choice(need: Need, layout: Layout) -> float:
    """How many different cards could be in one such group, for each card that it needs."""
    slots = set(next(iter(placements(need.shape, need.size, layout)), ()))
    return sum(slot in slots for slot in layout.read_by(need.shape.side).values()) / need.size


_solver = remembered(Solver)


def solver(goal: Goal, rules: GroupRules) -> Solver:
    """Shared between all goals and rules that come to the same."""
    limits = [rules.limits(need) for need in goal.needs]
    capped = [each._replace(most_wilds=lowest(each.most_wilds, goal.max_wilds)) for each in limits]
    return _solver(goal, tuple(capped), rules.layout, rules.spacing)
