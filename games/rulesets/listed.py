"""What the editor shows beside each phase: its words, its picture and its difficulty."""

from collections.abc import Mapping
from typing import Any

from games.playtests import panel
from games.rulesets.phase_rows import row_of
from games.rulesets.wording import dialect_of
from games.site.templatetags.cards import pictured, titled
from rules.playtest.jobs import Job, turns_job
from rules.playtest.report import BOT
from rules.variant.loading import Validation
from rules.variant.schema import Phase


def sound_phases(checked: Validation) -> dict[int, Phase]:
    """Each phase that is in order, by its place in the file."""
    draft, wrong = checked.draft, _wrong_paths(checked)
    # After either of these, phases have gone unchecked, and drawing them could take long.
    unchecked = any(path.startswith(("deck", "hand_size")) for path in wrong) or any(
        problem.code == "too_hard_to_check" for problem in checked.problems
    )
    if draft is None or unchecked:
        return {}
    return {
        number: phase
        for number, phase in zip(checked.phase_numbers, draft.phases, strict=False)
        if not any(f"{path}.".startswith(f"phases.{number}.") for path in wrong)
    }


def difficulty_jobs(checked: Validation) -> dict[int, Job]:
    """A problem with one phase doesn't keep bots from trying the others."""
    draft = checked.draft
    if draft is None or not all(path.startswith("phases.") for path in _wrong_paths(checked)):
        return {}
    return {
        number: turns_job(draft, phase, BOT, seed=0)
        for number, phase in sound_phases(checked).items()
        if not phase.judged
    }


def shown(
    checked: Validation, jobs: Mapping[int, Job], results: Mapping[str, Any]
) -> dict[int, dict[str, Any]]:
    """`measuring` says that a difficulty is still to come."""
    turns = {number: results[job.key][0] for number, job in jobs.items() if job.key in results}
    return {
        number: {
            "needs": phase.needs,
            "row": row_of(phase, dialect_of(checked.draft)),
            "title": titled(phase),
            "picture": checked.draft and pictured(checked.draft, phase),
            "judged": bool(phase.judged),
            "difficulty": panel.rating(turns[number]) if number in turns else None,
            "measuring": number in jobs and number not in turns,
        }
        for number, phase in sound_phases(checked).items()
    }


def _wrong_paths(checked: Validation) -> set[str]:
    return {problem.path for problem in checked.problems if problem.severity == "error"}
