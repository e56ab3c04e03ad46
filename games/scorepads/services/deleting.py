"""Deleting a scorepad for good."""

from functools import partial

from django.db import transaction

from games.rulesets import pins
from games.scorepads import pages
from games.scorepads.models import Scorepad
from games.scorepads.payloads import View, group
from games.scorepads.services.change import publish
from games.site.live.push import broadcast


def delete(pad: Scorepad) -> None:
    """What undo keeps can be far bigger than the scorepad, so that goes first, in small writes."""
    for earlier in pad.earlier.only("scorepad").order_by("pk"):
        earlier.delete()
    pages.drop_spare(pad)
    _delete(pad)


@transaction.atomic
def _delete(pad: Scorepad) -> None:
    """The game that it was the rematch of may then have another."""
    pins.take_off(pad.revision, pad.get_absolute_url())
    for before in Scorepad.objects.select_for_update().filter(rematch=pad.code):
        before.rematch, before.version = "", before.version + 1
        before.save()
        transaction.on_commit(partial(_tell, before), robust=True)
    broadcast(group(pad.code), {"type": "deleted"})
    pad.delete()


def _tell(pad: Scorepad) -> None:
    if Scorepad.objects.filter(pk=pad.pk).exists():  # An account's scorepads all go at once.
        publish(View(pad))
