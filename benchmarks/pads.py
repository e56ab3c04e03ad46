"""What a scorepad's requests cost when it is short and when it is full, on a SQLite file.

Requests take turns, in this process. Times are medians of CPU, and under the lock of the clock.
"""

import itertools
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client

from benchmarks.measure import row, timed
from tests.support.client import Api

SHORT, LONG, ENTERED = 10, 950, 40  # A game ends at 1,000 rounds.
SLOW_TIMES = 3
SEATED, DEPARTED, SWITCHES = 12, 18, 10
COLORS = ["red", "blue", "green", "yellow", "orange", "purple"]
HEAVY = {
    "players": "2-10",
    "hand_size": 20,
    "deck": {"numbers": "1-20", "colors": COLORS, "copies": 4, "wilds": 16, "skips": 4},
    "scoring": {"cards": {"13-20": 1000, "wild": -1000}},
    "advance": {"order": "random"},
    "game_end": {"finish": "at_once"},
    "phases": [
        f"set of {a} + run of {b} + {c} cards of one color + color run of 2 + 2 even or odd cards"
        for a, b, c in itertools.product(range(2, 7), range(2, 7), range(2, 6))
    ],
}


class Lock:
    """Notes how long each transaction takes, and each write outside one."""

    def __init__(self) -> None:
        self.held: list[float] = []

    def __call__(self, execute: Callable[..., object], sql: str, *more: object) -> object:
        start = time.perf_counter()
        result = execute(sql, *more)
        if sql.startswith("BEGIN"):
            connection.run_on_commit.append((set(), partial(self._let_go, start), False))
        elif not connection.in_atomic_block and not sql.startswith("SELECT"):
            self._let_go(start)
        return result

    def _let_go(self, start: float) -> None:
        self.held.append(time.perf_counter() - start)


class Game(NamedTuple):
    pad: Any
    hands: Callable[[], list[dict[str, Any]]]
    owner: Client
    versions: Iterator[int]

    def send(self, method: str, path: str, **body: object) -> None:
        body["version"] = version = next(self.versions)
        reply = self.pad.api.call(
            method, f"{self.pad.path}{path}?version={version}", body, self.pad.key
        )
        assert reply.status_code < 300, reply.content

    def enter(self) -> None:
        self.send("POST", "rounds/", results=self.hands(), overrule=True)

    def correct(self, number: int) -> None:
        self.send("PUT", f"rounds/{number}/", results=self.hands(), overrule=True)

    def act(self, action: str, **fields: object) -> None:
        self.send("POST", "actions/", action=action, **fields)

    def get(self, path: str) -> None:
        assert self.owner.get(path.format(code=self.pad.code)).status_code == 200


def classic(api: Any, rounds: int) -> Game:
    chance = random.Random(0)
    pad = api.pad(players=["Ann", "Ben", "Cy", "Di"])
    return filled(pad, lambda: [{"points": 5 * chance.randint(10, 20)} for _ in range(4)], rounds)


def heaviest(api: Any, rounds: int) -> Game:
    """Every limit is reached: names, switches and, with cards entered one by one, nearly bytes."""
    saved, chance = api.ok("POST", "rulesets/", {"rules": HEAVY}), random.Random(0)
    pad = api.pad(saved["code"], [f"Player {n}" for n in range(10)])
    for number in range(SEATED + DEPARTED - 10):
        pad.act("add_player", name=f"Guest {number}")
        if number < DEPARTED:
            pad.act("remove_player", player=10)
    for number in range(1, SWITCHES + 2):  # The last stays on offer.
        revised = {"rules": HEAVY | {"stalemate_turns": 100 + number}, "revision": number}
        api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
        if number <= SWITCHES:
            pad.act("use_revision")
    cards = [f"{color}{number}" for color in "RBGY" for number in range(1, 21)]
    return filled(pad, lambda: [{"cards": chance.sample(cards, 16)} for _ in range(SEATED)], rounds)


def filled(pad: Any, hands: Callable[[], list[dict[str, Any]]], rounds: int) -> Game:
    """One round is entered, and copied on the paper. The next saves it as any paper is saved."""
    from games.scorepads.models import Scorepad

    pad.enter(*hands(), overrule=True)
    stored = Scorepad.objects.get(code=pad.code)
    entries = stored.paper["entries"]
    entries += [entries[-1] | {"token": f"{number:016}"} for number in range(rounds - 2)]
    stored.save()
    game = Game(pad, hands, Client(), itertools.count(stored.version))
    game.owner.post("/claim/", {"key": pad.key})
    game.enter()
    return game


def measure(name: str, short: Game, long: Game) -> None:
    cpu = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    held = defaultdict[str, list[float]](list)  # The longest in each request to the long pad.

    def take(label: str, work: Callable[[Game], object]) -> None:
        for times, game in zip(cpu[label], (short, long), strict=True):
            with connection.execute_wrapper(lock := Lock()):
                times.append(timed(work, game)[0])
        held[label].append(1000 * max(lock.held, default=0))

    for _ in range(ENTERED):
        take("Enter a round", Game.enter)
        take("View", lambda game: game.get("/api/v1/scorepads/{code}/"))
    for _ in range(SLOW_TIMES):
        take(
            "Correct the last round",
            lambda game: game.correct(ENTERED + (LONG if game is long else SHORT)),
        )
        take("Correct round 1", lambda game: game.correct(1))
        take(
            "Delete round 1",
            lambda game: game.send("DELETE", "rounds/1/"),
        )
        take("Undo that", lambda game: game.act("undo"))
        take("The page", lambda game: game.get("/s/{code}/"))
        take("The spreadsheet", lambda game: game.get("/s/{code}/scores.csv"))
        for game in (short, long):
            game.act("end")
        take("The book, after it ends", lambda game: game.get("/mine/book/"))
        for game in (short, long):
            game.act("undo")
    size = len(long.owner.get(f"/api/v1/{long.pad.path}").content)
    print(f"\n{name}, from {SHORT} rounds and from {LONG}, whose view is {size / 1e6:.1f} MB")
    for label, times in cpu.items():
        few, many = (1000 * statistics.median(each) for each in times)
        locked = f"{statistics.median(held[label]):.0f} ms, and {max(held[label]):.0f} at most"
        row(label, f"{few:.0f} and {many:.0f} ms; under the lock {locked}")


def send(method: str, path: str, body: str, headers: dict[str, str]) -> Any:
    return Client().generic(method, path, body, headers.pop("Content-Type"), headers=headers)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            HOUSE_RULES_DATA_DIR=data,
            HOUSE_RULES_RATE_LIMITS="off",
            DATABASE_URL="",
            REDIS_URL="",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        client = Api(send)
        measure("Classic, for four", classic(client, SHORT), classic(client, LONG))
        measure("The heaviest", heaviest(client, SHORT), heaviest(client, LONG))
