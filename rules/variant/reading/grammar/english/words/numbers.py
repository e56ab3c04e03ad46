"""Which numbers a group has, and how many cards are dealt."""

import re

from rules.cards.faces import KING
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS
from rules.variant.reading.grammar.english.tokens import numbers_in
from rules.variant.reading.grammar.english.words.common import its_number
from rules.variant.reading.grammar.parts import NO_TRAITS, Traits, traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

_RANKS = {f"{word}{'es' if word == 'six' else 's'}": n for word, n in NUMBER_WORDS.items() if n}
_limits = its_number("min_number", "max_number")


def _span(text: str) -> Traits:
    """A run "from 4 to 6" is three cards, but a run "of 4-6" may be four to six."""
    is_whole = numbers_in(text)[0] == 1 or re.search("|".join(["from|thr", *RANK_WORDS]), text)
    return _limits(text) | (traits(spans=True) if is_whole else NO_TRAITS)


def _rank(text: str) -> Traits:
    number = _RANKS.get(text) or numbers_in(text)[0]
    return traits(one_number=True, min_number=number, max_number=number)


def _example(text: str) -> Traits:
    return traits(example=tuple(numbers_in(text)))


def _parity(text: str) -> Traits:
    return traits(parity="even" if "even" in text else "odd")


PIECES = {
    "numbered": "numbered | numbers? | valued? | values | ranks? | ranked",
    # An Ace may be meant as high, so it is read only where it can't be.
    "king": " | ".join(f"{word}s?" for word in RANK_WORDS if word != "ace"),
    "ace": "[an | the] aces?",
    "card": "<n> | [a | the] <king>",
    "rank": r"<card> | \d{1,3}'?s | one'?s | tens",
    "to": "to | through | thru",
    "higher": "higher | greater | bigger | larger",
    "lower": "lower | less | smaller",
    "none": "(no | not | none | nothing) [cards? | numbers?]",
    "at-number": "(at | with | from | on | in) ([an? | the] [number] <n> | [a | the] <king>)",
    "counting": "[[skip] counting | going | increasing | stepping | skipping] [up]",
}
_STEPS = [
    Phrase(
        Word.QUALITY,
        "[of an] ((even | odd) [numbered | number | valued | values?] | evens | odds)",
        states=_parity,
    ),
    Phrase(
        Word.QUALITY,
        "<counting> (steps? | increments? | intervals? | jumps?) [of] <2-9>",
        r"<counting> by (<2-9> | \d'?s)",
        "<2-9> apart",
        states=its_number("step"),
    ),
    Phrase(
        Word.QUALITY,
        "<counting> (in | by) (twos | 2'?s)",
        "[skipping] every (other | second) (number | card)",
        states=traits(step=2),
    ),
]
_LIMITS = [
    Phrase(
        Word.QUALITY,
        "[<numbered>] [from] (<rank> | <ace>) [up] <to> <ace>",
        "[<numbered>] (between <card> (and | &) | up to) <ace>",
        "(ending | [that | must] ends?) (at | with | on | in) <ace>",
        states=traits(high_ace=True),
    ),
    Phrase(
        Word.QUALITY,
        "(face | picture | court) (?= cards?) | faces",
        states=traits(min_number=RANK_WORDS["jack"], max_number=KING),
    ),
    Phrase(Word.QUALITY, "(single | <one>) digits? [number]", states=traits(max_number=9)),
    Phrase(Word.QUALITY, "(double | 2) digits? [number]", states=traits(min_number=10)),
    Phrase(
        Word.QUALITY,
        "[<numbered>] <rank> (or | and | &) (<higher> | better | above | over | up)",
        "[<numbered>] from <card> (up | upwards?)",
        "[<numbered>] <none> (<lower> than | below | under) <card>",
        r"[<numbered>] ((> = | ≥) <n> | <n> \+ (?= \)))",
        "<numbered> (<n> or more | at least <n>)",
        states=its_number("min_number"),
    ),
    Phrase(
        Word.QUALITY,
        "[<numbered>] <rank> (or | and | &) (<lower> | below | under)",
        "[<numbered>] <none> ((<higher> | more) than | above | over) <card>",
        "[<numbered>] (< = | ≤ | up to) <card>",
        "<numbered> at most <n>",
        states=its_number("max_number"),
    ),
    Phrase(
        Word.QUALITY,
        "[<numbered>] (over | above | (<higher> | more) than | >) <card>",
        states=its_number("min_number", plus=1),
    ),
    Phrase(
        Word.QUALITY,
        "[<numbered>] (under | below | <lower> than | <) <card>",
        states=its_number("max_number", plus=-1),
    ),
    Phrase(
        Word.QUALITY,
        "[<numbered>] [from | within | [the] range [of]]"
        # "Set of 3 - Kings" has no range.
        " (<rank> | <ace>) (<to> | (- | –) (?! jacks | queens | kings | deuces))"
        " <rank> [inclusive | range]",
        "[<numbered>] between (<card> | <ace>) (and | & | -) <card> [inclusive | range]",
        states=_span,
    ),
    Phrase(
        Word.QUALITY,
        "(starting | beginning | [that | must] (starts? | begins?))"
        " (<at-number> | (at | with | from | on) <ace>)",
        states=its_number("first_number"),
    ),
    Phrase(
        Word.QUALITY,
        "(ending | [that | must] ends?) <at-number>",
        states=its_number("last_number"),
    ),
    Phrase(Word.QUALITY, "(numbered | ranked) (<card> | <ace>)", states=_limits),
    Phrase(
        Word.QUALITY,
        r"\d\d?'?s",
        *_RANKS,
        *(f"{word}s (?! [are] (high | low))" for word in RANK_WORDS),
        states=_rank,
    ),
    Phrase(Word.QUALITY, "high | low", states=traits(vague=True)),
    Phrase(
        Word.QUALITY,
        "(any | regardless of [the]) <value> [or <color-s>]",
        "or (numbers? | values?) <ends>",
        "<value> (do not | don't | does not | doesn't) matter",
        "(ascending | descending) (?= runs?)",
        states=traits(any_number=True),
    ),
]
_DEAL = Phrase(
    Word.QUALITY,
    "<n> (cards? [are] (dealt | hands? <ends>) | dealt)",
    "(deal | dealt | hand size [of | : | =] | [a] hand of) <n> [cards]",
    states=its_number("hand_size"),
)
_EXAMPLE = Phrase(
    Word.QUALITY,
    r"(like | such as | [for] example | eg | ex) [: | , | \.]"
    r" \d\d? ([, | - | & | and | \+] \d\d?){0,20} (?= $ | \))",
    states=_example,
)
PHRASES = [_EXAMPLE, *_STEPS, *_LIMITS, _DEAL]
