"""The kinds of word that the English grammars know."""

import re
from enum import Enum, auto
from typing import NamedTuple

from rules.variant.reading.grammar.english.spelling import RANK_WORDS
from rules.variant.reading.grammar.parts import NO_TRAITS, Traits

_NAMED = {"one": 1, "tens": 10} | RANK_WORDS
_NUMBER = re.compile(rf"\d+|\b(?:one\b|tens|{'|'.join(RANK_WORDS)})")


class Word(Enum):
    # Nouns.
    SET, GROUP, RUN, FLUSH, STRAIGHT_FLUSH = auto(), auto(), auto(), auto(), auto()
    SET_NAME, FULL_HOUSE, CARDS = auto(), auto(), auto()
    # What makes the kinds.
    ANY_COLOR, SAME_COLOR, ONE_COLOR, COLOR = auto(), auto(), auto(), auto()
    ONE_PARITY, ONE_NUMBER, IN_A_ROW = auto(), auto(), auto()
    # Qualities and conditions. A WILD_CARD is one of those only after a word like "with".
    QUALITY, COUNT, WILD_CARD, NOTATION, KEY = auto(), auto(), auto(), auto(), auto()
    # What they are about.
    EACH, EACH_GROUP, BOTH, ALL, IN_ALL, THE_GROUP = auto(), auto(), auto(), auto(), auto(), auto()
    # Small words.
    NUMBER, A, ANY, TIMES, AT_LEAST, OR_MORE = auto(), auto(), auto(), auto(), auto(), auto()
    OF, WITH, SLASH, LINK, INCLUDING = auto(), auto(), auto(), auto(), auto()
    AND, ALSO, COMMA, BREAK, OPEN, CLOSE = auto(), auto(), auto(), auto(), auto(), auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    word: Word
    text: str
    traits: Traits = NO_TRAITS

    @property
    def number(self) -> int:
        return numbers_in(self.text)[0]

    @property
    def is_plural(self) -> bool:
        return self.text.endswith("s") and self.text != "series"


def numbers_in(phrase: str) -> list[int]:
    """ "A Wild" has the number 1, and "Queens" has 12."""
    return [_NAMED.get(n) or int(n) for n in _NUMBER.findall(phrase)] or [1]
