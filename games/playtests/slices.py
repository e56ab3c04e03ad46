"""What a worker does: a slice of work on a batch. One that takes longer waits for its next turn.

It waits at one of the engine's checkpoints, in a greenlet, so the engine needn't know of slices.
"""

import time
from collections.abc import Collection

from greenlet import greenlet  # type: ignore[import-untyped]

from rules.playtest.jobs import Batches, Piece

SLICE_SECONDS = 0.1

_begun: dict[int, "_Begun"] = {}


def work_on(ticket: int, piece: Piece, wanted: Collection[int]) -> Batches | None:
    """Gives None if the piece needs another slice. Begun ones that aren't `wanted` are dropped."""
    for stale in _begun.keys() - wanted:
        _begun.pop(stale).drop()
    begun = _begun.pop(ticket, None) or _Begun(piece)
    batches = begun.go_on()
    if batches is None:
        _begun[ticket] = begun
    return batches


def warm_up() -> None:
    """To be asked for this, a worker has had to start and load the engine."""


class _Begun:
    def __init__(self, piece: Piece) -> None:
        self._greenlet = greenlet(lambda: piece.run(self._clock))
        self._earlier = self._resumed = 0.0

    def go_on(self) -> Batches | None:
        self._resumed = time.thread_time()
        batches: Batches | None = self._greenlet.switch()
        return batches

    def drop(self) -> None:
        self._greenlet.throw()

    def _clock(self) -> float:
        """The piece's own time. Its slice ends when it looks at this too late."""
        seconds = time.thread_time() - self._resumed
        if seconds < SLICE_SECONDS:
            return self._earlier + seconds
        self._earlier += seconds
        self._greenlet.parent.switch(None)
        return self._earlier
