"""The game that a sheet offers as tonight's.

A finished game's pin keeps its path but has no `tonight_until`, so that a rematch can take it on.
"""

import re
from datetime import timedelta

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.rulesets import services
from games.rulesets.models import Revision, Ruleset
from games.site import codes
from games.site.errors import Refused
from rules.messages import say

PINNED_FOR = timedelta(hours=18)
# Sent with the `path`, since only the game's own app knows if it is over.
pinned = Signal()


def pin(code: str, holder: str | None, path: str) -> Ruleset:
    """Puts "Join tonight's game" on the sheet. An empty path takes it off."""
    ruleset = services.owned(code, holder)
    if not re.fullmatch(rf"(/[ts]/{codes.CodeConverter.regex}/)?", path):
        raise Refused(400, "bad_request", say("Only a table or a scorepad can be pinned."))
    if path and ruleset.listed:
        message = say("These rules are listed publicly, so strangers could join a pinned game.")
        raise Refused(409, "listed", message)
    until = timezone.now() + PINNED_FOR
    Ruleset.objects.filter(pk=ruleset.pk, listed=False).update(tonight=path, tonight_until=until)
    pinned.send(Ruleset, path=path)
    return ruleset


def move(revision: Revision, old_path: str, new_path: str) -> None:
    """A rematch keeps the evening's one QR code working."""
    _pinned(revision, old_path).update(tonight=new_path)
    set_over(revision, new_path, False)


def set_over(revision: Revision, path: str, is_over: bool) -> None:
    """Hides the game's pin, or brings it back. One that has run out stays that way."""
    sheet, now = _pinned(revision, path), timezone.now()
    if is_over:
        sheet.filter(tonight_until__gt=now).update(tonight_until=None)
    else:
        sheet.filter(tonight_until=None).update(tonight_until=now + PINNED_FOR)


def take_off(revision: Revision, path: str) -> None:
    _pinned(revision, path).update(tonight="")


def tonight(ruleset: Ruleset) -> str:
    until = ruleset.tonight_until
    return ruleset.tonight if until and until > timezone.now() else ""


def _pinned(revision: Revision, path: str) -> QuerySet[Ruleset]:
    return Ruleset.objects.filter(pk=revision.ruleset_id or 0, tonight=path)
