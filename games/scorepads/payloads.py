"""A scorepad as JSON. Here players are counted round the table, not by id."""

from typing import Any

from games.rulesets.models import variant_of
from games.rulesets.services import newer_rules
from games.scorepads import draws
from games.scorepads.deals import deals
from games.scorepads.models import Scorepad
from games.scorepads.paper import Adjustment, Arrival, Paper, Round
from games.scorepads.totals import Line, add_up, is_cut_short, latest_results
from games.site.live.push import SPECTATOR, Update, frame
from rules import Variant
from rules.scoring.implausible import least_without_laying
from rules.scoring.standings import leaders, ranking, winning_phase
from rules.words.outlook import outlook
from rules.words.rulebook.starting import deck_to_use

OWNER = "owner"


def view(pad: Scorepad, *, is_owner: bool) -> dict[str, Any]:
    return _common(pad) | _own(pad, is_owner)


def update_for_all(pad: Scorepad) -> Update:
    common = _common(pad)
    frames = {who: frame(scorepad=common | _own(pad, who == OWNER)) for who in (OWNER, SPECTATOR)}
    return Update(pad.version - 1, pad.version, frames)


def _own(pad: Scorepad, is_owner: bool) -> dict[str, bool]:
    return {"is_owner": is_owner, "can_edit": is_owner or pad.open_to_all}


def _common(pad: Scorepad) -> dict[str, Any]:
    variant, paper = variant_of(pad.revision_id), Paper.read(pad.paper)
    standings, lines = add_up(variant, paper)
    labels, dealt_from = paper.labels, variant.at(paper.starters)

    def person(player_id: int) -> dict[str, Any]:
        return {"id": player_id, "name": paper.names[player_id], "label": labels[player_id]}

    def places(ids: tuple[int, ...] | list[int]) -> list[int]:
        return [paper.order.index(player) for player in ids if player in paper.order]

    players = []
    for player_id in paper.order:
        player = standings.players[player_id]
        row = person(player_id) | {
            "phase": player.phase,
            "score": player.score,
            "whole_hand": least_without_laying(dealt_from, player),
            "wins_with": winning_phase(variant, player),
        }
        if player.remaining:
            row["remaining"] = list(player.remaining)
        if player_id in paper.drawn:
            row |= {"drawn": paper.drawn[player_id], "lots": draws.lots(pad.code, player_id)}
        players.append(row)
    return {
        "code": pad.code,
        "version": pad.version,
        "status": "finished" if standings.ending else "playing",
        "players": players,
        "departed": [person(player_id) for player_id in paper.departed],
        "playoff": sorted(places(standings.playoff)),
        "winners": sorted(places(standings.winners)),
        "leaders": sorted(places(leaders(variant, standings))),
        "ranking": places(ranking(variant, standings)),
        "dealer": paper.order.index(paper.dealer),
        "deck": variant.worded(deck_to_use(variant, paper.starters)),
        "deals": deals(variant, len(paper.order)),
        "outlook": variant.worded(outlook(variant, standings, labels, latest_results(lines))),
        "rounds": [_round(variant, paper, s, s.entry) for s in lines if isinstance(s.entry, Round)],
        "notes": _notes(paper, lines),
        "open_to_all": pad.open_to_all,
        "can_undo": pad.earlier.exists(),
        "rematch": pad.rematch or None,
        "newer_rules": newer_rules(pad.revision_id) if standings.ending else None,
    }


def _round(variant: Variant, paper: Paper, line: Line, entry: Round) -> dict[str, Any]:
    return _columns(variant, paper.order, line, entry) | {
        "id": entry.token,
        "departed": _columns(variant, paper.departed, line, entry),
        "is_playoff": entry.is_playoff,
        "won_on_the_spot": is_cut_short(variant, line),
        "overruled": entry.overruled,
        "counts": line.counts,
    }


def _columns(variant: Variant, players: list[int], line: Line, entry: Round) -> dict[str, Any]:
    results: list[dict[str, Any] | None] = []
    for player in players:
        written = entry.results.get(player)
        if written is None:
            results.append(None)
            continue
        before, after = line.before.players[player], line.after.players[player]
        worked_out = {
            "scored": after.score - before.score,
            "phase": before.phase or written.result.phase,
            "wins_with": winning_phase(variant, before),
        }
        results.append(
            written.result.model_dump() | written.model_dump(exclude={"result"}) | worked_out
        )
    known = line.after.players
    return {
        "results": results,
        "totals": [known[player].score if player < len(known) else None for player in players],
    }


def _notes(paper: Paper, lines: list[Line]) -> list[dict[str, Any]]:
    notes, rounds, labels = [], 0, paper.labels
    for entry, *_ in lines:
        rounds += isinstance(entry, Round)
        if isinstance(entry, Arrival | Adjustment):
            who = {"name": paper.names[entry.player], "label": labels[entry.player]}
            notes.append(entry.model_dump(exclude={"player"}) | who | {"after_round": rounds})
    return notes
