"""Which batch comes next, and where to stop.

Batches that are known already are charged as if they were run now, so they buy no further samples.
A batch's own count includes any setting up that its process had yet to do. So two accounts of a job
have the same samples, but may end their batches, and be cut, at different ones.
"""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from operator import truediv
from statistics import fmean
from typing import NamedTuple

from rules.playtest.jobs import Batches, Job, Piece, Results, samples_in
from rules.playtest.work import SECOND, Clock, Cost

BUDGET = Cost(23 * SECOND, 28)
_SECONDS_OVER = 2


class Part(NamedTuple):
    """Jobs that take turns at a share of the budget. What they leave goes to the other parts.

    A part with no share has only what all the others leave.
    """

    jobs: Sequence[Job]
    share: float
    dearest: float  # The work at which a batch is given up, and with it the rest of its job.


@dataclass(frozen=True)
class Plan:
    """Every job of the first part has a batch before any other is begun."""

    parts: Sequence[Part]
    budget: Cost = BUDGET

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return {job.key: job for part in self.parts for job in part.jobs}

    @cached_property
    def key(self) -> str:
        return hashlib.sha256("".join(self.jobs).encode()).hexdigest()

    def standing(self, known: Results) -> "Standing":
        schedule = Schedule(self)
        if schedule.next_piece(known) is None:
            return Standing(schedule.taken(known), 1, schedule.is_out_of_time)
        return Standing(known, schedule.progress(known))

    def run(self, clock: Clock, show: Callable[[float], object] | None = None) -> "Standing":
        """All of it, in this process. `show` is told of the progress."""
        schedule, known = Schedule(self), dict[str, Batches]()
        while piece := schedule.next_piece(known):
            known[piece.job.key] = piece.run(clock)
            if show:
                show(schedule.progress(known))
        return self.standing(known)


class Standing(NamedTuple):
    results: Results
    progress: float  # Only 1 once the results are final.
    is_out_of_time: bool = False  # The clock cut something short, and not the count.

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    def of(self, job: Job) -> Batches:
        return self.results.get(job.key, ())


class _Place(NamedTuple):
    """How far a job has come. The least goes next."""

    work: float
    order: int
    batches: int
    samples: int
    job: Job

    def is_at_end_of(self, batches: Batches) -> bool:
        sizes = [batch.samples for batch in batches if batch.samples]
        return (self.batches, self.samples) == (len(sizes), sum(sizes))


class Schedule:
    """A walk through a plan, which waits at the first batch that isn't known."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._start()

    def _start(self) -> None:
        self._spent = Cost()
        self._taken = dict.fromkeys(self._plan.jobs, 0)
        self._work = [0.0] * len(self._plan.parts)
        self._queues = [*_queues(self._plan)]
        self.is_out_of_time = False

    def progress(self, known: Results) -> float:
        """Toward whichever comes first: the last sample, or the end of the budget."""
        jobs = [job for job in self._plan.jobs.values() if job.samples]
        sampled = fmean(samples_in(known.get(job.key, ())) / job.samples for job in jobs)
        return min(max(sampled, *map(truediv, self._spent, self._plan.budget)), 0.99)

    def taken(self, known: Results) -> Results:
        return {key: known.get(key, ())[:count] for key, count in self._taken.items()}

    def next_piece(self, known: Results) -> Piece | None:
        """None at the end."""
        while (part := self._next_part()) is not None:
            place, limit = self._queues[part][0], self._limit(part)
            batches = known.get(place.job.key, ())
            batch = batches[place.batches] if place.batches < len(batches) else None
            if batch is None or not (batch.samples or batch.cost.reaches(limit)):
                if place.is_at_end_of(batches):
                    return Piece(place.job, batches, limit)
                self._start()  # Another account of the job has replaced the one walked so far.
                continue
            heappop(self._queues[part])
            if batch.cost.reaches(limit):
                self.is_out_of_time |= batch.work < limit.work
                # It may be from a playtest that gave it more. This one would have stopped here.
                share = min(limit.work / max(batch.work, 1), 1)
                self._charge(part, Cost(limit.work, min(batch.seconds * share, limit.seconds)))
            else:
                self._charge(part, batch.cost)
                self._take(part, place, batch.work, batch.samples)
        return None

    def _next_part(self) -> int | None:
        waiting = [part for part, queue in enumerate(self._queues) if queue]
        if not waiting or self._spent.reaches(self._plan.budget):
            return None
        if waiting[0] == 0 and not self._queues[0][0].batches:
            return 0
        return min(waiting, key=self._served)

    def _served(self, part: int) -> float:
        share = self._plan.parts[part].share
        return self._work[part] / share if share else inf

    def _limit(self, part: int) -> Cost:
        budget, spent = self._plan.budget, self._spent
        work = min(budget.work - spent.work, self._plan.parts[part].dearest)
        # A game is counted in full only once it ends, so the clock must tell that it won't in time.
        return Cost(work, min(budget.seconds - spent.seconds, work / SECOND + _SECONDS_OVER))

    def _charge(self, part: int, cost: Cost) -> None:
        self._work[part] += cost.work
        self._spent = Cost(self._spent.work + cost.work, self._spent.seconds + cost.seconds)
        self.is_out_of_time |= self._spent.seconds >= self._plan.budget.seconds

    def _take(self, part: int, place: _Place, work: float, samples: int) -> None:
        job, batches, samples = place.job, place.batches + 1, place.samples + samples
        self._taken[job.key] = batches
        if samples < job.samples:
            after = _Place(place.work + work, place.order, batches, samples, job)
            heappush(self._queues[part], after)


def _queues(plan: Plan) -> Iterator[list[_Place]]:
    """A job that is in two parts belongs to the first."""
    left = dict(plan.jobs)
    for part in plan.parts:
        jobs = [job for job in part.jobs if left.pop(job.key, None) and job.samples]
        yield [_Place(0, order, 0, 0, job) for order, job in enumerate(jobs)]
