"""What several parts of the word list are made of."""

from functools import partial

from rules.cards.faces import COLOR_KEYS, SUIT_KEYS
from rules.variant.reading.grammar.english.tokens import numbers_in
from rules.variant.reading.grammar.phrases import from_its_numbers

PIECES = {
    "n": r"\d{1,3} | one",
    "one": "one | 1",
    "2-6": "2 | 3 | 4 | 5 | 6",
    "2-9": "<2-6> | 7 | 8 | 9",
    "color": "color | colored | suit",
    "colors": "colors | suits",
    "color-s": "<color> | <colors>",
    "red": " | ".join(COLOR_KEYS),
    "hearts": " | ".join(SUIT_KEYS),
    "heart": " | ".join(suit.removesuffix("s") for suit in SUIT_KEYS),
    "value": "numbers? | numbered | values? | ranks? | denominations?",
    "group": (
        "sets? | runs? | groups? | melds? | parts? | books? | pairs? | sequences? | straights?"
    ),
    "different": "different | differing | distinct | unique | separate",
    "max": "max | maximum",
    "min": "min | minimum",
    "at-most": (
        "at [the] most | [an?] <max> [of] | up to | (no | not) more than | only | just"
        " | limited to | limit [of]"
    ),
    "at-least": "at least | atleast | [an?] <min> [of] | (no | not) (fewer | less) than",
    "or-fewer": "or (fewer | less) | <max> | at [the] most | only",
    "or-more": "or more | <min> | at least",
    "cannot": "can't | cannot | can not | may not | must not | don't | do not",
    "ends": r"(?= $ | , | ; | \. | \+ | & | \) | and | with | without)",
}
its_number = partial(from_its_numbers, numbers_in)
