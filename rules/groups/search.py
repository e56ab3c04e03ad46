"""The exact search for a lay-down: one group at a time, with tallies to cut it short.

A limit on colors is met by giving a group a *palette*, and hiding all other cards from it. Its
tally is then as exact as for a plain group.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from typing import NamedTuple, TypeAlias

from rules.cards.faces import WILD, Card
from rules.effort import checkpoint
from rules.groups.goals import Limits
from rules.groups.shapes import Need
from rules.groups.slots import Layout, Side, Slot, Slots
from rules.groups.spacing import Claim
from rules.groups.tally import GroupTally, Tally, shortfall
from rules.memory import remembered

Cards: TypeAlias = tuple[Card, ...]
LayDown: TypeAlias = tuple[Cards, ...]
Palette: TypeAlias = str  # Each color's letter.
# The cards that fit each slot, in piles of those that share a mark.
Piles: TypeAlias = dict[Slot, dict[Card, list[Card]]]
# The search counts Wilds and doesn't tell them apart. The solver puts the real ones back.
ANY_WILD = WILD.id
_TOO_MANY = 1000  # Wilds, for any phase.


class OutOfSteps(Exception):
    pass


@dataclass(slots=True)
class Budget:
    steps: float = inf

    def spend(self, steps: int = 1) -> None:
        checkpoint()
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps


@dataclass(frozen=True, slots=True)
class Stage:
    """One group of the search."""

    place: int  # in the phase
    need: Need
    limits: Limits
    claims: dict[Slots, Claim]  # Of each placement. Empty where it can clash with no group.
    unshared: frozenset[int]  # The numbers whose second copies are no use to it.
    palette_size: int
    later_colors: int  # How many it must leave for the groups after it alone.
    cards_from_here: int
    later_wilds: int  # The most that the groups after it may hold.
    tally: GroupTally
    later: list[Tally]  # for the groups after it
    counts_as: dict[Card, Slot]
    color_of: dict[Card, str]
    # Cards that can't be told apart get one mark, and are tried only once.
    mark: dict[Card, Card]  # while this group is filled
    later_mark: dict[Card, Card]  # afterwards
    # For the colors that are left, the fewest Wilds that the groups from here on can hold.
    fewest: dict[Palette, int] = field(default_factory=dict)

    def forced_wilds(self, palette: Palette) -> int:
        """The fewest that it can hold. Only a Wild can be a color that isn't on the palette."""
        forced = max(self.limits.least_wilds, self.limits.least_colors - len(palette))
        return forced if forced <= self.limits.most_wilds else _TOO_MANY

    def painted(self, palette: Palette, naturals: list[Card]) -> tuple[list[Card], list[Card]]:
        """The cards that are on the palette, and the others."""
        own = [card for card in naturals if self.color_of[card] in palette]
        return own, [card for card in naturals if self.color_of[card] not in palette]

    def leaves(self, colors: Palette, palette: Palette) -> Palette:
        return "".join(c for c in colors if c not in palette) if self.later_colors else colors

    def over_limit(self, group: Cards) -> int:
        return max(group.count(ANY_WILD) - self.limits.most_wilds, 0)


class Terms(NamedTuple):
    """What the groups so far leave to the rest."""

    colors: Palette
    owed: int  # Wilds that the phase must still use.
    allowed: int  # Wilds that it may still be forced to.
    # Of the Wilds, so many stand for cards yet to be drawn. No limit on Wilds binds those.
    lent: int
    barred: frozenset[object] = frozenset()  # What no later group may claim.


class Search:
    """A `greedy` search takes every natural card that fits, and of the limits heeds only palettes.

    Without the others nothing is gained by saving a card for a later group, so greed misses no
    lay-down, and has far fewer choices to try.
    """

    def __init__(self, stages: list[Stage], budget: Budget, *, greedy: bool) -> None:
        self.stages, self._budget, self.greedy = stages, budget, greedy
        self._tried: dict[object, int] = {}  # The most Wilds that each position has failed with.

    def rest(self, index: int, naturals: list[Card], wilds: int, terms: Terms) -> LayDown | None:
        """The groups from `index` on."""
        stage = self.stages[index]
        if len(naturals) + wilds < stage.cards_from_here:
            return None
        for palette in palettes(terms.colors, stage.palette_size, stage.later_colors):
            if found := self._painted(index, palette, naturals, wilds, terms):
                return found
        return None

    def _painted(
        self, index: int, palette: Palette, naturals: list[Card], wilds: int, terms: Terms
    ) -> LayDown | None:
        checkpoint()
        stage, own = self.stages[index], naturals
        hidden: list[Card] = []
        if palette != terms.colors:
            self._budget.spend(1 + len(naturals) // 16)
            own, hidden = stage.painted(palette, naturals)
            terms = terms._replace(colors=stage.leaves(terms.colors, palette))
        others = hidden if stage.later_colors else naturals
        lacking = shortfall(stage.later, others)
        least, most = 0, wilds - lacking
        if not self.greedy:
            forced, later = stage.forced_wilds(palette), self._forced(index + 1, terms.colors)
            if forced + later > terms.allowed or lacking > stage.later_wilds + terms.lent:
                return None
            least = max(forced, terms.owed - stage.later_wilds)
            most = min(most, wilds - later, stage.limits.most_wilds + terms.lent)
            terms = terms._replace(allowed=terms.allowed - forced)
        piles = None
        # Runs that led nowhere. Greed gains nothing by one that holds only some of their cards.
        failed: list[frozenset[Slot]] = []
        for slots in stage.tally.within(own, most) if least <= most else ():
            if slots[0].color not in palette or (
                stage.claims and not stage.claims[slots].holds.isdisjoint(terms.barred)
            ):
                continue
            piles = piles or _piles(own, stage)
            if failed and any(map((piles.keys() & slots).issubset, failed)):
                continue
            for group in self._fillings(stage, slots, piles, least, most, 0, ""):
                if not stage.later:
                    return (group,)
                self._budget.spend(1 + len(naturals) // 8)
                left = hidden if stage.later_colors else hidden + _cards_in(piles)
                if rest := self._after(index, slots, group, left, wilds, terms):
                    return (group, *rest)
            if self.greedy and stage.need.shape.is_ordered and not stage.claims:
                failed.append(frozenset(slots))
        return None

    def _forced(self, index: int, colors: Palette) -> int:
        """The fewest Wilds that the groups from `index` on can hold, whatever the hand."""
        if index == len(self.stages):
            return 0
        stage = self.stages[index]
        if colors not in stage.fewest:
            checkpoint()
            each = (
                stage.forced_wilds(palette) + self._forced(index + 1, stage.leaves(colors, palette))
                for palette in palettes(colors, stage.palette_size, stage.later_colors)
            )
            stage.fewest[colors] = min(each, default=_TOO_MANY)
        return stage.fewest[colors]

    def _after(
        self, index: int, slots: Slots, group: Cards, left: list[Card], wilds: int, terms: Terms
    ) -> LayDown | None:
        stage, used = self.stages[index], group.count(ANY_WILD)
        colors, owed, allowed, lent, barred = terms
        wilds -= used
        if not self.greedy:
            lent -= (over := stage.over_limit(group))
            wilds, owed = min(wilds, stage.later_wilds + lent), max(owed - used + over, 0)
        if stage.claims:
            barred |= stage.claims[slots].bars
        terms = Terms(colors, owed, allowed, lent, barred)
        position = (index, terms, *sorted(map(stage.later_mark.__getitem__, left)))
        if self._tried.get(position, -1) >= wilds:
            return None
        if (found := self.rest(index + 1, left, wilds, terms)) is None:
            self._tried[position] = wilds
        return found

    def _fillings(
        self, stage: Stage, slots: Slots, piles: Piles, least: int, most: int, first: int, had: str
    ) -> Iterator[Cards]:
        """Each different way to fill these places, with from `least` to `most` Wilds.

        Its cards are out of `piles` meanwhile. `had` holds the color of each natural card so far.
        """
        if not slots:
            yield ()
            return
        self._budget.spend()
        slot, rest = slots[0], slots[1:]
        choices = [*held.values()] if (held := piles.get(slot)) and least <= len(rest) else []
        # Places that are alike take from the piles in order, so no filling comes twice.
        alike = bool(rest) and rest[0] == slot
        for index in range(first, len(choices)):
            if not (pile := choices[index]):
                continue
            has = had
            if stage.limits.least_colors and not self.greedy:
                has += stage.color_of[pile[-1]]
                if stage.need.size - len(has) + len(set(has)) < stage.limits.least_colors:
                    continue
            card = pile.pop()
            for others in self._fillings(stage, rest, piles, least, most, index * alike, has):
                yield (card, *others)
            pile.append(card)
        if most and not (self.greedy and any(choices)):
            past = len(choices) * alike
            for others in self._fillings(stage, rest, piles, least - 1, most - 1, past, had):
                yield (ANY_WILD, *others)


def _piles(naturals: list[Card], stage: Stage) -> Piles:
    counts_as, mark = stage.counts_as, stage.mark
    piles: Piles = {}
    for card in naturals:
        piles.setdefault(counts_as[card], {}).setdefault(mark[card], []).append(card)
    return piles


def _cards_in(piles: Piles) -> list[Card]:
    return [card for choices in piles.values() for pile in choices.values() for card in pile]


@remembered
def palettes(colors: Palette, most: int, kept_back: int = 0) -> tuple[Palette, ...]:
    """Those worth trying. A smaller one gains nothing, unless others need the colors it leaves."""
    largest = min(most, len(colors) - kept_back)
    sizes = range(1 if kept_back else largest, largest + 1)
    return tuple("".join(chosen) for size in sizes for chosen in combinations(colors, size))


@remembered
def marks(sides: frozenset[Side], layout: Layout) -> dict[Card, Card]:
    tables = [layout.read_by(side) for side in sides]
    first: dict[Slots, Card] = {}
    naturals = layout.naturals
    return {card: first.setdefault(tuple(t[card] for t in tables), card) for card in naturals}
