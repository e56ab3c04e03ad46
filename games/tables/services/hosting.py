"""Everything at a table that isn't a move. Each action is the JSON that asks for it."""

from datetime import timedelta
from typing import Annotated, Literal

from django.utils import timezone
from pydantic import BaseModel, Field, RootModel, StrictBool, StrictInt

from games.site.api import Name
from games.site.errors import Refused
from games.tables.services import play, seating
from games.tables.sitting import Caller, Sitting
from rules import Game

Level = Literal["easy", "normal", "hard"]
# Long enough that reloading the page doesn't cost a host their place.
HOST_GRACE = timedelta(seconds=15)


def start(sitting: Sitting, caller: Caller) -> None:
    sitting.check_host(caller)
    sitting.check_lobby()
    sitting.advance(Game.start(sitting.variant, len(sitting.seats), sitting.table.seed))


class Run(BaseModel):
    """The host deals without waiting, pauses, resumes, or ends the game early."""

    action: Literal["deal", "pause", "resume", "end"]

    def do(self, sitting: Sitting, caller: Caller) -> None:
        host, game = sitting.check_host(caller), sitting.started()
        sitting.table.paused = self.action == "pause" and game.status != "finished"
        if self.action == "deal":
            sitting.advance(game.deal())
        elif self.action == "end":
            sitting.advance(game.end_early(sitting.vacant))
        else:
            sitting.note(f"{self.action}d", host)


class Options(BaseModel):
    """The host sets hints and the turn timer (0 for none)."""

    action: Literal["options"]
    hints: StrictBool | None = None
    turn_seconds: StrictInt | None = Field(None, ge=0, le=3600)

    def do(self, sitting: Sitting, caller: Caller) -> None:
        sitting.note("options", sitting.check_host(caller))
        if self.hints is not None:
            sitting.table.hints = self.hints
        if self.turn_seconds is not None:
            sitting.table.turn_seconds, sitting.table.deadline = self.turn_seconds, None


class Order(BaseModel):
    """In the lobby, the host lists the present seat numbers in their new order."""

    action: Literal["order"]
    seats: list[StrictInt]

    def do(self, sitting: Sitting, caller: Caller) -> None:
        sitting.note("reordered", sitting.check_host(caller))
        sitting.check_lobby()
        if sorted(self.seats) != list(range(len(sitting.seats))):
            raise Refused(409, "stale", "List every seat once. Someone may have come or gone.")
        sitting.seats = [sitting.seats[number] for number in self.seats]
        seating.renumber(sitting)


class OnSeat(BaseModel):
    """For your own seat, or any if you are the host. Only the host may `pass_host`."""

    action: Literal["remove", "give_to_bot", "take_from_bot", "pass_host"]
    seat: StrictInt
    bot: Level = "normal"

    def do(self, sitting: Sitting, caller: Caller) -> None:
        if self.action == "pass_host" or sitting.player(caller).number != self.seat:
            sitting.check_host(caller)
        seat = sitting.at(self.seat)
        if self.action == "remove":
            seating.unseat(sitting, seat)
        elif self.action == "pass_host":
            seating.make_host(sitting, seat)
        elif sitting.started().state.standings.players[self.seat].left:
            raise Refused(422, "no_such_seat", f"{seat.name} has left the game.")
        elif self.action == "take_from_bot" and not seat.person:
            raise Refused(422, "not_a_person", "No one is waiting to take that seat back.")
        else:
            seating.set_bot(sitting, seat, self.bot if self.action == "give_to_bot" else "")


class Admit(BaseModel):
    """The host answers a latecomer. Left out, phase and score are the lowest and the highest."""

    action: Literal["admit", "turn_away"]
    id: StrictInt = Field(description="From the view's `waiting`.")
    phase: StrictInt | None = None
    score: StrictInt | None = Field(None, ge=-1_000_000, le=1_000_000)

    def do(self, sitting: Sitting, caller: Caller) -> None:
        sitting.check_host(caller)
        seat = next((seat for seat in sitting.waiting if seat.pk == self.id), None)
        if seat is None:
            raise Refused(409, "stale", "That person is no longer waiting.")
        if self.action == "turn_away":
            seating.unseat(sitting, seat)
        else:
            sitting.waiting.remove(seat)
            seating.sit(sitting, seat, self.phase, self.score)


class Rename(BaseModel):
    """Changes your own name."""

    action: Literal["rename"]
    name: Name

    def do(self, sitting: Sitting, caller: Caller) -> None:
        seat = sitting.player(caller)
        seat.name = self.name
        seat.save(update_fields=["name"])
        sitting.note("renamed", seat)


class Unblock(BaseModel):
    """Any seat may claim a passed deadline, replace a host who is away, or start a rematch."""

    action: Literal["claim_deadline", "take_host", "rematch"]

    def do(self, sitting: Sitting, caller: Caller) -> None:
        if self.action == "claim_deadline":
            play.claim_deadline(sitting, caller)
        elif self.action == "rematch":
            seating.rematch(sitting, caller)
        else:
            seat, host = sitting.player(caller), sitting.host
            if host and host != seat and host.here_until + HOST_GRACE > timezone.now():
                raise Refused(403, "host_is_here", "The host was here a moment ago. Wait a little.")
            seating.make_host(sitting, seat)


_Any = Run | Options | Order | OnSeat | Admit | Rename | Unblock


class TableAction(RootModel[Annotated[_Any, Field(discriminator="action")]]):
    pass
