"""Requests that make a table or a seat. Sent again with its token, each gives the same seat."""

from games.rulesets.models import Revision
from games.site.access.receipts import once
from games.tables.live_table import Caller, LiveTable
from games.tables.models import Seat
from games.tables.schemas import Named, NewSeat
from games.tables.services import hosting, seating
from games.tables.services.change import amend

OPPONENTS = 2  # For "Play against bots", where the rules allow a table of three.


def open_table(revision: Revision, body: Named, *, against_bots: bool = False) -> Seat:
    def make() -> Seat:
        host = seating.open_table(revision, body.name)
        if against_bots:
            amend(host.table.code, lambda live: _start_against_bots(live, host.pk))
        return host

    return once(Seat, make, body.token, "table", revision.ruleset_id, body.name, against_bots)


def _start_against_bots(live: LiveTable, host: Caller) -> None:
    allowed = live.variant.players
    for _ in range(min(max(OPPONENTS + 1, allowed[0]), allowed[-1]) - 1):
        seating.add_bot(live, "normal")
    hosting.start(live, host)


def join(live: LiveTable, body: NewSeat, holder: str | None) -> Seat:
    def make() -> Seat:
        if body.seat_id is not None:
            return seating.ask_back(live, body.seat_id, holder)
        return seating.join(live, body.name or "", holder, wait=body.wait)

    return once(Seat, make, body.token, "person", live.table.code, body.name, body.seat_id)


def add_bot(live: LiveTable, caller: Caller, level: str, token: str | None) -> Seat:
    live.check_host(caller)
    about = "bot", live.table.code, level
    return once(Seat, lambda: seating.add_bot(live, level), token, *about)
