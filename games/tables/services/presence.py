"""Who is at the table. It is a lease, so a crashed server leaves no one present for ever.

Presence never changes a table's version.
"""

from datetime import timedelta

from django.utils import timezone

from games.tables.models import Seat

BRIEFLY = timedelta(seconds=40)  # For a request. A browser that polls renews it.
CONNECTED = timedelta(seconds=300)  # For a socket, which renews it while it is open.


def is_due(seat: Seat, lease: timedelta) -> bool:
    return seat.here_until < timezone.now() + lease / 2


def renew(seat: Seat, lease: timedelta) -> None:
    if is_due(seat, lease):
        seat.here_until = timezone.now() + lease
        Seat.objects.filter(pk=seat.pk).update(here_until=seat.here_until)


def end(seat_id: int) -> None:
    Seat.objects.filter(pk=seat_id).update(here_until=timezone.now())
