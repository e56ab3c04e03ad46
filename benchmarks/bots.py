"""How strong the bots are. The figures follow from the seeds, so they are the same anywhere.

python -m benchmarks.bots [MIXED_GAMES]
"""

import sys

from benchmarks.measure import row
from rules import preset
from rules.bots import LEVELS
from rules.playtest.games import play_game
from rules.playtest.phases import turns_to_make

CLASSIC = preset("classic")


def main(mixed: int = 3000) -> None:
    for level in LEVELS:
        turns = sum(turns_to_make(CLASSIC, phase, level, seed=0)[0] for phase in CLASSIC.phases)
        row(f"Turns over the classic phases: {level}", f"{turns:.1f}")
    for better, worse in (("normal", "easy"), ("hard", "normal")):
        lineups = ([better, worse], [worse, better])
        wins = [
            play_game(CLASSIC, lineups[seat], seed).winners == (seat,)
            for seed in range(500)
            for seat in (0, 1)
        ]
        row(f"{better} beats {worse}, in 1,000 seat-swapped games", f"{sum(wins) / len(wins):.1%}")
    games = [
        play_game(CLASSIC, [LEVELS[(seed + seat) % 3] for seat in range(2 + seed % 5)], seed)
        for seed in range(mixed)
    ]
    stalled, rounds = sum(game.stalled for game in games), sum(game.rounds for game in games)
    row(f"{mixed:,} games of 2–6 mixed bots: unfinished", str(sum(not g.finished for g in games)))
    row("  rounds with no one out", f"{stalled} of {rounds:,} ({stalled / rounds:.3%})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
