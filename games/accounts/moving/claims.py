"""Which codes an import may keep, and which things it has brought already.

A file proves nothing, since anyone can write one. So an import only ever makes new things, or adds
to those that its holder has here.
"""

from contextlib import suppress
from typing import Any, TypeVar

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from games.accounts.moving.arrivals import Arrival
from games.accounts.moving.file import Coded
from games.book.models import Entry
from games.rulesets.models import Ruleset
from games.scorepads.models import Scorepad
from games.site.models import UsedCode
from games.tables.models import Table

Thing = TypeVar("Thing", Ruleset, Scorepad)


def retire(instance: Ruleset | Scorepad, **signal: Any) -> None:
    UsedCode.objects.get_or_create(code=instance.code)


def identity(thing: Ruleset | Scorepad) -> dict[str, str]:
    """For an export. With the `proof`, this site gives the code back after the thing is deleted."""
    return {"code": thing.code, "origin": thing.origin, "proof": _proof(thing.code)}


def create(kind: type[Thing], moved: Coded, **fields: Any) -> Thing:
    """Under its own code, if nothing here has it or had it."""
    if _is_free(moved):
        # Someone else's import may be taking it at this very moment.
        with suppress(IntegrityError), transaction.atomic():
            UsedCode.objects.get_or_create(code=moved.code, defaults={"proof": _proof(moved.proof)})
            return kind.objects.create(code=moved.code, origin=moved.first_code, **fields)
    return kind.objects.create(origin=moved.first_code, **fields)


def _is_free(moved: Coded) -> bool:
    code = moved.code
    is_taken = any(
        model.objects.filter(code=code).exists() for model in (Ruleset, Scorepad, Table, Entry)
    )
    used = UsedCode.objects.filter(code=code).first()
    is_own = constant_time_compare(moved.proof, _proof(code))
    came_this_way = used and moved.proof and used.proof == _proof(moved.proof)
    return not is_taken and bool(not used or is_own or came_this_way)


def here_already(held: QuerySet[Thing], moved: Coded, so_far: list[Arrival]) -> Thing | None:
    """A file may have an original and its copy too, and then each is matched only once."""
    first = moved.first_code
    found = held.filter(Q(code__in=[moved.code, first]) | Q(origin=first)).order_by("pk")
    matched = {arrival.thing.pk for arrival in so_far}
    likeliest = sorted(found, key=lambda thing: thing.code != moved.code)
    return next((thing for thing in likeliest if thing.pk not in matched), None)


def _proof(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()[:32]
