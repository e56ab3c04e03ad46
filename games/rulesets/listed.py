"""What the editor shows beside each phase: its words, its picture and its difficulty."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.playtests import panel
from games.rulesets.phase_rows import row_of
from games.rulesets.wording import dialect_of
from games.site.templatetags.cards import pictured, titled
from rules.messages import plural
from rules.playtest.figures import turns_of
from rules.playtest.jobs import Job, turns_job
from rules.playtest.report import BOT, difficulties
from rules.playtest.schedule import Plan, Standing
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


class Trials(NamedTuple):
    """The bots' tries at a draft's phases."""

    jobs: dict[int, Job]
    plan: Plan

    def rated(self, standing: Standing) -> dict[int, dict[str, Any]]:
        return {number: _rated(job, standing) for number, job in self.jobs.items()}


def trials(checked: Validation) -> Trials:
    """A problem with one phase doesn't keep bots from trying the others."""
    draft, jobs = checked.draft, {}
    if draft and all(path.startswith("phases.") for path in _wrong_paths(checked)):
        jobs = {
            number: turns_job(draft, phase, BOT, seed=0)
            for number, phase in sound_phases(checked).items()
            if not phase.judged
        }
    return Trials(jobs, Plan([difficulties([*jobs.values()])]))


def shown(checked: Validation, rated: Mapping[int, dict[str, Any]]) -> dict[int, dict[str, Any]]:
    return {
        number: {
            "needs": phase.needs,
            "row": row_of(phase, dialect_of(checked.draft)),
            "title": titled(phase),
            "picture": checked.draft and pictured(checked.draft, phase),
            "judged": bool(phase.judged),
            **rated.get(number, {"difficulty": None, "measuring": False}),
        }
        for number, phase in sound_phases(checked).items()
    }


def _rated(job: Job, standing: Standing) -> dict[str, Any]:
    """`measuring` says that the difficulty is still to come, or to sharpen."""
    mean, _, count = turns_of(standing.of(job))
    rough = None
    if panel.is_rough(job, count):
        rough = plural(
            "A rough figure, from {n:,} play-out.", "A rough figure, from {n:,} play-outs.", count
        )
    return {
        "difficulty": mean and {**panel.rating(mean), "rough": rough},
        "measuring": count < job.samples and not standing.is_done,
    }


def _wrong_paths(checked: Validation) -> set[str]:
    return {problem.path for problem in checked.problems if problem.severity == "error"}
