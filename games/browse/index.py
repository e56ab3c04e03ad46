"""The text index: FTS5 on SQLite, and a `tsvector` under GIN on PostgreSQL.

A listing has a row for each order, whose key is its place in that order. A search walks down the
keys until it has a page, so it neither counts nor sorts all that match.
"""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, get_args

from django.db import connection, transaction
from django.db.models import QuerySet

from games.browse import terms
from games.browse.models import Listing, Row

Order: TypeAlias = Literal["newest", "played"]
_IDS = 2**32
_PLACES: dict[Order, range] = {"newest": range(_IDS), "played": range(_IDS, 2**62)}
_NEAR = 600

_FTS5 = """
    SELECT rowid FROM browse_row WHERE browse_row MATCH %(terms)s
    AND rowid >= %(low)s AND rowid < %(high)s ORDER BY rowid DESC LIMIT %(count)s
"""
# GIN keeps no order. What is common is found among the next few rows, and what isn't is cheap to
# sort. The subqueries keep the planner, which guesses badly at words, from walking all the rows.
_MATCHES = "vector @@ (SELECT to_tsquery('browse', %(terms)s))"
_IN_RANGE = "rowid >= %(low)s AND rowid < %(high)s"
_AMONG_THE_NEXT = f"""
    SELECT rowid FROM (
        SELECT rowid, vector FROM browse_row WHERE {_IN_RANGE} ORDER BY rowid DESC LIMIT {_NEAR}
    ) near WHERE {_MATCHES} ORDER BY rowid DESC LIMIT %(count)s
"""
_THROUGH_GIN = f"""
    SELECT rowid FROM (SELECT rowid FROM browse_row WHERE {_MATCHES} AND {_IN_RANGE} OFFSET 0) found
    ORDER BY rowid DESC LIMIT %(count)s
"""


def find(wanted: Sequence[Sequence[str]], order: Order, after: int | None, count: int) -> list[int]:
    """The next places whose listings have, for each thing that is wanted, one of its terms."""
    places, wanted = _PLACES[order], [*wanted, [terms.of_filter(order)]]
    asked = {"low": places.start, "high": min(after or places.stop, places.stop), "count": count}
    if connection.vendor == "sqlite":
        return _places(_FTS5, **asked, terms=_query(wanted, '"{}"', " OR ", " AND "))
    query = _query(wanted, "'{}'", " | ", " & ")
    near = _places(_AMONG_THE_NEXT, **asked, terms=query)
    return near if len(near) == count else _places(_THROUGH_GIN, **asked, terms=query)


def listing_at(place: int) -> int:
    return place % _IDS


@transaction.atomic
def update(listings: QuerySet[Listing], **changes: Any) -> None:
    """The one way to change what a listing is found by, so that its rows follow."""
    for listing in listings.select_for_update():
        drop(listing)
        Listing.objects.filter(pk=listing.pk).update(**changes)
        listing.refresh_from_db()
        Row.objects.bulk_create(rows_of(listing) if listing.is_shown else [])


def drop(listing: Listing) -> None:
    for row in rows_of(listing):  # One at a time, or FTS5 would read the whole table.
        row.delete()


def rows_of(listing: Listing) -> list[Row]:
    found_by = terms.of_listing(listing)
    places = listing.pk, (listing.plays + 1) * _IDS + listing.pk
    return [
        Row(place, f"{found_by} {terms.of_filter(order)}")
        for order, place in zip(get_args(Order), places, strict=True)
    ]


def _query(wanted: Sequence[Sequence[str]], quoted: str, either: str, both: str) -> str:
    """A term is only letters and digits, so there is nothing to escape."""
    return both.join(f"({either.join(map(quoted.format, each))})" for each in wanted)


def _places(query: str, **asked: object) -> list[int]:
    with connection.cursor() as cursor:
        cursor.execute(query, asked)  # type: ignore[arg-type]
        return [place for (place,) in cursor.fetchall()]
