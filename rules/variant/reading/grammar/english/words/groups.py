"""What groups are called, what makes their kinds, and which of them a remark is about."""

from rules.variant.reading.grammar.english.spelling import SET_NAMES
from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PIECES = {
    "all-of": (
        "[(that | which) (are | have | share)]"
        " (?> (all | of | in | with | from | having | sharing | the){0,6})"
    ),
    "same": "same | matching | identical | equal | like",
    "just-one": "[any | just | only] (<one> | a)",
    "evens": "evens? [numbers | cards]",
    "odds": "odds? [numbers | cards]",
    "a-size": r"[one <color>] [of | with | /] \d+ (?! <wild-s>)",
    "is-or-has": "must | is | has | in | with | without | an? | at | all | one | needs | including",
}
KINDS = [
    Phrase(
        Word.ANY_COLOR,
        "<all-of> any [(combination | mix) of] (colors? | suits?)",
        "regardless of <color>",
        "colors? (does not | doesn't | do not | don't) matter",
        states=traits(any_color=True),
    ),
    Phrase(
        Word.SAME_COLOR,
        "<all-of> [a | 1 | one (?= same)] <same> <color-s>",
        states=traits(same_color=True),
    ),
    Phrase(
        Word.ONE_COLOR,
        "<all-of> ([<just-one>] (single | solid) | <just-one>) <color>",
        "monochrome | suited | in <color>",
        states=traits(one_color=True),
    ),
    Phrase(
        Word.ONE_PARITY,
        "<all-of> [either] [all] (<evens> (or | /) [all] <odds> | <odds> (or | /) [all] <evens>)",
        "<all-of> [same | one] parity",
        states=traits(one_parity=True),
    ),
    Phrase(
        Word.ONE_NUMBER,
        "of [a | <one> | the same] kinds?",
        "<all-of> (<same> | (?<= of) one) <value>",
        "of the same | matching | identical | alike | oak",
        states=traits(one_number=True),
    ),
    Phrase(
        Word.IN_A_ROW,
        "<all-of> (consecutive | sequential | successive) [order]",
        "in [a] (row | sequence)",
        "in [numerical | numeric | number | ascending] (order | sequence)",
        "in succession",
        states=traits(in_a_row=True),
    ),
]
NOUNS = [
    Phrase(Word.FULL_HOUSE, "full house"),
    Phrase(Word.STRAIGHT_FLUSH, "straight (flush | flushes)", states=traits(one_color=True)),
    Phrase(Word.SET, "sets? | books?"),
    Phrase(Word.GROUP, "groups?"),
    Phrase(Word.GROUP, "melds? (?! must | has to)", states=traits(any_kind=True)),
    Phrase(
        Word.RUN,
        "[number] (runs? | sequences? | straights? | rows? | streets? | ladders? | staircases?)",
        "series",
    ),
    Phrase(Word.FLUSH, "flush | flushes", states=traits(one_color=True)),
    Phrase(Word.SET_NAME, *(f"{name}s?" for name in SET_NAMES), states=traits(one_number=True)),
]
SCOPES = [
    Phrase(
        Word.IN_ALL,
        "in all <ends> | [in] total | altogether | overall | combined | between them | together",
        "[in | for | across] the [whole | entire] phase",
        "(whole | entire) phase",
        "(across | between) (both | all | the) [2] [groups | sets | runs]",
    ),
    Phrase(
        Word.EACH_GROUP,
        "[in | for] (each | every) (group | meld | part) (?! <a-size>)",
        "((in | for) each | per) <group>",
        "each <group> (?= <is-or-has> (?! of)) (?! <a-size>)",
        r"each <group> (?= of (one | a | the) [\w+] <color>)",
        "in (each | either [<group>] | any <group>)",
        "apiece | each of (them | which)",
    ),
    Phrase(Word.BOTH, "both [<group> | of them | of which]"),
    Phrase(Word.THE_GROUP, r"the <group> (?! of \d+)", "<group> (?= must | has to)"),
]
