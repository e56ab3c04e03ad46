"""Which colors, and how many."""

from rules.variant.reading.grammar.german.spelling import COLOR_WORDS, SUIT_WORDS
from rules.variant.reading.grammar.german.words.common import its_number
from rules.variant.reading.grammar.parts import BOX_COLORS, traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

_ALSO = {
    "orange": "orang~ | orangenen? | orangener | orangefarben~",
    "lila": "lilan~ | lilafarben~",
    "pik": "piks",
    "karo": "karos",
    "kreuz": "treff",
}
_ONE = [
    Phrase(
        Word.ANY_COLOR,
        "(beliebig~ | egal welch~) (<color> | farben)",
        "[<the>] (<color> | farben) <no-matter>",
        "unabhängig von [<the>] (<color> | farben) | farbunabhängig~",
        states=traits(any_color=True),
    ),
    Phrase(
        Word.ONE_COLOR,
        # In "2 Folgen aus je 4 Karten gleicher Farbe", it is each one's cards that are alike.
        r"((?<= je \d karten) | (?<= jeweils \d karten)) [in | von | mit] [der] <same> <color>",
        r"((?<= je \d) | (?<= jeweils \d)) gleichfarbig~",
        r"(?<= \d) farbe <ends>",
        states=traits(one_color=True),
    ),
    Phrase(
        Word.SAME_COLOR,
        "<same> (<color> | farbig~ | farb (?= karten)) | gleichfarbig~ | farbgleich~",
        "farblich gleich~",
        # Of several groups, "gleiche Farben" may be colors that they have in common.
        r"((?<= \d) | (?<= karten) [mit | in] [den]) <same> farben",
        states=traits(same_color=True),
    ),
    Phrase(
        Word.ONE_COLOR,
        "[nur] <one> [einzig~ | beliebig~ | einheitlich~] <color>",
        "einheitlich~ <color> | einfarbig~ | <one> farbig~ | farbrein~",
        states=traits(one_color=True),
    ),
]
_SEVERAL = [
    Phrase(
        Word.QUALITY,
        "keine farbe in (2 | beiden | mehreren) <group>",
        "(keine | ohne) gemeinsam~ farben?",
        states=traits(apart=True),
    ),
    Phrase(
        Word.QUALITY,
        r"(ohne | nicht in) <the> farben? <the> (<group> | satzes)",
        states=traits(unlike=True),
    ),
    Phrase(
        Word.QUALITY,
        "<the> (beiden | 2) (anderen | übrigen) farben",
        "<the> (anderen | übrigen) (beiden | 2) farben",
        states=traits(colors=2, unlike=True),
    ),
    Phrase(Word.QUALITY, "<one> (ander~ | zweit~) <color>", states=traits(other_color=True)),
    Phrase(
        Word.QUALITY,
        "jede karte [in | mit | hat] ein~ ander~ <color>",
        "keine farbe (doppelt | 2 x)",
        states=traits(different_colors=True),
    ),
    Phrase(
        Word.QUALITY,
        "[lauter | alle] (<different> (<color> | farben) | verschiedenfarbig~)",
        "alle farben <different>",
        states=traits(varied_colors=True),
    ),
    Phrase(
        Word.COUNT,
        f"allen? {BOX_COLORS} farben",
        # By itself, "alle Farben" may only allow them.
        "((?<= mit) | (?<= mit jeweils)) allen farben",
        "jede farbe mindestens ein x",
        states=traits(colors=BOX_COLORS, exactly=True),
    ),
    Phrase(
        Word.COUNT,
        "<at-most> [in | aus | mit] <n> [<different>] farben",
        "(höchstens | maximal) <one> farbe",
        states=its_number("max_colors"),
    ),
    Phrase(Word.COUNT, "1 (oder | bis | -) 2 farben", states=traits(max_colors=2)),
    Phrase(
        Word.COUNT,
        "(genau | exakt) <n> [<different>] farben?",
        states=its_number("colors", exactly=True),
    ),
    Phrase(Word.COUNT, r"\d ([<different>] farben | farbig~)", states=its_number("colors")),
]
_NAMED = [
    Phrase(
        Word.QUALITY,
        f"[farbe] ({word}~ | {_ALSO.get(word, word)}) [farbe]",
        states=traits(color=key),
    )
    for word, key in (COLOR_WORDS | SUIT_WORDS).items()
]
PHRASES = [*_ONE, *_SEVERAL, *_NAMED]
