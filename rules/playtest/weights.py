"""What each thing counts as: searches by their checkpoints, and adding up hands by their cards.

The numbers are microseconds, fitted to the times of random rules.
"""

import statistics

from rules.variant.schema import Phase, Variant
from rules.variant.solvers import solver_for

_PHASES_TO_WEIGH = 5


def of_a_checkpoint(variant: Variant) -> int:
    """A search for a whole hand does more between two, and most of all with wild numbers."""
    if len(variant.whole_hands) * 2 <= len(variant.phases):
        return 6
    return 13 if variant.wilds.numbers else 9


def of_a_turn(variant: Variant, phase: Phase) -> float:
    tallies, lanes, is_whole = _makeup(variant, phase)
    sharing_out = 2.4 * tallies if tallies > 1 else 0
    look = 1.2 + sharing_out + 0.0025 * lanes + 5 * tallies * is_whole + bool(variant.wilds.numbers)
    return variant.dealt_for(phase) * look * (2.3 if variant.buying.per_round else 1)


def of_a_deal(variant: Variant, phase: Phase) -> float:
    tallies, lanes, is_whole = _makeup(variant, phase)
    return variant.dealt_for(phase) * (0.35 + 0.0003 * lanes + 15 * tallies * is_whole)


def of_a_move(variant: Variant) -> float:
    """In a whole game: the referee's part, and the bot's."""
    some = variant.phases[:: -(-len(variant.phases) // _PHASES_TO_WEIGH)]
    return 14 + 0.7 * statistics.fmean(of_a_turn(variant, phase) for phase in some)


def _makeup(variant: Variant, phase: Phase) -> tuple[int, int, bool]:
    tallies = solver_for(variant, phase).tallies
    lanes = sum(tally.lanes.bit_count() for tally in tallies)
    return len(tallies), lanes, variant.laying(phase) == "whole_hand"
