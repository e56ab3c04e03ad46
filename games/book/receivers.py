"""How the book hears of games, whose apps don't know of it."""

from collections.abc import Container
from typing import Any

from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from games.book import filing, own_games, upkeep
from games.book.models import RoundEnd
from games.rulesets.beside import beside_playtest
from games.rulesets.models import Revision
from games.scorepads.models import Scorepad
from games.tables.models import Table
from rules.stored.games import read_state


@receiver(post_save, sender=Scorepad)
def _pad_changed(instance: Scorepad, created: bool, **signal: Any) -> None:
    if not created:
        filing.mark_stale(instance.code)


@receiver(post_delete, sender=Scorepad)
def _pad_deleted(instance: Scorepad, **signal: Any) -> None:
    upkeep.drop_game(instance.code)


@receiver(post_save, sender=Table)
def _table_changed(instance: Table, update_fields: Container[str] | None, **signal: Any) -> None:
    """A move within a round costs nothing."""
    if instance.status == "playing":
        return
    filing.mark_stale(instance.code)
    if instance.status == "lobby" or (update_fields and "snapshot" not in update_fields):
        return
    number = read_state(instance.snapshot, instance.format).standings.rounds
    end = RoundEnd(table=instance, number=number, at=instance.touched)
    RoundEnd.objects.bulk_create([end], ignore_conflicts=True)


@receiver(pre_delete, sender=Table)
def _table_going(instance: Table, **signal: Any) -> None:
    upkeep.keep_result(instance)


@receiver(beside_playtest)
def _own_games(request: HttpRequest, revision: Revision, **signal: Any) -> str:
    return own_games.panel(request, revision)
