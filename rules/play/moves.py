"""What a player may ask to do, and its form in JSON."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

from pydantic import AfterValidator, Field, StrictBool, StrictInt, TypeAdapter, ValidationError

from rules.cards.faces import FACES, Card
from rules.groups.shapes import End
from rules.messages import listed, say
from rules.play.faults import fault_of
from rules.problems import Unreadable


def _card(text: str) -> Card:
    if text not in FACES:
        raise ValueError(say("a card is written like R7, QH, W or S"))
    return text


CardText: TypeAlias = Annotated[Card, AfterValidator(_card)]
_Pile: TypeAlias = Annotated[tuple[CardText, ...], Field(max_length=40)]


@dataclass(slots=True)
class Draw:
    source: Annotated[Literal["pile", "discard", "saved"], Field(alias="from")]
    pile: StrictInt | None = None  # Of the discard piles, where there are several.
    card: CardText | None = None  # Of the saved ones.
    type: Literal["draw"] = "draw"


@dataclass(slots=True)
class Lay:
    groups: Annotated[tuple[_Pile, ...], Field(max_length=20)]
    phase: StrictInt | None = None
    type: Literal["lay"] = "lay"


@dataclass(slots=True)
class LayExtra:
    cards: _Pile
    need: StrictInt  # An index into `groups.extra`.
    type: Literal["lay_extra"] = "lay_extra"


@dataclass(slots=True)
class Hit:
    card: CardText
    seat: StrictInt
    group: StrictInt
    end: End | None = None
    type: Literal["hit"] = "hit"


@dataclass(slots=True)
class Swap:
    card: CardText
    seat: StrictInt
    group: StrictInt
    index: StrictInt
    type: Literal["swap"] = "swap"


@dataclass(slots=True)
class Discard:
    card: CardText
    target: StrictInt | None = None
    pile: StrictInt | None = None
    type: Literal["discard"] = "discard"


@dataclass(slots=True)
class Save:
    card: CardText
    type: Literal["save"] = "save"


@dataclass(slots=True)
class ChoosePhase:
    phase: StrictInt
    type: Literal["choose_phase"] = "choose_phase"


@dataclass(slots=True)
class TakeBack:
    type: Literal["take_back"] = "take_back"


@dataclass(slots=True)
class Judge:
    accept: StrictBool
    decision: StrictInt | None = None  # Its id. Left out, it is whichever is pending.
    type: Literal["judge"] = "judge"


@dataclass(slots=True)
class Answer:
    """To the offer of a discard."""

    type: Literal["buy", "pass"]
    offer: StrictInt


Move: TypeAlias = (
    Draw | Lay | Hit | Discard | ChoosePhase | Swap | TakeBack | Judge | LayExtra | Save | Answer
)
_TYPES = [name for kind in get_args(Move) for name in get_args(kind.__annotations__["type"])]
AnyMove = TypeVar("AnyMove", bound=Move)
_MOVE: TypeAdapter[Move] = TypeAdapter(Annotated[Move, Field(discriminator="type")])


def read_move(data: object) -> Move:
    """Raises `Unreadable` for something that isn't a move at all."""
    try:
        return _MOVE.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            types = listed(_TYPES, "or")
            message = say("That isn't a move: its type must be {types}.", types=types)
        else:
            message = say(
                "That isn't a move: check “{field}” ({reason}).",
                field=first["loc"][1],
                reason=fault_of(first),
            )
        raise Unreadable("malformed_move", message) from None


def move_data(move: Move) -> dict[str, Any]:
    data = _MOVE.dump_python(move, mode="json", by_alias=True, exclude_none=True)
    return {"type": move.type, **data}
