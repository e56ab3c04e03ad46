"""How much is done at once. Work that takes long makes room for the next."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from queue import SimpleQueue

from django.db import connection

from games.site.errors import Refused
from rules.messages import say

MOST_ASIDE = 64
_leave: ContextVar[Callable[[], object] | None] = ContextVar("leave", default=None)
_aside: list[None] = []  # Adding to a list needs no lock.
_at_work: set[int] = set()  # The crews' threads that have a job, and haven't stood aside.


def very_busy() -> Refused:
    return Refused(503, "overloaded", say("The site is very busy. Try again shortly."))


@contextmanager
def standing_aside() -> Iterator[None]:
    """Gives this work's place up for good: the little that is left afterwards needs none."""
    if len(_aside) >= MOST_ASIDE:
        raise very_busy()
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()  # It goes back to the pool.
    if leave := _leave.get():
        leave()
    _aside.append(None)
    try:
        yield
    finally:
        _aside.pop()


def those_aside() -> int:
    return len(_aside)


def a_crew_is_at_work() -> bool:
    return bool(_at_work)


def is_in_a_crew() -> bool:
    """This thread. One that has stood aside is in it no more."""
    return threading.get_ident() in _at_work


class Places(asyncio.Semaphore):
    """For requests, each of which has a thread of its own."""

    @contextmanager
    def occupied(self) -> Iterator[None]:
        """For one that has been acquired. It is free again at the end, or on standing aside."""
        loop = asyncio.get_running_loop()
        with ExitStack() as place:
            place.callback(self.release)
            token = _leave.set(lambda: loop.call_soon_threadsafe(place.close))
            try:
                yield
            finally:
                _leave.reset(token)


class Crew:
    """Threads that take jobs in order. One that stands aside is replaced, and ends with its job."""

    def __init__(self, count: int) -> None:
        self._jobs = SimpleQueue[Callable[[], None]]()
        self._to_hire = count

    def give(self, job: Callable[[], None]) -> None:
        if self._to_hire:
            self._to_hire -= 1
            self._hire()
        self._jobs.put(job)

    def _hire(self) -> None:
        threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        me = threading.get_ident()

        def leave() -> None:
            _at_work.discard(me)
            _leave.set(None)
            self._hire()

        _leave.set(leave)
        while _leave.get():
            job = self._jobs.get()
            _at_work.add(me)
            try:
                job()
            finally:
                _at_work.discard(me)
        connection.close()
