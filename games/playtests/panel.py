"""A playtest as a page shows it, finished or not."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from games.playtests import services
from games.site.errors import check_player_count
from rules import Variant, preset
from rules.messages import Words, listed, plural
from rules.playtest import advice, phases
from rules.playtest.report import Playtest, usual_players
from rules.scoring.lockstep import has_set_rounds

_BAR_CLASSES = dict(
    zip(advice.DIFFICULTY, ("easy", "medium", "hard", "very-hard", "brutal"), strict=True)
)


def playtest_of(variant: Variant, players: int | None) -> Playtest:
    if players is not None:
        check_player_count(variant, players, 400)
    return Playtest(variant, players or usual_players(variant))


def rating(mean_turns: float) -> dict[str, str]:
    """A difficulty in a word, with the class that colors it."""
    word = advice.difficulty(mean_turns)
    return {"word": word, "style": _BAR_CLASSES[word]}


def progress(playtest: Playtest, results: dict[str, Any]) -> float:
    return len(results) / len(playtest.jobs)


def context(playtest: Playtest, results: dict[str, Any]) -> dict[str, Any]:
    rows, classic = playtest.phases(results), playtest.classic_turns(results)
    classic_rows = [
        {"text": phase.text, "mean_turns": turns}
        for phase, turns in zip(preset("classic").phases, classic, strict=False)
    ]
    variant = playtest.variant
    for row, phase in zip(rows, variant.played, strict=True):
        row["phase"] = phase
        row["needs_buys"] = variant.hand_to_make(phase) > variant.dealt_for(phase)
        chance = row["dealt_chance"]
        row["dealt"] = "…" if chance is None else advice.chance_text(chance)
        row["bar_class"] = _BAR_CLASSES.get(row["difficulty"])
    done = progress(playtest, results)
    report = playtest.report(results) if done == 1 else None
    return {
        "variant": variant,
        "set_rounds": has_set_rounds(variant),
        "players": playtest.players,
        "player_counts": variant.players,
        "progress": done,
        "rows": rows,
        "judged": judged_note(variant),
        "classic_rows": classic_rows if playtest.turns_jobs != playtest.classic_jobs else [],
        "longest": max([8, *classic, *(row["mean_turns"] or 0 for row in rows)]),
        "report": report,
        "length": report and advice.duration_text(report["minutes"]["median"]),
        "play_outs": phases.PLAY_OUTS,
    }


def judged_note(variant: Variant) -> Words | None:
    numbers = [number for number, phase in enumerate(variant.phases, 1) if phase.judged]
    if not numbers:
        return None
    return plural(
        "The table judges phase {numbers}. Bots play only the part that the site checks, so the "
        "real phase is likely to be harder, and the game longer.",
        "The table judges phases {numbers}. Bots play only the parts that the site checks, so the "
        "real phases are likely to be harder, and the game longer.",
        len(numbers),
        numbers=listed(numbers),
    )


def as_json(
    playtest: Playtest, results: dict[str, Any], beside: Sequence[str] = ()
) -> dict[str, Any]:
    shown = context(playtest, results)
    return {
        "html": render_to_string("playtests/panel.html", shown | {"beside": beside}),
        "done": shown["progress"] == 1,
        "length": shown["length"],
        "turns": [row["mean_turns"] for row in shown["rows"]],
        "judged": [bool(phase.judged) for phase in playtest.variant.phases],
    }


def known_length(variant: Variant) -> Words | None:
    """The playtest's estimate, if it has been run already."""
    playtest = playtest_of(variant, None)
    results = services.cached(playtest.games_jobs)
    if len(results) < len(playtest.games_jobs):
        return None
    return advice.duration_text(playtest.minutes(results)["median"])
