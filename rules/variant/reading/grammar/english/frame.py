"""The English words that stand around a phase."""

import re

from rules.cards.faces import SUIT_KEYS
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS
from rules.variant.reading.grammar.frame import Frame, label_of
from rules.variant.reading.grammar.lexicon import SUIT_SIGNS

_STEP = r"(?:phase|level|round|stage|step|hand|deal(?!\s*\w+\s+(?:cards?|each)\b))"
_ORDINAL = r"(?:\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th)"
_LABEL = rf"""{_STEP}\s*(?:\#|no\.?|number)?\s*(?:\d+|{"|".join(NUMBER_WORDS)})\b
           | (?:the\s)?{_ORDINAL}\s{_STEP} | \d+\.\s*{_STEP}"""
_IS = r"is\b|requires\b"
_CARD_WORDS = "|".join([*SUIT_KEYS, *RANK_WORDS, "face", "meld", "discard", "[jqk]"])

FRAME = Frame(
    label=label_of(_LABEL, _IS),
    # By itself, "Contract 3:" is a nickname, as it is in files that people have saved.
    list_label=label_of(_LABEL.replace("phase|", "phase|contract|"), _IS),
    verb=re.compile(
        r"^(?:you )?(?:must )?(?:needs?|collect|make|get|lay down|lay|complete|build|form|play"
        r"|meld(?= \d| an? | one| two| three)|requires|requirement|goal|objective)\b:?"
    ),
    judged=r"\bjudged by the table|\bthe table judges|\bjudged",
    condition=re.compile(
        r"\b(?:no|without|not?|most|max\w*|least|one|two|\d+|with|a) (?:\w+ )?"
        r"(?:wild|joker|skip)s?\b"
        r"|\bwilds\b|\b(?:same|one|1|any|different) (?:colou?r|suit)|\b(?:only|must|deal|dealt)\b"
        r"|^(?:all )?(?:red|blue|green|yellow|even|odd|or)s?$",
        re.IGNORECASE,
    ),
    rule_words=re.compile(
        r"\b(?:colou?rs|suits|numbers|cards|alternat\w+|ascending|descending|either|not|without"
        r"|except|sum|of \d+)\b",
        re.IGNORECASE,
    ),
    opening_quotes='“"',
    closing_quotes='”"',
    deal=re.compile(r"deal (\d\d?)\b(?! cards?\b| each\b)"),
    playing_cards=re.compile(rf"\b(?:{_CARD_WORDS})s?\b|[{''.join(SUIT_SIGNS)}]"),
)
