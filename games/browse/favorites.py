"""Sheets that someone wants to find again. A favorite is a bookmark, and gives no rights."""

from collections.abc import Iterable

from django.db.models import QuerySet

from games.browse.models import Favorite
from games.rulesets.models import Ruleset


def of(holder: str | None) -> QuerySet[Favorite]:
    found = Favorite.objects.filter(holder=holder or "", ruleset__taken_down=False)
    return found.select_related("ruleset").order_by("-pk")


def among(holder: str | None, rulesets: Iterable[Ruleset]) -> set[int]:
    """The ids of those that are favorites."""
    if holder is None:
        return set()
    found = Favorite.objects.filter(holder=holder, ruleset__in=rulesets)
    return set(found.values_list("ruleset", flat=True))


def add(holder: str, rulesets: Iterable[Ruleset]) -> None:
    new = [Favorite(holder=holder, ruleset=ruleset) for ruleset in rulesets]
    Favorite.objects.bulk_create(new, ignore_conflicts=True)


def remove(holder: str, ruleset: Ruleset) -> None:
    Favorite.objects.filter(holder=holder, ruleset=ruleset).delete()


def hand_on(source: str, holder: str) -> None:
    add(holder, [favorite.ruleset for favorite in of(source).reverse()])
    forget(source)


def forget(holder: str) -> None:
    Favorite.objects.filter(holder=holder).delete()
