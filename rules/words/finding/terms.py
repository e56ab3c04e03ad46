"""Reads a text as *terms*: stems, with one term for all the ways to say a thing."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from Stemmer import Stemmer

_FIGURE = "99"
_MOST_MENDED = 8


class Vocabulary(NamedTuple):
    """One language's words, written as in `english/`."""

    words_in: Callable[[str], list[str]]  # It is given the text in lower case.
    stemmer: str
    padding: str
    small: str
    forms: Mapping[str, str]
    same: str
    cues: Mapping[str, str]


def pairs(terms: Iterable[str]) -> list[str]:
    """Neighbours make a term of their own."""
    return [f"{first} {second}" for first, second in pairwise(terms)]


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._words_in, self._language = vocabulary.words_in, vocabulary.stemmer
        self._padding = set(vocabulary.padding.split())
        self._forms: dict[str, str] = {}
        self._forms = {
            form: stem
            for word, forms in vocabulary.forms.items()
            for stem in self.stems(word)
            for form in self.stems(forms)
        }
        self._small = set(self.stems(vocabulary.small))
        self._figures = {stem for stem in self._forms.values() if stem.isdigit()}
        self._same: dict[tuple[str, ...], str] = {}
        for line in re.split(r"(?<!,)\n", vocabulary.same.strip()):
            phrases = [tuple(self.stems(phrase)) for phrase in line.split(",")]
            self._same |= dict.fromkeys(phrases, "_".join(phrases[0]))
        self.known = self._small.union(*self._same)
        self._longest = max(map(len, self._same))

    def words(self, text: str) -> list[str]:
        return self._words_in(unicodedata.normalize("NFKC", text).casefold())

    def stems(self, text: str) -> list[str]:
        words = [word for word in self.words(text) if word not in self._padding]
        # A stemmer can't be shared between threads, and costs nothing to make.
        stems = Stemmer(self._language, 0).stemWords(words)
        return [self._forms.get(stem, stem) for stem in stems]

    def terms(self, stems: list[str]) -> Iterator[str]:
        at = 0
        while at < len(stems):
            for end in range(min(at + self._longest, len(stems)), at, -1):
                if term := self._same.get(tuple(stems[at:end])):
                    yield term
                    break
            else:
                if stems[at].isdigit() and stems[at] not in self._figures:
                    yield _FIGURE
                elif stems[at] not in self._small:
                    yield stems[at]
            at = end


def mended(stems: list[str], known: Collection[str]) -> list[str]:
    """With slips put right, and the last one finished."""
    found = list(stems)
    strange = [at for at, stem in enumerate(stems) if len(stem) > 2 and stem not in known]
    for at in strange[:_MOST_MENDED]:
        stem = stems[at]
        alike = sorted(each for each in known if each[0] == stem[0])
        begun = [each for each in alike if at == len(stems) - 1 and each.startswith(stem)]
        swaps = (stem[:n] + b + a + stem[n + 2 :] for n, (a, b) in enumerate(pairwise(stem)))
        swapped = [each for each in swaps if each in known]
        close = get_close_matches(stem, alike, 1, 0.82) if len(stem) > 3 else []
        found[at] = [*sorted(begun, key=len), *swapped, *close, stem][0]
    return found
