"""Games as stored JSON, and the check that a finished game's shuffles follow from its seed."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from rules.play import events
from rules.play.flow import dealt, reshuffled
from rules.play.shuffle import committed, seed_hash
from rules.play.state import State
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.schema import Variant

StoredEvent = Annotated[events.Event, Field(discriminator="type")]
STATE = TypeAdapter(State)
EVENTS: TypeAdapter[list[events.Event]] = TypeAdapter(list[StoredEvent])


class Record(BaseModel):
    """Everything that happened in a game, with the seed that was secret while it was played."""

    format: int = Field(default=limits.FORMAT, le=limits.FORMAT)
    seed: str
    seed_hash: str
    names: list[str]
    players: int = Field(ge=limits.PLAYERS[0], le=limits.PLAYERS[-1])  # At the first deal.
    rules: Variant
    events: list[StoredEvent]


def seen(happened: Sequence[events.Event], seat: int | None) -> list[dict[str, Any]]:
    return [{"type": event.type, **event.seen_by(seat)} for event in happened]


def verify(text: str | bytes) -> Record:
    """The record in `text`, if every card in it came from its seed. Else raises `Unreadable`."""
    try:
        record = Record.model_validate_json(text)
    except ValidationError:
        raise Unreadable("not_a_record", "This isn't a House Rules game record.") from None
    if seed_hash(record.seed) != record.seed_hash:
        raise Unreadable("wrong_seed", "The seed doesn't have the hash that the record gives.")
    if record.rules.deck.size > limits.DECK_CARDS:
        raise Unreadable("not_a_record", "This record's deck is larger than any game's.")
    state = State.before_the_deal(record.rules, record.players)
    for number, event in enumerate(record.events, 1):
        try:
            follows = event == _expected(record, state, event)
            event.apply(state)
        except (LookupError, ValueError):
            follows = False
        if not follows:
            raise Unreadable(
                "not_from_seed", f"Event {number} ({event.type}) doesn't follow from the seed."
            )
    return record


def _expected(record: Record, state: State, event: events.Event) -> events.Event:
    match event:
        case events.Dealt():
            return dealt(record.rules, state, committed(record.seed))
        case events.Reshuffled():
            return reshuffled(state, committed(record.seed))
        case events.Drew(source=source):
            cards = state.pile if source == "pile" else state.discards
            return events.Drew(state.turn, source, cards[-1])
    return event
