"""What /browse/ costs two real servers, one with 100 listed rulesets and one with 100,000.

python -m benchmarks.browse [A POSTGRESQL SERVER'S URL]
"""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from benchmarks.book import visit
from benchmarks.measure import row
from tests.support.server import ROOT, Server, new_database

SIZES = (100, 100_000)
TIMES = 25
SEARCHES = {
    "The newest": "",
    "The most played": "sort=played",
    "A word in nearly all": "q=run",
    "Three common words, by plays": "q=set+of+baba&sort=played",
    "A word in a few": "q=bake",
    "A word in only the oldest": "q=needle",
    "A word in none": "q=nowhere",
    "Every filter, and a word": "q=run&players=4&minutes=60&deck=phase-10&difficulty=hard",
    "Common filters that none fits": "minutes=45&deck=playing-cards&difficulty=brutal",
    "The page 60 from the end": "q=run&after=1060",
}


@contextmanager
def site(size: int, postgres: str) -> Iterator[Any]:
    database = new_database(postgres) if postgres else ""
    with tempfile.TemporaryDirectory() as data, Server(data, DATABASE_URL=database) as server:
        filling = [sys.executable, "-m", "benchmarks.listed", str(size)]
        subprocess.run(filling, cwd=ROOT, env=server.env, check=True)
        yield server.browser()


def main(postgres: str = "") -> None:
    with site(SIZES[0], postgres) as small, site(SIZES[1], postgres) as big:
        for label, query in SEARCHES.items():
            path = f"/browse/?{query}"
            times = [[visit(each, path) for each in (small, big)] for _ in range(TIMES)]
            few, many = map(statistics.median, zip(*times, strict=True))
            shown = [each.get(path).text.count("panel entry") for each in (small, big)]
            row(label, f"{few:.1f} and {many:.1f} ms, for {shown[0]} and {shown[1]} entries")


if __name__ == "__main__":
    main(*sys.argv[1:])
