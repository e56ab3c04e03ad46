"""Hands out slices of the plans that someone is looking at, each worker's from its own thread."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from django.db import DatabaseError, InterfaceError, connection

from games.playtests import slices
from games.playtests.store import Store, absorb
from games.playtests.turns import Look, Turns, Visitor
from games.site.access import limits
from games.site.errors import Refused
from games.site.hosting.workers import Workers
from rules.messages import say
from rules.playtest.jobs import Batches, Piece, Results
from rules.playtest.schedule import Plan, Schedule

logger = logging.getLogger(__name__)
MOST_PLANS = 200
MOST_FOR_AN_ADDRESS = 60
MOST_PARKED = 16
SAVING_SECONDS = 3


class _Begun(NamedTuple):
    """A piece of work can go on only in the worker that began it."""

    piece: Piece
    ticket: int
    worker: Workers


@dataclass
class _Run:
    plan: Plan
    schedule: Schedule
    known: dict[str, Batches] = field(default_factory=dict)
    begun: _Begun | None = None
    has_failed: bool = False


class Pool:
    def __init__(self, store: Store, workers: list[Workers]) -> None:
        self._store, self._cold = store, [*workers]
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(len(workers), "playtest")
        self._idle, self._tickets = [*workers], count()
        self._turns, self._runs = Turns(), dict[str, _Run]()

    def want(self, plan: Plan, known: Results, visitor: Visitor, tab: str, seconds: float) -> None:
        """Works on the plan for so long, or until that tab wants another."""
        if plan.key not in self._runs:
            limits.PLAYTEST_JOBS.check(visitor.address)
        self.warm_up()
        with self._lock:
            self._tidy()
            is_full = plan.key not in self._runs and len(self._runs) >= MOST_PLANS
            if is_full or not self._turns.has_room(visitor, tab, MOST_FOR_AN_ADDRESS):
                message = say("Many playtests are waiting. Try again shortly.")
                raise Refused(503, "overloaded", message)
            run = self._runs.get(plan.key) or _Run(plan, Schedule(plan))
            if run.has_failed:
                del self._runs[plan.key]
                message = say("The playtest stopped. Ask again to retry.")
                raise Refused(503, "playtest_failed", message)
            self._runs[plan.key] = run
            absorb(run.known, known)
            self._turns.look(visitor, tab, Look(plan.key, time.monotonic() + seconds))
            while self._idle:
                self._threads.submit(self._serve, self._idle.pop(0))

    def release(self, visitor: Visitor, tab: str) -> None:
        with self._lock:
            self._turns.look_away(visitor, tab)

    def warm_up(self) -> None:
        """Starts the workers, and doesn't wait for them."""
        with self._lock, suppress(BrokenProcessPool):  # Which means that the server is stopping.
            while self._cold:
                self._cold.pop().submit(slices.warm_up)

    def _serve(self, worker: Workers) -> None:
        """Until there is nothing for this worker to do."""
        saved = time.monotonic()
        while turn := self._next_turn(worker):
            self._work(*turn)
            if time.monotonic() - saved > SAVING_SECONDS:
                self._save()
                saved = time.monotonic()
        self._save()

    def _next_turn(self, worker: Workers) -> tuple[Visitor, _Run, _Begun, list[int]] | None:
        def is_free(key: str) -> bool:
            run = self._runs[key]
            return not run.has_failed and (not run.begun or run.begun.worker is worker)

        with self._lock:
            self._tidy()
            while not Workers.stopping and (turn := self._turns.take(is_free)):
                visitor, run = turn[0], self._runs[turn[1]]
                if not run.begun and (piece := run.schedule.next_piece(run.known)):
                    run.begun = _Begun(piece, next(self._tickets), worker)
                if run.begun:
                    wanted = [each.begun.ticket for each in self._runs.values() if each.begun]
                    return visitor, run, run.begun, wanted
                del self._runs[run.plan.key]
                self._tidy()
            self._idle.append(worker)
            return None

    def _work(self, visitor: Visitor, run: _Run, begun: _Begun, wanted: list[int]) -> None:
        piece, ticket, worker = begun
        try:
            if batches := worker.submit(slices.work_on, ticket, piece, wanted).result():
                self._finish(run, piece.job.key, batches)
                if not piece.before:
                    limits.PLAYTEST_JOBS.count(visitor.address)
        except Exception as error:
            if not Workers.stopping:
                logger.error("A playtest failed: %r", error)
            run.begun, run.has_failed = None, True

    def _finish(self, run: _Run, key: str, batches: Batches) -> None:
        self._store.add({key: batches})
        with self._lock:
            run.begun = None
            for each in self._runs.values():
                if key in each.plan.jobs:
                    absorb(each.known, {key: batches})

    def _tidy(self) -> None:
        """Drops what no one is looking at. The latest pieces in progress are only parked."""
        now = time.monotonic()
        self._turns.forget(lambda look: look.until < now or look.plan not in self._runs)
        seen = self._turns.plans()
        parked = [key for key, run in self._runs.items() if run.begun and key not in seen]
        kept = seen.union(parked[-MOST_PARKED:])
        self._runs = {key: run for key, run in self._runs.items() if key in kept}

    def _save(self) -> None:
        try:
            if not Workers.stopping:
                self._store.save()
        except (DatabaseError, InterfaceError) as error:
            logger.warning("Playtest results couldn't be saved yet: %r", error)
        finally:
            connection.close()
