"""Where everyone stands. Tables and scorepads both settle rounds here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from frozendict import frozendict

from rules.cards.faces import Card
from rules.variant import limits
from rules.variant.schema import Variant

Ending: TypeAlias = Literal["finished", "max_rounds", "playoff", "early"]
# Named numbers that house rules keep for a player. One that is missing is 0.
Counts: TypeAlias = frozendict[str, int]
NO_COUNTS: Counts = frozendict()


@dataclass(frozen=True, slots=True)
class Late:
    """A latecomer's terms. What the host chose stands, and the rest is kept level with the last."""

    phase_chosen: bool
    score_chosen: bool


@dataclass(frozen=True, slots=True)
class Player:
    phase: int | None  # None where the order is free.
    remaining: tuple[int, ...]  # Empty where the order is fixed.
    score: int = 0
    left: bool = False
    late: Late | None = None  # Until they have played a whole round, and so can win.
    counts: Counts = NO_COUNTS  # What house rules remember from round to round.


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended for one player. `points` is for their cards alone."""

    points: int = 0
    laid_down: bool = False
    went_out: bool = False
    phase: int | None = None


@dataclass(frozen=True, slots=True)
class Standings:
    players: tuple[Player, ...]
    rounds: int = 0
    finishers: tuple[int, ...] = ()  # Who laid or jumped their last phase in the latest round.
    playoff: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    ending: Ending | None = None

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that the next deal includes."""
        seats = self.playoff or range(len(self.players))
        return tuple(seat for seat in seats if not self.players[seat].left)

    def with_player(self, seat: int, player: Player) -> "Standings":
        """With `seat` changed, or added if it is the next one."""
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def opening(variant: Variant, players: int) -> Standings:
    if variant.advance.order == "fixed":
        return Standings((Player(1, ()),) * players)
    return Standings((Player(None, tuple(range(1, len(variant.phases) + 1))),) * players)


def latecomer(variant: Variant, standings: Standings) -> Player:
    """Someone who joins late starts level with the last: the lowest phase, the highest score."""
    present = [player for player in standings.players if not player.left]
    present = [player for player in present if not player.late] or present
    last = min(present, key=lambda player: progress(variant, player))
    return Player(last.phase, last.remaining, max(player.score for player in present))


def levelled(variant: Variant, standings: Standings) -> Standings:
    """With those who wait to be dealt in level with the last, as things stand now."""
    for seat, player in enumerate(standings.players):
        if player.late and not player.left:
            level = latecomer(variant, standings)
            phase = player.phase if player.late.phase_chosen else level.phase
            score = player.score if player.late.score_chosen else level.score
            level = replace(level, phase=phase, score=score, late=player.late)
            standings = standings.with_player(seat, level)
    return standings


def cost(variant: Variant, cards: Iterable[Card]) -> int:
    return sum(map(variant.costs.__getitem__, cards))


def cards_cost(variant: Variant) -> bool:
    """Whether what is left in a hand is worth counting."""
    return any(map(variant.costs.__getitem__, variant.in_deck))


def is_scored(variant: Variant) -> bool:
    return cards_cost(variant) or bool(variant.scoring.went_out or variant.scoring.missed_phase)


def round_score(variant: Variant, result: Result) -> int:
    """A result's cards, with the house's bonus or penalty."""
    scoring = variant.scoring
    return (
        result.points
        + (scoring.went_out if result.went_out else 0)
        + (0 if result.laid_down else scoring.missed_phase)
    )


def progress(variant: Variant, player: Player) -> int:
    """How many phases are behind this player."""
    return player.phase - 1 if player.phase else len(variant.phases) - len(player.remaining)


def is_on_last_try(variant: Variant, player: Player) -> bool:
    """Whether missing their phase once more would move them on anyway."""
    is_last = player.phase == len(variant.phases)
    return not is_last and misses(player) + 1 == variant.advance.after_misses


def was_let_off(player: Player) -> bool:
    """For someone who has just missed their phase: whether that moved them on anyway."""
    counts = player.counts
    return counts.get("misses") == 0 and counts["missed_phase"] + 1 == player.phase


def wins_on_the_spot(variant: Variant, standings: Standings, seat: int, phase: int | None) -> bool:
    """Whether laying down this phase would."""
    is_a_race = variant.game_end.finish == "at_once" and not standings.playoff
    return is_a_race and _is_last(variant, standings.players[seat], phase)


def winning_phase(variant: Variant, player: Player) -> int | None:
    """The phase that would win on the spot, once this player has reached it."""
    phase = player.phase or player.remaining[0]
    return phase if wins_on_the_spot(variant, Standings((player,)), 0, phase) else None


def is_unscored(variant: Variant, before: Standings, results: Sequence[Result | None]) -> bool:
    """A playoff, or a round that was won on the spot."""
    return bool(before.playoff) or any(
        result and result.laid_down and wins_on_the_spot(variant, before, seat, result.phase)
        for seat, result in enumerate(results)
    )


def settle(variant: Variant, before: Standings, results: Sequence[Result | None]) -> Standings:
    """The standings after a round. A result is None for a seat that sat the round out."""
    played = {seat: result for seat, result in enumerate(results) if result}
    if before.playoff:
        first_out = tuple(seat for seat in before.playing if played.get(seat, Result()).went_out)
        winners = first_out or before.playing
        return replace(before, rounds=before.rounds + 1, winners=winners, ending="playoff")
    finishers, players = _finishers(variant, before, played), list(before.players)
    is_cut_short = is_unscored(variant, before, results)
    for seat, result in played.items():
        player = players[seat] if is_cut_short else advanced(variant, players[seat], result)
        players[seat] = replace(player, late=None) if player.late else player
    after = levelled(variant, Standings(tuple(players), before.rounds + 1, finishers))
    ending = _ending(variant, after, [played[seat] for seat in finishers])
    if ending is None:
        return after
    best = leaders(variant, after)
    if len(best) > 1 and variant.game_end.ties == "playoff":
        return replace(after, playoff=best)
    return replace(after, winners=best, ending=ending)


def ended_early(variant: Variant, standings: Standings) -> Standings:
    winners = standings.playing if standings.playoff else leaders(variant, standings)
    return replace(standings, winners=winners, ending="early")


def ranking(variant: Variant, standings: Standings) -> list[int]:
    """Every seat, best first."""
    return sorted(
        range(len(standings.players)),
        key=lambda seat: (seat not in standings.winners, _rank(variant, standings, seat)),
    )


def places(variant: Variant, standings: Standings) -> list[int]:
    """For each seat, from 1. Joint winners share a place, and so do others who are level."""
    ranks = [
        () if seat in standings.winners else _rank(variant, standings, seat)
        for seat in range(len(standings.players))
    ]
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def leaders(variant: Variant, standings: Standings) -> tuple[int, ...]:
    """Who would win, or tie, if the game ended now."""
    ranks = [_rank(variant, standings, seat) for seat in range(len(standings.players))]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == min(ranks))


def _rank(variant: Variant, standings: Standings, seat: int) -> tuple[int, ...]:
    player = standings.players[seat]
    out_of_it = player.left, player.late is not None
    is_won_at_once = variant.game_end.finish == "at_once" and standings.finishers
    if variant.game_end.winner == "lowest_score" and not is_won_at_once:
        return *out_of_it, player.score
    return *out_of_it, seat not in standings.finishers, -progress(variant, player), player.score


def _is_last(variant: Variant, player: Player, phase: int | None) -> bool:
    return player.phase == len(variant.phases) or player.remaining == (phase,)


def _finishers(variant: Variant, before: Standings, played: dict[int, Result]) -> tuple[int, ...]:
    down = {seat: result for seat, result in played.items() if result.laid_down}
    found = [s for s, result in down.items() if _is_last(variant, before.players[s], result.phase)]
    if variant.game_end.finish == "at_once":
        found = found or [
            seat
            for seat, result in down.items()
            if (before.players[seat].phase or 0) + _earned(variant, result) > len(variant.phases)
        ]
        found = [seat for seat in found if down[seat].went_out] or found
    return tuple(found)


def _earned(variant: Variant, result: Result) -> int:
    """The phases moved by someone who laid down."""
    return variant.advance.went_out if result.went_out else variant.advance.laid_down


def advanced(variant: Variant, player: Player, result: Result) -> Player:
    score, steps = player.score + round_score(variant, result), variant.advance
    if player.phase is None:
        remaining = player.remaining
        if result.laid_down:
            remaining = tuple(phase for phase in remaining if phase != result.phase) or remaining
        return Player(None, remaining, score, player.left, player.late, player.counts)
    missed = 0
    if player.phase == len(variant.phases):
        step = 0
    elif result.laid_down:
        step = _earned(variant, result)
    elif is_on_last_try(variant, player):
        step = 1
    else:
        step, missed = steps.missed_phase, misses(player) + 1
    phase = min(max(player.phase + step, 1), len(variant.phases))
    counts = player.counts
    if steps.after_misses is not None:
        counts = counts | {"misses": missed, "missed_phase": player.phase}
    return Player(phase, player.remaining, score, player.left, player.late, counts)


def misses(player: Player) -> int:
    """How many rounds running they have missed the phase that they are on."""
    counts = player.counts
    return counts.get("misses", 0) if counts.get("missed_phase") == player.phase else 0


def _ending(variant: Variant, after: Standings, finishers: list[Result]) -> Ending | None:
    if len(finishers) > 1:
        return "finished"
    if finishers and (variant.game_end.finish != "go_out" or finishers[0].went_out):
        return "finished"
    return "max_rounds" if after.rounds >= (variant.most_rounds or limits.ROUNDS) else None
