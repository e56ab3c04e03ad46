"""A table's socket: views out, moves in."""

from typing import Any

from django.db.models import F

from games.site.api.endpoints import read
from games.site.live.consumer import LiveConsumer
from games.site.live.push import SPECTATOR, Update, broadcast, frame
from games.site.live.writes import Steps
from games.tables import payloads, roll_call
from games.tables.live_table import LiveTable, no_such_table
from games.tables.models import Seat, Table
from games.tables.payloads import group
from games.tables.schemas import MoveRequest
from games.tables.services import play, presence
from games.tables.services.recent import RECENT
from rules.language import reader
from rules.variant.reading.typed import whole_number


class TableConsumer(LiveConsumer):
    """Every change to a seat's passes takes a version, so `seat_id` holds good as of `version`."""

    seat_id: int | None = None
    _since: int | None = None
    # Only a socket that asks gets {"away": [seats]} and {"revised": true}, so that scripts see
    # nothing but views.
    _wants_presence = False
    _away: list[int] | None = None

    def group(self) -> str:
        return group(self.code)

    async def accept(self, *args: Any, **options: Any) -> None:
        roll_call.add(self)
        await super().accept(*args, **options)

    def arrive(self, holder: str | None, query: dict[str, list[str]]) -> None:
        if not Table.objects.filter(code=self.code).exists():
            raise no_such_table()
        self.holder = None if query.get("as") == ["spectator"] else holder
        asked = whole_number(query.get("since", [""])[0])
        self._since = asked if self.version is None else self.version
        self._wants_presence = "presence" in query

    def catch_up(self) -> Update | None:
        if self.version is not None and self._check_in() == self.version:
            return None
        live = LiveTable.load(self.code)
        seat = live.seat_of(self.holder)
        self._take(seat)
        since = self._since if self.version is None else self.version
        view = payloads.view(live, seat, since, self.holder)
        frames = {reader().code: {SPECTATOR: frame(view=view)}}
        return Update(since or 0, live.table.version, frames, payloads.due(live))

    def act(self, body: object) -> Steps[Update | None]:
        request = read(MoveRequest, body)

        def move(live: LiveTable) -> None:
            is_current = live.table.version == self.version
            caller = self.seat_id if is_current or not self.seat_id else self.holder
            play.move(live, caller, request.version, request.move)

        return (yield from RECENT.attempting(self.code, request.version, move)).update

    def depart(self) -> None:
        roll_call.sockets.discard(self)
        RECENT.forget(self.code)
        self._take(None)

    def _take(self, seat: Seat | None) -> None:
        if payloads.audience(seat) == self.audience:
            return
        if self.seat_id is not None:
            presence.end(self.seat_id)
            self._announce()
        self.audience, self.seat_id = payloads.audience(seat), seat.pk if seat else None
        if seat:
            presence.renew(seat, presence.CONNECTED)
            self._announce()

    async def revised(self, message: dict[str, Any]) -> None:
        """The view's `newer_rules` have changed, which takes no version."""
        if self._wants_presence:
            await self.send(frame(revised=True))

    async def tick(self) -> None:
        before = self._away
        await super().tick()
        if self._wants_presence and self._away != before:
            await self.send(frame(away=self._away))

    async def presence(self, message: dict[str, Any]) -> None:
        """Someone came or went. If it seems to be this seat, its other tab was closed."""
        RECENT.forget(self.code)
        if self._wants_presence or (self.seat_id and message["seat"] == self.seat_id):
            await self.tick()

    def _announce(self) -> None:
        broadcast(self.group(), {"type": "presence", "seat": self.seat_id})

    def _check_in(self) -> int:
        """Renews this seat's lease and notes who is away. Gives the table's version."""
        seats = Seat.objects.filter(table__code=self.code).annotate(version=F("table__version"))
        if not seats:
            raise no_such_table()
        for seat in seats:
            if seat.pk == self.seat_id:
                was_away = seat.is_away
                presence.renew(seat, presence.CONNECTED)
                if was_away:
                    self._announce()
        self._away = sorted(s.number for s in seats if s.is_away and s.number is not None)
        return int(seats[0].version)
