"""The kinds of word that the grammars know."""

from enum import Enum, auto
from typing import NamedTuple

from rules.variant.reading.grammar.parts import NO_TRAITS, Noun, Traits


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
    OF, WITH, SLASH, LINK, INCLUDING, USING = auto(), auto(), auto(), auto(), auto(), auto()
    AND, ALSO, COMMA, BREAK, OPEN, CLOSE = auto(), auto(), auto(), auto(), auto(), auto()
    SIZE = auto()  # A number in a form that can only be a size, and never a count.
    UNKNOWN = auto()


class Token(NamedTuple):
    """Each language has its own kind, which tells from the text what the properties ask."""

    word: Word
    text: str
    traits: Traits = NO_TRAITS

    @property
    def number(self) -> int:
        """For a set's name, its size."""
        raise NotImplementedError

    @property
    def is_plural(self) -> bool:
        raise NotImplementedError

    @property
    def about(self) -> Noun:
        """The groups that it points to, as "in each run" does."""
        raise NotImplementedError

    @property
    def says_all(self) -> bool:
        raise NotImplementedError

    @property
    def looks_ahead(self) -> bool:
        """Whether its "in all" is about a quality that follows, if one does."""
        return False

    @property
    def is_plus(self) -> bool:
        """Unlike "and", it always adds cards."""
        return self.text in {"+", "plus"}
