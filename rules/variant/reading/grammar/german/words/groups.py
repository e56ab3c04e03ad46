"""What groups are called, what makes their kinds, and which of them a remark is about."""

from rules.variant.reading.grammar.german.tokens import SET_NAMES
from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

_OR = "[karten | zahlen] (oder | /) [alle | nur]"
EITHER_PARITY = [
    Phrase(
        Word.ONE_PARITY,
        f"[entweder] [alle | nur] (gerad~ {_OR} ungerad~ | ungerad~ {_OR} gerad~) [<value>]",
        "<same> parität",
        states=traits(one_parity=True),
    )
]
_KINDS = [
    Phrase(
        Word.ONE_NUMBER,
        "<same> [<value> | art] | <one> (<value> | art) <ends>",
        "gleichwertig~ | gleichartig~ | wertgleich~ | zahlengleich~ | ranggleich~",
        states=traits(one_number=True),
    ),
    Phrase(
        Word.IN_A_ROW,
        "[direkt] (aufeinanderfolgend~ | aufeinander folgend~ | fortlaufend~ | aufsteigend~)"
        " [reihenfolge] [<value>]",
        "(hintereinander | nacheinander) [folgend~ | liegend~] | folgend~ | zusammenhängend~",
        "der reihe nach | am stück",
        "(in [einer | der richtigen] | als) [aufsteigend~ | fortlaufend~ | numerisch~]"
        " (folge | reihe | reihenfolge | serie | sequenz | straße)",
        states=traits(in_a_row=True),
    ),
]
_SCOPES = [
    Phrase(
        Word.IN_ALL,
        "insgesamt | zusammen | gesamt",
        "(in der | für die) [ganz~ | gesamt~] (phase | aufgabe)",
    ),
    Phrase(Word.EACH_GROUP, r"(pro | je | (in | für) jed~) <group> (?! \d | aus | von)"),
    Phrase(Word.BOTH, "beid~ [<group>]"),
    Phrase(Word.THE_GROUP, r"(in <the> | im) <group> (?! \d | aus | von)"),
]
_NOUNS = [
    Phrase(Word.FULL_HOUSE, "full house | fullhouse"),
    Phrase(Word.SET, "<set>"),
    Phrase(Word.GROUP, "gruppen?"),
    Phrase(Word.GROUP, "kombination~ | kombi", states=traits(any_kind=True)),
    Phrase(Word.RUN, r"<run> | (?<= \der) runs?"),
    Phrase(Word.RUN, r"paarfolgen? (?= aus \d+ (karten | paaren))", states=traits(pairs=True)),
    Phrase(
        Word.STRAIGHT_FLUSH, "straight flush (?= aus | von | mit)", states=traits(one_color=True)
    ),
    Phrase(
        Word.FLUSH,
        r"(?<= \der) (farbe | flush) | flush (?= aus | von | mit)",
        states=traits(one_color=True),
    ),
    Phrase(
        Word.SET_NAME,
        r"\d+linge?",
        # "Ein paar Karten" are a few.
        *(f"{name}~ (?! karten)" for name in SET_NAMES),
        "trios",
        states=traits(one_number=True),
    ),
]
PHRASES = [*_KINDS, *_SCOPES, *_NOUNS]
