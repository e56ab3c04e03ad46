"""What a playtest's work costs. It is counted, so that a cut doesn't depend on the machine.

The count is weighted so that a unit takes about a microsecond. Seconds are only a backstop, for
rules that cost far more than they count, and they come from the caller's clock.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple, TypeAlias

Clock: TypeAlias = Callable[[], float]

SECOND = 1_000_000
_CHECKPOINTS_TO_A_LOOK = 8


class Cost(NamedTuple):
    work: float = 0
    seconds: float = 0

    def reaches(self, limit: "Cost") -> bool:
        return self.work >= limit.work or self.seconds >= limit.seconds


UNLIMITED = Cost(inf, inf)


def no_clock() -> float:
    return 0


class Meter:
    def __init__(self, limit: Cost, clock: Clock, checkpoint_work: int) -> None:
        self.work = self._checkpoints = 0
        self._checkpoint_work = checkpoint_work
        self._limit, self._clock, self._start = limit, clock, clock()

    @property
    def cost(self) -> Cost:
        return Cost(self.work, self._clock() - self._start)

    def is_over(self) -> bool:
        """Counts a checkpoint, for `effort.until`."""
        self.work += self._checkpoint_work
        self._checkpoints += 1
        if self._checkpoints % _CHECKPOINTS_TO_A_LOOK:
            return False
        return self.cost.reaches(self._limit)
