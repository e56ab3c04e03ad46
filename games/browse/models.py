from django.db import models

from games.rulesets.models import Revision, Ruleset
from rules.messages import say

REASONS = {
    "offensive": say("It is offensive"),
    "spam": say("It is spam, or not rules at all"),
    "private": say("It gives away something private"),
    "other": say("Something else"),
}


class Listing(models.Model):
    """What the list knows of a ruleset. It outlasts unlisting, so listing again gains no place."""

    ruleset = models.OneToOneField(Ruleset, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    extends = models.CharField(max_length=32)  # Kept, since reading it from the YAML is slow.
    is_shown = models.BooleanField(default=False)
    terms = models.TextField()  # For the index: all that follow from the revision alone.
    plays = models.PositiveIntegerField(default=0)
    # From the playtest. `turns` is the mean over its phases.
    minutes = models.FloatField(null=True)
    turns = models.FloatField(null=True)
    due = models.DateTimeField(null=True, db_index=True)  # Set while it awaits one.

    def __str__(self) -> str:
        return f"Listing {self.pk}"


class Row(models.Model):
    """Of the text index: a listing at its place in one order. Its table differs by database."""

    place = models.BigIntegerField(primary_key=True, db_column="rowid")
    terms = models.TextField()

    def __str__(self) -> str:
        return f"Row {self.place}"


class Counted(models.Model):
    """A person or a network that has had its one game counted, as a keyed hash."""

    listing = models.ForeignKey(Listing, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest


class Favorite(models.Model):
    holder = models.CharField(max_length=80)
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["holder", "ruleset"], name="one_favorite")]

    def __str__(self) -> str:
        return f"Favorite {self.pk}"


class Report(models.Model):
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()  # The newest at the time.
    reason = models.CharField(max_length=16)
    details = models.TextField(blank=True)
    digest = models.CharField(max_length=64, unique=True)  # So that a repeat adds nothing.
    created = models.DateTimeField(auto_now_add=True)
    reviewed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Report {self.pk}"
