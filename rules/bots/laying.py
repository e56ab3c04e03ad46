"""Which of the lay-downs that its hand makes a bot would like."""

from collections.abc import Iterator

from rules.bots import plan
from rules.bots.aims import aim, is_hurried, nearest_first
from rules.bots.thinking import STEPS, affordable
from rules.cards.faces import Card, without
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import Needs
from rules.play.clauses.laying import lays_of, progress
from rules.play.legality import first_legal, ruling_on
from rules.play.moves import Lay
from rules.play.view import SeatView
from rules.variant.solvers import whole_hand_for

_STEPS_TO_FIND = 3 * STEPS  # Nothing matters more than to see that the phase is made.
_STEPS_TO_TRY_A_GROUP = 3


def best(view: SeatView) -> Lay | None:
    """Where hitting must wait a turn, cards that fit go down with the phase."""
    if not (number := _phase_to_lay(view)):
        return None
    lay = first_legal(view, _best_first(view, number))
    return _with_extras(view, lay, number) if lay and not view.variant.hitting.same_turn else lay


def _phase_to_lay(view: SeatView) -> int | None:
    """The biggest that it sees the hand make, or else the nearest if that may go down in parts.

    Each search is tried within a budget. Only one that ended is then made as it is for people.
    """
    variant, budget = view.variant, Budget(_STEPS_TO_FIND)
    made, begun = [], None
    try:
        for number in nearest_first(view):
            if _is_made(view, number, budget):
                made.append(number)
            begun = begun or number
    except OutOfSteps:
        pass
    if made := made and [number for number in made if _has_room(view, number)]:
        return min(made, key=lambda n: (n not in variant.whole_hands, -variant.phase(n).size, n))
    return begun if begun in variant.by_groups else None


def _is_made(view: SeatView, number: int, budget: Budget) -> bool:
    variant = view.variant
    if number in variant.whole_hands:
        budget.spend(_STEPS_TO_FIND)
        return bool(whole_hand_for(variant, variant.phase(number)).find(view.hand))
    solver = aim(view, number)
    if plan.is_one_sum(solver):
        return solver.can_lay(view.hand)
    return bool(solver.sparing_wilds(view.hand, budget))


def _has_room(view: SeatView, number: int) -> bool:
    phase = view.variant.phase(number)
    return phase.size + view.variant.kept_beside(phase) <= len(view.hand)


def _best_first(view: SeatView, number: int) -> Iterator[Lay]:
    """The biggest first."""
    lays = sorted(lays_of(view, number), key=lambda lay: -sum(map(len, lay.groups)))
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
