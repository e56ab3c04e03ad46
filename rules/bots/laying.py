"""Which of the lay-downs that its hand makes a bot would like."""

from collections.abc import Iterator, Sequence

from rules.bots import plan
from rules.bots.aims import aim, is_hurried, nearest_first
from rules.bots.thinking import STEPS, affordable
from rules.cards.faces import Card, without
from rules.groups.search import Budget, OutOfSteps
from rules.play.clauses.laying import lays_of, open_phases, progress
from rules.play.legality import first_legal, ruling_on
from rules.play.moves import Lay
from rules.play.view import SeatView

_STEPS_TO_TRY_A_GROUP = 8


def best(view: SeatView) -> Lay | None:
    """Where hitting must wait a turn, cards that fit go down with the phase."""
    numbers = nearest_first(view)
    lays = _found(view, numbers)
    lay = first_legal(view, _best_first(view, lays, numbers[0])) if lays else None
    return _with_extras(view, lay) if lay and not view.variant.hitting.same_turn else lay


def _found(view: SeatView, numbers: Sequence[int]) -> list[Lay]:
    lays, budget = [], Budget(STEPS)
    try:
        for number in numbers:
            _try_out(view, number, budget)
            lays += lays_of(view, number)
    except OutOfSteps:
        pass
    return lays


def _try_out(view: SeatView, number: int, budget: Budget) -> None:
    """Raises `OutOfSteps` unless the exact search for a lay-down is one that it has time for."""
    if number in view.variant.whole_hands:  # That search has steps of its own, and takes no others.
        budget.spend(STEPS)
    elif not plan.is_one_sum(solver := aim(view, number)):
        solver.sparing_wilds(view.hand, budget)


def _best_first(view: SeatView, lays: list[Lay], nearest: int) -> Iterator[Lay]:
    """The biggest first. Only the nearest phase is begun with some of its groups."""
    lays.sort(key=lambda lay: (-sum(map(len, lay.groups)), lay.phase))
    yield from (lay for lay in lays if all(lay.groups))
    parts = [lay for lay in lays if not all(lay.groups) and lay.phase in (None, nearest)]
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


def _with_extras(view: SeatView, lay: Lay) -> Lay:
    spare = list(without(view.hand, sum(lay.groups, ())))
    cost = len(lay.groups) * _STEPS_TO_TRY_A_GROUP
    # Twice round, since one card can open a run to another.
    for card in affordable(spare * 2, lambda _: cost):
        ways = _lengthened(view, lay, card) if card in spare and len(spare) > 1 else ()
        if longer := first_legal(view, ways):
            lay = longer
            spare.remove(card)
    return lay


def _lengthened(view: SeatView, lay: Lay, card: Card) -> Iterator[Lay]:
    needs = view.variant.phase(lay.phase or open_phases(view)[0]).needs
    for index, (need, cards) in enumerate(zip(needs, lay.groups, strict=True)):
        for end in need.shape.ends:
            longer = (card, *cards) if end == "low" else (*cards, card)
            yield Lay((*lay.groups[:index], longer, *lay.groups[index + 1 :]), lay.phase)
