"""Cards that really make a phase, to picture it with."""

import random
from collections import Counter
from collections.abc import Sequence

from rules.cards.faces import Card, Face
from rules.effort import checkpoint
from rules.groups.goals import Goal, GroupRules
from rules.groups.lay_down import check_lay_down
from rules.groups.search import Budget, LayDown, OutOfSteps
from rules.groups.shapes import placements
from rules.groups.slots import Layout
from rules.groups.solver import Solver, solver
from rules.problems import IllegalMove

_STEPS_FOR_LOOKS = 2000


def example_from(deck: Sequence[Card], goal: Goal, rules: GroupRules, budget: Budget) -> LayDown:
    """Empty if the deck can't make it."""
    try:
        groups = _varied(deck, goal, rules.layout)
        check_lay_down(goal, groups, rules)
    except IllegalMove:
        try:
            return _dealt(deck, solver(goal, rules), budget)
        except OutOfSteps:
            return ()
    return groups


def _dealt(deck: Sequence[Card], solver: Solver, budget: Budget) -> LayDown:
    """Any lay-down will do, if a better one doesn't come soon."""
    try:
        return _shuffled(deck, solver, Budget(_STEPS_FOR_LOOKS))
    except OutOfSteps:
        return solver.find(deck, budget) or ()


def _shuffled(deck: Sequence[Card], solver: Solver, budget: Budget) -> LayDown:
    """From as few shuffled cards as will do, since the whole deck would give 1, 2, 3 in red."""
    if not (plainest := solver.sparing_wilds(deck, budget)):
        return ()
    wilds = [card for group in plainest for card in group if card in solver.cards.wilds]
    naturals = [card for card in deck if solver.cards.rows[card].is_natural]
    random.Random(solver.size).shuffle(naturals)
    hands = (naturals[:size] + wilds for size in range(solver.size, len(naturals), solver.size))
    return next(filter(None, (solver.find(hand, budget) for hand in hands)), plainest)


def _varied(deck: Sequence[Card], goal: Goal, layout: Layout) -> LayDown:
    """Whatever a group leaves free is varied, so that a set isn't taken to need one color."""
    table, naturals = layout.cards, {*layout.cards.naturals}
    supply = Counter(card for card in deck if table.rows[card].is_natural)
    groups = []
    for index, need in enumerate(goal.needs):
        checkpoint()
        every = placements(need.shape, need.size, layout)
        options = [o for o in every if all(layout.fits[slot] & naturals for slot in o)]
        spot = 7 * index + 3 * goal.size + need.size
        chosen: list[Face] = []
        for slot in options[spot % len(options)] if options else ():
            fitting = [table.rows[c] for c in table.in_order(+supply) if c in layout.fits[slot]]
            start = (spot + 5 * len(chosen)) % max(len(fitting), 1)
            fitting = fitting[start:] + fitting[:start]
            if fitting:
                chosen.append(min(fitting, key=lambda face: _likeness(face, chosen)))
                supply[chosen[-1].id] -= 1
        cards = [face.id for face in chosen]
        groups.append(tuple(cards if need.shape.is_ordered else table.in_order(cards)))
    return tuple(groups)


def _likeness(face: Face, chosen: list[Face]) -> int:
    return sum((other.color == face.color) + 3 * (other.number == face.number) for other in chosen)
