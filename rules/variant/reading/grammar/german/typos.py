"""The German words that a typo may be taken for."""

from rules.variant.reading.grammar.german.spelling import (
    COLOR_WORDS,
    NOUNS,
    NUMBER_WORDS,
    RANK_PLURALS,
    SUIT_WORDS,
    spellings,
)
from rules.variant.reading.grammar.lexicon import Typos

_SIZES = [word for word, number in NUMBER_WORDS.items() if 2 <= number <= 12]
_SET_STEMS = ["zwil", "dril", *_SIZES[2:]]
_ADJECTIVES = (
    "gleich gerad ungerad einfarbig gleichfarbig verschieden aufeinanderfolgend rot blau grün gelb"
)
_OTHERS = "karten farbe farben zahlen joker jokern ohne einer derselben höchstens mindestens paare"
# Those that show a line to be a phase, since no title would have them by chance.
COMPOUNDS = [
    *(f"{stem}ling{ending}" for stem in _SET_STEMS for ending in ("", "e")),
    *(
        f"{size}{noun}{ending}"
        for size in ("farb", *(f"{size}er" for size in _SIZES))
        for noun in ("folge", "reihe", "straße")
        for ending in ("", "n")
    ),
]
_VOCABULARY = [
    *COMPOUNDS,
    *(f"{size}er" for size in _SIZES),
    *(stem + ending for stem in _ADJECTIVES.split() for ending in ("e", "er")),
    *_OTHERS.split(),
    *NOUNS,
    *NOUNS.values(),
    *COLOR_WORDS,
    *SUIT_WORDS,
    *RANK_PLURALS,
    *NUMBER_WORDS,
]
_OTHER_WORDS = {
    "oder",
    "nicht",
    "kein",
    "keine",
    "keiner",
    "poker",
    "zahl",
    "bube",
    "dame",
    "könig",
}
TYPOS = Typos([spellings(word)[0] for word in _VOCABULARY], _OTHER_WORDS, shortest=4)
