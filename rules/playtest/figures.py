"""What a job's batches add up to. A figure that would rest on nothing is None."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from rules.playtest.games import Outcome
from rules.playtest.jobs import Batches, Job, samples_in


class Turns(NamedTuple):
    mean: float | None
    error: float | None  # The standard error of that mean.
    play_outs: int


def turns_of(batches: Batches) -> Turns:
    if not (count := samples_in(batches)):
        return Turns(None, None, 0)
    total, squares = (sum(b.found[place] for b in batches if b.samples) for place in (0, 1))
    error = ((count * squares - total**2) / (count - 1)) ** 0.5 / count if count > 1 else None
    return Turns(round(total / count, 3), error and round(error, 3), count)


def dealt_chance_of(job: Job, batches: Batches) -> float | None:
    if not job.samples:  # No deal could hold the phase.
        return 0.0
    deals = samples_in(batches)
    return sum(batch.found for batch in batches if batch.samples) / deals if deals else None


def outcomes_of(batches: Batches) -> list[Outcome]:
    return [Outcome(*row) for batch in batches if batch.samples for row in batch.found]


def spread(values: Sequence[float]) -> dict[str, int | None]:
    if not values:
        return dict.fromkeys(("median", "p10", "p90"))
    tenths = statistics.quantiles(
        values if len(values) > 1 else [*values] * 2, n=10, method="inclusive"
    )
    return {"median": round(tenths[4]), "p10": round(tenths[0]), "p90": round(tenths[8])}
