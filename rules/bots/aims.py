"""What a bot is collecting, and how long it has."""

from collections.abc import Sequence
from operator import itemgetter

from rules.bots import plan
from rules.bots.thinking import STEPS, affordable
from rules.cards.faces import Card
from rules.groups.search import Budget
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
    start, budget, found = view.standings.rounds % len(numbers), Budget(STEPS), []
    for number in affordable(numbers[start:] + numbers[:start], budget):
        lacking, _ = _nearest(_aims(view, number), view.hand, budget)
        found.append((lacking, -view.variant.phase(number).size, number))
    return [number for _, _, number in sorted(found)]


def aim(view: SeatView, number: int | None = None) -> Solver:
    """On the nearest phase, unless another is named."""
    aims = _aims(view, number or view.phases[view.seat] or nearest_phase(view))
    return aims[0] if len(aims) == 1 else _nearest(aims, view.hand, Budget(STEPS))[1]


def whole_hand_aim(variant: Variant, phase: Phase, hand: Sequence[Card], held: int) -> Solver:
    """The groups at the sizes that `hand` is nearest to. It has `held` cards after a draw."""
    return _nearest(_whole_hand_aims(variant, phase, held), hand, Budget(STEPS))[1]


def is_hurried(view: SeatView) -> bool:
    """Whether this may be its last turn."""
    for seat in view.dealt_in:
        if view.card_counts[seat] <= NEARLY_OUT and view.has_laid_down(seat):
            return True
    return False


def _aims(view: SeatView, number: int) -> Sequence[Solver]:
    variant = view.variant
    if number in variant.whole_hands:
        held = len(view.hand) + (not (view.to_move and view.step == "play"))
        return _whole_hand_aims(variant, variant.phase(number), held)
    return (progress(view, number).rest if view.owed[view.seat] else solver_of(variant, number),)


def _whole_hand_aims(variant: Variant, phase: Phase, held: int) -> Sequence[Solver]:
    return whole_hand_for(variant, phase).aims(held - variant.kept_to_go_out)


def _nearest(aims: Sequence[Solver], hand: Sequence[Card], budget: Budget) -> tuple[int, Solver]:
    """With how many cards it lacks."""
    found = []
    for solver in affordable(aims, budget):
        budget.steps -= plan.steps(solver, hand)
        found.append((plan.lacking(solver, hand), solver))
    return min(found, key=itemgetter(0))
