"""“Find a rule”: how often it is right, how sparing its offers are, and how long it takes."""

import os
import random
import statistics
import string
from pathlib import Path

from benchmarks.measure import row, timed
from games.site.languages import catalogs
from rules import preset
from rules.language import ENGLISH, Language
from rules.words.finding import LONGEST, find, index, offer_for
from tests.support.described import OWN, OWN_GERMAN, described

CLASSIC = preset("classic")
SAMPLES = {
    "en": {
        "Found in public": Path(__file__).parents[2] / "shared/cases/house-rules.tsv",
        "Written blind": Path(__file__).with_name("described.tsv"),
        "Our own": OWN,
    },
    "de": {
        "German, retold": Path(__file__).with_name("described-de.tsv"),
        "German, our own": OWN_GERMAN,
        "English on a German page": OWN,
    },
}


def accuracy(name: str, rows: list[tuple[str, set[str]]], language: Language) -> None:
    rules = [(text, paths) for text, paths in rows if paths]
    for most in (3, 1):
        hits = sum(
            any(s.path in paths for s in find(text, language)[:most]) for text, paths in rules
        )
        row(f"{name}: among the first {most}", f"{hits} of {len(rules)}")
    offers = [
        (s.path, paths)
        for text, paths in rows
        if (s := offer_for(text, CLASSIC, CLASSIC, language))
    ]
    right = sum(path in paths for path, paths in offers)
    row(f"{name}: offers that are right", f"{right} of {len(offers)}")
    needless = sum(not paths for _, paths in offers)
    row(f"{name}: offers where no setting fits", f"{needless} of {len(rows) - len(rules)}")


def long_texts(words: list[str]) -> list[str]:
    """The game's own words meet the most cues, and jumbled letters cost the most to mend."""
    chance = random.Random(0)
    jumbles = ["s" + "".join(chance.choices(string.ascii_lowercase, k=5)) for _ in range(30)]
    return [" ".join(chance.choices(words + jumbles * (n % 9), k=LONGEST)) for n in range(300)]


def measure(language: Language) -> None:
    when = "as the server starts" if language is ENGLISH else f"at the first use of {language.code}"
    row(f"Building the index, {when}", f"{timed(index, language)[0] * 1000:.0f} ms")
    paths = SAMPLES[language.code]
    samples = {name: described(path) for name, path in paths.items() if path.exists()}
    texts = [text for rows in samples.values() for text, _ in rows]
    longest = long_texts(" ".join(texts).split())
    for label, asked in (("A rule", texts), ("The longest texts", longest)):
        times = [timed(find, text, language)[0] * 1000 for text in asked]
        row(f"{label}: median, slowest", f"{statistics.median(times):.1f} ms, {max(times):.1f} ms")
    for name, rows in samples.items():
        accuracy(name, rows, language)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    for code in SAMPLES:
        measure(catalogs.language(code))
