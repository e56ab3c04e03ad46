"""What the dealer and the scorekeeper need to know, where everyone plays the same phase."""

from typing import Any

from rules import Variant
from rules.scoring.lockstep import ticks_needed


def deals(variant: Variant, players: int) -> list[dict[str, Any]] | None:
    """One for each phase. Two players can't buy, so they are dealt what they would have to."""
    if not variant.is_lockstep:
        return None
    dealt = variant.hand_to_make if players == 2 and variant.buying.per_round else variant.dealt_for
    return [
        {"cards": dealt(phase), "ticks": ticks_needed(variant, number)}
        for number, phase in enumerate(variant.phases, 1)
    ]
