"""Where sockets do whatever touches the database."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Generic, TypeVar

from django.db import OperationalError, connection

from games.site.hosting.places import Crew, is_in_a_crew
from games.site.live.writes import Steps, Write, commit
from rules.language import reader, reading_in

Result = TypeVar("Result")
_IS_SQLITE = connection.vendor == "sqlite"
# SQLite has one writer at a time, and more threads would only sleep on its lock.
_crew = Crew(1 if _IS_SQLITE else 4)
# For that one thread's next commit. On PostgreSQL, a locked row would hold up the other writes.
_waiting: dict["_Job[Any]", Write] = {}
MOST_IN_A_COMMIT = 8


def in_worker(work: Callable[..., Result], *args: Any) -> asyncio.Future[Result]:
    def one_step() -> Steps[Result]:
        yield from ()
        return work(*args)

    return in_steps(one_step(), group=None)


def in_steps(steps: Steps[Result], group: str | None) -> asyncio.Future[Result]:
    """A write lets the jobs that are queued for other groups catch up, to share its commit."""
    job = _Job(steps, group)
    _crew.give(job.begin)
    return job.outcome


class _Job(Generic[Result]):
    def __init__(self, steps: Steps[Result], group: str | None) -> None:
        self._steps, self._group, self._language = steps, group, reader()
        self.outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()

    def begin(self) -> None:
        """Once begun it goes on to its end, since others must hear of what it has saved."""
        if self._group is None or any(job._group == self._group for job in _waiting):
            _commit_what_waits()  # Or it would overtake a move that came first.
        if not self.outcome.cancelled():
            self.go_on(None)

    def go_on(self, written: object) -> None:
        try:
            with reading_in(self._language), _tidying_the_connection():
                write = self._steps.send(written)
                while not (_IS_SQLITE and is_in_a_crew()):
                    write = self._steps.send(*commit([write]))
        except StopIteration as end:
            self._settle(self.outcome.set_result, end.value)
        except Exception as error:
            self.fail(error)
        else:
            _waiting[self] = write
            if len(_waiting) < MOST_IN_A_COMMIT:
                _crew.give(_commit_what_waits)
            else:
                _commit_what_waits()

    def fail(self, error: Exception) -> None:
        self._settle(self.outcome.set_exception, error)

    def _settle(self, how: Callable[[Any], None], value: object) -> None:
        def on_the_loop() -> None:
            if not self.outcome.cancelled():
                how(value)

        self.outcome.get_loop().call_soon_threadsafe(on_the_loop)


def _commit_what_waits() -> None:
    if batch := _waiting.copy():
        _waiting.clear()
        _commit(batch)


def _commit(batch: dict[_Job[Any], Write]) -> None:
    try:
        with _tidying_the_connection():
            results = commit(batch.values())
    except Exception as error:
        for job, write in batch.items():
            if len(batch) == 1 or isinstance(error, OperationalError):
                job.fail(error)
            else:
                _commit({job: write})  # One table's fault is no other's.
    else:
        for job, written in zip(batch, results, strict=True):
            _crew.give(partial(job.go_on, written))


@contextmanager
def _tidying_the_connection() -> Iterator[None]:
    try:
        yield
    finally:
        # PostgreSQL's goes back to the pool. Reopening SQLite would cost more than a move.
        if not _IS_SQLITE or connection.errors_occurred:
            connection.close()
