"""One change to a scorepad is one transaction, pushed after the commit."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.utils import timezone

from games.rulesets import pins
from games.rulesets.models import Revision, variant_of
from games.scorepads import draws, payloads
from games.scorepads.models import Scorepad
from games.scorepads.paper import Paper
from games.scorepads.schemas import NewScorepad, Versioned
from games.scorepads.totals import Line, add_up
from games.site.access import holders
from games.site.access.passes import grant
from games.site.access.receipts import once
from games.site.codes import new_code
from games.site.errors import Refused, check_player_count, refusing_in_words_of
from games.site.live.push import push
from rules import Variant
from rules.messages import plural, say
from rules.scoring.standings import Standings
from rules.variant.limits import ROUNDS

UNDO_STEPS = 30
TOKENS_KEPT = 500
MOST_ENTRIES = 2 * ROUNDS


@dataclass
class Desk:
    """A locked scorepad, with its paper ready to be written on."""

    pad: Scorepad
    paper: Paper
    holder: str | None

    @property
    def variant(self) -> Variant:
        return variant_of(self.pad.revision_id)

    @cached_property
    def added_up(self) -> tuple[Standings, list[Line]]:
        """As it was before this change."""
        return add_up(self.variant, self.paper)

    def is_repeat(self, body: Versioned, *about: object) -> bool:
        """Whether this change was made already. A phone may send it again weeks later."""
        if not body.token:
            return False
        said = body.model_dump_json(
            exclude={"version", "overrule", "accepted_slips"}, exclude_defaults=True
        )
        digest = hashlib.sha256(f"{said} {about}".encode()).hexdigest()[:16]
        if digest in self.pad.received:
            return True
        self.pad.received = [*self.pad.received, digest][-TOKENS_KEPT:]
        return False

    def check_version(self, version: int | None) -> None:
        if version != self.pad.version:
            message = say("Someone else has changed this scorepad. Look again.")
            raise Refused(409, "stale", message, version=self.pad.version)

    def check_playing(self) -> None:
        if self.added_up[0].ending:
            raise Refused(422, "game_over", say("The game is over. Undo, or correct a round."))

    def player_at(self, place: int) -> int:
        if not 0 <= place < len(self.paper.order):
            raise Refused(422, "no_such_player", say("There is no player {place}.", place=place))
        return self.paper.order[place]

    def label_of(self, player: int) -> str:
        if not 0 <= player < len(self.paper.names):
            raise Refused(422, "no_such_player", say("No player has the id {id}.", id=player))
        return self.paper.labels[player]

    def still_here(self, player: int) -> int:
        label = self.label_of(player)
        if player not in self.paper.order:
            raise Refused(409, "player_gone", say("{name} has left the game already.", name=label))
        return player


def group(code: str) -> str:
    return f"scorepad.{code}"


def find(code: str, *, lock: bool = False) -> Scorepad:
    pads = Scorepad.objects.select_for_update() if lock else Scorepad.objects
    pad = pads.filter(code=code).first()
    if pad is None:
        raise Refused(404, "not_found", say("There is no scorepad with that code. Check the link."))
    return pad


def check_count(variant: Variant, players: int) -> None:
    check_player_count(variant, players, 422, rule="players")


def new_pad(revision: Revision, names: list[str], order: list[int], open_to_all: bool) -> Scorepad:
    paper = Paper(
        names=names, starters=len(names), order=order, dealer=order[0], began=timezone.now()
    )
    code = new_code()
    draws.fill_in(revision.variant, paper, code)
    return Scorepad.objects.create(
        code=code, revision=revision, paper=paper.to_data(), open_to_all=open_to_all
    )


@transaction.atomic
def open_pad(revision: Revision, asked: NewScorepad, holder: str | None) -> Scorepad:
    names, order = asked.players, list(range(len(asked.players)))
    check_count(revision.variant, len(names))
    pad = once(
        Scorepad,
        lambda: new_pad(revision, names, order, asked.open_to_all),
        asked.token,
        asked.model_dump(),
    )
    grant(pad, [holder])
    return pad


@transaction.atomic
def change(code: str, holder: str | None, work: Callable[[Desk], object]) -> Scorepad:
    """Runs `work`, and saves whatever it changed. A changed paper can be undone."""
    pad = find(code, lock=True)
    if not pad.open_to_all:
        holders.check_holds(pad, holder, say("Only the scorekeeper can write on this scorepad."))
    desk = Desk(pad, Paper.read(pad.paper), holder)
    pad.paper = desk.paper.to_data()  # Filling in new fields' defaults is no change.
    before = (pad.paper, pad.open_to_all, pad.rematch)
    first_rules = next((switch.was for switch in desk.paper.revisions), pad.revision_id)
    with refusing_in_words_of(desk.variant):
        work(desk)
    pad.revision_id = next((switch.now for switch in desk.paper.revisions[::-1]), first_rules)
    if len(desk.paper.entries) > MOST_ENTRIES:
        message = plural(
            "A scorepad holds {n:,} entry at most.",
            "A scorepad holds {n:,} entries at most.",
            MOST_ENTRIES,
        )
        raise Refused(422, "pad_full", message)
    draws.fill_in(desk.variant, desk.paper, code)
    if (written := desk.paper.to_data()) != pad.paper:
        pad.earlier.create(paper=pad.paper)
        too_old = pad.earlier.order_by("-pk").values_list("pk", flat=True)[UNDO_STEPS:]
        pad.earlier.filter(pk__in=list(too_old)).delete()
        pad.paper = written
    if (pad.paper, pad.open_to_all, pad.rematch) != before:
        pad.touched = timezone.now()
        is_over = add_up(desk.variant, desk.paper)[0].ending is not None
        pins.set_over(pad.revision, pad.get_absolute_url(), is_over)
        publish(pad)
    return pad


def publish(pad: Scorepad) -> None:
    pad.version += 1
    pad.save()
    push(group(pad.code), payloads.update_for_all(pad))
