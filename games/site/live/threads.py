"""Where sockets do whatever touches the database."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import connection

from games.site.hosting.places import Crew
from rules.language import reader, reading_in

Result = TypeVar("Result")
# SQLite has one writer at a time, and more threads would only sleep on its lock.
_IS_SQLITE = connection.vendor == "sqlite"
_crew = Crew(1 if _IS_SQLITE else 4)


def in_worker(work: Callable[..., Result], *args: Any) -> asyncio.Future[Result]:
    loop, language = asyncio.get_running_loop(), reader()
    outcome: asyncio.Future[Result] = loop.create_future()

    def settle(how: Callable[[Any], None], value: object) -> None:
        if not outcome.cancelled():
            how(value)

    def job() -> None:
        if outcome.cancelled():
            return
        try:
            with reading_in(language):
                result = _with_database(work, *args)
            loop.call_soon_threadsafe(settle, outcome.set_result, result)
        except Exception as error:
            loop.call_soon_threadsafe(settle, outcome.set_exception, error)

    _crew.give(job)
    return outcome


def _with_database(work: Callable[..., Result], *args: Any) -> Result:
    try:
        return work(*args)
    finally:
        # PostgreSQL's goes back to the pool. Reopening SQLite would cost more than a move.
        if not _IS_SQLITE or connection.errors_occurred:
            connection.close()
