"""One change to a table is one transaction. It is acknowledged and pushed only after the commit."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from games.rulesets import pins
from games.site.errors import refusing_in_words_of
from games.site.live import uptime
from games.site.live.push import Update, push
from games.tables import payloads
from games.tables.live_table import LiveTable
from games.tables.models import Change
from games.tables.services import offers
from games.tables.services.clock import set_deadlines, stop_if_time_is_up
from rules import bot_move
from rules.play.events import RoundEnded
from rules.stored.games import write_events, write_state
from rules.stored.upgrades import GAME_FORMAT


def group(code: str) -> str:
    return f"table.{code}"


def change(code: str, work: Callable[[LiveTable], object]) -> tuple[LiveTable, Update | None]:
    """Runs `work` on the locked table. If it did anything, bots answer and all of it is saved."""
    with uptime.watching_storage(), transaction.atomic():
        live = LiveTable.load(code, lock=True)
        with refusing_in_words_of(live.variant):
            work(live)
        if not (live.happened or live.notes or live.passes_changed or live.asking_changed):
            return live, None
        _carry_on(live)
        stop_if_time_is_up(live)
        _save(live)
        update = payloads.update_for_all(live)
        push(group(code), update)
    return live, update


def up_to_date(code: str) -> LiveTable:
    """Any look at a table ends an overdue offer, in case only the silent phones could claim it."""
    with uptime.watching_storage():
        live = LiveTable.load(code)
    return change(code, offers.pass_for_the_silent)[0] if live.offer_is_overdue else live


def _carry_on(live: LiveTable) -> None:
    """Closes up empty seats, deals if all are ready, and plays for bots until a person is due."""
    if live.game is None or live.game.status == "finished":
        return
    for seat in live.vacant:
        if live.game.state.standings.ending is None and live.game.can_leave(seat):
            live.advance(live.game.leave(seat))
    for seat in live.pending.waiting if live.pending and live.pending.kind == "judge" else ():
        if not live.seats[seat].plays_in_person:
            live.advance(live.game.excuse(seat))
    if live.table.paused:
        return
    offers.pass_for_the_silent(live)
    if live.game.status == "between_rounds":
        ready = live.readiness
        if any(ready.values()) and all(ready[seat] for seat in live.awaited):
            live.advance(live.game.deal())
    # A bot can't read a phase's judged words, so its lay-downs are put to no one.
    while (game := live.game).status == "playing":
        if answer := offers.instant_answer(live):
            live.advance(game.play(*answer))
        elif level := live.seats[game.turn].bot:
            live.advance(game.play(game.turn, bot_move(game.view(game.turn), level)))
        else:
            break


def _save(live: LiveTable) -> None:
    table, game = live.table, live.game
    table.version += 1
    table.quiet_versions = table.quiet_versions + 1 if offers.only_answered(live) else 0
    table.touched = timezone.now()
    if game:
        table.status = game.status
        table.snapshot, table.format = write_state(game.state), GAME_FORMAT
        set_deadlines(live)
    table.save(force_update=True)
    if table.status == "finished" and live.happened:
        pins.set_over(table.revision, table.get_absolute_url(), True)
    ended = [event.standings for event in live.happened if isinstance(event, RoundEnded)]
    Change.objects.create(
        table=table,
        version=table.version,
        events=write_events(live.happened),
        notes=live.notes,
        totals=[[player.score for player in after.players] for after in ended] or None,
    )
