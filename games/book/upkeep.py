"""What becomes of books when a game, a guest or an account goes."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.book import filing, names
from games.book.models import Book, Entry
from games.book.services import set_merges
from games.scorepads.models import Scorepad
from games.site.access import holders
from games.tables.given_names import FORGOTTEN
from games.tables.models import Table


def hand_on(source: str, holder: str) -> None:
    """At sign-in. What either had left out stays out, and the account's merges come first."""
    if not Book.objects.filter(holder=source).exists():
        return
    with filing.locked(source) as old, filing.locked(holder) as book:
        left_out = list(old.entries.filter(left_out=True).values_list("code", flat=True))
        old.entries.exclude(code__in=book.entries.values("code")).update(book=book)
        book.entries.filter(code__in=left_out).update(left_out=True)
        book.passes_sum = -1  # So that every entry is checked against the passes.
        book.save(update_fields=["passes_sum"])
        set_merges(book, names.Merges([*book.merges, *old.merges]))
        old.delete()


def take_in(holder: str, merges: Iterable[tuple[str, str]], left_out: Iterable[Scorepad]) -> None:
    """A book's settings from another site, for scorepads that are new here. Its own come first."""
    with filing.locked(holder) as book:
        entries = [
            Entry(book=book, code=pad.code, is_pad=True, touched=pad.touched, left_out=True)
            for pad in left_out
        ]
        Entry.objects.bulk_create(entries, ignore_conflicts=True)
        set_merges(book, names.Merges([*book.merges, *merges]))


def drop_game(code: str, but: Iterable[str] = ()) -> None:
    """From every book but those holders'."""
    for holder in sorted(set(_holders_with(code)) - set(but)):
        with filing.locked(holder) as book:
            entries = book.entries.filter(code=code)
            called = _names_in(entries)
            filing.remove(book, entries)
            _drop_idle_merges(book, called)


def keep_result(table: Table) -> None:
    """Before a table is deleted, its result goes into the book of everyone with a seat."""
    own_seats: dict[str, list[int]] = {}
    for seat in table.seats.all() if table.status == "finished" else ():
        people = seat.people()
        for holder, _ in people:
            own_seats.setdefault(holder, []).extend([seat.pk] if people == [(holder, "")] else [])
    drop_game(table.code, but=own_seats)
    for holder, seats in sorted(own_seats.items()):
        with filing.locked(holder) as book:
            new = {"is_pad": False, "touched": table.touched}
            entry = book.entries.get_or_create(code=table.code, defaults=new)[0]
            entry.is_cleared, entry.own_seats = True, seats
            filing.read_again(book, [entry])
            if not entry.has_a_result:
                entry.delete()


def forget(holder: str, tables: Iterable[str]) -> None:
    """For a deleted account, whose seats at `tables` have just lost their name."""
    cleared = Entry.objects.filter(book__holder=holder, is_cleared=True)
    seats: dict[str, list[int]] = {code: [] for code in tables}
    seats.update(cleared.values_list("code", "own_seats"))
    Book.objects.filter(holder=holder).delete()
    codes = defaultdict[str, list[str]](list)
    for code in seats:
        for other in _holders_with(code):
            codes[other].append(code)
    for other in sorted(codes):
        with filing.locked(other) as book:
            entries = book.entries.filter(code__in=codes[other])
            called = _names_in(entries)
            filing.read_again(book, entries)
            for entry in entries.filter(is_cleared=True):
                _forget_seats(entry, seats[entry.code])
            _drop_idle_merges(book, called)
            set_merges(book, names.Merges(book.merges))


def _forget_seats(entry: Entry, seats: list[int]) -> None:
    players = entry.summary.players
    labels = names.kept_apart(FORGOTTEN if each.id in seats else each.name for each in players)
    for player, label in zip(players, labels, strict=True):
        player.name = label
        player.has_a_line &= player.id not in seats
    entry.write(entry.summary)
    entry.save(update_fields=["stored"])


def _holders_with(code: str) -> list[str]:
    return list(Entry.objects.filter(code=code).values_list("book__holder", flat=True))


def _names_in(entries: Iterable[Entry]) -> set[str]:
    summaries = (entry.summary for entry in entries if entry.stored)
    return {names.key(player.name) for summary in summaries for player in summary.players}


def _drop_idle_merges(book: Book, called: set[str]) -> None:
    """Those of the names `called` that no game has any more go from the merges too."""
    merged = called & {names.key(name) for pair in book.merges for name in pair}
    gone = merged and merged - _names_in(book.entries.all())
    if not gone:
        return
    pairs = names.Merges(book.merges).pairs
    for lost in gone:
        # The names that counted as it stay one person: the next in the chain, or the first of them.
        onward = [into for name, into in pairs if names.key(name) == lost]
        heirs = onward or [name for name, into in pairs if names.key(into) == lost]
        pairs = names.Merges(
            (name, heirs[0] if names.key(into) == lost else into)
            for name, into in pairs
            if names.key(name) != lost
        ).pairs
    set_merges(book, names.Merges(pairs))


def clear_out_lost_books() -> None:
    """A guest's book goes when their session has, since no one can open it again."""
    # Run with the wrong secret key, this could read no session, so recent games keep a book too.
    lately = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    idle = Book.objects.filter(holder__startswith="guest:").exclude(entries__touched__gt=lately)
    books = dict(idle.values_list("holder", "pk"))
    for session in Session.objects.filter(expire_date__gt=timezone.now()).iterator():
        books.pop(session.get_decoded().get(holders.GUEST, ""), None)
    for book_id in books.values():
        Book.objects.filter(pk=book_id).delete()
