"""Parsers for single tokens, which grammars are built from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from parsy import Parser, Result, fail, success, test_item

from rules.variant.reading.grammar.parts import Noun, Traits
from rules.variant.reading.grammar.tokens import Token, Word

NOUNS: dict[Word, Noun] = {
    Word.SET: "set",
    Word.GROUP: "group",
    Word.RUN: "run",
    Word.FLUSH: "group",
    Word.STRAIGHT_FLUSH: "run",
}
# The words that say which kind a group is.
KIND_WORDS = (Word.SAME_COLOR, Word.ONE_COLOR, Word.ONE_PARITY, Word.ONE_NUMBER, Word.IN_A_ROW)


def one(*words: Word) -> Parser:
    return test_item(lambda token: token.word in words, words[0].name)


def some(*words: Word, least: int = 0) -> Parser:
    """As `one(*words).at_least(least)`, at a tenth of the cost."""

    def parse(stream: Sequence[Token], start: int) -> Any:
        end = start
        while end < len(stream) and stream[end].word in words:
            end += 1
        if end - start < least:
            return Result.failure(end, words[0].name)
        return Result.success(end, list(stream[start:end]))

    return Parser(parse)


def where(parser: Parser, holds: Callable[[Any], object]) -> Parser:
    return parser.bind(lambda value: success(value) if holds(value) else fail("another word"))


def not_before(parser: Parser) -> Parser:
    return parser.should_fail("another word")


def stated_by(found: Iterable[Token]) -> Traits:
    return frozenset().union(*(token.traits for token in found))
