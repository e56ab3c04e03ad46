from django.contrib.contenttypes.fields import GenericForeignKey, GenericRelation
from django.contrib.contenttypes.models import ContentType
from django.db import models


class Pass(models.Model):
    """Lets a holder act as the owner of one thing: a ruleset, a seat or a scorepad.

    A holder is ``user:ID``, ``guest:TOKEN`` for a browser, or ``key:HASH`` for a key.
    """

    holder = models.CharField(max_length=80)
    content_type = models.ForeignKey(ContentType, models.CASCADE, db_index=False)
    object_id = models.BigIntegerField()
    thing = GenericForeignKey()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["holder", "content_type", "object_id"], name="one_pass")
        ]
        indexes = [models.Index(fields=["object_id", "content_type"], name="passes_of_a_thing")]

    def __str__(self) -> str:
        return f"Pass {self.pk}"


class Owned(models.Model):
    passes = GenericRelation(Pass)

    class Meta:
        abstract = True

    def is_held_by(self, holder: str | None) -> bool:
        return holder is not None and self.passes.filter(holder=holder).exists()
