"""Which colors, and how many."""

from rules.cards.faces import COLOR_KEYS, COLORS_AND_SUITS
from rules.variant.reading.grammar.english.words.common import its_number
from rules.variant.reading.grammar.parts import BOX_COLORS, Traits, traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word


def _named(text: str) -> Traits:
    return traits(color=next(key for key in COLORS_AND_SUITS if key.removesuffix("s") in text))


_BETWEEN_GROUPS = [
    Phrase(
        Word.QUALITY,
        "no <color> [may | can] [be | is | appears?] [used] in (2 | both | more than one) <group>",
        "no <color> (in both | [is] shared [between [the] <group>])",
        "(no | without) (shared | common | overlapping) <color-s> [between (them | [the] <group>)]",
        "(no | without a) <color-s> (in common | shared | overlap)",
        "(sharing no | not sharing a) <color-s>",
        "[the] [2] <group> <cannot> share [a | any] <color-s>",
        "<different> <colors> from each other",
        states=traits(apart=True),
    ),
    Phrase(
        Word.QUALITY,
        "(not in | without | not using) the (set's | run's | group's | pair's) <color-s>",
        "(not in | without | not using) the <color-s> of the <group>",
        states=traits(unlike=True),
    ),
    Phrase(
        Word.QUALITY,
        "the ((other | remaining) <n> | <n> (other | remaining)) <colors>",
        "<n> other <colors>",
        states=its_number("colors", unlike=True),
    ),
    Phrase(
        Word.QUALITY,
        "(of | in) (another | a second | a third | a fourth | one other) [<color>] <ends>",
        states=traits(other_color=True),
    ),
]
_ALL_DIFFERENT = [
    Phrase(
        Word.QUALITY,
        "rainbow [colored | colors]",
        "(each | every) card [is | in | of | must be] a <different> <color>",
        "(no | without) (repeat | repeated | repeating | duplicated? | matching) <color-s>",
        "(no | without a) <color-s> [is | may be | can be] (repeats? | repeated | repeating)",
        "(no | without a) <color-s> [is | may be | can be] [used] twice",
        "no 2 [cards] [of | in | are | with | share | sharing] (the same | alike in | a) <color>",
        states=traits(different_colors=True),
    ),
    Phrase(
        Word.QUALITY,
        "a <different> <color>",
        "its own [<different>] <color>",
        states=traits(a_color_each=True),
    ),
    Phrase(
        Word.QUALITY,
        "[all] (<different> | differently | uniquely) <color-s>",
        "[all] <colors> [must be | are] [all] different",
        states=traits(varied_colors=True),
    ),
    Phrase(
        Word.COUNT,
        f"(all [{BOX_COLORS} | [of] the] <colors> | every <color>) [present | represented]",
        "at least <one> [card] (of | in | from) (each | every) <color> [present | represented]",
        states=traits(colors=BOX_COLORS, exactly=True),
    ),
    Phrase(
        Word.QUALITY,
        "<one> [card] ((of | in | from) (each | every) | per) <color>",
        states=traits(different_colors=True, size=BOX_COLORS),
    ),
]
_COUNTS = [
    Phrase(
        Word.COUNT,
        "<at-most> <2-9> [<different>] <colors>",
        "(?! only | just) <at-most> <one> <color>",
        "<n> (<or-fewer> <colors> | <colors> <or-fewer>)",
        "<max> <colors> [: | =] <n>",
        states=its_number("max_colors"),
    ),
    Phrase(Word.COUNT, "<one> (or | to | -) 2 <colors>", states=traits(max_colors=2)),
    Phrase(
        Word.COUNT,
        "(exactly | precisely) <n> [<different>] <color-s>",
        "<n> <colors> exactly",
        states=its_number("colors", exactly=True),
    ),
    Phrase(
        Word.COUNT,
        "[any] <n> <colors>",
        # In "set of 4 different colors" the number is the size.
        "(?<! set of) (?<! run of) (?<! sets of) (?<! runs of) <2-9> <different> <colors>",
        # "A 2 color run of 6" has its count already.
        r"((?<= \ba) | (?<= ^1) | (?<= \+ 1)) <2-6> <color> (?= (run | set) of)",
        "<2-6> (colored | tone)",
        states=its_number("colors"),
    ),
]
_SINGLE = [
    Phrase(
        Word.QUALITY,
        "[the <color>] <red> [colored | in color]",
        *(f"{color}s" for color in COLOR_KEYS),
        "[the suit [of]] <hearts> [suit]",
        # By itself, "Diamond" is more likely a nickname.
        "<heart> (suit | (?= <group> | flush | cards?))",
        r"(?<= \d) <heart> | (?<= all) <heart> | (?<= \bin) <heart>",
        states=_named,
    ),
    Phrase(
        Word.QUALITY,
        "monochromatic | mono (color | colored) | monocolor | monocolored | unicolor | unicolored",
        r"<color> (match | matched | matching) (?! \w*s of)",
        states=traits(one_color=True),
    ),
]
PHRASES = [*_BETWEEN_GROUPS, *_ALL_DIFFERENT, *_COUNTS, *_SINGLE]
