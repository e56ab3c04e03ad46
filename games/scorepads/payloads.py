"""A scorepad as JSON. Here players are counted round the table, not by id."""

from typing import Any

from games.rulesets.models import number_of, variant_of
from games.rulesets.services import newer_rules
from games.scorepads import draws
from games.scorepads.ahead import rung
from games.scorepads.deals import deals
from games.scorepads.models import Scorepad
from games.scorepads.paper import Adjustment, Arrival, Paper, Revised, Round
from games.scorepads.totals import (
    Line,
    add_up,
    as_dealt,
    is_cut_short,
    latest_results,
    present,
    scored,
)
from games.scorepads.undoing import undoing
from games.site.live.push import SPECTATOR, Update, frame
from rules import Variant
from rules.messages import Words, from_to, say, sentences
from rules.play.clauses.dealing import can_deal
from rules.scoring.implausible import least_without_laying
from rules.scoring.standings import leaders, places, progress, ranking, winning_phase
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
    labels, dealt_from = paper.labels, as_dealt(variant, paper)
    placed, earlier = places(variant, standings), pad.earlier.order_by("pk").last()

    def person(player_id: int) -> dict[str, Any]:
        return {"id": player_id, "name": paper.names[player_id], "label": labels[player_id]}

    def seated(ids: tuple[int, ...] | list[int]) -> list[int]:
        return [paper.order.index(player) for player in ids if player in paper.order]

    out_of_time = standings.ending == "early" and paper.ran_out_of_time
    players = []
    for player_id in paper.order:
        player = standings.players[player_id]
        row = person(player_id) | {
            "phase": player.phase,
            "score": player.score,
            "place": placed[player_id],
            "phases_done": progress(variant, player) + (player_id in standings.finishers),
            "rung": rung(player),
            "whole_hand": least_without_laying(dealt_from, player),
            "wins_with": winning_phase(variant, player),
        }
        if player.remaining:
            row["remaining"] = list(player.remaining)
        if player_id in paper.drawn:
            row |= {"drawn": paper.drawn[player_id], "lots": draws.lots(pad.code, player_id)}
        players.append(row)
    why = outlook(variant, standings, labels, latest_results(lines), out_of_time=out_of_time)
    return {
        "code": pad.code,
        "version": pad.version,
        "revision": number_of(pad.revision_id),
        "status": "finished" if standings.ending else "playing",
        "players": players,
        "departed": [person(player_id) for player_id in paper.departed],
        "playoff": sorted(seated(standings.playoff)),
        "winners": sorted(seated(standings.winners)),
        "leaders": sorted(seated(leaders(variant, standings))),
        "ranking": seated(ranking(variant, standings)),
        "dealer": paper.order.index(paper.dealer),
        "deck": variant.worded(deck_to_use(variant, min(paper.starters, variant.players[-1]))),
        "deals": deals(variant, len(paper.order)),
        "outlook": variant.worded(why),
        "rounds": [_round(paper, s, s.entry) for s in lines if isinstance(s.entry, Round)],
        "notes": _notes(paper, lines),
        "warning": _crowding(dealt_from, len(paper.order)),
        "stop_at": paper.stop_at and paper.stop_at.isoformat(),
        "out_of_time": out_of_time,
        "open_to_all": pad.open_to_all,
        "can_undo": earlier is not None,
        "undo": earlier and undoing(paper, earlier.paper),
        "rematch": pad.rematch or None,
        "newer_rules": newer_rules(pad.revision_id),
    }


def _crowding(variant: Variant, players: int) -> Words | None:
    if players <= variant.players[-1]:
        return None
    return sentences(
        say(
            "These rules are for {allowed} players, and {players} are playing.",
            allowed=from_to(variant.players),
            players=players,
        ),
        say("The draw pile will run out sooner.")
        if can_deal(variant, players, players)
        else say("The deck is too small to deal to so many, so add some cards."),
    )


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
        worked_out = {
            "scored": after.score - before.score,
            "phase": before.phase or written.result.phase,
            "wins_with": winning_phase(line.variant, before),
        }
        results.append(
            written.result.model_dump() | written.model_dump(exclude={"result"}) | worked_out
        )
    stood = [[present(when, player) for player in players] for when in (line.before, line.after)]
    return {
        "results": results,
        "rungs": [player and rung(player) for player in stood[0]],
        "totals": [player and player.score for player in stood[1]],
    }


def _notes(paper: Paper, lines: list[Line]) -> list[dict[str, Any]]:
    notes, rounds, labels = [], 0, paper.labels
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
