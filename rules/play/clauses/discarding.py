"""Ending a turn: with a discard, or by saving a card."""

from collections.abc import Iterator, Sequence

from rules.messages import say, sentences
from rules.play.clauses import actions
from rules.play.clauses.dealing import can_deal
from rules.play.clauses.hitting import could_hit
from rules.play.clauses.turn import check_holds
from rules.play.events import Counted, Discarded, Saved
from rules.play.moves import Discard, Save
from rules.play.ruling import Ruling
from rules.play.view import SeatView
from rules.problems import IllegalMove

SAVES = "saves"  # A count: how many cards a seat has saved in this round.


def discard(view: SeatView, move: Discard) -> Ruling:
    ruling = _parting_with(view, move)
    pile = 0 if len(view.discard_piles) == 1 and not move.pile else _pile(view, move)
    ruling.events = (Discarded(view.seat, move.card, pile),)
    if (effect := view.cards.effects.get(move.card)) or move.target is not None:
        done = actions.played(view, effect, move.target, ruling.then == "go_out")
        ruling.events, ruling.takes = ruling.events + done.events, done.takes + ruling.takes
        ruling.caution = sentences(ruling.caution, done.caution) if done.caution else ruling.caution
    return ruling


def save(view: SeatView, move: Save) -> Ruling:
    variant, made = view.variant, view.counts[view.seat].get(SAVES, 0)
    if made >= variant.discards.saves:
        message = say("You have no saves left this round.") if made else say("No one saves cards.")
        raise IllegalMove("no_saves", message, "discards.saves")
    ruling = _parting_with(view, move)
    players, saved = len(view.standings.playing), sum(view.saved_counts) + 1
    if not can_deal(variant, view.started_with, players, saved):
        message = say("So many cards are saved that one more would leave too few to deal.")
        raise IllegalMove("too_many_saved", message, "discards.saves")
    ruling.events = (Saved(view.seat, move.card), Counted(view.seat, SAVES, made + 1))
    return ruling


def likely_discards(view: SeatView) -> Iterator[Discard | Save]:
    effects, piles, cards = view.cards.effects, piles_to_name(view), dict.fromkeys(view.hand)
    for card in cards:
        if card in effects:
            yield from (Discard(card, seat) for seat in view.dealt_in if seat != view.seat)
            yield Discard(card)
        else:
            yield from (Discard(card, None, pile) for pile in piles)
    if view.variant.discards.saves:
        yield from map(Save, cards)


def piles_to_name(view: SeatView) -> Sequence[int | None]:
    """For the discard of a card that isn't set aside. Just None, where there is no choice."""
    piles = view.variant.discards.started
    return range(piles) if piles > 1 else (None,)


def _parting_with(view: SeatView, move: Discard | Save) -> Ruling:
    if view.floating and could_hit(view, view.hand[0]):
        message = say("You are floating, and must hit that card.")
        raise IllegalMove("floater_must_hit", message, "going_out")
    check_holds(view, move.card)
    if len(view.hand) > 1:
        return Ruling((), "pass_turn")
    if move.card in view.variant.last_cards:
        return Ruling((), "go_out")
    name = view.cards.name(move.card)
    barred = (
        say(
            "You can't go out by saving {card:a}. You will draw a card, and play passes.", card=name
        )
        if isinstance(move, Save)
        else say(
            "You can't go out by discarding {card:a}. You will draw a card, and play passes.",
            card=name,
        )
    )
    return Ruling((), "pass_turn", takes=((view.seat, 1),), caution=barred)


def _pile(view: SeatView, move: Discard) -> int | None:
    """None for a card that is set aside."""
    if move.pile is not None and not 0 <= move.pile < len(view.discard_piles):
        raise IllegalMove("no_such_pile", say("There is no such discard pile."))
    if move.card in view.cards.effects:
        return None
    if view.variant.discards.piles == "each":
        if move.pile not in (None, view.seat):
            raise IllegalMove("own_pile_only", say("Discard on your own pile."), "discards.piles")
        return view.seat
    if move.pile is None:
        raise IllegalMove("choose_pile", say("Choose a pile to discard on."), "discards.piles")
    return move.pile
