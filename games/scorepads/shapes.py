"""The scorepads API's bodies and replies."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from games.site.api import Name

Points = Annotated[StrictInt, Field(ge=-100_000, le=100_000)]


class NewScorepad(BaseModel):
    ruleset: StrictStr = Field(examples=["classic"])
    players: list[Name] = Field(examples=[["Ann", "Ben"]])
    revision: StrictInt | None = Field(None, ge=1, description="Default: the newest.")
    open_to_all: StrictBool = Field(False, description="Anyone with the link may enter scores.")


class PlayerResult(BaseModel):
    points: Points | None = Field(None, description="For the cards alone, without bonuses.")
    cards: list[StrictStr] | None = Field(None, max_length=100, description="In place of points.")
    laid_down: StrictBool = False
    went_out: StrictBool = False
    phase: StrictInt | None = Field(None, description="The one laid down, where order is free.")


class Versioned(BaseModel):
    version: StrictInt


class RoundResults(Versioned):
    results: list[PlayerResult | None] = Field(description="In player order; null sat out.")
    overrule: StrictBool = False
    token: StrictStr | None = Field(
        None,
        pattern=r"^[\w-]{1,64}$",
        description="A round sent twice with one token is entered once.",
    )


class PlayerOnPad(BaseModel):
    id: int = Field(description="Stays the same when players are moved.")
    name: str
    phase: int | None
    remaining: list[int] | None = Field(None, description="Only where the order is free.")
    score: int
    whole_hand: int = Field(description="The least that a hand costs if nothing was laid down.")


class Pad(BaseModel):
    code: str
    version: int
    status: Literal["playing", "finished"]
    players: list[PlayerOnPad]
    playoff: list[int]
    winners: list[int]
    leaders: list[int]
    ranking: list[int]
    dealer: int
    outlook: str = Field(description="Why the game ended, or why it goes on.")
    rounds: list[dict[str, Any]] = Field(description="Each with `results` and `totals`.")
    notes: list[dict[str, Any]] = Field(description="Adjustments, arrivals and departures.")
    open_to_all: bool
    can_edit: bool
    is_owner: bool
    can_undo: bool
    rematch: str | None = Field(description="The next scorepad's code.")


class OpenedPad(Pad):
    url: str
    edit_key: str
