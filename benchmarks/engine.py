"""Whole games and playtests, beside the gin rummy of RLCard and OpenSpiel if they are installed."""

import random
import resource
import statistics
import subprocess
import sys
from collections.abc import Callable

from benchmarks.measure import row, timed
from rules import load, preset
from rules.playtest.games import play_game
from rules.playtest.phases import turns_to_make
from rules.playtest.report import Playtest

CLASSIC = preset("classic")
HOUSE_PHASES = [
    *(phase.text for phase in preset("expert").phases),
    "5 pairs", "3 color runs of 3", "color run of 10", "set of 8", "2 sets of 5",
    "color run of 5 + set of 5", "color 3 + set 2 + color run 3 + parity 3",
    "color parity 5 + color run 5",
]  # fmt: skip
chance = random.Random(0)


def ours() -> int:
    return play_game(CLASSIC, ["hard"] * 4, chance.randrange(10**9)).moves


def rlcard_game() -> int:
    """Random moves on its bare game, without the observations that its agents are given."""
    from rlcard.games.gin_rummy import Game

    game, moves = Game(), 0
    game.init_game()
    while not game.is_over():
        game.step(chance.choice(game.judge.get_legal_actions()))
        moves += 1
    return moves


def open_spiel_game() -> int:
    """Random moves. Its deals and draws from the pile are chance nodes, which aren't counted."""
    import pyspiel

    state, moves = pyspiel.load_game("gin_rummy").new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(chance.choice(state.legal_actions()))
    return moves


def moves_a_second(label: str, play: Callable[[], int]) -> None:
    try:
        play()
    except ImportError:
        return row(f"Moves/s: {label}", "not installed; pip install '.[benchmarks]'")
    seconds, moves = 0.0, 0
    while seconds < 4:
        took, made = timed(play)
        seconds, moves = seconds + took, moves + made
    return row(f"Moves/s: {label}", f"{moves / seconds:,.0f}")


def difficulty() -> None:
    seconds = sum(timed(turns_to_make, CLASSIC, p, "hard", 0)[0] for p in CLASSIC.phases)
    row("Difficulty of the ten classic phases", f"{seconds:.2f} s")
    phases = load({"phases": HOUSE_PHASES}).phases
    slowest = max((timed(turns_to_make, CLASSIC, p, "hard", 0)[0], p.text) for p in phases)
    row(f"  slowest of {len(HOUSE_PHASES)} house phases", f"{slowest[0]:.2f} s ({slowest[1]})")


def minutes(playtest: Playtest) -> float:
    return float(statistics.median(o.minutes for job in playtest.games_jobs for o in job.run()))


def length_and_growth() -> None:
    seconds, estimate = timed(minutes, Playtest(CLASSIC, 4))
    more_seconds, settled = timed(minutes, Playtest(CLASSIC, 4, games=1500, seed=1))
    row("Game length, four players, 150 games", f"{seconds:.1f} s")
    row("  its median, and that of 1,500 other games", f"{estimate:.1f} and {settled:.1f} minutes")
    row("  ten times the games", f"{more_seconds / seconds:.1f}× the time")
    hundred = load({"phases": [phase.text for phase in CLASSIC.phases] * 10})
    longer = timed(minutes, Playtest(hundred, 4, games=150))[0]
    row("  ten times the phases", f"{longer / seconds:.1f}× the time")


def memory() -> None:
    code = "import rules, rules.playtest.report as r; r.Playtest(rules.preset('expert'), 4).run()"
    subprocess.run([sys.executable, "-c", code], check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    row("A whole playtest of `expert`", f"{used.ru_utime:.0f} s, {used.ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    memory()
    moves_a_second("House Rules, four hard bots", ours)
    moves_a_second("RLCard", rlcard_game)
    moves_a_second("OpenSpiel", open_spiel_game)
    difficulty()
    length_and_growth()
