"""Classic tables, in alternate slices by themselves and beside the worst rules that we know.

python -m benchmarks.neighbors [TABLES] [SECONDS FOR EACH KIND OF SLICE] [WORST TABLES]
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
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


class WorstTable:
    """Its one person plays by socket, as a page does, and never rests."""

    def __init__(self, server: Any, moves: list[float]) -> None:
        self._server, self._moves, self._open = server, moves, ExitStack()
        self._rules, self._bots = server.api.save(TABLE)["code"], load(TABLE).players[-1] - 1
        self._sit_down()

    def play(self) -> None:
        if not (legal := self._view["legal"]):
            self._sit_down()
            return
        wanted = [move for move in legal if move["type"] in {"lay", "hit"}] or legal
        with _timing(self._moves):
            self._socket.send(json.dumps({"version": self._view["version"], "move": wanted[0]}))
            self._wait_for_the_bots()

    def _sit_down(self) -> None:
        table = self._server.api.table(self._rules, people=["Ann"], bots=self._bots)
        self._open.close()
        self._socket = self._open.enter_context(self._server.socket(table.path, table.keys[0]))
        self._wait_for_the_bots()

    def _wait_for_the_bots(self) -> None:
        while True:
            self._view = json.loads(self._socket.recv(60))["view"]
            if self._view["legal"] or self._view["status"] == "finished":
                return


class Neighbors:
    """Each method is one step by a visitor who never rests."""

    def __init__(self, server: Any) -> None:
        self._api, self._numbers = server.api, count()
        self._playtested = self._new_playtest()
        self._in_full = dump(load(TABLE))
        self.checks: list[float] = []

    def playtest(self) -> None:
        if self._api.call("GET", f"rulesets/{self._playtested}/playtest/?tab=a").status_code == 200:
            self._playtested = self._new_playtest()
        time.sleep(1)

    def check(self) -> None:
        with _timing(self.checks):
            self._api.ok("POST", "validate/", {"yaml": self._in_full})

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


async def compare(server: Any, tables: int, slices: int, worst_tables: int) -> None:
    moves: list[float] = []
    plays = [WorstTable(server, moves).play for _ in range(worst_tables)]
    others, alone, beside = Neighbors(server), Moves(), Moves()
    async with Crowd(server, pace=5) as crowd:
        await crowd.seat(tables)
        for _ in range(slices):
            await crowd.play(SLICE_SECONDS, alone)
            with repeating(*plays, others.playtest, others.check):
                await crowd.play(SLICE_SECONDS, beside)
            await asyncio.sleep(SETTLE_SECONDS)
        row(f"{tables} classic tables by themselves", alone.delays)
        row(f"  beside the worst table (×{worst_tables}), playtest and checks", beside.delays)
        row("  refused", str(crowd.refused))
        row("Memory", f"{megabytes(server.process.pid)} MB")
    row("The worst table's moves, with its bots' turns", spread(moves))
    row("Checks of its file", spread(others.checks))
    with repeating(*plays):
        row("Times that it held the write lock", spread(waits_for_the_lock(server)))


def main(tables: int = 250, seconds: int = 60, worst_tables: int = 1) -> None:
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        asyncio.run(compare(server, tables, seconds // SLICE_SECONDS, worst_tables))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
