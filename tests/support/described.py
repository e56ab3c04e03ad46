"""Rules in everyday words, with the settings that say them, or a dash. They are model-labelled."""

import csv
from pathlib import Path

OWN = Path(__file__).parents[1] / "rules/words/described.tsv"
OWN_GERMAN = OWN.with_name("described-de.tsv")


def described(path):
    with path.open(encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["rule"], set(row["settings"].split()) - {"-"}) for row in rows]
