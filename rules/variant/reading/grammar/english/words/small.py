"""The words and marks that hold a phase together."""

from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PHRASES = [
    Phrase(Word.NUMBER, "<n>"),
    Phrase(Word.A, "an? [single] | another"),
    Phrase(Word.COLOR, "color | suit", states=traits(one_color=True)),
    Phrase(Word.CARDS, "[number | numbered] cards? | numbers"),
    Phrase(Word.OF, "of"),
    Phrase(Word.WITH, "with"),
    Phrase(Word.SLASH, "/"),
    Phrase(Word.EACH, "each"),
    Phrase(Word.TIMES, "x | times"),
    Phrase(Word.ALSO, "[and] then | followed by | as well as | along with | and also"),
    Phrase(Word.AND, r"\+ | & | and | plus"),
    Phrase(Word.COMMA, ", | ;"),
    Phrase(Word.BREAK, r"(- | – | — | : | \. | ! | \| | =) [-]", "but | where"),
    Phrase(Word.OPEN, r"\( | \["),
    Phrase(Word.CLOSE, r"\) | \]"),
    Phrase(Word.ALL, "all | only | entirely | everything | exclusively"),
    Phrase(Word.ANY, "any"),
    Phrase(Word.AT_LEAST, "at least"),
    Phrase(Word.OR_MORE, "or (more | longer) | long"),
    Phrase(Word.USING, "using"),
    Phrase(
        Word.INCLUDING,
        "[that | which | you] [must | has to | have to]"
        " (includes? | including | incl | contains? | containing | uses? | using"
        " | has | have | having | needs? | requires | requiring)",
    ),
    Phrase(
        Word.LINK,
        "[that | which] (is | are | (must | has to | have to) [all] be)",
        "in | from | being | that | must | made [up] | consisting | out | spanning | across",
    ),
]
