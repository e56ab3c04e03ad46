"""The German words that cast doubt on the part of a phase which could be read."""

import re

from rules.variant.reading.grammar.german.grammar import group, head
from rules.variant.reading.grammar.german.spelling import (
    COLOR_WORDS,
    NOUNS,
    SUIT_WORDS,
    forms_of,
    loosely,
)
from rules.variant.reading.grammar.german.words import LEXICON
from rules.variant.reading.grammar.salvage import Salvage

_GROUP = rf"(?:{forms_of(NOUNS)}|\d+linge?|paaren?)"
_WORD = r"[^\W\d]+ "


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(loosely(pattern))


SALVAGE = Salvage(
    lexicon=LEXICON,
    head=head,
    group=group,
    either="oder",
    cards="karten",
    of_each="jeder",
    loosens=_words(
        r"\b(?:oder|entweder|außer|statt|anstatt|darf|dürfen|kann|können|\w*schritt\w*|lücken?"
        r"|fehl\w+|überspr\w+|vielfach~|primzahl~|ecke|abstand|zweit~|dritt~|fibonacci|wie|zb"
        r"|beispiel|nicht|(?:verschieden|unterschiedlich)~ (?:zahl|wert)~)\b"
    ),
    mixes=_words(
        rf"\b(?:\w*wechsel\w*|hälfte|(?:un)?gerad|{'|'.join(COLOR_WORDS | SUIT_WORDS)})~\b"
    ),
    hides_the_size=_words(
        rf"^(?:aus |von )?(?:\d+er )?{_GROUP}\b|^(?:aus |von )?(?:jede|joker|aussetz)"
        rf"|^(?:je|pro|farbe)\b|\b{_GROUP} (?:aus|von) \d|\b\d+(?:er|linge?)\b"
    ),
    one=_words(r"^ein~\b"),
    card_counts=(
        _words(rf"(?:(?P<times>\d+) (?:x )?)?(?:{_WORD})*?(?P<size>\d+)er \w"),
        _words(rf"(?P<size>\d+) (?:{_WORD}){{0,3}}(?:karten|\w*zahlen|vielfache)\b"),
        _words(rf"(?:(?P<times>\d+) )?(?:{_WORD}){{1,4}}(?:aus|von) (?:je )?(?P<size>\d+)\b"),
    ),
    not_numbered=_words(r"\b(?:joker|aussetz)"),
)
