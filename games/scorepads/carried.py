"""What each turned page comes to. It is worked out once, and stored for every process to use.

Sums are only ever a shortcut: any that are missing, or have the wrong key, are worked out again.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import takewhile

from frozendict import frozendict
from pydantic_core import from_json, to_json

from games.rulesets.models import variant_of
from games.scorepads import history, pages
from games.scorepads.models import PageSums, Scorepad
from games.scorepads.paper import Paper, Round
from games.scorepads.totals import lines_from, rules_on_page
from rules.scoring.standings import Player, Standings, opening

# Raise it when `Standings`, the way that entries add up, or `history` changes.
METHOD = 1


def sums_of(pad: Scorepad, paper: Paper, known: Sequence[PageSums] = ()) -> list[PageSums]:
    """One for each of the paper's pages. Those that are `known` needn't be read again."""
    if not paper.pages:
        return []
    keys = list(_keys(paper))
    by_key = {each.key: each for each in known}
    if missing := [key for key in keys if key not in by_key]:
        by_key |= {each.key: each for each in pad.sums.filter(key__in=missing)}
    sums = [by_key[key] for key in takewhile(by_key.__contains__, keys)]
    new = list(_worked_out(pad, paper, keys, sums))
    for start in range(0, len(new), pages.PAGES_A_WRITE):
        PageSums.objects.bulk_create(
            new[start : start + pages.PAGES_A_WRITE],
            update_conflicts=True,
            unique_fields=["scorepad", "number"],
            update_fields=["key", "standings", "round_ids", "rounds", "notes"],
        )
    return sums + new


def brought_forward(sums: Sequence[PageSums]) -> Standings | None:
    """The standings after these pages, if there are any."""
    if not sums:
        return None
    stored = from_json(sums[-1].standings)
    players = tuple(
        Player(
            **each | {"remaining": tuple(each["remaining"]), "counts": frozendict(each["counts"])}
        )
        for each in stored["players"]
    )
    seats = {name: tuple(stored[name]) for name in ("finishers", "playoff", "winners")}
    return Standings(**stored | seats | {"players": players})


def _keys(paper: Paper) -> Iterator[str]:
    """Each covers all that its page's sums depend on: who is shown where, and the pages so far."""
    so_far = hashlib.sha256(to_json([METHOD, paper.starters, paper.names, paper.order]))
    for page in paper.pages:
        so_far.update(page.digest.encode())
        yield so_far.hexdigest()[:32]


def _worked_out(
    pad: Scorepad, paper: Paper, keys: list[str], before: list[PageSums]
) -> Iterator[PageSums]:
    first = len(before)
    if first == len(keys):
        return
    variant, standings = variant_of(pad.revision_id), brought_forward(before)
    for number, entries in enumerate(pages.read(pad, paper.pages[first:]), first):
        rules = rules_on_page(variant, paper, number)
        lines = lines_from(rules, standings or opening(rules, paper.starters), entries)
        standings = lines[-1].after
        yield PageSums(
            scorepad=pad,
            number=number,
            key=keys[number],
            standings=to_json(standings).decode(),
            round_ids=[entry.token for entry in entries if isinstance(entry, Round)],
            rounds=history.rounds(paper, lines),
            notes=history.notes(paper, lines, number),
        )
