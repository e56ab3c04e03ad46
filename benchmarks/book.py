"""What /mine/ costs a real server, for someone with ten games and someone with a thousand."""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from typing import Any

from benchmarks.measure import row
from rules import load
from tests.support.server import Server

FAMILY = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
QUICK = "name: Quick\nhand_size: 5\nphases: [set of 3]\ngame_end: {finish: lay_down}"
SIZES = (10, 1000)
TIMES = 40


def keep_score(server: Any, browser: Any, chance: random.Random, rounds: int = 3) -> None:
    pad = server.api.pad(players=chance.sample(FAMILY, 4))
    browser.submit("/claim/", key=pad.key)
    for version in range(rounds):
        results: list[dict[str, int]] = [{"points": 5 * chance.randint(10, 20)} for _ in range(3)]
        results.insert(chance.randrange(4), {"laid_down": True, "went_out": True})
        server.api.ok(
            "POST", pad.path + "rounds/", {"version": version, "results": results}, pad.key
        )
    server.api.ok("POST", pad.path + "actions/", {"version": rounds, "action": "end"}, pad.key)


def play(server: Any, browser: Any, chance: random.Random, rules: str) -> None:
    table = server.api.table(rules, chance.sample(FAMILY, 2))
    browser.submit("/claim/", key=table.keys[0])
    table.play_until(load(QUICK), "finished")


def visit(browser: Any, path: str = "/mine/") -> float:
    start = time.perf_counter()
    browser.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - start)


def measure(server: Any) -> None:
    chance, rules = random.Random(0), server.api.save(QUICK)["code"]
    browsers = {size: server.browser() for size in SIZES}
    for size, browser in browsers.items():
        for number in range(size):
            if number % 200 < 3:
                play(server, browser, chance, rules)
            else:
                keep_score(server, browser, chance)
        row(f"The first visit, with {size:,} games unread", f"{visit(browser):.0f} ms")
        visit(browser, "/mine/book/people.csv")
    taken = defaultdict[str, dict[int, list[float]]](lambda: defaultdict(list))
    for _ in range(TIMES):
        for size, browser in browsers.items():
            taken["Baseline: /health/"][size].append(visit(browser, "/health/"))
            taken["/mine/"][size].append(visit(browser))
            taken["/mine/book/"][size].append(visit(browser, "/mine/book/"))
    for _ in range(TIMES):
        for size, browser in browsers.items():
            keep_score(server, browser, chance)
            taken["/mine/ straight after a game"][size].append(visit(browser))
            newest = browser.get("/mine/").text.split('href="/s/')[1].partition("/")[0]
            browser.submit(f"/mine/book/games/{newest}/delete/")  # So that ten stays ten.
    for label, times in taken.items():
        few, many = (statistics.median(times[size]) for size in SIZES)
        row(f"{label}, with 10 games and 1,000", f"{few:.1f} and {many:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as running:
        measure(running)
