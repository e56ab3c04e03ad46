import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse

from games.site.codes import new_code
from games.site.languages import presets
from games.site.models import Owned
from rules import PRESETS, Variant
from rules.memory import remembered
from rules.stored.variants import restore


class Ruleset(Owned):
    """A shareable series of revisions."""

    code = models.CharField(max_length=32, unique=True, default=new_code)
    name = models.CharField(max_length=80)
    newest = models.PositiveIntegerField(default=1)
    based_on = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    taken_down = models.BooleanField(default=False)
    listed = models.BooleanField(default=False, db_default=False)  # By its owner's choice.
    barred = models.BooleanField("kept off the list", default=False, db_default=False)
    origin = models.CharField(max_length=32, blank=True, db_default="")  # Its code on another site.
    tonight = models.CharField(max_length=40, blank=True)  # The path of the pinned game.
    tonight_until = models.DateTimeField(null=True)
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.code])

    @property
    def is_preset(self) -> bool:
        return self.code in PRESETS

    @property
    def shown_name(self) -> str:
        return presets.shown_name(self.name, is_preset=self.is_preset)

    @property
    def is_listable(self) -> bool:
        """Whether it belongs on the list, if the site has one."""
        return (self.listed or self.is_preset) and not (self.barred or self.taken_down)

    @property
    def is_public(self) -> bool:
        """Whether strangers and search engines may find it."""
        return self.is_listable and (self.is_preset or settings.LISTING)


class Revision(models.Model):
    """Never changes. It outlives its ruleset for as long as a game uses it."""

    # Never reused, even after a restore, so a process may cache variants by it.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    ruleset = models.ForeignKey(Ruleset, models.SET_NULL, null=True, related_name="revisions")
    number = models.PositiveIntegerField()
    yaml = models.TextField()  # As its author typed it.
    rules = models.JSONField()  # Merged with its preset, and with its `format`.
    created = models.DateTimeField(auto_now_add=True)
    saved_with = models.CharField(max_length=64, blank=True, default="")  # Its token's hash.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ruleset", "number"], name="one_revision")]

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @property
    def variant(self) -> Variant:
        return variant_of(self.id)


def read_variant(revision_id: uuid.UUID) -> Variant:
    """With those of its texts that are ours as messages."""
    rules, code = Revision.objects.values_list("rules", "ruleset__code").get(id=revision_id)
    return presets.shown(restore(rules), is_preset=code in PRESETS)


variant_of = remembered(read_variant)


@remembered
def number_of(revision_id: uuid.UUID) -> int:
    return Revision.objects.values_list("number", flat=True).get(id=revision_id)
