"""A table's notes and news are stored in English, with what it takes to say them afresh."""

from typing import Any
from uuid import UUID

from games.rulesets.models import Revision, variant_of
from games.tables.given_names import given_label
from rules.memory import remembered
from rules.messages import Words
from rules.words.differences import revisions_apart


def told(stored: dict[str, Any]) -> dict[str, Any]:
    note = dict(stored)
    if note.pop("is_given", False):
        suffix = note["label"].removeprefix(note["name"])
        note["label"] = given_label(note["name"], suffix) or note["label"]
    if revisions := note.pop("revisions", None):
        note["changes"] = [*(_changes(*revisions) or note["changes"])]
    return note


@remembered
def _changes(newer: str, earlier: str) -> tuple[Words, ...]:
    """Nothing, if either has gone with its ruleset."""
    try:
        return tuple(revisions_apart(variant_of(UUID(newer)), variant_of(UUID(earlier))))
    except Revision.DoesNotExist:
        return ()
