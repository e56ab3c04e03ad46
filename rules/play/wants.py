"""What one place in a group takes.

A want is written like a card with blanks: ``*7`` is any 7, ``R*`` any red, ``R7`` the red 7,
``*even`` any even card and ``Rodd`` any odd red. A group is a row of wants, and a Wild stands for
the want of its place.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeAlias

from rules.cards import COLOR_NAMES, NUMBER, WILD, Card
from rules.variant.needs import RUNS, Kind, Need

Want: TypeAlias = str
Wants: TypeAlias = tuple[Want, ...]

_PARITY = {card: "odd" if number % 2 else "even" for card, number in NUMBER.items()}
_BY_NUMBER = {card: f"*{number}" for card, number in NUMBER.items()}

# What a natural card counts as in each kind of group. Sets and runs share one table.
COUNTS_AS: Final[dict[Kind, dict[Card, Want]]] = {
    "color_run": {card: card for card in NUMBER},
    "run": _BY_NUMBER,
    "set": _BY_NUMBER,
    "color_parity": {card: card[0] + _PARITY[card] for card in NUMBER},
    "color": {card: f"{card[0]}*" for card in NUMBER},
    "parity": {card: f"*{_PARITY[card]}" for card in NUMBER},
}
FITS: Final[dict[Want, frozenset[Card]]] = {
    want: frozenset([WILD, *(card for card in table if table[card] == want)])
    for table in COUNTS_AS.values()
    for want in set(table.values())
}


class Layout(NamedTuple):
    """All that decides which groups exist: the deck's colors and numbers, and whether runs wrap."""

    letters: str
    numbers: range
    wrap: bool

    @property
    def cards(self) -> list[Card]:
        return [f"{letter}{number}" for letter in self.letters for number in self.numbers]

    def step(self, want: Want, by: int) -> Want | None:
        """The want `by` places further along a run, if the run can reach it."""
        place = int(want[1:]) - self.numbers.start + by
        if self.wrap or 0 <= place < len(self.numbers):
            return f"{want[0]}{self.numbers[place % len(self.numbers)]}"
        return None

    def row(self, kind: Kind, first: Want, length: int) -> Wants | None:
        """The wants of a group that starts with `first`, if it can be that long."""
        if kind not in RUNS:
            return (first,) * length
        wants = [want for by in range(length) if (want := self.step(first, by))]
        return tuple(wants) if len(wants) == length <= len(self.numbers) else None


@lru_cache(maxsize=1024)
def placements(need: Need, layout: Layout) -> tuple[Wants, ...]:
    """Every group that would meet `need`: a set of 1s, a set of 2s, and so on."""
    firsts = dict.fromkeys(COUNTS_AS[need.kind][card] for card in layout.cards)
    return tuple(filter(None, (layout.row(need.kind, first, need.size) for first in firsts)))


def choice(need: Need, layout: Layout) -> float:
    """How many different cards could be in one such group, for each card that it needs."""
    wants = set(next(iter(placements(need, layout)), ()))
    return sum(COUNTS_AS[need.kind][card] in wants for card in layout.cards) / need.size


def number_of(want: Want) -> int | None:
    return int(want[1:]) if want[1:].isdigit() else None


@cache
def want_name(want: Want) -> str:
    """A want as people say it: "7", "red 7", "red", "even"."""
    return " ".join(filter(None, [COLOR_NAMES.get(want[0]), want[1:].strip("*")]))
