"""The playtest report: which jobs it takes, and what their results add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf
from typing import Any

from rules.groups.canonical import canonical
from rules.playtest import advice
from rules.playtest.figures import dealt_chance_of, outcomes_of, spread, turns_of
from rules.playtest.games import SECONDS_PER_ROUND, SECONDS_PER_TURN, Outcome
from rules.playtest.jobs import Job, Results, dealt_job, games_job, samples_in, turns_job
from rules.playtest.schedule import Part, Plan, Standing
from rules.playtest.work import SECOND, UNLIMITED, Clock, Cost, no_clock
from rules.variant.loading import preset
from rules.variant.schema import Variant

BOT = "hard"
GAMES, FIRST_GAMES = 150, 40


def usual_players(variant: Variant) -> int:
    return min(max(4, variant.players[0]), variant.players[-1])


def difficulties(jobs: Sequence[Job]) -> Part:
    return Part(jobs, share=8, dearest=3 * SECOND)


def surprise_plan(job: Job) -> Plan:
    return Plan([Part([job], 1, inf)], Cost(80 * SECOND, 90))


@dataclass(frozen=True)
class Playtest:
    variant: Variant
    players: int
    games: int | None = None  # If given, so many are played, however long they take.
    bot: str = BOT
    seed: int = 0

    @cached_property
    def turns_jobs(self) -> list[Job]:
        return _turns_jobs(self.variant.at(self.players), self.bot, self.seed)

    @property
    def classic_jobs(self) -> list[Job]:
        return _classic_jobs(self.bot, self.seed)

    @cached_property
    def dealt_jobs(self) -> list[Job]:
        dealt = self.variant.at(self.players)
        return [dealt_job(dealt, phase, self.seed) for phase in dealt.phases]

    @cached_property
    def games_jobs(self) -> list[Job]:
        """Enough games to tell their length, and then the rest."""
        numbers, bots = range(self.games or GAMES), [self.bot] * self.players
        lots = numbers[:FIRST_GAMES], numbers[FIRST_GAMES:]
        return [games_job(self.variant, bots, self.seed, lot) for lot in lots]

    @cached_property
    def plan(self) -> Plan:
        parts = [
            difficulties(self.turns_jobs),
            Part(self.classic_jobs, share=2, dearest=SECOND),
            Part(self.dealt_jobs, share=4, dearest=SECOND),
        ]
        if not self.games:
            first, rest = self.games_jobs
            parts += [Part([first], share=3, dearest=8 * SECOND), Part([rest], 0, 8 * SECOND)]
        return Plan(parts)

    def run(
        self, clock: Clock = no_clock, show: Callable[[float], object] | None = None
    ) -> dict[str, Any]:
        """The report, from this process. `show` is told of the progress, for each plan in turn."""
        standing = self.plan.run(clock, show)
        if self.games:
            games = Plan([Part(self.games_jobs, 1, inf)], UNLIMITED).run(no_clock, show)
            standing = standing._replace(results={**standing.results, **games.results})
        return self.report(standing)

    def outcomes(self, results: Results) -> list[Outcome]:
        return [each for job in self.games_jobs for each in outcomes_of(results.get(job.key, ()))]

    def report(self, standing: Standing) -> dict[str, Any]:
        """With None for what isn't measured."""
        outcomes = self.outcomes(standing.results)
        jobs, rows = self.plan.jobs.values(), self._phases(standing)
        report = {
            "bot": self.bot,
            "players": self.players,
            "cut_short": any(samples_in(standing.of(job)) < job.samples for job in jobs),
            "out_of_time": standing.is_out_of_time,
            "play_outs": min(row["play_outs"] for row in rows),
            "phases": rows,
            "classic_turns": [turns_of(standing.of(job)).mean for job in self.classic_jobs],
            "games": len(outcomes),
            "played_rounds": sum(outcome.rounds for outcome in outcomes),
            "stalled_rounds": sum(outcome.stalled for outcome in outcomes),
            "unfinished_games": sum(not outcome.finished for outcome in outcomes),
            "rounds": spread([outcome.rounds for outcome in outcomes]),
            "minutes": spread([outcome.minutes for outcome in outcomes]),
            "seconds_per_turn": SECONDS_PER_TURN,
            "seconds_per_round": SECONDS_PER_ROUND,
        }
        return report | {"warnings": advice.warnings(report, self.variant)}

    def _phases(self, standing: Standing) -> list[dict[str, Any]]:
        rows = []
        for phase, played, dealt in zip(
            self.variant.played, self.turns_jobs, self.dealt_jobs, strict=True
        ):
            turns = turns_of(standing.of(played))
            rows.append(
                {
                    "needs": canonical(phase.needs),
                    "text": phase.text,
                    "dealt_chance": dealt_chance_of(dealt, standing.of(dealt)),
                    "deals": samples_in(standing.of(dealt)),
                    "mean_turns": turns.mean,
                    "turns_error": turns.error,
                    "play_outs": turns.play_outs,
                    # Programs compare it, so it is the same for every reader.
                    "difficulty": turns.mean and str(advice.difficulty(turns.mean)),
                }
            )
        return rows


def _turns_jobs(variant: Variant, bot: str, seed: int) -> list[Job]:
    return [turns_job(variant, phase, bot, seed) for phase in variant.phases]


@cache
def _classic_jobs(bot: str, seed: int) -> list[Job]:
    return _turns_jobs(preset("classic"), bot, seed)
