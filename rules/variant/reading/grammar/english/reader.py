"""What the words of a phase may mean, by both English grammars."""

import re

from rules.groups.shapes import Need
from rules.variant.reading.grammar.english.grammar import phase
from rules.variant.reading.grammar.english.short_forms import short_readings
from rules.variant.reading.grammar.english.words import LEXICON
from rules.variant.reading.grammar.meaning import MOST_READINGS
from rules.variant.reading.grammar.parts import Meanings, Reading
from rules.variant.reading.grammar.reader import Reader

# In contract rummy "two threes" are two sets of 3.
_CONTRACT = re.compile(r"\b(?:two|three|[23]) (?:threes|fours)\b")
_THREE_OR_FOUR = r"(a|one|two|three|[123]) (three|four)s?"
_THREES_AND_FOURS = re.compile(rf"{_THREE_OR_FOUR}(?:,| and| &| \+) {_THREE_OR_FOUR}")
_IN_A_CONTRACT = {"three": "set of 3", "four": "run of 4"}
_CARDS_LAST = re.compile(r"([^()]+)\((\d+)(?: cards)?\)")
_COUNTS_EITHER = re.compile(r"\b([2-6]|two|three|four) colou?r (run|set)\b")


class EnglishReader(Reader):
    lexicon, phase, in_all = LEXICON, phase, "cards( in all| total)?"

    def typed(self, words: str) -> Meanings:
        found = self.with_aside(words, _short, must_restate=True)
        if found.readings:
            return self._counted_in_all(words, found) or found
        return self.with_aside(words, self._full)

    def _counted_in_all(self, words: str, found: Meanings) -> Meanings | None:
        """ "2 books (4 cards)" has four in each, but "2 books (6 cards)" likely has six in all."""
        last, needs = _CARDS_LAST.fullmatch(words), found.readings[0].needs
        if not last or len(needs) < 2:
            return None
        usual = self.parsed(f"{last[1]}({last[2]} cards)")
        if usual.doubt != "no_size" or not usual.readings:
            return None
        if "hand_size" in usual.readings[0].keys and len(set(needs)) > 1:
            return None  # "A pair and a run (7 cards)"
        return usual._replace(readings=usual.readings + found.readings)

    def _full(self, words: str) -> Meanings:
        found = self.parsed(words)
        if not found.readings and len(_COUNTS_EITHER.findall(words)) == 1:
            ways = [_COUNTS_EITHER.sub(way, words) for way in (r"\1 color \2s", r"\1 colors \2")]
            both = tuple(reading for way in ways for reading in self.parsed(way).readings)
            return Meanings(both, "ambiguous" if both else found.doubt)
        if not found.readings and (said := _THREES_AND_FOURS.fullmatch(words)):
            groups = (f"{said[at]} {_IN_A_CONTRACT[said[at + 1]]}" for at in (1, 3))
            return self.parsed(" + ".join(groups))._replace(doubt="ambiguous")
        if found.readings and _CONTRACT.search(words) and "set" not in words:
            contracts = tuple(map(_as_a_contract, found.readings))
            return Meanings(contracts + found.readings, found.doubt or "ambiguous")
        return found


def _short(words: str) -> Meanings:
    if ":" in words:  # No short form has one, and each brings another try at a nickname.
        return Meanings()
    found = short_readings(LEXICON.tokens(re.sub(r"\(([^()]*)\)", r" \1 ", words)))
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
