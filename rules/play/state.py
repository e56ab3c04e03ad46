"""A game at one moment, hidden cards included. Only events change it, and only on a fresh copy."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from rules.cards.faces import Card
from rules.groups.groups import Group
from rules.scoring.standings import NO_COUNTS, Counts, Result, Standings, opening
from rules.variant.schema import Variant

Status: TypeAlias = Literal["playing", "between_rounds", "finished"]
Step: TypeAlias = Literal["choose", "draw", "play", "judge", "offer"]
Then: TypeAlias = Literal["play_on", "draw", "pass_turn", "go_out", "win"]
Reason: TypeAlias = Literal["went_out", "won", "stalemate", "no_cards", "called_off"]
Piles: TypeAlias = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Undo:
    """What a lay-down, hit or swap changed, as it was before."""

    hand: tuple[Card, ...]
    groups: tuple[tuple[Group, ...], ...]
    owed: tuple[int, ...]
    phase: int | None
    laid_this_turn: bool


@dataclass(frozen=True, slots=True)
class Decision:
    """A question that other seats answer, out of turn."""

    id: int  # No two in a game are alike, so a late answer can't meet a later question.
    kind: Literal["judge", "offer"]  # Of a lay-down, or of the top discard.
    seat: int  # Whose turn it holds up.
    waiting: tuple[int, ...]  # The seats that may answer.
    then: Then  # What is held back until they have.

    def to_data(self) -> dict[str, Any]:
        return {"id": self.id, "kind": self.kind, "seat": self.seat, "waiting": list(self.waiting)}


@dataclass(frozen=True, slots=True)
class SentBack:
    """A lay-down that the table didn't accept."""

    decision: int
    judge: int | None
    phase: int | None
    groups: tuple[Group, ...]

    def to_data(self) -> dict[str, Any]:
        groups = [group.to_data() for group in self.groups]
        return {
            "decision": self.decision,
            "judge": self.judge,
            "phase": self.phase,
            "groups": groups,
        }


@dataclass(frozen=True, slots=True)
class RoundSummary:
    number: int
    leftovers: tuple[tuple[Card, ...], ...]
    results: tuple[Result | None, ...]
    scored: tuple[int, ...]
    reason: Reason


@dataclass(slots=True)
class State:
    """Every field holds a value that can't be changed, so copies and views may share them.

    The top of a pile is its last card.
    """

    standings: Standings
    # One item for each seat:
    hands: tuple[tuple[Card, ...], ...]
    groups: tuple[tuple[Group, ...], ...]
    owed: tuple[tuple[int, ...], ...]  # The groups, by index, that a partial lay left to come.
    saved: Piles  # These last the game.
    phases: tuple[int | None, ...]  # What each plays this round, once that is known.
    skips: tuple[int, ...]
    turns: tuple[int, ...]  # Lost ones too.
    counts: tuple[Counts, ...]  # What house rules remember until the next deal. All may see it.
    # For the whole table:
    started_with: int  # So many players, where that chooses the deck. Otherwise 0.
    status: Status
    round: int
    dealer: int
    dealt_in: tuple[int, ...]
    direction: int
    out: tuple[int, ...]  # Who has gone out, first to last, while others have their last turn.
    pile: tuple[Card, ...]
    discard_piles: Piles
    set_aside: tuple[Card, ...]  # Until the next shuffle.
    discarder: int | None  # Who made the latest discard, unless it has been taken.
    turn: int
    step: Step
    laid_this_turn: bool
    floating: bool  # This turn began with an empty hand.
    undo: tuple[Undo, ...]
    shuffles: int
    last_round: RoundSummary | None
    pending: Decision | None
    decisions: int  # How many there have been, which is the latest one's id.
    bids: tuple[int, ...]  # Who has asked to buy the card on offer. No other seat may know.
    sent_back: SentBack | None  # In this turn.

    @classmethod
    def before_the_deal(cls, variant: Variant, players: int) -> "State":
        state = cls(
            standings=opening(variant, players),
            hands=(), groups=(), owed=(), saved=((),) * players, phases=(), skips=(), turns=(),
            counts=(), started_with=players if variant.deck.by_players else 0,
            status="between_rounds", round=0, dealer=-1, dealt_in=(), direction=1,
            out=(), pile=(), discard_piles=(), set_aside=(), discarder=None, turn=0, step="draw",
            laid_this_turn=False, floating=False, undo=(), shuffles=0, last_round=None,
            pending=None, decisions=0, bids=(), sent_back=None,
        )  # fmt: skip
        state.clear_seats()
        return state

    def clear_seats(self, first: int = 0) -> None:
        """From `first` on, each seat has nothing but what it has saved."""
        for name, nothing in _EMPTY_SEAT.items():
            cleared = (nothing,) * (len(self.standings.players) - first)
            setattr(self, name, getattr(self, name)[:first] + cleared)

    def is_down(self, seat: int) -> bool:
        return bool(self.groups[seat]) and not self.owed[seat]

    def copy(self) -> "State":
        # Spelled out: this runs once a move, and `dataclasses.replace` is far slower.
        twin = object.__new__(State)
        twin.standings = self.standings
        twin.hands = self.hands
        twin.groups = self.groups
        twin.owed = self.owed
        twin.saved = self.saved
        twin.phases = self.phases
        twin.skips = self.skips
        twin.turns = self.turns
        twin.counts = self.counts
        twin.started_with = self.started_with
        twin.status = self.status
        twin.round = self.round
        twin.dealer = self.dealer
        twin.dealt_in = self.dealt_in
        twin.direction = self.direction
        twin.out = self.out
        twin.pile = self.pile
        twin.discard_piles = self.discard_piles
        twin.set_aside = self.set_aside
        twin.discarder = self.discarder
        twin.turn = self.turn
        twin.step = self.step
        twin.laid_this_turn = self.laid_this_turn
        twin.floating = self.floating
        twin.undo = self.undo
        twin.shuffles = self.shuffles
        twin.last_round = self.last_round
        twin.pending = self.pending
        twin.decisions = self.decisions
        twin.bids = self.bids
        twin.sent_back = self.sent_back
        return twin


_EMPTY_SEAT = {
    "hands": (),
    "groups": (),
    "owed": (),
    "phases": None,
    "skips": 0,
    "turns": 0,
    "counts": NO_COUNTS,
}


def seat_after(seat: int, seats: tuple[int, ...], direction: int = 1) -> int:
    """The next higher of `seats`, or in direction -1 the next lower."""
    if direction < 0:
        return seats[bisect_left(seats, seat) - 1]
    return seats[bisect_right(seats, seat) % len(seats)]


def tops(piles: Piles) -> list[Card | None]:
    return [pile[-1] if pile else None for pile in piles]
