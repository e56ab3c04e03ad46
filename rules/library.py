"""The solver, for callers who have a phase's number or text and some cards."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.cards.faces import Card
from rules.groups.search import LayDown
from rules.messages import say
from rules.play.referee import patience, read_cards
from rules.problems import Unreadable
from rules.variant.reader import read_one_phase
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import solver_for, whole_hand_for


def can_lay(variant: Variant, phase: int | str, cards: Sequence[Card]) -> bool:
    """Whether `cards` hold `phase`: one of the variant's by number, or any phase in words."""
    asked, hand = phase_of(variant, phase), read_cards(variant, cards)
    if variant.laying(asked) == "whole_hand":
        return bool(_whole_hand(variant, asked, hand))
    return solver_for(variant, asked).can_lay(hand)


def lay_down(variant: Variant, phase: int | str, cards: Sequence[Card]) -> LayDown | None:
    """The groups that make `phase` with the fewest Wilds, or None."""
    asked, hand = phase_of(variant, phase), read_cards(variant, cards)
    if variant.laying(asked) == "whole_hand":
        return _whole_hand(variant, asked, hand)
    return solver_for(variant, asked).sparing_wilds(hand)


def _whole_hand(variant: Variant, phase: Phase, hand: Sequence[Card]) -> LayDown | None:
    with patience() as budget:
        return whole_hand_for(variant, phase).settle(hand, budget)


def phase_of(variant: Variant, phase: int | str | Mapping[str, Any]) -> Phase:
    """One of the variant's by number, or anything that a file's phase may be."""
    if not isinstance(phase, int):
        return variant.as_played(read_one_phase(phase))
    if not 1 <= phase <= len(variant.phases):
        raise Unreadable("no_such_phase", say("These rules have no phase {phase}.", phase=phase))
    return variant.phase(phase)
