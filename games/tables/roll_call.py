"""What a process does for all its sockets at once: renew their short leases, and move tables on."""

import asyncio
import logging
import time
from datetime import datetime
from operator import attrgetter
from typing import Protocol

from django.utils import timezone

from games.site.live import uptime
from games.site.live.push import broadcast
from games.site.live.threads import in_worker
from games.tables.payloads import group
from games.tables.services import presence
from games.tables.services.change import up_to_date
from games.tables.services.recent import RECENT

logger = logging.getLogger(__name__)
EVERY_SECONDS = presence.CONNECTED.total_seconds() / 3
DUE_CHECK_SECONDS = 0.5
AT_ONCE, REST_SECONDS = 200, 0.05  # Sockets. Without a rest, moves would pile up behind them.


class Socket(Protocol):
    code: str
    seat_id: int | None
    due: float | None


sockets: set[Socket] = set()
_calling: set["asyncio.Task[None]"] = set()


def add(socket: Socket) -> None:
    sockets.add(socket)
    if not _calling:
        _calling.add(asyncio.create_task(_keep_calling()))
        _calling.add(asyncio.create_task(_keep_tables_moving()))


async def _keep_tables_moving() -> None:
    """An offer may be overdue, or a crash have left bots to move. No table waits for another."""
    moving: dict[str, asyncio.Task[None]] = {}
    while True:
        await asyncio.sleep(DUE_CHECK_SECONDS)
        now = time.time()
        moving = {code: task for code, task in moving.items() if not task.done()}
        due = {socket.code for socket in sockets.copy() if socket.due and socket.due < now}
        moving |= {code: asyncio.create_task(_move_on(code)) for code in due - moving.keys()}


async def _move_on(code: str) -> None:
    try:
        await in_worker(up_to_date, code)
    except Exception as error:
        logger.warning("A table is overdue, and could not be moved on: %r", error)


async def _keep_calling() -> None:
    last = timezone.now()
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        now, present = timezone.now(), sorted(sockets.copy(), key=attrgetter("code"))
        parts = []
        for start in range(0, len(present), AT_ONCE):
            parts.append(in_worker(_call, present[start : start + AT_ONCE], last, now))
            await asyncio.sleep(REST_SECONDS)
        try:
            await asyncio.gather(*parts)
            last = now
        except Exception as error:
            logger.warning("A roll call failed, so players may seem away: %r", error)


def _call(present: list[Socket], last: datetime, now: datetime) -> None:
    """Also tells the tables at which someone fell silent since the `last` call."""
    codes = {socket.code for socket in present}
    seat_ids = {socket.seat_id for socket in present if socket.seat_id}
    with uptime.watching_storage():
        lapsed = presence.lapsed(codes, last, now)
        RECENT.renew(codes, seat_ids, presence.renew_connected(seat_ids))
    for code in lapsed:
        broadcast(group(code), {"type": "presence", "seat": None})
