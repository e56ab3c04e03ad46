"""A table's views: one for each seat, and the spectators'."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.rulesets.services import newer_rules
from games.site.live.push import SPECTATOR, Update, frames, in_each_language
from games.tables.live_table import Happening, LiveTable
from games.tables.marks import marks
from games.tables.models import Change, Seat, Table
from games.tables.notes import told
from rules import Game
from rules.play.public import lobby_part, public_part, seen
from rules.play.shuffle import seed_hash
from rules.words.outlook import outlook

# `?since=` reaches back this many versions at most, so that an old game costs no more to open.
MOST_CHANGES = 60
NEXT_ROUND = {"type": "next_round"}
OWN_TIME = ("choose", "draw", "play")  # The steps at which a turn's timer runs.
# A socket's process plays bots that have made no move for this long.
STALLED_SECONDS = 2


def view(
    live: LiveTable, seat: Seat | None, since: int | None = None, holder: str | None = None
) -> dict[str, Any]:
    """`seat`'s view, with what has happened after version `since`. Without one, `holder`'s."""
    shown = live.variant.worded(_common(live) | _own(live, seat, _happenings(live, since)))
    return shown | {"farewell": None if seat else live.farewell(holder)}


def update_for_all(live: LiveTable) -> Update:
    """For the changes that `live` has saved and not yet told."""
    happenings, version = live.untold, live.table.version
    since = version - len(happenings)
    if any(happening.passes_changed for happening in happenings):
        return Update(since, version, {})
    if live.game:
        live.own_parts(number for number, seat in enumerate(live.seats) if seat.person)
    worded = live.variant.worded
    common = worded(_common(live))
    people: list[Seat | None] = [seat for seat in live.everyone if seat.person]
    own = {audience(seat): worded(_own(live, seat, happenings)) for seat in [*people, None]}
    made = in_each_language(group(live.table.code), lambda: frames("view", common, own))
    return Update(since, version, made, due(live))


def group(code: str) -> str:
    return f"table.{code}"


def due(live: LiveTable) -> float | None:
    if live.unattended is not None:
        return live.table.touched.timestamp() + STALLED_SECONDS
    return live.table.offer_deadline.timestamp() if live.table.offer_deadline else None


def audience(seat: Seat | None) -> str:
    return str(seat.pk) if seat else SPECTATOR


def _happenings(live: LiveTable, since: int | None) -> Sequence[Happening]:
    version = live.table.version
    if since is None or since >= version:
        return []
    if version - since <= len(live.saved):
        return live.saved[since - version :]
    changes = Change.objects.filter(
        table=live.table, version__gt=max(since, version - MOST_CHANGES), version__lte=version
    )
    return [Happening(change.notes, change.happened) for change in changes.order_by("version")]


def _common(live: LiveTable) -> dict[str, Any]:
    table, game, seats = live.table, live.game, live.seats
    shown = public_part(game) if game else lobby_part(live.variant, len(seats))
    telling = marks(tuple(seat.name + seat.suffix for seat in seats))
    for row, seat, mark in zip(shown["seats"], seats, telling, strict=True):
        row |= {
            "id": seat.pk,
            "name": seat.name,
            "label": seat.label,
            "mark": mark,
            "bot": seat.bot or None,
            "person": seat.person,
            "left": seat.has_left,
            "away": seat.is_away,
            "ready": table.status == "between_rounds" and seat.ready_after == shown["round"],
        }
    labels = [row["label"] for row in shown["seats"]]
    people, no_seat = [seat.pk for seat in seats if seat.person], live.why_no_seat()
    waiting = [
        {
            "id": seat.pk,
            "name": seat.name,
            "label": seat.label,
            "seat_id": seat.wants_id if seat.wants_id in people else None,
        }
        for seat in live.waiting
    ]
    return shown | {
        "version": table.version,
        "host": live.number_of(live.host),
        "waiting": waiting,
        "no_seat": no_seat and no_seat.body["message"],
        "news": _news(table),
        "rules_id": str(table.revision_id),
        "newer_rules": _newer_rules(table),
        "paused": table.paused,
        "hints": table.hints,
        "turn_seconds": table.turn_seconds,
        "seconds_left": _seconds_to(live.next_deadline),
        "turn_seconds_left": _seconds_to(table.deadline) if shown["step"] in OWN_TIME else None,
        "offer_seconds": table.offer_seconds,
        "offer_seconds_left": _seconds_to(table.offer_deadline),
        "stop_at": table.stop_at and table.stop_at.isoformat(),
        "stop_seconds_left": _seconds_to(table.stop_at),
        "out_of_time": table.out_of_time,
        "seed_hash": seed_hash(table.seed) if game else None,
        "outlook": _outlook(game, labels, table.out_of_time) if game else "",
        "totals": _totals(live) if table.status == "finished" else [],
        "rematch": table.rematch or None,
    }


def _own(live: LiveTable, seat: Seat | None, happenings: Sequence[Happening]) -> dict[str, Any]:
    number, game = live.number_of(seat), live.game
    no_moves = {"legal": [], "cautions": [], "can_take_back": False}
    own: dict[str, Any] = {"hand": [], "saved": [], "you_bid": False, **no_moves}
    if seat and game and number is not None:
        own = live.own_parts([number])[number]
        if live.table.paused:
            own = own | no_moves
        elif game.status == "between_rounds" and not live.readiness.get(number, True):
            own = own | {"legal": [NEXT_ROUND]}
    events: list[dict[str, Any]] = []
    for each in happenings:
        events += [*map(told, each.notes), *seen(each.events, number)]
    return own | {
        "you": number,
        "you_wait": seat is not None and number is None,
        "you_timed_out": seat is not None and seat.pk in live.table.timed_out,
        "you_are_asked": seat is not None and number is not None and live.is_asked(seat),
        "farewell": None,
        "events": events,
    }


def _seconds_to(deadline: datetime | None) -> float | None:
    return round(max((deadline - timezone.now()).total_seconds(), 0), 1) if deadline else None


def _outlook(game: Game, labels: list[str], out_of_time: bool) -> str:
    last = game.state.last_round if game.status != "playing" else None
    results = last.results if last else ()
    return outlook(game.variant, game.state.standings, labels, results, out_of_time=out_of_time)


def _totals(live: LiveTable) -> list[list[int]]:
    rounds = Change.objects.filter(table=live.table, totals__isnull=False).order_by("version")
    return [totals for change in rounds.values_list("totals", flat=True) for totals in change or ()]


def _news(table: Table) -> list[dict[str, Any]]:
    """Which rules a game plays by is no news once it is over. Who holds a seat still is."""
    is_over = table.status == "finished"
    return [told(item) for item in table.news if not (is_over and item["type"] == "new_rules")]


def _newer_rules(table: Table) -> dict[str, Any] | None:
    """They are offered to a lobby, and to a finished game that has no rematch yet."""
    is_open = table.status in {"lobby", "finished"} and not table.rematch
    return newer_rules(table.revision_id) if is_open else None
