"""Whether a hand can hold each phase, and the deck can make it."""

from rules.groups.needs import need_name
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import placements
from rules.messages import Words, from_to, say, sentences
from rules.variant import limits
from rules.variant.report import Report
from rules.variant.schema import Phase, Variant
from rules.variant.shortages import shortage
from rules.variant.solvers import can_be_made, solver_for, thinnest_decks, whole_hand_for


def _phase_path(number: int, report: Report, *causes: str) -> str:
    """A phase that came from the preset gets the line of the setting that broke it."""
    report.lines.setdefault(f"phases.{number}", report.lines.get(report.blame("phases", *causes)))
    return f"phases.{number}"


def check_size(variant: Variant, number: int, phase: Phase, report: Report) -> bool:
    keeps_a_card = variant.kept_beside(phase)
    most = variant.hands_for(phase)[-1] + 1 - keeps_a_card
    if phase.size <= most:
        return True
    deal = variant.dealt_for(phase) + phase.size - most
    longest_run = max((need.size for need in phase.needs if need.shape.may_wrap), default=0)
    numbers = report.sound("deck") and len(variant.group_rules.layout.order)
    if numbers and longest_run > numbers:
        advice = say("Shorten it: the deck's numbers make a run of {most} at most.", most=numbers)
    elif deal in limits.HAND and not (report.sound("deck") and _outruns_the_deck(variant, phase)):
        advice = say("Shorten it, or deal {cards}.", cards=deal)
    else:
        advice = say("Shorten it.")
    may_be_two = variant.buying.per_round and variant.players[0] < 3
    buys = may_be_two and say("Buys count only if there are always three players.")
    sizes = {"number": number, "size": phase.size, "most": most}
    if keeps_a_card:
        fault = say(
            "Phase {number} needs {size} cards, but a player can lay down at most {most} and "
            "still discard.",
            **sizes,
        )
    else:
        fault = say(
            "Phase {number} needs {size} cards, but a player holds at most {most}.", **sizes
        )
    if report.sound("hand_size", f"phases.{number}.hand_size"):
        report.error(
            _phase_path(number, report, "hand_size", "going_out"),
            "phase_too_big",
            sentences(fault, advice, buys),
            needs=phase.size,
            most=most,
        )
    return False


def _outruns_the_deck(variant: Variant, phase: Phase) -> bool:
    layout = variant.group_rules.layout
    return not all(placements(need.shape, need.size, layout) for need in phase.needs)


def check_supply(
    variant: Variant, number: int, phase: Phase, budget: Budget, report: Report
) -> None:
    if budget.steps < 0:
        return
    path = _phase_path(number, report, "deck", "wilds", "groups")
    try:
        for players in thinnest_decks(variant):
            if fault := _fault(variant.at(players[0]), number, phase, budget):
                message, params = fault
                report.error(
                    path, "phase_impossible", for_players(variant, players, message), **params
                )
                return
    except OutOfSteps:
        report.error(
            path,
            "too_hard_to_check",
            say(
                "Checking that the deck can make phase {number} takes more than {steps:,} steps. "
                "Use fewer groups, or add cards to the deck.",
                number=number,
                steps=limits.SOLVER_STEPS,
            ),
            limit=limits.SOLVER_STEPS,
        )


def _fault(
    variant: Variant, number: int, phase: Phase, budget: Budget
) -> tuple[Words, dict[str, int]] | None:
    """Why the deck can't make the phase: a message, and the problem's parameters."""
    if solver_for(variant, phase).find(variant.deck.cards, budget) is None:
        message = say(
            "Phase {number} can't be made from this deck: {reason}",
            number=number,
            reason=shortage(variant, phase, budget),
        )
        return message, {}
    if variant.laying(phase) != "whole_hand":
        return None
    cards = variant.hand_to_make(phase) + 1 - variant.kept_to_go_out
    if whole_hand_for(variant, phase).can_be_made(variant.deck.cards, cards, budget):
        return None
    message = say(
        "Phase {number} must take a whole hand, and this deck can't make it from {cards} "
        "cards. Add a group, deal fewer cards, or lay it down the usual way.",
        number=number,
        cards=cards,
    )
    return message, {"cards": cards}


def for_players(variant: Variant, players: range, message: Words) -> Words:
    """Says which deck is meant, where there are several."""
    if not variant.deck.by_players:
        return message
    return say("With {players} players: {problem}", players=from_to(players), problem=message)


def check_extra_groups(variant: Variant, report: Report) -> None:
    for need in variant.extra_groups:
        if not can_be_made(variant, Phase.model_construct(needs=(need,))):
            message = say(
                "This deck can't make {group:a}. Take it out, or make it smaller.",
                group=need_name(need),
            )
            report.error("groups.extra", "phase_impossible", message)


def warn_of_repeats(numbered: list[tuple[int, Phase]], report: Report) -> None:
    first: dict[object, int] = {}
    for number, phase in numbered:
        goal = phase.goal._replace(needs=tuple(sorted(phase.goal.needs, key=repr)))
        twin = first.setdefault((goal, phase.hand_size, phase.lay_down, phase.judged), number)
        if twin != number:
            report.warn(
                f"phases.{number}",
                "repeated_phase",
                say(
                    "Phase {number} is the same as phase {twin}. Change one, unless you mean it.",
                    number=number,
                    twin=twin,
                ),
                same_as=twin,
            )
