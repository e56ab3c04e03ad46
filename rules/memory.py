"""Results that are worth keeping, within one allowance of bytes for the whole process.

A result may be a thousand times the size of another, and holds on to parts of many more, so no
count of entries bounds them. Each is weighed as it is stored, and once they are too heavy, all are
forgotten together: one that stayed would keep alive whatever it shares with the rest. Usual rules
are worked out again in a few ms.
"""

import gc
import sys
from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from rules.effort import checkpoint

Work = TypeVar("Work", bound=Callable[..., Any])

MOST_BYTES = 12 * 2**20
_BYTES_TO_NOTE = 80  # That an object has been weighed.
_PROGRAM = (type, ModuleType, FunctionType)


class _Memory:
    def __init__(self) -> None:
        self.clearers: list[Callable[[], None]] = []
        self._lock, self._weighed, self._bytes = Lock(), set[int](), 0

    def make_room_for(self, *things: object) -> None:
        with self._lock:
            if self._bytes > MOST_BYTES:
                self.forget()
            self._bytes += self._weight(things)

    def forget(self) -> None:
        self._weighed, self._bytes = set(), 0
        for clear in self.clearers:
            clear()

    def _weight(self, things: tuple[object, ...]) -> int:
        """Of all that they hold which hasn't been weighed yet."""
        weight, weighed, held = sys.getsizeof(things) + _BYTES_TO_NOTE, self._weighed, [*things]
        while new := {
            id(each): each
            for each in held
            if id(each) not in weighed and not isinstance(each, _PROGRAM)
        }:
            weighed.update(new)
            weight += sum(map(sys.getsizeof, new.values())) + _BYTES_TO_NOTE * len(new)
            held = gc.get_referents(*new.values())
        return weight


_MEMORY = _Memory()
forget = _MEMORY.forget


def remembered(work: Work) -> Work:
    """Like `functools.cache`, and as quick. For whatever depends on people's rules or words."""

    @cache
    @wraps(work, updated=())
    def recall(*args: Any, **named: Any) -> Any:
        checkpoint()
        result = work(*args, **named)
        _MEMORY.make_room_for(result, *args, *named.values())
        return result

    _MEMORY.clearers.append(recall.cache_clear)
    return cast(Work, recall)
