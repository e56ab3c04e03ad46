"""The engine beside an earlier commit's, in alternating slices: python -m benchmarks.against REF"""

import io
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from benchmarks.measure import row

ROOT = Path(__file__).resolve().parents[1]
SLICES = 60
# Run with each engine on its path, so it uses only what both have.
WORKER = """
import random, sys, time
from rules import library, load, preset
from rules.playtest.games import play_game
from rules.playtest.phases import solver_for

CLASSIC = preset("classic")
def games(name, seed):
    return lambda: sum(play_game(preset(name), ["hard"] * 4, f"{seed} {n}").moves for n in (0, 1))
WILD_2S = load({"wilds": {"numbers": [2]}} if hasattr(CLASSIC.wilds, "numbers") else {})
def checks(phases, seed, variant=CLASSIC):
    chance = random.Random(seed)
    hands = [chance.sample(variant.deck.cards, 11) for _ in range(1000)]
    solvers = [solver_for(variant, library.phase_of(variant, p)) for p in phases]
    return lambda: sum(len(list(map(solver.can_lay, hands))) for solver in solvers)
WORK = {
    "Moves/s, classic": lambda seed: games("classic", seed),
    "Moves/s, cutthroat": lambda seed: games("cutthroat", seed),
    "Checks/s, classic": lambda seed: checks(range(1, 11), seed),
    "Checks/s, wild 2s if it has them": lambda seed: checks(range(1, 11), seed, WILD_2S),
    "Checks/s, mixed groups": lambda seed: checks(
        ["color run 4 + set 4", "color 4 + run 5", "parity 3 + set 2 + color 3 + run 3"], seed
    ),
}
print("|".join(WORK), flush=True)
for line in sys.stdin:
    name, seed = line.rsplit(" ", 1)
    work = WORK[name](int(seed))
    start = time.process_time()
    print(work(), time.process_time() - start, flush=True)
"""


class Worker:
    def __init__(self, folder: Path) -> None:
        pipe = subprocess.PIPE
        command = [sys.executable, "-c", WORKER]
        self._process = subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)
        self.names = self._hear().split("|")

    def slice(self, name: str, seed: int) -> tuple[int, float]:
        """How much was done, and in how many CPU seconds."""
        print(name, seed, file=self._process.stdin, flush=True)
        done, seconds = self._hear().split()
        return int(done), float(seconds)

    def stop(self) -> None:
        self._process.communicate()

    def _hear(self) -> str:
        assert self._process.stdout
        return str(self._process.stdout.readline()).strip()


def compare(ours: Worker, theirs: Worker, name: str) -> None:
    slices = [(ours.slice(name, seed), theirs.slice(name, seed)) for seed in range(SLICES + 1)][1:]
    new, old = (
        sum(pair[side][0] for pair in slices) / sum(pair[side][1] for pair in slices)
        for side in (0, 1)
    )
    is_same = all(first[0] == second[0] for first, second in slices)
    row(
        name, f"{new:,.0f} against {old:,.0f}: {new / old:.2f}×{'' if is_same else ', other games'}"
    )


if __name__ == "__main__":
    command = ["git", "archive", "--format=zip", sys.argv[1], "rules"]
    archive = ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT)))
    with tempfile.TemporaryDirectory() as earlier:
        archive.extractall(earlier)
        workers = Worker(ROOT), Worker(Path(earlier))
        for work in workers[0].names:
            compare(*workers, work)
        for worker in workers:
            worker.stop()
