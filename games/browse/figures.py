"""A playtest's two headline figures. The presets' come with the site, so no new one waits.

After a change to a preset or to the playtest, renew them: python -m games.browse.figures
"""

import json
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any, TypedDict

from rules import PRESETS, Variant, preset
from rules.playtest.report import Playtest, usual_players

OF_PRESETS = Path(__file__).with_name("preset_figures.json")


class Figures(TypedDict):
    """None where a playtest was cut short before it had any."""

    minutes: float | None
    turns: float | None


def playtest_for(variant: Variant) -> Playtest:
    """The one that its sheet shows first."""
    return Playtest(variant, usual_players(variant))


def of_report(report: dict[str, Any]) -> Figures:
    turns = [row["mean_turns"] for row in report["phases"] if row["mean_turns"] is not None]
    return Figures(
        minutes=report["minutes"]["median"], turns=round(fmean(turns), 2) if turns else None
    )


@cache
def of_preset(code: str) -> Figures:
    kept = json.loads(OF_PRESETS.read_bytes())[code]
    return Figures(minutes=kept["minutes"], turns=kept["turns"])


def _renew() -> None:
    """Each keeps its plan's key, by which a test finds those that are stale."""
    playtests = {code: playtest_for(preset(code)) for code in PRESETS}
    kept = {code: {**of_report(p.run()), "plan": p.plan.key} for code, p in playtests.items()}
    OF_PRESETS.write_text(json.dumps(kept, indent=2) + "\n")


if __name__ == "__main__":
    _renew()
