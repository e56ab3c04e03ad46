"""The small tables from which a phone with no signal works out points and phases."""

from typing import Any

from frozendict import frozendict

from rules import Variant
from rules.scoring.implausible import least_without_laying
from rules.scoring.lockstep import kept_in_step
from rules.scoring.standings import (
    Player,
    Result,
    Standings,
    advanced,
    misses,
    round_score,
    winning_phase,
)

_RESULTS = {
    "out": Result(laid_down=True, went_out=True),
    "down": Result(laid_down=True),
    "missed": Result(),
    "out_early": Result(went_out=True),
}


def rung(player: Player) -> tuple[int, int] | None:
    """All that their next phase depends on: their phase, and the rounds they have missed it."""
    return None if player.phase is None else (player.phase, misses(player))


def bonus(variant: Variant) -> dict[str, int]:
    """What each way to end a round adds to the cards' points."""
    return {name: round_score(variant, result) for name, result in _RESULTS.items()}


def ladder(variant: Variant) -> list[list[dict[str, Any]]]:
    """Where each result leads, by phase and then by misses. Empty where the order is free."""
    numbers = range(1, len(variant.phases) + 1) if variant.advance.order == "fixed" else ()
    return [_steps(variant, phase) for phase in numbers]


def _steps(variant: Variant, phase: int) -> list[dict[str, Any]]:
    player = Player(phase, ())
    of_the_phase = {
        "whole_hand": least_without_laying(variant, player),
        "wins_with": winning_phase(variant, player),
    }
    tries = range(variant.advance.after_misses or 1)
    return [_step(variant, phase, missed) | of_the_phase for missed in tries]


def _step(variant: Variant, phase: int, missed: int) -> dict[str, Any]:
    player = Player(phase, (), counts=frozendict(missed_phase=phase, misses=missed))
    return {name: rung(advanced(variant, player, result)) for name, result in _RESULTS.items()} | {
        "sat_out": rung(kept_in_step(variant, Standings((player,)), [0]).players[0])
    }
