"""What the words of a phase may mean in German, where a size may stand for its group."""

import re

from rules.variant.reading.grammar.german.grammar import phase
from rules.variant.reading.grammar.german.spelling import NOUNS, forms_of, loosely, spelled_out
from rules.variant.reading.grammar.german.words import LEXICON
from rules.variant.reading.grammar.parts import Meanings, names
from rules.variant.reading.grammar.reader import Reader
from rules.variant.reading.grammar.scope import WILDS
from rules.variant.reading.grammar.terminals import stated_by

_JOINER = r"(?:[+&]|und|sowie|plus)"
_BARE_SIZE = re.compile(
    loosely(
        rf"(?:^|(?<=[+&,] )|(?<=und )|(?<=sowie )|(?<=plus ))(?:je )?"
        rf"(?:(?P<count>\d\d?|ein~) (?P<x>x )?)?(?P<size>\d\d?)er"
        rf"(?:(?P<hyphen> -)(?= {_JOINER} | , )|(?= {_JOINER} | , |$))"
    )
)
_NEXT_NOUN = re.compile(
    loosely(
        rf"\der (?P<noun>(?:farb )?(?:{forms_of(NOUNS)}))\b"
        rf"(?P<remark>(?: (?!(?:{_JOINER}|,) |\d+(?:er|linge?)\b)\S+)*)"
    )
)
_NO_CONDITIONS = {"any_color", "any_number", "example", "one_number", "in_a_row"}
# "Drilling + Folge (7 Karten)" may be seven cards in all.
_MAY_COUNT_ALL = re.compile(
    loosely(rf"[^()]+ (?:{_JOINER}|,) (?:ein~ |1 )?(?:{forms_of(NOUNS)}) \( \d+ karten \)")
)
_LONGEST_SET = 5  # "Ein Siebener" is a card, or a run.
_MOST_CARDS = 12


class GermanReader(Reader):
    lexicon, phase, in_all = LEXICON, phase, "karten( insgesamt)?"

    def typed(self, words: str) -> Meanings:
        if LEXICON.unknown_words(words):  # So a phase in another language costs little.
            return Meanings()
        text = " ".join(spelled_out(words))
        if _MAY_COUNT_ALL.fullmatch(text):
            return self.parsed(words)._replace(doubt="ambiguous")
        ways = _in_full(text)
        if len(ways) < 2:
            return self.with_aside(next(iter(ways), words), self.parsed)
        readings = tuple(reading for way in ways for reading in self.parsed(way).readings)
        return Meanings(readings, "ambiguous" if readings else "")


def _in_full(text: str) -> list[str]:
    """With each bare size as its likeliest group, and as its least likely. Empty if it has none."""
    if not _BARE_SIZE.search(text):
        return []
    ways = (
        _BARE_SIZE.sub(lambda found: _groups(found)[0], text),
        _BARE_SIZE.sub(lambda found: _groups(found)[-1], text),
    )
    return list(dict.fromkeys(ways))


def _groups(found: re.Match[str]) -> list[str]:
    """ "Dreier" may be a set of 3, the start of "Dreier- und Viererfolge", or some 3s."""
    count, size = found["count"] or "", int(found["size"])
    times = int(count) if count.isdigit() else 1
    noun = _NEXT_NOUN.search(found.string, found.end())
    in_full = [f"{count} {size}er {words}" for words in _left_out(noun)] if noun else []
    if found["hyphen"]:
        return in_full or [found[0]]
    shortened = in_full if count not in {"ein", "einen"} else []
    is_a_card = found.string[: found.start()].endswith(", ") and not count  # "Drilling, Fünfer"
    fits = size <= _LONGEST_SET if times == 1 else size * times <= _MOST_CARDS
    sets = [f"{count} {size}ling"] if fits and count != "eine" and not is_a_card else []
    cards = [f"{count} {size}ern"] if times > 1 and (sets or not found["x"]) else []
    return sets + shortened + cards or [found[0]]


def _left_out(found: re.Match[str]) -> list[str]:
    """In "Vierer- und Fünferfolge in Rot", the two may share the color as well as the noun."""
    noun, remark = found["noun"], found["remark"]
    said = names(stated_by(LEXICON.tokens(remark))) - _NO_CONDITIONS
    binds_the_phase = remark.startswith(" (") and said <= WILDS
    return [noun + remark, noun] if said and not binds_the_phase else [noun]
