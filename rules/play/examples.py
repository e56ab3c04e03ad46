"""Cards that really make a phase, to picture it with."""

from collections import Counter
from functools import lru_cache

from rules.cards import NUMBER, Card, in_order
from rules.play.groups import check_lay_down, layout_of
from rules.play.search import Budget, LayDown, OutOfSteps
from rules.play.solver import solver_for
from rules.play.wants import FITS, placements
from rules.problems import IllegalMove
from rules.variant import limits
from rules.variant.needs import RUNS
from rules.variant.schema import Phase, Variant


@lru_cache(maxsize=2048)
def example(variant: Variant, phase: Phase) -> LayDown:
    """Empty if the deck can't make the phase."""
    try:
        groups = _varied(variant, phase)
        check_lay_down(phase, groups, variant)
    except IllegalMove:
        try:
            return (
                solver_for(variant, phase).find(variant.deck.cards, Budget(limits.SOLVER_STEPS))
                or ()
            )
        except OutOfSteps:
            return ()
    return groups


def _varied(variant: Variant, phase: Phase) -> LayDown:
    """Whatever a group leaves free is varied, so that a set isn't taken to need one color."""
    supply = Counter(card for card in variant.deck.cards if card in NUMBER)
    groups = []
    for index, need in enumerate(phase.needs):
        options = placements(need, layout_of(variant))
        spot = 7 * index + 3 * phase.size + need.size
        cards: list[Card] = []
        for want in options[spot % len(options)] if options else ():
            fitting = [card for card in in_order(+supply) if card in FITS[want]]
            start = (spot + 5 * len(cards)) % max(len(fitting), 1)
            fitting = fitting[start:] + fitting[:start]
            if fitting:
                cards.append(min(fitting, key=lambda card: _likeness(card, cards)))
                supply[cards[-1]] -= 1
        groups.append(tuple(cards if need.kind in RUNS else in_order(cards)))
    return tuple(groups)


def _likeness(card: Card, chosen: list[Card]) -> int:
    return sum((other[0] == card[0]) + 3 * (NUMBER[other] == NUMBER[card]) for other in chosen)
