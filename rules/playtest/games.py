"""Whole games between bots, through the same engine as a table."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from rules.bots import bot_move
from rules.effort import checkpoint
from rules.play.game import Game
from rules.play.shuffle import quick
from rules.variant import limits
from rules.variant.schema import Variant

# Set so that classic, with four players, lands within the 60–90 minutes on its box.
SECONDS_PER_TURN = 10
SECONDS_PER_ROUND = 60  # To add up the cards, shuffle and deal.
_DECIDED = {"went_out", "won"}


class Outcome(NamedTuple):
    rounds: int
    turns: int
    stalled: int  # Rounds that ended with no one out.
    finished: bool
    moves: int
    winners: tuple[int, ...]

    @property
    def minutes(self) -> float:
        return (self.turns * SECONDS_PER_TURN + self.rounds * SECONDS_PER_ROUND) / 60


def most_turns(variant: Variant) -> int:
    """A game is given up after this many turns: over ten hours of play, and more for long lists."""
    return 4000 + 400 * len(variant.phases)


def play_game(variant: Variant, bots: Sequence[str], seed: int | str) -> Outcome:
    game = Game.start(variant, len(bots), quick(random.Random(seed)))
    turns = stalled = moves = 0
    while True:
        while game.state.status == "playing":
            checkpoint()
            seat = game.turn
            game = game.play(seat, bot_move(game.view(seat), bots[seat]))
            moves += 1
        state = game.state
        turns += sum(state.turns)
        stalled += state.last_round is not None and state.last_round.reason not in _DECIDED
        if state.status == "finished" or turns > most_turns(variant):
            cut_off = state.round >= limits.ROUNDS and variant.most_rounds is None
            finished = state.status == "finished" and not cut_off
            return Outcome(state.round, turns, stalled, finished, moves, game.winners)
        game = game.deal()
