"""A change to a scorepad is worked out first, then saved in one transaction, and then pushed."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from games.rulesets import pins
from games.rulesets.models import Revision
from games.scorepads import draws, pages
from games.scorepads.models import EarlierPaper, Scorepad
from games.scorepads.paper import Paper
from games.scorepads.payloads import View, group
from games.scorepads.schemas import NewScorepad
from games.scorepads.services import room
from games.scorepads.services.desk import Desk
from games.scorepads.undoing import to_keep, undoing
from games.site.access import holders
from games.site.access.passes import grant
from games.site.access.receipts import once
from games.site.codes import new_code
from games.site.errors import Refused, check_player_count, refusing_in_words_of
from games.site.live.push import push
from rules import Variant
from rules.messages import say
from rules.scoring.standings import opening

UNDO_STEPS = 30


def find(code: str) -> Scorepad:
    pad = Scorepad.objects.filter(code=code).first()
    if pad is None:
        raise Refused(404, "not_found", say("There is no scorepad with that code. Check the link."))
    return pad


def check_count(variant: Variant, players: int) -> None:
    check_player_count(variant, players, 422, rule="players")


def new_pad(revision: Revision, names: list[str], order: list[int], open_to_all: bool) -> Scorepad:
    """It is yet to be saved."""
    paper = Paper(
        names=names, starters=len(names), order=order, dealer=order[0], began=timezone.now()
    )
    code = new_code()
    draws.fill_in(revision.variant, paper, opening(revision.variant, len(names)), code)
    return Scorepad(code=code, revision=revision, paper=paper.to_data(), open_to_all=open_to_all)


def open_pad(revision: Revision, asked: NewScorepad, holder: str | None) -> Scorepad:
    check_count(revision.variant, len(asked.players))
    blank = new_pad(revision, asked.players, list(range(len(asked.players))), asked.open_to_all)

    def saved() -> Scorepad:
        blank.save()
        return blank

    with transaction.atomic():
        pad = once(Scorepad, saved, asked.token, asked.model_dump())
        grant(pad, [holder])
    return pad


def change(code: str, holder: str | None, work: Callable[[Desk], object]) -> View:
    """Runs `work`, and saves whatever it changed. A changed paper can be undone."""
    pad = find(code)
    if not pad.open_to_all:
        holders.check_holds(pad, holder, say("Only the scorekeeper can write on this scorepad."))
    desk = Desk(pad, holder)
    if not _write(desk, work):
        return View(pad, desk.sums)
    if not _save(desk):
        # Another change came first, so this time `work` finds itself stale, or done already.
        return change(code, holder, work)
    view = View(pad, desk.sums)
    publish(view)
    return view


def _write(desk: Desk, work: Callable[[Desk], object]) -> bool:
    """Whether there is anything to save."""
    pad, was_open_to_all = desk.pad, desk.pad.open_to_all
    with refusing_in_words_of(desk.variant):
        work(desk)
    desk.follow_switches()
    paper = desk.paper
    if paper.pages and not paper.entries:
        desk.turn_back(len(paper.pages) - 1)
    standings = desk.add_up()[0]
    draws.fill_in(desk.variant, paper, standings, pad.code)
    if paper != desk.was:
        room.check(paper, desk.was)
        undo = to_keep(undoing(paper, desk.was))
        earlier = EarlierPaper(scorepad=pad, paper=pad.paper, undo=undo)
        desk.writes.append(lambda: _keep_for_undo(earlier))
    if not desk.writes and pad.open_to_all == was_open_to_all:
        return False
    revision, is_over = pad.revision, standings.ending is not None
    desk.writes.append(pages.turn(pad, paper).do)
    desk.writes.append(lambda: pins.set_over(revision, pad.get_absolute_url(), is_over))
    pad.paper, pad.touched = paper.to_data(), timezone.now()
    return True


@transaction.atomic
def _save(desk: Desk) -> bool:
    """Only if the scorepad is still as it was read. This is all that is done under the lock."""
    pad = desk.pad
    if not Scorepad.objects.filter(pk=pad.pk, version=pad.version).update(version=pad.version + 1):
        return False
    for write in desk.writes:
        write()
    pad.version += 1
    pad.save()
    return True


def _keep_for_undo(earlier: EarlierPaper) -> None:
    earlier.save()
    kept = earlier.scorepad.earlier
    too_old = kept.order_by("-pk").values_list("pk", flat=True)[UNDO_STEPS:]
    kept.filter(pk__in=list(too_old)).delete()


def publish(view: View) -> None:
    push(group(view.pad.code), view.update_for_all())
