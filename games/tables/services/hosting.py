"""Everything at a table that isn't a move. Each action is the JSON that asks for it."""

from datetime import timedelta
from typing import Annotated, Literal, Self

from django.utils import timezone
from pydantic import BaseModel, Field, RootModel, StrictBool, StrictInt, model_validator

from games.site.api.endpoints import Name
from games.site.errors import Refused
from games.site.stopping import StopTime
from games.tables.live_table import Caller, LiveTable
from games.tables.models import Seat
from games.tables.schemas import Level
from games.tables.services import clock, play, revisions, seating
from rules import Game, Unreadable
from rules.messages import say

# Long enough that reloading the page doesn't cost a host their place.
HOST_GRACE = timedelta(seconds=15)


def start(live: LiveTable, caller: Caller) -> None:
    live.check_host(caller)
    live.check_lobby()
    live.advance(Game.start(live.variant, len(live.seats), live.table.seed))
    live.table.began = timezone.now()


class Run(BaseModel):
    """The host deals without waiting, pauses, resumes, or ends the game early."""

    action: Literal["deal", "pause", "resume", "end"]

    def do(self, live: LiveTable, caller: Caller) -> None:
        host, game = live.check_host(caller), live.started()
        live.table.paused = self.action == "pause" and game.status != "finished"
        if self.action == "deal":
            live.advance(game.deal())
        elif self.action == "end":
            live.advance(game.end_early(live.vacant))
        else:
            live.note("paused" if self.action == "pause" else "resumed", host)


class CallOff(BaseModel):
    """The host ends a round as a stalemate, while the view has `turns_left`."""

    action: Literal["call_off"]
    round: StrictInt = Field(ge=1, description="From the view. If it is over, nothing happens.")

    def do(self, live: LiveTable, caller: Caller) -> None:
        live.check_host(caller)
        game = live.started()
        if self.round > game.state.round:
            raise Refused(409, "stale", say("That round hasn't been dealt yet."))
        if self.round == game.state.round and game.status == "playing":
            live.advance(game.call_off())
            live.table.paused &= live.started().status != "finished"


class Overrule(BaseModel):
    """The host lets a lay-down that was sent back stand, until its player's turn ends."""

    action: Literal["overrule"]
    decision: StrictInt | None = Field(None, description="From the view's `sent_back`.")

    def do(self, live: LiveTable, caller: Caller) -> None:
        play.overrule(live, caller, self.decision)


class Options(BaseModel):
    """The host sets hints, the turn timer (0 for none), and the time to buy a discard."""

    action: Literal["options"]
    hints: StrictBool | None = None
    turn_seconds: StrictInt | None = Field(None, ge=0, le=3600)
    offer_seconds: StrictInt | None = Field(None, ge=1, le=3600)

    def do(self, live: LiveTable, caller: Caller) -> None:
        live.note("options", live.check_host(caller))
        if self.hints is not None:
            live.table.hints = self.hints
        if self.turn_seconds is not None:
            clock.set_turn_timer(live, self.turn_seconds)
        if self.offer_seconds is not None:
            clock.set_offer_timer(live, self.offer_seconds)


class StopTable(StopTime):
    """The host's: the first round to end after this time is the last. With none, play goes on."""

    action: Literal["stop_at"]

    def do(self, live: LiveTable, caller: Caller) -> None:
        host, moment = live.check_host(caller), self.moment
        live.check_not_over()
        if moment != live.table.stop_at:
            live.table.stop_at = moment
            live.note("stop_set" if moment else "stop_cleared", host)


class Order(BaseModel):
    """In the lobby, the host lists every seat in its new order: by `ids`, or by present number."""

    action: Literal["order"]
    ids: list[StrictInt] | None = None
    seats: list[StrictInt] | None = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if self.ids is None and self.seats is None:
            raise Unreadable(
                "bad_request", say("Send the seats' “ids”, or their numbers as “seats”.")
            )
        return self

    def do(self, live: LiveTable, caller: Caller) -> None:
        live.note("reordered", live.check_host(caller))
        live.check_lobby()
        order, known = self.ids, {seat.pk: seat for seat in live.seats}
        if order is None:
            order, known = self.seats or [], dict(enumerate(live.seats))
        if sorted(order) != sorted(known):
            raise Refused(409, "stale", say("List every seat once. Someone may have come or gone."))
        live.seats = [known[key] for key in order]
        seating.renumber(live)


class OnSeat(BaseModel):
    """For your own seat, or any if you are the host. Only the host may `pass_host`."""

    action: Literal["remove", "give_to_bot", "take_from_bot", "pass_host"]
    id: StrictInt | None = Field(None, description="From the view's `seats`.")
    seat: StrictInt | None = Field(None, description="Or its number, which a lobby can change.")
    bot: Level = "normal"

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if self.id is None and self.seat is None:
            raise Unreadable("bad_request", say("Send the seat's “id”, or its number as “seat”."))
        return self

    def do(self, live: LiveTable, caller: Caller) -> None:
        own = live.player(caller)
        is_own = own.number == self.seat if self.id is None else own.pk == self.id
        if self.action == "pass_host" or not is_own:
            live.check_host(caller)
        seat = live.at(self.seat or 0) if self.id is None else live.with_id(self.id)
        if self.action == "remove":
            seating.unseat(live, seat, "left" if is_own else "removed")
        elif self.action == "pass_host":
            seating.make_host(live, seat)
        elif live.started().state.standings.players[live.seats.index(seat)].left:
            raise Refused(422, "no_such_seat", say("{name} has left the game.", name=seat.label))
        elif self.action == "take_from_bot" and not seat.person:
            raise Refused(422, "not_a_person", say("No one is waiting to take that seat back."))
        else:
            seating.set_bot(live, seat, self.bot if self.action == "give_to_bot" else "")


class Admit(BaseModel):
    """The host answers a latecomer. Left out, phase and score are the lowest and the highest."""

    action: Literal["admit", "turn_away"]
    id: StrictInt = Field(description="From the view's `waiting`.")
    phase: StrictInt | None = None
    score: StrictInt | None = Field(None, ge=-1_000_000, le=1_000_000)

    def do(self, live: LiveTable, caller: Caller) -> None:
        live.check_host(caller)
        seated = next((s for s in live.seats if s.pk == self.id and not s.has_left), None)
        if seated and live.game:
            self._check_is_a_repeat(live, seated)
            return
        seat = _waiting(live, self.id)
        if self.action == "turn_away":
            seating.unseat(live, seat, "turned_away")
        else:
            live.waiting.remove(seat)
            seating.sit(live, seat, self.phase, self.score)

    def _check_is_a_repeat(self, live: LiveTable, seat: Seat) -> None:
        """After a lost reply, the same answer does no harm. Another one comes too late."""
        player = live.started().state.standings.players[live.seats.index(seat)]
        is_as_asked = self.phase in {None, player.phase} and self.score in {None, player.score}
        if self.action == "turn_away" or not is_as_asked:
            raise Refused(409, "stale", say("{name} has a seat already.", name=seat.label))


class HandOver(BaseModel):
    """The host gives a person's seat to someone who waits. Whoever held it loses it."""

    action: Literal["hand_over"]
    id: StrictInt = Field(description="From the view's `waiting`.")
    seat_id: StrictInt = Field(description="From the view's `seats`.")

    def do(self, live: LiveTable, caller: Caller) -> None:
        live.check_host(caller)
        seating.hand_over(live, live.with_id(self.seat_id), _waiting(live, self.id))


def _waiting(live: LiveTable, seat_id: int) -> Seat:
    seat = next((seat for seat in live.waiting if seat.pk == seat_id), None)
    if seat is None:
        raise Refused(409, "stale", say("That person is no longer waiting."))
    return seat


class StopWaiting(BaseModel):
    """Takes back your own request for a seat."""

    action: Literal["stop_waiting"]

    def do(self, live: LiveTable, caller: Caller) -> None:
        if (seat := live.seat_of(caller)) and seat in live.waiting:
            seating.unseat(live, seat, "left")


class UseRules(BaseModel):
    """In the lobby, the host takes up the view's `newer_rules`."""

    action: Literal["use_rules"]
    revision: StrictInt = Field(ge=1)

    def do(self, live: LiveTable, caller: Caller) -> None:
        host = live.check_host(caller)
        live.check_lobby()
        revisions.take_up(live, host, self.revision)


class TableRematch(BaseModel):
    """Any seat may start one, once the game is over."""

    action: Literal["rematch"]
    revision: StrictInt | None = Field(None, ge=1, description="From the view's `newer_rules`.")

    def do(self, live: LiveTable, caller: Caller) -> None:
        seating.rematch(live, caller, self.revision)


class Rename(BaseModel):
    """Changes your own name."""

    action: Literal["rename"]
    name: Name

    def do(self, live: LiveTable, caller: Caller) -> None:
        seat = live.player(caller)
        if self.name != seat.name:
            seat.take_name(self.name, live.everyone)
            seat.save(update_fields=["name", "suffix"])
        live.note("renamed", seat)


class Unblock(BaseModel):
    """Any seat may claim a passed deadline, or replace a host who is away."""

    action: Literal["claim_deadline", "take_host"]

    def do(self, live: LiveTable, caller: Caller) -> None:
        if self.action == "claim_deadline":
            play.claim_deadline(live, caller)
        else:
            seat, host = live.player(caller), live.host
            if host and host != seat and host.here_until + HOST_GRACE > timezone.now():
                message = say("The host was here a moment ago. Wait a little.")
                raise Refused(403, "host_is_here", message)
            seating.make_host(live, seat)


_Any = (
    Run | Options | Order | OnSeat | Admit | HandOver | StopWaiting | UseRules | TableRematch
    | Rename | Unblock | Overrule | CallOff | StopTable
)  # fmt: skip


class TableAction(RootModel[Annotated[_Any, Field(discriminator="action")]]):
    pass
