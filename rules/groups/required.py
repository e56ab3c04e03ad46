"""A group may go down with extra cards. Limits on Wilds and colors count only the required ones.

Which those are is the player's choice, and all that matters of a choice is its `Use`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.cards.faces import Card
from rules.groups.slots import Layout, Side, Slot
from rules.memory import remembered


class Use(NamedTuple):
    wilds: int
    colors: frozenset[str]  # Of its natural cards.


class Pool(NamedTuple):
    """Of the natural cards that read alike on `side`, so many are required."""

    side: Side
    least: int
    most: int


def countings(layout: Layout, placed: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """A wild number in its own place is natural, but is still wild where a limit needs it to be.

    All that matters is which colors stay natural, and how many cards do.
    """
    real, color_of = layout.cards.real(placed), layout.color_of
    twins = [place for place, card in enumerate(placed) if card != real[place]]
    colors = [color_of[placed[place]] for place in twins]
    # One of each color comes before any second one.
    order = sorted(range(len(twins)), key=lambda n: colors[:n].count(colors[n]))
    for size in range(len(set(colors)) + 1):
        for shown in combinations(dict.fromkeys(colors), size):
            able = [twins[n] for n in order if colors[n] in shown]
            for count in range(size, len(able) + 1):
                yield [placed[p] if p in able[:count] else card for p, card in enumerate(real)]


def use_of(layout: Layout, required: Sequence[Card]) -> Use:
    colors = list(filter(None, map(layout.color_of.get, required)))
    return Use(len(required) - len(colors), frozenset(colors))


def uses_of(layout: Layout, size: int, cards: Sequence[Card], pool: Pool) -> set[Use]:
    if len(cards) == size <= pool.most and pool.least <= 1:  # The usual case, with no choice.
        return {use_of(layout, cards)}
    counts_as, alike = layout.read_by(pool.side), dict[Slot, str]()
    for card in cards:
        if slot := counts_as.get(card):
            alike[slot] = alike.get(slot, "") + layout.color_of[card]
    uses = {Use(size, frozenset())}
    for colors in alike.values():
        uses = {
            Use(use.wilds - taken, use.colors | shown)
            for taken, shown in _picks("".join(sorted(colors)), pool.least, pool.most)
            for use in uses
            if taken <= use.wilds
        }
    held = layout.cards.count_wilds(cards)
    return {use for use in uses if use.wilds <= held}


@remembered
def _picks(colors: str, least: int, most: int) -> list[tuple[int, frozenset[str]]]:
    """From cards of these colors: each number that can be taken, with the colors then shown."""
    return [
        (taken, frozenset(shown))
        for count in range(len(set(colors)) + 1)
        for shown in combinations(set(colors), count)
        for taken in range(max(count, least), min(sum(map(colors.count, shown)), most) + 1)
    ]
