"""The English word list: the phrases that make each token, and what they state."""

from rules.memory import remembered
from rules.variant.reading.grammar.english.spelling import spelled_out
from rules.variant.reading.grammar.english.tokens import Token, Word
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
from rules.variant.reading.grammar.phrases import Phrase, WordList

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


@remembered
def tokens(text: str) -> tuple[Token, ...]:
    """Every word of lower-case `text` as part of a token. No word is skipped."""
    return tuple(Token(*found) for found in _WORD_LIST.cut(spelled_out(text)))


def unknown_words(text: str) -> list[str]:
    return [token.text for token in tokens(text) if token.word is Word.UNKNOWN]
