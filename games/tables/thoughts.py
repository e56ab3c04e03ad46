"""What a table asks of the engine, in a form that a worker process can take. No Django here."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from rules import Game, Variant, bot_move
from rules.bots import safe_move
from rules.effort import checkpoint
from rules.memory import remembered
from rules.play.events import Dealt, Event
from rules.play.luck import luck
from rules.play.public import own_part
from rules.play.shuffle import committed, seed_hash
from rules.play.state import State
from rules.stored.games import read_events
from rules.stored.record import Record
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


class History(NamedTuple):
    names: list[str]
    changes: list[tuple[str, int]]  # Each one's events as they are stored, and their format.

    def events(self) -> list[Event]:
        happened = []
        for stored, written_in in self.changes:
            checkpoint()
            happened += read_events(stored, written_in)
        return happened


def played_by_bot(game: Game, seat: int, level: str) -> Game:
    """A bot can't read a phase's judged words, so its lay-downs are put to no one."""
    return game.play(seat, bot_move(game.view(seat), level))


def played_safely(game: Game) -> Game:
    return game.play(game.turn, safe_move(game.view(game.turn)))


def luck_as_json(end: Position, history: History) -> bytes:
    seats = luck(end.variant, history.events())
    return to_json({"seats": [seats[seat].to_data() for seat in range(len(history.names))]})


def record_as_json(end: Position, history: History) -> bytes:
    events = history.events()
    record = Record(
        seed=end.seed,
        seed_hash=seed_hash(end.seed),
        names=history.names,
        players=next(len(event.hands) for event in events if isinstance(event, Dealt)),
        rules=end.variant,
        events=events,
    )
    return to_json(record.to_data())


def _position(rules: str, state: State, seed: str) -> Position:
    return Position(_variant(rules), state, seed)


@remembered
def _variant(rules: str) -> Variant:
    return restore(json.loads(rules))
