"""What a lay-down answers to: a phase's goal, the house's rules, and each group's limits."""

from typing import Literal, NamedTuple

from rules.groups.shapes import Need, Needs
from rules.groups.slots import Layout
from rules.groups.spacing import Spacing
from rules.memory import remembered


class Limits(NamedTuple):
    """On the required cards of one group, as it goes down."""

    least_wilds: int
    most_wilds: int
    least_colors: int  # A Wild may be any that the others lack.
    most_colors: int


class GroupRules(NamedTuple):
    """The part of some house rules that groups answer to."""

    layout: Layout
    spacing: Spacing
    extra_cards: bool
    min_naturals: int
    max_per_group: int | Literal["half"] | None
    limit_hits: bool = False

    @property
    def at_any_length(self) -> "GroupRules":
        return self._replace(extra_cards=True)

    def wild_limit(self, size: int) -> int:
        """What `max_per_group` allows among so many cards."""
        limit = self.max_per_group
        return size if limit is None else size // 2 if limit == "half" else limit

    def most_wilds(self, size: int) -> int:
        """How many of a group's required cards the house lets be Wilds."""
        return min(max(size - self.min_naturals, 0), self.wild_limit(size))

    @remembered
    def limits(self, need: Need) -> Limits:
        """The house's and the group's own, together."""
        asked, in_deck = need.qualities, len(self.layout.cards.colors)
        colors = 1 if need.shape.side.color else min(asked.colors or in_deck, in_deck)
        return Limits(
            asked.min_wilds,
            lowest(self.most_wilds(need.size), asked.max_wilds),
            need.size if asked.different_colors else asked.colors,
            min(colors, asked.max_colors or colors),
        )


class Goal(NamedTuple):
    """The part of a phase that the engine checks."""

    needs: Needs
    max_wilds: int | None = None
    min_wilds: int = 0
    max_colors: int | None = None
    different_colors: bool = False

    @property
    def size(self) -> int:
        return sum(need.size for need in self.needs)

    @property
    def has_conditions(self) -> bool:
        return self[1:] != _NO_CONDITIONS

    @property
    def settled(self) -> "Goal":
        """On a phase of one group, the conditions mean the same as its qualities."""
        if len(self.needs) > 1 or not self.has_conditions:
            return self
        ((kind, size, own),) = self.needs
        qualities = own._replace(
            max_colors=min(filter(None, (own.max_colors, self.max_colors)), default=0),
            different_colors=own.different_colors or self.different_colors,
            min_wilds=max(own.min_wilds, self.min_wilds),
            max_wilds=own.max_wilds
            if self.max_wilds is None
            else lowest(self.max_wilds, own.max_wilds),
        )
        return Goal((Need(kind, size, qualities),))


_NO_CONDITIONS = Goal(())[1:]


def lowest(limit: int, other: int | None) -> int:
    return limit if other is None else min(limit, other)
