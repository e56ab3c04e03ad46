"""One version of a table is one short write, in which nothing is worked out."""

from typing import Any

from django.db.models.signals import post_save
from django.utils import timezone

from games.rulesets import pins
from games.site.live.writes import Steps
from games.tables.live_table import LiveTable
from games.tables.models import CHANGES, SEATS, TABLES, Table
from games.tables.services import offers
from games.tables.services.clock import set_deadlines, stop_if_time_is_up
from games.tables.snapshots import SNAPSHOTS
from rules.play.events import RoundEnded
from rules.stored.games import write_events
from rules.stored.upgrades import GAME_FORMAT


def saving(live: LiveTable) -> Steps[bool]:
    """False if the table has had another version since it was loaded. `live` is then of no use."""
    stop_if_time_is_up(live)
    table, change = live.table, _next_version(live)
    changed = TABLES.changed(table, live.stored)

    def write() -> bool:
        if not TABLES.update(changed, id=table.pk, version=live.stored["version"]):
            return False
        CHANGES.insert(change)
        for seat in live.now_ready:
            SEATS.update({"ready_after": seat.ready_after}, id=seat.pk)
        post_save.send(Table, instance=table, created=False, update_fields=changed.keys())
        if table.status == "finished" and live.happened:
            pins.set_over(table.revision, table.get_absolute_url(), True)
        return True

    if not (yield write):
        return False
    live.note_saved()
    return True


def _next_version(live: LiveTable) -> dict[str, Any]:
    """Gives the fields of its `Change`."""
    table, game = live.table, live.game
    table.version += 1
    table.quiet_versions = table.quiet_versions + 1 if offers.only_answered(live) else 0
    table.touched = timezone.now()
    if game:
        table.status = game.status
        SNAPSHOTS.write(table, game.state)
        set_deadlines(live)
    ended = [event.standings for event in live.happened if isinstance(event, RoundEnded)]
    return {
        "table_id": table.pk,
        "version": table.version,
        "format": GAME_FORMAT,
        "events": write_events(live.happened),
        "notes": live.notes,
        "totals": [[player.score for player in after.players] for after in ended] or None,
    }
