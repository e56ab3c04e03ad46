"""What happens at a table with no one asking for it: bots' moves, and closing up."""

import time

from games.tables import thoughts
from games.tables.live_table import LiveTable
from games.tables.services import offers
from rules.play.moves import Answer

# Bots that take longer have their moves saved and shown as they go.
SHOW_SECONDS = 0.3


def close_up(live: LiveTable) -> None:
    """Drops empty seats, stops waiting for those who can't answer, and deals if all are ready."""
    if live.game is None or live.game.status == "finished":
        return
    for seat in live.vacant:
        if live.game.state.standings.ending is None and live.game.can_leave(seat):
            live.advance(live.game.leave(seat))
    for seat in live.pending.waiting if live.pending and live.pending.kind == "judge" else ():
        if not live.seats[seat].plays_in_person:
            live.advance(live.game.excuse(seat))
    if live.table.paused:
        return
    offers.pass_for_the_silent(live)
    if live.game.status == "between_rounds":
        ready = live.readiness
        if any(ready.values()) and all(ready[seat] for seat in live.awaited):
            live.advance(live.game.deal())


def play_for_a_while(live: LiveTable) -> None:
    """The clock decides only where the game is saved on its way, and never a move."""
    until = time.monotonic() + SHOW_SECONDS
    # A move that waited unsaved for a slow bot could be timed out, or overtaken by a pause.
    with live.thinker.waiting_at_most(SHOW_SECONDS if live.has_changed else None):
        while (seat := live.unattended) is not None:
            game = live.started()
            if level := live.seats[seat].bot:
                live.advance(live.after(thoughts.played_by_bot, seat, level))
            else:
                live.advance(game.play(seat, Answer("pass", game.state.decisions)))
            if time.monotonic() >= until:
                return
