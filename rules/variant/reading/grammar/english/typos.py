"""The English words that a typo may be taken for."""

from rules.cards.faces import COLORS_AND_SUITS
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS
from rules.variant.reading.grammar.lexicon import Typos

_PLURAL = (
    "set run card color colour number pair wild group even odd step suit sequence straight book "
    "joker"
)
_OTHERS = (
    "of one and with without same different kind flush consecutive rainbow natural least most "
    "exactly over under above below each both dealt higher lower"
)
_VOCABULARY = [
    *(word + ending for word in _PLURAL.split() for ending in ("", "s")),
    *_OTHERS.split(),
    *COLORS_AND_SUITS,
    *(f"{word}s" for word in RANK_WORDS if word != "ace"),
    *NUMBER_WORDS,
]
_OTHER_WORDS = {
    "add", "no", "not", "or", "on", "if", "to", "all", "any", "the", "then", "none", "poker",
    *RANK_WORDS,
}  # fmt: skip
TYPOS = Typos(_VOCABULARY, _OTHER_WORDS)
