"""Runs playtest jobs in a small pool of processes, and keeps their results.

Asking is all there is to it: each request collects the results that exist and queues the rest. So
a restart or a dead worker loses only time, and any server can answer any poll. A job that no one
still asks for is dropped from the queue.
"""

import logging
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any

from django.db import connection

from games.playtests.models import JobResult
from games.site.access import limits
from games.site.errors import Refused
from games.site.hosting.workers import Workers
from rules.messages import say
from rules.playtest.jobs import Job

logger = logging.getLogger(__name__)
WORKERS = 1 if (os.cpu_count() or 1) < 3 else 2
MOST_QUEUED = 600
# One playtest queues this many jobs at a time, so that a long list can't keep others waiting.
AHEAD = 60
WANTED_SECONDS = 10


def cached(jobs: Sequence[Job]) -> dict[str, Any]:
    return dict(
        JobResult.objects.filter(key__in=[job.key for job in jobs]).values_list("key", "value")
    )


def results(jobs: Sequence[Job], address: str, ahead: int = AHEAD) -> dict[str, Any]:
    """The results that are ready. The next `ahead` of the others are queued."""
    queued = _pool.queued()  # Before the read: a job is stored first, and leaves the queue after.
    ready = cached(jobs)
    waiting = [job for job in jobs if job.key not in ready][:ahead]
    _pool.still_wanted(waiting)
    if new := [job for job in waiting if job.key not in queued]:
        limits.PLAYTEST_JOBS.check(address)
        _pool.submit(new)
        limits.PLAYTEST_JOBS.count(address, len(new))
    return ready


def forget_before(moment: datetime) -> None:
    JobResult.objects.filter(created__lt=moment).delete()


class _Pool:
    """Jobs wait for a thread, which hands its one to a process if it is still wanted by then."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(WORKERS, "playtest")
        self._workers = Workers(WORKERS, niceness=10)  # Moves at tables come first.
        self._queued: dict[str, float] = {}  # When each was last asked for.
        self._failed: set[str] = set()

    def queued(self) -> set[str]:
        return set(self._queued)

    def still_wanted(self, jobs: list[Job]) -> None:
        with self._lock:
            self._queued |= {job.key: time.monotonic() for job in jobs if job.key in self._queued}

    def submit(self, jobs: list[Job]) -> None:
        with self._lock:
            if any(job.key in self._failed for job in jobs):
                self._failed.clear()
                message = say("The playtest stopped. Ask again to retry.")
                raise Refused(503, "playtest_failed", message)
            if len(self._queued) >= MOST_QUEUED:
                message = say("Many playtests are waiting. Try again shortly.")
                raise Refused(503, "overloaded", message)
            for job in jobs:
                if job.key not in self._queued:
                    self._queued[job.key] = time.monotonic()
                    self._threads.submit(self._run, job)

    def _run(self, job: Job) -> None:
        try:
            with self._lock:
                is_wanted = time.monotonic() - self._queued[job.key] <= WANTED_SECONDS
                future = self._workers.submit(job.run) if is_wanted else None
            if future:
                result = JobResult(key=job.key, value=future.result())
                JobResult.objects.bulk_create([result], ignore_conflicts=True)
        except Exception as error:
            if not Workers.stopping:
                logger.error("A playtest job failed: %r", error)
            self._failed.add(job.key)
        finally:
            connection.close()
            with self._lock:
                del self._queued[job.key]


_pool = _Pool()
