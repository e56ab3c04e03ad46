"""What a holder does to their book. Each says the state that is wanted, so a repeat is harmless."""

from difflib import get_close_matches

from games.book import filing, tallies
from games.book.models import ALL_RULES, Book, Entry, Tally
from games.book.names import Merges, key, shown
from games.scorepads.models import Scorepad
from games.scorepads.services import deleting
from games.site.errors import Refused
from rules.messages import isolated, plural, quoted, say, sentences


def leave_out(book: Book, code: str, left_out: bool) -> Entry | None:
    """None if the game is no longer in the book."""
    with filing.locked(book.holder) as book:
        entry = book.entries.filter(code=code, stored__isnull=False).first()
        if entry and entry.left_out != left_out:
            changes = tallies.Changes(book)
            changes.take_out(entry)
            entry.left_out = left_out
            changes.add(entry)
            changes.save()
            entry.save(update_fields=["left_out"])
    return entry


def check_deletable(entry: Entry) -> None:
    if not (entry.is_pad or entry.is_cleared):
        message = say("A table belongs to all who sat at it. You can leave it out of your book.")
        raise Refused(403, "forbidden", message)


def delete(entry: Entry) -> None:
    """A scorepad goes for everyone. A cleared table's result goes from this book."""
    check_deletable(entry)
    if entry.is_cleared:
        with filing.locked(entry.book.holder) as book:
            filing.remove(book, book.entries.filter(pk=entry.pk))
    elif pad := Scorepad.objects.filter(code=entry.code, passes__holder=entry.book.holder).first():
        deleting.delete(pad)


def merge(book: Book, name: str, into: str) -> str:
    """Gives the name that both now go by."""
    if not into.strip():
        raise Refused(422, "no_such_person", say("Type the other name."))
    if key(name) == key(into):
        message = say("That is the same name. Capitals and spaces make no difference here.")
        raise Refused(422, "same_name", message)
    book = _afresh(book)
    merges = Merges(book.merges)
    if key(merges.person(name)) == key(merges.person(into)):
        return merges.person(into)
    if name in merges:
        names = {"name": isolated(shown(name)), "other": isolated(shown(merges.person(name)))}
        raise Refused(409, "stale", say("{name} counts as {other} already.", **names))
    one, other = _person(book, name), _person(book, merges.person(into), but=name)
    _check_never_met(one, other)
    is_set = _set_unless_changed(book, Merges([*merges.pairs, (one.name, other.name)]))
    return other.name if is_set else merge(book, name, into)


def unmerge(book: Book, name: str) -> None:
    book = _afresh(book)
    others = Merges(pair for pair in book.merges if key(pair[0]) != key(name))
    if name in Merges(book.merges) and not _set_unless_changed(book, others):
        unmerge(book, name)


def set_merges(book: Book, merges: Merges) -> None:
    """For a locked book."""
    book.merges = merges.pairs
    _save_merges(book, tallies.recounted(book))


def _afresh(book: Book) -> Book:
    return Book.objects.get_or_create(holder=book.holder)[0]


def _set_unless_changed(book: Book, merges: Merges) -> bool:
    """It counts the games with nothing locked."""
    book.merges = merges.pairs
    writes = tallies.recounted(book)
    with filing.locked(book.holder) as now:
        if now.version != book.version:
            return False
        _save_merges(book, writes)
    return True


def _save_merges(book: Book, writes: tallies.Writes) -> None:
    book.save(update_fields=["merges"])
    writes.save()


def _person(book: Book, name: str, but: str = "") -> Tally:
    people = book.tallies.filter(ruleset=ALL_RULES, person__gt="")
    if found := people.filter(person=key(name)).first():
        return found
    known = dict(people.exclude(person=key(but)).values_list("person", "name"))
    close = get_close_matches(key(name)[:80], known, 1)
    message = sentences(
        say("No one in your book is called {name}.", name=quoted(name)),
        close and say("Did you mean {name}?", name=quoted(known[close[0]])),
    )
    raise Refused(422, "no_such_person", message)


def _check_never_met(one: Tally, other: Tally) -> None:
    counts = tallies.counts_of(one)
    if games := sum(counts[kind][other.person] for kind in ("ahead", "behind", "level")):
        message = plural(
            "{one} and {other} played each other in {n} game, so they are two people.",
            "{one} and {other} played each other in {n:,} games, so they are two people.",
            games,
            one=isolated(shown(one.name)),
            other=isolated(shown(other.name)),
        )
        raise Refused(422, "two_people", message)
