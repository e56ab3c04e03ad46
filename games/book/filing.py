"""Keeping a book's entries level with the games that its holder has.

A change to a game only marks its entries stale. The reading is done when the book is next opened,
so play never waits for it, and games from before there was a book come in the same way.
Games are read with nothing locked, and only what they come to is filed under the lock.
"""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db import Error, transaction
from django.db.models import F, Max, QuerySet, Sum
from django.utils import timezone

from games.book import reading
from games.book.models import Book, Entry
from games.book.summary import Summary
from games.book.tallies import Changes
from games.scorepads.models import Scorepad
from games.site.models import Pass
from games.tables.models import Seat, Table

logger = logging.getLogger(__name__)

GAMES_A_VISIT = 200
# Of the processor's time. No further game is begun after it.
SECONDS_A_VISIT = 1.5
SECONDS_IN_FULL = 10
GAMES_A_QUERY = 20
PLAYERS_A_LOCK = 40  # On SQLite, every move on the site waits for the lock.
BETWEEN_TRIES = timedelta(minutes=10)
MOST_UNREADABLE_SHOWN = 5


class Opened(NamedTuple):
    book: Book | None  # None until the holder has had a game.
    is_behind: bool = False  # Older games are yet to be read.
    unreadable: Sequence[Entry] = ()  # The latest few. Each counts as it did when last read.


class Reading(NamedTuple):
    entry: Entry  # As it was before its game was looked at.
    game: Scorepad | Table | None  # None if it is gone.
    summary: Summary | None  # None if it can't be read.


def open_book(holder: str | None, *, in_full: bool = False) -> Opened:
    """It writes nothing unless something has changed."""
    if holder is None:
        return Opened(None)
    book = Book.objects.filter(holder=holder).first()
    now = _passes(holder).aggregate(sum=Sum("pk", default=0), newest=Max("pk", default=0))
    if (now["sum"], now["newest"]) != ((book.passes_sum, book.newest_pass) if book else (0, 0)):
        with locked(holder) as book:
            _follow_passes(book, now["sum"])
    if book is None:
        return Opened(None)
    stale = book.entries.filter(is_stale=True).order_by("-touched")
    ready = stale.exclude(failed_at__gt=timezone.now() - BETWEEN_TRIES).defer("stored")
    waiting = list(ready if in_full else ready[: GAMES_A_VISIT + 1])
    if in_full:
        read = _catch_up(holder, waiting, SECONDS_IN_FULL)
    else:
        read = _catch_up(holder, waiting[:GAMES_A_VISIT], SECONDS_A_VISIT)
    unreadable = stale.filter(failed_at__isnull=False, is_cleared=False)[:MOST_UNREADABLE_SHOWN]
    return Opened(book, read < len(waiting), list(unreadable))


@contextmanager
def locked(holder: str) -> Iterator[Book]:
    """Tallies change only under this lock, and together with the entries that they count."""
    with transaction.atomic():
        book = Book.objects.select_for_update().get_or_create(holder=holder)[0]
        yield book
        Book.objects.filter(pk=book.pk).update(version=book.version + 1)


def mark_stale(code: str) -> None:
    Entry.objects.filter(code=code).update(is_stale=True, failed_at=None, marks=F("marks") + 1)


def read_again(book: Book, stale: Iterable[Entry]) -> None:
    """At once, for a locked book."""
    _file(book, _readings(list(stale)))


def _catch_up(holder: str, due: list[Entry], seconds: float) -> int:
    """Gives how many of them there was time to read."""
    until, batch, players = time.thread_time() + seconds, list[Reading](), 0
    for read, each in enumerate(_readings(due), 1):
        batch.append(each)
        players += max(len(each.summary.players) if each.summary else 0, 2)
        is_last = read == len(due) or time.thread_time() >= until
        if is_last or players >= PLAYERS_A_LOCK:
            _file_unless_changed(holder, batch)
            batch, players = [], 0
        if is_last:
            return read
    return 0


def _readings(entries: list[Entry]) -> Iterator[Reading]:
    for start in range(0, len(entries), GAMES_A_QUERY):
        some = entries[start : start + GAMES_A_QUERY]
        pads = Scorepad.objects.filter(code__in=[each.code for each in some if each.is_pad])
        tables = Table.objects.filter(code__in=[each.code for each in some if not each.is_pad])
        games: dict[str, Scorepad | Table] = {
            game.code: game
            for kind in (pads, tables)
            for game in kind.select_related("revision__ruleset").defer(
                "revision__yaml", "revision__rules"
            )
        }
        for entry in some:
            game = games.get(entry.code)
            yield Reading(entry, game, _read(game) if game else None)


def _read(game: Scorepad | Table) -> Summary | None:
    """A game that is damaged, or from a newer release, must not take the whole book with it."""
    try:
        return reading.of_pad(game) if isinstance(game, Scorepad) else reading.of_table(game)
    except Error:
        raise  # The fault is the database's, and not this game's.
    except Exception:
        logger.exception("The book can't read the game %s", game.code)
        return None


def _file_unless_changed(holder: str, readings: list[Reading]) -> None:
    """An entry that has been marked since, or is locked to be, stays stale for the next visit."""
    by_id = {each.entry.pk: each for each in readings}
    with locked(holder) as book:
        stale = book.entries.filter(pk__in=by_id, is_stale=True)
        unchanged = [
            by_id[entry.pk]._replace(entry=entry)
            for entry in stale.select_for_update(skip_locked=True)
            if entry.marks == by_id[entry.pk].entry.marks
        ]
        _file(book, unchanged)


def _file(book: Book, readings: Iterable[Reading]) -> None:
    changes = Changes(book)
    for entry, game, summary in readings:
        changes.take_out(entry)
        entry.is_stale, entry.failed_at = False, None
        if game and summary:
            entry.write(summary)
            entry.touched, ruleset = game.touched, game.revision.ruleset
            entry.ruleset = (
                ruleset.code if ruleset else entry.ruleset or game.revision_id.hex.upper()
            )
        elif game:
            entry.is_stale, entry.failed_at = True, timezone.now()
        elif not entry.is_cleared:
            entry.delete()
            continue
        changes.add(entry)
        entry.save()
    changes.save()


def remove(book: Book, entries: QuerySet[Entry]) -> None:
    changes = Changes(book)
    for entry in entries:
        changes.take_out(entry)
    changes.save()
    entries.delete()


def _passes(holder: str) -> QuerySet[Pass]:
    kinds = ContentType.objects.get_for_models(Scorepad, Seat).values()
    return Pass.objects.filter(holder=holder, content_type__in=kinds)


def _follow_passes(book: Book, passes_sum: int) -> None:
    """Looks only at the new passes, if they account for the whole of the change."""
    passes = _passes(book.holder).values_list("pk", "content_type", "object_id")
    rows = list(passes.filter(pk__gt=book.newest_pass))
    only_gained = book.passes_sum + sum(row[0] for row in rows) == passes_sum
    if not only_gained:
        rows, book.passes_sum, book.newest_pass = list(passes), 0, 0
    held = {
        code: Entry(book=book, code=code, is_pad=is_pad, touched=touched)
        for code, is_pad, touched in _games_of(rows)
    }
    if not only_gained:
        had = set(book.entries.filter(is_cleared=False).values_list("code", flat=True))
        remove(book, book.entries.filter(code__in=had - held.keys()))
        held = {code: entry for code, entry in held.items() if code not in had}
    Entry.objects.bulk_create(held.values(), ignore_conflicts=True)
    book.passes_sum += sum(row[0] for row in rows)
    book.newest_pass = max([book.newest_pass, *(row[0] for row in rows)])
    book.save(update_fields=["passes_sum", "newest_pass"])


def _games_of(passes: list[tuple[int, int, int]]) -> Iterator[tuple[str, bool, datetime]]:
    of_a_pad = ContentType.objects.get_for_model(Scorepad).pk
    pads = Scorepad.objects.filter(pk__in=[pk for _, kind, pk in passes if kind == of_a_pad])
    seats = Seat.objects.filter(pk__in=[pk for _, kind, pk in passes if kind != of_a_pad])
    for code, touched in pads.values_list("code", "touched"):
        yield code, True, touched
    for code, touched in seats.values_list("table__code", "table__touched"):
        yield code, False, touched
