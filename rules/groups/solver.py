"""Can these cards lay this phase down? Tallies settle most hands, and an exact search the rest."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from rules.cards.faces import Card
from rules.groups.goals import Goal, GroupRules, Limits, lowest
from rules.groups.placing import Placing
from rules.groups.search import (
    ANY_WILD,
    Budget,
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
from rules.groups.tally import shortfall, tallies, tally_of

# Before the search that fills groups gives way to the one that places them. Greed is the quicker on
# many groups that read cards alike, and is soon lost where colors count.
STEPS_ALONE, PICKY_STEPS_ALONE = 4000, 200


class Solver:
    def __init__(
        self, goal: Goal, limits: tuple[Limits, ...], layout: Layout, sets_may_match: bool
    ) -> None:
        self._goal, self._limits, self._layout = goal, limits, layout
        self.cards, self._sets_may_match, self.size = layout.cards, sets_may_match, goal.size
        self.most_wilds = lowest(sum(each.most_wilds for each in limits), goal.max_wilds)
        self._least_wilds = max(sum(each.least_wilds for each in limits), goal.min_wilds)
        self._tightest = min(each.most_wilds for each in limits)
        self.tallies = tallies(goal.needs, layout, sets_may_match)
        self._colors = "".join(layout.cards.colors)
        self._is_possible = self._least_wilds <= self.most_wilds and all(
            each.least_colors <= each.most_colors for each in limits
        )
        self._has_floors = bool(self._least_wilds) or any(each.least_colors > 1 for each in limits)
        # Whether the phase asks for something that tallies can't see, and more cards don't cure.
        self.is_picky = self._has_floors or any(
            (goal.max_colors, goal.different_colors, *map(self._needs_palette, goal.needs, limits))
        )
        self._one_tally = None if self.is_picky or len(self.tallies) > 1 else self.tallies[0]

    def can_lay(self, hand: Sequence[Card]) -> bool:
        wilds = self._usable_wilds(hand)
        if not (tally := self._one_tally):
            return self._is_near(hand, wilds) and bool(self._search(hand, wilds))
        total = tally.total(hand)
        if not tally.reaching(total, tally.size - wilds):
            return False
        # So few Wilds suit any one group, wherever they fall.
        if tally.reaching(total, tally.size - min(wilds, self._tightest)):
            return True
        return bool(self._search(hand, wilds))

    def find(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """Some lay-down of exactly the required cards, with its groups in the phase's order."""
        return self._find(hand, self._usable_wilds(hand), budget)

    def sparing_wilds(self, hand: Sequence[Card], budget: Budget | None = None) -> LayDown | None:
        """The lay-down that uses the fewest Wilds."""
        best = self.find(hand, budget)
        while best and (wilds := self.cards.count_wilds(sum(best, ()))):
            if (better := self._find(hand, wilds - 1, budget)) is None:
                break
            best = better
        return best

    def is_within(self, hand: Sequence[Card], missing: int, budget: Budget) -> bool:
        """Whether `missing` more cards, the right ones, would make the phase."""
        return bool(self._within(hand, missing, budget))

    def nearer(self, hand: Sequence[Card], budget: Budget) -> Iterator[tuple[int, list[Card]]]:
        """Ever fewer cards that `hand` lacks, each time with the natural cards that it uses."""
        missing, held = self.size, self._usable_wilds(hand)
        while missing >= 0 and (found := self._within(hand, missing, budget)):
            used = [card for group in found for card in group if card != ANY_WILD]
            missing = max(self.size - len(used) - held, self._over_limits(found))
            yield missing, used
            missing -= 1

    def shortfall(self, hand: Sequence[Card], budget: Budget) -> int | None:
        """The fewest cards that `hand` lacks. None if no cards could make the phase."""
        return min((missing for missing, _ in self.nearer(hand, budget)), default=None)

    def _usable_wilds(self, hand: Sequence[Card]) -> int:
        wilds = self.cards.count_wilds(hand)
        return wilds if wilds < self.most_wilds else self.most_wilds  # Quicker than `min`.

    def _is_near(self, hand: Sequence[Card], wilds: int) -> bool:
        return self._least_wilds <= wilds and shortfall(self.tallies, hand) <= wilds

    def _within(self, hand: Sequence[Card], missing: int, budget: Budget) -> LayDown | None:
        wilds = self._usable_wilds(hand) + missing
        return self._search(hand, wilds, budget, missing) if self._is_near(hand, wilds) else None

    def _find(self, hand: Sequence[Card], wilds: int, budget: Budget | None) -> LayDown | None:
        if not self._is_near(hand, wilds):
            return None
        ordered = self.cards.in_order(hand)
        if not (found := self._search(ordered, wilds, budget)):
            return None
        held, by_place = filter(self.cards.wilds.__contains__, ordered), {}
        for stage, group in zip(self._stages, found, strict=True):
            cards = [next(held) if card == ANY_WILD else card for card in group]
            is_ordered = stage.need.shape.is_ordered
            by_place[stage.place] = tuple(cards if is_ordered else self.cards.in_order(cards))
        return tuple(map(by_place.__getitem__, range(len(found))))

    def _search(
        self, hand: Sequence[Card], wilds: int, budget: Budget | None = None, lent: int = 0
    ) -> LayDown | None:
        """The groups in the order of the stages."""
        goal, color_of = self._goal, self._layout.color_of
        steps = PICKY_STEPS_ALONE if self.is_picky else STEPS_ALONE
        for palette in self._palettes:
            naturals = [card for card in hand if color_of.get(card, "?") in palette]
            if palette != self._colors and not self._is_near(naturals, wilds):
                continue
            terms = Terms(palette, goal.min_wilds, self.most_wilds, lent)
            try:
                found = self._filled(naturals, wilds, terms, budget or Budget(steps))
            except OutOfSteps:
                if budget:  # So rules that were proved within one always will be.
                    raise
                found = Placing(self._stages, naturals, wilds, terms).find()
            if found:
                return found
        return None

    def _filled(
        self, naturals: list[Card], wilds: int, terms: Terms, budget: Budget
    ) -> LayDown | None:
        """Greed settles most hands, either way."""
        found = Search(self._stages, budget, greedy=True).rest(0, naturals, wilds, terms)
        if found and (self._has_floors or self._over_limits(found) > terms.lent):
            return Search(self._stages, budget, greedy=False).rest(0, naturals, wilds, terms)
        return found

    def _over_limits(self, found: LayDown) -> int:
        return sum(map(Stage.over_limit, self._stages, found))

    def _needs_palette(self, need: Need, limits: Limits) -> bool:
        """A group of one color has a placement for each, and so no need of one."""
        return limits.most_colors < len(self._colors) and not need.shape.side.color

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
        return Stage(
            place=place,
            need=need,
            limits=limits,
            is_distinct=need.shape.is_set and not self._sets_may_match,
            palette_size=limits.most_colors if is_painted else len(self._colors),
            later_colors=len(later) if apart else 0,
            cards_from_here=sum(each.size for each in (need, *later)),
            later_wilds=sum(self._limits[p].most_wilds for p in later_places),
            tally=tally_of((need,), layout, True),
            later=tallies(tuple(later), layout, self._sets_may_match),
            counts_as=layout.read_by(need.shape.side),
            color_of=layout.color_of,
            mark=marks(frozenset(sides), layout),
            later_mark=marks(frozenset(later_sides), layout),
        )


def _choice(need: Need, layout: Layout) -> float:
    """How many different cards could be in one such group, for each card that it needs."""
    slots = set(next(iter(placements(need.shape, need.size, layout)), ()))
    return sum(slot in slots for slot in layout.read_by(need.shape.side).values()) / need.size


_solver = lru_cache(maxsize=512)(Solver)


def solver(goal: Goal, rules: GroupRules) -> Solver:
    """Shared between all goals and rules that come to the same."""
    limits = [rules.limits(need) for need in goal.needs]
    capped = [each._replace(most_wilds=lowest(each.most_wilds, goal.max_wilds)) for each in limits]
    return _solver(goal, tuple(capped), rules.layout, rules.sets_may_match)
