"""Whether some piles of cards meet a phase, and if not, why."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.groups.goals import Goal, GroupRules
from rules.groups.groups import (
    Group,
    check_wilds_in_all,
    extras_must_match,
    read_groups,
    so_many_wilds,
)
from rules.groups.needs import in_words, need_name
from rules.groups.required import Use, countings
from rules.groups.shapes import Need
from rules.groups.spacing import ANYHOW, RunsApart
from rules.messages import Message, plural, say
from rules.problems import IllegalMove, allowed

NO_COLOR_TWICE = say("No color may be in two of this phase's groups.")
RUNS_APART: dict[RunsApart, Message] = {
    "any": say("Two runs of one color may touch or overlap."),
    "not_touching": say("A run may not start right after another of its color ends."),
    "gap_of_2": say("Two runs of one color need a gap of two cards between them."),
    "never": say("Each run of one color in a phase must be a different color."),
}
# A group, and each choice of its required cards that is within its limits.
Checked: TypeAlias = tuple[Group, list[Use]]


def check_group(need: Need, cards: Sequence[Card], rules: GroupRules) -> Group:
    """`cards`, in this order, as a group that meets `need`."""
    return _checked(need, cards, rules)[0][0]


def check_lay_down(
    goal: Goal,
    piles: Sequence[Sequence[Card]],
    rules: GroupRules,
    laid: Sequence[Group | None] = (),
) -> tuple[Group, ...]:
    """The groups that `piles` make, if together they meet `goal`. Those `laid` stay as they are."""
    if len(piles) != len(goal.needs):
        message = plural(
            "Lay down the whole phase at once, as {n} group: {phase}.",
            "Lay down the whole phase at once, as {n} groups: {phase}.",
            len(goal.needs),
            phase=in_words(goal.needs),
        )
        raise IllegalMove("wrong_groups", message)
    checked = [_checked(need, cards, rules) for need, cards in zip(goal.needs, piles, strict=True)]
    for place, group in enumerate(laid):
        checked[place] = [each for each in checked[place] if group in (None, each[0])]
    return allowed(lambda choice: _together(goal, choice, rules), product(*checked))[0]


def _together(goal: Goal, checked: Sequence[Checked], rules: GroupRules) -> tuple[Group, ...]:
    checkpoint()
    groups = tuple([group for group, _ in checked])
    if rules.spacing != ANYHOW:
        _check_spacing(groups, rules)
    if goal.has_conditions:
        _check_conditions(goal, [uses for _, uses in checked])
    return groups


def _check_spacing(groups: Sequence[Group], rules: GroupRules) -> None:
    spacing = rules.spacing
    clash = spacing.clash(spacing.claim(rules.layout, g.shape, g.slots) for g in groups)
    if clash is not None and groups[clash].shape.is_set:
        message = say("These house rules need each set to be a different number.")
        raise IllegalMove("sets_match", message, "groups.sets_may_match")
    if clash is not None:
        raise IllegalMove("runs_too_close", RUNS_APART[spacing.runs], "groups.same_color_runs")


def phase_allows(most: int) -> Message:
    return say("This phase allows {wilds}.", wilds=so_many_wilds(most))


def phase_needs(least: int) -> Message:
    return plural(
        "This phase needs at least {n} Wild.", "This phase needs at least {n} Wilds.", least
    )


def phase_colors(most: int) -> Message:
    if most == 1:
        return say("This phase must be all one color.")
    return plural(
        "This phase allows {n} color in all.", "This phase allows {n} colors in all.", most
    )


def _checked(need: Need, cards: Sequence[Card], rules: GroupRules) -> list[Checked]:
    """Each way to read the cards that meets `need`."""
    if len(cards) < need.size:
        message = plural(
            "That is {n} card short of {group:a}.",
            "That is {n} cards short of {group:a}.",
            need.size - len(cards),
            group=need_name(need),
        )
        raise IllegalMove("group_too_short", message)
    groups = read_groups(need, cards, rules)
    if len(cards) > need.size and not rules.extra_cards:
        message = say(
            "These house rules lay down exactly {size} cards for {group:a}.",
            size=need.size,
            group=need_name(need),
        )
        raise IllegalMove("no_extra_cards", message, "groups.extra_cards")
    return allowed(lambda group: (group, _uses(need, group, rules)), groups)


def _uses(need: Need, group: Group, rules: GroupRules) -> list[Use]:
    layout = rules.layout
    placed = layout.as_placed(group.cards, group.slots)
    choices: set[Use] = set()
    for cards in countings(layout, placed) if layout.cards.twins else (placed,):
        checkpoint()
        choices |= need.shape.uses(layout, need.size, cards)
    uses = _within_limits(need, choices, rules)
    if rules.limit_hits:
        check_wilds_in_all(placed, rules)
    return uses


def _within_limits(need: Need, choices: set[Use], rules: GroupRules) -> list[Use]:
    least_wilds, most_wilds, least_colors, most_colors = rules.limits(need)
    if not choices:
        raise IllegalMove("not_a_group", extras_must_match(need))
    if not (uses := [use for use in choices if use.wilds <= most_wilds]):
        raise _too_many_wilds(need, most_wilds, rules)
    if not (uses := [use for use in uses if use.wilds >= least_wilds]):
        message = plural(
            "This group needs at least {n} Wild among its {size} cards.",
            "This group needs at least {n} Wilds among its {size} cards.",
            least_wilds,
            size=need.size,
        )
        raise IllegalMove("too_few_wilds", message, "phases")
    if not (uses := [use for use in uses if len(use.colors) <= most_colors]):
        message = say("That is too many colors for {group:a}.", group=need_name(need))
        raise IllegalMove("too_many_colors", message, "phases")
    uses = [use for use in uses if len(use.colors) + use.wilds >= least_colors]
    if not uses or least_colors > most_colors:
        message = (
            say("No two of this group's {size} cards may be the same color.", size=need.size)
            if need.qualities.different_colors
            else say("That is too few colors for {group:a}.", group=need_name(need))
        )
        raise IllegalMove("too_few_colors", message, "phases")
    return uses


def _too_many_wilds(need: Need, most: int, rules: GroupRules) -> IllegalMove:
    if most < rules.most_wilds(need.size):
        message = say("This phase allows {wilds} in that group.", wilds=so_many_wilds(most))
        return IllegalMove("too_many_wilds", message, "phases")
    message = say(
        "These house rules allow {wilds} in {group:a}.",
        wilds=so_many_wilds(most),
        group=need_name(need),
    )
    by_naturals = most == max(need.size - rules.min_naturals, 0)
    rule = "wilds.min_naturals" if by_naturals else "wilds.max_per_group"
    return IllegalMove("too_many_wilds", message, rule)


def _check_conditions(goal: Goal, choices: list[list[Use]]) -> None:
    """One choice of required cards must meet them all."""
    totals = {Use(0, frozenset())}
    for uses in choices:
        checkpoint()
        totals = {
            Use(total.wilds + use.wilds, total.colors | use.colors)
            for total in totals
            for use in uses
            if not goal.different_colors or total.colors.isdisjoint(use.colors)
        }
    if not totals:
        raise IllegalMove("colors_shared", NO_COLOR_TWICE, "phases")
    if (most := goal.max_colors) and not (totals := {t for t in totals if len(t.colors) <= most}):
        raise IllegalMove("too_many_colors", phase_colors(most), "phases")
    wilds = {total.wilds for total in totals if total.wilds >= goal.min_wilds}
    if not wilds:
        raise IllegalMove("too_few_wilds", phase_needs(goal.min_wilds), "phases")
    if goal.max_wilds is not None and min(wilds) > goal.max_wilds:
        raise IllegalMove("too_many_wilds", phase_allows(goal.max_wilds), "phases")
