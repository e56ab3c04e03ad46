"""A table with its seats and its game, loaded for the length of one request."""

from dataclasses import dataclass, field
from typing import Any, Self

from django.db import connection

from games.rulesets.models import variant_of
from games.site import holders
from games.site.errors import Refused, missing
from games.tables.models import Seat, Table
from rules import Game, Variant
from rules.play.events import Event, TurnBegan
from rules.play.record import STATE
from rules.play.shuffle import committed

# A request's caller: a holder, or the id of the seat that a socket was found to hold.
Caller = str | int | None


@dataclass
class Sitting:
    table: Table
    seats: list[Seat]  # By number.
    waiting: list[Seat]
    game: Game | None
    # What this request has done so far.
    happened: list[Event] = field(default_factory=list)
    notes: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def load(cls, code: str, *, lock: bool = False) -> Self:
        # Written out, because building these two queries cost more than the move that follows.
        locking = " FOR UPDATE" * (lock and connection.features.has_select_for_update)
        found = Table.objects.raw(f"SELECT * FROM tables_table WHERE code = %s{locking}", [code])
        if not found:
            raise missing("table")
        (table,) = found
        everyone = list(
            Seat.objects.raw("SELECT * FROM tables_seat WHERE table_id = %s", [table.pk])
        )
        everyone.sort(key=lambda seat: (seat.number is None, seat.number, seat.pk))
        seated = sum(seat.number is not None for seat in everyone)
        game = None
        if table.snapshot:
            state = STATE.validate_json(table.snapshot)
            game = Game(variant_of(table.revision_id), state, committed(table.seed))
            seated = len(state.hands)  # Without the lock, a seat may be newer than the snapshot.
        return cls(table, everyone[:seated], everyone[seated:], game)

    @property
    def variant(self) -> Variant:
        return variant_of(self.table.revision_id)

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.is_host), None)

    @property
    def vacant(self) -> list[int]:
        """Seats that someone has left, but that the game can't go on without."""
        players = self.game.state.standings.players if self.game else ()
        return [n for n, player in enumerate(players) if self.seats[n].has_left and not player.left]

    @property
    def turn_has_passed(self) -> bool:
        """In this request."""
        return any(isinstance(event, TurnBegan) for event in self.happened)

    def number_of(self, seat: Seat | None) -> int | None:
        return self.seats.index(seat) if seat in self.seats else None

    def seat_of(self, caller: Caller) -> Seat | None:
        """The caller's seat, or their place in the queue for one."""
        if isinstance(caller, str):
            held = Seat.objects.filter(table_id=self.table.pk, passes__holder=caller, person=True)
            caller = held.order_by("passes__id").values_list("pk", flat=True).last()
        return next((s for s in self.seats + self.waiting if s.pk == caller and s.person), None)

    def player(self, caller: Caller) -> Seat:
        seat = self.seat_of(caller)
        if seat is None or seat not in self.seats:
            raise holders.not_allowed(caller, "You don't have a seat at this table.")
        return seat

    def check_host(self, caller: Caller) -> Seat:
        seat = self.player(caller)
        if not seat.is_host:
            raise holders.not_allowed(caller, "Only the host can do that.")
        return seat

    def at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refused(422, "no_such_seat", f"There is no seat {number}.")
        return self.seats[number]

    def started(self) -> Game:
        if self.game is None:
            raise Refused(422, "not_started", "The game hasn't started yet.")
        return self.game

    def check_lobby(self) -> None:
        if self.game is not None:
            raise Refused(409, "already_started", "This game has started already.")

    def advance(self, game: Game) -> None:
        self.game = game
        self.happened += game.events

    def note(self, kind: str, seat: Seat) -> None:
        self.notes.append({"type": kind, "name": seat.name})
