"""How long a game took, from clocks that may be wrong and evenings that may be days apart."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from statistics import median

LONGEST_ROUND = 3600  # Any longer, and there was a break in it.
QUICKEST_BY_HAND = 30  # Any quicker, and the round was being copied from paper.


def seconds_played(moments: Sequence[datetime | None], quickest: float = 0) -> int | None:
    """From the start, and each round's end. A round with no likely length counts as a usual one.

    None unless at least half of the rounds have one.
    """
    gaps = [(end - start).total_seconds() for start, end in pairwise(moments) if start and end]
    likely, rounds = [gap for gap in gaps if quickest <= gap <= LONGEST_ROUND], len(moments) - 1
    if not likely or 2 * len(likely) < rounds:
        return None
    return round(sum(likely) + (rounds - len(likely)) * median(likely))
