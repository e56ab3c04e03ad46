"""What keeps the groups of one lay-down apart: sets that may not match, and runs of one color."""

from collections.abc import Iterable
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias

from rules.groups.shapes import Need, Needs, Run, Shape, placements
from rules.groups.slots import Layout, Slots
from rules.memory import remembered

RunsApart: TypeAlias = Literal["any", "not_touching", "gap_of_2", "never"]
Things: TypeAlias = frozenset[object]  # Numbers, colors, and the places and ends of runs.


class Claim(NamedTuple):
    """Two groups clash if either holds something that the other bars."""

    holds: Things = frozenset()
    bars: Things = frozenset()

    @property
    def is_sole(self) -> bool:
        """Whether it clashes with itself."""
        return not self.holds.isdisjoint(self.bars)

    def heeding(self, watched: Things) -> "Claim":
        """A sole claim is kept whole, and of any other only what is `watched`."""
        return self if self.is_sole else Claim(self.holds & watched, self.bars & watched)

    def __or__(self, other: "Claim") -> "Claim":
        return Claim(self.holds | other.holds, self.bars | other.bars)


NO_CLAIM = Claim()


def sole_claim(things: Iterable[object]) -> Claim:
    held = frozenset(things)
    return Claim(held, held)


def disputed(claims: Iterable[Claim]) -> Things:
    """What one of them holds and another bars."""
    return frozenset().union(*(one.holds & other.bars for one, other in permutations(claims, 2)))


class Spacing(NamedTuple):
    sets_may_match: bool = True
    runs: RunsApart = "any"
    barred: Things = frozenset()  # By groups that are on the table already.

    def binds(self, shape: Shape) -> bool:
        if shape.is_set:
            return not self.sets_may_match
        return self.runs != "any" and shape.is_color_run

    def ties(self, needs: Needs) -> bool:
        """Whether two of these groups could clash."""
        bound = [need.shape.is_set for need in needs if self.binds(need.shape)]
        return len(bound) > len(set(bound))

    def unshared(self, layout: Layout, need: Need) -> frozenset[int]:
        """The numbers of which such runs can use only one card of a color between them."""
        are_apart = self.runs in {"gap_of_2", "never"} and need.shape.is_color_run
        numbers = layout.cards.numbers[layout.aces != "low" :]  # An ace may have two places.
        return frozenset(numbers if are_apart and not need.qualities.pairs else ())

    def claim(self, layout: Layout, shape: Shape, slots: Slots) -> Claim:
        if not self.binds(shape):
            return NO_CLAIM
        if not isinstance(shape, Run):
            return sole_claim([slots[0].number])
        color, numbers = slots[0].color, shape.numbers_spanned(layout, slots)
        if self.runs == "never":
            return sole_claim([(color,)])
        lap = len(layout.cards.numbers) if layout.wraps else 100
        if self.runs == "gap_of_2":
            return sole_claim((color, n % lap) for n in range(numbers.start, numbers.stop + 2))
        start, after = numbers.start % lap, numbers.stop % lap
        return Claim(
            frozenset([(color, "start", start), (color, "after", after)]),
            frozenset([(color, "after", start), (color, "start", after)]),
        )

    def clash(self, claims: Iterable[Claim]) -> int | None:
        """The index of the first that is barred, or that those before it bar."""
        barred = self.barred
        for index, claim in enumerate(claims):
            if not claim.holds.isdisjoint(barred):
                return index
            barred |= claim.bars
        return None


ANYHOW = Spacing()


@remembered
def claims(need: Need, layout: Layout, spacing: Spacing) -> dict[Slots, Claim]:
    """Of each placement that isn't barred."""
    every = placements(need.shape, need.size, layout)
    claimed = {slots: spacing.claim(layout, need.shape, slots) for slots in every}
    return {slots: claim for slots, claim in claimed.items() if spacing.clash([claim]) is None}
