"""Many tables on one server, in alternate slices with boardgame.io under the same load."""

import argparse
import asyncio
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from benchmarks.crowd import Crowd, Moves, allow_many_sockets, cpu_seconds, megabytes
from benchmarks.measure import row
from tests.support.server import Server, free_port, new_database

PEER = Path(__file__).with_name("peer")
SLICE_SECONDS = 10


@contextmanager
def peer(tables: int, pace: float) -> Iterator[tuple[int, Callable[[Moves], None]]]:
    """Its server's process, and what plays a slice there."""
    subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    port, pipe = str(free_port()), subprocess.PIPE
    options: dict[str, Any] = {"cwd": PEER, "stdin": pipe, "stdout": pipe, "text": True}
    with subprocess.Popen(["node", "server.js", port], **options) as server:
        try:
            _hear(server)
            command = ["node", "clients.js", port, str(tables), str(pace)]
            with subprocess.Popen(command, **options) as clients:

                def play(moves: Moves) -> None:
                    before = cpu_seconds(server.pid)
                    print(SLICE_SECONDS, file=clients.stdin, flush=True)
                    moves.taken += json.loads(_hear(clients))
                    moves.cpu += cpu_seconds(server.pid) - before

                _hear(clients)
                yield server.pid, play
        finally:
            server.terminate()


def _hear(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    return process.stdout.readline()


def report(name: str, moves: Moves, pid: int) -> None:
    row(f"{name}: moves", f"{len(moves.taken):,}")
    row("  server CPU for a move", f"{1000 * moves.cost:.2f} ms")
    row("  to all four seats", moves.delays)
    row("  memory", f"{megabytes(pid)} MB")


async def compare(server: Any, tables: int, pace: float, slices: int, *, alone: bool) -> None:
    ours, theirs = Moves(), Moves()
    with nullcontext((0, None)) if alone else peer(tables, pace) as (pid, play_theirs):
        async with Crowd(server, pace) as crowd:
            await crowd.seat(tables)
            for _ in range(slices):
                await crowd.play(SLICE_SECONDS, ours)
                if play_theirs:
                    await asyncio.to_thread(play_theirs, theirs)
            report("House Rules", ours, server.process.pid)
            if play_theirs:
                report("boardgame.io, in memory", theirs, pid)
                row("CPU beside boardgame.io", f"{ours.cost / theirs.cost:.2f}×")
    lost = len(ours.taken) - crowd.stored()
    row("Ours refused, and acknowledged but not stored", f"{crowd.refused} and {lost}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="?", default=250)
    parser.add_argument("pace", type=float, nargs="?", default=5, help="seconds between moves")
    parser.add_argument("seconds", type=int, nargs="?", default=60, help="for each server")
    parser.add_argument("--postgres", help="a server's URL, on which it makes a new database")
    parser.add_argument("--redis", default="", help="its URL")
    parser.add_argument("--workers", default="1")
    parser.add_argument("--alone", action="store_true", help="no peer shares the machine")
    asked = parser.parse_args()
    allow_many_sockets()
    database = new_database(asked.postgres) if asked.postgres else ""
    services = {"DATABASE_URL": database, "REDIS_URL": asked.redis}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, "--workers", asked.workers, **services) as server,
    ):
        slices = asked.seconds // SLICE_SECONDS
        asyncio.run(compare(server, asked.tables, asked.pace, slices, alone=asked.alone))


if __name__ == "__main__":
    main()
