"""Resident memory, as ruleset follows ruleset: of a real server, and of the library alone."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from subprocess import PIPE
from typing import Any

import psutil

from benchmarks.measure import row
from rules.cards.faces import COLOR_KEYS
from tests.support.server import ROOT, Server

Rules = dict[str, Any]
BIG_HANDS = {"hand_size": 20, "players": "2-4", "scoring": {"cards": 5}}
PHASES = 8
chance = random.Random(0)


def ordinary() -> Rules:
    return {"extends": chance.choice(("classic", "quick", "kids", "even", "cutthroat"))}


def many_groups() -> Rules:
    """Sets and runs make the biggest tallies, and each deck has its own."""
    return BIG_HANDS | {"deck": _deck(), "phases": _phases("set {}", "run {}")}


def qualities() -> Rules:
    groups = ("run {} (max_colors 2)", "set {} (max_wilds 1)", "color_run {}", "run {} (odd)")
    return BIG_HANDS | {"deck": _deck(), "phases": _phases(*groups)}


def runs_apart() -> Rules:
    apart = chance.choice(("not_touching", "gap_of_2"))
    return BIG_HANDS | {
        "deck": {"numbers": "A-K", "colors": "suits", "copies": 4},
        "wilds": {"numbers": chance.sample(range(1, 14), 2)},
        "groups": {"one_color_runs": True, "same_color_runs": apart, "aces": "both"},
        "phases": _phases("run {}", "run {}", "set {}"),
    }


def many_words() -> Rules:
    """As many phases and notes as a file may have."""
    phases = [f"set {chance.randint(2, 5)} + run {chance.randint(2, 5)}" for _ in range(100)]
    return {
        "phases": [{"needs": needs, "name": _words(8), "judged": _words(25)} for needs in phases],
        "notes": [_words(50) for _ in range(30)],
    }


HEAVY = (many_groups, qualities, runs_apart, many_words)


def as_file(rules: Rules) -> str:
    return json.dumps(rules | {"name": _words(3)})


def _deck() -> Rules:
    colors = chance.sample(list(COLOR_KEYS), chance.randint(4, 6))
    return {"numbers": f"1-{chance.randint(16, 20)}", "colors": colors, "copies": 3}


def _phases(*groups: str) -> list[str]:
    return [
        " + ".join(group.format(chance.randint(2, 4)) for group in chance.choices(groups, k=5))
        for _ in range(PHASES)
    ]


def _words(count: int) -> str:
    return " ".join("".join(chance.choices("abcdefgh", k=7)) for _ in range(count))


def meet(server: Any, text: str) -> None:
    """They are checked, saved, drawn as a sheet, played at a table, and scored on a pad."""
    api = server.api
    code = api.save(text)["code"]
    server.get(f"/r/{code}/").raise_for_status()
    table = api.table(code, people=("Ann",), bots=1)
    view = table.view(0)
    for kind in ("draw", "discard"):
        for move in [move for move in view["legal"] if move["type"] == kind][:1]:
            view = api.ok(
                "POST",
                f"{table.path}moves/",
                {"version": view["version"], "move": move},
                table.keys[0],
            )
    results = [{"went_out": True, "laid_down": True}, {"points": 25}]
    api.pad(code).enter(*results, overrule=True).raise_for_status()


def resident(process: subprocess.Popen[Any]) -> str:
    own = psutil.Process(process.pid)
    first, *others = (f"{p.memory_info().rss / 2**20:.0f}" for p in (own, *own.children(True)))
    return f"{first} MB" + f"; its other processes {', '.join(others)}" * bool(others)


@contextmanager
def serving(python: str, arenas: int) -> Iterator[Any]:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, command=[python, ROOT / "manage.py"], MALLOC_ARENA_MAX=str(arenas)) as server,
    ):
        yield server


def compare(count: int, heavy: Any, baseline: Any, library: Any) -> None:
    def report(when: str) -> None:
        print(when)
        row("  The server, meeting heavy rulesets", resident(heavy.process))
        row("  The server, meeting ordinary ones", resident(baseline.process))
        row("  The library alone, meeting the heavy ones", resident(library))

    assert library.stdout.readline()
    report("At the start")
    for met, kind in zip(range(1, count + 1), cycle(HEAVY)):
        text = as_file(kind())
        print(text, file=library.stdin, flush=True)
        meet(heavy, text)
        meet(baseline, as_file(ordinary()))
        assert library.stdout.readline()
        if met in {count // 5, count // 2, count}:
            report(f"After {met}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", type=int, nargs="?", default=500)
    parser.add_argument(
        "--python",
        type=os.path.abspath,
        default=sys.executable,
        help="of an install with only requirements.txt: DRF loads some tools if it finds them",
    )
    parser.add_argument(
        "--arenas", type=int, default=0, help="the servers' MALLOC_ARENA_MAX; 0 leaves it to glibc"
    )
    options = parser.parse_args()
    row("MALLOC_ARENA_MAX", str(options.arenas or "left to glibc"))
    program = [options.python, "-m", "benchmarks.library_alone"]
    with (
        serving(options.python, options.arenas) as heavy,
        serving(options.python, options.arenas) as baseline,
        subprocess.Popen(program, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True) as library,
    ):
        compare(options.rulesets, heavy, baseline, library)


if __name__ == "__main__":
    main()
