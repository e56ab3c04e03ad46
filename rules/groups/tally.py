"""How close a hand is to every way of making some groups, counted all at once.

A *target* is one way: for "set of 3 + run of 4", say, three 9s with 2-3-4-5. Each target gets one
byte, its *lane*, of a big integer. A card is worth an integer with a 1 in the lane of each target
that has a place for it, so adding up a hand counts its cards toward every target in one sum.

The groups of one tally all look at the same side of a card (its number, say), which makes the
count exact. The solver uses tallies to rule hands out, and bots use them to see what to keep.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement, compress, product, takewhile
from math import comb, prod
from typing import Any

from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.groups.shapes import SIDES, Need, Needs, placements
from rules.groups.slots import Layout, Slot, Slots
from rules.groups.spacing import Spacing, claims
from rules.memory import remembered

# Past this many lanes, two tallies are cheaper than one.
MOST_TARGETS = 1400


class Tally:
    def __init__(self, needs: Needs, layout: Layout, spacing: Spacing) -> None:
        self.size = sum(need.size for need in needs)
        counts_as = layout.read_by(needs[0].shape.side)
        firsts = chain.from_iterable(need.shape.firsts(layout) for need in needs)
        columns = {slot: column for column, slot in enumerate(dict.fromkeys(firsts))}
        targets = _targets(needs, layout, spacing, columns)
        self.lanes = int.from_bytes(b"\1" * len(targets), "little")
        self._lifts = [self.lanes * max(128 - level, 0) for level in range(self.size + 1)]

        # One chain for each slot: the lanes that its first card adds to, its second, and so on.
        table, width = b"".join(targets), len(columns)
        self._chains = [_chain(self._rows(table[column::width])) for column in range(width)]
        self._chains.append(_chain([]))
        self._chain_of = dict.fromkeys(layout.cards.rows, width)
        self._chain_of |= {card: columns.get(slot, width) for card, slot in counts_as.items()}

    def _rows(self, places: bytes) -> list[int]:
        """From each target's places for a slot: the lanes that have one, then two, and so on."""
        total = int.from_bytes(places, "little")
        return [*takewhile(bool, (self.reaching(total, n + 1) for n in range(self.size)))]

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


class GroupTally(Tally):
    """Of one group, so that each target is a place where it could lie."""

    def __init__(self, need: Need, layout: Layout, spacing: Spacing) -> None:
        super().__init__((need,), layout, spacing)
        self.targets = [*claims(need, layout, spacing)]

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


group_tally = remembered(GroupTally)
_tally_of = remembered(Tally)


def tallies(needs: Needs, layout: Layout, spacing: Spacing) -> list[Tally]:
    """The fewest tallies that cover `needs`. Two of them may count the same card."""
    parts: list[Needs] = []
    for need in sorted(needs, key=_narrowest_first):
        alike = parts and parts[-1][0].shape.side == need.shape.side
        if alike and _count_targets((*parts[-1], need), layout) <= MOST_TARGETS:
            parts[-1] += (need,)
        else:
            parts.append((need,))
    return [
        _tally_of(part, layout, spacing) if part[1:] else group_tally(part[0], layout, spacing)
        for part in parts
    ]


def _narrowest_first(need: Need) -> tuple[object, ...]:
    side = need.shape.side
    by_side = list(SIDES.values()).index(side._replace(among=()))
    return by_side, not side.among, side.among, need.shape.is_set, -need.size


def _count_targets(needs: Needs, layout: Layout) -> int:
    return prod(
        comb(len(placements(need.shape, need.size, layout)) + times - 1, times)
        for need, times in Counter(needs).items()
    )


def _targets(
    needs: Needs, layout: Layout, spacing: Spacing, columns: dict[Slot, int]
) -> list[bytes]:
    """Each has a byte for each of the `columns`, with its number of places for that slot."""
    counts, claimed = [], []
    for need, times in Counter(needs).items():
        checkpoint()
        each = claims(need, layout, spacing)
        places = [sum(1 << 8 * columns[slot] for slot in slots) for slots in each]
        counts.append(map(sum, combinations_with_replacement(places, times)))
        claimed.append(combinations_with_replacement(each.values(), times))
    targets: Iterable[int] = map(sum, product(*counts))
    if spacing.ties(needs):
        are_clear = (spacing.clash(chain(*choice)) is None for choice in product(*claimed))
        targets = compress(targets, are_clear)
    return [target.to_bytes(len(columns), "little") for target in targets]


def _chain(uses: list[int]) -> Any:
    """A linked list of (use, rest) that ends in an endless 0, so a walk needs no bounds check."""
    link: Any = [0, None]
    link[1] = link
    for use in reversed(uses):
        link = (use, link)
    return link
