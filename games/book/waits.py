"""How long people were on each phase."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.book.summary import Trouble
from rules import Variant


class Stint(NamedTuple):
    """One person's rounds in a row on one phase."""

    phase: int | None  # Where the order is free, it may be known only once it is laid down.
    key: str | None
    laid_down: bool
    rounds: int = 1


def phase_keys(variant: Variant) -> list[str]:
    """Each phase by what it asks for, so that its figures follow it when a revision moves it."""
    seen, keys = Counter[str](), []
    for phase in variant.phases:
        seen[phase.wording] += 1
        keys.append(f"{phase.wording} #{seen[phase.wording]}")
    return keys


def joined(rounds: Iterable[Stint]) -> list[Stint]:
    """One person's single rounds, run together until they lay down or their phase changes."""
    stints: list[Stint] = []
    for now in rounds:
        last = stints[-1] if stints else None
        if last and not last.laid_down and (last.key == now.key or None in (last.key, now.key)):
            phase, key = now.phase or last.phase, now.key or last.key
            stints[-1] = Stint(phase, key, now.laid_down, last.rounds + 1)
        else:
            stints.append(now)
    return stints


def troubles(stints: Iterable[Stint]) -> dict[str, Trouble]:
    found: dict[str, Trouble] = {}
    for stint in stints:
        if stint.key:
            trouble = found.setdefault(stint.key, Trouble())
            trouble.tries += stint.rounds
            trouble.missed += stint.rounds - int(stint.laid_down)
            trouble.longest = max(trouble.longest, stint.rounds)
    return found
