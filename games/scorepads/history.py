"""A view's rounds and notes. Each is JSON without its brackets, so that pages can be joined."""

from typing import Any

from pydantic_core import to_json

from games.scorepads.ahead import rung
from games.scorepads.paper import Adjustment, Arrival, Paper, Revised, Round
from games.scorepads.totals import Line, is_cut_short, present, scored
from rules.scoring.standings import winning_phase


def rounds(paper: Paper, lines: list[Line]) -> str:
    return _items([_round(paper, s, s.entry) for s in lines if isinstance(s.entry, Round)])


def notes(paper: Paper, lines: list[Line], page: int | None = None) -> str:
    """For the lines of that page, or else the open ones."""
    return _items(_notes(paper, lines, paper.rounds_before(page)))


def _items(items: list[dict[str, Any]]) -> str:
    return to_json(items).decode()[1:-1]


def _round(paper: Paper, line: Line, entry: Round) -> dict[str, Any]:
    return _columns(paper.order, line, entry) | {
        "id": entry.token,
        "departed": _columns(paper.departed, line, entry),
        "is_playoff": entry.is_playoff,
        "won_on_the_spot": is_cut_short(line),
        "overruled": entry.overruled,
        "counts": line.counts,
    }


def _columns(players: list[int], line: Line, entry: Round) -> dict[str, Any]:
    results: list[dict[str, Any] | None] = []
    for player in players:
        written = entry.results.get(player)
        if written is None:
            results.append(None)
            continue
        before, after = line.before.players[player], line.after.players[player]
        more = {
            "cards": written.cards,
            "faces": written.faces,
            "scored": after.score - before.score,
            "phase": before.phase or written.result.phase,
            "wins_with": winning_phase(line.variant, before),
        }
        results.append(vars(written.result) | more)
    stood = [[present(when, player) for player in players] for when in (line.before, line.after)]
    return {
        "results": results,
        "rungs": [player and rung(player) for player in stood[0]],
        "totals": [player and player.score for player in stood[1]],
    }


def _notes(paper: Paper, lines: list[Line], rounds: int) -> list[dict[str, Any]]:
    notes, labels = [], paper.labels
    for line in lines:
        entry = line.entry
        rounds += isinstance(entry, Round)
        if isinstance(entry, Revised):
            notes.append({"kind": entry.kind, "revision": entry.number, "after_round": rounds})
        if isinstance(entry, Arrival | Adjustment):
            player = entry.player
            who = {"player_id": player, "name": paper.names[player], "label": labels[player]}
            start = {"phase": line.after.players[player].phase} if entry.kind == "joined" else {}
            about = who | start | {"scored": scored(line, player), "after_round": rounds}
            notes.append(entry.model_dump(exclude={"player"}) | about)
    return notes
