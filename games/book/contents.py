"""What pages read from a book. None of it adds anything up."""

from collections import Counter
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.book.models import ALL_RULES, EVERYONE, Book, Entry, Tally
from games.book.names import Merges, key
from games.book.tallies import counts_of
from games.rulesets.models import Ruleset
from games.site.languages.presets import shown_name
from rules import PRESETS
from rules.messages import say, translated


class Record(NamedTuple):
    """One person's against `name`."""

    name: str
    ahead: int
    behind: int
    level: int


class Merged(NamedTuple):
    name: str
    into: str
    games_apart: int  # In which both played.


def _tallies(book: Book | None) -> QuerySet[Tally]:
    return book.tallies.all() if book else Tally.objects.none()


def entries(book: Book | None) -> QuerySet[Entry]:
    """Those that have been read, the latest first."""
    found = book.entries.all() if book else Entry.objects.none()
    return found.filter(stored__isnull=False).order_by("-touched", "-id")


def results(book: Book | None, ruleset: str) -> QuerySet[Entry]:
    found = entries(book).filter(has_a_result=True)
    return found.filter(ruleset=ruleset) if ruleset else found


def people(book: Book | None, ruleset: str = ALL_RULES) -> QuerySet[Tally]:
    found = _tallies(book).filter(ruleset=ruleset).exclude(person=EVERYONE)
    return found.defer("counts").order_by("-wins", "-games", "person")


def tally(book: Book | None, ruleset: str, person: str = EVERYONE) -> Tally | None:
    return _tallies(book).filter(ruleset=ruleset, person=person).first()


def rulesets(book: Book | None, person: str = EVERYONE) -> dict[str, str]:
    """Names by code, for the rules that `person` has played, the most played first.

    Where two have one name, as a copy and its original may, each has its code too.
    """
    played = _tallies(book).exclude(ruleset=ALL_RULES).order_by("-games", "ruleset")
    names = dict(played.filter(person=EVERYONE).values_list("ruleset", "name"))
    names |= Ruleset.objects.filter(code__in=names).values_list("code", "name")
    names = {code: shown_name(name, is_preset=code in PRESETS) for code, name in names.items()}
    codes = played.filter(person=person).values_list("ruleset", flat=True)
    uses = Counter(map(translated, names.values()))
    for code, name in names.items():
        if uses[translated(name)] > 1:
            names[code] = say("{name} ({code})", name=name, code=code)
    return {code: names[code] for code in codes if code in names}


def rivals(person: Tally) -> list[str]:
    """Whom they have played, the most often first."""
    counts = counts_of(person)
    met = counts["ahead"] + counts["behind"] + counts["level"]
    return sorted(met, key=lambda rival: (-met[rival], rival))


def records(person: Tally, against: list[str]) -> list[Record]:
    counts = counts_of(person)
    found = people(person.book, person.ruleset).filter(person__in=against)
    names = dict(found.values_list("person", "name"))
    return [
        Record(
            names[rival], counts["ahead"][rival], counts["behind"][rival], counts["level"][rival]
        )
        for rival in against
        if rival in names
    ]


def merged(book: Book | None, person: str | None = None) -> list[Merged]:
    """All the merges, or those of one person."""
    if book is None or not book.merges:
        return []
    merges, apart = Merges(book.merges), counts_of(tally(book, ALL_RULES))["apart"]
    return [
        Merged(name, into, apart[key(name)])
        for name, into in merges.pairs
        if person in {None, key(name), key(merges.person(name))}
    ]


def export(book: Book | None) -> dict[str, Any]:
    """What is in the book alone: its settings, and the results of tables that are gone."""
    return {
        "merged_names": [{"name": each.name, "counts_as": each.into} for each in merged(book)],
        "left_out": list(entries(book).filter(left_out=True).values_list("code", flat=True)),
        "cleared_tables": [
            {"code": entry.code, **entry.summary.model_dump(mode="json")}
            for entry in entries(book).filter(is_cleared=True)
        ],
    }
