"""Whether rules that were read can also be played."""

from collections.abc import Sequence

from rules.cards.faces import rank_marks, ranks
from rules.groups.search import Budget
from rules.messages import listed, plural, say, sentences
from rules.spans import stretches
from rules.variant import limits, phase_checks
from rules.variant.report import Report
from rules.variant.schema import SETTINGS, Variant


def check(variant: Variant, preset: Variant, numbers: Sequence[int], report: Report) -> None:
    """`numbers` says where each of the variant's phases stands in the file."""
    _check_needs(variant, report)
    deck_is_sound = report.sound("deck", "wilds.numbers") and _check_deck_sizes(variant, report)
    phases_are_sound = report.sound("phases")
    numbered = list(zip(numbers, variant.played, strict=True))
    if deck_is_sound:
        _check_deals(variant, report)
        _check_scores(variant, report)
        phase_checks.check_extra_groups(variant, report)
    budget = Budget(limits.SOLVER_STEPS)
    for number, phase in numbered:
        if phase_checks.check_size(variant, number, phase, report) and deck_is_sound:
            phase_checks.check_supply(variant, number, phase, budget, report)
    _check_progress(variant, report)
    phase_checks.warn_of_repeats(numbered, report)
    if phases_are_sound and deck_is_sound:
        _warn_of_idle_settings(variant, preset, report)


def _check_deck_sizes(variant: Variant, report: Report) -> bool:
    others = {players: variant.deck.at(players[0]) for players, _ in variant.deck.by_players}
    players, deck = max({**variant.decks, **others}.items(), key=lambda each: each[1].size)
    if deck.size > limits.DECK_CARDS:
        message = say(
            "The deck has {size:,} cards, and can have at most {most}. Use fewer copies, "
            "colors, Wilds or Skips.",
            size=deck.size,
            most=limits.DECK_CARDS,
        )
        report.error(
            _deck_path(variant, players),
            "deck_too_big",
            phase_checks.for_players(variant, players, message),
            cards=deck.size,
            limit=limits.DECK_CARDS,
        )
    return deck.size <= limits.DECK_CARDS


def _check_deals(variant: Variant, report: Report) -> None:
    hand = max(map(variant.dealt_for, variant.phases), default=variant.hand_size)
    for players, deck in variant.decks.items() if report.sound("players", "hand_size") else ():
        if (needed := variant.cards_to_deal(players[-1])) <= deck.size:
            continue
        message = plural(
            "Dealing {hand} cards to {players} players, with one to turn up and one to draw, "
            "takes {needed} cards, but the deck has {size}. Add cards, deal fewer, or allow "
            "fewer players.",
            "Dealing {hand} cards to {players} players, with {n} to turn up and one to draw, "
            "takes {needed} cards, but the deck has {size}. Add cards, deal fewer, or allow "
            "fewer players.",
            variant.discards.started,
            hand=hand,
            players=players[-1],
            needed=needed,
            size=deck.size,
        )
        path = report.blame(_deck_path(variant, players), "players", "hand_size", "phases")
        report.error(path, "deck_too_small", message, needed=needed, cards=deck.size)


def _deck_path(variant: Variant, players: range) -> str:
    is_overridden = any(players[-1] in each.players for each in variant.deck.by_players)
    return "deck.by_players" if is_overridden else "deck"


def _check_scores(variant: Variant, report: Report) -> None:
    unscored = [n for n in variant.deck.numbers if str(n) not in variant.scoring.cards]
    if unscored and report.sound("scoring"):
        spans = stretches(unscored)
        report.error(
            report.blame("scoring.cards", "deck.numbers"),
            "unscored_cards",
            say(
                "Cards numbered {numbers} have no score. Give them one under scoring, such as "
                "“{example}: 10”.",
                numbers=listed(map(ranks, spans)),
                example=rank_marks(spans[0], "-"),
            ),
            numbers=unscored,
        )


def _check_progress(variant: Variant, report: Report) -> None:
    advance = variant.advance
    steps = (advance.went_out, advance.laid_down, advance.missed_phase)
    if not report.sound("advance", "game_end"):
        return
    if advance.order == "fixed":
        stuck_on = advance.furthest
        if stuck_on and stuck_on < len(variant.phases) and variant.game_end.max_rounds is None:
            cause = (
                say("No one ever leaves phase 1, so the game can't end.")
                if stuck_on == 1
                else say("No one ever gets past phase {n}, so the game can't end.", n=stuck_on)
            )
            advice = say("Let players move on, or stop after a set number of rounds.")
            report.error("advance", "never_ends", sentences(cause, advice))
        return
    if steps != (1, 1, 0):
        report.error(
            report.blame("advance.order", "advance"),
            "contradiction",
            say(
                "When phases are played in any order, laying one down ticks off just that one. Set "
                "the phases moved to 1 for going out, 1 for laying down and 0 for not laying down, "
                "or play them in order."
            ),
        )
    if len(set(map(variant.dealt_for, variant.phases))) > 1:
        report.error(
            report.blame("advance.order", "phases"),
            "contradiction",
            say(
                "When phases are played in any order, cards are dealt before a phase is picked. "
                "Give every phase the same hand size, or play them in order."
            ),
        )


def _warn_of_idle_settings(variant: Variant, preset: Variant, report: Report) -> None:
    for path, setting in SETTINGS.items():
        is_changed = report.gives(path) and setting.of(variant) != setting.of(preset)
        if is_changed and (unmet := setting.why_idle(variant)) and report.sound(unmet.turns_on):
            message = say(
                "{subject} has no effect, since {reason}. You can remove it.",
                subject=path,
                reason=unmet.otherwise,
            )
            report.warn(path, "no_effect", message)


def _check_needs(variant: Variant, report: Report) -> None:
    for path, setting in SETTINGS.items():
        for condition in setting.terms.needs:
            if setting.of(variant) != setting.default and not condition.holds(variant):
                report.error(path, "contradiction", condition.otherwise)
