"""What the words of a phase may mean, by both grammars."""

import re
from collections.abc import Callable
from contextlib import suppress

from parsy import ParseError

from rules.effort import checkpoint
from rules.groups.shapes import Need
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.english.grammar import phase
from rules.variant.reading.grammar.english.short_forms import short_readings
from rules.variant.reading.grammar.english.terminals import NOUNS
from rules.variant.reading.grammar.english.tokens import Word
from rules.variant.reading.grammar.english.words import tokens
from rules.variant.reading.grammar.meaning import MOST_READINGS, meanings, too_many_groups
from rules.variant.reading.grammar.parts import Meanings, Reading

# Six groups with every quality, and every condition, come to fewer.
MOST_TOKENS = 120
# In tokens parsed. It is enough for any phase that a page prints, with brackets tried both ways.
EFFORT = 230
_EFFORT_OF_A_START = 4  # More, for each number or noun at which a group may start.
_MOST_MARKS = 4 * limits.GROUPS
_MARKS = {Word.AND, Word.ALSO, Word.COMMA, Word.BREAK, Word.OPEN, Word.NOTATION}
# In contract rummy "two threes" are two sets of 3.
_CONTRACT = re.compile(r"\b(?:two|three|[23]) (?:threes|fours)\b")
_THREE_OR_FOUR = r"(a|one|two|three|[123]) (three|four)s?"
_THREES_AND_FOURS = re.compile(rf"{_THREE_OR_FOUR}(?:,| and| &| \+) {_THREE_OR_FOUR}")
_IN_A_CONTRACT = {"three": "set of 3", "four": "run of 4"}
_CARDS_LAST = re.compile(r"([^()]+)\((\d+)(?: cards)?\)")
_COUNTS_EITHER = re.compile(r"\b([2-6]|two|three|four) colou?r (run|set)\b")


class Reader:
    """For one phase, whose words may be tried in several ways. Past `effort` it reads no more."""

    def __init__(self, effort: int = EFFORT) -> None:
        self._effort = effort

    def read(self, words: str) -> Meanings:
        """Raises `Unreadable` if they are clear, but ask for what can't be."""
        if len(words) > limits.PHASE_TEXT:  # Only a printed phase is so long, and it is plain.
            return self._parsed(words)
        found = _with_aside(words, _short)
        if found.readings:
            return self._counted_in_all(words, found) or found
        return _with_aside(words, self._full)

    def _counted_in_all(self, words: str, found: Meanings) -> Meanings | None:
        """ "2 books (4 cards)" has four in each, but "2 books (6 cards)" likely has six in all."""
        last, needs = _CARDS_LAST.fullmatch(words), found.readings[0].needs
        if not last or len(needs) < 2:
            return None
        usual = self._parsed(f"{last[1]}({last[2]} cards)")
        if usual.doubt != "no_size" or not usual.readings:
            return None
        if "hand_size" in usual.readings[0].keys and len(set(needs)) > 1:
            return None  # "A pair and a run (7 cards)"
        return usual._replace(readings=usual.readings + found.readings)

    def _full(self, words: str) -> Meanings:
        found = self._parsed(words)
        if not found.readings and len(_COUNTS_EITHER.findall(words)) == 1:
            ways = [_COUNTS_EITHER.sub(way, words) for way in (r"\1 color \2s", r"\1 colors \2")]
            both = tuple(reading for way in ways for reading in self._parsed(way).readings)
            return Meanings(both, "ambiguous" if both else found.doubt)
        if not found.readings and (said := _THREES_AND_FOURS.fullmatch(words)):
            groups = (f"{said[at]} {_IN_A_CONTRACT[said[at + 1]]}" for at in (1, 3))
            return self._parsed(" + ".join(groups))._replace(doubt="ambiguous")
        if found.readings and _CONTRACT.search(words) and "set" not in words:
            contracts = tuple(map(_as_a_contract, found.readings))
            return Meanings(contracts + found.readings, found.doubt or "ambiguous")
        return found

    def _parsed(self, words: str) -> Meanings:
        checkpoint()
        found = tokens(words)
        if len(found) > MOST_TOKENS or any(token.word is Word.UNKNOWN for token in found):
            return Meanings()
        numbers = sum(token.word in {Word.NUMBER, Word.SET_NAME} for token in found)
        if numbers > 3 * limits.GROUPS:
            raise too_many_groups()
        starts = max(numbers, sum(token.word in NOUNS for token in found))
        self._effort -= len(found) + _EFFORT_OF_A_START * starts
        if self._effort < 0 or sum(token.word in _MARKS for token in found) > _MOST_MARKS:
            return Meanings()
        try:
            return meanings(phase.parse(found))
        except ParseError:
            return Meanings()


def _short(words: str) -> Meanings:
    if ":" in words:  # No short form has one, and each brings another try at a nickname.
        return Meanings()
    found = short_readings(tokens(re.sub(r"\(([^()]*)\)", r" \1 ", words)))
    return Meanings(tuple(map(Reading, sorted(found)[:MOST_READINGS])))


def _as_a_contract(reading: Reading) -> Reading:
    needs: list[Need] = []
    for need in reading.needs:
        number = need.qualities.min_number
        is_counted = need.kind == "set" and number in {3, 4} and need.size <= 3
        needs += (
            [Need("set" if number == 3 else "run", number)] * need.size if is_counted else [need]
        )
    return reading._replace(needs=tuple(needs))


def _with_aside(words: str, read: Callable[[str], Meanings]) -> Meanings:
    """Brackets may restate a phase, "full house (set of 3 + pair)", count it, or go on with it."""
    if aside := re.fullmatch(r"([^()]+)\(([^()]+)\)", words):
        with suppress(Unreadable):
            if restated := _restated(aside[1], aside[2], read):
                return restated
    return read(words)


def _restated(outer: str, inner: str, read: Callable[[str], Meanings]) -> Meanings | None:
    if not (outside := read(outer).sure):
        return None
    if re.fullmatch(rf"{outside.size} cards( in all| total)?", inner):
        return Meanings((outside,))
    if not (inside := read(inner).sure):
        return None
    if sorted(map(repr, outside.needs)) == sorted(map(repr, inside.needs)):
        return Meanings((inside._replace(keys=outside.keys | inside.keys),))
    if outside == Reading((Need("cards", inside.size),)):  # "6 cards (2 sets of 3)"
        return Meanings((inside,))
    return Meanings((outside, inside), "ambiguous") if read is _short else None
