from django.contrib.contenttypes.fields import GenericForeignKey, GenericRelation
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.utils import timezone


class Pass(models.Model):
    """Lets a holder act as the owner of one thing: a ruleset, a seat or a scorepad.

    A holder is ``user:ID``, ``guest:TOKEN`` for a browser, or ``key:HASH`` for a key.
    """

    holder = models.CharField(max_length=80)
    content_type = models.ForeignKey(ContentType, models.CASCADE, db_index=False)
    object_id = models.BigIntegerField()
    thing = GenericForeignKey()
    via = models.CharField(max_length=80, blank=True)  # The key whose private link gave it.
    created = models.DateTimeField(null=True, default=timezone.now)  # Format 1 kept no date.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["holder", "content_type", "object_id"], name="one_pass")
        ]
        indexes = [
            models.Index(fields=["object_id", "content_type"], name="passes_of_a_thing"),
            models.Index(fields=["via"], name="passes_of_a_link"),
        ]

    def __str__(self) -> str:
        return f"Pass {self.pk}"


class Receipt(models.Model):
    """What a request made, so that the same request sent again makes nothing more."""

    digest = models.CharField(max_length=64, primary_key=True)  # Of the request's token.
    content_type = models.ForeignKey(ContentType, models.CASCADE, db_index=False)
    object_id = models.BigIntegerField(null=True, db_index=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest


class UsedCode(models.Model):
    """Of something deleted or imported. It may be printed somewhere, so no stranger may take it."""

    code = models.CharField(max_length=32, primary_key=True)
    proof = models.CharField(max_length=64, blank=True)  # Of the file that brought it, hashed.

    def __str__(self) -> str:
        return self.code


class Owned(models.Model):
    passes = GenericRelation(Pass)
    receipts = GenericRelation(Receipt)

    class Meta:
        abstract = True

    def is_held_by(self, holder: str | None) -> bool:
        return holder is not None and self.passes.filter(holder=holder).exists()

    def people(self) -> list[tuple[str, str]]:
        """The browsers and accounts that hold it, each with any link that they came by."""
        return list(self.passes.exclude(holder__startswith="key:").values_list("holder", "via"))

    def displaces(self, holder: str) -> "Owned | None":
        """What `holder` would stop using if they took this up, since they can't use both."""
        return None
