"""For `benchmarks.browse`: lists so many made-up rulesets, under a running site's settings."""

import os
import random
import sys
from itertools import accumulate, product

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402

from games.browse import index, terms  # noqa: E402
from games.browse.models import Listing, Row  # noqa: E402
from games.rulesets.bases import base_for  # noqa: E402
from games.rulesets.models import Revision, Ruleset  # noqa: E402
from rules import PRESETS, load  # noqa: E402

BATCH = 2000
# As in real text, the nth word is used 1/n as often as the first.
WORDS = ["".join(letters) for letters in product("bdfgklmnpr", "aeiou", repeat=2)]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
chance = random.Random(0)


def kind(extends: str) -> tuple[str, dict[str, object], str]:
    variant = load({"extends": extends, "name": "Ours"})
    return extends, variant.to_data(), terms.of_rules(variant, base_for(extends), is_preset=False)


KINDS = [kind(name) for name in PRESETS]


def make(number: int) -> tuple[Ruleset, Revision, Listing]:
    """Only games with suits are long, so that some common filters have nothing in common."""
    extends, rules, found_by = chance.choice(KINDS)
    words = chance.choices(WORDS, cum_weights=WEIGHTS, k=12) + ["needle"] * (number == 0)
    ruleset = Ruleset(pk=1000 + number, code=f"C{number}", name=" ".join(words[:3]), listed=True)
    revision = Revision(ruleset=ruleset, number=1, yaml=f"extends: {extends}", rules=rules)
    has_suits = base_for(extends).deck.has_suits
    listing = Listing(
        pk=1000 + number,
        ruleset=ruleset,
        revision=revision,
        extends=extends,
        is_shown=True,
        terms=" ".join([*words, found_by]),
        plays=int(chance.paretovariate(1)) - 1,
        minutes=chance.uniform(70, 150) if has_suits else chance.uniform(10, 60),
        turns=chance.uniform(2, 14),
    )
    return ruleset, revision, listing


def fill(count: int) -> None:
    for start in range(0, count, BATCH):
        made = [make(number) for number in range(start, min(start + BATCH, count))]
        rulesets, revisions, listings = zip(*made, strict=True)
        with transaction.atomic():
            Ruleset.objects.bulk_create(rulesets)
            Revision.objects.bulk_create(revisions)
            Listing.objects.bulk_create(listings)
            rows = [row for each in listings for row in index.rows_of(each)]
            Row.objects.bulk_create(sorted(rows, key=lambda row: row.place))
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # As it would have by itself, over time.


if __name__ == "__main__":
    fill(int(sys.argv[1]))
