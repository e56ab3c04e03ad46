"""The tables API's bodies and replies."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, model_validator

from games.site.access.receipts import Repeatable
from games.site.api.endpoints import Name
from rules import Unreadable
from rules.groups.shapes import Kind
from rules.messages import say
from rules.play.moves import CardText
from rules.play.state import Reason, Step

Level = Literal["easy", "normal", "hard"]


class Named(Repeatable):
    name: Name = Field(examples=["Ann"])


class NewTable(Named):
    ruleset: StrictStr = Field(examples=["classic"])
    revision: StrictInt | None = Field(None, ge=1, description="Default: the newest.")


class NewSeat(Repeatable):
    """A person's name; the seat that someone has lost; or, from the host, a bot's level."""

    name: Name | None = None
    seat_id: StrictInt | None = Field(None, description="Queues for the host to `hand_over` it.")
    bot: Level | None = None
    wait: StrictBool = Field(False, description="If the game has started, queue for a seat.")

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if self.name is None and self.seat_id is None and self.bot is None:
            raise Unreadable("bad_request", say("Send a “name”, a “seat_id” or a “bot” level."))
        return self


class MoveRequest(BaseModel):
    version: StrictInt | None = Field(
        None,
        description="Of the view. `next_round`, `buy`, `pass` and `ask_me` need none, nor does a "
        "`judge` with a `decision`.",
    )
    move: dict[str, Any] = Field(
        description="One of the view's `legal`, any other lay-down, `take_back` or `ask_me`. "
        "Types: draw (from, pile, card), lay (groups, phase), lay_extra (cards, need), "
        "hit (card, seat, group, end), discard (card, target, pile), save (card), "
        "choose_phase (phase), swap (card, seat, group, index), judge (accept, decision), "
        "buy (offer), pass (offer, for_round), ask_me (on), take_back, next_round.",
        examples=[{"type": "draw", "from": "pile"}],
    )


class Arranging(BaseModel):
    phase: StrictInt | None = Field(description="Null for an extra group.")
    group: StrictInt = Field(description="Its place in the phase or in `groups.extra`, from 0.")
    cards: list[CardText] = Field(max_length=40)


class Group(BaseModel):
    kind: Kind
    name: str = Field(description="Its kind, in words.")
    ends: list[Literal["low", "high"]] = Field(description="Empty where a hit names no end.")
    cards: list[str]
    stands_for: list[int | None] = Field(description="Null for a Wild that needs no number.")
    meanings: list[str] = Field(description="What each place takes, in words.")
    marks: list[str] = Field(description="The numbers that each place takes, as a Wild shows them.")
    colors: list[str] = Field(description="The letters of the colors that each takes, unless any.")
    own_place: list[bool] = Field(
        description="Whether each card's own face is what its place takes."
    )


class Arrangements(BaseModel):
    options: list[Group]


class Opened(BaseModel):
    code: str
    url: str
    seat: int
    seat_key: str


class Seated(BaseModel):
    seat: int | None = Field(description="Null while waiting to be let in.")
    seat_key: str | None = Field(None, description="Left out for a bot.")


class Person(BaseModel):
    id: int
    name: str
    label: str = Field(description="The name to show. No two at a table are alike.")


class Waiting(Person):
    seat_id: int | None = Field(description="The seat that they say is theirs, if any.")


class News(BaseModel):
    type: Literal["handed_over", "new_rules"]
    version: int
    id: int = Field(description="The seat that was handed over, or that chose the rules.")
    changes: list[str] | None = None


class NewerRules(BaseModel):
    revision: int
    changes: list[str]


class SeatInView(Person):
    mark: str = Field(description="To follow a label that is cut short, if another starts alike.")
    phase: int | None
    remaining: list[int] | None = Field(None, description="Only where the order is free.")
    score: int
    cards: int
    skips: int
    groups: list[Group] = Field(description="The phase's that are laid, and then any extra ones.")
    owed: list[int] = Field(description="The phase's groups still to lay, after a partial lay.")
    down: bool
    saved_count: int
    buys: int = Field(description="Made in this round.")
    buys_left: int | None = Field(description="Null where there is no limit.")
    bot: Level | None
    person: bool
    left: bool
    away: bool
    ready: bool
    dealt_in: bool
    in_game: bool


class Leftovers(BaseModel):
    cards: list[str]
    points: int = Field(description="For the cards alone.")
    scored: int = Field(description="With bonuses and penalties.")
    laid_down: bool
    went_out: bool
    phase: int | None


class Caution(BaseModel):
    move: dict[str, Any]
    message: str


class LastRound(BaseModel):
    round: int
    reason: Reason
    seats: list[Leftovers | None]


class Decision(BaseModel):
    id: int
    kind: Literal["judge"]
    seat: int = Field(description="Whose lay-down it is. The cards are that seat's `groups`.")
    waiting: list[int] = Field(description="The seats that may answer.")


class Offer(BaseModel):
    id: int
    card: str
    waiting: list[int] = Field(description="The seats that have yet to buy or pass.")


class SentBack(BaseModel):
    decision: int
    judge: int
    phase: int
    groups: list[Group]


class View(BaseModel):
    version: int
    status: Literal["lobby", "playing", "between_rounds", "finished"]
    round: int
    you: int | None = Field(description="Null for a spectator.")
    turn: int | None
    step: Step | None
    turns_left: int | None = Field(
        description="Null until a round drags. Then, how many `turn` has left, with this one."
    )
    decision: Decision | None = Field(description="A lay-down that some seats are asked to judge.")
    offer: Offer | None = Field(description="The discard on offer, until `turn` has drawn.")
    direction: Literal[1, -1] = Field(description="1 is towards higher seats.")
    out: list[int] = Field(description="Who has gone out, while the others have a last turn.")
    sent_back: SentBack | None = Field(description="This turn's lay-down, if it was sent back.")
    dealer: int | None
    hand: list[str]
    saved: list[str] = Field(description="Your own saved cards.")
    discard_top: str | None
    discard_tops: list[str | None] = Field(description="Of each pile. In seat order under `each`.")
    set_aside: list[str] = Field(description="Played cards that went on no pile, the latest last.")
    draw_count: int
    seats: list[SeatInView]
    legal: list[dict[str, Any]] = Field(description="Ready to post. One lay-down stands for all.")
    cautions: list[Caution] = Field(description="What to know before making some of `legal`.")
    can_take_back: bool
    events: list[dict[str, Any]] = Field(description="What this seat may know, since `since`.")
    last_round: LastRound | None
    playoff: list[int]
    winners: list[int]
    ranking: list[int] = Field(description="Seats, best first. Empty during a round.")
    ending: Literal["finished", "max_rounds", "playoff", "early"] | None
    finishers: list[int] = Field(description="Who laid down their last phase in the latest round.")
    places: list[int | None] = Field(
        description="Once finished: each seat's, from 1. Ties share one, and a leaver has none."
    )
    outlook: str = Field(description="Why the game ended, or why it goes on.")
    totals: list[list[int]] = Field(description="Once finished: the scores after each round.")
    host: int | None
    waiting: list[Waiting]
    no_seat: str | None = Field(description="Why a spectator can't sit down or ask to, if so.")
    you_wait: bool
    you_timed_out: bool = Field(description="From a turn that was played for you, until you move.")
    you_bid: bool = Field(description="You have asked to buy the card on offer.")
    you_are_asked: bool = Field(description="Whether this round's offers wait for your answer.")
    farewell: Literal["left", "removed", "turned_away", "handed_over", "withdrawn"] | None = Field(
        description="Why the caller has no seat any more."
    )
    news: list[News]
    rules_id: str = Field(description="Changes when a lobby takes up newer rules.")
    newer_rules: NewerRules | None = Field(description="Offered to a lobby, and to a rematch.")
    paused: bool
    hints: bool
    turn_seconds: int
    seconds_left: float | None = Field(description="Until `claim_deadline` has something to do.")
    turn_seconds_left: float | None = Field(description="Null unless a turn's timer is running.")
    offer_seconds: int
    offer_seconds_left: float | None = Field(description="Null unless someone has yet to answer.")
    stop_at: datetime | None = Field(description="The first round to end after it is the last.")
    stop_seconds_left: float | None = Field(description="Until then, or 0 once it has passed.")
    out_of_time: bool = Field(description="Whether that is what ended the game.")
    seed_hash: str | None
    rematch: str | None = Field(description="The next table's code.")


class Haul(BaseModel):
    cards: int
    wilds: int = Field(description="Among those cards.")
    expected: float = Field(description="What fair shuffles give on average.")


class SeatLuck(BaseModel):
    dealt: Haul
    drawn: Haul = Field(description="Unseen, from the draw pile.")
    verdict: Literal["ordinary", "lucky", "unlucky"]


class GameLuck(BaseModel):
    seats: list[SeatLuck]


class GameRecord(BaseModel):
    """For `house-rules verify`."""

    format: int
    seed: str
    seed_hash: str
    names: list[str]
    players: int
    rules: dict[str, Any]
    events: list[dict[str, Any]]
