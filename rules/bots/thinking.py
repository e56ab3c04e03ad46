"""How much a bot may think about one question, such as which phase to collect.

Steps are counted from the rules and the cards alone, never from what was cached, so the same seed
gives the same game. Usual rules use a small part of them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rules.effort import checkpoint

Option = TypeVar("Option")

STEPS = 500


def affordable(options: Sequence[Option], cost: Callable[[Option], float]) -> Iterable[Option]:
    """The first, and then each of the others while those before it have left any steps."""
    return _while_steps_last(options, cost) if len(options) > 1 else options


def _while_steps_last(
    options: Sequence[Option], cost: Callable[[Option], float]
) -> Iterator[Option]:
    left: float = STEPS
    for option in options:
        checkpoint()
        yield option
        if (left := left - cost(option)) <= 0:
            return
