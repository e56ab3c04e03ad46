"""Choosing a phase, and laying it down."""

from typing import TypeAlias

from rules.cards.faces import without
from rules.effort import checkpoint
from rules.groups.by_group import Progress
from rules.groups.groups import Group
from rules.groups.lay_down import check_lay_down
from rules.groups.search import Budget, LayDown
from rules.messages import isolated, say
from rules.play.clauses.going_out import after_playing
from rules.play.clauses.turn import check_holds_all
from rules.play.events import Chose, Laid
from rules.play.moves import ChoosePhase, Lay
from rules.play.ruling import Ruling
from rules.play.view import SeatView
from rules.problems import IllegalMove
from rules.scoring.standings import wins_on_the_spot
from rules.variant.solvers import solver_of, whole_hand_for

# For all the lay-downs that `legal` proposes, to use fewer Wilds than the first ones found do.
STEPS_TO_SPARE_WILDS = 4000


def choose(view: SeatView, move: ChoosePhase) -> Ruling:
    return Ruling((Chose(view.seat, _phase(view, move.phase)),))


def lay(view: SeatView, move: Lay) -> Ruling:
    if view.is_down:
        raise IllegalMove("already_down", say("You have laid down already. Hit on groups instead."))
    if view.sent_back:
        message = say("Your lay-down was sent back. Discard, and try again on your next turn.")
        raise IllegalMove("sent_back", message)
    variant, number = view.variant, _phase(view, move.phase)
    cards = [card for group in move.groups for card in group]
    check_holds_all(view, cards)
    phase = variant.phase(number)
    laid = Laid(view.seat, number, *_WAYS[variant.laying(phase)](view, number, move.groups))
    if not laid.owed and wins_on_the_spot(variant, view.standings, view.seat, number):
        ruling = Ruling((laid,), "win")
    else:
        ruling = after_playing(view, laid, len(cards))
    if phase.judged:
        ruling.caution = say(
            "These cards haven't been checked against the words that the table judges: {words}",
            words=isolated(phase.judged),
        )
    return ruling


def open_phases(view: SeatView) -> tuple[int, ...]:
    """The phases that this seat could still choose or lay down in this round."""
    phase = view.phases[view.seat]
    return (phase,) if phase else view.standings.players[view.seat].remaining


def likely_lays(view: SeatView) -> list[Lay]:
    lays, thrift = [], Budget(STEPS_TO_SPARE_WILDS)
    for number in () if view.is_down else open_phases(view):
        checkpoint()
        lays += lays_of(view, number, thrift=thrift)
    return lays


def lays_of(
    view: SeatView, number: int, budget: Budget | None = None, thrift: Budget | None = None
) -> list[Lay]:
    """One lay-down if the hand makes this phase, and one for each group that may go alone."""
    variant, hand = view.variant, view.hand
    if number in variant.whole_hands:
        found = [whole_hand_for(variant, variant.phase(number)).find(hand, budget)]
    elif number in variant.by_groups:
        found = progress(view, number).next_steps(hand, budget, thrift)
    else:
        found = [solver_of(variant, number).sparing_wilds(hand, budget, thrift)]
    return [Lay(groups, None if view.phases[view.seat] else number) for groups in found if groups]


def progress(view: SeatView, number: int) -> Progress:
    goal, rules = view.variant.phase(number).goal, view.variant.group_rules
    return Progress.of(goal, rules, view.groups[view.seat], view.owed[view.seat])


# Each way of laying down gives the seat's groups, and the indexes of those that it still owes.
_Outcome: TypeAlias = tuple[tuple[Group, ...], tuple[int, ...]]


def _at_once(view: SeatView, number: int, piles: LayDown) -> _Outcome:
    return check_lay_down(view.variant.phase(number).goal, piles, view.variant.group_rules), ()


def _by_group(view: SeatView, number: int, piles: LayDown) -> _Outcome:
    after = progress(view, number).with_laid(piles)
    if after.owed and len(view.hand) - sum(map(len, piles)) < 2:
        message = say("Until your whole phase is down, keep two cards: one of them to discard.")
        raise IllegalMove("keep_two_cards", message, "lay_down")
    return tuple(after.laid.values()), after.owed


def _whole_hand(view: SeatView, number: int, piles: LayDown) -> _Outcome:
    variant = view.variant
    groups = check_lay_down(variant.phase(number).goal, piles, variant.group_rules.at_any_length)
    left = without(view.hand, sum(piles, ()))
    if len(left) != variant.kept_to_go_out:
        all_but_one = say("This phase must take your whole hand, but for one card to discard.")
        message = all_but_one if variant.kept_to_go_out else say("This phase must take every card.")
        raise IllegalMove("whole_hand", message, "lay_down")
    if not variant.last_cards.issuperset(left):
        message = say("You can't go out by discarding {card:a}.", card=view.cards.name(left[0]))
        raise IllegalMove("barred_last_card", message, "last_card")
    return groups, ()


_WAYS = {"phase": _at_once, "by_group": _by_group, "whole_hand": _whole_hand}


def _phase(view: SeatView, number: int | None) -> int:
    choices = open_phases(view)
    if number is None and len(choices) > 1:
        message = say("Say which phase you are laying down.")
        raise IllegalMove("name_the_phase", message, "advance.order")
    if number is not None and number not in choices:
        message = say("Phase {number} isn't one that you can play now.", number=number)
        raise IllegalMove("not_your_phase", message)
    return number or choices[0]
