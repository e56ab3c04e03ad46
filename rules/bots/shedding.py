"""How a bot gets rid of its cards once its phase is down."""

from collections.abc import Container

from rules.bots.collecting import Style
from rules.cards import SKIP, WILD, Card
from rules.play import legality
from rules.play.groups import End, Group, layout_of
from rules.play.moves import Hit, Swap
from rules.play.view import SeatView
from rules.play.wants import FITS

# How many places past the end of a run a bot looks for its own cards.
REACH = 3


def next_play(view: SeatView) -> Hit | Swap | None:
    if len(view.hand) == 1 and view.variant.going_out != "any" and not view.floating:
        return None  # Discarding it goes out.
    hits = list(legality.hits(view, view.hand))
    if natural := [hit for hit in hits if hit.card != WILD]:
        return natural[0] if len(natural) == 1 else max(natural, key=lambda h: _leads_to(view, h))
    if hits:
        return max(hits, key=lambda hit: _leads_to(view, hit))
    swap = next(legality.swaps(view), None)
    return swap if swap and any(legality.hits(view, (WILD,))) else None


def spare_card(style: Style, view: SeatView, risky: Container[Card]) -> Card:
    """A Skip first, then the costliest card that isn't close to hitting."""
    if SKIP in view.hand:
        return SKIP
    costs, soon = view.variant.scoring.costs, set[Card]()
    if style.reads_the_table and len(view.hand) > 2:
        for _, _, group in legality.open_groups(view):
            for end, _ in group.openings:
                soon.update(*_beyond(view, group, end)[:1])
    return min(view.hand, key=lambda c: (c == WILD, c in risky, c in soon, -costs[c]))


def _leads_to(view: SeatView, hit: Hit) -> int:
    """Higher where a hit opens the way for more of the hand; below 0 where it helps only rivals."""
    if hit.end is None:
        return 0
    naturals = [card for card in view.hand if card != WILD]
    for distance, fitting in enumerate(_beyond(view, view.groups[hit.seat][hit.group], hit.end)):
        if distance < max(view.hand.count(WILD), 1) and not fitting.isdisjoint(naturals):
            return REACH - distance
    return -1


def _beyond(view: SeatView, group: Group, end: End | None) -> list[frozenset[Card]]:
    """What would fit at this end of a run after one hit, after two, and so on."""
    if end is None:
        return []
    layout = layout_of(view.variant)
    last, way = (group.wants[0], -1) if end == "low" else (group.wants[-1], 1)
    return [FITS[want] for by in range(2, REACH + 2) if (want := layout.step(last, by * way))]
