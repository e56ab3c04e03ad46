"""What a phase asks for: groups, each of a kind and a size."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias, get_args

Kind: TypeAlias = Literal["set", "run", "color", "color_run", "parity", "color_parity"]
KINDS: tuple[Kind, ...] = get_args(Kind)
RUNS = frozenset({"run", "color_run"})

KIND_NAMES: dict[Kind, str] = {
    "set": "set",
    "run": "run",
    "color": "one color",
    "color_run": "color run",
    "parity": "even or odd",
    "color_parity": "even or odd, one color",
}
KIND_MEANINGS: dict[Kind, str] = {
    "set": "cards of one number, in any colors",
    "run": "numbers in a row, in any colors",
    "color": "cards of one color, with any numbers",
    "color_run": "numbers in a row, all in one color",
    "parity": "cards that are all even or all odd",
    "color_parity": "cards of one color that are all even or all odd",
}


class Need(NamedTuple):
    kind: Kind
    size: int

    def english(self) -> str:
        """One such group: "run of 4", "7 cards of one color"."""
        if self.kind == "color":
            return f"{self.size} cards of one color"
        if self.kind == "parity":
            return f"{self.size} even or odd cards"
        if self.kind == "color_parity":
            return f"{self.size} even or odd cards of one color"
        return f"{KIND_NAMES[self.kind]} of {self.size}"


Needs: TypeAlias = tuple[Need, ...]


def canonical(needs: Needs) -> str:
    """The text that the API promises: ``set 3 + run 4``."""
    return " + ".join(f"{kind} {size}" for kind, size in needs)


def english(needs: Needs) -> str:
    """The text that pages print: "2 sets of 3 + 1 run of 4". It reads back as the same needs."""
    parts = []
    for need, alike in groupby(needs):
        times = len(list(alike))
        if need.kind == "set" or need.kind in RUNS:
            parts.append(f"{times} {KIND_NAMES[need.kind]}{'s' * (times > 1)} of {need.size}")
        else:
            parts += [need.english()] * times
    return " + ".join(parts)
