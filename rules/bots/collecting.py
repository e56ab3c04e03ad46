"""How a bot draws and discards while it collects its phase. Play-outs use these too."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from rules.bots import plan
from rules.cards.faces import Card
from rules.groups.solver import Solver
from rules.variant.schema import Phase, Variant

PATIENCE = 2  # Turns for which a bot that must buy holds out for a card that helps.
MOST_BOUGHT = 2  # With more cards than this beyond its deal, it buys only if it must.


@dataclass(frozen=True, slots=True)
class Style:
    watches_discards: bool  # Without it, a bot notices a useful discard only every third turn.
    keeps_options: bool  # Holds on to cards for a second way of making the phase.
    reads_the_table: bool  # Avoids feeding the next player, and keeps cards that will soon hit.


STYLES = {
    "easy": Style(watches_discards=False, keeps_options=False, reads_the_table=False),
    "normal": Style(watches_discards=True, keeps_options=False, reads_the_table=False),
    "hard": Style(watches_discards=True, keeps_options=True, reads_the_table=True),
}


def wants_discard(
    style: Style, solver: Solver, hand: Sequence[Card], card: Card, turn: int
) -> bool:
    table = solver.cards
    if card in table.wilds:
        # With no card to give up for it, two bots would pass one Wild back and forth for ever.
        wilds = table.count_wilds(hand)
        held = solver.size - plan.lacking(solver, hand)
        has_room = held + wilds < len(hand) or plan.makes(solver, [*hand, card])
        return wilds < solver.most_wilds and has_room
    if card in table.effects or not (style.watches_discards or turn % 3 == 1):
        return False
    return plan.brings_closer(solver, hand, card)


def wants_to_buy(
    style: Style,
    variant: Variant,
    phase: Phase,
    solver: Solver,
    hand: Sequence[Card],
    card: Card,
    turn: int,
) -> bool:
    """Each buy means more cards to be rid of, so it must do a good deal, or be the only way."""
    helps = wants_discard(style, solver, hand, card, turn)
    if solver.size + variant.kept_beside(phase) > len(hand) + 1:
        return helps or turn > PATIENCE
    if variant.laying(phase) == "whole_hand" or len(hand) > variant.dealt_for(phase) + MOST_BOUGHT:
        return False
    lacking = plan.lacking(solver, hand) - solver.cards.count_wilds(hand)
    return helps and (lacking > 1 or card in solver.cards.wilds)


def spare_card(
    style: Style,
    solver: Solver,
    hand: Sequence[Card],
    costs: Mapping[Card, int],
    *,
    hurried: bool = False,
    risky: Container[Card] = (),
) -> Card:
    """The card to discard. A `hurried` bot sheds points; `risky` cards would help a rival."""
    table = solver.cards
    for card in table.effects:
        if card in hand:
            return card
    wilds = table.wilds
    spare = []
    for place, value in enumerate(plan.worth(solver, hand)):
        if value < plan.ESSENTIAL and (card := hand[place]) not in wilds:
            spare.append((card in risky, value, -costs[card], card))
    if not spare:
        return next(filter(wilds.__contains__, hand), hand[-1])
    _, value, _, card = min(spare)
    if value and table.count_wilds(hand) > solver.most_wilds:
        return next(filter(wilds.__contains__, hand))
    if style.keeps_options and not hurried:
        return card
    return min(spare, key=itemgetter(0, 2))[3]
