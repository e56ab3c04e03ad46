"""A scorepad that is being written on. Nothing is locked, and nothing is saved until the end."""

import hashlib
from collections.abc import Callable
from functools import cached_property

from games.rulesets.models import variant_of
from games.scorepads import carried, pages
from games.scorepads.models import Scorepad
from games.scorepads.paper import Paper
from games.scorepads.schemas import Versioned
from games.scorepads.totals import Line, add_up
from games.site.errors import Refused
from rules import Variant
from rules.messages import say
from rules.scoring.standings import Standings
from rules.stored.upgrades import Data

TOKENS_KEPT = 500


class Desk:
    def __init__(self, pad: Scorepad, holder: str | None) -> None:
        self.pad, self.holder = pad, holder
        self.writes: list[Callable[[], object]] = []  # To other rows, if the change is saved.
        self.paper = Paper.read(pad.paper)
        self.was = Paper.read(pad.paper)  # It stays as it is, but open at the same page.
        self._first_rules = next((switch.was for switch in self.was.revisions), pad.revision_id)
        self.sums = carried.sums_of(pad, self.paper)

    def go_back_to(self, stored: Data) -> None:
        self.pad.paper, self.paper, self.was = stored, Paper.read(stored), Paper.read(stored)
        self.follow_switches()
        self.sums = carried.sums_of(self.pad, self.paper, self.sums)

    def follow_switches(self) -> None:
        switches = self.paper.revisions
        self.pad.revision_id = switches[-1].now if switches else self._first_rules

    def turn_back(self, to: int) -> None:
        """Opens that page and those after it. Lines that were added up before don't have them."""
        for paper in (self.paper, self.was):
            pages.turn_back(self.pad, paper, to)

    @property
    def variant(self) -> Variant:
        return variant_of(self.pad.revision_id)

    @cached_property
    def before(self) -> Standings:
        """The standings before this change."""
        return self._add_up(self.was)[0]

    def add_up(self) -> tuple[Standings, list[Line]]:
        """As the paper is now."""
        return self._add_up(self.paper)

    def _add_up(self, paper: Paper) -> tuple[Standings, list[Line]]:
        return add_up(self.variant, paper, carried.brought_forward(self.sums[: len(paper.pages)]))

    @property
    def round_ids(self) -> list[str | None]:
        """Of every round, in order."""
        turned = self.sums[: len(self.paper.pages)]
        ids = [token for page in turned for token in page.round_ids]
        return [*ids, *(entry.token for entry in self.paper.rounds)]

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
        if self.before.ending:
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
