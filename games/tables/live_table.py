"""A table with its seats and its game, as one request works on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from django.utils import timezone

from games.rulesets.models import variant_of
from games.site.access import holders
from games.site.errors import Refused
from games.site.hosting.thinking import Thinker
from games.site.live import uptime
from games.tables.models import SEATS, TABLES, Seat, Table
from games.tables.snapshots import SNAPSHOTS
from games.tables.thoughts import Position
from rules import Game, IllegalMove, Variant
from rules.messages import Words, plural, say
from rules.play.clauses.dealing import check_room_to_join
from rules.play.events import Event, TurnBegan
from rules.play.shuffle import committed
from rules.play.state import Decision

# A request's caller: a holder, or the id of the seat that a socket was found to hold.
Caller = str | int | None
# Once one person is ready for the next round, the others have this long.
READY_SECONDS = 60
JUDGE_SECONDS = 30
RECONNECT_SECONDS = 5  # After an outage, an offer could be over before a phone is back.
MOST_WAITING = 10
MOST_FAREWELLS = 100
MOST_NEWS = 10


class Happening(NamedTuple):
    """What took a table to one version."""

    notes: list[dict[str, Any]]
    events: list[Event]
    passes_changed: bool = False


@dataclass
class LiveTable:
    table: Table
    seats: list[Seat]  # By number.
    waiting: list[Seat]
    game: Game | None
    thinker: Thinker
    stored: dict[str, Any]  # The table's row.
    # What this request has done since it last saved.
    happened: list[Event] = field(default_factory=list)
    notes: list[dict[str, Any]] = field(default_factory=list)
    now_ready: list[Seat] = field(default_factory=list)
    passes_changed: bool = False
    asking_changed: bool = False
    # The versions that it has saved, and how many of them it has pushed.
    saved: list[Happening] = field(default_factory=list)
    told: int = 0
    _own_parts: dict[int, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def load(cls, code: str, thinker: Thinker | None = None, *, lock: bool = False) -> Self:
        if not (found := TABLES.where("code", code, lock=lock)):
            raise no_such_table()
        (table,) = found
        everyone = SEATS.where("table_id", table.pk)
        everyone.sort(key=lambda seat: (seat.number is None, seat.number, seat.pk))
        return cls.of(table, everyone, thinker)

    @classmethod
    def of(cls, table: Table, everyone: list[Seat], thinker: Thinker | None = None) -> Self:
        seated = sum(seat.number is not None for seat in everyone)
        game = None
        if table.snapshot:
            state = SNAPSHOTS.read(table)
            game = Game(variant_of(table.revision_id), state, committed(table.seed))
            seated = len(state.hands)  # Without the lock, a seat may be newer than the snapshot.
        seats, waiting = everyone[:seated], everyone[seated:]
        thinker = thinker or Thinker(table.code)
        live = cls(table, seats, waiting, game, thinker, TABLES.values(table))
        live._allow_for_outage()
        return live

    def _allow_for_outage(self) -> None:
        """A wait that an outage cut into starts again from the outage's end."""
        table, since = self.table, uptime.since()
        if since is None or table.touched >= since:
            return
        if table.deadline:
            table.deadline = max(table.deadline, since + timedelta(seconds=self.seconds_allowed))
        if table.offer_deadline:
            again = timedelta(seconds=table.offer_seconds + RECONNECT_SECONDS)
            table.offer_deadline = max(table.offer_deadline, since + again)

    @property
    def variant(self) -> Variant:
        return variant_of(self.table.revision_id)

    @property
    def everyone(self) -> list[Seat]:
        return self.seats + self.waiting

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.is_host), None)

    @property
    def vacant(self) -> list[int]:
        """Seats that someone has left, but that the game can't go on without."""
        players = self.game.state.standings.players if self.game else ()
        return [n for n, player in enumerate(players) if self.seats[n].has_left and not player.left]

    @property
    def pending(self) -> Decision | None:
        return self.game.state.pending if self.game else None

    @property
    def held_by(self) -> Decision | None:
        """What the turn's player must wait for. An offer holds them only once they have drawn."""
        pending = self.pending
        return pending if pending and self.started().state.step == pending.kind else None

    @property
    def undecided(self) -> tuple[int, ...]:
        """The seats that have yet to buy or pass."""
        return self.pending.waiting if self.pending and self.pending.kind == "offer" else ()

    @property
    def unattended(self) -> int | None:
        """A seat with a move that needs no one's tap: a bot's, or a pass by one who isn't asked."""
        if self.game is None or self.game.status != "playing" or self.table.paused:
            return None
        for number in self.undecided:
            if not self.is_asked(self.seats[number]):
                return number
        return self.game.turn if self.seats[self.game.turn].bot else None

    @property
    def offer_is_overdue(self) -> bool:
        deadline = self.table.offer_deadline
        return bool(deadline and deadline <= timezone.now() and not self.turn_has_passed)

    @property
    def next_deadline(self) -> datetime | None:
        """A turn can't time out before an offer does, which would cut the others' time short."""
        return self.table.offer_deadline or self.table.deadline

    def is_asked(self, seat: Seat) -> bool:
        """Whether this round's offers wait for its person."""
        opted_out = self.game and self.table.not_asked.get(str(seat.pk)) == self.game.state.round
        return seat.plays_in_person and not opted_out

    @property
    def people(self) -> list[int]:
        """The seats that a decision is put to. A phone that is asleep or reloading has its say."""
        return [n for n, seat in enumerate(self.seats) if seat.plays_in_person]

    @property
    def seconds_allowed(self) -> int:
        """For the turn, a verdict or the next deal. 0 is for ever. An offer has its own time."""
        if held_by := self.held_by:
            return JUDGE_SECONDS if held_by.kind == "judge" else 0
        return self.table.turn_seconds if self.table.status == "playing" else READY_SECONDS

    @property
    def readiness(self) -> dict[int, bool]:
        """For each person who may call for the next deal, whether they have.

        Those left out of a playoff may only if it is all bots, which wouldn't ask for it.
        """
        state = self.started().state
        callers = state.standings.playing if self.awaited else range(len(self.seats))
        return {
            n: self.seats[n].ready_after == state.round for n in callers if self.seats[n].person
        }

    @property
    def awaited(self) -> list[int]:
        """The seats that the next deal waits for."""
        return [n for n in self.started().state.standings.playing if self.seats[n].plays_in_person]

    @property
    def turn_has_passed(self) -> bool:
        """Since the last save."""
        return any(isinstance(event, TurnBegan) for event in self.happened)

    @property
    def has_changed(self) -> bool:
        return bool(self.happened or self.notes or self.passes_changed or self.asking_changed)

    @property
    def untold(self) -> list[Happening]:
        return self.saved[self.told :]

    def number_of(self, seat: Seat | None) -> int | None:
        return self.seats.index(seat) if seat in self.seats else None

    def seat_of(self, caller: Caller) -> Seat | None:
        """The caller's seat, or their place in the queue for one."""
        if isinstance(caller, str):
            held = Seat.objects.filter(table_id=self.table.pk, passes__holder=caller, person=True)
            caller = held.order_by("passes__id").values_list("pk", flat=True).last()
        return next((s for s in self.everyone if s.pk == caller and s.person), None)

    def farewell(self, holder: str | None) -> str | None:
        """The code for why `holder` last lost a seat here, if they ever did."""
        return next((why for loser, why in self.table.farewells[::-1] if loser == holder), None)

    def player(self, caller: Caller) -> Seat:
        seat = self.seat_of(caller)
        if seat is None or seat not in self.seats:
            raise holders.not_allowed(caller, say("You don't have a seat at this table."))
        return seat

    def check_host(self, caller: Caller) -> Seat:
        seat = self.player(caller)
        if not seat.is_host:
            raise holders.not_allowed(caller, say("Only the host can do that."))
        return seat

    def at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refused(422, "no_such_seat", say("There is no seat {number}.", number=number))
        return self.seats[number]

    def with_id(self, seat_id: int) -> Seat:
        seat = next((seat for seat in self.seats if seat.pk == seat_id), None)
        if seat is None:
            raise Refused(409, "stale", say("That player is no longer at this table."))
        return seat

    def why_no_room(self) -> Refused | None:
        """Why no one more can be seated now, or dealt in next."""
        standings, most = self.game and self.game.state.standings, self.variant.players[-1]
        if standings and standings.ending:
            return Refused(409, "already_started", say("This game is over."))
        if standings and standings.playoff:
            return Refused(422, "in_playoff", say("No one can join during a playoff."))
        if len(standings.playing if standings else self.seats) >= most:
            message = plural(
                "This table is full: it seats {n} player.",
                "This table is full: it seats {n} players.",
                most,
            )
            return Refused(409, "table_full", message)
        if len(self.seats) >= 3 * most:
            message = say("Too many players have come and gone at this table.")
            return Refused(409, "table_full", message)
        if self.game:
            try:
                check_room_to_join(self.variant, self.game.state)
            except IllegalMove as refusal:
                return Refused(422, refusal.code, refusal.message, rule=refusal.rule)
        return None

    def why_no_seat(self) -> Refused | None:
        """Why a spectator can neither sit down nor ask to."""
        return self.why_no_room() or (self.why_no_waiting() if self.game else None)

    def why_no_waiting(self) -> Refused | None:
        if len(self.waiting) >= MOST_WAITING:
            message = say("Too many people are waiting for a seat already.")
            return Refused(409, "table_full", message)
        return None

    def started(self) -> Game:
        if self.game is None:
            raise Refused(422, "not_started", say("The game hasn't started yet."))
        return self.game

    def check_lobby(self) -> None:
        if self.game is not None:
            raise Refused(409, "already_started", say("This game has started already."))

    def check_not_over(self) -> None:
        if self.table.status == "finished":
            raise Refused(409, "game_over", say("The game is over."))

    def after(self, step: Callable[..., Game], *args: Any) -> Game:
        """What `step` makes of the game, worked out so that it holds up no other table."""
        state, events = self.thinker(self.position.after, step, *args)
        return self.position._replace(state=state).game(events)

    def own_parts(self, seats: Iterable[int]) -> dict[int, dict[str, Any]]:
        """At least these seats' hands and legal moves, likewise, and once for each position."""
        if new := [seat for seat in seats if seat not in self._own_parts]:
            self._own_parts |= self.thinker(self.position.own_parts, new)
        return self._own_parts

    @property
    def position(self) -> Position:
        game = self.started()
        return Position(game.variant, game.state, self.table.seed)

    def advance(self, game: Game) -> None:
        self.game, self._own_parts = game, {}
        self.happened += game.events

    def note_saved(self) -> None:
        self.saved.append(Happening(self.notes, self.happened, self.passes_changed))
        self.stored, self.happened, self.notes, self.now_ready = (
            TABLES.values(self.table),
            [],
            [],
            [],
        )
        self.passes_changed = self.asking_changed = False

    def note(self, kind: str, seat: Seat, **more: object) -> None:
        who = {"name": seat.name, "label": str(seat.label), "id": seat.pk}
        who |= {"is_given": True} if isinstance(seat.label, Words) else {}
        self.notes.append({"type": kind, **who, **more})

    def announce(self, kind: str, seat: Seat, **more: object) -> None:
        """A note that stays in every view, for those who weren't looking."""
        self.note(kind, seat, **more)
        item = {"type": kind, "version": self.table.version + 1, "id": seat.pk, **more}
        self.table.news = [*self.table.news, item][-MOST_NEWS:]

    def see_off(self, losers: Iterable[str], why: str) -> None:
        """These holders have lost their seat. Their sockets find out, and later visits are told."""
        told = [[loser, why] for loser in losers]
        self.table.farewells = [*self.table.farewells, *told][-MOST_FAREWELLS:]
        self.passes_changed = True


def no_such_table() -> Refused:
    return Refused(404, "not_found", say("There is no table with that code. Check the link."))
