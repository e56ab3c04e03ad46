"""Deleting a scorepad for good."""

from django.db import transaction

from games.rulesets import pins
from games.scorepads.models import Scorepad
from games.scorepads.services.change import group, publish
from games.site.live.push import broadcast


@transaction.atomic
def delete(pad: Scorepad) -> None:
    """The game that it was the rematch of may then have another."""
    pins.take_off(pad.revision, pad.get_absolute_url())
    for before in Scorepad.objects.select_for_update().filter(rematch=pad.code):
        before.rematch = ""
        publish(before)
    broadcast(group(pad.code), {"type": "deleted"})
    pad.delete()
