"""How a bot gets rid of its cards once its phase is down."""

from collections.abc import Container

from rules.bots import plan
from rules.bots.collecting import Style
from rules.cards.faces import Card, without
from rules.effort import checkpoint
from rules.groups.groups import Group
from rules.groups.shapes import End, Run
from rules.play import legality
from rules.play.clauses.extra_groups import could_lay_extra
from rules.play.clauses.hitting import could_hit, likely_hits, likely_swaps, open_groups
from rules.play.moves import Discard, Hit, Move, Swap
from rules.play.view import SeatView
from rules.variant.solvers import extra_solvers

# How many places past the end of a run a bot looks for its own cards.
REACH = 3


def wants_discard(view: SeatView, card: Card) -> bool:
    return could_hit(view, card) or bool(view.variant.extra_groups and could_lay_extra(view, card))


def hits(view: SeatView) -> list[Hit]:
    found = _helpful_hits(view, view.hand)
    return _best_first(view, found) if len(found) > 1 else found


def swap(view: SeatView) -> Swap | None:
    """One is worth making only if the Wild can then be hit."""
    for move in likely_swaps(view):
        checkpoint()
        wild = view.groups[move.seat][move.group].cards[move.index]
        after = view.holding((*without(view.hand, [move.card]), wild))
        can_hit = legality.first_legal(after, _helpful_hits(after, (wild,)))
        if can_hit and legality.first_legal(view, (move,)):
            return move
    return None


def spare_card(style: Style, view: SeatView, risky: Container[Card]) -> Card:
    """The costliest card that isn't close to hitting, or to going down in an extra group."""
    costs, wilds = view.variant.costs, view.cards.wilds
    soon: set[Card] = set()
    if style.reads_the_table and len(view.hand) > 2:
        for group in open_groups(view):
            for end, _ in group.openings:
                if end:
                    soon |= _beyond(view, group, end, 2)
    for solver in extra_solvers(view.variant) if view.variant.extra_groups else ():
        if len(view.hand) > solver.size and plan.lacking(solver, view.hand) == 1:
            worth = zip(view.hand, plan.worth(solver, view.hand), strict=True)
            soon.update(card for card, value in worth if value == plan.ESSENTIAL)
    return min(view.hand, key=lambda c: (c in wilds, c in risky, c in soon, -costs[c]))


def _helpful_hits(view: SeatView, cards: tuple[Card, ...]) -> list[Hit]:
    """None that would put off going out."""
    found = likely_hits(view, cards)
    if found and len(view.hand) == 1 and _goes_out(view, Discard(view.hand[0])):
        return [hit for hit in found if _goes_out(view, hit)]
    return found


def _best_first(view: SeatView, found: list[Hit]) -> list[Hit]:
    """Natural cards before Wilds."""
    wilds, stranding = view.cards.wilds, _stranding(view, {hit.card for hit in found})
    return sorted(found, key=lambda h: (h.card in stranding, h.card in wilds, -_leads_to(view, h)))


def _stranding(view: SeatView, hitting: set[Card]) -> list[Card]:
    """Where either of the last two cards could be hit, those that leave no way of going out."""
    if not len(hitting) == len(view.hand) == 2:
        return []
    pairs = (view.hand, view.hand[::-1])
    return [card for card, last in pairs if not _goes_out(view.holding((last,)), Discard(last))]


def _goes_out(view: SeatView, move: Move) -> bool:
    ruling = legality.ruling_on(view, move)
    return ruling is not None and ruling.then == "go_out"


def _leads_to(view: SeatView, hit: Hit) -> int:
    """Higher where a hit opens the way for more of the hand; below 0 where it helps only rivals."""
    if hit.end is None:
        return 0
    checkpoint()
    table, group = view.cards, view.groups[hit.seat][hit.group]
    naturals = [card for card in view.hand if card not in table.wilds]
    for distance in range(min(len(view.hand) - len(naturals) or 1, REACH)):
        if not _beyond(view, group, hit.end, distance + 2).isdisjoint(naturals):
            return REACH - distance
    return -1


def _beyond(view: SeatView, group: Group, end: End, places: int) -> frozenset[Card]:
    """What would fit so many places past this end of a run."""
    layout, run = view.variant.group_rules.layout, group.shape
    slot = isinstance(run, Run) and run.beyond(layout, group.slots, end, places)
    return layout.fits[slot] if slot else frozenset()
