"""A bot's turn, one move at a time. It keeps no memory, so any process can play it.

Bots know no rules. They list the moves that they would like, and make the first that is legal.
"""

from collections.abc import Container, Iterable, Iterator, Sequence

from rules.bots import collecting, laying, plan, shedding
from rules.bots.aims import aim, is_hurried, nearest_first, nearest_phase
from rules.bots.collecting import STYLES, Style
from rules.bots.thinking import affordable
from rules.cards.faces import Card
from rules.groups.solver import Solver
from rules.play.clauses.discarding import piles_to_name
from rules.play.clauses.drawing import from_discards
from rules.play.clauses.extra_groups import likely_extras
from rules.play.legality import first_legal, legal_moves
from rules.play.moves import Answer, ChoosePhase, Discard, Draw, Move, Save
from rules.play.state import seat_after
from rules.play.view import SeatView
from rules.scoring.standings import progress
from rules.variant.solvers import extra_solvers

LEVELS = tuple(STYLES)


def bot_move(view: SeatView, level: str = "normal") -> Move:
    """The next move for a seat that has one."""
    style = STYLES[level]
    move: Move | None
    if not view.to_move:
        move = first_legal(view, _bids(style, view))
    elif view.step == "draw":
        move = first_legal(view, _draws(style, view))
    elif view.step == "play" and view.is_down:
        move = _cards_for_the_table(view) or first_legal(view, _partings(style, view, None))
    elif view.step == "play":
        numbers = nearest_first(view)
        move = laying.best(view, numbers) or first_legal(view, _partings(style, view, numbers[0]))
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
    if view.step == "draw":
        return first_legal(view, [Draw("pile")]) or bot_move(view)
    card = _spare_card(STYLES["hard"], view, None if view.is_down else nearest_phase(view))
    return first_legal(view, _discards(view, card)) or bot_move(view)


def _bids(style: Style, view: SeatView) -> Iterator[Answer]:
    if (offer := view.pending) and offer.kind == "offer" and not is_hurried(view):
        variant, card = view.variant, view.discard_piles[0][-1]
        number, turn = nearest_phase(view), view.turns[view.seat]
        phase, solver = variant.phase(number), aim(view, number)
        if collecting.wants_to_buy(style, variant, phase, solver, view.hand, card, turn):
            yield Answer("buy", offer.id)


def _draws(style: Style, view: SeatView) -> list[Draw]:
    """A Wild first. A saved card will keep, so it comes after the discards."""
    solver, piles = None if view.is_down else aim(view, nearest_phase(view)), view.discard_piles
    wishes: list[Draw] = []
    for index in _piles_in_sight(view, solver) if len(piles) > 1 else (0,):
        if (pile := piles[index]) and _wants(style, view, solver, pile[-1]):
            wishes.insert(0 if pile[-1] in view.cards.wilds else index, from_discards(view, index))
    if solver and view.saved:
        wishes += _saved_draws(style, view, solver)
    wishes.append(Draw("pile"))
    return wishes


def _piles_in_sight(view: SeatView, solver: Solver | None) -> Iterable[int]:
    def steps(pile: int) -> float:
        hand = view.hand + view.discard_piles[pile][-1:]
        solvers = [solver] if solver else extra_solvers(view.variant)
        return sum(plan.steps(each, hand) for each in solvers)

    return affordable(range(len(view.discard_piles)), steps)


def _saved_draws(style: Style, view: SeatView, solver: Solver) -> Iterator[Draw]:
    for card in affordable([*dict.fromkeys(view.saved)], lambda _: plan.steps(solver, view.hand)):
        is_safe = not is_hurried(view) or plan.makes(solver, (*view.hand, card))
        if is_safe and _wants(style, view, solver, card):
            yield Draw("saved", card=card)


def _wants(style: Style, view: SeatView, solver: Solver | None, card: Card) -> bool:
    if solver is None:
        return shedding.wants_discard(view, card)
    return collecting.wants_discard(style, solver, view.hand, card, view.turns[view.seat])


def _cards_for_the_table(view: SeatView) -> Move | None:
    wishes: list[Move] = [*likely_extras(view), *shedding.hits(view)]
    if wishes and len(view.hand) == 1 and view.variant.discards.saves:
        wishes[:0] = _saves(view, view.hand)
    return first_legal(view, wishes) or shedding.swap(view)


def _partings(style: Style, view: SeatView, number: int | None) -> Sequence[Move]:
    card = _spare_card(style, view, number)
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


def _spare_card(style: Style, view: SeatView, number: int | None) -> Card:
    """`number` is the phase that it collects, until it is down."""
    if len(view.hand) == 1:
        return view.hand[0]
    for card in view.cards.effects:
        if card in view.hand:
            return card
    risky = _risky(view) if style.reads_the_table else ()
    if number is None:
        return shedding.spare_card(style, view, risky)
    return collecting.spare_card(
        style,
        aim(view, number),
        view.hand,
        view.variant.costs,
        hurried=is_hurried(view),
        risky=risky,
    )


def _risky(view: SeatView) -> Container[Card]:
    """The cards that the next player could hit."""
    rival = seat_after(view.seat, view.dealt_in, view.direction)
    if not view.has_laid_down(rival):
        return ()
    fits, own_only = view.variant.group_rules.layout.fits, view.variant.hitting.targets == "own"
    risky: set[Card] = set()
    for group in view.groups[rival] if own_only else sum(view.groups, ()):
        for _, slot in group.openings:
            risky |= fits[slot]
    return risky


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
