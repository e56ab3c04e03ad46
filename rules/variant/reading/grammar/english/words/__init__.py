"""The English word list: the phrases that make each token, and what they state."""

from rules.variant.reading.grammar.english.spelling import spelled_out
from rules.variant.reading.grammar.english.tokens import EnglishToken
from rules.variant.reading.grammar.english.typos import TYPOS
from rules.variant.reading.grammar.english.words import (
    colors,
    common,
    groups,
    laying,
    notation,
    numbers,
    small,
    wilds,
)
from rules.variant.reading.grammar.lexicon import Lexicon
from rules.variant.reading.grammar.phrases import Phrase, WordList
from rules.variant.reading.grammar.tokens import Word

_WORD_LIST = WordList(
    [
        *notation.PHRASES,
        *laying.PHRASES,
        *groups.KINDS,
        *wilds.PHRASES,
        *colors.PHRASES,
        *numbers.PHRASES,
        *groups.NOUNS,
        *groups.SCOPES,
        *small.PHRASES,
        Phrase(Word.UNKNOWN, r"\S+"),
    ],
    common.PIECES | notation.PIECES | groups.PIECES | wilds.PIECES | numbers.PIECES | laying.PIECES,
)
LEXICON = Lexicon(spelled_out, _WORD_LIST, EnglishToken, TYPOS)
