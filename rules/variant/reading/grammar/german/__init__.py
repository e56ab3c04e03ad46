"""Phases in German."""

from rules.variant.reading.grammar.german.frame import FRAME
from rules.variant.reading.grammar.german.lists import LIST_WORDS
from rules.variant.reading.grammar.german.reader import GermanReader
from rules.variant.reading.grammar.german.salvage import SALVAGE
from rules.variant.reading.grammar.german.values import VALUE_WORDS
from rules.variant.reading.grammar.german.words import LEXICON
from rules.variant.reading.grammar.language import Grammar

GERMAN = Grammar(FRAME, LEXICON, GermanReader, SALVAGE, LIST_WORDS, VALUE_WORDS)
