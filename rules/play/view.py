"""What one seat may know. It is built up field by field, never by hiding parts of the state."""

from dataclasses import FrozenInstanceError, dataclass
from operator import attrgetter
from typing import Any

from rules.cards.faces import Card
from rules.cards.table import CardTable
from rules.groups.groups import Group
from rules.play.state import Decision, Piles, SentBack, State, Status, Step
from rules.scoring.standings import Counts, Standings
from rules.variant.schema import Variant


@dataclass(slots=True)
class _Fields:
    variant: Variant
    cards: CardTable
    started_with: int
    seat: int
    hand: tuple[Card, ...]
    saved: tuple[Card, ...]
    is_down: bool
    status: Status
    to_move: bool
    step: Step
    discard_piles: Piles  # Everyone saw each of these cards go down.
    own_discard: bool
    dealt_in: tuple[int, ...]
    direction: int
    out: tuple[int, ...]
    standings: Standings
    laid_this_turn: bool
    floating: bool
    can_take_back: bool
    pending: Decision | None
    sent_back: SentBack | None
    # One item for each seat:
    groups: tuple[tuple[Group, ...], ...]
    owed: tuple[tuple[int, ...], ...]
    phases: tuple[int | None, ...]
    card_counts: tuple[int, ...]
    saved_counts: tuple[int, ...]  # Empty where no one may save.
    skips: tuple[int, ...]
    turns: tuple[int, ...]
    counts: tuple[Counts, ...]


class SeatView(_Fields):
    """All that legality and bots get to look at. No part of it can be changed.

    It is filled in first and sealed after: a frozen dataclass takes four times as long to make.
    """

    __slots__ = ()

    def __setattr__(self, name: str, value: object = None) -> None:
        raise FrozenInstanceError(f"A view's {name} can't be changed.")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[Any, ...]:
        return _sealed, (_Fields(*_every_field(self)),)

    def holding(self, hand: tuple[Card, ...]) -> "SeatView":
        """For asking what this seat could do with other cards."""
        fields = _Fields(*_every_field(self))
        fields.hand = hand
        return _sealed(fields)

    def has_laid_down(self, seat: int) -> bool:
        return bool(self.groups[seat]) and not self.owed[seat]


def seat_view(variant: Variant, state: State, seat: int) -> SeatView:
    view = object.__new__(_Fields)
    view.variant = variant
    view.cards = variant.cards
    view.started_with = state.started_with
    view.seat = seat
    view.hand = state.hands[seat]
    view.saved = state.saved[seat]
    view.is_down = state.groups[seat] != () and not state.owed[seat]
    view.status = state.status
    view.to_move = state.turn == seat and state.status == "playing"
    view.step = state.step
    view.discard_piles = state.discard_piles
    view.own_discard = state.discarder == seat
    view.dealt_in = state.dealt_in
    view.direction = state.direction
    view.out = state.out
    view.standings = state.standings
    view.laid_this_turn = state.laid_this_turn
    view.floating = state.floating
    view.can_take_back = view.to_move and state.undo != () and not state.pending
    view.pending = state.pending
    view.sent_back = state.sent_back
    view.groups = state.groups
    view.owed = state.owed
    view.phases = state.phases
    view.card_counts = (*map(len, state.hands),)
    view.saved_counts = tuple(map(len, state.saved)) if variant.discards.saves else ()
    view.skips = state.skips
    view.turns = state.turns
    view.counts = state.counts
    return _sealed(view)


def _sealed(fields: Any) -> SeatView:
    fields.__class__ = SeatView
    view: SeatView = fields
    return view


_every_field = attrgetter(*_Fields.__annotations__)
