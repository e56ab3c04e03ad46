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

    def __str__(self) -> str:
        return f"Earlier paper {self.pk}"
