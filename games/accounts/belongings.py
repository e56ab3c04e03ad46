"""Everything that one holder has made or played."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet

from games.rulesets.models import Ruleset, variant_of
from games.scorepads import frames as pad_frames
from games.scorepads.models import Scorepad
from games.scorepads.paper import Paper
from games.scorepads.reckoning import reckon
from games.tables import frames as table_frames
from games.tables.models import Seat
from games.tables.sitting import Sitting


class PadResult(NamedTuple):
    pad: Scorepad
    rules_name: str
    players: list[str]
    winners: list[str]


def rulesets(holder: str | None) -> QuerySet[Ruleset]:
    return Ruleset.objects.filter(passes__holder=holder or "").order_by("-updated")


def seats(holder: str | None) -> QuerySet[Seat]:
    held = Seat.objects.filter(passes__holder=holder or "")
    return held.select_related("table").defer("table__snapshot").order_by("-table__touched")


def scorepads(holder: str | None) -> QuerySet[Scorepad]:
    return Scorepad.objects.filter(passes__holder=holder or "").order_by("-touched")


def pad_result(pad: Scorepad) -> PadResult:
    variant, paper = variant_of(pad.revision_id), Paper.model_validate(pad.paper)
    winners = [player for player in reckon(variant, paper)[0].winners if player in paper.order]
    names = [[paper.names[player] for player in ids] for ids in (paper.order, winners)]
    return PadResult(pad, variant.name, *names)


def wins(results: Iterable[PadResult]) -> list[tuple[str, int, int]]:
    """For each name on a finished scorepad: its wins and its games. Letter case doesn't matter."""
    spelling: dict[str, str] = {}
    games, won = Counter[str](), Counter[str]()
    for result in results:
        if result.winners:
            games.update({spelling.setdefault(name.casefold(), name) for name in result.players})
            won.update({spelling[name.casefold()] for name in result.winners})
    return sorted(((name, won[name], games[name]) for name in games), key=lambda row: -row[1])


def export(holder: str | None, user: User | None) -> dict[str, Any]:
    return {
        "account": user and {"email": user.email, "joined": user.date_joined},
        "rules": [
            {
                "code": ruleset.code,
                "revisions": list(
                    ruleset.revisions.order_by("number").values(
                        "number", "created", "yaml", "rules"
                    )
                ),
            }
            for ruleset in rulesets(holder)
        ],
        "tables": [
            {"code": seat.table.code, **table_frames.view(Sitting.load(seat.table.code), seat)}
            for seat in seats(holder)
        ],
        "scorepads": [pad_frames.view(pad, is_owner=True) for pad in scorepads(holder)],
    }
