"""Buying a discard at a live table: answers, who isn't asked, and silence."""

from typing import Any, Literal

from pydantic import BaseModel, StrictBool

from games.site.api.endpoints import read
from games.tables.live_table import LiveTable
from games.tables.models import Seat
from rules.play.events import Answered, Counted, Drew, Excused, Reshuffled, Settled, Took

# An answer may settle the offer, which deals the buyer's cards and the draw that was waiting.
_AFTER_AN_ANSWER = Answered | Excused | Settled | Counted | Took | Reshuffled | Drew


class AskMe(BaseModel):
    type: Literal["ask_me"]
    on: StrictBool


class Passing(BaseModel):
    for_round: StrictBool = False


def note_wish(live: LiveTable, seat: Seat, data: dict[str, Any]) -> None:
    """If a move says whether its player wants to be asked for the rest of the round."""
    if data["type"] == "ask_me":
        wants = read(AskMe, data).on
    elif data["type"] == "pass" and read(Passing, data).for_round:
        wants = False
    else:
        return
    before, now = live.table.not_asked, live.started().state.round
    if wants == (before.get(str(seat.pk)) == now):
        live.table.not_asked = before | {str(seat.pk): 0 if wants else now}
        live.asking_changed = True


def pass_for_the_silent(live: LiveTable) -> None:
    """Bots are never late, or the clock would decide their answers."""
    silent = [live.seats[number] for number in live.undecided]
    if silent and live.offer_is_overdue and not any(seat.bot for seat in silent):
        live.advance(live.started().stop_waiting())


def only_answered(live: LiveTable) -> bool:
    """Whether this request made no move but answers, so that no one need look again."""
    if live.notes or live.passes_changed:
        return False
    return all(isinstance(event, Answered | Excused) for event in live.happened[:1]) and all(
        isinstance(event, _AFTER_AN_ANSWER) for event in live.happened
    )
