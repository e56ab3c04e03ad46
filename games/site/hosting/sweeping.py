"""When a server collects garbage. Every table waits meanwhile, so sweeps are small or seldom.

Left to itself, Python sweeps young objects only as their number grows. Moves replace objects
without adding any, so the young would pile up into one long pause.
"""

import asyncio
import gc
import sys

BEAT_SECONDS = 0.5
YOUNG, MIDDLE, ALL = 0, 1, 2
# What isn't frozen may grow by this share, or by this many blocks, before older objects are swept.
GROWTH, LEAST_GROWTH = 0.25, 50_000
NEVER = 10**9


def start() -> None:
    gc.collect()
    gc.freeze()  # What is left by now lives for ever.
    gc.set_threshold(10_000, NEVER, NEVER)
    _beat(frozen=sys.getallocatedblocks(), kept=0)


def _beat(frozen: int, kept: int) -> None:
    """`kept` blocks, besides the `frozen` ones, outlived the last sweep of all."""
    allowed = frozen + kept + max(kept * GROWTH, LEAST_GROWTH)
    gc.collect(YOUNG)
    if sys.getallocatedblocks() > allowed:
        gc.collect(MIDDLE)  # Most of the growth is what slow requests left.
    if sys.getallocatedblocks() > allowed:
        gc.collect(ALL)
        kept = sys.getallocatedblocks() - frozen
    asyncio.get_running_loop().call_later(BEAT_SECONDS, _beat, frozen, kept)
