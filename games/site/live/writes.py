"""Work that yields each write, and is sent its result once it is committed.

Whoever runs the work can then commit several tables' writes together, with one wait for the disk.
If the commit fails, the work is dropped where it stands, and its caller gets the error.
"""

from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

from django.db import transaction

from games.site.live import uptime

Result = TypeVar("Result")
Write = Callable[[], object]  # It changes only the database, so a rollback undoes all of it.
Steps = Generator[Write, Any, Result]


def commit(writes: Iterable[Write]) -> list[object]:
    with uptime.watching_storage(), transaction.atomic(savepoint=False):
        return [write() for write in writes]


def alone(steps: Steps[Result]) -> Result:
    """Here and now, with no one else's writes."""
    written = None
    while True:
        try:
            write = steps.send(written)
        except StopIteration as end:
            result: Result = end.value
            return result
        (written,) = commit([write])
