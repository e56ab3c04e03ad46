"""Compounds in their parts and numbers in figures, so that the word list needs no other spelling.

"Viererfolge" becomes "4er folge", "Drillinge" "3linge", and "Siebenen" "7ern".
"""

import re

from rules.variant.reading.grammar.lexicon import SUIT_SIGNS, Respellings, respelled

_COUNTING = (
    "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "
    "sechzehn siebzehn achtzehn neunzehn zwanzig einundzwanzig"
)
NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split(), 1)}
RANK_WORDS = {"ass": 1, "bube": 11, "dame": 12, "könig": 13}
RANK_PLURALS = {"asse": 1, "buben": 11, "damen": 12, "könige": 13}
COLOR_WORDS = {
    "rot": "red", "blau": "blue", "grün": "green", "gelb": "yellow", "orange": "orange",
    "violett": "purple", "lila": "purple",
}  # fmt: skip
SUIT_WORDS = {"pik": "spades", "herz": "hearts", "karo": "diamonds", "kreuz": "clubs"}
# Each with its plural.
RUNS = {
    "folge": "folgen", "reihe": "reihen", "straße": "straßen", "sequenz": "sequenzen",
    "serie": "serien", "lauf": "läufe", "kette": "ketten", "abfolge": "abfolgen",
    "reihenfolge": "reihenfolgen", "treppe": "treppen",
}  # fmt: skip
SETS = {"satz": "sätze", "set": "sets", "pasch": "pasche"}
GROUPS = {"gruppe": "gruppen"}
NOUNS = RUNS | SETS | GROUPS

_LOOSE = str.maketrans(
    {
        "ä": "(?:ä|ae|a)",
        "ö": "(?:ö|oe|o)",
        "ü": "(?:ü|ue|u)",
        "ß": "(?:ß|ss)",
        "~": "(?:e[mnrs]?)?",
    }
)


def loosely(pattern: str) -> str:
    """With its umlauts as any keyboard gives them. A ~ stands for an adjective's ending."""
    return pattern.translate(_LOOSE)


def spellings(word: str) -> list[str]:
    """The same, for a word that is looked up: "fünf", "fuenf", "funf"."""
    plainer = ({"ä": "ae", "ö": "oe", "ü": "ue"}, {"ä": "a", "ö": "o", "ü": "u"})
    word = word.casefold()
    return list(dict.fromkeys([word, *(word.translate(str.maketrans(way)) for way in plainer)]))


def in_each_spelling(numbers: dict[str, int]) -> dict[str, int]:
    return {way: number for word, number in numbers.items() for way in spellings(word)}


def forms_of(nouns: dict[str, str]) -> str:
    """A pattern for each in every case."""
    return "|".join(f"{many}n?|{one}" for one, many in nouns.items())


_FIGURES = in_each_spelling(NUMBER_WORDS | {"zwo": 2})
# "Siebnerfolge", "Zwilling" and "Drilling" have stems of their own.
_STEMS = _FIGURES | {"siebn": 7, "sieb": 7, "zwil": 2, "dril": 3}
_NUMBER, _STEM = "|".join(_FIGURES), rf"\d+|{'|'.join(_STEMS)}"
_NOUN = f"{forms_of(NOUNS)}|flush|run|kombi|kombination(?:en)?|schritten?|abstand"
_ONE_NOUN, _OF = "|".join(NOUNS), "(?:aus|von|mit)"
_MODIFIER = "|".join(["farb", *SUIT_WORDS, *RANK_PLURALS])
_SUIT_OF_KEY = {key: word for word, key in SUIT_WORDS.items()}
_RANK = rf"(?:\d\d?|{'|'.join(RANK_WORDS)})"
_LETTER = r"[^\W\d_]"
_ABBREVIATIONS = {
    "max": "maximal", "min": "mindestens", "mind": "mindestens", "höchst": "höchstens",
    "inkl": "inklusive", "insg": "insgesamt", "gl": "gleiche", "versch": "verschiedene",
    "u": "und", "od": "oder", "bzw": "oder", "aufeinanderf": "aufeinanderfolgende",
}  # fmt: skip
_SHORT = {way: word for short, word in _ABBREVIATIONS.items() for way in spellings(short)}


def _figure(stem: str) -> str:
    return str(_STEMS.get(stem, stem))


def _parted(found: re.Match[str]) -> str:
    size, modifier, noun = found.groups()
    return " ".join(filter(None, [size and f"{_figure(size)}er", modifier, noun]))


_WRITTEN: Respellings = {
    "\u00ad|^[„»]|«$": "",
    r"\bz\.? ?b\b\.?|\bbspw\b\.?": " zb ",
    r"\bd\. ?h\b\.?": " also ",
    rf"\b({'|'.join(_SHORT)})\b\.?": lambda found: f"{_SHORT.get(found[1], found[1])} ",
    rf"([{''.join(SUIT_SIGNS)}])[\ufe0e\ufe0f]?": lambda found: (
        f" {_SUIT_OF_KEY[SUIT_SIGNS[found[1]]]} "
    ),
    # "2x", "zweimal"
    r"(?<=\d) ?[x*]|×|\bx(?=\d)": " x ",
    rf"\b(?<!auf )(ein|\d+|{_NUMBER})-?mal\b": r"\1 x",
    r"(?:\b(?:ein~|1) )?\bdoppel-?(?=(?:paar|pärchen|zwilling|drilling|vierling)\b)": "2 x ",
    r"p(?:äsche|aschs)\b": "pasche",
    r"(?<=\d)\+(?= karten)": "",
    # "5-er", "5 er"
    r"(?<=\d)[-'. ]+(?=ern?\b|ling)": "",
    rf"(?<=\d)(?!er|ling)(?={_LETTER}{{3}})": " ",
    rf"\b({_STEM})ling(?:spaar)?(e?)n?\b": lambda found: f"{_figure(found[1])}ling{found[2]}",
    # "Vierfolge", "4-Folge"
    rf"\b({_STEM})-?({'|'.join(RUNS)})\b": r"\1er \2",
    rf"\b(?:({_STEM})er)?({_MODIFIER})?(?:zahlen|karten)?({_NOUN}|karten?)\b": _parted,
    rf"\b({_STEM})er(n?)\b": lambda found: f"{_figure(found[1])}er{found[2]}",
    rf"\b(\d+|{_NUMBER})e?(?<=e)n\b": lambda found: f"{_figure(found[1])}ern",
    rf"\b({_NUMBER})(farbig~)?\b": lambda found: f"{_figure(found[1])} {found[2] or ''}".strip(),
    r"\bein~(?= (?:bis|oder) \d)": "1",
    rf"(?<![-–])\b(?!\d+[-–]\d)({_RANK})[-–]({_RANK})\b(?![-–])": r"\1 bis \2",
    # Hyphens part words, but for the one in "Vierer- und Fünferfolge".
    rf"(?<=\w)[-‐‑](?!und\b)(?={_LETTER})|(?<={_LETTER})-(?=\d)": " ",
    r"\b(\d) +x +die (\d\d?)\b": r"\1 \2ern",
    # "Ein Satz aus 5 und einer aus 2", "Folgen aus 4 und 5 Karten"
    rf"\b({_ONE_NOUN})( {_OF} \d+(?: karten)? (?:und|\+) ein~)(?= {_OF} \d)": r"\1\2 \1",
    rf"^(?:2 )?({'|'.join(NOUNS.values())}) {_OF} (\d+) und (\d+)(?: karten)?$": (
        r"1 \1 aus \2 + 1 \1 aus \3"
    ),
    r"([(,] ?)(insgesamt|zusammen) (\d+ karten)(?=\)|$)": r"\1\3 \2",
}
_RESPELLINGS = {loosely(pattern): replacement for pattern, replacement in _WRITTEN.items()}


def spelled_out(text: str) -> list[str]:
    """The words and marks of lower-case `text`. "Ein" stays, since its ending may tell."""
    return respelled(text, _RESPELLINGS)
