"""The German words that stand around a phase."""

import re

from rules.variant.reading.grammar.frame import Frame, label_of
from rules.variant.reading.grammar.german.spelling import (
    COLOR_WORDS,
    NOUNS,
    NUMBER_WORDS,
    forms_of,
    loosely,
)

STEP = "(?:phase|level|runde|stufe|aufgabe|etappe)"
_NUMBER = "|".join(NUMBER_WORDS)
_ORDINAL = f"(?:ers|drit|sieb|ach|letz|{_NUMBER})te[rs]?"
_LABEL = label_of(
    loosely(
        rf"""{STEP}\s*(?:\#|nr\.?|nummer)?\s*(?:\d+|{_NUMBER})\b(?!-?\s?er\b)
           | (?:(?:die|das)\s)?(?:{_ORDINAL}\s|\d+\.\s*){STEP}\b"""
    ),
    r"ist\b|verlangt\b|besteht\saus\b",
)
_BEFORE = (
    r"(?:(?:du|man|ihr) )?(?:brauchs?t|benötigs?t(?: wird| werden)?|muss?t?|sammle|sammelt|bilde"
    r"|bildet|lege?|legt|spiele|gesucht|sowohl"
    r"|(?:sammeln|legen|bilden) sie|ziel|aufgabe(?=:))"
)
# "Einzeln auslegen" keeps its meaning without its verb.
_AFTER = "auslegen|ablegen|legen|sammeln|bilden|haben|sein|erreichen|benötigt|aus|ab"

FRAME = Frame(
    label=_LABEL,
    list_label=_LABEL,
    verb=re.compile(loosely(rf"^{_BEFORE}\b:?| (?:{_AFTER})$")),
    judged=r"\bvom Tisch beurteilt|\bder Tisch beurteilt",
    condition=re.compile(
        loosely(
            r"\b(?:ohne|kein~|höchstens|maximal|mind\w*\.?|ein~|zwei|mit) (?:\w+ )?joker"
            r"|\bjoker ?(?:frei|los|verbot|nicht|erlaubt|pflicht)"
            r"|\b(?:gleich~|\w*selben?|ein~|1|beliebig~|verschieden~) farbe|farbig~\b|\bfarbrein"
            r"|\b(?:nur|müssen|ausgeteilt|handkarten)\b"
            rf"|^(?:alle[s]? )?(?:{'|'.join(list(COLOR_WORDS)[:4])}|(?:un)?gerad|oder)~$"
        ),
        re.IGNORECASE,
    ),
    rule_words=re.compile(
        loosely(
            r"\b(?:farben?|zahlen|werte|schwarz~|karten|abwechselnd~|a(?:uf|b)steigend~|rückwärts|entweder"
            r"|oder|nicht|kein~|ohne|außer|summe|muss|verdeckt|(?:aus|von) \d+"
            rf"|(?:\d+|zwil|dril|{_NUMBER})(?:linge?|er[ -]?(?:{forms_of(NOUNS)})))\b"
        ),
        re.IGNORECASE,
    ),
    opening_quotes='„“"»',
    closing_quotes='“”"«',
)
