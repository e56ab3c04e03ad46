"""Phases in English."""

from rules.variant.reading.grammar.english.frame import FRAME
from rules.variant.reading.grammar.english.lists import LIST_WORDS
from rules.variant.reading.grammar.english.reader import EnglishReader
from rules.variant.reading.grammar.english.salvage import SALVAGE
from rules.variant.reading.grammar.english.values import VALUE_WORDS
from rules.variant.reading.grammar.english.words import LEXICON
from rules.variant.reading.grammar.language import Grammar

ENGLISH = Grammar(FRAME, LEXICON, EnglishReader, SALVAGE, LIST_WORDS, VALUE_WORDS)
