"""Why a deck can't make a phase. The solver says that it can't; this only finds the words."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from rules.cards.faces import COLORS_AND_SUITS, SUIT_KEYS, rank
from rules.groups.goals import lowest
from rules.groups.needs import need_name
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import Need, placements
from rules.messages import Message, plural, say
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import solver_for


def shortage(variant: Variant, phase: Phase, budget: Budget) -> Message:
    wilds = (
        say("the Wilds allowed don't make up the rest")
        if variant.has_wilds
        else say("there are no Wilds")
    )
    found = chain(
        (why for need in phase.goal.needs for why in _of_a_group(variant, need, wilds)),
        _of_the_whole(variant, phase, budget),
    )
    too_few = say("too few cards fit it, and {wilds}. Make it smaller, or add cards.", wilds=wilds)
    return next(found, too_few)


def _of_a_group(variant: Variant, need: Need, wilds: Message) -> Iterator[Message]:
    deck, asked, rules = variant.deck, need.qualities, variant.group_rules
    limits = rules.limits(need)
    if asked.color and asked.color not in deck.colors:
        name = COLORS_AND_SUITS[asked.color].name
        cards = name if asked.color in SUIT_KEYS else say("{color} cards", color=name)
        yield say("it has no {cards}. Pick another color.", cards=cards)
    if need.shape.may_wrap and need.size > len(rules.layout.order):
        yield plural(
            "it has only {n} number. Shorten the run.",
            "it has only {n} numbers. Shorten the run.",
            len(rules.layout.order),
        )
    if not placements(need.shape, need.size, rules.layout):
        yield say(
            "its numbers, {low} to {high}, don't stretch to {group:a}. Ask for less.",
            low=rank(deck.numbers[0]),
            high=rank(deck.numbers[-1]),
            group=need_name(need),
        )
    if limits.least_colors > limits.most_colors and limits.most_colors < len(deck.colors):
        yield say("one group needs more colors than it may have. Drop one of the two.")
    if limits.least_colors > len(deck.colors):
        yield plural(
            "it has only {n} color, and one group needs {colors}. Ask for fewer, or add colors.",
            "it has only {n} colors, and one group needs {colors}. Ask for fewer, or add colors.",
            len(deck.colors),
            colors=limits.least_colors,
        )
    if limits.least_wilds > limits.most_wilds:
        yield plural(
            "one group needs {n} Wild, and may hold {most}. Ask for fewer.",
            "one group needs {n} Wilds, and may hold {most}. Ask for fewer.",
            limits.least_wilds,
            most=_only(limits.most_wilds),
        )
    of_a_number = deck.copies * limits.most_colors
    if need.shape.is_set and need.size > of_a_number + min(limits.most_wilds, _wilds(variant)):
        yield plural(
            "only {n} card of each number fits, and {wilds}. Make the set smaller, or add cards.",
            "only {n} cards of each number fit, and {wilds}. Make the set smaller, or add cards.",
            of_a_number,
            wilds=wilds,
        )


def _of_the_whole(variant: Variant, phase: Phase, budget: Budget) -> Iterator[Message]:
    goal = phase.goal
    limits = list(map(variant.group_rules.limits, goal.needs))
    least = max(goal.min_wilds, sum(each.least_wilds for each in limits))
    most = min(lowest(sum(each.most_wilds for each in limits), goal.max_wilds), _wilds(variant))
    if least > most:
        yield plural(
            "it needs {n} Wild, and {most} can be used. Ask for fewer.",
            "it needs {n} Wilds, and {most} can be used. Ask for fewer.",
            least,
            most=_only(most),
        )
    any_colors = phase.changed(max_colors=None, different_colors=False)
    if any_colors != phase and _can_be_made(variant, any_colors, budget):
        yield say(
            "its groups can't all have the colors that it asks for. Ease that, or add colors."
        )
    matching = variant.changed(groups=variant.groups.changed(sets_may_match=True))
    if matching != variant and _can_be_made(matching, phase, budget):
        yield say("its sets can't all be different numbers. Let sets match, or change one.")
    close = variant.changed(groups=variant.groups.changed(same_color_runs="any"))
    if close != variant and _can_be_made(close, phase, budget):
        yield say("its runs can't lie so far apart. Let them be closer, or change one.")


def _wilds(variant: Variant) -> int:
    return variant.cards.count_wilds(variant.deck.cards)


def _can_be_made(variant: Variant, phase: Phase, budget: Budget) -> bool:
    with suppress(OutOfSteps):  # A vaguer reason will do.
        return solver_for(variant, phase).find(variant.deck.cards, budget) is not None
    return False


def _only(most: int) -> Message:
    return say("only {most}", most=most) if most else say("none", sense="no Wilds")
