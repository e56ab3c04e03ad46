"""Everything that one holder has made or played."""

import re
from typing import NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db.models import OuterRef, QuerySet, Subquery

from games.book import contents
from games.book.models import Book, Entry
from games.rulesets.models import Ruleset
from games.scorepads.models import Scorepad
from games.site import codes
from games.site.models import Owned, Pass
from games.tables.models import Seat, Table
from rules import PRESETS


class SeatResult(NamedTuple):
    seat: Seat
    rules_name: str
    is_set_aside: bool  # Its holder plays another seat at this table.


class Things(NamedTuple):
    rulesets: list[Ruleset]
    pads: list[Scorepad]
    seats: list[Seat]


def with_code(typed: str) -> Table | Scorepad | Ruleset | None:
    """Whatever has a code, as people type it: in any case, with spaces, or as its whole link."""
    in_link = re.search(r"/[rst]/([^/]+)", typed)
    code = codes.normal("".join((in_link[1] if in_link else typed).strip("/ ").split()))
    code = code if code in PRESETS else code.replace("-", "")
    for model in (Table, Scorepad, Ruleset) if codes.is_code(code) else ():
        if found := model.objects.filter(code=code).first():
            return found
    return None


def rulesets(holder: str | None) -> QuerySet[Ruleset]:
    return Ruleset.objects.filter(passes__holder=holder or "").order_by("-updated", "-pk")


def seats(holder: str | None) -> QuerySet[Seat]:
    held = Seat.objects.filter(passes__holder=holder or "")
    return held.select_related("table").defer("table__snapshot").order_by("-table__touched")


def scorepads(holder: str | None) -> QuerySet[Scorepad]:
    return Scorepad.objects.filter(passes__holder=holder or "").order_by("-touched")


def own_and_shared(holder: str) -> tuple[Things, Things]:
    """A thing is shared if `holder` came to it by a link, or another browser or account has it."""

    def is_own(thing: Owned) -> bool:
        return thing.people() == [(holder, "")]

    own, shared = Things([], [], []), Things([], [], [])
    for ruleset in rulesets(holder):
        (own if is_own(ruleset) else shared).rulesets.append(ruleset)
    for pad in scorepads(holder):
        (own if is_own(pad) else shared).pads.append(pad)
    for seat in seats(holder):
        (own if is_own(seat) else shared).seats.append(seat)
    return own, shared


def pad_entries(book: Book | None) -> QuerySet[Entry]:
    return contents.entries(book).filter(is_pad__in=[True])  # Only so does SQLite use the index.


def table_entries(book: Book | None) -> QuerySet[Entry]:
    return contents.entries(book).filter(is_pad__in=[False], is_cleared=False)


def seat_results(holder: str | None, tables: list[Entry]) -> list[SeatResult]:
    rules_names = {entry.code: entry.rules_name for entry in tables}
    there = Seat.objects.filter(table__code__in=rules_names).select_related("table")
    own = Pass.objects.filter(
        holder=holder or "",
        content_type=ContentType.objects.get_for_model(Seat),
        object_id=OuterRef("pk"),
    )
    # Not a join, which the database might start from all of the holder's passes.
    found = there.defer("table__snapshot").annotate(pass_id=Subquery(own.values("pk")))
    held = [seat for seat in found.order_by("-table__touched", "pk") if seat.pass_id]
    played = {seat.table_id: seat for seat in sorted(held, key=lambda seat: seat.pass_id)}
    return [
        SeatResult(seat, rules_names[seat.table.code], played[seat.table_id] != seat)
        for seat in held
    ]
