"""The playtest report: which jobs it takes, and what their results add up to."""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.groups.canonical import canonical
from rules.playtest import advice
from rules.playtest.games import SECONDS_PER_ROUND, SECONDS_PER_TURN, Outcome
from rules.playtest.jobs import Job, dealt_job, games_job, turns_job
from rules.variant.loading import preset
from rules.variant.schema import Variant

BOT = "hard"
GAMES = 150
GAMES_PER_JOB = 15
# Unless a number of games is asked for, long games make for fewer of them.
TURNS_PER_JOB = 20_000


def usual_players(variant: Variant) -> int:
    return min(max(4, variant.players[0]), variant.players[-1])


@dataclass(frozen=True)
class Playtest:
    variant: Variant
    players: int
    games: int | None = None
    bot: str = BOT
    seed: int = 0

    @cached_property
    def turns_jobs(self) -> list[Job]:
        return self._turns_jobs(self.variant.at(self.players))

    @cached_property
    def classic_jobs(self) -> list[Job]:
        return self._turns_jobs(preset("classic"))

    @cached_property
    def dealt_jobs(self) -> list[Job]:
        dealt = self.variant.at(self.players)
        return [dealt_job(dealt, phase, self.seed) for phase in dealt.phases]

    @cached_property
    def games_jobs(self) -> list[Job]:
        seeds = [f"{self.seed}:{game}" for game in range(self.games or GAMES)]
        bots, turns = [self.bot] * self.players, None if self.games else TURNS_PER_JOB
        return [
            games_job(self.variant, bots, seeds[start : start + GAMES_PER_JOB], turns)
            for start in range(0, len(seeds), GAMES_PER_JOB)
        ]

    @property
    def jobs(self) -> list[Job]:
        """What people want to know first comes first."""
        jobs = self.turns_jobs + self.classic_jobs + self.games_jobs + self.dealt_jobs
        return list({job.key: job for job in jobs}.values())

    def run(self, track: Callable[[list[Job]], Iterable[Job]] = iter) -> dict[str, Any]:
        """Runs every job in this process. `track` may wrap them in a progress bar."""
        return self.report({job.key: job.run() for job in track(self.jobs)})

    def outcomes(self, results: Mapping[str, Any]) -> list[Outcome]:
        return [Outcome(*row) for job in self.games_jobs for row in results[job.key]]

    def minutes(self, results: Mapping[str, Any]) -> dict[str, int]:
        return _spread([outcome.minutes for outcome in self.outcomes(results)])

    def report(self, results: Mapping[str, Any]) -> dict[str, Any]:
        outcomes = self.outcomes(results)
        report = {
            "bot": self.bot,
            "players": self.players,
            "phases": self.phases(results),
            "classic_turns": self.classic_turns(results),
            "games": len(outcomes),
            "played_rounds": sum(outcome.rounds for outcome in outcomes),
            "stalled_rounds": sum(outcome.stalled for outcome in outcomes),
            "unfinished_games": sum(not outcome.finished for outcome in outcomes),
            "rounds": _spread([outcome.rounds for outcome in outcomes]),
            "minutes": self.minutes(results),
            "seconds_per_turn": SECONDS_PER_TURN,
            "seconds_per_round": SECONDS_PER_ROUND,
        }
        return report | {"warnings": advice.warnings(report, self.variant)}

    def phases(self, results: Mapping[str, Any]) -> list[dict[str, Any]]:
        """A row for each phase, with None for what isn't measured yet."""
        rows = []
        for phase, turns, dealt in zip(
            self.variant.played, self.turns_jobs, self.dealt_jobs, strict=True
        ):
            mean, error = results.get(turns.key, (None, None))
            rows.append(
                {
                    "needs": canonical(phase.needs),
                    "text": phase.text,
                    "dealt_chance": results.get(dealt.key),
                    "mean_turns": mean and round(mean, 3),
                    "turns_error": error and round(error, 3),
                    "difficulty": mean and advice.difficulty(mean),
                }
            )
        return rows

    def classic_turns(self, results: Mapping[str, Any]) -> list[float]:
        return [round(results[job.key][0], 3) for job in self.classic_jobs if job.key in results]

    def _turns_jobs(self, variant: Variant) -> list[Job]:
        return [turns_job(variant, phase, self.bot, self.seed) for phase in variant.phases]


def _spread(values: Sequence[float]) -> dict[str, int]:
    tenths = statistics.quantiles(
        values if len(values) > 1 else [*values] * 2, n=10, method="inclusive"
    )
    return {"median": round(tenths[4]), "p10": round(tenths[0]), "p90": round(tenths[8])}
