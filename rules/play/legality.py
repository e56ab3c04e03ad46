"""The rulebook. Moves, the list of legal moves and bots all ask here, so they can't disagree.

A function named `why_not_…` gives the refusal, or None where the rules allow it.
"""

from collections.abc import Iterator
from typing import TypeAlias

from rules.cards import NUMBER, SKIP, WILD, Card, card_name
from rules.play.groups import Group, check_lay_down
from rules.play.moves import ChoosePhase, Discard, Draw, Hit, Lay, Move, Swap
from rules.play.solver import solver_of
from rules.play.state import seat_after
from rules.play.view import SeatView
from rules.play.wants import FITS
from rules.problems import IllegalMove
from rules.variant.schema import Variant

# The arguments of an IllegalMove. Bots ask these questions all the time, and a constant tuple
# costs nothing to give back.
Refusal: TypeAlias = tuple[str, str, str | None]


def insist(refusal: Refusal | None) -> None:
    if refusal:
        raise IllegalMove(*refusal)


def why_not_now(view: SeatView, step: str) -> Refusal | None:
    if not view.to_move:
        return "not_your_turn", "It isn't your turn.", None
    if view.step == step:
        return None
    if view.step == "choose":
        return "choose_first", "Name this round's phase first.", "advance.order"
    if step == "choose":
        return "no_choice", "There is no phase to choose now.", None
    if view.step == "draw":
        return "draw_first", "Draw first: take the top card of either pile.", None
    return "already_drew", "You have drawn already. Play, then discard.", None


def why_not_pick_up(variant: Variant, card: Card) -> Refusal | None:
    if card == SKIP and not variant.skips.take_from_discard:
        return "cannot_take", "A discarded Skip can't be picked up.", "skips.take_from_discard"
    if card == WILD and not variant.wilds.take_from_discard:
        return "cannot_take", "A discarded Wild can't be picked up.", "wilds.take_from_discard"
    return None


def why_not_take_discard(view: SeatView) -> Refusal | None:
    if not view.discards:
        return "no_discard", "The discard pile is empty. Draw from the pile.", None
    top = view.discards[-1]
    if refusal := why_not_pick_up(view.variant, top):
        return refusal
    if view.own_discard:
        return "own_discard", "You can't take back your own discard.", None
    if view.floating and not any(hits(view, (top,))):
        return "floater_must_draw", "A floater takes only a discard that hits.", "going_out"
    return None


def why_not_draw_pile(view: SeatView) -> Refusal | None:
    if view.floating and not why_not_take_discard(view):
        return (
            "floater_must_take",
            "You are floating, and must take a discard that hits.",
            "going_out",
        )
    return None


def why_not_add_to(view: SeatView, owner: int) -> Refusal | None:
    """Whether this seat may hit or swap on `owner`'s groups."""
    if not view.groups[view.seat]:
        return "not_laid_down", "Lay down your phase before you hit.", None
    hitting = view.variant.hitting
    if view.laid_this_turn and not hitting.same_turn:
        return "hit_too_soon", "You can start hitting on your next turn.", "hitting.same_turn"
    if owner != view.seat and hitting.targets == "own":
        return "own_groups_only", "You can hit only on your own groups.", "hitting.targets"
    return None


def why_not_swap(view: SeatView) -> Refusal | None:
    if not view.variant.wilds.swap:
        return "no_swapping", "A Wild on the table stays where it is.", "wilds.swap"
    if view.floating:
        return "floater_no_swap", "A floater can't swap for a Wild.", "going_out"
    return None


def why_not_play_cards(view: SeatView, how_many: int) -> Refusal | None:
    if how_many == len(view.hand) and view.variant.going_out == "discard":
        return "keep_a_discard", "Keep a card: you go out only by discarding.", "going_out"
    return None


def why_not_discard(view: SeatView) -> Refusal | None:
    if view.floating and any(hits(view, view.hand)):
        return "floater_must_hit", "You are floating, and must hit that card.", "going_out"
    return None


def check_holds(view: SeatView, cards: list[Card]) -> None:
    for card in cards:
        if view.hand.count(card) < cards.count(card):
            more = "another" if card in view.hand else "a"
            raise IllegalMove("not_in_hand", f"You don't hold {more} {card_name(card)}.")


def open_phases(view: SeatView) -> tuple[int, ...]:
    """The phases that this seat could still choose or lay down in this round."""
    phase = view.phases[view.seat]
    return (phase,) if phase else view.standings.players[view.seat].remaining


def check_phase(view: SeatView, number: int | None) -> int:
    choices = open_phases(view)
    if number is None and len(choices) > 1:
        raise IllegalMove("name_the_phase", "Say which phase you are laying down.", "advance.order")
    if number is not None and number not in choices:
        raise IllegalMove("not_your_phase", f"Phase {number} isn't one that you can play now.")
    return number or choices[0]


def check_lay(view: SeatView, move: Lay) -> tuple[int, tuple[Group, ...]]:
    """The phase that `move` lays down, and its groups."""
    if view.groups[view.seat]:
        raise IllegalMove("already_down", "You have laid down already. Hit on groups instead.")
    number = check_phase(view, move.phase)
    cards = [card for group in move.groups for card in group]
    check_holds(view, cards)
    groups = check_lay_down(view.variant.phase(number), move.groups, view.variant)
    insist(why_not_play_cards(view, len(cards)))
    return number, groups


def skip_targets(view: SeatView) -> list[int | None]:
    """Whom a discarded Skip may name. None is allowed where there is nothing to decide."""
    rules = view.variant.skips
    if rules.target == "next":
        return [seat_after(view.seat, view.dealt_in), None]
    seats: list[int | None] = [
        seat
        for seat in view.dealt_in
        if seat != view.seat and (rules.stack or not view.skips[seat])
    ]
    return seats if seats and len(view.hand) > 1 else [*seats, None]


def check_target(view: SeatView, move: Discard) -> int | None:
    """Who gets a marker for this discard."""
    if move.card != SKIP:
        if move.target is not None:
            raise IllegalMove("no_target", "Only a Skip is played on someone.")
        return None
    targets = skip_targets(view)
    if move.target in targets:
        return targets[0] if view.variant.skips.target == "next" else move.target
    if move.target is None:
        raise IllegalMove("choose_target", "Choose who loses a turn.", "skips.target")
    if move.target == view.seat or move.target not in view.dealt_in:
        raise IllegalMove("bad_target", "Choose another player who is in this round.")
    if view.variant.skips.target == "next":
        raise IllegalMove("next_only", "A Skip always hits the next player.", "skips.target")
    raise IllegalMove(
        "already_skipped", "That player is skipped already. Choose someone else.", "skips.stack"
    )


def open_groups(view: SeatView) -> Iterator[tuple[int, int, Group]]:
    """Each group that this seat may add to now, with its owner and its index."""
    for owner, groups in enumerate(view.groups):
        if groups and not why_not_add_to(view, owner):
            for index, group in enumerate(groups):
                yield owner, index, group


def hits(view: SeatView, cards: tuple[Card, ...]) -> Iterator[Hit]:
    """Every place on the table where one of `cards` fits."""
    for owner, index, group in open_groups(view):
        for end, want in group.openings:
            fitting = FITS[want]
            if not fitting.isdisjoint(cards):
                for card in dict.fromkeys(cards):
                    if card in fitting:
                        yield Hit(card, owner, index, end)


def swaps(view: SeatView) -> Iterator[Swap]:
    if why_not_swap(view):
        return
    for owner, index, group in open_groups(view):
        for place, held in enumerate(group.cards):
            for card in dict.fromkeys(view.hand) if held == WILD else ():
                if card in NUMBER and card in FITS[group.wants[place]]:
                    yield Swap(card, owner, index, place)


def lay_downs(view: SeatView) -> Iterator[Lay]:
    """For each phase that the hand makes, the lay-down that uses the fewest Wilds."""
    for number in () if view.groups[view.seat] else open_phases(view):
        solver = solver_of(view.variant, number)
        if solver.can_lay(view.hand) and (groups := solver.sparing_wilds(view.hand)):
            yield Lay(groups, None if view.phases[view.seat] else number)


def legal_moves(view: SeatView) -> list[Move]:
    """Every legal move, except take-backs, and with one lay-down for each phase."""
    if not view.to_move:
        return []
    if view.step == "choose":
        return [ChoosePhase(number) for number in open_phases(view)]
    moves: list[Move] = []
    if view.step == "draw":
        moves += [] if why_not_draw_pile(view) else [Draw("pile")]
        moves += [] if why_not_take_discard(view) else [Draw("discard")]
        return moves
    moves += lay_downs(view)
    moves += [] if why_not_play_cards(view, 1) else hits(view, view.hand)
    moves += swaps(view)
    for card in () if why_not_discard(view) else dict.fromkeys(view.hand):
        moves += [Discard(card, seat) for seat in (skip_targets(view) if card == SKIP else [None])]
    return moves
