"""A scorepad or a table, read into a `Summary`. Nothing else in the book replays a game."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from games.book import names, timing, waits
from games.book.models import RoundEnd
from games.book.summary import Player, Summary
from games.book.waits import Stint
from games.rulesets.models import variant_of
from games.scorepads import pages
from games.scorepads.models import Scorepad
from games.scorepads.paper import Round
from games.scorepads.totals import Line, add_up, earlier_rules
from games.site.names import distinct
from games.tables.given_names import BOT_NAMES, FORGOTTEN
from games.tables.models import Seat, Table
from rules import Variant
from rules.play.events import RoundEnded
from rules.scoring.lockstep import ticks_needed
from rules.scoring.standings import Standings, is_scored, places
from rules.stored.games import read_state

# For each player in a round, their try at a phase. None if no one noted whether they made it.
Tries = dict[int, Stint | None]


class _Game(NamedTuple):
    variants: list[Variant]  # The last is the one that it ended under.
    standings: Standings
    rounds: list[Tries]  # Without playoffs.
    players: dict[int, Player]  # By their place in the standings.
    began: datetime
    seconds: int | None


def of_pad(pad: Scorepad) -> Summary:
    variant, paper = variant_of(pad.revision_id), pages.whole(pad)
    standings, lines = add_up(variant, paper)
    labels = names.kept_apart(distinct(paper.names))
    players = {
        each: Player(id=each, name=labels[each], has_a_line=True, left=each not in paper.order)
        for each in [*paper.order, *paper.departed]
    }
    played = [(line, line.entry) for line in lines if line.counts and isinstance(line.entry, Round)]
    moments = [paper.began, *(entry.at for _, entry in played)]
    game = _Game(
        [*earlier_rules(paper), variant],
        standings,
        [_tries_on_paper(line, entry) for line, entry in played if not entry.is_playoff],
        players,
        paper.began or pad.touched,
        timing.seconds_played(moments, timing.QUICKEST_BY_HAND),
    )
    return _summary(game)


def _tries_on_paper(line: Line, entry: Round) -> Tries:
    keys, tries = waits.phase_keys(line.variant), Tries()
    for player, written in entry.results.items():
        phase = line.before.players[player].phase or written.result.phase
        was_asked = phase is None or "laid_down" in ticks_needed(line.variant, phase)
        tries[player] = _try(keys, phase, written.result.laid_down) if was_asked else None
    return tries


def _try(keys: list[str], phase: int | None, laid_down: bool) -> Stint:
    return Stint(phase, keys[phase - 1] if phase and phase <= len(keys) else None, laid_down)


def of_table(table: Table) -> Summary:
    variant, began = variant_of(table.revision_id), table.began or table.touched
    if table.status != "finished":
        return Summary(rules_name=variant.name, began=began)
    standings = read_state(table.snapshot, table.format).standings
    seats = list(table.seats.filter(number__isnull=False).order_by("number"))
    labels = names.kept_apart(seat.name + seat.suffix for seat in seats)
    players = {
        number: Player(
            id=seat.pk,
            name=labels[number],
            has_a_line=not _is_a_bot(seat) and seat.name != FORGOTTEN,
            left=standings.players[number].left,
        )
        for number, seat in enumerate(seats)
    }
    ends = dict(RoundEnd.objects.filter(table=table).values_list("number", "at"))
    moments = [table.began, *(ends.get(number + 1) for number in range(standings.rounds))]
    # Bots take no time over their turns.
    seconds = None if any(map(_is_a_bot, seats)) else timing.seconds_played(moments)
    rounds = list(_tries_at(table, variant))
    return _summary(_Game([variant], standings, rounds, players, began, seconds))


def _is_a_bot(seat: Seat) -> bool:
    """Only its name tells a bot that was removed from a person who left."""
    return not seat.person and (bool(seat.bot) or seat.name in BOT_NAMES)


def _tries_at(table: Table, variant: Variant) -> Iterable[Tries]:
    keys = waits.phase_keys(variant)
    for change in table.changes.filter(events__contains='"round_ended"').order_by("version"):
        for event in change.happened:
            if isinstance(event, RoundEnded):
                yield {
                    seat: _try(keys, result.phase, result.laid_down)
                    for seat, result in enumerate(event.summary.results)
                    if result
                }
                if event.standings.playoff:
                    return


def _summary(game: _Game) -> Summary:
    variant, standings = game.variants[-1], game.standings
    summary = Summary(
        rules_name=variant.name,
        began=game.began,
        players=list(game.players.values()),
        is_over=standings.ending is not None,
        is_whole=standings.ending not in {None, "early"},
        rounds=len(game.rounds),
        seconds=game.seconds,
    )
    if not summary.has_a_result:
        return summary
    has_scores, place_of = all(map(is_scored, game.variants)), places(variant, standings)
    all_stints = []
    for seat, player in game.players.items():
        tries = [each[seat] for each in game.rounds if seat in each]
        player.has_a_line &= bool(tries)
        player.place, player.won = place_of[seat], seat in standings.winners
        if has_scores and len(tries) == len(game.rounds):
            player.score = standings.players[seat].score
        if player.has_a_line and (stints := waits.joined(filter(None, tries))):
            longest = max(reversed(stints), key=lambda stint: stint.rounds)
            player.wait, player.wait_phase = longest.rounds, longest.phase
            all_stints += stints
    summary.phases = waits.troubles(all_stints)
    return summary
