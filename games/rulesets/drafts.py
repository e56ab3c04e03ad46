"""The small requests that the editor makes while someone types.

The page holds the form and the YAML. Whichever was edited last is its `source`.
"""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from games.playtests import panel
from games.playtests import services as playtests
from games.rulesets import finder, form_problems, listed, recent, sheet, switches, wording
from games.rulesets.bases import base_for
from games.rulesets.form import RulesForm, layout
from games.rulesets.idle import idle_questions
from games.site.access import limits
from games.site.api.endpoints import query_number
from games.site.errors import Refused
from games.site.languages.presets import shown
from games.site.replies import json_reply
from rules import Variant
from rules.messages import in_dialect, say
from rules.variant.loading import Validation
from rules.variant.reading.nodes import has_comments


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    draft = _draft(request)
    text, checked, trials = draft.text, draft.checked, draft.trials
    form = RulesForm.posted(request.POST) if uses_form(request) else None
    problems = form_problems.placed(checked, text, form)
    standing = trials.plan.standing(playtests.known(trials.jobs.values()))
    idle = idle_questions(checked)
    reply: dict[str, Any] = {
        "valid": checked.variant is not None,
        "problems": problems,
        "phases": listed.shown(checked, trials.rated(standing)),
        "idle": idle and {path: each._asdict() for path, each in idle.items()},
        "preview": checked.variant and _preview(checked.variant, checked.extends),
        "beside_notes": finder.beside_notes(checked),
        "game": checked.draft and kind_of_game(checked.draft),
        "yaml": text,
    }
    return in_its_words(checked.draft, reply)


@require_POST
def fields(request: HttpRequest) -> HttpResponse:
    """The form's fields for what was posted: a kept draft, or YAML.

    With `switch` and `on`, they are as they will be once that switch is turned.
    """
    if uses_form(request):
        form, comments = RulesForm.posted(request.POST), False
        if switch := switches.SWITCHES.get(request.POST.get("switch", "")):
            is_on = request.POST.get("on") == "yes"
            form = switches.turned(form, _draft(request).checked, switch, is_on)
    else:
        draft = _draft(request)
        form = form_problems.form_showing(draft.text, draft.checked)
        comments = has_comments(draft.text)
    html = render_to_string("rulesets/editor/fields.html", {"form": form})
    return json_reply({"html": html, "comments": comments})


@require_POST
def difficulty(request: HttpRequest) -> HttpResponse:
    """Sets bots to try the phases, and gives their ratings as `check` does."""
    draft = _draft(request)
    standing = playtests.follow(draft.trials.plan, request)
    return json_reply({"phases": draft.trials.rated(standing), "draft": draft.name})


@require_POST
def playtest(request: HttpRequest) -> HttpResponse:
    draft = _draft(request)
    variant = valid(draft.checked)
    players = query_number(request, "players")
    test = panel.playtest_of(variant, players if players in variant.players else None)
    playtests.warm_up()
    shown = panel.as_json(test, playtests.follow(test.plan, request))
    return json_reply(shown | {"draft": draft.name})


def kind_of_game(draft: Variant | None) -> dict[str, Any]:
    """What the page makes of the draft as a whole: its words, and where its questions go."""
    dialect = wording.dialect_of(draft)
    more = {"layout": layout(dialect.suits), "switches": switches.positions(draft)}
    return wording.for_scripts(dialect) | more


def in_its_words(draft: Variant | None, reply: dict[str, Any]) -> JsonResponse:
    return json_reply(in_dialect(wording.dialect_of(draft), reply))


def uses_form(request: HttpRequest) -> bool:
    return request.POST.get("source") != "yaml"


def posted_yaml(request: HttpRequest) -> str:
    if uses_form(request):
        return RulesForm.posted(request.POST).to_yaml()
    return request.POST.get("yaml", "").replace("\r\n", "\n")  # Browsers post every line end so.


def _preview(variant: Variant, extends: str) -> str:
    page = sheet.context(shown(variant, is_preset=False), base_for(extends))
    return render_to_string("rulesets/preview.html", page)


def _draft(request: HttpRequest) -> recent.Draft:
    limits.CHECKS.spend(limits.address_of(request))
    name = request.POST.get("draft")
    return recent.named(name) if name else recent.read(posted_yaml(request))


def valid(checked: Validation) -> Variant:
    if checked.variant is None:
        raise Refused(422, "invalid_rules", say("Mend the problems in these rules first."))
    return checked.variant
