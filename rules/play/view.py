"""What one seat may know. It is built up field by field, never by hiding parts of the state."""

from dataclasses import dataclass

from rules.cards import Card
from rules.play.groups import Group
from rules.play.standings import Standings
from rules.play.state import State, Step
from rules.variant.schema import Variant


@dataclass(slots=True)
class SeatView:
    """All that legality and bots get to look at. Lists hold one item for each seat."""

    variant: Variant
    seat: int
    hand: tuple[Card, ...]
    to_move: bool
    step: Step
    discards: tuple[Card, ...]  # Everyone saw each of these go down.
    own_discard: bool
    groups: list[tuple[Group, ...]]
    phases: list[int | None]
    card_counts: list[int]
    skips: list[int]
    turns: list[int]
    dealt_in: tuple[int, ...]
    standings: Standings
    laid_this_turn: bool
    floating: bool
    can_take_back: bool


def seat_view(variant: Variant, state: State, seat: int) -> SeatView:
    to_move = state.status == "playing" and state.turn == seat
    return SeatView(
        variant,
        seat,
        state.hands[seat],
        to_move,
        state.step,
        state.discards,
        state.discarder == seat,
        state.groups,
        state.phases,
        list(map(len, state.hands)),
        state.skips,
        state.turns,
        state.dealt_in,
        state.standings,
        state.laid_this_turn,
        state.floating,
        to_move and bool(state.undo),
    )
