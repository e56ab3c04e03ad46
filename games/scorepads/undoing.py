"""What undo would do, found by comparing a paper with the one before it."""

import json
from typing import Any

from frozendict import frozendict

from games.scorepads.paper import Adjustment, Arrival, EarlyEnd, Entry, Paper, Revised
from rules.messages import Message, Words, isolated, say


def undoing(now: Paper, earlier: Paper) -> Words:
    """The two are open at the same page."""
    return _of_rounds(now, earlier) or _of_entries(now, earlier) or _of_the_table(now, earlier)


def to_keep(words: Words) -> str:
    """As its parts, so that it can be said in any language without opening a page."""
    return json.dumps(_parts(words))


def as_kept(stored: str) -> Words | None:
    """None for what earlier releases kept: nothing, or only the English."""
    return _message(*json.loads(stored)) if stored.startswith("[") else None


def _parts(words: Words) -> list[Any]:
    one, many, params = words.parts
    return [one, many, {k: _parts(v) if isinstance(v, Words) else v for k, v in params.items()}]


def _message(one: str, many: str, params: dict[str, Any]) -> Message:
    whole = {k: _message(*v) if isinstance(v, list) else v for k, v in params.items()}
    return Message(one, many, frozendict(whole))


def _of_rounds(now: Paper, earlier: Paper) -> Words | None:
    had = {entry.token: entry for entry in earlier.rounds}
    for entry in now.rounds:
        if (old := had.pop(entry.token, None)) is None:
            return say("This takes off {round}.", round=now.name_of(entry))
        if old.results != entry.results:
            return say("This takes back the correction to {round}.", round=now.name_of(entry))
    gone = next(iter(had.values()), None)
    return say("This brings back {round}.", round=earlier.name_of(gone)) if gone else None


def _of_entries(now: Paper, earlier: Paper) -> Words | None:
    if len(now.entries) < len(earlier.entries):
        return say("This ends the game again, since time was up.")
    added: list[Entry] = now.entries[len(earlier.entries) :]
    match added:
        case [Arrival(kind="joined", player=player)]:
            return say("This takes {name} off the scorepad.", name=now.labels[player])
        case [Arrival(player=player)]:
            return say("This brings {name} back into the game.", name=now.labels[player])
        case [Adjustment(player=player)]:
            return say("This takes back the adjustment for {name}.", name=now.labels[player])
        case [Revised()]:
            return say("This goes back to the rules from before the switch.")
        case [EarlyEnd()]:
            return say("This takes back the ending, so the game goes on.")
    return None


def _of_the_table(now: Paper, earlier: Paper) -> Words:
    for name, old in zip(now.names, earlier.names, strict=False):
        if name != old:
            return say("This renames {name} to {old}.", name=isolated(name), old=isolated(old))
    if now.order != earlier.order:
        return say("This puts the players back in their earlier order.")
    if now.stop_at != earlier.stop_at:
        return say("This takes back the change to when the game stops.")
    if now.dealer != earlier.dealer:
        return say("This gives the deal back to {name}.", name=earlier.labels[earlier.dealer])
    return say("This takes back a change that made no difference to the scores.")
