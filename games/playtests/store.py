"""Keeps jobs' batches. New ones wait in memory, and go to the database many at a time."""

import threading
from collections.abc import Collection

from games.playtests.models import JobResult
from rules.playtest.jobs import Batch, Batches, Results, samples_in


def absorb(known: dict[str, Batches], more: Results) -> None:
    """Of two accounts of a job, keeps the one that has come further."""
    for key, batches in more.items():
        if key not in known or _reach(batches) > _reach(known[key]):
            known[key] = batches


def _reach(batches: Batches) -> tuple[float, ...]:
    return samples_in(batches), *(() if batches[-1].samples else batches[-1].cost)


class Store:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._unsaved: dict[str, Batches] = {}

    def read(self, keys: Collection[str]) -> dict[str, Batches]:
        with self._lock:  # Before the query: batches are saved first, and leave memory after.
            unsaved = {key: self._unsaved[key] for key in keys if key in self._unsaved}
        known = _saved(keys)
        absorb(known, unsaved)
        return known

    def add(self, results: Results) -> None:
        with self._lock:
            absorb(self._unsaved, results)

    def save(self) -> None:
        with self._lock:
            unsaved = dict(self._unsaved)
        if not unsaved:
            return
        furthest = _saved(unsaved)  # Another process may be ahead.
        absorb(furthest, unsaved)
        JobResult.objects.bulk_create(
            [JobResult(key=key, value=furthest[key]) for key in sorted(furthest)],
            update_conflicts=True,
            unique_fields=["key"],
            update_fields=["value"],
        )
        with self._lock:
            self._unsaved = {k: v for k, v in self._unsaved.items() if v is not unsaved.get(k)}


def _saved(keys: Collection[str]) -> dict[str, Batches]:
    rows = JobResult.objects.filter(key__in=keys).values_list("key", "value")
    return {key: tuple(map(Batch._make, value)) for key, value in rows}
