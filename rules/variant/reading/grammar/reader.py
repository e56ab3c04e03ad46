"""What the words of a phase may mean in one language, within a bound on the effort."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, TypeAlias

from parsy import ParseError, Parser

from rules.effort import checkpoint
from rules.groups.shapes import Need
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.lexicon import Lexicon
from rules.variant.reading.grammar.meaning import meanings, too_many_groups
from rules.variant.reading.grammar.parts import Meanings, Reading
from rules.variant.reading.grammar.terminals import NOUNS
from rules.variant.reading.grammar.tokens import Word

Read: TypeAlias = Callable[[str], Meanings]

# Six groups with every quality, and every condition, come to fewer.
MOST_TOKENS = 120
# In tokens parsed. It is enough for any phase that a page prints, with brackets tried both ways.
EFFORT = 230
_EFFORT_OF_A_START = 4  # More, for each number or noun at which a group may start.
_MOST_MARKS = 4 * limits.GROUPS
_MARKS = {Word.AND, Word.ALSO, Word.COMMA, Word.BREAK, Word.OPEN, Word.NOTATION}
_NUMBERS = {Word.NUMBER, Word.SET_NAME}


class Reader:
    """For one phase, whose words may be tried in several ways. Past `effort` it reads no more."""

    lexicon: ClassVar[Lexicon]
    phase: ClassVar[Parser]
    in_all: ClassVar[str]  # A pattern for what follows the 6 of "2 sets of 3 (6 cards)".

    def __init__(self, effort: int = EFFORT) -> None:
        self._effort = effort

    def read(self, words: str) -> Meanings:
        """Raises `Unreadable` if they are clear, but ask for what can't be."""
        if len(words) > limits.PHASE_TEXT:  # Only a printed phase is so long, and it is plain.
            return self.parsed(words)
        return self.typed(words)

    def typed(self, words: str) -> Meanings:
        """In each way that the language's shortenings may be taken."""
        raise NotImplementedError

    def parsed(self, words: str) -> Meanings:
        checkpoint()
        found = self.lexicon.tokens(words)
        if len(found) > MOST_TOKENS or any(token.word is Word.UNKNOWN for token in found):
            return Meanings()
        numbers = sum(token.word in _NUMBERS for token in found)
        if numbers > 3 * limits.GROUPS:
            raise too_many_groups()
        starts = max(numbers, sum(token.word in NOUNS for token in found))
        self._effort -= len(found) + _EFFORT_OF_A_START * starts
        if self._effort < 0 or sum(token.word in _MARKS for token in found) > _MOST_MARKS:
            return Meanings()
        try:
            return meanings(self.phase.parse(found))
        except ParseError:
            return Meanings()

    def with_aside(self, words: str, read: Read, *, must_restate: bool = False) -> Meanings:
        """Brackets may restate a phase, "full house (set of 3 + pair)", count it, or go on."""
        if aside := re.fullmatch(r"([^()]+)\(([^()]+)\)", words):
            with suppress(Unreadable):
                if restated := self._restated(aside[1], aside[2], read, must_restate):
                    return restated
        return read(words)

    def _restated(self, outer: str, inner: str, read: Read, must: bool) -> Meanings | None:
        if not (outside := read(outer).sure):
            return None
        if re.fullmatch(f"{outside.size} {self.in_all}", inner):
            return Meanings((outside,))
        if not (inside := read(inner).sure):
            return None
        if sorted(map(repr, outside.needs)) == sorted(map(repr, inside.needs)):
            return Meanings((inside._replace(keys=outside.keys | inside.keys),))
        if outside == Reading((Need("cards", inside.size),)):  # "6 cards (2 sets of 3)"
            return Meanings((inside,))
        return Meanings((outside, inside), "ambiguous") if must else None
