"""Real four-seat games on one server process, beside boardgame.io under the same load.

python -m benchmarks.tables [TABLES] [SECONDS BETWEEN A TABLE'S MOVES] [SECONDS IN ALL]
"""

import asyncio
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import psutil
from websockets.asyncio.client import connect

from benchmarks.measure import percentile, row
from rules import preset
from tests.support.client import sensible_move
from tests.support.server import Server, free_port

PEER = Path(__file__).with_name("peer")
CLASSIC = preset("classic")


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


async def play(sockets: list[Any], pace: float, until: float, taken: list[float]) -> int:
    """Notes how long each move takes to reach all four seats. Gives the number refused."""
    views = [json.loads(await socket.recv())["view"] for socket in sockets]
    due = time.perf_counter() + random.random() * pace
    while due < until and views[0]["status"] != "finished":
        await asyncio.sleep(due - time.perf_counter())
        seat = next(seat for seat, view in enumerate(views) if view["legal"])
        body = {"version": views[seat]["version"], "move": sensible_move(CLASSIC, views[seat])}
        start = time.perf_counter()
        await sockets[seat].send(json.dumps(body))
        if "error" in (answer := json.loads(await sockets[seat].recv())):
            return 1
        texts = [None if n == seat else await socket.recv() for n, socket in enumerate(sockets)]
        taken.append(time.perf_counter() - start)
        views = [(json.loads(text) if text else answer)["view"] for text in texts]
        due = max(due + pace, time.perf_counter())
    return 0


async def ours(server: Any, tables: int, pace: float, seconds: float) -> float:
    games = [server.api.table(people="ABCD") for _ in range(tables)]
    process = psutil.Process(server.process.pid)
    taken: list[float] = []
    async with AsyncExitStack() as stack:
        seats = [
            [
                await stack.enter_async_context(
                    connect(
                        f"ws://127.0.0.1:{server.port}/ws/{game.path}",
                        additional_headers={"Authorization": f"Bearer {key}"},
                        proxy=None,
                    )
                )
                for key in game.keys
            ]
            for game in games
        ]
        before, until = cpu_seconds(process), time.perf_counter() + seconds
        failed = await asyncio.gather(*(play(four, pace, until, taken) for four in seats))
        cost = report("House Rules", taken, cpu_seconds(process) - before, process)
    stored = sum(game.view()["version"] - 4 for game in games)  # Three joins and the deal.
    row("  refused, and acknowledged but not stored", f"{sum(failed)} and {len(taken) - stored}")
    return cost


def peer(tables: int, pace: float, seconds: float) -> float:
    subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    port = str(free_port())
    options: dict[str, Any] = {"cwd": PEER, "stdout": subprocess.PIPE, "text": True}
    with psutil.Popen(["node", "server.js", port], **options) as server:
        try:
            server.stdout.readline()
            arguments = map(str, (port, tables, pace, seconds))
            with psutil.Popen(["node", "clients.js", *arguments], **options) as clients:
                clients.stdout.readline()
                before = cpu_seconds(server)
                taken = json.loads(clients.stdout.readline())
                return report(
                    "boardgame.io, in memory", taken, cpu_seconds(server) - before, server
                )
        finally:
            server.terminate()


def report(name: str, taken: list[float], cpu: float, process: psutil.Process) -> float:
    middle, slow = (1000 * percentile(taken, share) for share in (0.5, 0.99))
    row(f"{name}: moves", f"{len(taken):,}")
    row("  server CPU for a move", f"{1000 * cpu / len(taken):.2f} ms")
    row("  move to all four seats: median and p99", f"{middle:.0f} and {slow:.0f} ms")
    row("  memory", f"{process.memory_info().rss / 2**20:.0f} MB")
    return cpu / len(taken)


def main(tables: float = 250, pace: float = 5, seconds: float = 60) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # For the clients, and the peer.
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        cost = asyncio.run(ours(server, int(tables), pace, seconds))
    row("CPU beside boardgame.io", f"{cost / peer(int(tables), pace, seconds):.1f}×")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
