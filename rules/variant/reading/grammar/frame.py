"""What stands around a phase: a bullet, its number, its nickname, and words for the table."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

_BULLET = re.compile(r"^[\s\-–—*•·◦▪●‣>|☐✓✔]+")
_NUMERAL = re.compile(r"\s*((?:\d\ufe0f?\u20e3)+|[🔟①-⒛❶-➓])[.):]?")
# What a list leaves after a phase, and the plus of "2 sets of 3+", which means "or more".
_TAIL = re.compile(r"(?:(?<=\d)\+)?[,;]?$")
_AFTER_A_NAME = re.compile(r":\s*| [-–—] ")
_MOST_COLONS = 2
_NOTHING = re.compile("(?!)")


def label_of(numbered: str, verbs: str) -> re.Pattern[str]:
    """From verbose patterns for "Phase 3", and for an "is" that may follow it."""
    return re.compile(
        rf"""(?:{numbered} | [p\#]\d+\b)\s*(?:{verbs}|[-–—:=.,)|>]*)
           | [(\[]?\d+\s*(?:[.:)\]|\t]+|[-–—=]+\s)""",
        re.VERBOSE | re.IGNORECASE,
    )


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


@dataclass(frozen=True)
class Frame:
    """One language's words for all that."""

    label: re.Pattern[str]
    list_label: re.Pattern[str]
    verb: re.Pattern[str]  # It is left out, as in "Collect 2 sets of 3".
    judged: str  # A pattern for what the colon of "judged by the table:" follows.
    # Words that would change a phase, so that they can't pass for a nickname or a title.
    condition: re.Pattern[str]
    rule_words: re.Pattern[str]  # Likewise, though they may be in a title.
    opening_quotes: str  # First of each is the one that pages print.
    closing_quotes: str
    deal: re.Pattern[str] = _NOTHING
    playing_cards: re.Pattern[str] = _NOTHING

    def own_words(self, text: str) -> str:
        """Plain, and without the phase's number or a verb."""
        words = plain(with_plain_numeral(text))
        if label := self.label.match(words):
            words = words[label.end() :]
        return _TAIL.sub("", self.verb.sub("", words.strip())).strip()

    def deal_number(self, text: str) -> int:
        """The 7 of "Deal 7:", which may number the phase or count the cards. Otherwise 0."""
        label = self.deal.match(plain(text))
        return int(label[1]) if label else 0

    def opens_with_a_nickname(self, text: str) -> bool:
        """Quotes and then a colon make one even of words that would read as part of the phase."""
        opens, closes = self.opening_quotes[0], self.closing_quotes[0]
        return bool(re.match(f"{opens}.+{closes}:", self._without_label(text)))

    def quoted_nickname(self, text: str) -> tuple[str, str] | None:
        """A nickname in quotes, before the phase or in its brackets, and the rest."""
        opens, closes = self.opening_quotes, self.closing_quotes
        in_brackets = rf"(?s)(.+\(){opens[0]}(.+){closes[0]}(?:, |(?=\)))(.*)"
        if last := re.fullmatch(in_brackets, text.strip()):
            return last[2], (last[1] + last[3]).removesuffix("()")
        name = rf"[{opens}](.+?)[{closes}](?![^{opens[0]}]*{closes[0]})"
        first = re.fullmatch(rf"(?s){name}\s*[:–—-]?\s*(\S.*)", self._without_label(text))
        return (first[1], first[2]) if first else None

    def headings(self, text: str) -> Iterator[tuple[str, str]]:
        """What stands before a colon or a dash, and the rest."""
        text = self._without_label(text)
        if text.startswith("# "):  # All of it is a heading.
            return
        for _, mark in zip(range(_MOST_COLONS), _AFTER_A_NAME.finditer(text), strict=False):
            if heading := text[: mark.start()].strip(" *"):
                yield heading, text[mark.end() :]

    def names_playing_cards(self, heading: str) -> bool:
        """Such a heading is a nickname in files that people have saved, and so it stays one.

        With a figure, as in "7 hearts", it is too likely to be a group.
        """
        return bool(self.playing_cards.search(heading)) and not re.search(r"\d", heading)

    def may_be_a_rule(self, heading: str) -> bool:
        return bool(self.condition.search(heading) or self.rule_words.search(heading))

    def _without_label(self, text: str) -> str:
        text = _BULLET.sub("", with_plain_numeral(text)).strip()
        label = self.label.match(text)
        return text[label.end() :].strip() if label else text
