"""The scorepads API's bodies and replies."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt, StrictStr

from games.site.access.receipts import Repeatable
from games.site.api.endpoints import Name
from games.site.stopping import Moment
from rules.variant.setting_types import Text

Points = Annotated[StrictInt, Field(ge=-100_000, le=100_000)]
Note = Annotated[StrictStr, AfterValidator(Text(200).parse)]
Token = Annotated[StrictStr, Field(pattern=r"^[\w-]+$", max_length=64)]


class NewScorepad(Repeatable):
    ruleset: StrictStr = Field(examples=["classic"])
    players: list[Name] = Field(examples=[["Ann", "Ben"]])
    revision: StrictInt | None = Field(None, ge=1, description="Default: the newest.")
    open_to_all: StrictBool = Field(False, description="Anyone with the link may enter scores.")


class PlayerResult(BaseModel):
    player_id: StrictInt | None = Field(None, description="Whose it is, wherever they sit.")
    sat_out: StrictBool = Field(False, description="As null is, for a result with a `player_id`.")
    points: Points | None = Field(None, description="For the cards alone, without bonuses.")
    cards: list[StrictStr] | None = Field(None, max_length=100, description="In place of points.")
    faces: list[StrictStr] | None = Field(
        None,
        max_length=100,
        description="In place of cards, without colors or suits: 7, Q, W, S or X1.",
    )
    laid_down: StrictBool = False
    went_out: StrictBool = False
    phase: StrictInt | None = Field(
        None, description="The one laid down, where order is free. Default: the one drawn."
    )


class Versioned(BaseModel):
    version: StrictInt
    token: Token | None = Field(None, description="Sent twice with one token, it is done once.")


class OnRound(Versioned):
    round_id: Token | None = Field(None, description="Names the round, whatever its number is now.")


class RoundResults(OnRound):
    results: list[PlayerResult | None] = Field(
        max_length=100, description="Each with a `player_id`, or in player order; null sat out."
    )
    at: Moment | None = Field(None, description="When a new round ended. Default: now.")
    overrule: StrictBool = Field(False, description="Accepts every slip.")
    accepted_slips: list[StrictStr] = Field(
        [], max_length=100, description="The messages of slips to accept. Any other is refused."
    )


class Person(BaseModel):
    id: int = Field(description="Stays the same when players are moved.")
    name: str
    label: str = Field(description="The name to show. No two are alike.")


class PlayerOnPad(Person):
    phase: int | None
    remaining: list[int] | None = Field(None, description="Only where the order is free.")
    drawn: int | None = Field(None, description="Their next phase, where the order is random.")
    lots: list[int] | None = Field(None, description="What the scorepad draws their phases from.")
    wins_with: int | None = Field(description="The phase that would win on the spot, once reached.")
    score: int
    place: int = Field(description="From 1. Those who are level share one.")
    phases_done: int
    rung: tuple[int, int] | None = Field(
        description="Where the order is fixed: their phase, and the misses that count toward it."
    )
    whole_hand: int = Field(description="The least that a hand costs if nothing was laid down.")


class Deal(BaseModel):
    cards: int = Field(description="How many each player is dealt.")
    ticks: list[Literal["went_out", "laid_down"]] = Field(
        description="What a result needs besides its points. Often nothing."
    )


class Pad(BaseModel):
    code: str
    version: int
    revision: int = Field(description="Of the rules, for the rounds to come.")
    status: Literal["playing", "finished"]
    players: list[PlayerOnPad]
    departed: list[Person] = Field(description="Those who have left. Each round has theirs too.")
    playoff: list[int]
    winners: list[int]
    leaders: list[int]
    ranking: list[int]
    dealer: int
    deck: str | None = Field(description="Which cards to use, where that needs saying.")
    deals: list[Deal] | None = Field(description="One for each phase, if everyone plays the same.")
    outlook: str = Field(description="Why the game ended, or why it goes on.")
    rounds: list[dict[str, Any]] = Field(description="Each with `id`, `results` and `totals`.")
    notes: list[dict[str, Any]] = Field(description="Adjustments, arrivals, departures, new rules.")
    warning: str | None = Field(description="For more players than the rules seat.")
    stop_at: datetime | None = Field(description="The first round to end after it is the last.")
    out_of_time: bool = Field(description="Whether that is what ended the game.")
    open_to_all: bool
    can_edit: bool
    is_owner: bool
    can_undo: bool
    undo: str | None = Field(description="What undo would do.")
    rematch: str | None = Field(description="The next scorepad's code.")
    newer_rules: dict[str, Any] | None = Field(
        description="The `revision` that it, or a rematch, could use, and its `changes`."
    )


class OpenedPad(Pad):
    url: str
    edit_key: str
