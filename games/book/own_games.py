"""Beside the playtest: how the games of a ruleset's owner really went."""

from collections import Counter
from statistics import median
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from games.book import filing, waits
from games.book.models import EVERYONE
from games.book.tallies import Counts, counts_of
from games.rulesets.models import Revision
from games.site.access import holders
from rules import Variant
from rules.playtest.advice import duration_text
from rules.variant.schema import Phase

MOST_PHASES = 5


class HoldUp(NamedTuple):
    number: int
    phase: Phase
    tries: int
    missed: int
    longest: int


def panel(request: HttpRequest, revision: Revision) -> str:
    """Empty for anyone else, and until one of their games has a result."""
    holder = holders.of_browser(request)
    ruleset = revision.ruleset if holder else None
    if ruleset is None or not ruleset.is_held_by(holder):
        return ""
    book, is_behind, _ = filing.open_book(holder)
    tally = book.tallies.filter(ruleset=ruleset.code, person=EVERYONE).first() if book else None
    if tally is None:
        return ""
    counts, variant = counts_of(tally), revision.variant
    tried = _tried(counts, variant)
    worst = sorted(tried, key=lambda each: (-each.missed / each.tries, -each.tries))
    shown = {
        "ruleset": ruleset,
        "book_url": reverse("book", query={"rules": ruleset.code}),
        "variant": variant,
        "games": tally.games,
        "is_behind": is_behind,
        "has_tries": bool(tried),
        "hold_ups": [each for each in worst if each.missed][:MOST_PHASES],
    }
    return render_to_string("book/own_games.html", shown | _lengths(counts))


def _lengths(counts: Counts) -> dict[str, Any]:
    minutes = sorted(map(int, counts["minutes"].elements()))
    timed: Counter[str] = counts["timed"]
    return {
        "minutes": minutes,
        "length": minutes and duration_text(median(minutes)),
        "timed_games": timed["games"],
        "round_minutes": timed["rounds"] and max(round(timed["seconds"] / timed["rounds"] / 60), 1),
    }


def _tried(counts: Counts, variant: Variant) -> list[HoldUp]:
    keyed = zip(variant.phases, waits.phase_keys(variant), strict=True)
    return [
        HoldUp(number, phase, tries, counts["missed"][key], max(map(int, counts[f"longest {key}"])))
        for number, (phase, key) in enumerate(keyed, 1)
        if (tries := counts["tries"][key])
    ]
