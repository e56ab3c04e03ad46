"""Whether rules that were read can also be played."""

from collections.abc import Sequence

from rules.english import count, listed, span_text, stretches
from rules.play.search import Budget, OutOfSteps
from rules.play.solver import solver_for
from rules.variant import limits
from rules.variant.needs import RUNS
from rules.variant.report import Report
from rules.variant.schema import SETTINGS, Phase, Variant


def check(variant: Variant, preset: Variant, numbers: Sequence[int], report: Report) -> None:
    """`numbers` says where each of the variant's phases stands in the file."""
    deck_is_sound = report.sound("deck") and _check_deck_size(variant, report)
    phases_are_sound = report.sound("phases")
    numbered = list(zip(numbers, variant.phases, strict=True))
    if deck_is_sound:
        _check_deal(variant, report)
        _check_scores(variant, report)
    budget = Budget(limits.SOLVER_STEPS)
    for number, phase in numbered:
        if _check_phase_size(variant, number, phase, report) and deck_is_sound:
            _check_supply(variant, number, phase, budget, report)
    _check_progress(variant, report)
    _warn_of_repeats(numbered, report)
    if phases_are_sound and deck_is_sound:
        _warn_of_idle_settings(variant, preset, report)


def _check_deck_size(variant: Variant, report: Report) -> bool:
    size = variant.deck.size
    if size > limits.DECK_CARDS:
        report.error(
            "deck",
            "deck_too_big",
            f"The deck has {size:,} cards, and can have at most {limits.DECK_CARDS}. "
            "Use fewer copies, colors, Wilds or Skips.",
            cards=size,
            limit=limits.DECK_CARDS,
        )
    return size <= limits.DECK_CARDS


def _check_deal(variant: Variant, report: Report) -> None:
    players = variant.players[-1]
    hand = max(map(variant.dealt_for, variant.phases), default=variant.hand_size)
    needed = players * hand + 2
    if needed > variant.deck.size and report.sound("players", "hand_size"):
        report.error(
            report.blame("deck", "players", "hand_size", "phases"),
            "deck_too_small",
            f"Dealing {hand} cards to {players} players, with one to turn up and one to draw, "
            f"takes {needed} cards, but the deck has {variant.deck.size}. "
            "Add cards, deal fewer, or allow fewer players.",
            needed=needed,
            cards=variant.deck.size,
        )


def _check_scores(variant: Variant, report: Report) -> None:
    unscored = [n for n in variant.deck.numbers if str(n) not in variant.scoring.cards]
    if unscored and report.sound("scoring"):
        spans = stretches(unscored)
        report.error(
            report.blame("scoring.cards", "deck.numbers"),
            "unscored_cards",
            f"Cards numbered {listed(span_text(span, ' to ') for span in spans)} have no score. "
            f"Give them one under scoring, such as “{span_text(spans[0], '-')}: 10”.",
            numbers=unscored,
        )


def _phase_path(number: int, report: Report, *causes: str) -> str:
    """A phase that came from the preset gets the line of the setting that broke it."""
    report.lines.setdefault(f"phases.{number}", report.lines.get(report.blame("phases", *causes)))
    return f"phases.{number}"


def _check_phase_size(variant: Variant, number: int, phase: Phase, report: Report) -> bool:
    keeps_a_card = variant.going_out == "discard"
    most = variant.dealt_for(phase) + (not keeps_a_card)
    if phase.size <= most:
        return True
    deal = variant.dealt_for(phase) + phase.size - most
    longest_run = max((need.size for need in phase.needs if need.kind in RUNS), default=0)
    if longest_run > len(variant.deck.numbers) and report.sound("deck"):
        advice = (
            f"Shorten it: the deck's numbers make a run of {len(variant.deck.numbers)} at most."
        )
    else:
        advice = f"Shorten it, or deal {deal}." if deal in limits.HAND else "Shorten it."
    limit = f"can lay down at most {most} and still discard" if keeps_a_card else ""
    if report.sound("hand_size", f"phases.{number}.hand_size"):
        report.error(
            _phase_path(number, report, "hand_size", "going_out"),
            "phase_too_big",
            f"Phase {number} needs {phase.size} cards, but a player "
            f"{limit or f'holds at most {most}'}. {advice}",
            needs=phase.size,
            most=most,
        )
    return False


def _check_supply(
    variant: Variant, number: int, phase: Phase, budget: Budget, report: Report
) -> None:
    if budget.steps < 0:
        return
    path = _phase_path(number, report, "deck", "wilds", "groups")
    try:
        if solver_for(variant, phase).find(variant.deck.cards, budget) is None:
            report.error(
                path,
                "phase_impossible",
                f"Phase {number} can't be made from this deck: {_shortage(variant, phase)}",
            )
    except OutOfSteps:
        report.error(
            path,
            "too_hard_to_check",
            f"Checking that the deck can make phase {number} takes more than "
            f"{limits.SOLVER_STEPS:,} steps. Use fewer groups, or add cards to the deck.",
            limit=limits.SOLVER_STEPS,
        )


def _shortage(variant: Variant, phase: Phase) -> str:
    deck = variant.deck
    wilds = "the Wilds allowed don't make up the rest" if deck.wilds else "there are no Wilds"
    of_a_number = deck.copies * len(deck.colors)
    for kind, size in phase.needs:
        if kind in RUNS and size > len(deck.numbers):
            return f"it has only {count(len(deck.numbers), 'number')}. Shorten the run."
        if kind == "set" and size > of_a_number:
            return (
                f"each number comes only {count(of_a_number, 'time')}, and {wilds}. "
                "Make the set smaller, or add cards."
            )
    return f"too few cards fit it, and {wilds}. Make it smaller, or add cards."


def _check_progress(variant: Variant, report: Report) -> None:
    advance = variant.advance
    steps = (advance.went_out, advance.laid_down, advance.missed_phase)
    if not report.sound("advance", "game_end"):
        return
    if advance.order == "fixed":
        if len(variant.phases) > 1 and max(steps) < 1 and variant.game_end.max_rounds is None:
            report.error(
                "advance",
                "never_ends",
                "No one ever leaves phase 1, so the game can't end. "
                "Let players move on, or stop after a set number of rounds.",
            )
        return
    if steps != (1, 1, 0):
        report.error(
            report.blame("advance.order", "advance"),
            "contradiction",
            "When phases are played in any order, laying one down ticks off just that one. Set "
            "the phases moved to 1 for going out, 1 for laying down and 0 for not laying down, "
            "or play them in order.",
        )
    if len(set(map(variant.dealt_for, variant.phases))) > 1:
        report.error(
            report.blame("advance.order", "phases"),
            "contradiction",
            "When phases are played in any order, cards are dealt before a phase is picked. "
            "Give every phase the same hand size, or play them in order.",
        )


def _warn_of_repeats(numbered: list[tuple[int, Phase]], report: Report) -> None:
    first: dict[object, int] = {}
    for number, phase in numbered:
        twin = first.setdefault(
            (tuple(sorted(phase.needs)), phase.hand_size, phase.max_wilds), number
        )
        if twin != number:
            report.warn(
                f"phases.{number}",
                "repeated_phase",
                f"Phase {number} is the same as phase {twin}. Change one, unless you mean it.",
                same_as=twin,
            )


def _warn_of_idle_settings(variant: Variant, preset: Variant, report: Report) -> None:
    kinds = [[need.kind for need in phase.needs] for phase in variant.phases]
    idle = {
        "the deck has no Skips": (not variant.deck.skips, "skips."),
        "the deck has no Wilds": (not variant.deck.wilds, "wilds."),
        "no phase has a run": (not any(RUNS.intersection(k) for k in kinds), "groups.runs_wrap"),
        "no phase has two sets": (all(k.count("set") < 2 for k in kinds), "groups.sets_may_match"),
        "the next player is skipped at once": (variant.skips.target == "next", "skips.stack"),
        "there is only one phase": (len(kinds) == 1, "advance."),
    }
    for path, setting in SETTINGS.items():
        reasons = [why for why, (holds, start) in idle.items() if holds and path.startswith(start)]
        if reasons and report.gives(path) and setting.of(variant) != setting.of(preset):
            report.warn(
                path, "no_effect", f"{path} has no effect, since {reasons[0]}. You can remove it."
            )
