"""A table's state as text. Reading it back would be a tenth of a move's work."""

from collections import OrderedDict
from threading import Lock

from games.tables.models import Table
from rules.play.state import State
from rules.stored.games import read_state, write_state
from rules.stored.upgrades import GAME_FORMAT

MOST_LETTERS = 3_000_000  # Of all kept snapshots. A classic table's has one or two thousand.


class Snapshots:
    """Keeps each table's last, and uses it only while the row holds that very text."""

    def __init__(self) -> None:
        self._kept = OrderedDict[str, tuple[str, State]]()
        self._letters = 0
        self._lock = Lock()

    def read(self, table: Table) -> State:
        text, state = self._kept.get(table.code, ("", None))
        if state and (text, GAME_FORMAT) == (table.snapshot, table.format):
            return state
        return read_state(table.snapshot, table.format)

    def write(self, table: Table, state: State) -> None:
        table.snapshot, table.format = write_state(state), GAME_FORMAT
        with self._lock:
            older, _ = self._kept.pop(table.code, ("", None))
            self._kept[table.code] = table.snapshot, state
            self._letters += len(table.snapshot) - len(older)
            while self._letters > MOST_LETTERS:
                _, (oldest, _) = self._kept.popitem(last=False)
                self._letters -= len(oldest)


SNAPSHOTS = Snapshots()
