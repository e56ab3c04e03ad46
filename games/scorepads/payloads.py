"""A scorepad as JSON. Here players are counted round the table, not by id."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json, to_json

from games.rulesets.models import number_of, variant_of
from games.rulesets.services import newer_rules
from games.scorepads import carried, draws, history, pages
from games.scorepads.ahead import rung
from games.scorepads.deals import deals
from games.scorepads.models import PageSums, Scorepad
from games.scorepads.paper import Paper
from games.scorepads.totals import Line, add_up, as_dealt, latest_results
from games.scorepads.undoing import as_kept, undoing
from games.site.live.push import SPECTATOR, Update, in_each_language
from rules import Variant
from rules.messages import Words, from_to, say, sentences, translated
from rules.play.clauses.dealing import can_deal
from rules.scoring.implausible import least_without_laying
from rules.scoring.standings import Standings, leaders, places, progress, ranking, winning_phase
from rules.stored.upgrades import UnknownFormat
from rules.words.outlook import outlook
from rules.words.rulebook.starting import deck_to_use

OWNER = "owner"


class View:
    """It is put together as text, since its pages' rounds are stored that way."""

    def __init__(self, pad: Scorepad, known: Sequence[PageSums] = ()) -> None:
        variant, paper = variant_of(pad.revision_id), Paper.read(pad.paper)
        sums = carried.sums_of(pad, paper, known)
        standings, lines = add_up(variant, paper, carried.brought_forward(sums))
        rounds = [*(page.rounds for page in sums), history.rounds(paper, lines)]
        notes = [*(page.notes for page in sums), history.notes(paper, lines)]
        self.pad, self._present = pad, _present(pad, paper, standings, lines)
        self.rounds = paper.round_count
        self._rounds, self._notes = (",".join(filter(None, each)) for each in (rounds, notes))

    def text(self, *, is_owner: bool, **more: str) -> str:
        own = {"is_owner": is_owner, "can_edit": is_owner or self.pad.open_to_all}
        fields = to_json(translated(self._present | own | more)).decode()[1:-1]
        return f'{{{fields},"rounds":[{self._rounds}],"notes":[{self._notes}]}}'

    def update_for_all(self) -> Update:
        frames = in_each_language(group(self.pad.code), self._frames)
        return Update(self.pad.version - 1, self.pad.version, frames)

    def _frames(self) -> dict[str, str]:
        return {
            who: f'{{"scorepad":{self.text(is_owner=who == OWNER)}}}' for who in (OWNER, SPECTATOR)
        }


def group(code: str) -> str:
    return f"scorepad.{code}"


def view(pad: Scorepad, *, is_owner: bool) -> dict[str, Any]:
    data: dict[str, Any] = from_json(View(pad).text(is_owner=is_owner))
    return data


def _present(
    pad: Scorepad, paper: Paper, standings: Standings, lines: list[Line]
) -> dict[str, Any]:
    variant = variant_of(pad.revision_id)
    labels, dealt_from = paper.labels, as_dealt(variant, paper)
    placed = places(variant, standings)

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
        "warning": _crowding(dealt_from, len(paper.order)),
        "stop_at": paper.stop_at and paper.stop_at.isoformat(),
        "out_of_time": out_of_time,
        "open_to_all": pad.open_to_all,
        **_undo(pad),
        "rematch": pad.rematch or None,
        "newer_rules": newer_rules(pad.revision_id),
    }


def _undo(pad: Scorepad) -> dict[str, Any]:
    earlier = pad.earlier.defer("paper").order_by("pk").last()
    if earlier is None:
        return {"can_undo": False, "undo": None}
    try:
        words = as_kept(earlier.undo) or undoing(*pages.opened_alike(pad, earlier.paper))
    except UnknownFormat:  # A later release wrote the earlier paper. This one must still open.
        words = None
    return {"can_undo": True, "undo": words}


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
