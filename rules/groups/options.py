"""The ways that each group could lie in one hand, with cards as the bits of a `Matching`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.groups.search import ANY_WILD, Palette, Stage
from rules.groups.slots import Slot, Slots
from rules.groups.spacing import NO_CLAIM, Claim, Things, sole_claim


class Option(NamedTuple):
    slots: Slots
    places: tuple[int, ...]
    reach: int  # All the cards that it could use.
    forced: int  # How many Wilds it must hold, whichever of those it gets.
    claim: Claim  # With its colors, where no color may be in two groups.
    least_colors: int
    colors: tuple[int, ...]  # Its reach, color by color, the rarest first.
    pins: tuple[int | None, ...] = ()  # For its first few colors, the place kept for each, if any.

    def cost(self, free: int, stand_ins: Sequence[int] = ()) -> int:
        """The fewest Wilds that it takes, if only `free` cards can be had: one per stand-in."""
        places = self.places
        served = min(
            len(places) - [*map(free.__and__, places)].count(0), (self.reach & free).bit_count()
        )
        if served > 1 and stand_ins:
            served = min(served, len(stand_ins) - [*map(self.reach.__and__, stand_ins)].count(0))
        unshown = self.least_colors and self.least_colors - self._shown(free)
        return max(len(places) - served, self.forced, unshown)

    def is_colorful(self, held: int) -> bool:
        return self._shown(held) + (held & ~self.reach).bit_count() >= self.least_colors

    def pinned(self) -> Iterator["Option"]:
        """With each place in turn kept for its next color or a Wild, and then with none."""
        places, pins = self.places, self.pins
        color = self.colors[len(pins)] if len(pins) < len(self.colors) else 0
        can_skip = len(self.colors) - pins.count(None) > self.least_colors
        for place in {cards: at for at, cards in enumerate(places) if at not in pins}.values():
            if (own := places[place] & color) or not can_skip:
                narrowed = (*places[:place], own, *places[place + 1 :])
                yield self._replace(places=narrowed, pins=(*pins, place))
        if can_skip:
            yield self._replace(pins=(*pins, None))

    def _shown(self, cards: int) -> int:
        return sum(map(bool, map(cards.__and__, self.colors)))


Priced: TypeAlias = tuple[int, Option]  # With the fewest Wilds that it takes.


class Choice(NamedTuple):
    """The groups of one kind that have yet to lie somewhere, and where they may."""

    groups: tuple[int, ...]
    size: int
    options: list[Priced]  # Cheapest first.


class Hand:
    def __init__(self, naturals: list[Card], color_of: dict[Card, str]) -> None:
        self._cards = {1 << index: card for index, card in enumerate(naturals)}
        self._colors = defaultdict[str, int](int)
        for bit, card in self._cards.items():
            self._colors[color_of[card]] |= bit

    def cards(self, held: list[int]) -> list[Card]:
        return [self._cards.get(bit, ANY_WILD) for bit in held]

    def options(
        self, stage: Stage, palettes: tuple[Palette, ...], is_apart: bool, watched: Things
    ) -> list[Option]:
        """None whose cards another could all use, for the same claim or for none."""
        least_wilds, most_wilds, least_colors, _ = stage.limits
        fitting = defaultdict[Slot, int](int)
        for bit, card in self._cards.items():
            slot = stage.counts_as[card]
            if not (fitting[slot] and slot.number in stage.unshared):
                fitting[slot] |= bit
        paints = {sum(map(self._colors.__getitem__, palette)) for palette in palettes}
        rivals = defaultdict[Claim, dict[int, Option]](dict)
        for slots in stage.tally.within(self._cards.values(), most_wilds):
            checkpoint()
            own_claim = stage.claims.get(slots, NO_CLAIM).heeding(watched)
            whole = reduce(or_, map(fitting.__getitem__, slots))
            for reach in sorted({whole & paint for paint in paints}):
                colors = {name: own & reach for name, own in self._colors.items() if own & reach}
                claim = own_claim | sole_claim(colors if is_apart else ())
                places = tuple([fitting[slot] & reach for slot in slots])
                forced = max(least_wilds, least_colors - len(colors))
                rarest = tuple(sorted(colors.values(), key=int.bit_count))
                option = Option(slots, places, reach, forced, claim, least_colors, rarest)
                if option.cost(reach) <= most_wilds:
                    rivals[claim][reach] = option
        modest = rivals.get(NO_CLAIM, {})
        return [
            option
            for alike in rivals.values()
            for reach, option in alike.items()
            if not any(
                other is not option and reach == other.reach & reach
                for other in (*alike.values(), *modest.values())
            )
        ]
