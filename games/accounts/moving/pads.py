"""An import's scorepads, written out again here."""

from itertools import pairwise
from operator import eq
from typing import Any
from uuid import UUID

from django.db import transaction

from games.accounts import belongings
from games.accounts.moving import claims
from games.accounts.moving.arrivals import Arrival, State
from games.accounts.moving.file import Pad, Stored
from games.accounts.moving.rules import Revisions
from games.rulesets.models import variant_of
from games.scorepads import draws, pages, soundness
from games.scorepads.models import EarlierRules, Scorepad
from games.scorepads.paper import Paper
from games.scorepads.services.change import change
from games.scorepads.services.desk import Desk
from games.scorepads.totals import add_up
from games.site.access.passes import grant
from games.site.access.receipts import once
from rules.messages import listed, say


def bring(
    moved: Pad, paper: Paper, revisions: Revisions, holder: str, so_far: list[Arrival]
) -> Arrival:
    assert moved.stored
    state: State = "new"
    if pad := claims.here_already(belongings.scorepads(holder), moved, so_far):
        state = _catch_up(pad, moved.stored, paper, revisions, holder)
    else:
        pad = _create(moved, moved.stored, paper, revisions, holder)
    name = say(
        "{rules}: {players}", rules=variant_of(pad.revision_id).name, players=listed(paper.labels)
    )
    return Arrival(pad, name, state, moved.code)


def _create(
    moved: Pad, stored: Stored, paper: Paper, revisions: Revisions, holder: str
) -> Scorepad:
    rules = [revisions.of(each).pk for each in soundness.rules_of(paper, stored.rules_id)]
    variant, paper = variant_of(rules[-1]), _under(rules, paper)
    standings = add_up(variant, paper)[0]

    def make() -> Scorepad:
        pad = claims.create(
            Scorepad,
            moved,
            revision_id=rules[-1],
            paper={},
            open_to_all=moved.open_to_all,
            touched=stored.touched,
        )
        _keep_earlier_rules(pad, paper)
        draws.fill_in(variant, paper, standings, pad.code)
        pages.turn(pad, paper).do()
        pad.paper = paper.to_data()
        pad.save(update_fields=["paper"])
        grant(pad, [holder])
        return pad

    with transaction.atomic():
        return once(Scorepad, make, holder, "import", moved.code)


def _catch_up(
    pad: Scorepad, stored: Stored, paper: Paper, revisions: Revisions, holder: str
) -> State:
    """The rounds that are here already stay under the revisions that they have here."""
    state = _compared(pad, stored, paper, revisions)

    def take_it(desk: Desk) -> None:
        nonlocal state
        state = _compared(desk.pad, stored, paper, revisions)  # It may have changed meanwhile.
        if state != "updated":
            return
        rules = soundness.rules_of(desk.paper, desk.pad.revision_id)
        later = soundness.rules_of(paper, stored.rules_id)[len(rules) :]
        desk.turn_back(0)
        desk.paper = _under([*rules, *(revisions.of(each).pk for each in later)], paper)

        def finish() -> None:
            _keep_earlier_rules(desk.pad, desk.paper)
            desk.pad.touched = stored.touched  # Or an export from before now would seem older.

        desk.writes.append(finish)

    if state == "updated":
        change(pad.code, holder, take_it)
    return state


def _compared(pad: Scorepad, stored: Stored, paper: Paper, revisions: Revisions) -> State:
    """The file's paper is an update only if it goes on from the one here, and is the later."""
    own = pages.whole(pad)
    here, there = _entries(own), _entries(paper)
    if here[: len(there)] == there:
        return "here"
    rules_here = map(variant_of, soundness.rules_of(own, pad.revision_id))
    rules_there = map(revisions.variants.get, soundness.rules_of(paper, stored.rules_id))
    goes_on = there[: len(here)] == here and all(map(eq, rules_here, rules_there))
    return "updated" if goes_on and stored.touched > pad.touched else "differs"


def _entries(paper: Paper) -> list[dict[str, Any]]:
    """Without the ids of revisions, which differ from site to site."""
    return [entry.model_dump(exclude={"was", "now", "passed_deal"}) for entry in paper.entries]


def _under(rules: list[UUID], paper: Paper) -> Paper:
    paper = paper.model_copy(deep=True)
    for switch, (was, now) in zip(paper.revisions, pairwise(rules), strict=True):
        switch.was, switch.now = was, now
    return paper


def _keep_earlier_rules(pad: Scorepad, paper: Paper) -> None:
    for switch in paper.revisions:
        EarlierRules.objects.get_or_create(scorepad=pad, revision_id=switch.was)
