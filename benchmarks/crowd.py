"""Real four-seat classic games on a real server, played over sockets in slices of time."""

import asyncio
import gc
import json
import random
import resource
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.measure import percentile
from rules import preset
from tests.support.client import sensible_move

CLASSIC = preset("classic")


@dataclass
class Moves:
    """The seconds that each took to reach all four seats, and the server's CPU for them all."""

    taken: list[float] = field(default_factory=list)
    cpu: float = 0

    @property
    def cost(self) -> float:
        return self.cpu / len(self.taken)

    @property
    def delays(self) -> str:
        middle, slow, worst = (1000 * percentile(self.taken, share) for share in (0.5, 0.99, 1))
        return f"median {middle:.0f} ms, p99 {slow:.0f} ms, longest {worst:.0f} ms"


def with_children(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in with_children(pid))


def megabytes(pid: int) -> str:
    """The server's, and then those of any processes that it has started."""
    return " + ".join(f"{each.memory_info().rss / 2**20:.0f}" for each in with_children(pid))


def allow_many_sockets() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))


class Crowd(AsyncExitStack):
    def __init__(self, server: Any, pace: float) -> None:
        super().__init__()
        self.server, self._pace, self.refused = server, pace, 0
        self._tables: list[tuple[Any, list[ClientConnection], list[Any]]] = []

    async def socket(self, table: Any, key: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.server.port}/ws/{table.path}"
        headers = {"Authorization": f"Bearer {key}"}
        # A page at a moving table answers pings and sends none, and so do the peer's clients.
        opening = connect(url, additional_headers=headers, proxy=None, ping_interval=None)
        return await self.enter_async_context(opening)

    async def seat(self, tables: int) -> None:
        for table in [self.server.api.table(people="ABCD") for _ in range(tables)]:
            sockets = [await self.socket(table, key) for key in table.keys]
            views = [json.loads(await socket.recv())["view"] for socket in sockets]
            self._tables.append((table, sockets, views))

    async def play(self, seconds: float, moves: Moves) -> None:
        gc.disable()  # The clients' own pauses would count as the server's.
        before, until = cpu_seconds(self.server.process.pid), time.perf_counter() + seconds
        await asyncio.gather(*(self._play(*table[1:], until, moves) for table in self._tables))
        moves.cpu += cpu_seconds(self.server.process.pid) - before
        gc.enable()

    def stored(self) -> int:
        return sum(table.view()["version"] - 4 for table, *_ in self._tables)  # 3 joins, 1 deal.

    async def _play(
        self, sockets: list[ClientConnection], views: list[Any], until: float, moves: Moves
    ) -> None:
        due = time.perf_counter() + random.random() * self._pace
        while due < until and views[0]["status"] != "finished":
            await asyncio.sleep(due - time.perf_counter())
            seat = next(seat for seat, view in enumerate(views) if view["legal"])
            body = {"version": views[seat]["version"], "move": sensible_move(CLASSIC, views[seat])}
            start = time.perf_counter()
            await sockets[seat].send(json.dumps(body))
            if "error" in (answer := json.loads(await sockets[seat].recv())):
                self.refused += 1
                return
            texts = [None if n == seat else await socket.recv() for n, socket in enumerate(sockets)]
            moves.taken.append(time.perf_counter() - start)
            views[:] = [(json.loads(text) if text else answer)["view"] for text in texts]
            due = max(due + self._pace, time.perf_counter())
