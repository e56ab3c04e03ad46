"""How a phase goes down."""

from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PIECES = {
    "laid": "[must be | may be | can be] (laid | lay | played | play | goes | go) [it] [down]",
    "go-out": "(go | going | goes) out [at once | in one (go | turn) | with it]",
}
PHRASES = [
    Phrase(
        Word.QUALITY,
        "[<laid>] [as | with | using | must use | uses] [a | the | your] (whole | entire) hand"
        " [at once] [[, | and | to] <go-out>]",
        "[and] [you] (must | have to | has to) <go-out>",
        "[<go-out>] ([with] no | without [a | any]) [final] (discards? | discarding) [allowed]",
        states=traits(lay_down="whole_hand"),
    ),
    Phrase(
        Word.QUALITY,
        "[<laid>] ((a | <one>) <group> at a time | [group] by group)",
        "<laid> (<one> at a time | separately | in parts)",
        states=traits(lay_down="by_group"),
    ),
    Phrase(
        Word.QUALITY,
        "[<laid>] all at once",
        "<laid> (at once | [all] together | in one (go | turn))",
        states=traits(lay_down="phase"),
    ),
]
