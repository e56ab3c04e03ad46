"""Work whose cost depends on someone's rules. It keeps the server itself busy only briefly."""

import gc
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import TypeVar, TypeVarTuple

from games.site.hosting.places import standing_aside, very_busy
from games.site.hosting.workers import Workers, timed
from rules import effort

logger = logging.getLogger(__name__)
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
QUICK_SECONDS = 0.015  # Of CPU. Under ordinary rules, a request needs a small part of it.
UNTIMED_SECONDS = 0.003  # Most are over by then, and the CPU's clock is slow for a checkpoint.
SLOW_FOR_SECONDS = 3
TRIES = 2  # A worker that dies takes all waiting calls with it, and their moves may be saved.

_workers = Workers(2, niceness=5)  # Two, so that one long thought holds up no other.
_slow_until: dict[str, float] = {}  # By the table's code.


class _OwnTime(threading.local):
    """A thread's CPU time, less that of collecting garbage, which is no one's rules' doing."""

    _collecting = 0.0

    def __call__(self) -> float:
        return time.thread_time() - self._collecting

    def note(self, phase: str, info: object) -> None:
        self._collecting += time.thread_time() * (1 if phase == "stop" else -1)


_own_time = _OwnTime()
gc.callbacks.append(_own_time.note)


class Thinker:
    """One request's. Once its quick time is used up, each call takes its turn at a worker.

    A call that is cut short starts again there, so it must be pure, and picklable. A table that
    has just been slow goes there at once, or a few such would add up to a long wait for all.
    """

    def __init__(self, code: str) -> None:
        self._code, self._was_slow = code, _slow_until.get(code, 0) > time.monotonic()
        self._seconds_left = QUICK_SECONDS
        self._patience: float | None = None

    def __call__(self, work: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        if self._seconds_left > 0 and not self._was_slow:
            with suppress(effort.CutShort), self._on_the_clock():
                return work(*args)
        result, seconds = self._elsewhere(work, *args)
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            _note_slow(self._code)
        return result

    @contextmanager
    def waiting_at_most(self, seconds: float | None) -> Iterator[None]:
        """If a worker takes longer over a call in here, the rest of the block is left undone."""
        self._patience = seconds
        try:
            with suppress(TimeoutError):
                yield
        finally:
            self._patience = None

    @contextmanager
    def _on_the_clock(self) -> Iterator[None]:
        """Only for a call. Between two, its thread may work for other tables."""
        timed_from, end = time.perf_counter() + UNTIMED_SECONDS, _own_time() + self._seconds_left
        try:
            with effort.until(lambda: time.perf_counter() >= timed_from and _own_time() >= end):
                yield
        finally:
            self._seconds_left = end - _own_time()

    def _elsewhere(
        self, work: Callable[[*Arguments], Result], *args: *Arguments
    ) -> tuple[Result, float]:
        with standing_aside():
            for _ in range(TRIES):
                try:
                    return _workers.submit(timed, work, *args).result(self._patience)
                except BrokenProcessPool as error:
                    logger.warning("A worker ended before it had answered: %s", error)
        raise very_busy()


def _note_slow(code: str) -> None:
    now = time.monotonic()
    for other, until in _slow_until.copy().items():
        if until <= now:
            _slow_until.pop(other, None)
    _slow_until[code] = now + SLOW_FOR_SECONDS
