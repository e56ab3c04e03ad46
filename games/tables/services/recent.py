"""The rows that a socket's move has just saved. Reading them back would be a fifth of the next.

Saving finds out if the table has had another version since. Only who is away changes without one.
"""

from collections.abc import Container, Iterable
from contextlib import suppress
from datetime import datetime

from games.site.errors import Refused
from games.site.live.writes import Steps
from games.tables.live_table import LiveTable
from games.tables.models import Seat, Table
from games.tables.services.change import Outcome, Work, attempting


class Recent:
    def __init__(self) -> None:
        self._rows: dict[str, tuple[Table, list[Seat]]] = {}
        self._forgettings = 0

    def attempting(self, code: str, version: int | None, work: Work) -> Steps[Outcome]:
        forgettings = self._forgettings
        outcome = yield from self._from_kept_rows(code, version, work)
        outcome = outcome or (yield from attempting(code, work))
        if outcome.update and outcome.live.saved and forgettings == self._forgettings:
            self._rows[code] = outcome.live.table, outcome.live.everyone
        return outcome

    def forget(self, code: str) -> None:
        """Whenever someone comes or goes, so a table with no socket keeps nothing."""
        self._forgettings += 1
        self._rows.pop(code, None)

    def renew(self, codes: Iterable[str], seat_ids: Container[int], until: datetime) -> None:
        """As has just been done to these seats' stored leases."""
        for code in codes:
            for seat in self._rows.get(code, (None, []))[1]:
                if seat.pk in seat_ids:
                    seat.here_until = until

    def _from_kept_rows(self, code: str, version: int | None, work: Work) -> Steps[Outcome | None]:
        """Only a save shows that they were current, and a poll may have renewed a lease."""
        table, everyone = self._rows.pop(code, (None, []))
        if table and table.version == version and not any(seat.is_away for seat in everyone):
            with suppress(Refused):
                outcome = yield from attempting(code, work, LiveTable.of(table, everyone))
                return outcome if outcome.update else None
        return None


RECENT = Recent()
