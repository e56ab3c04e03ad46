"""What tables do about changes in the apps below them."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from games.rulesets import pins
from games.rulesets.models import Revision
from games.site.access.passes import shut_out
from games.site.live.push import broadcast
from games.tables.models import Seat, Table
from games.tables.payloads import group
from games.tables.services.change import amend


@receiver(shut_out, sender=Seat)
def see_off(thing: Seat, holders: list[str], **signal: Any) -> None:
    amend(thing.table.code, lambda live: live.see_off(holders, "withdrawn"))


@receiver(pins.pinned)
def hide_a_finished_table(path: str, **signal: Any) -> None:
    code = path.removeprefix("/t/").removesuffix("/")
    if table := Table.objects.filter(code=code, status="finished").first():
        pins.set_over(table.revision, path, True)


@receiver(post_save, sender=Revision)
def offer_new_rules(instance: Revision, **signal: Any) -> None:
    if instance.number == 1:
        return
    attended = Table.objects.filter(
        revision__ruleset=instance.ruleset_id,
        status__in=("lobby", "finished"),
        seats__here_until__gt=timezone.now(),
    )
    for code in attended.values_list("code", flat=True).distinct():
        broadcast(group(code), {"type": "revised"})
