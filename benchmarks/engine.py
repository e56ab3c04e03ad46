"""Whole games, beside the gin rummy of RLCard and OpenSpiel, in alternating slices.

python -m benchmarks.engine [SLICES]
"""

import random
import statistics
import sys
from collections.abc import Callable
from importlib.util import find_spec

from benchmarks.measure import row, timed
from rules import preset
from rules.playtest.games import play_game

CLASSIC = preset("classic")
SLICE = 0.05  # Seconds.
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


PEERS = {"OpenSpiel": ("pyspiel", open_spiel_game), "RLCard": ("rlcard", rlcard_game)}


def moves_a_second(play: Callable[[], int]) -> float:
    """Over one slice of whole games."""
    seconds, moves = 0.0, 0
    while seconds < SLICE:
        took, made = timed(play)
        seconds, moves = seconds + took, moves + made
    return moves / seconds


def main(slices: int = 200) -> None:
    peers = {name: play for name, (module, play) in PEERS.items() if find_spec(module)}
    plays = [ours, *peers.values()]
    rounds = [[*map(moves_a_second, plays)] for _ in range(slices + 1)][1:]
    own, *others = zip(*rounds, strict=True)
    row("Moves/s: House Rules, four hard bots", f"{statistics.fmean(own):,.0f}")
    for name, theirs in zip(peers, others, strict=True):
        row(f"Moves/s: {name}", f"{statistics.fmean(theirs):,.0f}")
        low, _, high = statistics.quantiles(a / b for a, b in zip(own, theirs, strict=True))
        ratio = f"{sum(own) / sum(theirs):.2f}× (half the slices: {low:.2f}–{high:.2f})"
        row("  House Rules beside it", ratio)
    for name in PEERS.keys() - peers:
        row(f"Moves/s: {name}", "not installed; pip install '.[benchmarks]'")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
