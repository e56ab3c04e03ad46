"""The German words of a pasted list."""

from rules.variant.reading.grammar.german.frame import STEP
from rules.variant.reading.grammar.german.spelling import (
    NOUNS,
    NUMBER_WORDS,
    RANK_PLURALS,
    SUIT_WORDS,
    in_each_spelling,
    loosely,
    spellings,
)
from rules.variant.reading.grammar.german.typos import COMPOUNDS
from rules.variant.reading.grammar.language import ListWords

_NOUNS = (
    "karte karten farbe farben zahl zahlen paar paare pärchen gleiche gleichen gleicher gerade "
    "ungerade derselben"
)
_LINKS = "aus von mit und oder ein eine einen einer der je alle in x er"
_GROUPS = {"sätze": "Satz", "folgen": "Folge", "reihen": "Reihe", "straßen": "Straße"} | {
    f"{name}e": name.capitalize() for name in ("zwilling", "drilling", "vierling", "fünfling")
}
_MOST, _LEAST = r"(?:max(?:imal|\.)?|höchstens)", r"(?:mind?\.?|mindestens)"
_HEADINGS = {
    "number": rf"nummer|lfd\.? nr\.?|{STEP}n?[ -]?(?:#|nr\.?|nummer)",
    "name": "spitzname|titel|bezeichnung",
    "max_wilds": f"{_MOST} joker|joker erlaubt|erlaubte joker",
    "min_wilds": f"{_LEAST} joker|joker nötig",
    "max_colors": f"{_MOST} farben",
    "different_colors": "verschiedene farben",
    "judged": "vom tisch beurteilt",
    "hand_size": "handkarten|(?:karten )?ausgeteilt|ausgeteilte karten",
    "part": rf"(?:kombination|gruppe|teil) ?[1-6ab]|[1-6]\. (?:kombination|gruppe|teil)"
    rf"|{'|'.join(_GROUPS)}",
    "piece": "anzahl|art|typ|größe|länge",
    "needs": f"{STEP}n?|ziel|beschreibung|anforderung(?:en)?|kombination(?:en)?|auslage",
}

LIST_WORDS = ListWords(
    # In a title, "Elf" is more likely English.
    numbers={word: n for word, n in in_each_spelling(NUMBER_WORDS).items() if word != "elf"},
    nouns=[way for word in COMPOUNDS for way in spellings(word)[:2]],
    counted=(),
    # One typo from these short words are too many others.
    exact_nouns={
        way
        for word in (*_NOUNS.split(), *NOUNS, *NOUNS.values(), *SUIT_WORDS, *RANK_PLURALS)
        for way in spellings(word)
    },
    links=set(_LINKS.split()),
    of=["aus", "von"],
    steps=STEP,
    game=r"\bphase[ -]?zehn\b|\b(?:\d+|zehn) (?:\w+ )?phasen\b",
    edition="satz|serie|teil|liste",
    title="titel",
    cards="karten",
    joiner="und",
    headings={role: loosely(words) for role, words in _HEADINGS.items()},
    groups=_GROUPS,
    remarks="notiz(?:en)?|(?:bedingung|bemerkung|anmerkung)(?:en)?|hinweise?|(?:sonder)?regeln?",
    ticks="ja|nein|wahr|falsch|und",
)
