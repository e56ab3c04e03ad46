"""What things are called with ordinary playing cards: suit, Joker, contract.

Sentences are written once, in Phase 10's words. A dialect changes words in a sentence's template,
and so never in anything that people typed.
"""

import re
from functools import cache
from typing import NamedTuple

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
_JOKERS = {"Wild": "Joker", "Wilds": "Jokers"}
_WILD_CARDS = {"Wild": "wild card", "Wilds": "wild cards"}
_CONTRACTS = {
    "phase": "contract",
    "phases": "contracts",
    "Phase 10": "Phase 10",
    "classic phase": "Phase 10 phase",
}


class Dialect(NamedTuple):
    suits: bool = False
    wild_ranks: bool = False  # Then not every Wild is a Joker.
    contracts: bool = False
    runs_in_suit: bool = False  # Then it goes without saying.

    @property
    def glossary(self) -> dict[str, str]:
        """The scripts get it too."""
        return _glossary(self)

    def reworded(self, template: str) -> str:
        return _reworded(self, template) if self.suits else template


PHASE_10 = Dialect()


@cache
def _glossary(dialect: Dialect) -> dict[str, str]:
    """The longest phrases come first."""
    if not dialect.suits:
        return {}
    words = _SUITS | (_CONTRACTS if dialect.contracts else {})
    words |= {"color run": "run"} if dialect.runs_in_suit else {}
    words = {old.capitalize(): new.capitalize() for old, new in words.items()} | words
    words |= _WILD_CARDS if dialect.wild_ranks else _JOKERS
    return {old: words[old] for old in sorted(words, key=len, reverse=True)}


@cache
def _reworded(dialect: Dialect, template: str) -> str:
    glossary = dialect.glossary

    def changed(found: re.Match[str]) -> str:
        new = glossary.get(found[0], found[0])
        is_first = found[0][0].isupper() and template[: found.start()][-2:] in {"", ". "}
        return new[0].upper() + new[1:] if is_first else new

    return re.sub(rf"\{{.*?\}}|\b(?:{'|'.join(glossary)})\b", changed, template)
