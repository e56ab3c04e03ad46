"""A playtest cut into jobs, and those into batches that can run in any process and be cached.

A job is a series of samples: play-outs, deals or games. It is plain JSON, and holds only what they
depend on. So renaming the rules, or changing one phase, leaves the other jobs' keys as they were.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rules.effort import CutShort, until
from rules.memory import remembered
from rules.playtest import phases, weights
from rules.playtest.design import surprise
from rules.playtest.games import Outcome, play_game
from rules.playtest.work import SECOND, UNLIMITED, Clock, Cost, Meter, no_clock
from rules.stored.variants import restore
from rules.variant.schema import Phase, Variant

# Raise this when a change to the bots or the method makes cached results wrong.
METHOD = 3
# A batch ends with the sample that passes this much work. The first is small, to come soon.
FIRST_BATCH, BATCH = SECOND // 40, SECOND // 15
_NO_BEARING_ON_GAMES = {"name", "description", "ages", "minutes", "notes", "players"}
_BEARING_ON_A_PHASE = {"hand_size", "deck", "groups", "wilds", "buying"}
_BEARING_ON_A_FULL_HAND = {"lay_down", "going_out", "last_card"}

Sample = TypeVar("Sample")


class Batch(NamedTuple):
    """One with no samples was given up, and says only that it costs at least so much."""

    work: float
    seconds: float
    samples: int
    found: Any

    @property
    def cost(self) -> Cost:
        return Cost(self.work, self.seconds)


Batches: TypeAlias = tuple[Batch, ...]
Results: TypeAlias = Mapping[str, Batches]  # By their jobs' keys.


def samples_in(batches: Batches) -> int:
    return sum(batch.samples for batch in batches)


@dataclass(frozen=True)
class Job:
    task: str
    rules: dict[str, Any]
    options: dict[str, Any]
    samples: int  # If nothing cuts it short.

    @cached_property
    def key(self) -> str:
        text = json.dumps([METHOD, *self._fields], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    @property
    def _fields(self) -> tuple[object, ...]:
        return self.task, self.rules, self.options, self.samples

    def run(self) -> Batches:
        """All of it, whatever that costs."""
        batches: Batches = ()
        while samples_in(batches) < self.samples:
            batches = Piece(self, batches, UNLIMITED).run(no_clock)
        return batches


@dataclass(frozen=True)
class Piece:
    """The work on a job's next batch, which is given up at `limit`."""

    job: Job
    before: Batches
    limit: Cost

    def run(self, clock: Clock) -> Batches:
        """Gives all of the job's batches so far."""
        variant = _restored(json.dumps(self.job.rules))
        meter = Meter(self.limit, clock, weights.of_a_checkpoint(variant))
        whole = tuple(batch for batch in self.before if batch.samples)
        with suppress(CutShort), until(meter.is_over):
            samples, found = self._sampled(variant, whole, meter)
            return (*whole, Batch(*meter.cost, samples, found))
        tries = [meter.cost, *(batch.cost for batch in self.before if not batch.samples)]
        work, seconds = map(max, zip(*tries, strict=True))
        return (*whole, Batch(work, seconds, 0, None))

    def _sampled(self, variant: Variant, before: Batches, meter: Meter) -> tuple[int, Any]:
        job, done = self.job, samples_in(before)
        enough = BATCH if done else FIRST_BATCH

        def batch_of(samples: Iterable[tuple[Sample, int]], lot: int = 1) -> Iterator[Sample]:
            for sample, work in islice(samples, (job.samples - done) // lot):
                yield sample
                meter.work += work
                if meter.work >= enough:
                    return

        match job.task:
            case "turns":
                flips = sum(batch.found[2] for batch in before)
                played = phases.play_outs(variant, variant.phase(1), flips=flips, **job.options)
                turns, flipped = zip(*batch_of(played), strict=True)
                return len(turns), [sum(turns), sum(n * n for n in turns), sum(flipped)]
            case "dealt":
                dealt = phases.deals(variant, variant.phase(1), done, **job.options)
                made = [*batch_of(dealt, phases.LOT)]
                return len(made) * phases.LOT, sum(made)
            case "games":
                outcomes = [*batch_of(_games(variant, done, **job.options))]
                return len(outcomes), outcomes
            case _:
                return 1, surprise(variant, **job.options)


def turns_job(variant: Variant, phase: Phase, bot: str, seed: int) -> Job:
    options = {"bot": bot, "seed": seed}
    return Job("turns", _phase_rules(variant, phase), options, phases.play_outs_for(variant, phase))


def dealt_job(variant: Variant, phase: Phase, seed: int) -> Job:
    deals = phases.deals_for(variant, phase)
    return Job("dealt", _phase_rules(variant, phase), {"seed": seed}, deals)


def games_job(variant: Variant, bots: list[str], seed: int, numbers: range) -> Job:
    options = {"bots": bots, "seed": seed, "first": numbers.start}
    return Job("games", _game_rules(variant), options, len(numbers))


def surprise_job(variant: Variant, **wishes: Any) -> Job:
    return Job("surprise", _game_rules(variant) | {"phases": []}, wishes, 1)


def _phase_rules(variant: Variant, phase: Phase) -> dict[str, Any]:
    # Scores only break ties between equally useless cards, so they are left out.
    free = {"cards": dict.fromkeys(variant.scoring.cards, 0)}
    fills = variant.laying(phase) == "whole_hand" or phase.size > variant.dealt_for(phase)
    bearing = _BEARING_ON_A_PHASE | (_BEARING_ON_A_FULL_HAND if fills else set())
    if variant.players[-1] == 2:
        bearing -= {"buying"}
    rules = variant.model_dump(mode="json", include=bearing)
    checked = phase.model_dump(mode="json", exclude={"name", "judged"})
    return rules | {"scoring": free, "phases": [checked]}


def _game_rules(variant: Variant) -> dict[str, Any]:
    return variant.model_dump(mode="json", exclude=_NO_BEARING_ON_GAMES) | {"players": "2-10"}


@remembered
def _restored(rules: str) -> Variant:
    return restore(json.loads(rules))


def _games(
    variant: Variant, done: int, bots: list[str], seed: int, first: int
) -> Iterator[tuple[Outcome, int]]:
    work = weights.of_a_move(variant)
    for number in count(first + done):
        outcome = play_game(variant, bots, f"{seed}:{number}")
        yield outcome, round(outcome.moves * work)
