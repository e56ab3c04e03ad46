"""Everything on a scorepad but its rounds. Each action is the JSON that asks for it."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    RootModel,
    StrictBool,
    StrictInt,
    StrictStr,
    model_validator,
)

from games.rulesets import pins
from games.rulesets import services as rulesets
from games.rulesets.models import Revision
from games.scorepads.paper import Adjustment, Arrival, EarlyEnd, Paper
from games.scorepads.schemas import Points, Versioned
from games.scorepads.services.change import Desk, check_count, new_pad
from games.site.access import holders
from games.site.access.passes import inherit
from games.site.api.endpoints import Name
from games.site.errors import Refused
from rules import Unreadable
from rules.messages import say
from rules.play.clauses.dealing import check_deck_has_room
from rules.variant.setting_types import Text


class AddPlayer(Versioned):
    """They start on the lowest phase and the highest score."""

    action: Literal["add_player"]
    name: Name

    def do(self, desk: Desk) -> None:
        desk.check_playing()
        paper = desk.paper
        check_count(desk.variant, max(len(paper.order) + 1, desk.variant.players[0]))
        check_deck_has_room(desk.variant, paper.starters, len(paper.order) + 1)
        paper.order.append(len(paper.names))
        paper.entries.append(Arrival(kind="joined", player=len(paper.names)))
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
            paper.name_dealer(player)
            return
        desk.check_playing()
        if len(set(desk.added_up[0].playing) - {player}) < 2:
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
    note: Annotated[StrictStr, AfterValidator(Text(200).parse)] = ""

    def do(self, desk: Desk) -> None:
        desk.check_playing()
        if self.phase is not None and not 1 <= self.phase <= len(desk.variant.phases):
            message = say("These rules have no phase {phase}.", phase=self.phase)
            raise Refused(422, "no_such_phase", message)
        player = self.who(desk)
        entry = Adjustment(player=player, points=self.points, phase=self.phase, note=self.note)
        remaining = desk.added_up[0].players[player].remaining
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
    desk.paper = Paper.read(earlier.paper)
    desk.pad.paper = desk.paper.to_data()
    earlier.delete()


class Rematch(Versioned):
    action: Literal["rematch"]
    revision: StrictInt | None = Field(None, ge=1, description="Default: the one just played.")

    def do(self, desk: Desk) -> None:
        old, paper = desk.pad, desk.paper
        if old.rematch:
            return
        if not desk.added_up[0].ending:
            raise Refused(422, "not_finished", say("This game isn't over yet."))
        arrived = sorted(paper.order)  # So that two of one name keep their labels.
        names = [paper.names[player] for player in arrived]
        order = [arrived.index(player) for player in paper.order]
        pad = new_pad(self._rules(old.revision), names, order, old.open_to_all)
        inherit(pad, old)
        old.rematch = pad.code
        pins.move(old.revision, old.get_absolute_url(), pad.get_absolute_url())

    def _rules(self, played: Revision) -> Revision:
        if self.revision in {None, played.number}:
            return played
        code = played.ruleset.code if played.ruleset else ""
        return rulesets.revision_of(rulesets.find(code), self.revision)


_Any = AddPlayer | OnPlayer | RenamePlayer | OrderPlayers | Adjust | Share | OnGame | Rematch


class PadAction(RootModel[Annotated[_Any, Field(discriminator="action")]]):
    def do(self, desk: Desk) -> None:
        if not desk.is_repeat(self.root):
            desk.check_version(self.root.version)
            self.root.do(desk)
