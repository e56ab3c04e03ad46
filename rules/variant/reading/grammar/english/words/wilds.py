"""How many Wilds."""

from rules.variant.reading.grammar.english.words.common import its_number
from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PIECES = {
    "wild": "wild card | wildcard | wild | joker",
    "wilds": "wild cards | wildcards | wilds | jokers",
    "wild-s": "wild cards? | wildcards? | wilds? | jokers?",
    "n-wilds": "(<n> | a [single]) <wild-s>",
    "allowed": "[is | are] (allowed | permitted | used) | (may | can) be used",
    "may-use": "[you] (may | can) [only] use",
}
PHRASES = [
    Phrase(
        Word.COUNT,
        "(no [use of] | 0) <wild-s> [<allowed>] [at all]",
        "(without [using] | not using | excluding | sans) [any | a] <wild-s> [<allowed>] [at all]",
        "<wild-s> (free | [are] (not allowed | not permitted | banned | forbidden | prohibited))",
        "[you] <cannot> (use | contain | include | have) [any | a] <wild-s>",
        "<wild-s> <cannot> be used",
        "naturals? | pure | clean",
        states=traits(max_wilds=0),
    ),
    Phrase(
        Word.COUNT,
        "[between] <n> (to | - | or) <n> <wild-s>",
        "between <n> and <n> <wild-s>",
        "(exactly | precisely) <n-wilds>",
        "<n> <wild-s> exactly",
        states=its_number("min_wilds", "max_wilds"),
    ),
    Phrase(
        Word.COUNT,
        "[<may-use>] <at-most> <n-wilds> [<allowed>]",
        "<n> <or-fewer> <wild-s>",
        "<n-wilds> (<or-fewer> [<allowed>] | <allowed> | limit)",
        "<may-use> <n-wilds>",
        "<max> <wild-s> [: | =] <n>",
        states=its_number("max_wilds"),
    ),
    Phrase(Word.COUNT, "(fewer | less) than <n> <wild-s>", states=its_number("max_wilds", plus=-1)),
    Phrase(
        Word.COUNT,
        "<at-least> <n-wilds> [required]",
        r"<n> (or more | \+) <wilds>",
        "(<n-wilds> | <wild>) (<or-more> | must be used)",
        "(<n-wilds> | <wild>) [is | are] (required | needed | mandatory)",
        "<min> <wild-s> [: | =] <n>",
        states=its_number("min_wilds"),
    ),
    Phrase(Word.WILD_CARD, "<n-wilds> | <wild>", states=its_number("min_wilds")),
    Phrase(Word.QUALITY, "<wilds> [are] (allowed | permitted | ok | okay)"),
]
