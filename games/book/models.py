from functools import cached_property

from django.db import models
from django.urls import reverse

from games.book.summary import Summary
from games.site.languages.presets import shown_name
from games.tables.models import Table
from rules import PRESETS

ALL_RULES = ""
EVERYONE = ""


class Book(models.Model):
    holder = models.CharField(max_length=80, unique=True)
    merges = models.JSONField(default=list)  # Pairs of a name, and the one that it counts as.
    # Of the ids of the holder's passes to games, when last read. Any gain or loss changes them.
    passes_sum = models.BigIntegerField(default=0)
    newest_pass = models.BigIntegerField(default=0)
    version = models.BigIntegerField(default=0)  # Rises with every change.

    def __str__(self) -> str:
        return f"Book {self.pk}"


class Entry(models.Model):
    """One game in one book. It has no foreign key to the game, which it may outlive."""

    book = models.ForeignKey(Book, models.CASCADE, related_name="entries", db_index=False)
    code = models.CharField(max_length=32)
    is_pad = models.BooleanField()
    touched = models.DateTimeField()
    is_stale = models.BooleanField(default=True)  # The game has changed since it was read.
    marks = models.BigIntegerField(default=0)  # How many times it has been marked stale.
    failed_at = models.DateTimeField(null=True)  # Of the last reading, if that failed.
    stored = models.JSONField(null=True)  # A `Summary`. It is what the tallies have counted.
    ruleset = models.CharField(max_length=32, blank=True)  # Its code.
    has_a_result = models.BooleanField(default=False)
    left_out = models.BooleanField(default=False)
    is_cleared = models.BooleanField(default=False)  # `cleanup` has deleted its table.
    own_seats = models.JSONField(default=list)  # Once cleared: ids of the seats no one else held.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "book"], name="one_entry")]
        indexes = [
            models.Index(fields=["book", "is_pad", "-touched", "-id"], name="entries_of_a_kind"),
            models.Index(fields=["book", "-touched", "-id"], name="entries_by_date"),
            models.Index(
                fields=["book", "-touched"], condition=models.Q(is_stale=True), name="stale_entries"
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("scorepad" if self.is_pad else "table", args=[self.code])

    @cached_property
    def summary(self) -> Summary:
        return Summary.model_validate(self.stored)

    @property
    def rules_name(self) -> str:
        return shown_name(self.summary.rules_name, is_preset=self.ruleset in PRESETS)

    @property
    def counts(self) -> bool:
        return self.has_a_result and not self.left_out

    def write(self, summary: Summary) -> None:
        self.summary, self.stored = summary, summary.model_dump(mode="json")
        self.has_a_result = summary.has_a_result


class Tally(models.Model):
    """The running sums for one person or `EVERYONE`, under one ruleset or `ALL_RULES`."""

    book = models.ForeignKey(Book, models.CASCADE, related_name="tallies", db_index=False)
    ruleset = models.CharField(max_length=32, blank=True)
    person = models.TextField(blank=True)  # A `names.key`.
    counts = models.JSONField()  # `tallies.Counts`. The rest follows from it.
    name = models.TextField()  # The person's, or for `EVERYONE` the rules'.
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    scored_games = models.PositiveIntegerField()
    average = models.FloatField(null=True)
    best = models.BigIntegerField(null=True)
    wait = models.PositiveIntegerField(null=True)
    wait_phase = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["book", "person", "ruleset"], name="one_tally")
        ]
        indexes = [
            models.Index(
                fields=["book", "ruleset", "-wins", "-games", "person"], name="tallies_by_wins"
            )
        ]

    def __str__(self) -> str:
        return f"Tally {self.pk}"


class RoundEnd(models.Model):
    """When a table's round ended, which its events don't say."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_round_end")]

    def __str__(self) -> str:
        return f"End of round {self.number}"
