"""The book's running sums.

Everything is a count, even a best score, which is the lowest with a count. So a game can be taken
out again exactly, and neither that nor adding one looks at any other game.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from games.book.models import ALL_RULES, EVERYONE, Book, Entry, Tally
from games.book.names import Merges, key
from games.book.summary import Player, Summary

# For each kind of thing, how often each value came up: {"scores": {"85": 2}}.
Counts: TypeAlias = defaultdict[str, Counter[str]]
_Tallies: TypeAlias = dict[tuple[str, str], Tally]  # By ruleset and person.
_FIGURES = [
    "counts", "name", "games", "wins", "scored_games", "average", "best", "wait", "wait_phase"
]  # fmt: skip


def counts_of(tally: Tally | None) -> Counts:
    stored = tally.counts if tally else {}
    return defaultdict(Counter, {kind: Counter(values) for kind, values in stored.items()})


class Writes(NamedTuple):
    kept: list[Tally]
    emptied: list[int]

    def save(self) -> None:
        Tally.objects.filter(pk__in=self.emptied).delete()
        Tally.objects.bulk_create(
            self.kept,
            update_conflicts=True,
            unique_fields=["book", "person", "ruleset"],
            update_fields=_FIGURES,
        )


class Changes:
    """What some games add to a locked book, or take from it."""

    def __init__(self, book: Book) -> None:
        self._book, self._merges = book, Merges(book.merges)
        self._by_tally = defaultdict[tuple[str, str], Counts](lambda: defaultdict(Counter))

    def add(self, entry: Entry, times: int = 1) -> None:
        if not entry.counts:
            return
        players = [player for player in entry.summary.players if player.has_a_line]
        called = self._merges.people([player.name for player in players])
        people = {key(name): player for name, player in zip(called, players, strict=True)}
        apart = [("apart", key(name), 1) for name in called if name in self._merges]
        self._count(ALL_RULES, EVERYONE, [("games", "played", 1), *apart], times)
        self._count(entry.ruleset, EVERYONE, _about_the_game(entry.summary), times)
        for name, player in zip(called, players, strict=True):
            about = [("names", name, 1), *_about_a_player(player, people)]
            for ruleset in (ALL_RULES, entry.ruleset):
                self._count(ruleset, key(name), about, times)

    def take_out(self, entry: Entry) -> None:
        self.add(entry, -1)

    def _count(
        self, ruleset: str, person: str, about: Iterable[tuple[str, str, int]], times: int
    ) -> None:
        counts = self._by_tally[ruleset, person]
        for kind, value, amount in about:
            counts[kind][value] += amount * times

    def save(self) -> None:
        if not self._by_tally:
            return
        rulesets, people = map(set, zip(*self._by_tally, strict=True))
        found = self._book.tallies.filter(ruleset__in=rulesets, person__in=people)
        before = {(tally.ruleset, tally.person): tally for tally in found}
        before = {whose: before[whose] for whose in self._by_tally if whose in before}
        self._writes(before, added_to=before).save()

    def in_place_of_all(self) -> Writes:
        """What would leave the book with these games and no others."""
        before = {(tally.ruleset, tally.person): tally for tally in self._book.tallies.all()}
        return self._writes(before, added_to={})

    def _writes(self, before: _Tallies, added_to: _Tallies) -> Writes:
        after: _Tallies = {}
        for whose, changes in self._by_tally.items():
            counts = counts_of(added_to.get(whose))
            for kind, values in changes.items():
                counts[kind] += values  # This drops whatever comes to nothing.
            if counts["games"]:
                after[whose] = _tally(self._book, *whose, counts)
        return Writes(
            [
                new
                for at, new in after.items()
                if at not in before or new.counts != before[at].counts
            ],
            [old.pk for at, old in before.items() if at not in after],
        )


def recounted(book: Book) -> Writes:
    """From the entries, for a book whose merges have changed. It writes nothing."""
    changes = Changes(book)
    for entry in book.entries.filter(has_a_result=True, left_out=False).iterator():
        changes.add(entry)
    return changes.in_place_of_all()


def _about_the_game(game: Summary) -> Iterable[tuple[str, str, int]]:
    yield "games", "played", 1
    yield "names", game.rules_name, 1
    if game.seconds is not None:
        yield "timed", "games", 1
        yield "timed", "rounds", game.rounds
        yield "timed", "seconds", game.seconds
        if game.is_whole:
            yield "minutes", str(max(round(game.seconds / 60), 1)), 1
    for phase, trouble in game.phases.items():
        yield "tries", phase, trouble.tries
        yield "missed", phase, trouble.missed
        yield f"longest {phase}", str(trouble.longest), 1


def _about_a_player(player: Player, people: dict[str, Player]) -> Iterable[tuple[str, str, int]]:
    yield "games", "played", 1
    yield "games", "won", int(player.won)
    if player.score is not None:
        yield "scores", str(player.score), 1
    if player.wait:
        yield "waits", f"{player.wait} {player.wait_phase or 0}", 1
    for person, other in people.items():
        if other.place != player.place:
            yield "ahead" if player.place < other.place else "behind", person, 1
        elif other is not player:
            yield "level", person, 1


def _tally(book: Book, ruleset: str, person: str, counts: Counts) -> Tally:
    spellings = counts["names"]
    scores = Counter({int(score): games for score, games in counts["scores"].items()})
    points = sum(score * games for score, games in scores.items())
    wait, phase = max((tuple(map(int, each.split())) for each in counts["waits"]), default=(0, 0))
    return Tally(
        book=book,
        ruleset=ruleset,
        person=person,
        counts={kind: dict(values) for kind, values in counts.items() if values},
        name=min(spellings, key=lambda n: (-spellings[n], not n.istitle(), n), default=""),
        games=counts["games"]["played"],
        wins=counts["games"]["won"],
        scored_games=scores.total(),
        average=points / scores.total() if scores else None,
        best=min(scores, default=None),
        wait=wait or None,
        wait_phase=phase or None,
    )
