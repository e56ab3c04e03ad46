"""A playtest's figures in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.messages import Message, Words, listed, plural, say, sentences
from rules.playtest.phases import MOST_TURNS
from rules.variant.schema import Variant

# Each word holds below this many mean turns. The classic phases run from about 2 to 7½.
DIFFICULTY = {
    say("easy"): 3.5,
    say("medium"): 5.5,
    say("hard", sense="difficulty"): 8.0,
    say("very hard"): (BRUTAL_TURNS := 13.0),
    say("brutal"): MOST_TURNS + 1,
}
LONG_MINUTES = 120
MANY_STALEMATES = 0.05
FEW_BRUTAL = 5  # More such phases share one warning.
SURE_PLAY_OUTS = 5  # Fewer may agree by luck, so they give no warning.
SURE_DEALS = 3000  # Fewer can't show that a chance is under 1 in 1,000.


def difficulty(mean_turns: float) -> Message:
    return next(word for word, below in DIFFICULTY.items() if mean_turns < below)


def chance_text(chance: float) -> Message:
    if chance < 0.001:
        return say("under 1 in {odds:,}", odds=1000)
    if chance >= 0.1:
        return say("{percent:.0f}%", percent=100 * chance)
    return say("1 in {odds:,}", odds=round(float(f"{1 / chance:.2g}")))


def dealt_text(chance: float | None, deals: int) -> Message | None:
    if chance is None:
        return None
    if not deals:
        return say("never")
    if deals < SURE_DEALS:
        return say("{made:,} of {deals:,}", made=round(chance * deals), deals=deals)
    return chance_text(chance)


def rounded_minutes(minutes: float) -> int:
    step = 1 if minutes <= 12 else 5 if minutes < 105 else 30
    return round(minutes / step) * step


def duration_text(minutes: float) -> Message:
    if minutes < 105:
        return plural("{n} minute", "{n} minutes", rounded_minutes(minutes))
    hours, half = divmod(rounded_minutes(minutes), 60)
    return say("{hours}½ hours", hours=hours) if half else say("{hours} hours", hours=hours)


def cut_note(report: Mapping[str, Any], variant: Variant) -> Words | None:
    """What a report that was cut short rests on."""
    if not report["cut_short"]:
        return None
    rows = report["phases"]
    deals = [row["deals"] for row in rows if row["deals"] or row["dealt_chance"] is None]
    counts = [row["play_outs"] for row in rows]
    play_outs = plural("{range} play-out", "{range} play-outs", max(counts), range=_range(counts))
    each = (
        say("{play_outs} and {deals} deals", play_outs=play_outs, deals=_range(deals))
        if deals
        else play_outs
    )
    note = sentences(
        say("These rules are slow for bots to play, so the playtest was cut short."),
        plural(
            "It rests on {each} for each phase, and {n:,} game.",
            "It rests on {each} for each phase, and {n:,} games.",
            report["games"],
            each=each,
        ),
        report["out_of_time"] and say("It ran out of time, so another run may differ."),
    )
    return variant.worded(note)


def _range(counts: Sequence[int]) -> Message:
    least, most = min(counts), max(counts)
    if least == most:
        return say("{count:,}", count=most)
    return say("{least:,} to {most:,}", least=least, most=most)


def warnings(report: Mapping[str, Any], variant: Variant) -> list[Words]:
    return variant.worded([*_about_phases(report, variant), *_about_games(report)])


def _about_phases(report: Mapping[str, Any], variant: Variant) -> Iterator[Words]:
    rows = [
        (n, row) for n, row in enumerate(report["phases"], 1) if row["play_outs"] >= SURE_PLAY_OUTS
    ]
    hardest = max(turns or MOST_TURNS for turns in report["classic_turns"])
    if harder := [n for n, row in rows if row["mean_turns"] - 3 * row["turns_error"] > hardest]:
        yield plural(
            "Phase {numbers} is harder than any classic phase.",
            "Phases {numbers} are harder than any classic phase.",
            len(harder),
            numbers=listed(harder),
        )
    brutal = {n: row["mean_turns"] for n, row in rows if row["mean_turns"] >= BRUTAL_TURNS}
    if len(brutal) > FEW_BRUTAL:
        text = say(
            "Phases {numbers} each take {turns:.0f} turns or more.",
            numbers=listed([*brutal]),
            turns=int(min(brutal.values())),
        )
        yield sentences(text, not variant.is_lockstep and say("A player may be stuck on them."))
        return
    for number, turns in brutal.items():
        yield sentences(
            say("Phase {number} takes about {turns:.0f} turns.", number=number, turns=turns),
            not variant.is_lockstep and say("A player may be stuck on it."),
        )


def _about_games(report: Mapping[str, Any]) -> Iterator[Words]:
    if not report["games"]:
        return
    stalled = report["stalled_rounds"] / report["played_rounds"]
    if stalled > 0.6:
        yield say("Most rounds end with no one out.")
    elif stalled >= MANY_STALEMATES:
        yield say("One round in {rounds:.0f} ends with no one out.", rounds=1 / stalled)
    if unfinished := report["unfinished_games"]:
        fault = plural(
            "{unfinished} of {n:,} game never finished.",
            "{unfinished} of {n:,} games never finished.",
            report["games"],
            unfinished=unfinished,
        )
        advice = say("Ease the hardest phase, or stop after a set number of rounds.")
        yield sentences(fault, advice)
    elif report["minutes"]["median"] >= LONG_MINUTES:
        length = duration_text(report["minutes"]["median"])
        yield say(
            "About {length} with {players} players.", length=length, players=report["players"]
        )
