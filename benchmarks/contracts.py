"""Do the presets with suits finish, and does buying help? The figures follow from seeds.

python -m benchmarks.contracts [LEVEL [GAMES]]
"""

import random
import statistics
import sys

from benchmarks.measure import row
from rules import PRESETS, Game, Variant, bot_move, preset
from rules.play.moves import Answer
from rules.play.shuffle import quick
from rules.playtest.games import play_game

SUITED = {name: preset(name) for name in PRESETS if preset(name).deck.has_suits}


def finishing(games: int, level: str) -> None:
    for name, variant in SUITED.items():
        for players in (variant.players[0], variant.players[-1]):
            played = [play_game(variant, [level] * players, seed) for seed in range(games)]
            stalled, rounds = sum(g.stalled for g in played), sum(g.rounds for g in played)
            unfinished = sum(not game.finished for game in played)
            figures = f"{unfinished} unfinished; no one out in {stalled} of {rounds:,} rounds"
            row(f"{name}, {games:,} games of {players} {level} bots", figures)


def cost_of_not_buying(variant: Variant, seed: int) -> float:
    """Two of four bots buy only when their hand is too small. How many more points do they get?"""
    game, misers = Game.start(variant, 4, quick(random.Random(seed))), (seed % 2, seed % 2 + 2)
    while game.status != "finished":
        while game.status == "playing":
            view = game.view(game.turn)
            move, size = bot_move(view, "hard"), variant.phase(game.state.round).size
            if isinstance(move, Answer) and view.seat in misers and len(view.hand) + 1 >= size:
                move = Answer("pass", move.offer)
            game = game.play(view.seat, move)
        game = game if game.winners else game.deal()
    return sum(score if seat in misers else -score for seat, score in enumerate(game.scores)) / 2


def buying(games: int) -> None:
    for name, variant in SUITED.items():
        if variant.buying.per_round:
            costs = [cost_of_not_buying(variant, seed) for seed in range(games)]
            mean, error = statistics.fmean(costs), statistics.stdev(costs) / games**0.5
            row(f"{name}: points lost by buying only when one must", f"{mean:.0f} ± {error:.0f}")


def main(level: str = "hard", games: str = "60") -> None:
    finishing(int(games), level)
    buying(100)


if __name__ == "__main__":
    main(*sys.argv[1:])
