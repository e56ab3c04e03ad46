"""A phase that goes down a group at a time. What it asks of all its groups holds across turns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.cards.faces import Card
from rules.groups.goals import Goal, GroupRules
from rules.groups.groups import Group
from rules.groups.lay_down import check_lay_down
from rules.groups.needs import need_name
from rules.groups.required import use_of
from rules.groups.search import Budget, LayDown, palettes
from rules.groups.solver import Solver, solver
from rules.messages import say
from rules.problems import IllegalMove


class Progress(NamedTuple):
    goal: Goal
    rules: GroupRules
    laid: dict[int, Group]  # By index in the phase, in that order.

    @classmethod
    def of(
        cls, goal: Goal, rules: GroupRules, groups: Sequence[Group], owed: Sequence[int]
    ) -> "Progress":
        places = [place for place in range(len(goal.needs)) if place not in owed]
        return cls(goal, rules, dict(zip(places, groups, strict=False)))

    @property
    def owed(self) -> tuple[int, ...]:
        return tuple(place for place in range(len(self.goal.needs)) if place not in self.laid)

    @property
    def has_ties(self) -> bool:
        """Whether the cards of one group limit those of another."""
        return self.goal.has_conditions or self.rules.spacing.ties(self.goal.needs)

    @property
    def rest(self) -> Solver:
        """For the groups that are owed. It knows nothing of their ties to those that are down."""
        needs = tuple(self.goal.needs[place] for place in self.owed)
        return solver(Goal(needs) if self.laid else self.goal, self.rules)

    def with_laid(self, piles: LayDown) -> "Progress":
        """`piles` has an empty one for each group that isn't going down now."""
        goal, new = self.goal, {place: pile for place, pile in enumerate(piles) if pile}
        if len(piles) != len(goal.needs) or not new:
            message = say("Give a list for each group, empty for those that aren't going down now.")
            raise IllegalMove("wrong_groups", message)
        if not self.laid.keys().isdisjoint(new):
            raise IllegalMove("already_down", say("That group is on the table already."))
        for place, pile in new.items() if len(new) < len(piles) else ():
            if len(pile) > (need := goal.needs[place]).size:
                message = say(
                    "A group at a time, {group:a} goes down with exactly {size} cards.",
                    group=need_name(need),
                    size=need.size,
                )
                raise IllegalMove("no_extra_cards", message, "lay_down")
        every = dict(sorted(({p: group.cards for p, group in self.laid.items()} | new).items()))
        if len(every) < len(piles):  # The groups to come may still bring the Wilds.
            goal = goal._replace(needs=tuple(goal.needs[place] for place in every), min_wilds=0)
        groups = check_lay_down(goal, [*every.values()], self.rules, [*map(self.laid.get, every)])
        return self._replace(laid=dict(zip(every, groups, strict=True)))

    def next_steps(
        self, hand: Sequence[Card], budget: Budget | None = None, thrift: Budget | None = None
    ) -> list[LayDown | None]:
        """All that is owed at once, then each group alone. None for one that `hand` can't make."""
        owed = self.owed
        together = self.rest.sparing_wilds(hand, budget, thrift) if len(owed) > 1 else None
        steps = [together and self._placed(dict(zip(owed, together, strict=True)))]
        for place in owed:
            alone = next(filter(None, self._alone(place, hand, budget, thrift)), None)
            steps.append(alone and self._placed({place: alone[0]}))
        return steps

    def _placed(self, piles: dict[int, tuple[Card, ...]]) -> LayDown:
        return tuple(piles.get(place, ()) for place in range(len(self.goal.needs)))

    def _alone(
        self, place: int, hand: Sequence[Card], budget: Budget | None, thrift: Budget | None
    ) -> Iterator[LayDown | None]:
        """From only the cards that the groups on the table leave it."""
        goal, layout, need = self.goal, self.rules.layout, self.goal.needs[place]
        groups, spacing = self.laid.values(), self.rules.spacing
        used = use_of(layout, [card for g in groups for card in layout.as_placed(g.cards, g.slots)])
        barred = frozenset().union(*(spacing.claim(layout, g.shape, g.slots).bars for g in groups))
        rules = self.rules._replace(spacing=spacing._replace(barred=barred))
        most = None if goal.max_wilds is None else goal.max_wilds - used.wilds
        least = max(goal.min_wilds - used.wilds, 0) if self.owed == (place,) else 0
        one = solver(Goal((need,), most, least).settled, rules)
        color_of, colors = layout.color_of, "".join(layout.cards.colors)
        for palette in palettes(colors, goal.max_colors or len(colors)):
            if used.colors.issubset(palette):
                open_to = {"", *palette} - (used.colors if goal.different_colors else set())
                yield one.sparing_wilds(
                    [card for card in hand if color_of.get(card, "") in open_to], budget, thrift
                )
