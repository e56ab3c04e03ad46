"""A finished game's record, and the check that it follows from its seed and rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json

from rules.messages import say
from rules.play import events
from rules.play.clauses.actions import AIMED
from rules.play.game import Game
from rules.play.moves import (
    Answer,
    ChoosePhase,
    Discard,
    Draw,
    Hit,
    Judge,
    Lay,
    LayExtra,
    Move,
    Save,
    Swap,
    TakeBack,
)
from rules.play.shuffle import committed, seed_hash
from rules.play.state import State
from rules.problems import IllegalMove, Unreadable
from rules.stored import formats
from rules.stored.games import read_events, write_events
from rules.stored.upgrades import GAME_FORMAT, UnknownFormat
from rules.stored.variants import restore
from rules.variant import limits
from rules.variant.schema import Variant

_STORED = TypeAdapter(formats.Record)
_ON_A_TARGET = (events.Marked, events.Forced)


class Record(NamedTuple):
    """Everything that happened in a game, with the seed that was secret while it was played."""

    seed: str
    seed_hash: str
    names: list[str]
    players: int  # At the first deal.
    rules: Variant
    events: list[events.Event]

    def to_data(self) -> dict[str, Any]:
        stored = {"rules": self.rules.to_data(), "events": from_json(write_events(self.events))}
        return {"format": GAME_FORMAT, **self._asdict(), **stored}


def verify(text: str | bytes) -> Record:
    """The record in `text`, if playing its moves again gives all of it. Else `Unreadable`."""
    record = _read(text)
    if seed_hash(record.seed) != record.seed_hash:
        raise Unreadable("wrong_seed", say("The seed doesn't have the hash that the record gives."))
    if record.rules.deck.at(record.players).size > limits.DECK_CARDS:
        raise Unreadable("not_a_record", say("This record's deck is larger than any game's."))
    state = _played_again(record)
    if state.status != "finished":
        raise _cut_short()
    if len(record.names) != len(state.hands):
        raise Unreadable("not_a_record", say("This record doesn't have one name for each seat."))
    return record


def _read(text: str | bytes) -> Record:
    not_a_record = Unreadable("not_a_record", say("This isn't a House Rules game record."))
    try:
        data = _STORED.validate_json(text)
        rules, happened = restore(data["rules"]), read_events(data["events"], data["format"])
    except UnknownFormat:
        message = say("This record's format is unknown here. Upgrade House Rules to check it.")
        raise Unreadable("not_a_record", message) from None
    except (LookupError, TypeError, ValueError):  # Upgrades take their data's shape on trust.
        raise not_a_record from None
    if data["players"] not in limits.PLAYERS:
        raise not_a_record
    return Record(data["seed"], data["seed_hash"], data["names"], data["players"], rules, happened)


def _played_again(record: Record) -> State:
    state = State.before_the_deal(record.rules, record.players)
    shuffler, happened, place = committed(record.seed), record.events, 0
    while place < len(happened):
        try:
            expected = _caused(Game(record.rules, state, shuffler), happened, place)
        except (IllegalMove, LookupError, ValueError):
            raise _not_following(happened, place) from None
        for event in expected:
            if place == len(happened):
                raise _cut_short()
            if event != happened[place]:
                raise _not_following(happened, place)
            event.apply(state)
            place += 1
    return state


def _caused(game: Game, happened: Sequence[events.Event], place: int) -> Sequence[events.Event]:
    """All that the engine makes of the choice behind the event at `place`."""
    match event := happened[place]:
        case events.Dealt() if not game.state.round:
            return Game.start(game.variant, len(game.state.hands), game.shuffler).events
        case _ if not game.state.round:
            raise ValueError("A game begins with a deal.")
        case events.Dealt() | events.Levelled():
            return game.deal().events
        case events.RoundEnded():
            return game.call_off().events
        case events.Joined():
            return _joining(game, event)
        case events.Left() | events.EndedEarly():
            return _leaving(game, happened, place)
        case events.Excused() | events.Judged() | events.Overruled():
            return _deciding(game, event).events
        case events.Answered() if game.state.pending:
            answer = Answer("buy" if event.buys else "pass", game.state.pending.id)
            return game.play(event.seat, answer).events
    following = happened[place + 1] if place + 1 < len(happened) else None
    people = following.decision.waiting if isinstance(following, events.Asked) else ()
    return game.play(game.state.turn, _move(game, event, following), people).events


def _deciding(game: Game, event: events.Excused | events.Judged | events.Overruled) -> Game:
    if isinstance(event, events.Excused):
        return game.excuse(event.seat)
    if isinstance(event, events.Overruled):
        return game.overrule()
    if event.judge is None:
        return game.stop_waiting()
    return game.play(event.judge, Judge(event.accept))


def _joining(game: Game, event: events.Joined) -> Sequence[events.Event]:
    player, late = event.player, event.player.late
    if late:
        phase = player.phase if late.phase_chosen else None
        return game.join(phase, player.score if late.score_chosen else None).events
    # Older games don't say what the host chose, and their latecomers start as they joined.
    allowed = game.join(player.phase, player.score).state.standings.players
    return [events.Joined(len(allowed) - 1, replace(allowed[-1], late=None))]


def _leaving(game: Game, happened: Sequence[events.Event], place: int) -> Sequence[events.Event]:
    """Seats that the game couldn't go on without are given up together, as it is ended."""
    present = {seat for seat, player in enumerate(game.state.standings.players) if not player.left}
    gone: list[int] = []
    for event in happened[place : place + len(present)]:
        if isinstance(event, events.EndedEarly):
            return game.end_early(gone).events
        if not isinstance(event, events.Left) or event.seat not in present.difference(gone):
            break
        gone.append(event.seat)
    return game.leave(gone[0]).events


def _move(game: Game, event: events.Event, following: events.Event | None) -> Move:
    match event:
        case events.Chose():
            return ChoosePhase(event.phase)
        case events.Drew():
            return Draw(event.source, event.pile, event.card)
        case events.Declined():
            return Draw("pile")
        case events.Laid():
            return _lay(game, event)
        case events.LaidExtra():
            return LayExtra(event.group.cards, event.need)
        case events.Added(type="hit"):
            return Hit(event.card, event.owner, event.index, event.end)
        case events.Added():
            before = game.state.groups[event.owner][event.index].cards
            changed = [old != new for old, new in zip(before, event.group.cards, strict=True)]
            return Swap(event.card, event.owner, event.index, changed.index(True))
        case events.TookBack():
            return TakeBack()
        case events.Discarded():
            is_aimed = game.variant.cards.effects.get(event.card) in AIMED
            target = following.seat if isinstance(following, _ON_A_TARGET) and is_aimed else None
            return Discard(event.card, target, event.pile)
        case events.Saved():
            return Save(event.card)
    raise ValueError("No move begins with this event.")


def _lay(game: Game, event: events.Laid) -> Lay:
    places = range(len(event.groups) + len(event.owed))
    laid = dict(zip((p for p in places if p not in event.owed), event.groups, strict=True))
    new = laid.keys() & (game.state.owed[game.state.turn] or places)
    return Lay(tuple(laid[place].cards if place in new else () for place in places), event.phase)


def _not_following(happened: Sequence[events.Event], place: int) -> Unreadable:
    message = say(
        "Event {number} ({type}) doesn't follow from the seed and the rules.",
        number=place + 1,
        type=happened[place].type,
    )
    return Unreadable("not_from_seed", message)


def _cut_short() -> Unreadable:
    return Unreadable("cut_short", say("This record stops before the end of its game."))
