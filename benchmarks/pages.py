"""What requests cost a real server: validating, refusing, and as games and the site grow."""

import json
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable
from functools import partial
from typing import Any

import psutil

from benchmarks.measure import row
from rules import load
from rules.variant.loading import preset_text
from tests.support.client import sensible_move
from tests.support.rigging import execute_many
from tests.support.server import Server

PAST_A_LIMIT = {
    "a 400 KB file": "#" * 400_000,
    "nesting 30,000 deep": "name: " + "[" * 30_000,
    "an alias bomb": "a: &a [1, 1]\n" + "".join(f"{'b' * n}: [*a, *a]\n" for n in range(1, 99)),
    "30,000 phases": "phases: [" + "a," * 30_000 + "]",
    "7,000 unknown keys": "".join(f"k{n}: 1\n" for n in range(7000)),
}


def milliseconds(request: Callable[[], Any], times: int = 40) -> float:
    """The median, from the client's side."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        request()
        taken.append(time.perf_counter() - start)
    return 1000 * statistics.median(taken)


def validating(server: Any) -> None:
    row("Baseline: /health/", f"{milliseconds(partial(server.get, '/health/')):.1f} ms")
    check = partial(server.api.call, "POST", "validate/")
    row(
        "Validating classic",
        f"{milliseconds(partial(check, {'yaml': preset_text('classic')})):.1f} ms",
    )
    with server.browser() as browser:

        def typed() -> None:
            browser.submit("/editor/check/", source="yaml", yaml=f"name: {uuid.uuid4()}")

        row("  in the editor, with its pictures and preview", f"{milliseconds(typed):.1f} ms")
    memory = psutil.Process(server.process.pid).memory_info
    before = memory().rss
    for name, text in PAST_A_LIMIT.items():
        row(f"Refusing {name}", f"{milliseconds(partial(check, {'yaml': text}), 5):.0f} ms")
    row("  growth of the server over all of those", f"{(memory().rss - before) / 2**20:.0f} MB")


def a_long_game(server: Any) -> None:
    rules = {"phases": ["2 sets of 3"] * 100}
    table = server.api.table(server.api.save(json.dumps(rules))["code"])
    taken: list[float] = []
    variant = load(rules)
    with (
        server.socket(table.path, table.keys[0]) as ann,
        server.socket(table.path, table.keys[1]) as ben,
    ):
        views = [json.loads(socket.recv())["view"] for socket in (ann, ben)]
        while len(taken) < 2100:
            socket, view = (ann, views[0]) if views[0]["legal"] else (ben, views[1])
            text = json.dumps({"version": view["version"], "move": sensible_move(variant, view)})
            start = time.perf_counter()
            socket.send(text)
            views = [json.loads(socket.recv())["view"] for socket in (ann, ben)]
            taken.append(1000 * (time.perf_counter() - start))
    first, last = statistics.median(taken[:200]), statistics.median(taken[-200:])
    row("A move: the first 200, and around the 2,000th", f"{first:.2f} and {last:.2f} ms")


def a_full_site(server: Any) -> None:
    code = server.api.save("name: Ours")["code"]
    paths = ["/", f"/r/{code}/", f"/t/{server.api.table(code).code}/", "/mine/"]
    few = [milliseconds(partial(server.get, path)) for path in paths]
    numbers, rules = range(1000, 101_000), json.dumps(load("{}").to_data())
    execute_many(
        server,
        "INSERT INTO rulesets_ruleset (id, code, name, newest, taken_down, tonight, updated) "
        "VALUES (?, ?, 'Other', 1, false, '', '2026-01-01')",
        [(number, f"C{number}") for number in numbers],
    )
    execute_many(
        server,
        "INSERT INTO rulesets_revision (id, ruleset_id, number, yaml, rules, created, saved_with) "
        "VALUES (?, ?, 1, '{}', ?, '2026-01-01', '')",
        [(uuid.uuid4().hex, number, rules) for number in numbers],
    )
    for path, before in zip(paths, few, strict=True):
        after = milliseconds(partial(server.get, path))
        row(
            f"{path[:3]} with a dozen rulesets, and with 100,000",
            f"{before:.1f} and {after:.1f} ms",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as running:
        validating(running)
        a_long_game(running)
        a_full_site(running)
