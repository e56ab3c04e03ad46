"""A bot's turn, one move at a time. It keeps no memory, so any process can play it."""

from rules.bots import collecting, plan, shedding
from rules.bots.collecting import STYLES, Style
from rules.cards import SKIP, Card, without
from rules.play import legality
from rules.play.groups import check_lay_down, with_hit
from rules.play.moves import ChoosePhase, Discard, Draw, Lay, Move
from rules.play.solver import Solver, solver_of
from rules.play.standings import progress
from rules.play.state import seat_after
from rules.play.view import SeatView
from rules.play.wants import FITS

LEVELS = tuple(STYLES)
# A player who is down with this few cards may go out at any moment.
NEARLY_OUT = 2


def bot_move(view: SeatView, level: str = "normal") -> Move:
    """The next move for the seat whose turn it is."""
    style = STYLES[level]
    if view.step == "draw":
        return Draw("discard" if _takes_discard(style, view) else "pile")
    if view.step == "choose":
        return ChoosePhase(_nearest_phase(view))
    if view.groups[view.seat]:
        return shedding.next_play(view) or _discard(style, view)
    return _lay_down(view) or _discard(style, view)


def safe_move(view: SeatView) -> Move:
    """For a player who ran out of time: it decides as little for them as the rules allow."""
    if view.floating or view.step == "choose":
        return bot_move(view)
    return Draw("pile") if view.step == "draw" else _discard(STYLES["hard"], view)


def _takes_discard(style: Style, view: SeatView) -> bool:
    if legality.why_not_take_discard(view):
        return False
    top = view.discards[-1]
    if view.groups[view.seat]:
        return any(legality.hits(view, (top,)))
    return collecting.wants_discard(style, _solver(view), view.hand, top, view.turns[view.seat])


def _nearest_phase(view: SeatView) -> int:
    """Of the phases equally near, the biggest: the small ones will be easy another time."""
    return view.phases[view.seat] or min(
        legality.open_phases(view),
        key=lambda number: (
            plan.lacking(solver_of(view.variant, number), view.hand),
            -view.variant.phase(number).size,
        ),
    )


def _solver(view: SeatView) -> Solver:
    return solver_of(view.variant, _nearest_phase(view))


def _lay_down(view: SeatView) -> Lay | None:
    lays = list(legality.lay_downs(view))
    if not lays:
        return None
    lay = max(lays, key=lambda lay: sum(map(len, lay.groups)))
    if view.variant.groups.extra_cards and not view.variant.hitting.same_turn:
        return _with_extras(view, lay)
    return lay


def _with_extras(view: SeatView, lay: Lay) -> Lay:
    """Where hitting must wait a turn, cards that fit go down with the phase."""
    variant = view.variant
    phase = variant.phase(legality.check_phase(view, lay.phase))
    groups = list(check_lay_down(phase, lay.groups, variant))
    spare = list(without(view.hand, sum(lay.groups, ())))
    for card in spare[:] * 2:  # Twice round, since one card can open a run to another.
        for index, group in enumerate(groups):
            ends = [end for end, want in group.openings if card in FITS[want]]
            if ends and card in spare and len(spare) > 1:
                groups[index] = with_hit(group, card, ends[0], variant)
                spare.remove(card)
    return Lay(tuple(group.cards for group in groups), lay.phase)


def _discard(style: Style, view: SeatView) -> Discard:
    rival = seat_after(view.seat, view.dealt_in)
    risky: set[Card] = set()
    if style.reads_the_table and view.groups[rival]:
        own_only = view.variant.hitting.targets == "own"
        for groups in [view.groups[rival]] if own_only else view.groups:
            for group in groups:
                for _, want in group.openings:
                    risky |= FITS[want]
    if view.groups[view.seat]:
        card = shedding.spare_card(style, view, risky)
    else:
        hurried = any(
            groups and cards <= NEARLY_OUT
            for groups, cards in zip(view.groups, view.card_counts, strict=True)
        )
        costs = view.variant.scoring.costs
        card = collecting.spare_card(
            style, _solver(view), view.hand, costs, hurried=hurried, risky=risky
        )
    return Discard(card, _biggest_threat(view) if card == SKIP else None)


def _biggest_threat(view: SeatView) -> int | None:
    """Whoever is nearest to going out, or else furthest ahead."""
    players = view.standings.players
    return max(
        (seat for seat in legality.skip_targets(view) if seat is not None),
        key=lambda seat: (
            -view.skips[seat],
            -view.card_counts[seat] if view.groups[seat] else -100,
            progress(view.variant, players[seat]),
            -players[seat].score,
        ),
        default=None,
    )
