"""A paper's entries, added up by the engine."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from games.rulesets.models import variant_of
from games.scorepads.paper import (
    Adjustment,
    Arrival,
    EarlyEnd,
    Entry,
    Paper,
    Revised,
    Round,
    Written,
)
from rules import Variant
from rules.effort import checkpoint
from rules.scoring.lockstep import kept_in_step
from rules.scoring.revised import carried_over
from rules.scoring.standings import (
    Player,
    Result,
    Standings,
    cards_cost,
    ended_early,
    is_unscored,
    latecomer,
    opening,
    settle,
)

# Stands in for someone who is yet to join, when one who joined after them has played already.
_ABSENT = Player(None, (), left=True)


class Line(NamedTuple):
    entry: Entry
    before: Standings
    after: Standings
    counts: bool  # False where a correction has since ended the game, or changed a tie.
    variant: Variant  # The rules that it was written under.


def add_up(
    variant: Variant, paper: Paper, brought_forward: Standings | None = None
) -> tuple[Standings, list[Line]]:
    """The standings now, and at each open entry. A seat in them is a player's id.

    `variant` is the one for the rounds to come.
    """
    assert bool(brought_forward) == bool(paper.pages)
    rules = rules_on_page(variant, paper, len(paper.pages))
    start = brought_forward or opening(rules, paper.starters)
    lines = lines_from(rules, start, paper.entries)
    return lines[-1].after if lines else start, lines


def lines_from(
    rules: Variant,
    standings: Standings,
    entries: list[Entry],
    rules_of: Callable[[UUID], Variant] = variant_of,
) -> list[Line]:
    lines = []
    for entry in entries:
        checkpoint()
        counts = _counts(entry, standings)
        next_rules = rules_of(entry.now) if isinstance(entry, Revised) else rules
        after = _apply(rules, standings, entry, next_rules) if counts else standings
        lines.append(Line(entry, standings, after, counts, rules))
        standings, rules = after, next_rules
    return lines


def rules_on_page(variant: Variant, paper: Paper, number: int) -> Variant:
    """At its top. `variant` is the one for the rounds to come."""
    to_come = paper.revisions[sum(len(page.revisions) for page in paper.pages[:number]) :]
    return variant_of(to_come[0].was) if to_come else variant


def earlier_rules(paper: Paper) -> list[Variant]:
    """Those from before each switch, in order."""
    return [variant_of(switch.was) for switch in paper.revisions]


def present(standings: Standings, player: int) -> Player | None:
    """None until they have joined."""
    found = standings.players[player : player + 1]
    return found[0] if found and found[0] != _ABSENT else None


def scored(line: Line, player: int) -> int | None:
    """What the line adds to their total. None if it isn't about them, or doesn't count."""
    entry, before, after = line.entry, present(line.before, player), present(line.after, player)
    about = entry.results if isinstance(entry, Round) else [getattr(entry, "player", None)]
    if not (line.counts and after and player in about) or entry.kind == "left":
        return None
    return after.score - (before.score if before else 0)


def as_dealt(variant: Variant, paper: Paper) -> Variant:
    """With this game's deck. More players than the rules seat have the deck for the most."""
    return variant.at(min(paper.starters, variant.players[-1]))


def result_of(written: Written) -> Result:
    stored = written.result
    return Result(
        points=stored.points,
        laid_down=stored.laid_down,
        went_out=stored.went_out,
        phase=stored.phase,
    )


def latest_results(lines: list[Line]) -> list[Result | None]:
    """Empty unless the last thing written is a round that counts."""
    last = lines[-1] if lines else None
    if last and last.counts and isinstance(last.entry, Round):
        return _results(last.entry, last.before)
    return []


def is_cut_short(line: Line) -> bool:
    """Whether this is a round that was won on the spot."""
    entry = line.entry
    if not isinstance(entry, Round) or entry.is_playoff or line.before.playoff:
        return False
    return is_unscored(line.variant, line.before, _results(entry, line.before))


def lacks_points(line: Line) -> bool:
    """Whether a round that is scored was written down as one that was won on the spot."""
    if line.variant.game_end.finish != "at_once" or not cards_cost(line.variant):
        return False
    is_blank = isinstance(line.entry, Round) and not any(
        written.result.points for written in line.entry.results.values()
    )
    return is_blank and not line.before.playoff and not is_cut_short(line)


def _results(entry: Round, standings: Standings) -> list[Result | None]:
    """As a table gives them, each with its phase."""
    results: list[Result | None] = [None] * len(standings.players)
    for seat, player in enumerate(standings.players):
        if written := entry.results.get(seat):
            results[seat] = replace(result_of(written), phase=player.phase or written.result.phase)
    return results


def _counts(entry: Entry, standings: Standings) -> bool:
    if isinstance(entry, Arrival | Revised):
        return True
    if isinstance(entry, Round):
        is_for_this_tie = entry.tied is None or tuple(entry.tied) == standings.playing
        if entry.is_playoff != bool(standings.playoff) or not is_for_this_tie:
            return False
    return standings.ending is None


def _apply(variant: Variant, standings: Standings, entry: Entry, next_rules: Variant) -> Standings:
    match entry:
        case Round():
            after = settle(variant, standings, _results(entry, standings))
            return kept_in_step(variant, after, set(standings.playing) - entry.results.keys())
        case Arrival(kind="joined"):
            missing = (_ABSENT,) * (entry.player - len(standings.players))
            padded = replace(standings, players=standings.players + missing)
            return padded.with_player(entry.player, latecomer(variant, standings))
        case Arrival():
            player = standings.players[entry.player]
            return standings.with_player(entry.player, replace(player, left=True))
        case Adjustment():
            player = standings.players[entry.player]
            finishers = tuple(
                p for p in standings.finishers if p != entry.player or not entry.phase
            )
            adjusted = standings.with_player(entry.player, _adjusted(player, entry))
            return replace(adjusted, finishers=finishers)
        case Revised():
            return carried_over(variant, next_rules, standings)
        case EarlyEnd():
            ended = ended_early(variant, standings)
            return ended if standings.rounds else replace(ended, winners=())


def _adjusted(player: Player, entry: Adjustment) -> Player:
    """Where the order is free, an adjustment's phase is ticked off, or back on."""
    player = replace(player, score=player.score + entry.points)
    if entry.phase is None:
        return player
    if player.phase is not None:
        return replace(player, phase=entry.phase)
    others = [phase for phase in player.remaining if phase != entry.phase]
    remaining = tuple(sorted([*others, entry.phase] if entry.reopens else others))
    return replace(player, remaining=remaining or player.remaining)
