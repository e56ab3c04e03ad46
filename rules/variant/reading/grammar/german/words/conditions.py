"""How many Wilds, how many cards are dealt, and how a phase goes down."""

from rules.variant.reading.grammar.german.words.common import its_number
from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PIECES = {
    "wild": "joker karten? | jokern? | jokerkarten? | wildcards? | wilds",
    "allowed": (
        "[ist | sind] (erlaubt | zulässig | gestattet) | verwenden | benutzen | nutzen"
        " | [darf | dürfen] (verwendet | benutzt) werden | enthält | enthalten"
    ),
    "may": "[es] (darf | dürfen)",
    "laid": "ausgelegt | auslegen | abgelegt | gelegt | legen",
}
_WILDS = [
    Phrase(
        Word.COUNT,
        "(ohne [ein~ | jeden] | [<may>] kein~ | 0 | null) [einzig~] <wild> [<allowed>]",
        "<wild> [ist | sind] (nicht (erlaubt | zulässig | gestattet) | verboten | frei~)",
        "jokerfrei~ | jokerlos~ | echt~ | natürlich~",
        states=traits(max_wilds=0),
    ),
    Phrase(
        Word.COUNT,
        r"\d+ (bis | - | – | oder) \d+ <wild>",
        r"zwischen \d+ und \d+ <wild>",
        "(genau | exakt) <n> <wild>",
        states=its_number("min_wilds", "max_wilds"),
    ),
    Phrase(
        Word.COUNT,
        "[<may>] <at-most> [mit] <n> [einzig~] <wild> [<allowed>]",
        "<n> <wild> (höchstens <ends> | maximal <ends> | [ist | sind] (erlaubt | zulässig))",
        states=its_number("max_wilds"),
    ),
    Phrase(Word.COUNT, "weniger als <n> <wild>", states=its_number("max_wilds", plus=-1)),
    Phrase(
        Word.COUNT,
        "<at-least> [mit] <n> <wild>",
        "<n> oder mehr <wild>",
        "[<n>] <wild> [ist | sind] (pflicht | erforderlich | nötig)",
        states=its_number("min_wilds"),
    ),
    Phrase(Word.WILD_CARD, "<n> <wild>", states=its_number("min_wilds")),
    Phrase(Word.QUALITY, "<wild> [ist | sind] (erlaubt | zulässig)"),
]
_LAYING = [
    Phrase(
        Word.QUALITY,
        "[mit | als] [<the>] (ganz~ | gesamt~ | komplett~) hand [auf einmal] [<laid>]",
        states=traits(lay_down="whole_hand"),
    ),
    Phrase(
        Word.QUALITY,
        "[<group>] (einzeln | getrennt) (<laid> | $)",
        "kombination für kombination [<laid>]",
        states=traits(lay_down="by_group"),
    ),
    Phrase(Word.QUALITY, "[alles] auf einmal [<laid>]", states=traits(lay_down="phase")),
]
_DEAL = Phrase(
    Word.QUALITY,
    r"\d+ karten [werden] (ausgeteilt | gegeben | austeilen | geben)",
    r"\d+ (handkarten | ausgeteilt~ karten) <ends>",
    states=its_number("hand_size"),
)
PHRASES = [*_WILDS, *_LAYING, _DEAL]
