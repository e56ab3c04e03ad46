"""The German word list: the phrases that make each token, and what they state.

Words are written as `spelling` leaves them, and read `loosely`.
"""

from rules.variant.reading.grammar.german.spelling import loosely, spelled_out
from rules.variant.reading.grammar.german.tokens import GermanToken
from rules.variant.reading.grammar.german.typos import TYPOS
from rules.variant.reading.grammar.german.words import (
    colors,
    common,
    conditions,
    groups,
    numbers,
    small,
)
from rules.variant.reading.grammar.lexicon import Lexicon
from rules.variant.reading.grammar.phrases import Phrase, WordList
from rules.variant.reading.grammar.tokens import Word

_WORD_LIST = WordList(
    [
        *conditions.PHRASES,
        *colors.PHRASES,
        *groups.EITHER_PARITY,
        *numbers.PHRASES,
        *groups.PHRASES,
        *small.PHRASES,
        Phrase(Word.UNKNOWN, r"\S+"),
    ],
    common.PIECES | conditions.PIECES | numbers.PIECES,
    loosely,
)
LEXICON = Lexicon(spelled_out, _WORD_LIST, GermanToken, TYPOS)
