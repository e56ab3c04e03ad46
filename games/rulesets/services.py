"""Finding, saving and deleting rules, and who may."""

import hashlib
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import ProtectedError
from django.http import HttpRequest
from django.urls import reverse

from games.rulesets.models import Revision, Ruleset, variant_of
from games.site import codes
from games.site.access import holders
from games.site.access.passes import grant
from games.site.access.receipts import once
from games.site.api.endpoints import query_number
from games.site.errors import Refused
from rules import PRESETS, InvalidRules, Variant, dump, preset, validate
from rules.memory import remembered
from rules.messages import Words, say
from rules.variant.loading import Source, preset_text
from rules.variant.reading.nodes import decode
from rules.words.differences import revisions_apart


def find(code: str, *, lock: bool = False) -> Ruleset:
    rulesets = Ruleset.objects.select_for_update() if lock else Ruleset.objects
    code = codes.normal(code.strip())
    ruleset = rulesets.filter(code=code).first() if codes.is_code(code) else None
    if ruleset is None:
        message = say("There is no rules sheet with that code. Check the link.")
        raise Refused(404, "not_found", message)
    if ruleset.taken_down:
        raise Refused(404, "taken_down", say("The site's owner has taken this sheet down."))
    return ruleset


def revision_of(ruleset: Ruleset, number: int | None = None) -> Revision:
    number = ruleset.newest if number is None else number
    revision = ruleset.revisions.filter(number=number).first() if number <= ruleset.newest else None
    if revision is None:
        message = say("These rules have no revision {number}.", number=number)
        raise Refused(404, "not_found", message)
    return revision


def asked_for(request: HttpRequest, code: str) -> Revision:
    """The newest revision, or the one that `?revision=` names."""
    return revision_of(find(code), query_number(request, "revision"))


def newer_rules(revision_id: UUID) -> dict[str, Any] | None:
    """For a game that pinned this revision: the newest one's number, and what it changes."""
    series = Revision.objects.filter(ruleset__revisions=revision_id, ruleset__taken_down=False)
    newest = series.order_by("number").only("number").last()
    if newest is None or newest.pk == revision_id:
        return None
    changes = _changes(newest.pk, revision_id)
    return {"revision": newest.number, "changes": [*changes]} if changes else None


@remembered
def _changes(revision_id: UUID, earlier_id: UUID) -> tuple[Words, ...]:
    return tuple(revisions_apart(variant_of(revision_id), variant_of(earlier_id)))


def owned(code: str, holder: str | None, *, lock: bool = False) -> Ruleset:
    ruleset = find(code, lock=lock)
    holders.check_holds(
        ruleset,
        holder,
        say("Only their owner can change these rules. You can make your own version."),
    )
    return ruleset


def create(
    source: Source,
    holder: str | None,
    based_on: Ruleset | None = None,
    token: str | None = None,
    *about: object,
) -> Ruleset:
    """A new ruleset, or the one that `token` made before. `about` is as for `once`."""
    variant, text = _checked(source)

    def make() -> Ruleset:
        ruleset = Ruleset.objects.create(name=variant.name, based_on=based_on, newest=0)
        add_revision(ruleset, variant, text, token)
        return ruleset

    with transaction.atomic():
        ruleset = once(Ruleset, make, token, *about)
        grant(ruleset, [holder])
    return ruleset


def revise(
    code: str, holder: str | None, source: Source, replacing: int, token: str | None = None
) -> Revision:
    """Saves with one `token` follow on from each other, though their replies were lost."""
    ruleset = owned(code, holder)
    if not token:
        _check_current(ruleset, replacing)
    variant, text = _checked(source)  # Outside the lock: it can take a while.
    with transaction.atomic():
        ruleset = owned(code, holder, lock=True)
        since = ruleset.revisions.filter(number__gt=replacing).order_by("number")
        own = since.filter(saved_with=_hashed(token)).last() if token else None
        if own and own.yaml == text:
            return own
        _check_current(ruleset, own.number if own else replacing)
        return add_revision(ruleset, variant, text, token)


def saved_since(ruleset: Ruleset, number: int) -> dict[str, Any]:
    """The newest revision's number, how it differs from revision `number`, and its editor."""
    earlier = ruleset.revisions.filter(number=number).first()
    changes = revisions_apart(revision_of(ruleset).variant, earlier.variant) if earlier else []
    edit_url = reverse("edit", args=[ruleset.code])
    return {"revision": ruleset.newest, "changes": changes, "edit_url": edit_url}


@transaction.atomic
def bring_back(code: str, holder: str | None, number: int) -> Ruleset:
    """An old revision becomes the newest, as a copy."""
    ruleset = owned(code, holder, lock=True)
    old = revision_of(ruleset, number)
    add_revision(ruleset, old.variant, old.yaml)
    return ruleset


@transaction.atomic
def delete(ruleset: Ruleset) -> None:
    """Games keep the revisions that they pinned."""
    for revision in ruleset.revisions.only("id", "ruleset"):
        delete_if_unused(revision)
    ruleset.delete()


def delete_if_unused(revision: Revision) -> None:
    with suppress(ProtectedError):
        revision.delete()


def store_presets(**signal: Any) -> None:
    """After each migration. A preset that a release changes gets a new revision."""
    if signal.get("plan") and not _migrated(signal["apps"]):
        return
    for name in PRESETS:
        variant = preset(name)
        with transaction.atomic():
            defaults = {"name": variant.name, "newest": 0}
            ruleset, created = Ruleset.objects.get_or_create(code=name, defaults=defaults)
            if created or revision_of(ruleset).variant != variant:
                add_revision(ruleset, variant, preset_text(name))


def _migrated(apps: Any) -> bool:
    return "ruleset" in apps.all_models.get("rulesets", ())


def _checked(source: Source) -> tuple[Variant, str]:
    checked = validate(source)
    if checked.variant is None:
        raise InvalidRules(checked.problems)
    if isinstance(source, str | bytes):
        return checked.variant, decode(source)
    return checked.variant, dump(checked.variant, checked.extends)


def _check_current(ruleset: Ruleset, replacing: int) -> None:
    if replacing != ruleset.newest:
        raise Refused(
            409,
            "stale",
            say(
                "These rules were saved somewhere else meanwhile, as revision {number}. "
                "Your changes are not saved.",
                number=ruleset.newest,
            ),
            **saved_since(ruleset, replacing),
        )


def add_revision(
    ruleset: Ruleset, variant: Variant, text: str, token: str | None = None
) -> Revision:
    """For a ruleset that is new or locked, and rules that have been checked."""
    ruleset.newest += 1
    ruleset.name = variant.name
    ruleset.save(update_fields=["newest", "name", "updated"])
    return ruleset.revisions.create(
        number=ruleset.newest, yaml=text, rules=variant.to_data(), saved_with=_hashed(token)
    )


def _hashed(token: str | None) -> str:
    return hashlib.sha256(token.encode()).hexdigest() if token else ""
