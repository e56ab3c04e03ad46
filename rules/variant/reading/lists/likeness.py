"""Whether some words are a phase, or were meant for one."""

import re

from rules.cards.faces import SUIT_KEYS
from rules.groups.shapes import Needs
from rules.variant import limits
from rules.variant.reading.grammar.english.frame import plain
from rules.variant.reading.grammar.english.spelling import NUMBER_WORDS, RANK_WORDS
from rules.variant.reading.grammar.english.words.groups import SET_NAMES
from rules.variant.reading.phase_text import Reading, reading_of, usual_reading

_NOUNS = (
    "set", "run", "card", "color", "colour", "group", "book", "straight", "flush", "sequence",
    "kind", "even", "odd", "full", "same", "number", "suit", "meld", *SET_NAMES,
)  # fmt: skip
_CLASSIC_DEAL = 10
_LINKS = {"of", "a", "an", "and", "or", "in", "all", "with", "x"}
GAME = re.compile(r"\bphase[ -]?(?:10|ten)\b|\b(?:\d+|ten) (?:\w+ )?phases\b", re.IGNORECASE)
# "Set 2" is a set of two cards to the grammar, and a second list to people.
EDITION = re.compile(r"\W*(?:set|book|group|series) \w+\W*", re.IGNORECASE)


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
    return bool(re.fullmatch(r"\d+ cards", text.strip(), re.IGNORECASE))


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
    known = _NEAR_COUNTED if any(map(_is_number, words)) else _NEAR_NOUNS
    nouns = sum(not known.isdisjoint(_near(word)) for word in words if word not in _LINKS)
    others = sum(word in _LINKS or _is_number(word) for word in words)
    return bool(nouns or "of" in words) and 2 * (nouns + others) >= len(words) + (not nouns)


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+(?:'s)?", plain(text[: limits.PHASE_TEXT]))


def _is_number(word: str) -> bool:
    return word in NUMBER_WORDS or (word.isdigit() and len(word) < 3)


def _near(word: str) -> set[str]:
    """Two words that are one typo apart, after their first letter, have one of these in common."""
    if len(word) < 3 or _is_number(word):
        return {word}
    return {word, *(word[:place] + word[place + 1 :] for place in range(1, len(word)))}


_NEAR_NOUNS = {near for noun in _NOUNS for word in (noun, f"{noun}s") for near in _near(word)}
# "7 haerts" is meant for a phase, but "Club rules" is a title.
_NEAR_COUNTED = _NEAR_NOUNS.union(*map(_near, [*SUIT_KEYS, *(f"{word}s" for word in RANK_WORDS)]))
