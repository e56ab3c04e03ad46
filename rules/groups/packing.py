"""Where groups can lie that must all keep apart, such as runs with a gap between them.

Their options are put in a row, along the cards. One pass finds what can be packed after each, and
another what is still to pack before it. Either is an integer, with a bit for each *state*: some
of the groups, and so many Wilds for them.
"""

from typing import NamedTuple

from rules.groups.options import Choice, Option
from rules.memory import remembered


class _Step(NamedTuple):
    option: Option
    clear: int  # The next in the row that may be taken with it.
    # For each group that could lie there: the states without it, and how far taking it moves one.
    moves: list[tuple[int, int]]


def packable(choices: list[Choice], wilds: int) -> set[int]:
    """The id of each option that is part of some packing.

    Only neighbors are seen to clash, so where a run goes round the corner, a few more are given.
    """
    subsets = 1 << sum(len(choice.groups) for choice in choices)
    row = _row(choices, subsets, wilds)
    packed = [sum(1 << cost * subsets for cost in range(wilds + 1))] * (len(row) + 1)
    for at, (_, clear, moves) in reversed(list(enumerate(row))):
        packed[at] = packed[at + 1]
        for without, shift in moves:
            packed[at] |= (packed[clear] & without) << shift
    owed, found = [1 << (wilds + 1) * subsets - 1] + [0] * len(row), set()
    for at, (option, clear, moves) in enumerate(row):
        for without, shift in moves:
            if rest := owed[at] >> shift & without & packed[clear]:
                owed[clear] |= rest
                found.add(id(option))
        owed[at + 1] |= owed[at]
    return found


def _row(choices: list[Choice], subsets: int, wilds: int) -> list[_Step]:
    bits = (1 << index for index in range(subsets))
    placed = []
    for choice in choices:
        own = [next(bits) for _ in choice.groups]
        for cost, option in choice.options:
            moves = [(_without(bit, subsets, wilds), bit + cost * subsets) for bit in own]
            placed.append((option, moves))
    placed.sort(key=lambda each: each[0].slots[0])
    row = []
    for at, (option, moves) in enumerate(placed):
        clear, misses = at, option.claim.bars.isdisjoint
        while clear < len(placed) and not misses(placed[clear][0].claim.holds):
            clear += 1
        row.append(_Step(option, clear, moves))
    return row


@remembered
def _without(bit: int, subsets: int, wilds: int) -> int:
    return sum(1 << state for state in range((wilds + 1) * subsets) if not state & bit)
