"""A bot's turn, one move at a time. It keeps no memory, so any process can play it.

Bots know no rules. They list the moves that they would like, and make the first that is legal.
"""

from collections.abc import Iterator, Sequence

from rules.bots import collecting, laying, plan, shedding
from rules.bots.aims import aim, is_hurried, nearest_phase
from rules.bots.collecting import STYLES, Style
from rules.bots.thinking import affordable
from rules.cards.faces import Card
from rules.play.clauses.discarding import piles_to_name
from rules.play.clauses.drawing import from_discards
from rules.play.clauses.extra_groups import likely_extras
from rules.play.legality import first_legal, legal_moves
from rules.play.moves import Answer, ChoosePhase, Discard, Draw, Move, Save
from rules.play.state import seat_after
from rules.play.view import SeatView
from rules.scoring.standings import progress

LEVELS = tuple(STYLES)


def bot_move(view: SeatView, level: str = "normal") -> Move:
    """The next move for a seat that has one."""
    style = STYLES[level]
    move: Move | None
    if not view.to_move:
        move = first_legal(view, _bids(style, view))
    elif view.step == "draw":
        move = first_legal(view, _draws(style, view))
    elif view.step == "play":
        move = _cards_for_the_table(view) or first_legal(view, _partings(style, view))
    else:
        move = first_legal(view, (ChoosePhase(nearest_phase(view)),))
    # Of the answers to a decision, the first is what silence means.
    return move or legal_moves(view)[0]


def safe_move(view: SeatView) -> Move:
    """For a player who ran out of time: it decides as little for them as the rules allow."""
    if not view.to_move:
        return legal_moves(view)[0]
    if view.floating or view.step not in ("draw", "play"):
        return bot_move(view)
    hard = STYLES["hard"]
    wishes = [Draw("pile")] if view.step == "draw" else _discards(view, _spare_card(hard, view))
    return first_legal(view, wishes) or bot_move(view)


def _bids(style: Style, view: SeatView) -> Iterator[Answer]:
    if (offer := view.pending) and offer.kind == "offer" and not is_hurried(view):
        variant, card = view.variant, view.discard_piles[0][-1]
        number, turn = nearest_phase(view), view.turns[view.seat]
        phase, solver = variant.phase(number), aim(view, number)
        if collecting.wants_to_buy(style, variant, phase, solver, view.hand, card, turn):
            yield Answer("buy", offer.id)


def _draws(style: Style, view: SeatView) -> list[Draw]:
    """A Wild first. A saved card will keep, so it comes after the discards."""
    tops = [pile[-1] for pile in view.discard_piles if pile]
    if view.is_down:
        wanted = [card for card in tops if shedding.wants_discard(view, card)]
    else:
        wanted = _collected(style, view, [*tops, *view.saved])
    wishes: list[Draw] = []
    for index, pile in enumerate(view.discard_piles):
        if pile and pile[-1] in wanted:
            wishes.insert(0 if pile[-1] in view.cards.wilds else index, from_discards(view, index))
    for card in dict.fromkeys(view.saved) if not view.is_down else ():
        if card in wanted and (not is_hurried(view) or plan.makes(aim(view), (*view.hand, card))):
            wishes.append(Draw("saved", card=card))
    wishes.append(Draw("pile"))
    return wishes


def _collected(style: Style, view: SeatView, cards: list[Card]) -> list[Card]:
    solver, hand, turn = aim(view), view.hand, view.turns[view.seat]
    looked_at = affordable(cards, lambda card: plan.steps(solver, (*hand, card)))
    return [c for c in looked_at if collecting.wants_discard(style, solver, hand, c, turn)]


def _cards_for_the_table(view: SeatView) -> Move | None:
    if not view.is_down:
        return laying.best(view)
    wishes: list[Move] = [*likely_extras(view), *shedding.hits(view)]
    if wishes and len(view.hand) == 1 and view.variant.discards.saves:
        wishes[:0] = _saves(view, view.hand)
    return first_legal(view, wishes) or shedding.swap(view)


def _partings(style: Style, view: SeatView) -> Sequence[Move]:
    card = _spare_card(style, view)
    if not view.variant.discards.saves:
        return _discards(view, card)
    return [*_saves(view, view.hand if is_hurried(view) else (card,)), *_discards(view, card)]


def _saves(view: SeatView, cards: Sequence[Card]) -> list[Save]:
    """Only a Wild is worth keeping for another round. One that is barred would just come back."""
    wilds, last_cards = view.cards.wilds, view.variant.last_cards
    return [Save(c) for c in cards if c in wilds and (len(view.hand) > 1 or c in last_cards)]


def _discards(view: SeatView, card: Card) -> list[Discard]:
    if card in view.cards.effects:
        return _aimed(view, card)
    return [Discard(card, None, _lowest_pile(view) if len(view.discard_piles) > 1 else None)]


def _lowest_pile(view: SeatView) -> int | None:
    """So that no pile runs dry, and each keeps showing something new."""
    return min(piles_to_name(view), key=lambda pile: len(view.discard_piles[pile or 0]))


def _spare_card(style: Style, view: SeatView) -> Card:
    if len(view.hand) == 1:
        return view.hand[0]
    for card in view.cards.effects:
        if card in view.hand:
            return card
    rival = seat_after(view.seat, view.dealt_in, view.direction)
    risky: set[Card] = set()
    if style.reads_the_table and view.has_laid_down(rival):
        fits, own_only = view.variant.group_rules.layout.fits, view.variant.hitting.targets == "own"
        for group in view.groups[rival] if own_only else sum(view.groups, ()):
            for _, slot in group.openings:
                risky |= fits[slot]
    if view.is_down:
        return shedding.spare_card(style, view, risky)
    return collecting.spare_card(
        style, aim(view), view.hand, view.variant.costs, hurried=is_hurried(view), risky=risky
    )


def _aimed(view: SeatView, card: Card) -> list[Discard]:
    """At each of the others: first whoever is nearest to going out, or else furthest ahead."""
    players = view.standings.players
    threats = sorted(
        (seat for seat in view.dealt_in if seat != view.seat),
        key=lambda seat: (
            view.skips[seat],
            view.card_counts[seat] if view.has_laid_down(seat) else 100,
            -progress(view.variant, players[seat]),
            players[seat].score,
        ),
    )
    return [Discard(card, target) for target in (*threats, None)]
