"""Playtests the listings that are due, one at a time, in a thread of its own.

What is due is stored, so a restart loses nothing, and any process may do the work. After an
upgrade the same thread indexes listings afresh, so that a long list doesn't hold up the start.
"""

import logging
import threading
import time
from datetime import timedelta
from functools import cache

from django.db import connection
from django.db.models import F

from games.browse import figures, index, listings
from games.browse.models import Listing
from games.playtests import services as playtests
from games.site.hosting.workers import Workers

logger = logging.getLogger(__name__)
POLL_SECONDS = 1
RETRY_SECONDS = 60

_wanted = threading.Event()


def wake() -> None:
    _start()
    _wanted.set()


def measure_next() -> bool:
    """Whether any was due. The latest goes first, so that no one waits behind another's heap."""
    due = Listing.objects.filter(due__isnull=False, is_shown=True)
    if (listing := due.order_by("due").last()) is None:
        return False
    due.filter(pk=listing.pk).update(due=F("due") - timedelta(days=1))  # In case it fails.
    listings.catch_up(listing.ruleset_id)
    listing.refresh_from_db()
    unchanged = due.filter(pk=listing.pk, revision=listing.revision_id)
    playtest = figures.playtest_for(listing.revision.variant)
    while not (standing := playtests.follow_for_the_site(playtest.plan)).is_done:
        if not unchanged.exists():
            return True
        time.sleep(POLL_SECONDS)
    index.update(unchanged, due=None, **figures.of_report(playtest.report(standing)))
    return True


def _renew_next(outdated: list[int]) -> bool:
    """It rests for as long as it worked, which leaves half the time to people's requests."""
    if not outdated:
        return False
    began = time.monotonic()
    listings.catch_up(outdated.pop())
    time.sleep(time.monotonic() - began)
    return True


@cache
def _start() -> None:
    threading.Thread(target=_work, name="listings", daemon=True).start()


def _work() -> None:
    patience, outdated = None, None
    while not Workers.stopping:
        _wanted.wait(patience)
        _wanted.clear()
        try:
            outdated = listings.outdated() if outdated is None else outdated
            while not Workers.stopping and (measure_next() or _renew_next(outdated)):
                pass
            patience = None
        except Exception as error:
            if not Workers.stopping:
                logger.warning("A listing's playtest will be tried again: %r", error)
            patience = RETRY_SECONDS
        finally:
            connection.close()
