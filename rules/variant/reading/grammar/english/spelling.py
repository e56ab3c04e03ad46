"""One spelling for each word, so that the word list needs no other."""

import re

from rules.variant.reading.grammar.lexicon import SUIT_SIGNS, Respellings, respelled

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split())}
RANK_WORDS = {"ace": 1, "deuce": 2, "jack": 11, "queen": 12, "king": 13}
SET_NAMES = {
    "pair": 2, "twin": 2, "double": 2, "triplet": 3, "triple": 3, "trio": 3, "quadruplet": 4,
    "quadruple": 4, "quad": 4, "quartet": 4, "quintuplet": 5, "quintuple": 5, "quintet": 5,
    "sextuplet": 6, "septuplet": 7, "octuplet": 8,
}  # fmt: skip
_RANK_OF_LETTER = {word[0]: word for word in RANK_WORDS if word != "deuce"}
_RANK = rf"(?:\d\d?|[ajqk]|{'|'.join(RANK_WORDS)})"
_TO = "(?:to|through|thru)"
_SHORTHAND = {"s": "set", "r": "run", "c": "color", "cr": "color run"}
_ABBREVIATIONS = {
    "w/o": "without", "e/o": "even or odd", "o/e": "even or odd", "clr": "color", "clrs": "colors",
    "cds": "cards", "seq": "sequence", "consec": "consecutive", "diff": "different",
    "nums": "numbers", "e.g": "eg",
}  # fmt: skip
_RESPELLINGS: Respellings = {
    r"colour(?=(?:s|ed)?(?![a-z]))": "color",
    r"\b(cr|[src])(\d+)\b": lambda found: f"{_SHORTHAND[found[1]]} {found[2]}",
    rf"\b({'|'.join(map(re.escape, _ABBREVIATIONS))})\b\.?": lambda found: (
        f"{_ABBREVIATIONS[found[1]]} "
    ),
    r"\bw/": "with ",
    r"\b(max|min|incl)\.": r"\1 ",
    r"(?<!^)#(s?)(?!\d)": r" number\1",
    rf"([{''.join(SUIT_SIGNS)}])[\ufe0e\ufe0f]?(?:'?s\b)?": lambda found: (
        f" {SUIT_SIGNS[found[1]]} "
    ),
    # "10-K" is a range, but "J-Q-K" is none.
    rf"(?<![-–])\b(?!\d+[-–]\d)({_RANK})[-–]({_RANK})\b(?![-–'])": r"\1 to \2",
    # Only in a range, or as "A's", is "a" a rank.
    rf"\ba(?= {_TO} {_RANK}\b|'s\b)": "ace",
    rf"\b({_RANK} {_TO}) a\b(?! {_RANK}\b)": r"\1 ace",
    r"(?<![\w'])([jqk])(?=s?\b)": lambda found: _RANK_OF_LETTER[found[1]],
    rf"\b({'|'.join(RANK_WORDS)})'s\b": r"\1s",
    # With its hyphen, "two-color run" surely counts the colors.
    r"\b(two|three|four|[2-6])-color(?= (?:run|set)\b)": r"\1 colors",
    # Underscores and hyphens part words, but for those of the format's own keys.
    r"\b((?:min|max)_(?:wilds|colors|number)|different_colors)\b|_": r" \1 ",
    r"(?<=\w)-(?=[a-z])|(?<=[a-z])-(?=\d)": " ",
    # "2sets", "run7", "3x"
    r"(?<=\d)(?=[a-wyz][a-z]{2}|of(?![a-z]))": " ",
    r"\b(sets?|runs?|color|of)(?=\d)": r"\1 ",
    r"(?<=\d)x|×|\bx(?=\d)": " x ",
    # "two (2) sets"
    r"\b([a-z]+) ?\((\d+)\)": lambda found: (
        found[1] if str(NUMBER_WORDS.get(found[1])) == found[2] else found[0]
    ),
}


def spelled_out(text: str) -> list[str]:
    """The words and marks of lower-case `text`, with shorthand in full.

    Numbers are in digits, but for "one": in "a set of 3 one color" it is no size.
    """
    words = respelled(text, _RESPELLINGS)
    return [word if word == "one" else str(NUMBER_WORDS.get(word, word)) for word in words]
