"""A game as it is stored, in format 3: its state, its events, and the record of a finished one.

These types owe nothing to the engine's. To change one, add a step to `upgrades` and a fixture; a
test holds them to `tests/fixtures/format-3/schema.json`. A house rule that must remember something
needs no change here: it keeps a named number in `counts`.
"""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

Cards: TypeAlias = tuple[str, ...]
Counts: TypeAlias = dict[str, int]
End: TypeAlias = Literal["low", "high"] | None
Step: TypeAlias = Literal["choose", "draw", "play"]
Then: TypeAlias = Literal["play_on", "draw", "pass_turn", "go_out", "win"]
# What one place of a group takes: "*7" is any 7, "R*" any red, "R7", "*even", "Rodd", "H12".
# It may have a choice of colors, "RB*", or of numbers: "**:3,7,9".
_WANT = r"^(\*|[RBGYOPSHDC]{1,6})(\*|even|odd|[1-9][0-9]?)(:[0-9]{1,2}(,[0-9]{1,2})*)?$"
Want: TypeAlias = Annotated[str, Field(pattern=_WANT)]


class Group(TypedDict):
    kind: Literal["set", "run", "color", "color_run", "parity", "color_parity", "cards"]
    cards: Cards
    wants: tuple[Want, ...]
    openings: tuple[tuple[End, Want], ...]
    qualities: NotRequired[str]  # As canonical text has them between its brackets.


class Late(TypedDict):
    phase_chosen: bool
    score_chosen: bool


class Player(TypedDict):
    phase: int | None
    remaining: tuple[int, ...]
    score: int
    left: bool
    late: Late | None
    counts: Counts


class Standings(TypedDict):
    players: tuple[Player, ...]
    rounds: int
    finishers: tuple[int, ...]
    playoff: tuple[int, ...]
    winners: tuple[int, ...]
    ending: Literal["finished", "max_rounds", "playoff", "early"] | None


class Result(TypedDict):
    points: int
    laid_down: bool
    went_out: bool
    phase: int | None


class Summary(TypedDict):
    number: int
    leftovers: tuple[Cards, ...]
    results: tuple[Result | None, ...]
    scored: tuple[int, ...]
    reason: Literal["went_out", "won", "stalemate", "no_cards", "called_off"]


class Undo(TypedDict):
    hand: Cards
    groups: tuple[tuple[Group, ...], ...]
    owed: tuple[int, ...]
    phase: int | None
    laid_this_turn: bool


class Decision(TypedDict):
    id: int
    kind: Literal["judge", "offer"]
    seat: int
    waiting: tuple[int, ...]
    then: Then


class SentBack(TypedDict):
    decision: int
    judge: int | None
    phase: int | None
    groups: tuple[Group, ...]


class State(TypedDict):
    standings: Standings
    hands: tuple[Cards, ...]
    groups: tuple[tuple[Group, ...], ...]
    owed: tuple[tuple[int, ...], ...]
    saved: tuple[Cards, ...]
    phases: tuple[int | None, ...]
    skips: tuple[int, ...]
    turns: tuple[int, ...]
    counts: tuple[Counts, ...]
    started_with: int
    status: Literal["playing", "between_rounds", "finished"]
    round: int
    dealer: int
    dealt_in: tuple[int, ...]
    direction: Literal[1, -1]
    out: tuple[int, ...]
    pile: Cards
    discard_piles: tuple[Cards, ...]
    set_aside: Cards
    discarder: int | None
    turn: int
    step: Literal[Step, "judge", "offer"]
    laid_this_turn: bool
    floating: bool
    undo: tuple[Undo, ...]
    shuffles: int
    last_round: Summary | None
    pending: Decision | None
    decisions: int
    bids: tuple[int, ...]
    sent_back: SentBack | None


class Dealt(TypedDict):
    type: Literal["dealt"]
    round: int
    dealer: int
    seats: tuple[int, ...]
    phases: tuple[int | None, ...]
    hands: tuple[Cards, ...]
    turned_up: str
    discard_piles: tuple[Cards, ...]
    pile: Cards


class AtSeat(TypedDict):
    type: Literal["marked", "lost_turn", "took_back", "left", "excused", "overruled", "went_out"]
    seat: int


class TurnBegan(TypedDict):
    type: Literal["turn"]
    seat: int
    step: Step


class Counted(TypedDict):
    type: Literal["counted"]
    seat: int
    name: str
    value: int


class Reshuffled(TypedDict):
    type: Literal["reshuffled"]
    pile: Cards


class Chose(TypedDict):
    type: Literal["chose"]
    seat: int
    phase: int


class Drew(TypedDict):
    type: Literal["drew"]
    seat: int
    source: Literal["pile", "discard", "saved"]
    card: str
    pile: int | None


class Took(TypedDict):
    type: Literal["took"]
    seat: int
    cards: Cards


class Laid(TypedDict):
    type: Literal["laid"]
    seat: int
    phase: int
    groups: tuple[Group, ...]
    owed: tuple[int, ...]


class LaidExtra(TypedDict):
    type: Literal["laid_extra"]
    seat: int
    need: int
    group: Group


class Added(TypedDict):
    type: Literal["hit", "swapped"]
    seat: int
    card: str
    owner: int
    index: int
    group: Group
    end: End


class Discarded(TypedDict):
    type: Literal["discarded"]
    seat: int
    card: str
    pile: int | None


class Saved(TypedDict):
    type: Literal["saved"]
    seat: int
    card: str


class Reversed(TypedDict):
    type: Literal["reversed"]
    direction: Literal[1, -1]


class Forced(TypedDict):
    type: Literal["forced"]
    seat: int
    count: int


class Offered(TypedDict):
    type: Literal["offered"]
    decision: Decision
    card: str


class Answered(TypedDict):
    type: Literal["answered"]
    seat: int
    buys: bool


class Declined(TypedDict):
    type: Literal["declined"]
    seat: int
    then: Then


class Settled(TypedDict):
    type: Literal["settled"]
    seat: int | None
    card: str | None
    bids: tuple[int, ...]


class Asked(TypedDict):
    type: Literal["asked"]
    decision: Decision


class Judged(TypedDict):
    type: Literal["judged"]
    seat: int
    judge: int | None
    accept: bool


class RoundEnded(TypedDict):
    type: Literal["round_ended"]
    summary: Summary
    standings: Standings


class NewStandings(TypedDict):
    type: Literal["ended_early", "levelled"]
    standings: Standings


class Joined(TypedDict):
    type: Literal["joined"]
    seat: int
    player: Player


Event: TypeAlias = Annotated[
    Dealt | AtSeat | TurnBegan | Counted | Reshuffled | Chose | Drew | Laid | Added | Discarded
    | RoundEnded | NewStandings | Joined | Asked | Judged | Took | LaidExtra | Saved | Reversed
    | Forced | Offered | Answered | Declined | Settled,
    Field(discriminator="type"),
]  # fmt: skip


class Record(TypedDict):
    """Its events are in its `format`, and its rules carry their own."""

    format: int
    seed: str
    seed_hash: str
    names: list[str]
    players: int  # At the first deal.
    rules: dict[str, Any]
    events: list[Any]
