"""What a table asks of the engine, in a form that a worker process can take. No Django here."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rules import Game, Variant, bot_move
from rules.bots import safe_move
from rules.play.events import Event
from rules.play.public import own_part
from rules.play.shuffle import committed
from rules.play.state import State
from rules.stored.variants import restore


class Position(NamedTuple):
    variant: Variant
    state: State
    seed: str

    def __reduce__(self) -> tuple[Any, ...]:
        """The rules go as text, which a worker reads once."""
        return _position, (self.variant.fingerprint, self.state, self.seed)

    def game(self, events: Sequence[Event] = ()) -> Game:
        return Game(self.variant, self.state, committed(self.seed), events)

    def after(self, step: Callable[..., Game], *args: Any) -> tuple[State, Sequence[Event]]:
        game = step(self.game(), *args)
        return game.state, game.events

    def own_parts(self, seats: Iterable[int]) -> dict[int, dict[str, Any]]:
        game = self.game()
        return {seat: own_part(game, seat) for seat in seats}


def played_by_bot(game: Game, seat: int, level: str) -> Game:
    """A bot can't read a phase's judged words, so its lay-downs are put to no one."""
    return game.play(seat, bot_move(game.view(seat), level))


def played_safely(game: Game) -> Game:
    return game.play(game.turn, safe_move(game.view(game.turn)))


def _position(rules: str, state: State, seed: str) -> Position:
    return Position(_variant(rules), state, seed)


@lru_cache(maxsize=8)
def _variant(rules: str) -> Variant:
    return restore(json.loads(rules))
