"""Ways to get phases without typing them: the menus, the shelf and "Surprise me"."""

from contextlib import suppress
from itertools import groupby
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST
from pydantic import BaseModel, Field

from games.playtests import panel
from games.playtests import services as playtests
from games.rulesets import listed, menus
from games.rulesets.drafts import in_its_words, valid
from games.rulesets.form import RulesForm
from games.rulesets.phase_rows import BLANK, Row, in_one_line, read_row, to_type, with_conditions
from games.rulesets.wording import dialect_of
from games.site.access import limits
from games.site.api.endpoints import read
from games.site.errors import Refused
from games.site.replies import json_reply
from games.site.templatetags.cards import pictured
from rules import Unreadable, Variant, validate
from rules.groups.needs import KIND_NAMES
from rules.groups.shapes import Kind
from rules.messages import say
from rules.playtest import design
from rules.playtest.jobs import surprise_job
from rules.playtest.report import BOT, surprise_plan
from rules.playtest.shelf import shelf as whole_shelf
from rules.variant.limits import PHASES
from rules.variant.loading import Validation
from rules.variant.schema import PHASE_SETTINGS, Phase
from rules.variant.solvers import can_be_made

_STAND_IN = {**BLANK, "needs": "cards 2"}


class Wishes(BaseModel):
    minutes: int = Field(ge=design.MINUTES[0], le=design.MINUTES[-1])
    difficulty: Literal["easy", "medium", "hard"]
    kinds: list[Kind] = Field(min_length=1, max_length=len(KIND_NAMES))
    players: int
    seed: int
    twists: bool = False


@require_POST
def menus_for(request: HttpRequest) -> HttpResponse:
    """The menus for the form's deck, set to what the `row.` fields say, if they can be read."""
    row, phase = _row(request), None
    draft = _alone(request, _STAND_IN).draft
    with suppress(Unreadable):
        phase = read_row(row)
    kept = in_one_line(phase, dialect_of(draft)) if phase else row
    return in_its_words(draft, menus.offered(draft or Variant(), phase) | {"row": kept})


@require_POST
def words(request: HttpRequest) -> HttpResponse:
    """A phase from the menus, in words. Its groups are `text`, and its keys `row.` fields."""
    built = read_row(_row(request) | {"needs": request.POST.get("text", "")})
    checked = _alone(request, in_one_line(built))
    phase, draft = listed.sound_phases(checked).get(1), checked.draft
    row = in_one_line(built, dialect_of(draft))
    codes = {problem.code for problem in checked.problems if problem.path == "phases.1"}
    caution = None
    if codes:
        caution = say("This deck can't make that.")
    if "phase_too_big" in codes:
        caution = say("That is more cards than a player holds, so it will need a bigger deal.")
    picture = pictured(draft, phase) if draft and phase else ""
    reply = {"english": with_conditions(built), "row": row, "picture": picture, "caution": caution}
    return in_its_words(draft, reply)


@require_POST
def shelf(request: HttpRequest) -> HttpResponse:
    """What the form's deck and deal can make. `places` counts the form's filled rows from 0."""
    variant = valid(_alone(request, _STAND_IN))
    places: dict[object, list[int]] = {}
    for place, row in enumerate(RulesForm.posted(request.POST).phases[:PHASES]):
        with suppress(Unreadable):
            if not (phase := read_row(row)).judged:
                places.setdefault(_meaning(phase), []).append(place)
    suited = [each for each in whole_shelf() if _suits(variant, each.phase)]
    dialect = dialect_of(variant)

    def offer(phase: Phase) -> tuple[Phase, str, list[int]]:
        return phase, to_type(phase.wording, dialect), places.get(_meaning(phase), [])

    bands = [
        (rating, [offer(each.phase) for each in band])
        for rating, band in groupby(suited, lambda each: panel.rating(each.turns))
    ]
    left_out = len(whole_shelf()) - len(suited)
    page = {"variant": variant, "dialect": dialect, "bands": bands, "left_out": left_out}
    return json_reply({"html": render_to_string("rulesets/editor/shelf.html", page)})


@require_POST
def surprise(request: HttpRequest) -> HttpResponse:
    """Invents phases for the form's other rules. Ask again until `phases` isn't null."""
    wishes = read(Wishes, request.GET.dict() | {"kinds": request.GET.getlist("kinds")})
    variant = valid(_alone(request, _STAND_IN))
    panel.players_for(variant, wishes.players)
    job = surprise_job(variant, bot=BOT, **wishes.model_dump())
    standing = playtests.follow(surprise_plan(job), request)
    phases = standing.of(job)[0].found if standing.of(job) and standing.is_done else None
    if phases is None and standing.is_done:
        message = say("These rules take bots too long to try phases for. Pick from the shelf.")
        raise Refused(422, "too_slow", variant.worded(message))
    if phases == []:
        message = say("No phases fit those wishes. Allow more kinds of group.")
        raise Refused(422, "no_phases", variant.worded(message))
    dialect = dialect_of(variant)
    worded = phases and [to_type(read_row({"needs": text}).wording, dialect) for text in phases]
    return json_reply({"phases": worded})


def _row(request: HttpRequest) -> Row:
    return {key: request.POST.get(f"row.{key}", "") for key in PHASE_SETTINGS}


def _alone(request: HttpRequest, row: Row) -> Validation:
    """The form's rules, with one phase in place of its list."""
    limits.CHECKS.spend(limits.address_of(request))
    form = RulesForm.posted(request.POST)
    form.phases = [row]
    return validate(form.to_yaml())


def _meaning(phase: Phase) -> object:
    return phase.goal._replace(needs=tuple(sorted(phase.needs, key=repr)))


def _suits(variant: Variant, phase: Phase) -> bool:
    held = variant.dealt_for(phase) + (variant.going_out != "discard")
    return phase.size <= held and can_be_made(variant, phase)
