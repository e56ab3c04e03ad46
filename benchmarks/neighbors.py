"""Classic tables, in alternate slices by themselves and beside the worst rules that we know.

python -m benchmarks.neighbors [TABLES] [SECONDS FOR EACH KIND OF SLICE]
"""

import asyncio
import sqlite3
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.crowd import Crowd, Moves, allow_many_sockets, megabytes
from benchmarks.measure import percentile, row
from rules import dump, load
from tests.support.server import Server

HEAVY = Path(__file__).with_name("heavy")
TABLE, PLAYTEST = ((HEAVY / f"{name}.yaml").read_text() for name in ("table", "playtest"))
SLICE_SECONDS = 10
SETTLE_SECONDS = 4  # A playtest goes on for a while after its last poll.


class Neighbors:
    """Each method is one step by a visitor who never rests."""

    def __init__(self, server: Any) -> None:
        self._api, self._numbers = server.api, count()
        self._rules, self._bots = self._api.save(TABLE)["code"], load(TABLE).players[-1] - 1
        self._table, self._view = self._new_table()
        self._playtested = self._new_playtest()
        self._in_full = dump(load(TABLE))
        self.moves: list[float] = []
        self.checks: list[float] = []

    def play(self) -> None:
        if not (legal := self._view["legal"]):
            self._table, self._view = self._new_table()
            return
        wanted = [move for move in legal if move["type"] in {"lay", "hit"}] or legal
        with _timing(self.moves):
            body = {"version": self._view["version"], "move": wanted[0]}
            self._view = self._api.ok(
                "POST", self._table.path + "moves/", body, self._table.keys[0]
            )

    def playtest(self) -> None:
        if self._api.call("GET", f"rulesets/{self._playtested}/playtest/?tab=a").status_code == 200:
            self._playtested = self._new_playtest()
        time.sleep(1)

    def check(self) -> None:
        with _timing(self.checks):
            self._api.ok("POST", "validate/", {"yaml": self._in_full})

    def _new_table(self) -> tuple[Any, dict[str, Any]]:
        table = self._api.table(self._rules, people=["Ann"], bots=self._bots)
        return table, table.view(0)

    def _new_playtest(self) -> str:
        """Of rules that differ enough for its games to be played afresh."""
        rules = load(PLAYTEST).to_data()
        rules["scoring"]["cards"]["wild"] = 30 + next(self._numbers)
        return str(self._api.ok("POST", "rulesets/", {"rules": rules})["code"])


@contextmanager
def _timing(taken: list[float]) -> Iterator[None]:
    start = time.perf_counter()
    yield
    taken.append(time.perf_counter() - start)


@contextmanager
def repeating(*steps: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat(step: Callable[[], None]) -> None:
        while not done.is_set():
            step()

    threads = [threading.Thread(target=repeat, args=[step]) for step in steps]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()


def waits_for_the_lock(server: Any) -> list[float]:
    """Another writer's, which tries every half a millisecond."""
    waits: list[float] = []
    with closing(
        sqlite3.connect(server.data / "db.sqlite3", timeout=0, isolation_level=None)
    ) as db:
        until, since = time.perf_counter() + 2 * SLICE_SECONDS, None
        while (now := time.perf_counter()) < until:
            try:
                db.executescript("BEGIN IMMEDIATE; ROLLBACK")
                waits += [now - since] if since else []
                since = None
            except sqlite3.OperationalError:
                since = since or now
            time.sleep(0.0005)
    return waits


def spread(taken: list[float]) -> str:
    middle, worst = (1000 * percentile(taken, share) for share in (0.5, 1))
    return f"{len(taken):,}: median {middle:.0f} ms, longest {worst:.0f} ms"


async def compare(server: Any, tables: int, slices: int) -> None:
    others, alone, beside = Neighbors(server), Moves(), Moves()
    async with Crowd(server, pace=5) as crowd:
        await crowd.seat(tables)
        for _ in range(slices):
            await crowd.play(SLICE_SECONDS, alone)
            with repeating(others.play, others.playtest, others.check):
                await crowd.play(SLICE_SECONDS, beside)
            await asyncio.sleep(SETTLE_SECONDS)
        row(f"{tables} classic tables by themselves", alone.delays)
        row("  beside the worst table, playtest and checks", beside.delays)
        row("  refused", str(crowd.refused))
        row("Memory", f"{megabytes(server.process.pid)} MB")
    row("The worst table's moves, with its bots' turns", spread(others.moves))
    row("Checks of its file", spread(others.checks))
    with repeating(others.play):
        row("Times that it held the write lock", spread(waits_for_the_lock(server)))


def main(tables: int = 250, seconds: int = 60) -> None:
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        asyncio.run(compare(server, tables, seconds // SLICE_SECONDS))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
