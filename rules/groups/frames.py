"""Where a group could lie in a hand that must all go down, with cards as the bits of a `Matching`.

A frame starts *rough*: it is only as long as its natural cards make it, and heeds few limits. It
is *settled* once it has its full length, and it is known which of its places are the required ones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.groups.goals import GroupRules
from rules.groups.shapes import Loose, Need, placements
from rules.groups.slots import COLOR, Side, Slot, Slots
from rules.groups.spacing import Claim


class Frame(NamedTuple):
    need: Need
    slots: Slots
    claim: Claim
    reach: int  # All the cards that it could hold.
    takes: int  # Those that it could hold any number of, beyond its required ones.
    places: tuple[int, ...]
    least_wilds: int
    most_wilds: int
    most_extra_wilds: int
    bare: tuple[int, ...] = ()  # Further places, which take no Wild.
    extra: tuple[int, ...] = ()  # Those that aren't required.
    showing: int = 0  # Of what it `takes`, the cards that may as well be among the required ones.
    banned: int = 0  # From its required places.
    is_settled: bool = False

    @property
    def length(self) -> int:
        return len(self.places) + len(self.bare) + len(self.extra)

    def cost(self, free: int) -> int:
        """The fewest Wilds that it takes, if only `free` cards can be had."""
        empty = [*map(free.__and__, self.places + self.bare + self.extra)].count(0)
        return max(empty, len(self.slots) - (self.reach & free).bit_count(), self.least_wilds)

    def with_one_of(self, cards: int) -> Iterator["Frame"]:
        """With each required place in turn kept for one of these."""
        for place in dict.fromkeys(filter(cards.__and__, self.places)):
            at = self.places.index(place)
            others = self.places[:at] + self.places[at + 1 :]
            yield self._replace(places=others, bare=tuple(sorted((*self.bare, place & cards))))

    def requiring_none_of(self, cards: int) -> "Frame":
        return self._replace(
            places=_less(self.places, cards), bare=_less(self.bare, cards), showing=0
        )

    def adding_none_of(self, cards: int) -> "Frame":
        return self._replace(takes=self.takes & ~cards, extra=_less(self.extra, cards))


def _less(places: tuple[int, ...], cards: int) -> tuple[int, ...]:
    return tuple([place & ~cards for place in places])


class Frames:
    """Of one hand, in which the groups may be longer than they must be by `spare` cards in all."""

    def __init__(self, cards: Sequence[Card], wilds: int, spare: int, rules: GroupRules) -> None:
        self._cards, self._wilds, self._spare, self._rules = cards, wilds, spare, rules
        self._alike: dict[Side, dict[Slot, int]] = {}
        self.colors = [*self.alike(COLOR).values()]

    def alike(self, side: Side) -> dict[Slot, int]:
        """The cards that count as each slot."""
        if side not in self._alike:
            counts_as, found = self._rules.layout.read_by(side), defaultdict[Slot, int](int)
            for index, card in enumerate(self._cards):
                found[counts_as[card]] |= 1 << index
            self._alike[side] = found
        return self._alike[side]

    def first(self, need: Need, banned: int) -> list[Frame]:
        """Those to choose from. A rough run can't tell where its `banned` cards may lie."""
        frames = self._rough(need, banned)
        if banned and need.shape.grows:
            longest = need.size + self._spare
            each = (self.settled(frame, range(frame.length, longest + 1)) for frame in frames)
            return [*dict.fromkeys(chain.from_iterable(each))]
        return frames

    def _rough(self, need: Need, banned: int) -> list[Frame]:
        """Wherever the group lies in a lay-down, one of these settles into that."""
        shape, limits, found = need.shape, self._rules.limits(need), []
        has_ends = shape.grows
        for more in range(self._spare * has_ends + 1):
            for slots, places in self._placements(need, more):
                bare = (places[0], places[-1]) if more else ()
                if not all(bare) or places.count(0) > limits.most_wilds + more:
                    continue
                reach = reduce(or_, places)
                frame = Frame(
                    need=need,
                    slots=slots,
                    claim=self._claim(need, slots).heeding(frozenset()),
                    reach=reach,
                    takes=0 if has_ends else reach,
                    places=places[1:-1] if more else places,
                    bare=bare,
                    least_wilds=0 if has_ends else limits.least_wilds,
                    most_wilds=limits.most_wilds,
                    most_extra_wilds=more,
                    showing=self._first_of_each(shape.shows, reach)
                    if isinstance(shape, Loose)
                    else 0,
                )
                if banned:
                    frame = (
                        frame._replace(banned=banned)
                        if has_ends
                        else frame.requiring_none_of(banned)
                    )
                if frame.cost(reach & ~banned) <= limits.most_wilds + more:
                    found.append(frame)
        return found

    def settled(self, rough: Frame, lengths: range) -> Iterator[Frame]:
        """At each of these lengths, with each choice of its required places.

        Where extra cards count toward a limit on Wilds, every one of them needs a place.
        """
        need, rules, limits = rough.need, self._rules, self._rules.limits(rough.need)
        base = rough._replace(is_settled=True, takes=0 if rules.limit_hits else rough.takes)
        if need.shape.grows:
            base = base._replace(bare=(), least_wilds=limits.least_wilds)
        for length in lengths:
            for slots, required, extra in self._lying(rough, length - need.size):
                claim = self._claim(need, slots)
                reach = reduce(or_, required + base.bare + extra)
                frame = base._replace(
                    slots=slots, claim=claim, reach=reach, places=required, extra=extra
                )
                in_all = rules.wild_limit(length) if rules.limit_hits else length
                least = max(min(limits.most_wilds, in_all - len(extra)), frame.least_wilds)
                for most in range(least, min(limits.most_wilds, in_all) + 1):
                    yield frame._replace(most_wilds=most, most_extra_wilds=in_all - most)

    def _lying(
        self, rough: Frame, more: int
    ) -> Iterator[tuple[Slots, tuple[int, ...], tuple[int, ...]]]:
        """Its slots, its required places, and the others."""
        need, own = rough.need, rough.slots
        if not need.shape.grows:
            yield own, rough.places, (rough.takes,) * more
            return
        for slots, places in self._placements(need, more):
            if own[0] in slots and slots[slots.index(own[0]) :][: len(own)] == own:
                for start in range(more + 1):
                    end = start + need.size
                    yield (
                        slots,
                        _less(places[start:end], rough.banned),
                        places[:start] + places[end:],
                    )

    def _placements(self, need: Need, more: int) -> Iterator[tuple[Slots, tuple[int, ...]]]:
        checkpoint()
        fitting = self.alike(need.shape.side).__getitem__
        for slots in placements(need.shape, need.size + more, self._rules.layout):
            if (places := tuple(map(fitting, slots))).count(0) <= self._wilds:
                yield slots, places

    def _claim(self, need: Need, slots: Slots) -> Claim:
        return self._rules.spacing.claim(self._rules.layout, need.shape, slots)

    def _first_of_each(self, side: Side, reach: int) -> int:
        return sum(own & -own for own in map(reach.__and__, self.alike(side).values()))
