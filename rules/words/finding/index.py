"""Weighs a text against what each setting says of itself, and against its cues."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import log
from typing import NamedTuple

from rules.language import ENGLISH, Language
from rules.variant.loading import preset
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS
from rules.variant.setting_types import Choice, YesNo
from rules.variant.settings import Setting
from rules.words.finding.terms import Reader, Vocabulary, mended, pairs
from rules.words.sheet import explained

FINDABLE = {path: setting for path, setting in SETTINGS.items() if path != "format"}
_ITEMS = {"phases": PHASE_SETTINGS, "deck.actions": ACTION_SETTINGS}
# How much a term says of a setting, by where the setting has it.
_IN_QUESTION, _IN_CUE, _ELSEWHERE = 1.0, 0.6, 0.5
_PAIR = 0.5

Cue = tuple[frozenset[str], ...]


class Match(NamedTuple):
    path: str
    score: float
    cued: int  # The terms of the longest cue that the text has all of.
    share: float  # Of the text's terms, those that the setting has.
    foreign: float  # And those that none has.


class Index:
    def __init__(self, vocabulary: Vocabulary, language: Language = ENGLISH) -> None:
        self._reader = reader = Reader(vocabulary)
        term_of = cache(lambda text: " ".join(reader.terms(reader.stems(text))))
        self.cues: dict[str, list[Cue]] = {
            path: [
                tuple(frozenset(map(term_of, slot.split("|"))) for slot in cue.split())
                for cue in cues.split(",")
            ]
            for path, cues in vocabulary.cues.items()
        }
        self._weights: dict[str, dict[str, float]] = {}
        self._asked: dict[str, set[str]] = {}
        self._known = reader.known | {*reader.stems(" ".join(vocabulary.cues.values()))}
        for path, setting in FINDABLE.items():
            cued = (term for cue in self.cues.get(path, ()) for slot in cue for term in slot)
            weights = self._weights[path] = dict.fromkeys(cued, _IN_CUE)
            for text, weight in _own_words(setting):
                self._known.update(stems := reader.stems(language.text(text)))
                terms = list(reader.terms(stems))
                for term in (*terms, *pairs(terms)):
                    weights[term] = max(weights.get(term, 0), weight)
            self._asked[path] = set(term_of(language.text(setting.terms.question)).split())
        counts = Counter(term for weights in self._weights.values() for term in weights)
        self._rarity = {term: log(1 + len(FINDABLE) / count) for term, count in counts.items()}

    def strangeness(self, text: str) -> float:
        """The share of its words that this language doesn't know."""
        strange = [s for s in self._reader.stems(text) if s not in self._known and s.isalpha()]
        return len(strange) / max(len(self._reader.words(text)), 1)

    def matches(self, text: str, *, mend: bool) -> list[Match]:
        """Best first."""
        stems = self._reader.stems(text)
        terms = list(self._reader.terms(mended(stems, self._known) if mend else stems))
        singles = set(terms)
        rarities = {t: self._rarity[t] for t in (*terms, *pairs(terms)) if t in self._rarity}
        found = []
        for path, weights in self._weights.items():
            shared = [term for term in rarities if term in weights]
            if not shared:
                continue
            score = sum(rarities[t] * weights[t] * (1 if t in singles else _PAIR) for t in shared)
            met = [met for cue in self.cues.get(path, ()) if (met := _meeting(cue, rarities))]
            worths = sorted((sum(rarities[term] for term in each) for each in met), reverse=True)
            score += sum(worth / 3**place for place, worth in enumerate(worths))
            asked = self._asked[path]
            score *= 1 + (len(asked & singles) / len(asked | singles)) ** 2
            cued = max((len(" ".join(each).split()) for each in met), default=0)
            share = len(singles & set(" ".join(shared).split())) / len(singles)
            found.append(
                Match(path, score, cued, share, len(singles - rarities.keys()) / len(singles))
            )
        return sorted(found, key=lambda match: -match.score)


def _meeting(cue: Cue, rarities: dict[str, float]) -> list[str]:
    """The rarest term for each of the cue's places, or none unless all are filled."""
    used: list[str] = []
    for slot in cue:
        fitting = [term for term in rarities if term in slot and term not in used]
        if not fitting:
            return []
        used.append(max(fitting, key=rarities.__getitem__))
    return used


def _own_words(setting: Setting) -> Iterator[tuple[str, float]]:
    yield setting.terms.question, _IN_QUESTION
    yield setting.path, _IN_QUESTION
    yield explained(preset("classic")).get(setting.path, ""), _ELSEWHERE
    items = _ITEMS.get(setting.path, {}).values()
    yield from ((item.terms.question, _ELSEWHERE) for item in items)
    yield setting.terms.hint, _ELSEWHERE
    for kind in (each.kind for each in (setting, *items)):
        if isinstance(kind, Choice) and not isinstance(kind, YesNo):
            yield from ((answer, _ELSEWHERE) for answer in kind.answers.values())
