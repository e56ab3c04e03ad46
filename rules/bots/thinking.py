"""How much a bot may think about one question, such as which phase to collect.

Steps are counted from the rules and the cards alone, never from what was cached, so the same seed
gives the same game. Usual rules use a small part of them.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from rules.effort import checkpoint

Option = TypeVar("Option")

STEPS = 500


def affordable(options: Sequence[Option], cost: Callable[[Option], float]) -> Iterator[Option]:
    """The first, and then each of the others while those before it have left any steps."""
    yield from options[:1]
    left: float = STEPS
    for before, option in pairwise(options):
        checkpoint()
        if (left := left - cost(before)) <= 0:
            return
        yield option
