"""Everything on a scorepad but its rounds. Each action is the JSON that asks for it."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    RootModel,
    StrictBool,
    StrictInt,
    model_validator,
)

from games.rulesets import pins
from games.rulesets import services as rulesets
from games.rulesets.models import Revision
from games.scorepads.paper import Adjustment, Arrival, EarlyEnd, Revised
from games.scorepads.schemas import Note, Points, Versioned
from games.scorepads.services.change import check_count, new_pad
from games.scorepads.services.desk import Desk
from games.scorepads.totals import as_dealt
from games.site.access import holders
from games.site.access.passes import inherit
from games.site.api.endpoints import Name
from games.site.errors import Refused
from games.site.stopping import StopTime
from rules import Unreadable
from rules.messages import say
from rules.play.clauses.dealing import check_deck_has_room

MOST_PLAYERS = 12


class AddPlayer(Versioned):
    """They start on the lowest phase and the highest score, and may be more than the rules seat."""

    action: Literal["add_player"]
    name: Name

    def do(self, desk: Desk) -> None:
        desk.check_playing()
        paper = desk.paper
        if len(paper.order) >= MOST_PLAYERS:
            message = say("A scorepad has room for {most} players.", most=MOST_PLAYERS)
            raise Refused(422, "player_count", message)
        if len(paper.order) < desk.variant.players[-1]:
            check_deck_has_room(as_dealt(desk.variant, paper), paper.starters, len(paper.order) + 1)
        paper.order.append(len(paper.names))
        paper.entries.append(Arrival(kind="joined", player=len(paper.names), token=self.token))
        paper.names.append(self.name)


class AboutPlayer(Versioned):
    player: StrictInt | None = Field(None, description="Their place round the table.")
    player_id: StrictInt | None = Field(None, description="In place of `player`.")

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.player is None and self.player_id is None:
            raise Unreadable("bad_request", say("Say who, with player or player_id."))
        return self

    def who(self, desk: Desk) -> int:
        if self.player_id is not None:
            return desk.still_here(self.player_id)
        return desk.player_at(self.player or 0)


class OnPlayer(AboutPlayer):
    action: Literal["remove_player", "set_dealer"]

    def do(self, desk: Desk) -> None:
        paper, player = desk.paper, self.who(desk)
        if self.action == "set_dealer":
            desk.turn_back(0)
            paper.name_dealer(player)
            return
        desk.check_playing()
        if len(set(desk.before.playing) - {player}) < 2:
            raise Refused(
                422, "too_few_players", say("That would leave one player. End the game instead.")
            )
        if paper.dealer == player:
            paper.pass_deal()
        paper.order.remove(player)
        paper.entries.append(Arrival(kind="left", player=player))


class RenamePlayer(AboutPlayer):
    action: Literal["rename_player"]
    name: Name

    def do(self, desk: Desk) -> None:
        desk.paper.names[self.who(desk)] = self.name


class OrderPlayers(Versioned):
    """Lists the players' present places, or their ids, in their new order."""

    action: Literal["order"]
    players: list[StrictInt] = []
    player_ids: list[StrictInt] = []

    def do(self, desk: Desk) -> None:
        order = self.player_ids or [desk.player_at(place) for place in self.players]
        if sorted(order) != sorted(desk.paper.order):
            raise Refused(422, "no_such_player", say("List every player once."))
        desk.paper.order = order


class Adjust(AboutPlayer):
    """Adds points, or sets a phase. Where the order is free, the phase is ticked off or back on."""

    action: Literal["adjust"]
    points: Points = 0
    phase: StrictInt | None = None
    note: Note = ""

    def do(self, desk: Desk) -> None:
        desk.check_playing()
        if self.phase is not None and not 1 <= self.phase <= len(desk.variant.phases):
            message = say("These rules have no phase {phase}.", phase=self.phase)
            raise Refused(422, "no_such_phase", message)
        player = self.who(desk)
        entry = Adjustment(
            player=player, points=self.points, phase=self.phase, note=self.note, token=self.token
        )
        remaining = desk.before.players[player].remaining
        entry.reopens = bool(remaining and self.phase and self.phase not in remaining)
        desk.paper.entries.append(entry)


class Share(Versioned):
    """The owner decides whether anyone with the link may enter scores."""

    action: Literal["share"]
    open_to_all: StrictBool

    def do(self, desk: Desk) -> None:
        holders.check_holds(
            desk.pad, desk.holder, say("Only whoever opened this scorepad decides that.")
        )
        desk.pad.open_to_all = self.open_to_all


class StopAt(Versioned, StopTime):
    """The first round entered after this time is the last. With no time, play goes on."""

    action: Literal["stop_at"]

    def do(self, desk: Desk) -> None:
        paper = desk.paper
        if paper.ran_out_of_time:
            paper.entries = [entry for entry in paper.entries if not isinstance(entry, EarlyEnd)]
        else:
            desk.check_playing()
        paper.stop_at = self.moment


class UseRevision(Versioned):
    """For the rounds to come. Those that are entered keep the rules that they had."""

    action: Literal["use_revision"]
    revision: StrictInt | None = Field(None, ge=1, description="Default: the newest.")

    def do(self, desk: Desk) -> None:
        desk.check_playing()
        old = desk.pad.revision
        new = _revision_of_the_same_rules(old, self.revision)
        if new.number < old.number:
            raise Refused(422, "older_revision", say("A scorepad can only move on to newer rules."))
        if new == old:
            return
        if desk.before.playoff:
            raise Refused(422, "in_playoff", say("The rules can't change for a playoff."))
        desk.writes.append(lambda: desk.pad.earlier_rules.get_or_create(revision=old))
        desk.paper.entries.append(Revised(was=old.pk, now=new.pk, number=new.number))


def _revision_of_the_same_rules(played: Revision, number: int | None) -> Revision:
    if played.ruleset is None:
        raise Refused(
            404, "not_found", say("These rules have been deleted, so they stay the same.")
        )
    return rulesets.revision_of(rulesets.find(played.ruleset.code), number)


class OnGame(Versioned):
    action: Literal["undo", "end"]

    def do(self, desk: Desk) -> None:
        if self.action == "end":
            desk.check_playing()
            desk.paper.entries.append(EarlyEnd())
        else:
            _undo(desk)


def _undo(desk: Desk) -> None:
    earlier = desk.pad.earlier.order_by("pk").last()
    if earlier is None:
        raise Refused(422, "nothing_to_undo", say("There is nothing more to undo."))
    desk.go_back_to(earlier.paper)
    desk.writes.append(earlier.delete)


class Rematch(Versioned):
    action: Literal["rematch"]
    revision: StrictInt | None = Field(None, ge=1, description="Default: the one just played.")

    def do(self, desk: Desk) -> None:
        old, paper = desk.pad, desk.paper
        if old.rematch:
            return
        if not desk.before.ending:
            raise Refused(422, "not_finished", say("This game isn't over yet."))
        arrived = sorted(paper.order)  # So that two of one name keep their labels.
        names = [paper.names[player] for player in arrived]
        order = [arrived.index(player) for player in paper.order]
        rules = self._rules(old.revision)
        check_count(rules.variant, min(len(names), rules.variant.players[-1]))
        pad = new_pad(rules, names, order, old.open_to_all)
        old.rematch = pad.code
        desk.writes += [
            pad.save,
            lambda: inherit(pad, old),
            lambda: pins.move(old.revision, old.get_absolute_url(), pad.get_absolute_url()),
        ]

    def _rules(self, played: Revision) -> Revision:
        if self.revision in {None, played.number}:
            return played
        return _revision_of_the_same_rules(played, self.revision)


_Any = (
    AddPlayer
    | OnPlayer
    | RenamePlayer
    | OrderPlayers
    | Adjust
    | Share
    | StopAt
    | UseRevision
    | OnGame
    | Rematch
)


class PadAction(RootModel[Annotated[_Any, Field(discriminator="action")]]):
    def do(self, desk: Desk) -> None:
        if not desk.is_repeat(self.root):
            desk.check_version(self.root.version)
            self.root.do(desk)
