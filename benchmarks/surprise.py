"""How near "Surprise me" comes to the minutes asked for, by each list's own playtest."""

from concurrent.futures import ProcessPoolExecutor

from benchmarks.measure import row, timed
from benchmarks.playtests import CLASSIC, minutes
from rules import load
from rules.groups.shapes import KINDS, Kind
from rules.playtest.design import surprise
from rules.playtest.report import BOT, Playtest

WISHES: list[tuple[int, str, tuple[Kind, ...], int, bool]] = [
    (20, "easy", KINDS, 2, False),
    (20, "hard", ("set", "run", "color"), 6, False),
    (30, "medium", ("run",), 3, False),
    (45, "hard", ("color_run", "parity"), 4, False),
    (60, "easy", ("set", "run"), 5, False),
    (90, "medium", KINDS, 4, False),
    (180, "hard", ("set",), 2, False),
    (60, "medium", KINDS, 4, True),
    (45, "hard", KINDS, 4, True),
]


def granted(seed: int) -> tuple[str, str]:
    asked, difficulty, kinds, players, twists = WISHES[seed]
    wishes = asked, difficulty, kinds, players, BOT, seed, twists
    seconds, phases = timed(surprise, CLASSIC, *wishes)
    off = minutes(Playtest(load({"phases": phases}), players)) / asked - 1
    wish = f"{asked} minutes, {difficulty}, {len(kinds)} kinds, {players} players"
    return wish + ", twists" * twists, f"{off:+.0%}; {len(phases)} phases in {seconds:.0f} s"


if __name__ == "__main__":
    with ProcessPoolExecutor(2) as processes:
        for label, figure in processes.map(granted, range(len(WISHES))):
            row(label, figure)
