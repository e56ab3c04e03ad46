"""For `benchmarks.memory` to weigh. It takes a file a line, and says when it is ready for one."""

import sys

from rules import Game, bot_move, load, preset
from rules.variant.solvers import example
from rules.words.sheet import sections

MOVES = 4


def meet(text: str) -> None:
    """They are checked, drawn as a sheet, and played."""
    variant = load(text)
    sections(variant, preset("classic"))
    for phase in variant.played:
        example(variant, phase)
    game = Game.start(variant, players=2, seed=variant.name)
    for _ in range(MOVES):
        if game.to_act:
            game = game.play(game.turn, bot_move(game.view(game.turn), "normal"))


if __name__ == "__main__":
    print("Ready", flush=True)
    for line in sys.stdin:
        meet(line)
        print("Ready", flush=True)
