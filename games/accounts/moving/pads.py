"""An import's scorepads, written out again here."""

from typing import Any

from django.db import transaction

from games.accounts import belongings
from games.accounts.moving import claims
from games.accounts.moving.arrivals import Arrival, State
from games.accounts.moving.file import Pad, Stored
from games.accounts.moving.rules import Revisions
from games.rulesets.models import variant_of
from games.scorepads import draws, pages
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
    revision, paper = revisions.of(stored.rules_id), _under_rules_here(paper, revisions)
    standings = add_up(revision.variant, paper)[0]

    def make() -> Scorepad:
        pad = Scorepad.objects.create(
            **claims.new_identity(moved),
            revision=revision,
            paper={},
            open_to_all=moved.open_to_all,
            touched=stored.touched,
        )
        _keep_earlier_rules(pad, paper)
        draws.fill_in(revision.variant, paper, standings, pad.code)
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
    """It takes the file's paper only if that goes on from the one here, and is the later."""
    here, there = _entries(pages.whole(pad)), _entries(paper)
    if here[: len(there)] == there:
        return "here"
    if there[: len(here)] != here or stored.touched <= pad.touched:
        return "differs"
    revision, paper = revisions.of(stored.rules_id), _under_rules_here(paper, revisions)

    def take_it(desk: Desk) -> None:
        desk.check_version(pad.version)
        desk.turn_back(0)
        desk.paper, desk.pad.revision = paper, revision
        desk.writes.append(lambda: _keep_earlier_rules(desk.pad, paper))

    change(pad.code, holder, take_it)
    return "updated"


def _entries(paper: Paper) -> list[dict[str, Any]]:
    """Without the ids of revisions, which differ from site to site."""
    return [entry.model_dump(exclude={"was", "now", "passed_deal"}) for entry in paper.entries]


def _under_rules_here(paper: Paper, revisions: Revisions) -> Paper:
    paper = paper.model_copy(deep=True)
    for switch in paper.revisions:
        switch.was, switch.now = revisions.of(switch.was).pk, revisions.of(switch.now).pk
    return paper


def _keep_earlier_rules(pad: Scorepad, paper: Paper) -> None:
    for switch in paper.revisions:
        EarlierRules.objects.get_or_create(scorepad=pad, revision_id=switch.was)
