"""Who is looking at what, and whose turn it is.

Every visitor has one turn in a round, and spends it on each of their tabs in rotation. An address
has only a few, so a household counts as several visitors and fresh cookies buy no more.
"""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

TURNS_FOR_AN_ADDRESS = 4


class Visitor(NamedTuple):
    address: str
    name: str


class Look(NamedTuple):
    plan: str  # Its key.
    until: float


class Turns:
    def __init__(self) -> None:
        # At both levels, whoever has waited longest comes first.
        self._looks: dict[Visitor, dict[str, Look]] = {}
        self._round: deque[Visitor] = deque()

    def look(self, visitor: Visitor, tab: str, look: Look) -> None:
        """This takes the place of whatever the tab was looking at."""
        self._looks.setdefault(visitor, {})[tab] = look

    def look_away(self, visitor: Visitor, tab: str) -> None:
        self._looks.get(visitor, {}).pop(tab, None)

    def forget(self, is_over: Callable[[Look], bool]) -> None:
        kept = {
            visitor: {tab: look for tab, look in tabs.items() if not is_over(look)}
            for visitor, tabs in self._looks.items()
        }
        self._looks = {visitor: tabs for visitor, tabs in kept.items() if tabs}

    def plans(self) -> set[str]:
        return {look.plan for tabs in self._looks.values() for look in tabs.values()}

    def has_room(self, visitor: Visitor, tab: str, most: int) -> bool:
        """Whether its address would be looking at no more than so many."""
        tabs = (tabs for other, tabs in self._looks.items() if other.address == visitor.address)
        return tab in self._looks.get(visitor, ()) or sum(map(len, tabs)) < most

    def take(self, is_free: Callable[[str], bool]) -> tuple[Visitor, str] | None:
        """The next visitor, and which of their plans to work on."""
        for _ in range(2):  # What is left of this round, and then a whole one.
            while self._round:
                visitor = self._round.popleft()
                if free := self._free_tabs(visitor, is_free):
                    tabs = self._looks[visitor] = self._looks.pop(visitor)
                    look = tabs[free[0]] = tabs.pop(free[0])
                    return visitor, look.plan
            self._start_round(is_free)
        return None

    def _start_round(self, is_free: Callable[[str], bool]) -> None:
        given = Counter[str]()
        for visitor in self._looks:
            if given[visitor.address] < TURNS_FOR_AN_ADDRESS and self._free_tabs(visitor, is_free):
                given[visitor.address] += 1
                self._round.append(visitor)

    def _free_tabs(self, visitor: Visitor, is_free: Callable[[str], bool]) -> list[str]:
        return [tab for tab, look in self._looks.get(visitor, {}).items() if is_free(look.plan)]
