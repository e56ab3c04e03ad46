"""What things are called with ordinary playing cards: suit, Joker, contract.

Sentences are written once, in Phase 10's words. A dialect changes words in a sentence's template,
and so never in anything that people typed.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from frozendict import frozendict

_SUITS = {
    "color": "suit",
    "colors": "suits",
    "color run": "suited run",
    "Suits and colors": "Suits and colors",
    "any number and": "any rank and",
    "any numbers": "any ranks",
    "certain numbers": "certain ranks",
    "different number": "different rank",
    "different numbers": "different ranks",
    "each number": "each rank",
    "each number of players": "each number of players",
    "every number": "every rank",
    "numbered": "ranked",
    "numbers in a row": "ranks in a row",
    "one number": "one rank",
    "one number or a range": "one number or a range",
    "own numbers": "own ranks",
    "same number": "same rank",
}
_CONTRACTS = {
    "phase": "contract",
    "phases": "contracts",
    "Phase 10": "Phase 10",
    "classic phase": "Phase 10 phase",
}


class Swaps(NamedTuple):
    """One language's words that change, by what changes them."""

    suits: Mapping[str, str] = frozendict()
    contracts: Mapping[str, str] = frozendict()
    runs_in_suit: Mapping[str, str] = frozendict()
    jokers: Mapping[str, str] = frozendict()
    wild_ranks: Mapping[str, str] = frozendict()


IN_ENGLISH = Swaps(
    suits=frozendict(_SUITS),
    contracts=frozendict(_CONTRACTS),
    runs_in_suit=frozendict({"color run": "run"}),
    jokers=frozendict(Wild="Joker", Wilds="Jokers"),
    wild_ranks=frozendict(Wild="wild card", Wilds="wild cards"),
)


class Dialect(NamedTuple):
    suits: bool = False
    wild_ranks: bool = False  # Then not every Wild is a Joker.
    contracts: bool = False
    runs_in_suit: bool = False  # Then it goes without saying.

    def glossary(self, swaps: Swaps = IN_ENGLISH) -> dict[str, str]:
        return _glossary(self, swaps)

    def reworded(self, template: str, swaps: Swaps = IN_ENGLISH) -> str:
        return _reworded(self, swaps, template) if self.suits else template


PHASE_10 = Dialect()


@cache
def _glossary(dialect: Dialect, swaps: Swaps) -> dict[str, str]:
    """The longest phrases come first."""
    if not dialect.suits:
        return {}
    words = {**swaps.suits, **(swaps.contracts if dialect.contracts else {})}
    words |= swaps.runs_in_suit if dialect.runs_in_suit else {}
    words = {old.capitalize(): new.capitalize() for old, new in words.items()} | words
    words |= swaps.wild_ranks if dialect.wild_ranks else swaps.jokers
    return {old: words[old] for old in sorted(words, key=len, reverse=True)}


@cache
def _reworded(dialect: Dialect, swaps: Swaps, template: str) -> str:
    glossary = dialect.glossary(swaps)

    def changed(found: re.Match[str]) -> str:
        new = glossary.get(found[0], found[0])
        is_first = found[0][:1].isupper() and template[: found.start()][-2:] in {"", ". "}
        return new[0].upper() + new[1:] if is_first else new

    return re.sub(rf"\{{.*?\}}|\b(?:{'|'.join(glossary)})\b", changed, template)
