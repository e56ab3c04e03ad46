"""Handing out passes."""

import secrets
from collections.abc import Iterable

from django.contrib.contenttypes.models import ContentType

from games.site import holders
from games.site.errors import Refused
from games.site.models import Owned, Pass


def grant(thing: Owned, to: Iterable[str | None]) -> None:
    kind = ContentType.objects.get_for_model(thing)
    passes = [Pass(holder=holder, content_type=kind, object_id=thing.pk) for holder in to if holder]
    Pass.objects.bulk_create(passes, ignore_conflicts=True)


def new_key(thing: Owned, *also: str | None) -> str:
    """A key to `thing`. Only its hash is kept, so this is the one time that it can be shown."""
    key = secrets.token_urlsafe(24)
    grant(thing, [holders.of_key(key), *also])
    return key


def claim(key: str, holder: str) -> None:
    """Gives `holder` whatever `key` opens."""
    if not share(holders.of_key(key), holder):
        raise Refused(404, "unknown_key", "That private link doesn't work. Ask for a new one.")


def share(source: str, holder: str) -> bool:
    copies = [
        Pass(holder=holder, content_type_id=held.content_type_id, object_id=held.object_id)
        for held in Pass.objects.filter(holder=source)
    ]
    Pass.objects.bulk_create(copies, ignore_conflicts=True)
    return bool(copies)


def forget(holder: str) -> None:
    Pass.objects.filter(holder=holder).delete()
