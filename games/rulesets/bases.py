"""The game that a sheet is compared with."""

from contextlib import suppress
from uuid import UUID

from games.rulesets.models import Revision
from games.site.languages.presets import shown_preset
from rules import PRESETS, Unreadable, Variant
from rules.memory import remembered
from rules.variant.loading import EXTENDS
from rules.variant.reader import Reader
from rules.variant.reading import nodes
from rules.variant.report import Report, TooManyProblems


def base_for(extends: str) -> Variant:
    """A game with suits is one of its own. The other presets are house rules for classic."""
    extended = shown_preset(extends)
    return extended if extended.deck.has_suits else shown_preset("classic")


def base_of(revision_id: UUID) -> Variant:
    return base_for(extended_by(revision_id))


@remembered
def extended_by(revision_id: UUID) -> str:
    """A preset's own sheet is compared as a file that only extends it would be."""
    code, text = Revision.objects.values_list("ruleset__code", "yaml").get(id=revision_id)
    return code if code in PRESETS else _extends(text)


def _extends(text: str) -> str:
    """Only this key is read, since the rest of an old file may no longer be valid."""
    with suppress(Unreadable, TooManyProblems):
        if node := Reader(Report()).top_level(nodes.from_yaml(text)).get("extends"):
            return str(EXTENDS.read(node))
    return "classic"
