from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.rulesets.models import Revision
from games.site.codes import new_code
from games.site.models import Owned


class Scorepad(Owned):
    code = models.CharField(max_length=32, unique=True, default=new_code)
    # For the rounds to come. The paper says which of them were under another.
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="scorepads")
    version = models.PositiveIntegerField(default=0)
    paper = models.JSONField()  # A `Paper`: only what was entered. The rest is worked out.
    open_to_all = models.BooleanField(default=False)
    # The next scorepad's code.
    rematch = models.CharField(max_length=32, blank=True, db_index=True)
    origin = models.CharField(max_length=32, blank=True, db_default="")  # Its code on another site.
    received = models.JSONField(default=list)  # Digests of the latest changes that had a token.
    touched = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("scorepad", args=[self.code])


class EarlierRules(models.Model):
    """Keeps a revision that a scorepad has switched from, for the rounds that were under it."""

    scorepad = models.ForeignKey(Scorepad, models.CASCADE, related_name="earlier_rules")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"Earlier rules {self.pk}"


class EarlierPaper(models.Model):
    """What undo goes back to."""

    scorepad = models.ForeignKey(Scorepad, models.CASCADE, related_name="earlier")
    paper = models.JSONField()
    undo = models.TextField(blank=True)  # What that would do, from `undoing.to_keep`.

    def __str__(self) -> str:
        return f"Earlier paper {self.pk}"


class StoredPage(models.Model):
    scorepad = models.ForeignKey(Scorepad, models.CASCADE, related_name="pages", db_index=False)
    digest = models.CharField(max_length=32)
    text = models.TextField()  # A `Page`, as JSON.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scorepad", "digest"], name="one_page")]

    def __str__(self) -> str:
        return self.digest


class PageSums(models.Model):
    """What a page comes to. All of it can be worked out again."""

    scorepad = models.ForeignKey(Scorepad, models.CASCADE, related_name="sums", db_index=False)
    number = models.PositiveIntegerField()  # Of the page, from 0.
    key = models.CharField(max_length=32)  # A digest of all that it was worked out from.
    standings = models.TextField()  # After the page, as JSON.
    round_ids = models.JSONField()
    # Its parts of the two lists in a view, as JSON without the brackets.
    rounds = models.TextField(blank=True)
    notes = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scorepad", "number"], name="one_page_sums")]

    def __str__(self) -> str:
        return f"Sums of page {self.number}"
