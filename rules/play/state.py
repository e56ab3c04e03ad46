"""A game at one moment, hidden cards included. Only events change it, and only on a fresh copy."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.cards import Card
from rules.play.groups import Group
from rules.play.standings import Result, Standings, opening
from rules.variant.schema import Variant

Status: TypeAlias = Literal["playing", "between_rounds", "finished"]
Step: TypeAlias = Literal["choose", "draw", "play"]


@dataclass(frozen=True, slots=True)
class Undo:
    """What a lay-down, hit or swap changed, as it was before."""

    hand: tuple[Card, ...]
    groups: tuple[tuple[Group, ...], ...]
    phase: int | None
    laid_this_turn: bool


@dataclass(frozen=True, slots=True)
class RoundSummary:
    number: int
    leftovers: tuple[tuple[Card, ...], ...]
    results: tuple[Result | None, ...]
    scored: tuple[int, ...]
    reason: Literal["went_out", "stalemate", "no_cards"]


@dataclass(slots=True)
class State:
    """Lists hold one item for each seat. The top of a pile is its last card."""

    standings: Standings
    hands: list[tuple[Card, ...]]
    groups: list[tuple[Group, ...]]
    phases: list[int | None]  # What each seat plays this round, once that is known.
    skips: list[int]
    turns: list[int]
    status: Status = "between_rounds"
    round: int = 0
    dealer: int = -1
    dealt_in: tuple[int, ...] = ()
    pile: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    discarder: int | None = None  # Whose card tops the discards.
    turn: int = 0
    step: Step = "draw"
    laid_this_turn: bool = False
    floating: bool = False  # This turn began with an empty hand.
    undo: tuple[Undo, ...] = ()
    shuffles: int = 0
    last_round: RoundSummary | None = None

    @classmethod
    def before_the_deal(cls, variant: Variant, players: int) -> "State":
        state = cls(opening(variant, players), [], [], [], [], [])
        state.clear_table()
        return state

    def clear_table(self) -> None:
        seats = len(self.standings.players)
        self.hands, self.groups, self.phases = [()] * seats, [()] * seats, [None] * seats
        self.skips, self.turns = [0] * seats, [0] * seats

    def copy(self) -> "State":
        # Spelled out: this runs once a move, and `dataclasses.replace` takes five times as long.
        return State(
            self.standings, self.hands[:], self.groups[:], self.phases[:], self.skips[:],
            self.turns[:], self.status, self.round, self.dealer, self.dealt_in, self.pile,
            self.discards, self.discarder, self.turn, self.step, self.laid_this_turn,
            self.floating, self.undo, self.shuffles, self.last_round,
        )  # fmt: skip


def seat_after(seat: int, seats: tuple[int, ...]) -> int:
    """Play and the deal both pass to the next higher of `seats`."""
    for other in seats:
        if other > seat:
            return other
    return seats[0]
