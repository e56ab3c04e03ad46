"""Standings that go on under other rules."""

from dataclasses import replace

from rules.scoring.standings import NO_COUNTS, Player, Standings, progress
from rules.variant.schema import Variant


def carried_over(old: Variant, new: Variant, standings: Standings) -> Standings:
    """Scores stay, and phases go by their numbers. No one is left without one to play."""
    players = tuple(_carried_over(old, new, player) for player in standings.players)
    return replace(standings, players=players, finishers=())


def _carried_over(old: Variant, new: Variant, player: Player) -> Player:
    if player.phase is None and not player.remaining:  # A seat that no one has taken.
        return player
    last = len(new.phases)
    counts = player.counts if old.advance.after_misses == new.advance.after_misses else NO_COUNTS
    if new.advance.order == "fixed":
        phase = min(progress(old, player) + 1, last)
        return replace(player, phase=phase, remaining=(), counts=counts)
    numbers = range(1, len(old.phases) + 1)
    done = set(range(1, player.phase)) if player.phase else set(numbers) - set(player.remaining)
    remaining = tuple(number for number in range(1, last + 1) if number not in done)
    return replace(player, phase=None, remaining=remaining or (last,), counts=counts)
