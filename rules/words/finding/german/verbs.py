"""Verbs as infinitives. The stemmer sees nothing alike in auslegen, ausgelegt and legt … aus."""

import re

_WEAK = """
    ändern blocken brauchen dauern decken drehen einigen enden beenden entfernen erlauben ersetzen
    fehlen fragen fügen holen hören kaufen klauen klopfen kosten kriegen landen legen losen machen
    melden mischen nutzen benutzen packen passen reichen rücken rutschen sagen sammeln schaffen
    setzen sortieren sparen spielen stapeln starten stellen suchen tauschen teilen verteilen
    wählen warten wechseln wiederholen würfeln verpassen zahlen bunkern scheitern erfüllen
    gucken schauen stecken vergeigen
"""
_STRONG = {
    "bekommen": "",
    "beginnen": "begann begonnen",
    "bleiben": "blieb blieben",
    "brechen": "brich brichst bricht brochen",
    "erhalten": "erhält erhältst",
    "fallen": "fällt fällst",
    "fangen": "fängt fängst",
    "geben": "gib gibst gibt gab",
    "gehen": "ging gangen",
    "gelten": "gilt",
    "gewinnen": "gewann gewonnen",
    "halten": "hält hältst",
    "hängen": "hing hangen",
    "heben": "hob hoben",
    "kommen": "kam",
    "lassen": "lässt",
    "liegen": "lag",
    "nehmen": "nimm nimmst nimmt nahm nommen",
    "rufen": "rief",
    "schmeißen": "schmissen",
    "springen": "sprang sprungen",
    "stehen": "",
    "stehlen": "stiehlt stiehlst stohlen",
    "steigen": "stieg stiegen",
    "treffen": "trifft triffst troffen",
    "überspringen": "übersprang übersprungen",
    "verlieren": "verlor verloren",
    "werfen": "wirf wirfst wirft warf worfen",
    "ziehen": "zog zogen",
}
_PARTICLES = """
    zurück zusammen beiseite heraus hinzu weiter runter raus dazu dran fest nach rein hin los weg
    auf aus ein mit vor ab an um zu
"""
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def without_umlauts(text: str) -> str:
    return text.translate(_UMLAUTS)


def _forms(verb: str) -> list[str]:
    stem = re.sub("e?n$", "", verb)
    endings = ("en", "n", "e", "st", "t", "est", "et", "te", "ten", "")
    return [*(stem + ending for ending in endings), *_STRONG.get(verb, "").split()]


_VERB_OF = {
    without_umlauts(form): without_umlauts(verb)
    for verb in (*_WEAK.split(), *_STRONG)
    for form in _forms(verb)
}
PARTICLES = without_umlauts(_PARTICLES).split()


def infinitive(word: str) -> str | None:
    """Also of a participle that is an adjective, as in "die abgelegte Karte"."""
    for particle in ("", *filter(word.startswith, PARTICLES)):
        rest = word.removeprefix(particle)
        bare = re.sub("^(?:ge|zu)" if particle else "^ge", "", rest)
        for form in (rest, bare, re.sub("(?:(?<=t)|(?<=en))e[mnrs]?$", "", bare)):
            if form in _VERB_OF:
                return particle + _VERB_OF[form]
    return None


def rejoined(clause: list[str]) -> list[str]:
    """A particle that ends a clause gets its verb back: "legt nicht aus" is "nicht auslegen"."""
    *before, last = clause
    verbs = [at for at, word in enumerate(before) if word in _VERB_OF]
    if last not in PARTICLES or not verbs:
        return clause
    verb = _VERB_OF[before.pop(verbs[-1])]
    return [*before, last + verb]
