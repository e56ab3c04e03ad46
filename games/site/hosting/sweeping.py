"""When a server collects garbage. Every table waits meanwhile, so sweeps are small or seldom.

Left to itself, Python sweeps young objects only as their number grows. Moves replace objects
without adding any, so the young, and then the middle generation, would pile up into a long pause.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

BEAT_SECONDS = 0.5
YOUNG, MIDDLE, ALL = 0, 1, 2
# In the allocator's blocks, which are about as many as its objects.
LEAST_GROWTH = 50_000
A_SOCKET = 260  # What each of 4,000 added to a server, before any move.
GROWTH = 0.25  # The share of what isn't frozen that may be old garbage.
NEVER = 10**9


def start(sockets: Callable[[], int], requests: Callable[[], int]) -> None:
    """They count those that are open now."""
    gc.collect()
    gc.freeze()  # What is left by now lives for ever.
    gc.set_threshold(10_000, NEVER, NEVER)
    Sweeper(sockets, requests).beat()


class Sweeper:
    def __init__(self, sockets: Callable[[], int], requests: Callable[[], int]) -> None:
        self._sockets, self._requests = sockets, requests
        self._most_sockets = 0  # Since the last sweep of all. One that closes takes a while to go.
        self._frozen = self._after_middle = self._others_after_all = sys.getallocatedblocks()

    def beat(self) -> None:
        """What outlives a sweep of the middle is old. A request's objects had better not be."""
        self._most_sockets = max(self._most_sockets, self._sockets())
        if not self._requests() or self._has_grown(_left_by_sweeping(YOUNG)):
            self._after_middle = _left_by_sweeping(MIDDLE)
            if self._has_old_garbage(self._after_middle):
                self._after_middle, self._most_sockets = _left_by_sweeping(ALL), self._sockets()
                self._others_after_all = self._besides_sockets(self._after_middle)
        asyncio.get_running_loop().call_later(BEAT_SECONDS, self.beat)

    def _has_grown(self, blocks: int) -> bool:
        """From the least that it has been since the middle was swept."""
        self._after_middle = min(self._after_middle, blocks)
        return blocks > self._after_middle + LEAST_GROWTH or self._has_old_garbage(blocks)

    def _has_old_garbage(self, blocks: int) -> bool:
        """A room that fills up leaves none, so sockets' own growth doesn't count."""
        grown = self._besides_sockets(blocks) - self._others_after_all
        return grown > max((blocks - grown - self._frozen) * GROWTH, LEAST_GROWTH)

    def _besides_sockets(self, blocks: int) -> int:
        return blocks - A_SOCKET * self._most_sockets


def _left_by_sweeping(generation: int) -> int:
    gc.collect(generation)
    return sys.getallocatedblocks()
