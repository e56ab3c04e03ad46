"""A playtest's figures in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.messages import Message, Words, listed, plural, say, sentences
from rules.playtest.phases import MOST_TURNS
from rules.variant.schema import Variant

# Each word holds below this many mean turns. The classic phases run from about 2 to 7½.
DIFFICULTY = {
    say("easy"): 3.5,
    say("medium"): 5.5,
    say("hard"): 8.0,
    say("very hard"): (BRUTAL_TURNS := 13.0),
    say("brutal"): MOST_TURNS + 1,
}
LONG_MINUTES = 120
MANY_STALEMATES = 0.05


def difficulty(mean_turns: float) -> Message:
    return next(word for word, below in DIFFICULTY.items() if mean_turns < below)


def chance_text(chance: float) -> Message:
    if chance < 0.001:
        return say("under 1 in {odds:,}", odds=1000)
    if chance >= 0.1:
        return say("{share:.0%}", share=chance)
    return say("1 in {odds:,}", odds=round(float(f"{1 / chance:.2g}")))


def duration_text(minutes: float) -> Message:
    if minutes < 105:
        rounded = max(round(minutes / 5) * 5, 5) if minutes > 12 else round(minutes)
        return plural("{n} minute", "{n} minutes", rounded)
    hours, half = divmod(round(minutes / 30), 2)
    return say("{hours}½ hours", hours=hours) if half else say("{hours} hours", hours=hours)


def warnings(report: Mapping[str, Any], variant: Variant) -> list[Words]:
    return variant.worded([*_about_phases(report, variant), *_about_games(report)])


def _about_phases(report: Mapping[str, Any], variant: Variant) -> Iterator[Words]:
    rows, hardest = list(enumerate(report["phases"], 1)), max(report["classic_turns"])
    if harder := [n for n, row in rows if row["mean_turns"] - 3 * row["turns_error"] > hardest]:
        yield plural(
            "Phase {numbers} is harder than any classic phase.",
            "Phases {numbers} are harder than any classic phase.",
            len(harder),
            numbers=listed(harder),
        )
    for number, row in rows:
        if row["mean_turns"] >= BRUTAL_TURNS:
            turns = row["mean_turns"]
            yield sentences(
                say("Phase {number} takes about {turns:.0f} turns.", number=number, turns=turns),
                not variant.is_lockstep and say("A player may be stuck on it."),
            )


def _about_games(report: Mapping[str, Any]) -> Iterator[Words]:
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
