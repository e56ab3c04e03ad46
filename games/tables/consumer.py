"""A table's socket: views out, moves in."""

from typing import Any

from django.db.models import F

from games.site.api import read
from games.site.consumer import LiveConsumer
from games.site.errors import missing
from games.site.live import SPECTATOR, Update, broadcast, frame
from games.tables import frames
from games.tables.models import Seat
from games.tables.services import play, presence
from games.tables.services.change import change, group
from games.tables.shapes import MoveRequest
from games.tables.sitting import Sitting
from rules.variant.values import whole_number


class TableConsumer(LiveConsumer):
    seat_id: int | None = None
    _seat: Seat | None = None  # As last read, for its lease.
    _since: int | None = None
    # Only a socket that asks gets {"away": [seats]}, so that scripts see nothing but views.
    _wants_presence = False
    _away: list[int] | None = None

    def group(self) -> str:
        return group(self.code)

    def arrive(self, holder: str | None, query: dict[str, list[str]]) -> None:
        sitting = Sitting.load(self.code)
        seat = None if query.get("as") == ["spectator"] else sitting.seat_of(holder)
        self.audience, self.seat_id = frames.audience(seat), seat.pk if seat else None
        self._since = whole_number(query.get("since", [""])[0])
        self._wants_presence = "presence" in query
        if seat:
            self._seat = seat
            presence.renew(seat, presence.CONNECTED)
            self._announce()

    def catch_up(self) -> Update | None:
        if self.version is not None and self._check_in() == self.version:
            return None
        sitting = Sitting.load(self.code)
        since = self._since if self.version is None else self.version
        view = frames.view(sitting, sitting.seat_of(self.seat_id), since)
        return Update(since or 0, sitting.table.version, {SPECTATOR: frame(view=view)})

    def act(self, body: object) -> Update | None:
        request = read(MoveRequest, body)
        _, update = change(
            self.code,
            lambda sitting: play.move(sitting, self.seat_id, request.version, request.move),
        )
        return update

    def depart(self) -> None:
        if self.seat_id is not None:
            presence.end(self.seat_id)
            self._announce()

    def needs_tick(self) -> bool:
        return self._seat is not None and presence.is_due(self._seat, presence.CONNECTED)

    async def tick(self) -> None:
        before = self._away
        await super().tick()
        if self._wants_presence and self._away != before:
            await self.send(frame(away=self._away))

    async def presence(self, message: dict[str, Any]) -> None:
        """Someone came or went. If it seems to be this seat, its other tab was closed."""
        if self._wants_presence or message["seat"] == self.seat_id:
            await self.tick()

    def _announce(self) -> None:
        broadcast(self.group(), {"type": "presence", "seat": self.seat_id})

    def _check_in(self) -> int:
        """Renews this seat's lease and notes who is away. Gives the table's version."""
        seats = Seat.objects.filter(table__code=self.code).annotate(version=F("table__version"))
        if not seats:
            raise missing("table")
        for seat in seats:
            if seat.pk == self.seat_id:
                self._seat, was_away = seat, seat.is_away
                presence.renew(seat, presence.CONNECTED)
                if was_away:
                    self._announce()
        self._away = sorted(s.number for s in seats if s.is_away and s.number is not None)
        return int(seats[0].version)
