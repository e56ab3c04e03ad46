"""Lets a caller give up on work that turns out to be long. The engine has no clock of its own.

Nothing in the engine catches `CutShort`, so a result never depends on it: there is one, or none.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_over: ContextVar[Callable[[], bool] | None] = ContextVar("is_over", default=None)


class CutShort(BaseException):
    """Like a cancellation, it passes every `except Exception`."""


@contextmanager
def until(is_over: Callable[[], bool]) -> Iterator[None]:
    """Work in here raises `CutShort` soon after `is_over` first says so."""
    token = _is_over.set(is_over)
    try:
        yield
    finally:
        _is_over.reset(token)


def checkpoint() -> None:
    """For any loop whose length depends on the rules. No more than a few ms lie between two."""
    if (is_over := _is_over.get()) and is_over():
        raise CutShort
