"""When a server collects garbage. Every table waits meanwhile, so sweeps are small or seldom."""

import asyncio
import gc

BEAT_SECONDS = 0.5
BEATS = (1, 600, 7200)  # Between two sweeps of each generation.


def start() -> None:
    gc.collect()
    gc.freeze()  # What is left by now lives for ever.
    gc.set_threshold(10_000, 2, 200)
    _beat(1)


def _beat(count: int) -> None:
    """Python sweeps only once the heap grows. Moves renew it without, and the young pile up."""
    gc.collect(max(age for age, every in enumerate(BEATS) if count % every == 0))
    asyncio.get_running_loop().call_later(BEAT_SECONDS, _beat, count + 1)
