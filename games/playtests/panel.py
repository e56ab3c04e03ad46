"""A playtest as a page shows it, finished or not."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.playtests import services
from games.site.errors import check_player_count
from rules import Variant, preset
from rules.memory import remembered
from rules.messages import Words, listed, plural, say
from rules.playtest import advice, phases
from rules.playtest.figures import spread
from rules.playtest.jobs import Job
from rules.playtest.report import Playtest, usual_players
from rules.playtest.schedule import Plan, Standing
from rules.scoring.lockstep import has_set_rounds

SHARP_PLAY_OUTS = 400  # The standard error is then about 3% of the mean.
SURE_GAMES = 10  # Fewer give no range.
# The bars' scale grows in steps, so that they don't all move whenever the longest does.
_SCALES = (9, 12, 16, 24, 32, phases.MOST_TURNS)
DIFFICULTY_KEYS = dict(
    zip(advice.DIFFICULTY, ("easy", "medium", "hard", "very-hard", "brutal"), strict=True)
)


def players_for(variant: Variant, asked: int | None) -> int:
    if asked is None:
        return usual_players(variant)
    check_player_count(variant, asked, 400)
    return asked


def playtest_of(variant: Variant, players: int | None) -> Playtest:
    return _planned(variant, players_for(variant, players))[0]


@remembered
def _planned(variant: Variant, players: int) -> tuple[Playtest, Plan]:
    """Each poll needs the same jobs. They are made here, so as to be weighed with the rest."""
    playtest = Playtest(variant, players)
    return playtest, playtest.plan


def rating(mean_turns: float) -> dict[str, str]:
    """A difficulty in a word, with the class that colors it."""
    word = advice.difficulty(mean_turns)
    return {"word": word, "style": DIFFICULTY_KEYS[word]}


def is_rough(job: Job, play_outs: int) -> bool:
    return play_outs < min(job.samples, SHARP_PLAY_OUTS)


def context(playtest: Playtest, standing: Standing) -> dict[str, Any]:
    variant, report = playtest.variant, playtest.report(standing)
    classic = report["classic_turns"]
    longest = max(turns or 0 for turns in (*classic, *(r["mean_turns"] for r in report["phases"])))
    scale = next(scale for scale in _SCALES if scale >= longest)
    classic_rows = [
        {"text": phase.text, "mean_turns": turns, "width": _width(turns, scale)}
        for phase, turns in zip(preset("classic").phases, classic, strict=True)
    ]
    minutes = report["minutes"]["median"]
    return {
        "variant": variant,
        "set_rounds": has_set_rounds(variant),
        "players": playtest.players,
        "players_menu": _players_menu(playtest),
        "progress": standing.progress,
        "done": standing.is_done,
        "rows": [
            _row(playtest, number, row, scale, is_done=standing.is_done)
            for number, row in enumerate(report["phases"], 1)
        ],
        "judged": judged_note(variant),
        "classic_rows": classic_rows if playtest.turns_jobs != playtest.classic_jobs else [],
        "report": report,
        "has_range": report["games"] >= SURE_GAMES,
        "cut_note": advice.cut_note(report, variant),
        "length": None if minutes is None else advice.duration_text(minutes),
        "play_outs": phases.PLAY_OUTS,
    }


def _players_menu(playtest: Playtest) -> SafeString:
    """Made here, so that a sentence can hold it."""
    counts = ((" selected" * (n == playtest.players), n) for n in playtest.variant.players)
    options = format_html_join("", "<option{}>{}</option>", counts)
    menu = '<select name="players" data-players data-key="players">{}</select>'
    return format_html(menu, options)


def _row(
    playtest: Playtest, number: int, row: dict[str, Any], scale: int, *, is_done: bool
) -> dict[str, Any]:
    """In words already, since a template is slow to work them out for a hundred phases."""
    variant, turns = playtest.variant, row["mean_turns"]
    phase, job = variant.played[number - 1], playtest.turns_jobs[number - 1]
    rough, word = is_rough(job, row["play_outs"]), turns and advice.difficulty(turns)
    hint: Words
    if turns is None:
        hint = say("Too slow for bots to try.") if is_done else say("testing…")
    elif phase.judged:
        hint = say(
            "Bots make “{phase}” alone in {turns:.1f} turns, "
            "without the part that the table judges.",
            phase=row["text"],
            turns=turns,
        )
    else:
        needs_buys = variant.hand_to_make(phase) > variant.dealt_for(phase)
        dealt = None if needs_buys else (row["dealt_chance"], row["deals"])
        hint = _figures(turns, row["turns_error"], row["play_outs"] * (is_done and rough), dealt)
    return {
        "title": variant.worded(say("Phase {number}: {phase}", number=number, phase=phase.wording)),
        "judged": bool(phase.judged),
        "word": say("{word}?", word=word) if word and rough else word or "",
        "classes": f"{DIFFICULTY_KEYS.get(word, '')} {'rough' * rough}".strip(),
        "width": _width(turns, scale),
        "hint": variant.worded(hint),
        "sharp_turns": turns if is_done or row["play_outs"] == job.samples else None,
    }


@lru_cache(maxsize=1024)  # All are small, and few change from one poll to the next.
def _figures(
    turns: float, error: float | None, play_outs: int, dealt: tuple[float | None, int] | None
) -> Words:
    """Without `play_outs` if they are 0. `dealt` is None for a phase that needs buys."""
    chance = dealt and advice.dealt_text(*dealt)
    parts = [
        _turns_text(turns, error),
        play_outs and plural("{n:,} play-out", "{n:,} play-outs", play_outs),
        chance and say("dealt it: {chance}", chance=chance) if dealt else say("needs buys"),
    ]
    return listed([part for part in parts if part], "dot")


def _turns_text(turns: float, error: float | None) -> Words:
    if turns >= phases.MOST_TURNS:  # Every play-out was given up there, so it is only a floor.
        return say("{turns} or more turns to make", turns=phases.MOST_TURNS)
    if error is None:
        return say("{turns:.1f} turns to make", turns=turns)
    return say("{turns:.1f} ± {error:.2f} turns to make", turns=turns, error=error)


def _width(turns: float | None, scale: int) -> str:
    return f"{(turns or 0) / scale:.0%}"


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


def as_json(playtest: Playtest, standing: Standing, beside: Sequence[str] = ()) -> dict[str, Any]:
    shown = context(playtest, standing)
    return {
        "html": render_to_string("playtests/panel.html", shown | {"beside": beside}),
        "done": standing.is_done,
        "length": shown["length"] if standing.is_done else None,
        "turns": [row["sharp_turns"] for row in shown["rows"]],
        "judged": [row["judged"] for row in shown["rows"]],
    }


def known_length(variant: Variant) -> Words | None:
    """The playtest's estimate, if enough of its games have been played already."""
    playtest = playtest_of(variant, None)
    outcomes = playtest.outcomes(services.known(playtest.games_jobs))
    minutes = spread([outcome.minutes for outcome in outcomes])["median"]
    return advice.duration_text(minutes) if minutes and len(outcomes) >= SURE_GAMES else None
