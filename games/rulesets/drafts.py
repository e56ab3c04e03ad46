"""The small requests that the editor makes while someone types.

The page holds the form and the YAML. Whichever was edited last is its `source`.
"""

from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from games.playtests import panel
from games.playtests import services as playtests
from games.rulesets import finder, form_problems, listed, sheet, switches, wording
from games.rulesets.bases import base_for
from games.rulesets.form import RulesForm, layout
from games.rulesets.idle import idle_questions
from games.site.access import limits
from games.site.api.endpoints import query_number
from games.site.errors import Refused
from rules import Variant, validate
from rules.messages import in_dialect, say
from rules.variant.loading import Validation
from rules.variant.reading.nodes import has_comments


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    text, checked = _draft(request)
    form = RulesForm.posted(request.POST) if uses_form(request) else None
    problems = form_problems.placed(checked, text, form)
    trials = _trials(text)
    standing = trials.plan.standing(playtests.known(trials.jobs.values()))
    idle = idle_questions(checked)
    preview = checked.variant and render_to_string(
        "rulesets/preview.html", sheet.context(checked.variant, base_for(checked.extends))
    )
    reply: dict[str, Any] = {
        "valid": checked.variant is not None,
        "problems": problems,
        "phases": listed.shown(checked, trials.rated(standing)),
        "idle": idle and {path: each._asdict() for path, each in idle.items()},
        "preview": preview,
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
            form = switches.turned(form, _draft(request)[1], switch, is_on)
    else:
        text, checked = _draft(request)
        form, comments = form_problems.form_showing(text, checked), has_comments(text)
    html = render_to_string("rulesets/editor/fields.html", {"form": form})
    return JsonResponse({"html": html, "comments": comments})


@require_POST
def difficulty(request: HttpRequest) -> HttpResponse:
    """Sets bots to try the phases, and gives their ratings as `check` does."""
    trials = _trials(_draft(request)[0])
    return JsonResponse({"phases": trials.rated(playtests.follow(trials.plan, request))})


@require_POST
def playtest(request: HttpRequest) -> HttpResponse:
    variant = valid(_draft(request)[1])
    players = query_number(request, "players")
    test = panel.playtest_of(variant, players if players in variant.players else None)
    playtests.warm_up()
    return JsonResponse(panel.as_json(test, playtests.follow(test.plan, request)))


def kind_of_game(draft: Variant | None) -> dict[str, Any]:
    """What the page makes of the draft as a whole: its words, and where its questions go."""
    dialect = wording.dialect_of(draft)
    more = {"layout": layout(dialect.suits), "switches": switches.positions(draft)}
    return wording.for_scripts(dialect) | more


def in_its_words(draft: Variant | None, reply: dict[str, Any]) -> JsonResponse:
    return JsonResponse(in_dialect(wording.dialect_of(draft), reply))


def uses_form(request: HttpRequest) -> bool:
    return request.POST.get("source") != "yaml"


def posted_yaml(request: HttpRequest) -> str:
    if uses_form(request):
        return RulesForm.posted(request.POST).to_yaml()
    return request.POST.get("yaml", "").replace("\r\n", "\n")  # Browsers post every line end so.


def _draft(request: HttpRequest) -> tuple[str, Validation]:
    limits.CHECKS.spend(limits.address_of(request))
    text = posted_yaml(request)
    return text, _checked(text)


# A draft is polled for long after its check, and a long one takes a second to read.
_checked = lru_cache(maxsize=16)(validate)


@lru_cache(maxsize=16)
def _trials(text: str) -> listed.Trials:
    return listed.trials(_checked(text))


def valid(checked: Validation) -> Variant:
    if checked.variant is None:
        raise Refused(422, "invalid_rules", say("Mend the problems in these rules first."))
    return checked.variant
