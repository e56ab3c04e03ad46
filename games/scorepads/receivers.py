"""What open scorepads are told of, though nothing on them has changed."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from games.rulesets.models import Revision
from games.rulesets.pins import PINNED_FOR
from games.scorepads.models import Scorepad
from games.scorepads.payloads import group
from games.site.access.passes import shut_out
from games.site.live.push import broadcast

_MOST_TOLD = 20  # The others find out when they are next opened.


@receiver(shut_out, sender=Scorepad)
def _shut_out(thing: Scorepad, holders: list[str], **signal: Any) -> None:
    broadcast(group(thing.code), {"type": "shut_out", "holders": holders})


@receiver(post_save, sender=Revision)
def _revised(instance: Revision, **signal: Any) -> None:
    if instance.number == 1 or instance.ruleset is None or instance.ruleset.is_preset:
        return
    pads = Scorepad.objects.filter(revision__ruleset=instance.ruleset)
    tonight = pads.filter(touched__gt=timezone.now() - PINNED_FOR).order_by("-touched")
    for code in tonight.values_list("code", flat=True)[:_MOST_TOLD]:
        broadcast(group(code), {"type": "revised"})
