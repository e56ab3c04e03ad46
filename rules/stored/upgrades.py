"""From each stored format to the next, as plain JSON. No step may ask the engine, which changes."""

from collections.abc import Callable
from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]


class UnknownFormat(ValueError):
    pass


class Chain:
    """The first step takes format 1 to format 2, and so on. A released step is never edited."""

    def __init__(self, *steps: Callable[[Data], Data]) -> None:
        self._steps, self.newest = steps, len(steps) + 1

    def upgraded(self, data: Data, written_in: int) -> Data:
        if not 1 <= written_in <= self.newest:
            raise UnknownFormat(f"format {written_in}, where the newest known is {self.newest}")
        for step in self._steps[written_in - 1 :]:
            data = step(data)
        return data


def _player_2(player: Data) -> Data:
    return {"late": None, "counts": {}, **player}


def _standings_2(standings: Data) -> Data:
    return standings | {"players": [_player_2(player) for player in standings["players"]]}


def _state_2(state: Data) -> Data:
    each_seat: Data = {"counts": {}, "owed": [], "saved": []}
    for_all: Data = {"direction": 1, "out": [], "set_aside": [], "bids": [], "decisions": 0}
    return {
        **{key: value for key, value in state.items() if key != "discards"},
        **{key: [nothing] * len(state["hands"]) for key, nothing in each_seat.items()},
        **for_all,
        "standings": _standings_2(state["standings"]),
        "discard_piles": [state["discards"]],
        "undo": [before | {"owed": []} for before in state["undo"]],
        "pending": None,
        "sent_back": None,
    }


def _event_2(event: Data) -> Data:
    match event["type"]:
        case "round_ended" | "ended_early":
            return event | {"standings": _standings_2(event["standings"])}
        case "joined":
            return event | {"player": _player_2(event["player"])}
        case "dealt":
            return event | {"discard_piles": [[event["turned_up"]]]}
        case "drew":
            return event | {"pile": 0 if event["source"] == "discard" else None}
        case "discarded":
            return event | {"pile": 0}
        case "laid":
            return event | {"owed": []}
    return event


def _state_3(state: Data) -> Data:
    """Until now a game had the same deck however many began it."""
    return state | {"started_with": 0}


def _event_3(event: Data) -> Data:
    """Only new ones can have suits."""
    return event


RULES = Chain()
STATE = Chain(_state_2, _state_3)
EVENT = Chain(_event_2, _event_3)
GAME_FORMAT = STATE.newest  # A state and its events go up together.
