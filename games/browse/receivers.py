"""How the list hears of rules and games, whose apps don't know of it."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from games.browse import index, listings, measuring, plays
from games.browse.models import Listing, Row
from games.rulesets.models import Revision, Ruleset
from games.rulesets.plays import game_begun
from rules import PRESETS

_DECIDING = {"listed", "barred", "taken_down"}


def list_presets(**signal: Any) -> None:
    """After each migration. The last goes in first, so that the list has them in their order."""
    if Row._meta.db_table not in connection.introspection.table_names():
        return
    stored = Ruleset.objects.in_bulk(PRESETS, field_name="code")
    with transaction.atomic():
        for code in reversed(PRESETS):
            listings.follow(stored[code])


@receiver(post_save, sender=Ruleset)
def _ruleset_changed(
    instance: Ruleset, update_fields: frozenset[str] | None, **signal: Any
) -> None:
    if instance.newest and not signal["created"] and _DECIDING & (update_fields or _DECIDING):
        listings.follow(instance)
        transaction.on_commit(measuring.wake)


@receiver(post_save, sender=Revision)
def _revised(instance: Revision, **signal: Any) -> None:
    """Its listing follows after the commit. If a crash comes between, being due mends that."""
    if instance.ruleset and instance.ruleset.listed:
        Listing.objects.filter(ruleset=instance.ruleset).update(due=timezone.now())
        transaction.on_commit(partial(listings.catch_up, instance.ruleset.pk), robust=True)
        transaction.on_commit(measuring.wake)


@receiver(post_delete, sender=Listing)
def _listing_deleted(instance: Listing, **signal: Any) -> None:
    index.drop(instance)


@receiver(game_begun)
def _game_begun(revision_id: UUID, holder: str | None, address: str, **signal: Any) -> None:
    plays.count(revision_id, holder, address)
