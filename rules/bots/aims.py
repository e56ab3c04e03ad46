"""What a bot is collecting, and how long it has."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules.bots import plan
from rules.bots.thinking import affordable
from rules.cards.faces import Card
from rules.groups.solver import Solver
from rules.play.clauses.laying import open_phases, progress
from rules.play.view import SeatView
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import solver_of, whole_hand_for

# A player who is down with this few cards may go out at any moment.
NEARLY_OUT = 2


def nearest_phase(view: SeatView) -> int:
    return view.phases[view.seat] or nearest_first(view)[0]


def nearest_first(view: SeatView) -> Sequence[int]:
    """The phases that it has time to look at. Each round it starts further down the list.

    Of those equally near, the biggest is first: the small ones will be easy another time.
    """
    numbers = open_phases(view)
    if len(numbers) == 1:
        return numbers
    start = view.standings.rounds % len(numbers)
    looked_at = affordable(numbers[start:] + numbers[:start], partial(_steps, view))
    return sorted(looked_at, key=partial(_distance, view))


def aim(view: SeatView, number: int) -> Solver:
    """For what is left to make of this phase."""
    variant = view.variant
    if number in variant.whole_hands:
        return whole_hand_aim(variant, variant.phase(number), view.hand, _held(view))
    return progress(view, number).rest if view.owed[view.seat] else solver_of(variant, number)


def whole_hand_aim(variant: Variant, phase: Phase, hand: Sequence[Card], held: int) -> Solver:
    """The groups at the sizes that `hand` is nearest to. It has `held` cards after a draw."""
    aims = _whole_hand_aims(variant, phase, hand, held)
    return min(aims, key=lambda solver: plan.lacking(solver, hand))


def is_hurried(view: SeatView) -> bool:
    """Whether this may be its last turn."""
    for seat in view.dealt_in:
        if view.card_counts[seat] <= NEARLY_OUT and view.has_laid_down(seat):
            return True
    return False


def _held(view: SeatView) -> int:
    return len(view.hand) + (not (view.to_move and view.step == "play"))


def _whole_hand_aims(
    variant: Variant, phase: Phase, hand: Sequence[Card], held: int
) -> Iterable[Solver]:
    aims = whole_hand_for(variant, phase).aims(held - variant.kept_to_go_out)
    return affordable(aims, lambda solver: plan.steps(solver, hand))


def _steps(view: SeatView, number: int) -> float:
    """What it takes to see how near this phase is."""
    variant, hand = view.variant, view.hand
    if number not in variant.whole_hands:
        return plan.steps(aim(view, number), hand)
    aims = _whole_hand_aims(variant, variant.phase(number), hand, _held(view))
    return sum(plan.steps(solver, hand) for solver in aims)


def _distance(view: SeatView, number: int) -> tuple[int, int, int]:
    return plan.lacking(aim(view, number), view.hand), -view.variant.phase(number).size, number
