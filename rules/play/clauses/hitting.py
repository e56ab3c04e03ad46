"""Adding to groups on the table: hits, and swaps for a Wild."""

from contextlib import suppress

from rules.cards.faces import Card
from rules.groups.groups import Group, with_hit, with_swap
from rules.messages import say
from rules.play.clauses.going_out import after_playing
from rules.play.clauses.turn import check_holds
from rules.play.events import Added
from rules.play.moves import Hit, Swap
from rules.play.ruling import Ruling
from rules.play.view import SeatView
from rules.problems import IllegalMove
from rules.variant.schema import Variant


def hit(view: SeatView, move: Hit) -> Ruling:
    group = with_hit(_group(view, move), move.card, move.end, view.variant.group_rules)
    return after_playing(
        view, Added(view.seat, move.card, move.seat, move.group, group, move.end), 1
    )


def swap(view: SeatView, move: Swap) -> Ruling:
    if not view.variant.wilds.swap:
        raise IllegalMove(
            "no_swapping", say("A Wild on the table stays where it is."), "wilds.swap"
        )
    if view.floating:
        raise IllegalMove("floater_no_swap", say("A floater can't swap for a Wild."), "going_out")
    group = _group(view, move)
    check_may_swap_in(view.variant, group)
    group = with_swap(group, move.card, move.index, view.variant.group_rules)
    return Ruling((Added(view.seat, move.card, move.seat, move.group, group, type="swapped"),))


def check_may_swap_in(variant: Variant, group: Group) -> None:
    if variant.wilds.swap_in == "runs" and not group.shape.is_ordered:
        message = say("Only a Wild in a run can be swapped.")
        raise IllegalMove("swap_runs_only", message, "wilds.swap_in")


def could_hit(view: SeatView, card: Card) -> bool:
    """Whether this seat could hit `card` on the table, once it has drawn it."""
    for move in likely_hits(view, (card,)):
        with suppress(IllegalMove):
            return bool(hit(view.holding((*view.hand, card)), move))
    return False


def open_groups(view: SeatView) -> list[Group]:
    """Each group that this seat may add to now."""
    found: list[Group] = []
    for owner, groups in enumerate(view.groups) if view.is_down else ():
        try:
            if groups:
                check_may_add(view, owner)
        except IllegalMove:
            continue
        found += groups
    return found


def likely_hits(view: SeatView, cards: tuple[Card, ...]) -> list[Hit]:
    """Every place on the table where one of `cards` fits."""
    fits, found = view.variant.group_rules.layout.fits, []
    for owner, groups in enumerate(view.groups) if view.is_down else ():
        for index, group in enumerate(groups) if groups else ():
            for end, slot in group.openings:
                if not (fitting := fits[slot]).isdisjoint(cards):
                    for card in filter(fitting.__contains__, dict.fromkeys(cards)):
                        found.append(Hit(card, owner, index, end))
    return found


def likely_swaps(view: SeatView) -> list[Swap]:
    """Every Wild on the table that stands for a card in the hand."""
    if not (view.is_down and view.variant.wilds.swap):
        return []
    fits, wilds, found = view.variant.group_rules.layout.fits, view.cards.wilds, []
    naturals = {card: card for card in view.hand if card not in wilds}
    naturals |= {twin: card for card, twin in view.cards.twins.items() if card in view.hand}
    for owner, groups in enumerate(view.groups):
        for index, group in enumerate(groups) if groups else ():
            for place, held in enumerate(group.cards):
                if held in wilds and not (fitting := fits[group.slots[place]]).isdisjoint(naturals):
                    for card in filter(fitting.__contains__, naturals):
                        found.append(Swap(naturals[card], owner, index, place))
    return found


def _group(view: SeatView, move: Hit | Swap) -> Group:
    check_may_add(view, move.seat)
    check_holds(view, move.card)
    if not (0 <= move.seat < len(view.groups) and 0 <= move.group < len(view.groups[move.seat])):
        raise IllegalMove("no_such_group", say("There is no such group on the table."))
    return view.groups[move.seat][move.group]


def check_may_add(view: SeatView, owner: int) -> None:
    if not view.is_down:
        raise IllegalMove("not_laid_down", say("Lay down your phase before you hit."))
    variant = view.variant
    if view.phases[view.seat] in variant.whole_hands:
        raise IllegalMove("must_go_out", say("Discard that card to go out."), "lay_down")
    if 0 <= owner < len(view.owed) and view.owed[owner]:
        message = say("No one hits on a player's groups until all of them are down.")
        raise IllegalMove("not_all_down", message, "lay_down")
    if view.laid_this_turn and not variant.hitting.same_turn:
        message = say("You can start hitting on your next turn.")
        raise IllegalMove("hit_too_soon", message, "hitting.same_turn")
    if owner != view.seat and variant.hitting.targets == "own":
        message = say("You can hit only on your own groups.")
        raise IllegalMove("own_groups_only", message, "hitting.targets")
