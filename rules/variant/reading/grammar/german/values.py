"""The German words of a setting's value."""

from rules.variant.reading.grammar.german.spelling import (
    COLOR_WORDS,
    NUMBER_WORDS,
    RANK_PLURALS,
    RANK_WORDS,
    SUIT_WORDS,
    in_each_spelling,
    spellings,
)
from rules.variant.reading.grammar.language import ValueWords

_KEYWORDS = {
    "yes": "ja wahr",
    "no": "nein falsch",
    "off": "aus",
    "none": "kein keine keiner keins unbegrenzt",
    "and": "und",
    "skip": "aussetzen aussetzer aussetzen_karte aussetzen_karten",
    "numbers": "zahlen zahlenkarten",
    "face": "augenwert kartenwert",
    "suits": "rommékarten rommekarten",
}
_SAME_AS = (
    COLOR_WORDS | SUIT_WORDS | {w: key for key, words in _KEYWORDS.items() for w in words.split()}
)
_PLURALS = {
    plural: number
    for word, number in NUMBER_WORDS.items()
    for plural in (f"{word}en", f"{word}er", f"{number}er")
    if number > 1
}

VALUE_WORDS = ValueWords(
    numbers=in_each_spelling(NUMBER_WORDS | {"ein": 1, "eine": 1, "einen": 1}),
    ranks=in_each_spelling(RANK_WORDS | RANK_PLURALS | _PLURALS | {"b": 11, "d": 12}),
    to="bis",
    joiners="und|oder",
    face_cards="bildkarten|bilder|bdk",
    minutes=r"minuten|min\.",
    keywords={way: key for word, key in _SAME_AS.items() for way in spellings(word)},
)
