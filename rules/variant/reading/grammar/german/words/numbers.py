"""Which numbers a group has."""

import re

from rules.cards.faces import KING
from rules.variant.reading.grammar.german.spelling import RANK_PLURALS, RANK_WORDS
from rules.variant.reading.grammar.german.tokens import numbers_in
from rules.variant.reading.grammar.german.words.common import its_number
from rules.variant.reading.grammar.parts import NO_TRAITS, Traits, traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

_limits = its_number("min_number", "max_number")


def _span(text: str) -> Traits:
    """A run "von 4 bis 6" is three cards, but one "aus 4-6" may be four to six."""
    is_whole = numbers_in(text)[0] == 1 or re.search(r"\bvo[nm]\b|\D$", text)
    return _limits(text) | (traits(spans=True) if is_whole else NO_TRAITS)


PIECES = {
    "valued": "[<one> | <the>] <value>",
    # An Ace may be meant as high, so it is read only where it can't be.
    "ace": "[<the> | zum] ass",
    "card": r"[<the> | zur | zum] (\d{1,2} | buben? | dame | könig)",
    # What shows that the number before it counts something.
    "uncounted": r"(?! karten | zahlen | <group> | \d+er | \d+linge? | paare?n? | gleich~ | x)",
    "higher": "höher | größer",
    "lower": "niedriger | kleiner | tiefer",
}
_STEPS = [
    Phrase(Word.QUALITY, "gerad~ [<value>] | geradzahlig~", states=traits(parity="even")),
    Phrase(Word.QUALITY, "ungerad~ [<value>] | ungeradzahlig~", states=traits(parity="odd")),
    Phrase(
        Word.QUALITY,
        r"\der (schritten? | abstand) | (schritten von | schrittweite | abstand [von]) \d",
        states=its_number("step"),
    ),
]
_LIMITS = [
    Phrase(
        Word.QUALITY,
        "[<valued>] [[von | vom] (<card> | <ace>)] bis <ace>",
        states=traits(high_ace=True),
    ),
    Phrase(
        Word.QUALITY,
        "bildkarten | bildern? | bild (?= karten)",
        states=traits(min_number=RANK_WORDS["bube"], max_number=KING),
    ),
    Phrase(Word.QUALITY, "einstellig~", states=traits(max_number=9)),
    Phrase(Word.QUALITY, "zweistellig~", states=traits(min_number=10)),
    Phrase(
        Word.QUALITY,
        "[<valued>] [von | vom] (<card> | <ace>) (bis | - | –) <card> <uncounted>",
        "[<valued>] zwischen (<card> | <ace>) und <card> <uncounted>",
        states=_span,
    ),
    Phrase(
        Word.QUALITY,
        "[<valued> [von]] <card> (oder | und) (<higher> | darüber | aufwärts)",
        "[<valued>] (ab | > = | ≥) <card> [aufwärts] <uncounted>",
        "<valued> [von] (<card> oder mehr | mindestens <card> <uncounted>)",
        states=its_number("min_number"),
    ),
    Phrase(
        Word.QUALITY,
        "[<valued> [von]] <card> (oder | und) (<lower> | darunter)",
        "[<valued>] (bis [höchstens | maximal] | < = | ≤) <card> <uncounted>",
        "<valued> [von] (<card> oder weniger | (höchstens | maximal) <card> <uncounted>)",
        states=its_number("max_number"),
    ),
    Phrase(
        Word.QUALITY,
        "[<valued>] (über | <higher> [als] | >) <card> <uncounted>",
        states=its_number("min_number", plus=1),
    ),
    Phrase(
        Word.QUALITY,
        "[<valued>] (unter | <lower> [als] | <) <card> <uncounted>",
        states=its_number("max_number", plus=-1),
    ),
    Phrase(
        Word.QUALITY,
        "(beginnend | startend | beginnt) (mit | bei) [einer] (<card> | <ace>)",
        "(mit | bei) [einer] (<card> | <ace>) (beginnend | beginnt)",
        states=its_number("first_number"),
    ),
    Phrase(
        Word.QUALITY,
        "(endend | endet) (mit | bei | auf) [einer] <card>",
        "(mit | bei | auf) [einer] <card> (endend | endet)",
        states=its_number("last_number"),
    ),
    Phrase(Word.QUALITY, "(wert | zahl) (<card> | <ace>) <uncounted>", states=_limits),
    Phrase(
        Word.QUALITY,
        r"\d\d?ern",
        *(f"{word}n?" for word in RANK_PLURALS),
        states=its_number("min_number", "max_number", one_number=True),
    ),
    Phrase(Word.QUALITY, "hoh~ | niedrig~", states=traits(vague=True)),
    Phrase(
        Word.QUALITY,
        "beliebig~ [<value>] | egal welch~ <value>",
        "[<the>] (<value> | reihenfolge) <no-matter>",
        "unabhängig (von | vom) [<the>] <value>",
        states=traits(any_number=True),
    ),
]
_EXAMPLE = Phrase(
    Word.QUALITY,
    r"(zb | zum beispiel | beispiel | etwa | wie) [: | ,]"
    r" \d\d? ([, | - | – | & | und | \+] \d\d?){0,20} (?= $ | \))",
    states=lambda text: traits(example=tuple(numbers_in(text))),
)
PHRASES = [_EXAMPLE, *_STEPS, *_LIMITS]
