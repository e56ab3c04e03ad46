"""How much is done at once. Work that only waits for another process makes room for the next."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar

from django.db import connection

_leave: ContextVar[Callable[[], object] | None] = ContextVar("leave", default=None)


class Places(asyncio.Semaphore):
    @contextmanager
    def occupied(self) -> Iterator[None]:
        """For one that has been acquired. It is free again at the end, or at `stand_aside`."""
        loop = asyncio.get_running_loop()
        with ExitStack() as place:
            place.callback(self.release)
            token = _leave.set(lambda: loop.call_soon_threadsafe(place.close))
            try:
                yield
            finally:
                _leave.reset(token)


def stand_aside() -> None:
    """From a place's thread, outside any transaction. The little that is left needs no place."""
    if leave := _leave.get():
        connection.close()
        leave()
