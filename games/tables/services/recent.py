"""The rows that a socket's move has just saved. Reading them back would be a fifth of the next.

Saving finds out if the table has had another version since. Only who is away changes without one.
"""

from games.tables.live_table import LiveTable
from games.tables.models import Seat, Table
from games.tables.services.change import Outcome, Work, attempt


class Recent:
    def __init__(self) -> None:
        self._rows: dict[str, tuple[Table, list[Seat]]] = {}
        self._forgettings = 0

    def attempt(self, code: str, version: int | None, work: Work) -> Outcome:
        """`version` is what the mover was looking at, so a refusal is never about an older one."""
        forgettings = self._forgettings
        outcome = attempt(code, work, self._take(code, version))
        if outcome.update and outcome.live.saved and forgettings == self._forgettings:
            self._rows[code] = outcome.live.table, outcome.live.everyone
        return outcome

    def forget(self, code: str) -> None:
        """Whenever someone comes or goes, so a table with no socket keeps nothing."""
        self._forgettings += 1
        self._rows.pop(code, None)

    def _take(self, code: str, version: int | None) -> LiveTable | None:
        """A lease that seems to have run out may have been renewed."""
        table, everyone = self._rows.pop(code, (None, []))
        if table and table.version == version and not any(seat.is_away for seat in everyone):
            return LiveTable.of(table, everyone)
        return None


RECENT = Recent()
