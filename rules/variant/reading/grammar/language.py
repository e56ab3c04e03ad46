"""All that a language must bring, for phases, lists and values to be read in it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.variant.reading.grammar.frame import Frame
from rules.variant.reading.grammar.lexicon import Lexicon
from rules.variant.reading.grammar.reader import Reader
from rules.variant.reading.grammar.salvage import Salvage


class ListWords(NamedTuple):
    """For a pasted list. Each `str` is a pattern, which is matched in any case."""

    numbers: Mapping[str, int]
    nouns: Collection[str]  # They show that a line is meant for a phase, even with a typo.
    counted: Collection[str]  # Likewise, but only beside a number.
    exact_nouns: Collection[str]  # Likewise, but only with no typo.
    links: Collection[str]
    of: Collection[str]  # The links that a size follows.
    steps: str  # What a list's numbers count: "Round 3".
    game: str
    edition: str  # The "Set" of "Set 2", a second list.
    title: str  # What may stand before the title and a colon.
    cards: str
    joiner: str
    headings: Mapping[str, str]  # For each of `tables.Role`.
    groups: Mapping[str, str]  # Headings over a count of groups, each with its singular.
    remarks: str  # Headings that add nothing to what is written under them.
    ticks: str


class ValueWords(NamedTuple):
    """For a setting's value. Each `str` is a pattern, in lower case."""

    numbers: Mapping[str, int]
    ranks: Mapping[str, int]
    to: str
    joiners: str
    face_cards: str
    minutes: str
    keywords: Mapping[str, str]  # Each with the format's own word for it.


@dataclass(frozen=True, eq=False)
class Grammar:
    frame: Frame
    lexicon: Lexicon
    reader: type[Reader]
    salvage: Salvage
    lists: ListWords
    values: ValueWords
