"""How much a bot may think about one question, such as which phase to collect.

Steps are counted from the rules and the cards alone, never from what was cached, so the same seed
gives the same game. Usual rules use a small part of them.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rules.effort import checkpoint
from rules.groups.search import Budget

Option = TypeVar("Option")

STEPS = 1500


def affordable(options: Iterable[Option], budget: Budget) -> Iterator[Option]:
    """The first, and then the others while steps are left. The caller takes off what each cost."""
    for option in options:
        yield option
        if budget.steps <= 0:
            return
        checkpoint()
