"""Asking is all there is to a playtest: each request collects what is known, and asks for more.

So a restart or a dead worker loses only time, and any server can answer any poll. Work that no one
still asks for stops.
"""

import os
from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token

from games.playtests.models import JobResult
from games.playtests.pool import Pool
from games.playtests.store import Store
from games.playtests.turns import Visitor
from games.site.access import limits
from games.site.hosting.workers import Workers
from rules.playtest.jobs import Job, Results
from rules.playtest.schedule import Plan, Standing

WORKERS = 1 if (os.cpu_count() or 1) < 3 else 2
# How long work goes on after a poll. A page names its tab, and polls every second while it is seen.
TAB_SECONDS, SCRIPT_SECONDS = 3, 10

_store = Store()
_pool = Pool(_store, [Workers(1, niceness=10) for _ in range(WORKERS)])  # Tables come first.


def known(jobs: Iterable[Job]) -> Results:
    return _store.read([job.key for job in jobs])


def follow(plan: Plan, request: HttpRequest) -> Standing:
    """Where the plan stands. If it isn't done, work on it goes on for a while."""
    tab = request.GET.get("tab", "")[:40]
    if tab:
        get_token(request)  # A page's next poll then has a cookie to be known by.
    return _follow(plan, _visitor(request), tab)


def follow_for_the_site(plan: Plan) -> Standing:
    """The site takes its turn as one more visitor."""
    return _follow(plan, Visitor("site", ""), "")


def _follow(plan: Plan, visitor: Visitor, tab: str) -> Standing:
    results = _store.read(plan.jobs)
    standing = plan.standing(results)
    if standing.is_done:
        _pool.release(visitor, tab or plan.key)
    else:
        _pool.want(plan, results, visitor, tab or plan.key, TAB_SECONDS if tab else SCRIPT_SECONDS)
    return standing


def warm_up() -> None:
    """A worker takes longer to start than to give a first figure."""
    _pool.warm_up()


def forget_before(moment: datetime) -> None:
    JobResult.objects.filter(created__lt=moment).delete()


def _visitor(request: HttpRequest) -> Visitor:
    """Those at one address who send no cookie count as one."""
    cookies = request.COOKIES
    name = cookies.get(settings.CSRF_COOKIE_NAME) or cookies.get(settings.SESSION_COOKIE_NAME, "")
    return Visitor(limits.address_of(request), name[:64])
