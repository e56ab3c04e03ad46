"""What stands around a phase: a bullet, its number, its nickname, and words for the table."""

import re
import unicodedata
from collections.abc import Iterator

from rules.cards.faces import SUIT_KEYS
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS, SUIT_SIGNS

_STEP = r"(?:phase|level|round|stage|step|hand|deal(?!\s*\w+\s+(?:cards?|each)\b))"
_ORDINAL = r"(?:\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th)"
_LABEL = rf"""(?:{_STEP}\s*(?:\#|no\.?|number)?\s*(?:\d+|{"|".join(NUMBER_WORDS)})\b
          | (?:the\s)?{_ORDINAL}\s{_STEP} | \d+\.\s*{_STEP} | [p\#]\d+\b
         )\s*(?:is\b|requires\b|[-–—:=.,)|>]*)
       | [(\[]?\d+\s*(?:[.:)\]|\t]+|[-–—=]+\s)"""
LABEL = re.compile(_LABEL, re.VERBOSE | re.IGNORECASE)
# By itself, "Contract 3:" is a nickname, as it is in files that people have saved.
LIST_LABEL = re.compile(_LABEL.replace("phase|", "phase|contract|"), LABEL.flags)
_DEAL = re.compile(r"deal (\d\d?)\b(?! cards?\b| each\b)")
JUDGED = re.compile(r"(?:\bjudged by the table|\bthe table judges|\bjudged) ?:\s*", re.IGNORECASE)
# Words that would change a phase, so that they can't pass for a nickname or a title.
CONDITION = re.compile(
    r"\b(?:no|without|not?|most|max\w*|least|one|two|\d+|with|a) (?:\w+ )?(?:wild|joker|skip)s?\b"
    r"|\bwilds\b|\b(?:same|one|1|any|different) (?:colou?r|suit)|\b(?:only|must|deal|dealt)\b"
    r"|^(?:all )?(?:red|blue|green|yellow|even|odd|or)s?$",
    re.IGNORECASE,
)
_RULE_WORDS = re.compile(
    r"\b(?:colou?rs|suits|numbers|cards|alternat\w+|ascending|descending|either|not|without"
    r"|except|sum|of \d+)\b",
    re.IGNORECASE,
)
_CARD_WORDS = "|".join([*SUIT_KEYS, *RANK_WORDS, "face", "meld", "discard", "[jqk]"])
_PLAYING_CARDS = re.compile(rf"\b(?:{_CARD_WORDS})s?\b|[{''.join(SUIT_SIGNS)}]")
_BULLET = re.compile(r"^[\s\-–—*•·◦▪●‣>|☐✓✔]+")
_NUMERAL = re.compile(r"\s*((?:\d\ufe0f?\u20e3)+|[🔟①-⒛❶-➓])[.):]?")
# What a list leaves after a phase, and the plus of "2 sets of 3+", which means "or more".
_TAIL = re.compile(r"(?:(?<=\d)\+)?[,;]?$")
_VERB = re.compile(
    r"^(?:you )?(?:must )?(?:needs?|collect|make|get|lay down|lay|complete|build|form|play"
    r"|meld(?= \d| an? | one| two| three)|requires|requirement|goal|objective)\b:?"
)
_ISOLATES = re.compile("[\u2068\u2069]")
_QUOTED_FIRST = re.compile(r"[“\"](.+?)[”\"](?![^“]*”)\s*[:–—-]?\s*(\S.*)", re.DOTALL)
_QUOTED_LAST = re.compile(r"(.+\()“(.+)”(?:, |(?=\)))(.*)", re.DOTALL)
_AFTER_A_NAME = re.compile(r":\s*| [-–—] ")
_MOST_COLONS = 2


def with_plain_numeral(text: str) -> str:
    """A leading 2️⃣ or ② as "2.": it numbers a line, and never counts its groups."""
    numeral = _NUMERAL.match(text)
    if not numeral:
        return text
    signs = numeral[1].replace("🔟", "10").replace("\ufe0f", "").replace("\u20e3", "")
    number = "".join(f"{unicodedata.numeric(sign):.0f}" for sign in signs)
    return f"{number}. {text[numeral.end() :].lstrip()}"


def plain(text: str) -> str:
    """`text` in lower case, without a bullet, emphasis marks or unusual spaces."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return _BULLET.sub("", re.sub(r"\*\*|[“”\"`\u200b]", "", text)).strip(" \t\r\n.!|*")


def own_words(text: str) -> str:
    """Plain, and without the phase's number or a verb before it."""
    words = plain(with_plain_numeral(text))
    if label := LABEL.match(words):
        words = words[label.end() :]
    return _TAIL.sub("", _VERB.sub("", words.strip())).strip()


def deal_number(text: str) -> int:
    """The 7 of "Deal 7:", which may number the phase or count the cards. Otherwise 0."""
    label = _DEAL.match(plain(text))
    return int(label[1]) if label else 0


def without_judged(text: str) -> tuple[str, str]:
    """The phase, and the words that follow "judged by the table:"."""
    text, *judged = JUDGED.split(_ISOLATES.sub("", text), maxsplit=1)
    if not judged:
        return text, ""
    text, words = text.rstrip(" ,;.–—-"), judged[0].strip()
    if text.count("(") > text.count(")") and words.endswith(")"):
        return f"{text})".removesuffix("()"), words[:-1]
    return text, words


def opens_with_a_nickname(text: str) -> bool:
    """Quotes and then a colon make one even of words that would read as part of the phase."""
    return bool(re.match(r"“.+”:", _without_label(text)))


def quoted_nickname(text: str) -> tuple[str, str] | None:
    """A nickname in quotes, before the phase or in its brackets, and the rest."""
    if last := _QUOTED_LAST.fullmatch(text.strip()):
        return last[2], (last[1] + last[3]).removesuffix("()")
    first = _QUOTED_FIRST.fullmatch(_without_label(text))
    return (first[1], first[2]) if first else None


def headings(text: str) -> Iterator[tuple[str, str]]:
    """What stands before a colon or a dash, and the rest."""
    text = _without_label(text)
    if text.startswith("# "):  # All of it is a heading.
        return
    for _, mark in zip(range(_MOST_COLONS), _AFTER_A_NAME.finditer(text), strict=False):
        if heading := text[: mark.start()].strip(" *"):
            yield heading, text[mark.end() :]


def names_playing_cards(heading: str) -> bool:
    """Such a heading is a nickname in files that people have saved, and so it stays one.

    With a figure, as in "7 hearts", it is too likely to be a group.
    """
    return bool(_PLAYING_CARDS.search(heading)) and not re.search(r"\d", heading)


def may_be_a_rule(heading: str) -> bool:
    return bool(CONDITION.search(heading) or _RULE_WORDS.search(heading))


def _without_label(text: str) -> str:
    text = _BULLET.sub("", with_plain_numeral(text)).strip()
    label = LABEL.match(text)
    return text[label.end() :].strip() if label else text
