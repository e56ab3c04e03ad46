"""A real server's resident memory, as it meets ruleset after ruleset: heavy, and ordinary."""

import argparse
import json
import random
import tempfile
from collections.abc import Callable
from itertools import cycle
from typing import Any

import psutil

from benchmarks.measure import row
from rules.cards.faces import COLOR_KEYS
from tests.support.server import Server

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


def meet(server: Any, rules: Rules) -> None:
    """They are checked, saved, drawn as a sheet, played at a table, and scored on a pad."""
    api, text = server.api, json.dumps(rules | {"name": _words(3)})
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


def resident(server: Any) -> str:
    own = psutil.Process(server.process.pid)
    first, *others = (f"{p.memory_info().rss / 2**20:.0f}" for p in (own, *own.children(True)))
    return f"{first} MB" + f"; its other processes {', '.join(others)}" * bool(others)


def stream(label: str, kinds: list[Callable[[], Rules]], count: int) -> None:
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        row(f"{label}: at the start", resident(server))
        for met, kind in zip(range(1, count + 1), cycle(kinds)):
            meet(server, kind())
            if met in {count // 5, count // 2, count}:
                row(f"  after {met}", resident(server))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", type=int, nargs="?", default=500)
    count = parser.parse_args().rulesets
    stream("Heavy rulesets", [many_groups, qualities, runs_apart, many_words], count)
    stream("Ordinary rulesets", [ordinary], count)


if __name__ == "__main__":
    main()
