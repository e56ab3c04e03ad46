"""The ways to change a table. A change is acknowledged and pushed only after its commit.

Moves are worked out with no lock, and saved if the table is still as it was. Whatever writes to
seats or passes holds the lock. Either way, bots think and views are made outside it.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from games.site.errors import Refused, refusing_in_words_of
from games.site.hosting.thinking import Thinker
from games.site.live import uptime
from games.site.live.push import Update, push
from games.site.live.writes import Steps, alone
from games.tables import payloads
from games.tables.live_table import LiveTable
from games.tables.payloads import group
from games.tables.services import offers, unasked
from games.tables.services.saving import saving

Work = Callable[[LiveTable], object]
# The tables whose bots some request in this process is playing.
_being_played: set[str] = set()


class Outcome(NamedTuple):
    live: LiveTable
    since: int | None = None  # The version before the change, if there was one.
    update: Update | None = None  # The last that was pushed.


def attempt(code: str, work: Work) -> Outcome:
    return alone(attempting(code, work))


def attempting(code: str, work: Work, live: LiveTable | None = None) -> Steps[Outcome]:
    """For work that changes only `live`. If another change gets in first, it is done again."""
    live = live or _resumed(code, Thinker(code))
    while True:
        since = live.table.version
        if not _does_anything(live, work):
            return Outcome(live)
        if update := (yield from _playing_and_telling(live)):
            return _played_out(Outcome(live, since, update))
        live = _resumed(code, live.thinker)


def change(code: str, work: Work) -> Outcome:
    """For work that also writes for itself. It goes ahead of any bots that are still to move."""
    thinker = Thinker(code)
    try:
        live = _under_lock(code, work, thinker)
    except Refused:
        _resumed(code, thinker)
        raise
    if not live.saved:
        return Outcome(_resumed(code, thinker))
    since = live.table.version - 1
    if live.unattended is None or code in _being_played:
        return Outcome(live, since, _tell(live))
    return _played_out(Outcome(live, since))  # It is told with the bots' moves.


def amend(code: str, work: Work) -> None:
    """Within a larger transaction. Sockets look for themselves, and the next look plays bots."""
    if (live := _under_lock(code, work, Thinker(code))).saved:
        push(group(code), Update(live.table.version - 1, live.table.version, {}))


def up_to_date(code: str) -> LiveTable:
    """Any look at a table ends an overdue offer, in case only the silent phones could claim it."""
    return attempt(code, offers.pass_for_the_silent).live


def _resumed(code: str, thinker: Thinker) -> LiveTable:
    """Bots that no one is playing were cut off by a crash, and now play on."""
    with uptime.watching_storage():
        live = LiveTable.load(code, thinker)
    return live if code in _being_played else _played_out(Outcome(live)).live


def _under_lock(code: str, work: Work, thinker: Thinker) -> LiveTable:
    with uptime.watching_storage(), transaction.atomic():
        live = LiveTable.load(code, thinker, lock=True)
        if _does_anything(live, work):
            alone(saving(live))
    return live


def _does_anything(live: LiveTable, work: Work) -> bool:
    with refusing_in_words_of(live.variant):
        work(live)
    if live.has_changed:
        unasked.close_up(live)
    return live.has_changed


def _played_out(outcome: Outcome) -> Outcome:
    """Until a person is due."""
    live, since, update = outcome
    if live.unattended is None:
        return outcome
    code = live.table.code
    try:
        while live.unattended is not None:
            _being_played.add(code)
            if not (update := alone(_playing_and_telling(live))):
                live = LiveTable.load(code, live.thinker)
    finally:
        _being_played.discard(code)
    return Outcome(live, since, update or Update(since or 0, live.table.version, {}))


def _playing_and_telling(live: LiveTable) -> Steps[Update | None]:
    """None if another change got in first."""
    unasked.play_for_a_while(live)
    if live.unattended is None:
        # A change that follows this save must play its own bots, however long the telling takes.
        _being_played.discard(live.table.code)
    return _tell(live) if (yield from saving(live)) else None


def _tell(live: LiveTable) -> Update:
    """Of all that is saved and untold. If no views can be made, sockets look for themselves."""
    update = Update(live.table.version - len(live.untold), live.table.version, {})
    try:
        update = payloads.update_for_all(live)
    finally:
        live.told = len(live.saved)
        push(group(live.table.code), update)
    return update
