"""The draw that begins a turn: from the pile, a discard pile, or one's saved cards."""

from contextlib import suppress

from rules.cards.faces import Card
from rules.messages import say
from rules.play.clauses.hitting import could_hit
from rules.play.clauses.turn import has_one_pile
from rules.play.events import Declined, Drew
from rules.play.moves import Draw
from rules.play.ruling import Ruling
from rules.play.view import SeatView
from rules.problems import IllegalMove
from rules.variant.schema import Variant


def draw(view: SeatView, move: Draw) -> Ruling:
    if move.source == "discard":
        pile = _pile(view, move)
        return Ruling((Drew(view.seat, "discard", _top(view, pile), pile),))
    if view.floating and _may_take_a_discard(view):
        message = say("You are floating, and must take a discard that hits.")
        raise IllegalMove("floater_must_take", message, "going_out")
    if move.source == "pile":
        ruling = Ruling((), "draw")
    else:
        ruling = Ruling((Drew(view.seat, "saved", _saved(view, move)),))
    # If the discard is on offer, the turn waits for that to be settled.
    return Ruling((*ruling.events, Declined(view.seat, ruling.then))) if view.pending else ruling


def likely_draws(view: SeatView) -> list[Draw]:
    discards = [from_discards(view, pile) for pile in range(len(view.discard_piles))]
    return [Draw("pile"), *discards, *(Draw("saved", card=c) for c in dict.fromkeys(view.saved))]


def from_discards(view: SeatView, pile: int) -> Draw:
    """The pile is named only where there are several."""
    return Draw("discard", pile if len(view.discard_piles) > 1 else None)


def rule_against_taking(variant: Variant, card: Card) -> str | None:
    """The setting that keeps this card on the discard pile, if any."""
    table = variant.cards
    if card in table.effects and not variant.skips.take_from_discard:
        return "skips.take_from_discard"
    if card in table.wilds and not variant.wilds.take_from_discard:
        return "wilds.take_from_discard"
    return None


def _pile(view: SeatView, move: Draw) -> int:
    if move.pile is None and len(view.discard_piles) > 1:
        raise IllegalMove("choose_pile", say("Choose a pile to draw from."), "discards.piles")
    if not 0 <= (move.pile or 0) < len(view.discard_piles):
        raise IllegalMove("no_such_pile", say("There is no such discard pile."))
    return move.pile or 0


def _top(view: SeatView, pile: int) -> Card:
    """If this seat may take it."""
    if has_one_pile(view):
        message = say("You are down, so draw from the pile.")
        raise IllegalMove("down_must_draw", message, "discards.take")
    if not view.discard_piles[pile]:
        only = say("The discard pile is empty. Draw from the pile.")
        message = say("That discard pile is empty.") if len(view.discard_piles) > 1 else only
        raise IllegalMove("no_discard", message)
    top = view.discard_piles[pile][-1]
    if rule := rule_against_taking(view.variant, top):
        name = view.cards.name(top)
        raise IllegalMove(
            "cannot_take", say("A discarded {card} can't be picked up.", card=name), rule
        )
    if view.own_discard and len(view.discard_piles) == 1:
        raise IllegalMove("own_discard", say("You can't take back your own discard."))
    if view.floating and not could_hit(view, top):
        message = say("A floater takes only a discard that hits.")
        raise IllegalMove("floater_must_draw", message, "going_out")
    return top


def _may_take_a_discard(view: SeatView) -> bool:
    for pile in range(len(view.discard_piles)):
        with suppress(IllegalMove):
            return bool(_top(view, pile))
    return False


def _saved(view: SeatView, move: Draw) -> Card:
    if not view.saved:
        raise IllegalMove("not_saved", say("You have no saved cards."), "discards.saves")
    if move.card is None or move.card not in view.saved:
        raise IllegalMove("not_saved", say("Choose one of the cards that you have saved."))
    return move.card
