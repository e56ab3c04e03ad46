"""What a German token's text says of it."""

import re

from rules.variant.reading.grammar.german.spelling import (
    NOUNS,
    RANK_WORDS,
    RUNS,
    SETS,
    forms_of,
    in_each_spelling,
    loosely,
)
from rules.variant.reading.grammar.parts import Noun
from rules.variant.reading.grammar.tokens import Token

SET_NAMES = {
    "paar": 2,
    "pärchen": 2,
    "trio": 3,
    "tripel": 3,
    "triple": 3,
    "terzett": 3,
    "quartett": 4,
    "quadrupel": 4,
    "quintett": 5,
}
_NAMED = in_each_spelling(RANK_WORDS | SET_NAMES)
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(_NAMED)})")
_PLURAL = re.compile(loosely(rf"(?:{'|'.join(NOUNS.values())}|linge|paare|trios|quartette)n?$"))
_ABOUT: dict[Noun, re.Pattern[str]] = {
    "set": re.compile(loosely(rf"\b(?:{forms_of(SETS)}|\d+linge?)$")),
    "run": re.compile(loosely(rf"\b(?:{forms_of(RUNS)})$")),
}


class GermanToken(Token):
    __slots__ = ()

    @property
    def number(self) -> int:
        return numbers_in(self.text)[0]

    @property
    def is_plural(self) -> bool:
        return bool(_PLURAL.search(self.text))

    @property
    def about(self) -> Noun:
        return next((noun for noun, ending in _ABOUT.items() if ending.search(self.text)), "")

    @property
    def says_all(self) -> bool:
        return self.text.startswith("alle")

    @property
    def looks_ahead(self) -> bool:
        return self.text == "insgesamt"


def numbers_in(phrase: str) -> list[int]:
    """ "Ein Joker" has the number 1, and "Damen" has 12."""
    return [_NAMED.get(n) or int(n) for n in _NUMBER.findall(phrase)] or [1]
