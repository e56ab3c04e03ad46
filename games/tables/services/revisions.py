"""Rules that were revised after a table was opened. They are offered, and never imposed."""

from games.rulesets import services as rulesets
from games.site.errors import Refused
from games.tables.live_table import LiveTable
from games.tables.models import Seat
from rules.messages import plural, say
from rules.words.differences import revisions_apart


def take_up(live: LiveTable, host: Seat, number: int) -> None:
    ruleset = live.table.revision.ruleset
    if ruleset is None:
        raise Refused(409, "stale", say("These rules have been deleted, so they stay as they are."))
    revision = rulesets.revision_of(rulesets.find(ruleset.code), number)
    if revision.pk == live.table.revision_id:
        return
    most, seated = revision.variant.players[-1], len(live.seats)
    if seated > most:
        message = plural(
            "The new rules seat {n} player, and there are {seated} here.",
            "The new rules seat {n} players, and there are {seated} here.",
            most,
            seated=seated,
        )
        raise Refused(409, "table_full", message)
    changes = revision.variant.worded(revisions_apart(revision.variant, live.variant))
    revisions = [str(revision.pk), str(live.table.revision_id)]
    live.announce("new_rules", host, changes=changes, revisions=revisions)
    live.table.revision = revision
