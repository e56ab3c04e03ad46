"""What an English token's text says of it."""

import re

from rules.variant.reading.grammar.english.spelling import RANK_WORDS, SET_NAMES
from rules.variant.reading.grammar.parts import Noun
from rules.variant.reading.grammar.tokens import Token

_NAMED = {"one": 1, "tens": 10} | RANK_WORDS
_NUMBER = re.compile(rf"\d+|\b(?:one\b|tens|{'|'.join(RANK_WORDS)})")
_ABOUT: dict[str, Noun] = {
    "set": "set", "book": "set", "pair": "set", "run": "run", "sequence": "run", "straight": "run",
}  # fmt: skip


class EnglishToken(Token):
    __slots__ = ()

    @property
    def number(self) -> int:
        return SET_NAMES.get(self.text.removesuffix("s")) or numbers_in(self.text)[0]

    @property
    def is_plural(self) -> bool:
        return self.text.endswith("s") and self.text != "series"

    @property
    def about(self) -> Noun:
        return _ABOUT.get(self.text.split()[-1].removesuffix("s"), "")

    @property
    def says_all(self) -> bool:
        return "all" in self.text.split()


def numbers_in(phrase: str) -> list[int]:
    """ "A Wild" has the number 1, and "Queens" has 12."""
    return [_NAMED.get(n) or int(n) for n in _NUMBER.findall(phrase)] or [1]
