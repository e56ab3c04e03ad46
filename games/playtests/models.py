from django.db import models


class JobResult(models.Model):
    """A cache: any row may be deleted, and is then worked out again."""

    key = models.CharField(max_length=64, primary_key=True)
    value = models.JSONField()
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.key
