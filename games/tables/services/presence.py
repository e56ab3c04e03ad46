"""Who is at the table. It is a lease, so a crashed server leaves no one present for ever.

Presence never changes a table's version.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.utils import timezone

from games.tables.models import Seat

BRIEFLY = timedelta(seconds=40)  # For a request. A browser that polls renews it.
CONNECTED = timedelta(seconds=25)  # For a socket, whose process renews it at each roll call.


def renew(seat: Seat, lease: timedelta) -> None:
    if seat.here_until < timezone.now() + lease / 2:
        seat.here_until = timezone.now() + lease
        Seat.objects.filter(pk=seat.pk).update(here_until=seat.here_until)


def renew_connected(seat_ids: Collection[int]) -> datetime:
    until = timezone.now() + CONNECTED
    Seat.objects.filter(pk__in=seat_ids, here_until__lt=until).update(here_until=until)
    return until


def lapsed(codes: Collection[str], after: datetime, until: datetime) -> set[str]:
    """Those of these tables at which someone's lease ran out between the two moments."""
    seats = Seat.objects.filter(table__code__in=codes, here_until__range=(after, until))
    return set(seats.filter(person=True).values_list("table__code", flat=True))


def end(seat_id: int) -> None:
    Seat.objects.filter(pk=seat_id).update(here_until=timezone.now())
