"""A table's deadlines: one for a turn, a verdict or the next deal, and one for an offer.

Its time to stop is no deadline: nothing happens then, until a round ends.
"""

import math
from datetime import timedelta

from django.utils import timezone

from games.tables.live_table import LiveTable
from rules.play import events

PLAYBACK_SECONDS = 1.1  # For one beat, at the slowest pace that a browser offers.
DEAL_BEATS = 1.5
# Each takes a beat, if its seat is a bot's.
_PACED = (
    events.Drew | events.Laid | events.LaidExtra | events.Added | events.Discarded | events.Saved
    | events.Marked | events.LostTurn | events.Forced | events.Took | events.Settled
)  # fmt: skip
# However late the turn was held up, there is time to take in the outcome and discard.
AFTER_A_WAIT = timedelta(seconds=10)


def set_deadlines(live: LiveTable) -> None:
    """For the change that is about to be saved."""
    _time_the_turn(live)
    table = live.table
    if table.paused or not live.undecided:
        table.offer_deadline = None
    elif table.offer_deadline is None or live.turn_has_passed:
        seconds = table.offer_seconds + _playback_seconds(live)
        table.offer_deadline = table.touched + timedelta(seconds=seconds)


def stop_if_time_is_up(live: LiveTable) -> None:
    """A round that has just ended after the time to stop was the last."""
    table = live.table
    if table.stop_at is None or table.stop_at > timezone.now():
        return
    has_ended = any(isinstance(event, events.RoundEnded) for event in live.happened)
    if has_ended and live.started().status == "between_rounds":
        live.advance(live.started().end_early(live.vacant))
        table.out_of_time, table.paused = True, False


def set_turn_timer(live: LiveTable, seconds: int) -> None:
    """The present turn starts again with it, but a pending decision keeps its own time."""
    live.table.turn_seconds, live.table.turn_left = seconds, None
    if not live.held_by:
        live.table.deadline = None


def set_offer_timer(live: LiveTable, seconds: int) -> None:
    """An open offer starts again with it."""
    if seconds != live.table.offer_seconds:
        live.table.offer_seconds, live.table.offer_deadline = seconds, None


def _time_the_turn(live: LiveTable) -> None:
    table, kinds = live.table, set(map(type, live.happened))
    now, allowed = table.touched, _allowed(live)
    if live.turn_has_passed:
        table.deadline = table.turn_left = None
    if live.held_by and kinds & {events.Asked, events.Declined}:
        table.turn_left = table.deadline - now if table.deadline else None
        table.deadline = None
    if table.paused or not allowed:
        table.deadline = None
    elif table.deadline is None or events.Judged in kinds:
        left = None if live.held_by else table.turn_left
        table.deadline = now + (allowed if left is None else min(max(left, AFTER_A_WAIT), allowed))
    elif events.Overruled in kinds:
        table.deadline = max(table.deadline, now + min(AFTER_A_WAIT, allowed))
    if not live.held_by:
        table.turn_left = None


def _allowed(live: LiveTable) -> timedelta:
    status, seconds = live.table.status, live.seconds_allowed
    if status == "playing":
        return timedelta(seconds=seconds and seconds + _playback_seconds(live))
    is_waiting = status == "between_rounds" and any(live.readiness.values())
    return timedelta(seconds=seconds if is_waiting else 0)


def _playback_seconds(live: LiveTable) -> int:
    """People's time starts once the deal and the bots' moves before it have been shown."""
    # Even slow bots can be quicker than the showing, so what was pushed may be unseen too.
    unseen = [event for each in live.saved for event in each.events] + live.happened
    movers = (event.seat for event in unseen if isinstance(event, _PACED))
    moves = sum(seat is not None and bool(live.seats[seat].bot) for seat in movers)
    deals = sum(isinstance(event, events.Dealt) for event in unseen)
    return math.ceil(PLAYBACK_SECONDS * (moves + DEAL_BEATS * deals))
