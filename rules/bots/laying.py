"""Which of the lay-downs that its hand makes a bot would like."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.bots import plan
from rules.bots.aims import aim, is_hurried
from rules.bots.thinking import STEPS, affordable
from rules.cards.faces import Card, without
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import Needs
from rules.play.clauses.laying import lays_of, progress
from rules.play.legality import first_legal, ruling_on
from rules.play.moves import Lay
from rules.play.view import SeatView
from rules.variant.solvers import solver_of, whole_hand_for

_STEPS_TO_FIND = 3 * STEPS  # Nothing matters more than to see that the phase is made.
_STEPS_TO_TRY_A_GROUP = 3


def best(view: SeatView, numbers: Sequence[int]) -> Lay | None:
    """`numbers` are the phases to look at, nearest first."""
    if not (number := _phase_to_lay(view, numbers)):
        return None
    lay = first_legal(view, _best_first(view, number))
    return _with_extras(view, lay, number) if lay and not view.variant.hitting.same_turn else lay


def _phase_to_lay(view: SeatView, numbers: Sequence[int]) -> int | None:
    """The biggest that it sees the hand make, or else the nearest if that may go down in parts."""
    budget, made = Budget(_STEPS_TO_FIND), []
    for number in numbers:
        try:
            if _is_made(view, number, budget) and _has_room(view, number):
                made.append(number)
        except OutOfSteps:
            if number == numbers[0]:
                return None
            break
    if made:
        return max(sorted(made), key=partial(_size, view))
    return numbers[0] if numbers[0] in view.variant.by_groups else None


def _is_made(view: SeatView, number: int, budget: Budget) -> bool:
    """It tries out the search that will give the lay-down, wherever that could be a long one."""
    variant = view.variant
    if number in variant.whole_hands:
        solver_of(variant, number).find(view.hand, budget)  # That search begins like this one.
        return bool(whole_hand_for(variant, variant.phase(number)).find(view.hand, budget))
    solver = aim(view, number)
    if plan.is_one_sum(solver):
        return solver.can_lay(view.hand)
    return bool(solver.sparing_wilds(view.hand, budget))


def _size(view: SeatView, number: int) -> int:
    variant = view.variant
    return len(view.hand) if number in variant.whole_hands else variant.phase(number).size


def _has_room(view: SeatView, number: int) -> bool:
    phase = view.variant.phase(number)
    return phase.size + view.variant.kept_beside(phase) <= len(view.hand)


def _best_first(view: SeatView, number: int) -> Iterator[Lay]:
    """The biggest first."""
    # With any budget, the solver keeps to the search that was seen to end.
    lays = lays_of(view, number, Budget())
    lays.sort(key=lambda lay: -sum(map(len, lay.groups)))
    for lay in affordable(lays, lambda _: plan.steps(aim(view, number), view.hand)):
        if all(lay.groups) or (ruling_on(view, lay) and _is_worth_it(view, lay, number)):
            yield lay


def _is_worth_it(view: SeatView, part: Lay, number: int) -> bool:
    """Cards on the table never score, but they can't be put to another use either."""
    before, cards = progress(view, number), sum(part.groups, ())
    after = before.with_laid(part.groups)
    if not after.owed or is_hurried(view):
        return True
    if before.has_ties:
        return bool(before.laid)
    if view.cards.count_wilds(cards):
        return False
    left = without(view.hand, cards)
    return plan.lacking(after.rest, left) <= plan.lacking(before.rest, view.hand)


def _with_extras(view: SeatView, lay: Lay, number: int) -> Lay:
    """Where hitting must wait a turn, cards that fit go down with the phase."""
    spare = list(without(view.hand, sum(lay.groups, ())))
    needs = view.variant.phase(number).needs
    # Twice round, since one card can open a run to another.
    for card in affordable(spare * 2, lambda _: len(needs) * _STEPS_TO_TRY_A_GROUP):
        ways = _lengthened(lay, needs, card) if card in spare and len(spare) > 1 else ()
        if longer := first_legal(view, ways):
            lay = longer
            spare.remove(card)
    return lay


def _lengthened(lay: Lay, needs: Needs, card: Card) -> Iterator[Lay]:
    for index, (need, cards) in enumerate(zip(needs, lay.groups, strict=True)):
        for end in need.shape.ends:
            longer = (card, *cards) if end == "low" else (*cards, card)
            yield Lay((*lay.groups[:index], longer, *lay.groups[index + 1 :]), lay.phase)
