"""A page of a long list. It never counts the list, so its cost doesn't grow with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from django.http import HttpRequest

from games.site.api.endpoints import query_number

Item = TypeVar("Item")
PAGE = 30


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    number: int = 1
    has_more: bool = False


def first(items: "Sequence[Item] | QuerySet[Any, Item]", size: int, number: int = 1) -> Page[Item]:
    found = list(items[(number - 1) * size : number * size + 1])
    return Page(found[:size], number, len(found) > size)


def asked_for(request: HttpRequest, items: "Sequence[Item] | QuerySet[Any, Item]") -> Page[Item]:
    """A page that has emptied since it was linked to gives way to the first."""
    page = first(items, PAGE, query_number(request, "page") or 1)
    return page if page.items or page.number == 1 else first(items, PAGE)
