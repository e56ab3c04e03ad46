"""One line of a list, parted from its bullet, its number and its punctuation."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rules.variant.reading.grammar.frame import with_plain_numeral
from rules.variant.reading.grammar.known import GRAMMARS
from rules.variant.reading.grammar.lexicon import SUIT_SIGNS
from rules.variant.reading.lists.likeness import (
    NUMBER_WORDS,
    is_phase_like,
    names_an_edition,
    needs_of,
)

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TIME = r"[\d/.-]{5,10},? \d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_TIME_FIRST = r"\d{1,2}:\d\d(?: ?[ap]m)?, [\d/.-]{5,10}"
_CHAT_STAMP = re.compile(rf"(?:\[(?:{_TIME}|{_TIME_FIRST})\]|{_TIME} -) [^:]{{1,40}}: ", re.I)
# Any symbols but those that open a number, a heading, a quote or struck-out text, or that stand
# for a forgotten phase ("???"); a checkbox; a letter or a Roman numeral; and the letters that
# Word's bullets turn into.
_BULLET = re.compile(
    r"""(?:\[[ x✓✔]?\]|\(\ \)|(?!\?+$)[^\w(\[#~`"'“‘„«]|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s|$)
         |\d+(?:st|nd|rd|th)[.:)]|[oØüvq](?=\t|$)|o(?=\ ))+""",
    re.VERBOSE | re.IGNORECASE,
)
_TAIL = " \t,;|✓✔✅☑☐\ufe0f"
_QUOTED = re.compile(r"""["'“‘„«`]([^"“”‘’«»`]*)["'”’“»`]|_+([^_]+)_+""")
_BARE_NUMBER = re.compile(r"(\d{1,3})[\s,;–-]+(?=\S)")


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    whole: str  # With its number, in case it turns out to be the title.
    number: int | None = None
    bullet: str = ""
    comma: bool = False  # Whether it ended with one.
    details: dict[str, str] = field(default_factory=dict)  # A phase's other keys, from a table.

    @property
    def is_phase_like(self) -> bool:
        return is_phase_like(self.text) and not names_an_edition(self.whole)


def cleaned(line: str) -> str:
    """Without what can't be seen, and what a chat adds to a copied message."""
    line = re.sub(r"[^\S\t]", " ", _INVISIBLE.sub("", unicodedata.normalize("NFC", line)))
    stamp = _CHAT_STAMP.match(line)
    return (line[stamp.end() :] if stamp else line).replace("**", "")


def item_of(line: str) -> Item:
    """Its number in the list would be wrong as soon as it is moved, so that is kept apart."""
    comma, line = line.rstrip().endswith(","), with_plain_numeral(_unwrapped(line))
    bullet = _BULLET.match(line)
    whole = text = with_plain_numeral(_unwrapped(line[bullet.end() :] if bullet else line))
    number = None
    start = len(whole) - len(whole.lstrip("# ")) if re.match(r"#+ ", whole) else 0
    labels = filter(None, (grammar.frame.list_label.match(whole, start) for grammar in GRAMMARS))
    if label := max(labels, key=lambda found: found.end(), default=None):
        number, text = _number_in(label[0]), _unwrapped(whole[label.end() :].lstrip(" \t-–—:•"))
    elif re.fullmatch(r"\d{1,3}", whole):
        number, text = int(whole), ""
    elif start and needs_of(whole[start:]):
        text = whole[start:]
    return Item(text, whole, number, bullet[0].strip() if bullet else "", comma)


def with_suit_signs(items: list[Item]) -> list[Item]:
    """The ♥ of "♥ run of 4" is a bullet only in a list whose every phase has such a sign."""
    signs = ["".join(sign for sign in item.bullet if sign in SUIT_SIGNS) for item in items]
    pairs = list(zip(items, signs, strict=True))
    if not any(signs) or all(sign for item, sign in pairs if item.is_phase_like):
        return items
    return [
        replace(item, text=f"{sign} {item.text}")
        if sign and item.number is None and item.is_phase_like
        else item
        for item, sign in pairs
    ]


def without_bare_numbers(items: list[Item]) -> list[Item]:
    """In "1 run of 4, 2 run of 5" they number the list. In "1 set of 3, 2 sets of 3" they count."""
    parted = [_parted(item) for item in items]
    if parted == items:
        return items
    pairs = [
        (a, b) for a, b in zip(items, parted, strict=True) if a.is_phase_like or b.is_phase_like
    ]
    numbers = [b.number for _, b in pairs]
    places = [place for place, number in enumerate(numbers) if number is not None]
    if len(places) > 2:  # Enough to stand, whatever is written above and below them.
        numbers = numbers[places[0] : places[-1] + 1]
    steps = [b - a if a is not None and b is not None else 0 for a, b in pairwise(numbers)]
    in_step = (
        max(steps.count(1), steps.count(-1) if len(steps) > 1 else 0) / len(steps) if steps else 0
    )
    in_place = sum(number == place for place, number in enumerate(numbers, 1))
    has_a_slip = len(numbers) > 3 and in_place == len(numbers) - 1
    if not has_a_slip and in_step < (0.5 if all(step > 0 for step in steps) else 0.75):
        return items
    readings = [(needs_of(a.text), needs_of(b.text)) for a, b in pairs]
    numbering = sum(bool(rest) and rest != whole for whole, rest in readings)
    counting = sum(bool(whole) and not rest for whole, rest in readings)
    return parted if numbering >= max(counting, 1) else items


def _parted(item: Item) -> Item:
    if item.number is None and (bare := _BARE_NUMBER.match(item.text)):
        return replace(item, text=_unwrapped(item.text[bare.end() :]), number=int(bare[1]))
    return item


def _unwrapped(text: str) -> str:
    text = text.strip().rstrip(_TAIL)
    inside = _QUOTED.fullmatch(text)
    return (inside[1] or inside[2] or "").strip().rstrip(_TAIL) if inside else text


def _number_in(label: str) -> int:
    """0 for one that is spelled as an ordinal."""
    for word in re.findall(r"\d{1,9}|[^\W\d_]+", label.lower()):
        if word.isdecimal() or word in NUMBER_WORDS:
            return int(word) if word.isdecimal() else NUMBER_WORDS[word]
    return 0
