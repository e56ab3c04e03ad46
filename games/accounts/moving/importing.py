"""Takes in a file that has been checked.

Each thing is saved by itself, so no lock is held for long. If that is cut off, the same file brings
the rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.accounts.moving import pads
from games.accounts.moving.arrivals import Arrival
from games.accounts.moving.file import File
from games.accounts.moving.reading import Checked
from games.accounts.moving.rules import Revisions
from games.book import upkeep as books
from games.browse import favorites
from games.rulesets.models import Ruleset
from games.scorepads.models import Scorepad
from rules.effort import checkpoint
from rules.messages import Words, plural


class Outcome(NamedTuple):
    rules: list[Arrival]
    pads: list[Arrival]
    left_behind: list[Words]


def take_in(checked: Checked, holder: str) -> Outcome:
    file, revisions = checked.file, Revisions(checked, holder)
    rules, moved_pads = list[Arrival](), list[Arrival]()
    for own in file.rules:
        checkpoint()
        rules.append(revisions.bring(own, rules))
    for pad in file.scorepads:
        checkpoint()
        if paper := checked.papers.get(pad.code):
            moved_pads.append(pads.bring(pad, paper, revisions, holder, moved_pads))
    _link_rules(file, rules, holder)
    _link_pads(file, moved_pads, holder)
    return Outcome(rules, moved_pads, [*_left_behind(checked)])


def _link_rules(file: File, arrivals: list[Arrival], holder: str) -> None:
    """A code that the file only names leads to nothing private, or files could guess at codes."""
    named = Ruleset.objects.filter(code__in=[*file.favorites, *(r.based_on for r in file.rules)])
    here = {ruleset.code: ruleset for ruleset in named if ruleset.is_public}
    here |= {each.code_in_file: each.thing for each in arrivals if isinstance(each.thing, Ruleset)}
    for own, arrival in zip(file.rules, arrivals, strict=True):
        if arrival.state == "new" and own.based_on in here:
            Ruleset.objects.filter(pk=arrival.thing.pk).update(based_on=here[own.based_on])
    favorites.add(holder, [here[code] for code in reversed(file.favorites) if code in here])


def _link_pads(file: File, arrivals: list[Arrival], holder: str) -> None:
    here = {each.code_in_file: each.thing for each in arrivals if isinstance(each.thing, Scorepad)}
    new = {each.code_in_file for each in arrivals if each.state == "new"}
    for pad in file.scorepads:
        if pad.code in here and pad.rematch in new:
            without = Scorepad.objects.filter(pk=here[pad.code].pk, rematch="")
            without.update(rematch=here[pad.rematch].code)
    if new:
        merges = [(each.name, each.counts_as) for each in file.book.merged_names]
        books.take_in(holder, merges, [here[code] for code in file.book.left_out if code in new])


def _left_behind(checked: Checked) -> Iterator[Words]:
    file = checked.file
    if (missing := len(file.scorepads) - len(checked.papers)) and file.format == 1:
        yield plural(
            "{n} scorepad didn't come: this file is from an older version, which left out its "
            "rules. Upgrade the other site, export again, and import that.",
            "{n} scorepads didn't come: this file is from an older version, which left out their "
            "rules. Upgrade the other site, export again, and import that.",
            missing,
        )
    elif missing:
        yield plural(
            "{n} scorepad didn't come, since the other site couldn't read it.",
            "{n} scorepads didn't come, since the other site couldn't read them.",
            missing,
        )
    if tables := len({table.code for table in (*file.tables, *file.book.cleared_tables)}):
        yield plural(
            "{n} live table stays on the other site, with its result.",
            "{n} live tables stay on the other site, with their results.",
            tables,
        )
