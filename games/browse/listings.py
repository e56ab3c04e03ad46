"""Putting rules on the list, taking them off, and keeping it true to them."""

from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.browse import figures, index, terms
from games.browse.models import Listing
from games.rulesets import services as rulesets
from games.rulesets.bases import base_for, extended_by
from games.rulesets.models import Ruleset, variant_of
from games.site.errors import Refused
from rules.memory import remembered
from rules.messages import say


def set_listed(code: str, holder: str | None, listed: bool) -> Ruleset:
    """Listing takes off any pinned game, which strangers could otherwise join."""
    if listed:
        ruleset = rulesets.owned(code, holder)
        check_may_be_listed(ruleset)
        _prepare(ruleset)
    with transaction.atomic():
        ruleset = rulesets.owned(code, holder, lock=True)
        ruleset.listed, ruleset.tonight = listed, "" if listed else ruleset.tonight
        ruleset.save(update_fields=["listed", "tonight"])
    return ruleset


def check_may_be_listed(ruleset: Ruleset) -> None:
    if not settings.LISTING:
        raise Refused(403, "listing_off", say("This site doesn't list people's rules."))
    if ruleset.barred:
        message = say(
            "The site's owner has taken these rules off the list. Their link still works."
        )
        raise Refused(403, "barred", message)


def follow(ruleset: Ruleset) -> None:
    """Brings its listing up to date. Earlier figures stay until the new ones are known."""
    own = Listing.objects.filter(ruleset=ruleset)
    if not ruleset.is_listable:
        index.update(own, is_shown=False)
        return
    revision = rulesets.revision_of(ruleset)
    changes: dict[str, object] = {"is_shown": True}
    if not own.filter(revision=revision, terms__endswith=terms.edition()).exists():
        changes |= _described(revision.pk, ruleset.is_preset)
    if not own.filter(revision=revision).exists():
        changes |= {"revision": revision, "due": timezone.now()}
        own.get_or_create(ruleset=ruleset, defaults={"revision": revision})
    if ruleset.is_preset:
        changes |= {"due": None, **figures.of_preset(ruleset.code)}
    if not own.filter(**changes).exists():
        index.update(own, **changes)


def catch_up(ruleset_id: int) -> None:
    """`follow`, for a caller that holds no lock."""
    found = Ruleset.objects.filter(pk=ruleset_id)
    if ruleset := found.first():
        _prepare(ruleset)
    with transaction.atomic():
        if ruleset := found.select_for_update().first():
            follow(ruleset)


def outdated() -> list[int]:
    """The rulesets whose listings an earlier release indexed, the newest last."""
    found = Listing.objects.filter(is_shown=True).exclude(terms__endswith=terms.edition())
    return [*found.order_by("pk").values_list("ruleset", flat=True)]


def _prepare(ruleset: Ruleset) -> None:
    """Heavy rules are slow to describe, so that is done and remembered before the lock is taken."""
    _described(rulesets.revision_of(ruleset).pk, ruleset.is_preset)


@remembered
def _described(revision_id: UUID, is_preset: bool) -> dict[str, str]:
    extends = extended_by(revision_id)
    found_by = terms.of_rules(variant_of(revision_id), base_for(extends), is_preset=is_preset)
    return {"extends": extends, "terms": found_by}
