"""Which of the lay-downs that its hand makes a bot would like."""

from collections.abc import Iterator, Sequence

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
from rules.variant.solvers import solver_of

_STEPS_TO_FIND = 3 * STEPS  # Nothing matters more than to see that the phase is made.
_STEPS_TO_TRY_A_GROUP = 3


def best(view: SeatView, numbers: Sequence[int]) -> Lay | None:
    """`numbers` are the phases to look at, nearest first."""
    if not (lays := _found(view, numbers)):
        return None
    lay = first_legal(view, _best_first(view, lays, numbers[0]))
    if lay is None or view.variant.hitting.same_turn:
        return lay
    return _with_extras(view, lay, lay.phase or numbers[0])


def _found(view: SeatView, numbers: Sequence[int]) -> list[Lay]:
    """As many as it has steps for. Once a phase can go down, it looks only for a better one."""
    lays, budget, made = [], None, 0
    for number in numbers:
        if (made and _merit(view, number) <= _merit(view, made)) or _is_plainly_short(view, number):
            continue
        budget = budget or Budget(_STEPS_TO_FIND)
        try:
            found = lays_of(view, number, budget, thrift=budget)
        except OutOfSteps:
            break
        if number != numbers[0]:  # Only the nearest goes down in parts.
            found = [lay for lay in found if all(lay.groups)]
        if found and len(numbers) > 1 and all(found[0].groups) and _has_room(view, number):
            made = number
        lays += found
    return lays


def _is_plainly_short(view: SeatView, number: int) -> bool:
    """It only saves time."""
    variant = view.variant
    if number in variant.by_groups or number in variant.whole_hands:
        return False
    solver = solver_of(variant, number)
    return solver.is_one_sum and not solver.can_lay(view.hand)


def _merit(view: SeatView, number: int) -> tuple[int, int]:
    """Any whole hand, then the biggest phase, then the earliest."""
    if number in view.variant.whole_hands:
        return len(view.hand), 0
    return view.variant.phase(number).size, -number


def _has_room(view: SeatView, number: int) -> bool:
    phase = view.variant.phase(number)
    return phase.size + view.variant.kept_beside(phase) <= len(view.hand)


def _best_first(view: SeatView, lays: list[Lay], nearest: int) -> Iterator[Lay]:
    """Whole phases before parts of the nearest, and the biggest first."""
    lays.sort(key=lambda lay: (-sum(map(len, lay.groups)), lay.phase))
    yield from (lay for lay in lays if all(lay.groups))
    parts = [lay for lay in lays if not all(lay.groups)]
    for part in affordable(parts, lambda _: plan.steps(aim(view, nearest), view.hand)):
        if ruling_on(view, part) and _is_worth_it(view, part, nearest):
            yield part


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
