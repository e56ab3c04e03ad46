"""The solver and the pictures for a variant's phases."""

from collections.abc import Callable, Sequence
from operator import ge

from rules.cards.faces import Card
from rules.groups.examples import example_from
from rules.groups.goals import Goal
from rules.groups.search import Budget, LayDown, OutOfSteps
from rules.groups.solver import Solver, solver
from rules.groups.whole_hand import WholeHand
from rules.memory import remembered
from rules.variant import limits
from rules.variant.schema import Phase, Variant


def solver_for(variant: Variant, phase: Phase) -> Solver:
    return solver(variant.as_played(phase).goal, variant.group_rules)


@remembered
def whole_hand_for(variant: Variant, phase: Phase) -> WholeHand:
    keepable = variant.last_cards if variant.kept_to_go_out else frozenset()
    return WholeHand(variant.as_played(phase).goal, variant.group_rules, keepable)


@remembered
def extra_solvers(variant: Variant) -> tuple[Solver, ...]:
    return tuple(solver(Goal((need,)), variant.group_rules) for need in variant.extra_groups)


def lay_down_from(variant: Variant, phase: Phase, hand: Sequence[Card]) -> LayDown | None:
    """The whole phase, as these rules lay it down."""
    if variant.laying(phase) == "whole_hand":
        return whole_hand_for(variant, phase).find(hand)
    return solver_for(variant, phase).sparing_wilds(hand)


def layable(variant: Variant, phase: Phase) -> Callable[[Sequence[Card]], object]:
    """The quickest test of whether a hand has such a lay-down."""
    if variant.laying(phase) == "whole_hand":
        return whole_hand_for(variant, phase).find
    return solver_for(variant, phase).can_lay


@remembered
def solver_of(variant: Variant, number: int) -> Solver:
    """For one of the variant's own phases. Asked on every move, so it is one lookup."""
    return solver_for(variant, variant.phase(number))


def thinnest_decks(variant: Variant) -> list[range]:
    """The players for each deck that doesn't hold all of an earlier one."""
    found: dict[range, tuple[int, ...]] = {}
    for players, deck in variant.decks.items():
        counts = (deck.copies, deck.wilds)
        if not any(all(map(ge, counts, earlier)) for earlier in found.values()):
            found[players] = counts
    return list(found)


def can_be_made(variant: Variant, phase: Phase) -> bool:
    """From the whole deck, and so plainly that a full list of such phases would be proved."""
    try:
        budget = Budget(limits.SOLVER_STEPS / limits.PHASES)
        decks = map(variant.decks.__getitem__, thinnest_decks(variant))
        return all(solver_for(variant, phase).find(deck.cards, budget) for deck in decks)
    except OutOfSteps:
        return False


@remembered
def example(variant: Variant, phase: Phase) -> LayDown:
    """Empty for a phase that the table judges: no cards that the engine picks would meet it."""
    if phase.judged:
        return ()
    deck, goal = variant.deck.at(variant.players[0]), variant.as_played(phase).goal
    return example_from(deck.cards, goal, variant.group_rules, Budget(limits.SOLVER_STEPS))
