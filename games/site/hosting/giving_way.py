"""Requests give way to moves, and a long one, such as checking a heavy file, to all the others."""

import time
from collections.abc import Callable
from contextlib import ExitStack

from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.site.hosting.places import a_crew_is_at_work, standing_aside, those_aside
from rules import effort

LONG_SECONDS = 0.05  # Of CPU.
STRETCH_SECONDS = 0.002
RESTS_FOR_MOVES = 3  # Each as long as a stretch. On a full site there is always another move.
SHARE = 0.5  # Of the time, for all long requests together.

View = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        with _Pace() as pace, effort.until(pace.rest):
            return get_response(request)

    return respond


class _Pace(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._next_look = time.perf_counter() + STRETCH_SECONDS
        self._rested_for = time.thread_time() + LONG_SECONDS
        self._is_aside = False

    def rest(self) -> bool:
        """At each of the engine's checkpoints. It never cuts the work short."""
        if time.perf_counter() >= self._next_look:
            if not connection.in_atomic_block:
                self._keep_to_share()
                _let_moves_pass()
            self._next_look = time.perf_counter() + STRETCH_SECONDS
        return False

    def _keep_to_share(self) -> None:
        if (worked := time.thread_time() - self._rested_for) <= 0:
            return
        if not self._is_aside:
            self._is_aside = True
            self.enter_context(standing_aside())
        time.sleep(min(worked, LONG_SECONDS) * (those_aside() / SHARE - 1))
        self._rested_for += worked


def _let_moves_pass() -> None:
    """A move lets go of the interpreter dozens of times, and would have to wait for it at each."""
    for _ in range(RESTS_FOR_MOVES):
        if a_crew_is_at_work():
            time.sleep(STRETCH_SECONDS)
