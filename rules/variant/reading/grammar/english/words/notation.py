"""The format's own notation: canonical qualities, in any order, and a phase's keys."""

from rules.cards.faces import COLORS_AND_SUITS
from rules.variant.reading.grammar.parts import Traits, traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

_VALUES = {"even": "parity", "odd": "parity"} | dict.fromkeys(COLORS_AND_SUITS, "color")


def _noted(text: str) -> Traits:
    found = [part.replace(":", " ").split() for part in text.strip("() ").split(",")]
    return traits(firm=True).union(
        (_VALUES[name], name) if name in _VALUES else (name, int(value[0]) if value else True)
        for name, *value in found
    )


PIECES = {
    "key": (
        r"(min_wilds | max_wilds | min_colors | max_colors | min_number | max_number) [:] \d{1,3}"
        " | different_colors"
    ),
    "noted": r"<key> | (colors | step) \d{1,3} | even | odd | pairs | <red> | <hearts>",
}
PHRASES = [
    Phrase(Word.NOTATION, r"\( <noted> (, <noted>){0,11} \)", states=_noted),
    Phrase(Word.KEY, "<key>", states=_noted),
]
