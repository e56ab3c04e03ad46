"""Cuts German into words, with its verbs put together and its compounds taken apart."""

import re
from collections.abc import Iterator

from rules.words.finding.german.verbs import infinitive, rejoined, without_umlauts

_WORD = re.compile(r"[^\W\d_]+|\d+")
_CLAUSE_END = re.compile(r"[.,;:!?()]|(?=\b(?:und|oder|aber|sondern|wenn|falls|sobald|weil)\b)")
# What would be taken for something else, once it is stemmed and its articles are gone.
_MISTAKEN = {
    r"spieler(?:n|s|in|innen)?": "person",
    r"(?:ge)?zaehl(?:en|t|st|e)": "rechnen",
    r"weitere[mnrs]?": "zusaetzlich",
    r"mehrere[nr]?": "einige",
    r"weit|weiteste[mnrs]?": "fern",
    r"wenigsten?": "niedrigste",
    r"wenigstens": "mindestens",
    r"selber|selbst": "eigene",
    r"erst": "zunaechst",
    r"eins|(?:(?<=nur )|(?<=stens )|(?<=maximal )|(?<=genau ))ein(?:e[mnr]?)?": "1",
    r"10\.(?= ?phase) ?": "zehnte ",
    r"in folge": "hintereinander",
    r"an der reihe": "dran",
    r"(?:naechst|folgend)e[mnrs]?": "nachfolgende",
    r"gebers?": "austeilen",
    r"(?:sieger|gewinner) (?:der|einer|jeder) runde": "rundensieger",
}
_ANY_MISTAKEN = re.compile("|".join(rf"\b({pattern})\b" for pattern in _MISTAKEN))
_MEANT = list(_MISTAKEN.values())
# What compounds start with. The rest of one may be any word, so that a slip in it can be mended.
_HEADS = """
    ablage ablege abwurf aktion anfang anlege aussetzen aussetzer aussetz bonus doppel extra farb
    hand hoechst joker karte kauf maximal mindest minus nachzieh phase plus punkte punkt richtung
    romme runde schluss sonder spieler spiel start straf zahlen zieh zufall zusatz zweier dreier
    vierer fuenfer
"""
_COMPOUND = re.compile(rf"({'|'.join(_HEADS.split())})(?:n|s(?![cpt]|ieg|atz))?(\w{{4,}}|zug)")


def words_in(text: str) -> list[str]:
    clauses = map(_WORD.findall, _CLAUSE_END.split(_unmistaken(without_umlauts(text))))
    words = (word for clause in clauses if clause for word in rejoined(clause))
    return [part for word in words for part in _parts(word)]


def _unmistaken(text: str) -> str:
    return _ANY_MISTAKEN.sub(lambda found: _MEANT[(found.lastindex or 0) - 1], text)


def _parts(word: str) -> Iterator[str]:
    if verb := infinitive(word):
        yield verb
    elif compound := _COMPOUND.fullmatch(word):
        for part in compound.groups():
            yield from _parts(_unmistaken(part))
    else:
        yield word
