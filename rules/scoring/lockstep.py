"""What follows from everyone's playing the same phase."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules.scoring.standings import Standings, cards_cost
from rules.variant.schema import Variant

Tick = Literal["went_out", "laid_down"]


def has_set_rounds(variant: Variant) -> bool:
    """Whether a game is one round of each phase, whatever happens in them."""
    return variant.is_lockstep and variant.most_rounds == len(variant.phases)


def is_won_on_points(variant: Variant) -> bool:
    """Whether laying down has no bearing on when the game ends, or on who wins it."""
    end = variant.game_end
    return has_set_rounds(variant) and end.winner == "lowest_score" and end.finish != "at_once"


def ticks_needed(variant: Variant, phase: int) -> tuple[Tick, ...]:
    """What must be known of each player, besides their points, to settle a round of `phase`."""
    decides = phase == len(variant.phases) and not is_won_on_points(variant)
    is_by_cards = cards_cost(variant) and not variant.scoring.missed_phase
    if decides or not is_by_cards or not variant.is_lockstep:
        return "went_out", "laid_down"
    return ("went_out",) if variant.scoring.went_out else ()


def kept_in_step(variant: Variant, standings: Standings, sat_out: Iterable[int]) -> Standings:
    """Where phases win nothing, whoever sat a round out moves on with the others."""
    for seat in sat_out if is_won_on_points(variant) else ():
        player = standings.players[seat]
        phase = min((player.phase or 0) + 1, len(variant.phases))
        standings = standings.with_player(seat, replace(player, phase=phase))
    return standings
