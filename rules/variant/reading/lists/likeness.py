"""Whether some words are a phase, or were meant for one."""

import re

from rules.groups.shapes import Needs
from rules.variant import limits
from rules.variant.reading.grammar.frame import plain
from rules.variant.reading.grammar.known import GRAMMARS, in_any
from rules.variant.reading.grammar.language import ListWords
from rules.variant.reading.phase_text import Reading, reading_of, usual_reading

_CLASSIC_DEAL = 10
NUMBER_WORDS = {word: n for grammar in GRAMMARS for word, n in grammar.lists.numbers.items()}
GAME = re.compile(in_any(lambda grammar: grammar.lists.game), re.IGNORECASE)
# "Set 2" is a set of two cards to the grammar, and a second list to people.
EDITION = re.compile(rf"\W*{in_any(lambda grammar: grammar.lists.edition)} \w+\W*", re.IGNORECASE)
_TOTAL = re.compile(rf"\d+ {in_any(lambda grammar: grammar.lists.cards)}", re.IGNORECASE)


def needs_of(text: str) -> Needs:
    """Empty if `text` can't be read."""
    reading = _reading(text)
    return reading.needs if reading else ()


def _reading(text: str) -> Reading | None:
    """Sizes may be left out, but a word by itself, such as "Run", is more likely a heading."""
    return reading_of(text) if text.strip().isalpha() else usual_reading(text)


def size_of(text: str) -> int:
    return sum(need.size for need in needs_of(text))


def fits_a_hand(text: str) -> bool:
    """Whether it is a phase that its own deal, or else the classic one, could make."""
    reading = _reading(text)
    return bool(reading and reading.size <= reading.keys.get("hand_size", _CLASSIC_DEAL) + 1)


def is_condition(phase: str, words: str) -> bool:
    """Whether `words` say more of `phase`, as "no Wilds" does, and add no cards to it."""
    size = size_of(phase)
    return (
        bool(size and words.strip())
        and not needs_of(words)
        and size_of(f"{phase}, {words}") == size
    )


def is_a_total(text: str) -> bool:
    """ "6 cards" is a phase, but beside another it is more likely that one's size."""
    return bool(_TOTAL.fullmatch(text.strip()))


def is_phase_like(text: str) -> bool:
    """A phase, or one with a slip in it: "rum of 7", "2 stes of 3", "7 red cards"."""
    return bool(needs_of(text)) or (has_number(text) and has_phase_words(text))


def names_an_edition(text: str) -> bool:
    """As "Phase 10 - Set 2" does."""
    game = GAME.match(text)
    return bool(game and EDITION.fullmatch(text, game.end()))


def has_number(text: str) -> bool:
    return any(map(_is_number, _words(text)))


def has_phase_words(text: str) -> bool:
    """Whether at least half of its words belong in a phase, allowing each a typo."""
    words = _words(text)
    return any(likeness.holds_for(words) for likeness in _LIKENESSES)


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+(?:'s)?", plain(text[: limits.PHASE_TEXT]))


def _is_number(word: str) -> bool:
    return word in NUMBER_WORDS or (word.isdigit() and len(word) < 3)


def _near(word: str) -> set[str]:
    """Two words that are one typo apart, after their first letter, have one of these in common."""
    if len(word) < 3 or _is_number(word):
        return {word}
    return {word, *(word[:place] + word[place + 1 :] for place in range(1, len(word)))}


class _Likeness:
    """To one language's phases."""

    def __init__(self, own: ListWords) -> None:
        self._own = own
        self._nouns = set[str]().union(*map(_near, own.nouns))
        self._counted = self._nouns.union(*map(_near, own.counted))

    def holds_for(self, words: list[str]) -> bool:
        own, known = self._own, self._counted if any(map(_is_number, words)) else self._nouns
        nouns = sum(
            word in own.exact_nouns or not known.isdisjoint(_near(word))
            for word in words
            if word not in own.links
        )
        others = sum(word in own.links or _is_number(word) for word in words)
        has_a_size = any(word in words for word in own.of)
        return bool(nouns or has_a_size) and 2 * (nouns + others) >= len(words) + (not nouns)


_LIKENESSES = [_Likeness(grammar.lists) for grammar in GRAMMARS]
