import secrets
from collections.abc import Iterable

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.rulesets.models import Revision
from games.site import names
from games.site.codes import new_code
from games.site.models import Owned
from games.tables.given_names import given_label
from games.tables.rows import Rows
from rules.messages import isolated
from rules.play.events import Event
from rules.stored.games import read_events
from rules.stored.upgrades import GAME_FORMAT


def new_seed() -> str:
    return secrets.token_hex(32)


class Table(models.Model):
    code = models.CharField(max_length=32, unique=True, default=new_code)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="tables")
    format = models.PositiveSmallIntegerField(default=GAME_FORMAT)  # Of the snapshot.
    version = models.PositiveIntegerField(default=0)
    # How many of the latest versions were only answers to an offer, which make no move stale.
    quiet_versions = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16, default="lobby")
    snapshot = models.TextField(blank=True)  # The engine's state, as JSON.
    seed = models.CharField(max_length=64, default=new_seed)  # Secret until the game is over.
    hints = models.BooleanField(default=True)
    turn_seconds = models.PositiveSmallIntegerField(default=0)  # 0 for no timer.
    offer_seconds = models.PositiveSmallIntegerField(default=5)
    paused = models.BooleanField(default=False)
    deadline = models.DateTimeField(null=True)  # For this turn, a decision or the next deal.
    turn_left = models.DurationField(null=True)  # Put by while the turn waits on a decision.
    offer_deadline = models.DateTimeField(null=True)  # While a person has yet to buy or pass.
    not_asked = models.JSONField(default=dict)  # By seat id, the round in which it always passes.
    began = models.DateTimeField(null=True)  # The first deal. Older games don't know theirs.
    stop_at = models.DateTimeField(null=True)  # The first round to end after it is the last.
    out_of_time = models.BooleanField(default=False)  # That is what ended the game.
    rematch = models.CharField(max_length=32, blank=True)  # The next table's code.
    touched = models.DateTimeField(default=timezone.now)
    # What people are told whenever they next look. It is kept here so that it costs no query.
    farewells = models.JSONField(default=list)  # Pairs of a holder and why they lost their seat.
    timed_out = models.JSONField(default=list)  # Ids of seats that haven't moved since they did.
    news = models.JSONField(default=list)  # The latest things that no one may miss.

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])


class Seat(Owned):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(null=True)  # None while waiting to be let in.
    name = models.CharField(max_length=40)
    suffix = models.CharField(max_length=8, blank=True)  # " (2)", for a second Ann.
    # Set while someone waits to be handed a seat that they lost.
    wants = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    person = models.BooleanField(default=True)  # Someone holds it, even if a bot plays for them.
    bot = models.CharField(max_length=8, blank=True)  # The level that plays it, if any.
    is_host = models.BooleanField(default=False)
    ready_after = models.PositiveIntegerField(default=0)  # The last round they were done with.
    here_until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.label)

    @property
    def label(self) -> str:
        given = given_label(self.name, self.suffix, is_person=self.person)
        return given or isolated(self.name + self.suffix)

    def take_name(self, name: str, company: Iterable["Seat"]) -> None:
        """The later namesake gets the suffix, and keeps it whoever comes, goes or moves."""
        taken = [seat.name + seat.suffix for seat in company if seat != self]
        self.name, self.suffix = str(name), names.distinct([*taken, name])[-1].removeprefix(name)

    def displaces(self, holder: str) -> "Seat | None":
        held = self.table.seats.filter(passes__holder=holder, person=True).order_by("passes__id")
        played = held.last()
        return played if played and played != self and played.number is not None else None

    @property
    def has_left(self) -> bool:
        return not self.person and not self.bot

    @property
    def plays_in_person(self) -> bool:
        return self.person and not self.bot

    @property
    def is_away(self) -> bool:
        return self.person and self.here_until <= timezone.now()


class Change(models.Model):
    """What took a table to `version`. Its events never change."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="changes", db_index=False)
    version = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=GAME_FORMAT)  # Of the events.
    events = models.TextField()  # The engine's, as JSON, with hidden cards.
    notes = models.JSONField(default=list)  # What happened to seats, which everyone may know.
    totals = models.JSONField(null=True)  # Everyone's score, for each round that ended.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "version"], name="one_change")]

    def __str__(self) -> str:
        return f"Version {self.version}"

    @property
    def happened(self) -> list[Event]:
        return read_events(self.events, self.format)


TABLES, SEATS, CHANGES = Rows(Table), Rows(Seat), Rows(Change)
