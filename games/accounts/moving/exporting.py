"""Everything that one holder has here, as data."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder

from games.accounts import belongings
from games.accounts.moving import claims
from games.accounts.moving.file import FORMAT
from games.book import contents, filing
from games.browse import favorites
from games.rulesets.bases import extended_by
from games.rulesets.models import Revision, Ruleset
from games.scorepads import pages, soundness
from games.scorepads import payloads as pad_payloads
from games.scorepads.models import Scorepad
from games.tables import payloads as table_payloads
from games.tables.live_table import LiveTable
from games.tables.models import Seat
from rules.language import ENGLISH, reading_in

logger = logging.getLogger(__name__)


@reading_in(ENGLISH)
def export(holder: str | None, user: User | None) -> dict[str, Any]:
    """The same file, whatever language it is asked for in."""
    played = set[UUID]()
    rules = [_ruleset(each) for each in belongings.rulesets(holder).select_related("based_on")]
    pads = [_or_noted(pad.code, partial(_pad, pad, played)) for pad in belongings.scorepads(holder)]
    own = {revision["id"] for ruleset in rules for revision in ruleset["revisions"]}
    others = Revision.objects.filter(pk__in=played - own).select_related("ruleset").order_by("pk")
    return {
        "format": FORMAT,
        "account": user and {"email": user.email, "joined": user.date_joined},
        "rules": rules,
        "tables": [_or_noted(s.table.code, partial(_table, s)) for s in belongings.seats(holder)],
        "scorepads": pads,
        "other_rules": [_other_rules(revision) for revision in others],
        "favorites": [favorite.ruleset.code for favorite in favorites.of(holder)],
        "book": contents.export(filing.open_book(holder, in_full=True).book),
    }


def as_text(data: dict[str, Any]) -> str:
    """A line for each thing. Indented, a family's scorepads would be too big to import."""
    compact = DjangoJSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

    def lines(value: Any) -> str:
        if not (value and isinstance(value, list)):
            return compact(value)
        return "[\n" + ",\n".join(map(compact, value)) + "\n]"

    parts = (f"{compact(name)}: {lines(value)}" for name, value in data.items())
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _ruleset(ruleset: Ruleset) -> dict[str, Any]:
    revisions = ruleset.revisions.order_by("number")
    return claims.identity(ruleset) | {
        "based_on": ruleset.based_on and ruleset.based_on.code,
        "listed": ruleset.listed,
        "revisions": list(revisions.values("id", "number", "created", "yaml", "rules")),
    }


def _other_rules(revision: Revision) -> dict[str, Any]:
    """Without the YAML, whose comments are its author's."""
    return {
        "id": revision.pk,
        "number": revision.number,
        "extends": extended_by(revision.pk),
        "is_preset": revision.ruleset is not None and revision.ruleset.is_preset,
        "rules": revision.rules,
    }


def _table(seat: Seat) -> dict[str, Any]:
    return table_payloads.view(LiveTable.load(seat.table.code), seat)


def _pad(pad: Scorepad, played: set[UUID]) -> dict[str, Any]:
    """Adds the revisions that it is under to `played`."""
    paper, view = pages.whole(pad), pad_payloads.view(pad, is_owner=True)
    played.update(soundness.rules_of(paper, pad.revision_id))
    stored = {"rules_id": pad.revision_id, "touched": pad.touched, "paper": paper.to_data()}
    return view | claims.identity(pad) | {"stored": stored}


def _or_noted(code: str, read: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """One game that can't be read mustn't keep someone from all the rest."""
    try:
        return {"code": code, **read()}
    except (ValueError, LookupError, TypeError):
        logger.exception("A game couldn't be exported.")
        return {"code": code, "unreadable": True}
