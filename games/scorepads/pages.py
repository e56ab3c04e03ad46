"""A paper's older entries are stored in pages, so that a new one neither reads nor rewrites them.

A page never changes, and goes by its digest. So a paper and those that undo goes back to share it.
"""

import hashlib
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from games.scorepads.models import Scorepad, StoredPage
from games.scorepads.paper import Entry, Page, Paper, Revised, Round, Turned
from games.site.errors import Refused
from rules.messages import say
from rules.stored.upgrades import Data

ENTRIES_A_PAGE = 20
PAGES_A_WRITE = 10  # On SQLite, every move on the site waits for a write.


class Shelving(NamedTuple):
    """What saving a paper does to its scorepad's stored pages."""

    pad: Scorepad
    new: list[StoredPage]
    unused: list[str]

    def do(self) -> None:
        if self.new:
            self.pad.pages.filter(digest__in=self.unused).delete()
            StoredPage.objects.bulk_create(self.new)


def read(pad: Scorepad, wanted: list[Turned]) -> list[list[Entry]]:
    found = pad.pages.filter(digest__in=[page.digest for page in wanted])
    texts = dict(found.values_list("digest", "text"))
    if any(page.digest not in texts for page in wanted):
        raise Refused(409, "stale", say("Someone else has changed this scorepad. Look again."))
    return [Page.model_validate_json(texts[page.digest]).entries for page in wanted]


def turn_back(pad: Scorepad, paper: Paper, to: int) -> None:
    """Opens the page of that number, from 0, and all after it."""
    paper.entries[:0] = [entry for page in read(pad, paper.pages[to:]) for entry in page]
    del paper.pages[to:]


def whole(pad: Scorepad) -> Paper:
    paper = Paper.read(pad.paper)
    turn_back(pad, paper, 0)
    return paper


def opened_alike(pad: Scorepad, earlier: Data) -> tuple[Paper, Paper]:
    """Its paper and an earlier one, both open from the first page that they don't share."""
    now, then = Paper.read(pad.paper), Paper.read(earlier)
    shared = sum(takewhile(bool, map(eq, now.pages, then.pages)))
    for paper in (now, then):
        turn_back(pad, paper, shared)
    return now, then


def size(paper: Paper) -> int:
    """Of all its entries as they are stored, in bytes."""
    return sum(page.size for page in paper.pages) + len(_text(paper.entries).encode())


def turn(pad: Scorepad, paper: Paper) -> Shelving:
    """Turns every full page. The last entry stays open, since it says how the game stands."""
    texts = {}
    while len(paper.entries) > ENTRIES_A_PAGE:
        entries, paper.entries = paper.entries[:ENTRIES_A_PAGE], paper.entries[ENTRIES_A_PAGE:]
        text = _text(entries)
        paper.pages.append(page := _described(entries, text.encode()))
        texts[page.digest] = text
    if not texts:
        return Shelving(pad, [], [])
    stored = set(pad.pages.values_list("digest", flat=True))
    new = [StoredPage(scorepad=pad, digest=key, text=texts[key]) for key in texts.keys() - stored]
    unused = stored - _in_use(pad) - {page.digest for page in paper.pages}
    return Shelving(pad, new, list(unused)[: len(new) + PAGES_A_WRITE])


def drop_spare(pad: Scorepad) -> None:
    """A few at a time, all that its paper and undo can do without."""
    unused = set(pad.pages.values_list("digest", flat=True)) - _in_use(pad)
    for rows in (pad.pages.filter(digest__in=unused), pad.sums.all()):
        ids = list(rows.values_list("pk", flat=True))
        for start in range(0, len(ids), PAGES_A_WRITE):
            rows.model.objects.filter(pk__in=ids[start : start + PAGES_A_WRITE]).delete()


def _text(entries: list[Entry]) -> str:
    return Page(entries=entries).model_dump_json()


def _described(entries: list[Entry], stored: bytes) -> Turned:
    rounds = [entry for entry in entries if isinstance(entry, Round)]
    return Turned(
        digest=hashlib.sha256(stored).hexdigest()[:32],
        size=len(stored),
        entries=len(entries),
        rounds=len(rounds),
        playoffs=sum(entry.is_playoff for entry in rounds),
        revisions=[entry for entry in entries if isinstance(entry, Revised)],
    )


def _in_use(pad: Scorepad) -> set[str]:
    """By the paper as it is stored, or by one that undo goes back to."""
    lists = [pad.paper.get("pages"), *pad.earlier.values_list("paper__pages", flat=True)]
    return {page["digest"] for pages in lists for page in pages or ()}
