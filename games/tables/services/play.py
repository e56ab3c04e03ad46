"""Moves, and what happens when someone runs out of time."""

from typing import Any

from django.utils import timezone

from games.site.errors import Refused
from games.tables import thoughts
from games.tables.live_table import Caller, LiveTable
from games.tables.models import Seat, Table
from games.tables.payloads import NEXT_ROUND
from games.tables.services import offers
from rules import Game, IllegalMove, read_move
from rules.messages import say
from rules.play.moves import Answer, Judge
from rules.words.sheet import house_rule


def move(live: LiveTable, caller: Caller, version: int | None, data: dict[str, Any]) -> None:
    seat, current = live.player(caller), live.table.version
    # They are back. If the move is refused, this isn't saved.
    live.table.timed_out = [late for late in live.table.timed_out if late != seat.pk]
    if data.get("type") == NEXT_ROUND["type"]:
        _ready(live, seat, late=version != current)
        return
    if data.get("type") == "ask_me":
        live.check_not_over()
        offers.note_wish(live, seat, data)
        return
    if (decision := _decision_named(data)) is None:
        _check_version(version, live.table)
    elif _is_settled(live, decision):
        return  # Someone else was quicker, or this is a second tap.
    try:
        after = live.after(Game.play, live.seats.index(seat), read_move(data), live.people)
    except IllegalMove as refusal:
        if refusal.code == "already_answered":
            return
        _check_not_paused(live)
        raise explained(live, refusal) from None
    _check_not_paused(live)
    live.advance(after)
    offers.note_wish(live, seat, data)


def _check_version(version: int | None, table: Table) -> None:
    current = table.version
    if version is None:
        message = say("Send the version of the view that this move answers.")
        raise Refused(400, "bad_request", message)
    if not current - table.quiet_versions <= version <= current:
        raise Refused(409, "stale", say("The table has moved on. Look again."), version=current)


def _decision_named(data: dict[str, Any]) -> int | None:
    """An answer that names its decision goes by that, whatever else has happened at the table."""
    answer = read_move(data) if "decision" in data or data.get("type") in ("buy", "pass") else None
    if isinstance(answer, Answer):
        return answer.offer
    return answer.decision if isinstance(answer, Judge) else None


def _is_settled(live: LiveTable, decision: int) -> bool:
    was_asked = 1 <= decision <= live.started().state.decisions
    return was_asked and not (live.pending and live.pending.id == decision)


def overrule(live: LiveTable, caller: Caller, decision: int | None) -> None:
    """The host may, even for their own lay-down: everyone is told."""
    live.check_host(caller)
    game = live.started()
    _check_not_paused(live)
    if game.state.sent_back and decision not in (None, game.state.sent_back.decision):
        raise Refused(409, "stale", say("The table has moved on. Look again."))
    live.advance(game.overrule())


def explained(live: LiveTable, refusal: IllegalMove) -> Refused:
    rule = house_rule(live.variant, refusal.rule, refusal.message)
    return Refused(422, refusal.code, refusal.message, rule=refusal.rule, house_rule=rule)


def claim_deadline(live: LiveTable, caller: Caller) -> None:
    """Any seat may, once it has passed. Every browser tries, so a late claim is no error."""
    live.player(caller)
    offers.pass_for_the_silent(live)
    deadline = live.table.deadline
    if deadline is None or deadline > timezone.now() or live.undecided:
        return
    if live.unattended is not None:  # Bots are never late.
        return
    game = live.started()
    if game.status == "between_rounds":
        live.advance(game.deal())
        return
    if live.held_by:
        live.advance(game.stop_waiting())
        return
    slow = live.seats[game.turn]
    live.note("timed_out", slow)
    live.table.timed_out = sorted({*live.table.timed_out, slow.pk})
    while live.started().status == "playing" and not live.turn_has_passed:
        live.advance(live.after(thoughts.played_safely))


def _ready(live: LiveTable, seat: Seat, *, late: bool) -> None:
    game = live.started()
    if game.status != "between_rounds":
        if late:
            return  # The deal that it asked for has come already.
        raise Refused(422, "no_next_round", say("There is no new round to be ready for now."))
    if seat.ready_after != game.state.round:
        seat.ready_after = game.state.round
        live.now_ready.append(seat)
        live.note("ready", seat)


def _check_not_paused(live: LiveTable) -> None:
    if live.table.paused:
        raise Refused(422, "paused", say("The host has paused the game."))
