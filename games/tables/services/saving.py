"""One version of a table is one short transaction, in which nothing is worked out."""

from django.db import transaction
from django.db.models.signals import post_save
from django.utils import timezone

from games.rulesets import pins
from games.site.live import uptime
from games.tables.live_table import LiveTable
from games.tables.models import CHANGES, TABLES, Change, Table
from games.tables.services import offers
from games.tables.services.clock import set_deadlines, stop_if_time_is_up
from games.tables.snapshots import SNAPSHOTS
from rules.play.events import RoundEnded
from rules.stored.games import write_events


def save(live: LiveTable) -> bool:
    """False if the table has had another version since it was loaded. `live` is then of no use."""
    stop_if_time_is_up(live)
    table, change = live.table, _next_version(live)
    with uptime.watching_storage(), transaction.atomic(savepoint=False):
        if not TABLES.update(table, live.stored, unchanged="version"):
            return False
        CHANGES.insert(change)
        for seat in live.now_ready:
            seat.save(update_fields=["ready_after"])
        post_save.send(Table, instance=table, created=False)
        if table.status == "finished" and live.happened:
            pins.set_over(table.revision, table.get_absolute_url(), True)
    live.note_saved()
    return True


def _next_version(live: LiveTable) -> Change:
    table, game = live.table, live.game
    table.version += 1
    table.quiet_versions = table.quiet_versions + 1 if offers.only_answered(live) else 0
    table.touched = timezone.now()
    if game:
        table.status = game.status
        SNAPSHOTS.write(table, game.state)
        set_deadlines(live)
    ended = [event.standings for event in live.happened if isinstance(event, RoundEnded)]
    return Change(
        table_id=table.pk,
        version=table.version,
        events=write_events(live.happened),
        notes=live.notes,
        totals=[[player.score for player in after.players] for after in ended] or None,
    )
