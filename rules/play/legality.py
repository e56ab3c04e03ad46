"""One legality. Play, the list of legal moves and bots all go through `resolve`.

The clauses are in `rules.play.clauses`, by topic. Anything else there only suggests moves.
"""

from collections.abc import Callable, Iterable
from typing import Any

from rules.effort import checkpoint
from rules.play.clauses import (
    buying,
    discarding,
    drawing,
    extra_groups,
    hitting,
    judging,
    laying,
    turn,
)
from rules.play.moves import (
    Answer,
    AnyMove,
    ChoosePhase,
    Discard,
    Draw,
    Hit,
    Judge,
    Lay,
    LayExtra,
    Move,
    Save,
    Swap,
    TakeBack,
)
from rules.play.ruling import Ruling
from rules.play.state import Decision, Step
from rules.play.view import SeatView
from rules.problems import IllegalMove

# Each kind of move, with the step of a turn that it belongs to. With none, its clause decides.
_CLAUSES: dict[type, tuple[Step | None, Callable[[SeatView, Any], Ruling]]] = {
    ChoosePhase: ("choose", laying.choose),
    Draw: ("draw", drawing.draw),
    Lay: ("play", laying.lay),
    LayExtra: ("play", extra_groups.lay_extra),
    Hit: ("play", hitting.hit),
    Swap: ("play", hitting.swap),
    Discard: ("play", discarding.discard),
    Save: ("play", discarding.save),
    TakeBack: (None, turn.take_back),
    Judge: (None, judging.judge),
    Answer: (None, buying.answer),
}
# For each kind of decision. The first answer is what silence means.
_ANSWERS: dict[str, Callable[[Decision], Iterable[Move]]] = {
    "judge": judging.answers,
    "offer": buying.answers,
}
# What `first_legal` last gave. It is nearly always played next, and then needs no second ruling.
_chosen: list[tuple[SeatView, Move, Ruling] | None] = [None]


def resolve(view: SeatView, move: Move) -> Ruling:
    """All that `move` does. Raises `IllegalMove`, with the reason, if this seat may not make it."""
    chosen = _chosen[0]
    if chosen and move is chosen[1] and view is chosen[0]:
        return chosen[2]
    step, clause = _CLAUSES[type(move)]
    if not (view.to_move and view.step == step):
        turn.check_now(view, step)
    return clause(view, move)


def ruling_on(view: SeatView, move: Move) -> Ruling | None:
    """None if the move is illegal."""
    try:
        return resolve(view, move)
    except IllegalMove:
        return None


def first_legal(view: SeatView, moves: Iterable[AnyMove]) -> AnyMove | None:
    for move in moves:
        try:
            _chosen[0] = view, move, resolve(view, move)
        except IllegalMove:
            checkpoint()
            continue
        return move
    return None


def legal_moves(view: SeatView) -> list[Move]:
    """Every legal move, except take-backs, and with one lay-down for each phase or group."""
    return [move for move, _ in legal_rulings(view)]


def legal_rulings(view: SeatView) -> list[tuple[Move, Ruling]]:
    """The same moves, each with what it does."""
    found = []
    for move in _worth_asking(view):
        checkpoint()
        if ruling := ruling_on(view, move):
            found.append((move, ruling))
    return found


def _worth_asking(view: SeatView) -> Iterable[Move]:
    """This only saves time. A property test shows that it leaves out no legal move."""
    if not view.to_move:
        return _ANSWERS[view.pending.kind](view.pending) if view.pending else ()
    if view.step == "choose":
        return map(ChoosePhase, laying.open_phases(view))
    if view.step == "draw":
        return drawing.likely_draws(view)
    if view.pending:  # The turn waits on the others.
        return ()
    return (
        *laying.likely_lays(view),
        *extra_groups.likely_extras(view),
        *hitting.likely_hits(view, view.hand),
        *hitting.likely_swaps(view),
        *discarding.likely_discards(view),
    )
