"""How close a hand is to every way of making some groups, counted all at once.

A *target* is one way: for "set of 3 + run of 4", say, three 9s with 2-3-4-5. Each target gets one
byte, its *lane*, of a big integer. A card is worth an integer with a 1 in the lane of each target
that has a place for it, so adding up a hand counts its cards toward every target in one sum.

The groups of one tally all look at the same side of a card (its number, say), which makes the
count exact. The solver uses tallies to rule hands out, and bots use them to see what to keep.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product
from math import comb, prod
from typing import Any

from rules.cards.faces import Card
from rules.groups.shapes import SIDES, Need, Needs, placements
from rules.groups.slots import Layout, Slot, Slots
from rules.groups.spacing import Spacing

# Past this many lanes, two tallies are cheaper than one.
MOST_TARGETS = 1400


class Tally:
    def __init__(self, needs: Needs, layout: Layout, spacing: Spacing) -> None:
        self.size = sum(need.size for need in needs)
        self.targets = _targets(needs, layout, spacing)
        self.lanes = int.from_bytes(b"\1" * len(self.targets), "little")
        self._lifts = [self.lanes * max(128 - level, 0) for level in range(self.size + 1)]

        # One chain for each slot: the lanes that its first card adds to, its second, and so on.
        self._chains: list[Any] = [_chain([])]
        places: dict[Slot, int] = {}
        for slot, rows in _rows(self.targets).items():
            places[slot] = len(self._chains)
            self._chains.append(_chain([int.from_bytes(row, "little") for row in rows]))
        counts_as = layout.read_by(needs[0].shape.side)
        self._chain_of = dict.fromkeys(layout.cards.rows, 0)
        self._chain_of |= {card: places.get(slot, 0) for card, slot in counts_as.items()}

    def uses(self, cards: Iterable[Card]) -> list[int]:
        """For each card, the lanes that have a place for it after the cards before it."""
        chains, chain_of, uses = self._chains.copy(), self._chain_of, []
        for card in cards:
            index = chain_of[card]
            use, chains[index] = chains[index]
            uses.append(use)
        return uses

    def first_uses(self, cards: Iterable[Card]) -> list[int]:
        """For each card, the lanes that have a place for it at all."""
        return [self._chains[self._chain_of[card]][0] for card in cards]

    def total(self, cards: Iterable[Card]) -> int:
        """The sum of `uses`. Every check starts here, so it makes no list."""
        chains, chain_of, total = self._chains.copy(), self._chain_of, 0
        for card in cards:
            index = chain_of[card]
            use, chains[index] = chains[index]
            if use:
                total += use
        return total

    def reaching(self, total: int, level: int) -> int:
        """The lanes of `total` that hold at least `level` cards."""
        return (total + self._lifts[level if level > 0 else 0]) >> 7 & self.lanes

    def best(self, total: int) -> tuple[int, int]:
        """The most cards that any lane of `total` holds, and the lanes that hold so many."""
        lifts, tops, level = self._lifts, self._lifts[0], self.size
        while not (reached := (total + lifts[level]) & tops) and level:
            level -= 1
        return level, reached >> 7

    def within(self, cards: Iterable[Card], missing: int) -> Iterator[Slots]:
        """The targets that lack at most `missing` cards, nearest first."""
        held = self.total(cards).to_bytes(len(self.targets), "little")
        for level in range(self.size, max(self.size - missing, 0) - 1, -1):
            lane = held.find(level)
            while lane >= 0:
                yield self.targets[lane]
                lane = held.find(level, lane + 1)


def shortfall(tallies: list[Tally], cards: Sequence[Card]) -> int:
    """These natural cards lack at least so many."""
    lacking = 0
    for tally in tallies:
        lacking += tally.size - tally.best(tally.total(cards))[0]
    return lacking


@lru_cache(maxsize=512)
def tally_of(needs: Needs, layout: Layout, spacing: Spacing) -> Tally:
    return Tally(needs, layout, spacing)


def tallies(needs: Needs, layout: Layout, spacing: Spacing) -> list[Tally]:
    """The fewest tallies that cover `needs`. Two of them may count the same card."""
    parts: list[Needs] = []
    for need in sorted(needs, key=_narrowest_first):
        alike = parts and parts[-1][0].shape.side == need.shape.side
        if alike and _count_targets((*parts[-1], need), layout) <= MOST_TARGETS:
            parts[-1] += (need,)
        else:
            parts.append((need,))
    return [tally_of(part, layout, spacing) for part in parts]


def _narrowest_first(need: Need) -> tuple[object, ...]:
    side = need.shape.side
    by_side = list(SIDES.values()).index(side._replace(among=()))
    return by_side, not side.among, side.among, need.shape.is_set, -need.size


def _count_targets(needs: Needs, layout: Layout) -> int:
    return prod(
        comb(len(placements(need.shape, need.size, layout)) + times - 1, times)
        for need, times in Counter(needs).items()
    )


def _targets(needs: Needs, layout: Layout, spacing: Spacing) -> list[Slots]:
    choices = []
    for need, times in Counter(needs).items():
        each = placements(need.shape, need.size, layout)
        claimed = [(slots, spacing.claim(layout, need.shape, slots)) for slots in each]
        choices.append(combinations_with_replacement(claimed, times))
    targets = []
    for choice in product(*choices):
        groups, claims = zip(*chain.from_iterable(choice), strict=True)
        if spacing.clash(claims) is None:
            targets.append(sum(groups, ()))
    return targets


def _rows(targets: list[Slots]) -> dict[Slot, list[bytearray]]:
    """For each slot, row n marks the targets that have more than n places for it."""
    rows: dict[Slot, list[bytearray]] = {}
    for lane, slots in enumerate(targets):
        for slot in set(slots):
            marks, places = rows.setdefault(slot, []), slots.count(slot)
            while len(marks) < places:
                marks.append(bytearray(len(targets)))
            for row in marks[:places]:
                row[lane] = 1
    return rows


def _chain(uses: list[int]) -> Any:
    """A linked list of (use, rest) that ends in an endless 0, so a walk needs no bounds check."""
    link: Any = [0, None]
    link[1] = link
    for use in reversed(uses):
        link = (use, link)
    return link
