"""The editor's page, and the small requests that it makes while someone types.

The page holds the form and the YAML. Whichever was edited last is its `source`.
"""

from dataclasses import asdict
from typing import Any, Literal

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_POST
from pydantic import BaseModel, Field

from games.playtests import panel
from games.playtests import services as playtests
from games.rulesets import services, sheet
from games.rulesets.form import RulesForm
from games.rulesets.models import Revision, Ruleset
from games.site import holders, limits
from games.site.api import query_number, read
from games.site.errors import Refused, refusal_or_raise, wants_json
from games.site.middleware import takes_a_code
from games.site.templatetags.cards import pictured
from rules import PRESETS, Problem, Variant, dump, preset, validate
from rules.playtest import design
from rules.playtest.jobs import surprise_job
from rules.playtest.report import BOT
from rules.variant.limits import GROUPS, PHASE_CARDS
from rules.variant.loading import Validation
from rules.variant.needs import KIND_NAMES, Kind, english
from rules.variant.nodes import decode, has_comments
from rules.variant.pasted import read_list
from rules.variant.phase_text import read_phase
from rules.variant.schema import UNNAMED
from rules.variant.values import whole_number
from rules.variant.writing import to_yaml

# A draft changes often, so it queues only a few playtest jobs at a time.
DRAFT_JOBS_AHEAD = 6


class Wishes(BaseModel):
    minutes: int = Field(ge=design.MINUTES[0], le=design.MINUTES[-1])
    difficulty: Literal["easy", "medium", "hard"]
    kinds: list[Kind] = Field(min_length=1, max_length=len(KIND_NAMES))
    players: int
    seed: int


@takes_a_code
@require_http_methods(["GET", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    origin = services.find(request.GET.get("from") or "classic")
    revision = services.revision_of(origin, query_number(request, "revision"))
    if origin.is_preset:
        form = RulesForm.of(
            revision.variant.changed(name=UNNAMED, description="", minutes=None), origin.code
        )
    else:
        form = _form_of(revision)
        form.fields["name"] = f"{revision.variant.name[:65]} (my version)"
    page = {"origin": origin, "form": form, "yaml": form.to_yaml(), "source": "form"}
    if request.method == "GET":
        return _show(request, page)
    try:
        limits.CREATING.spend(limits.address_of(request))
        credit = None if origin.is_preset else origin
        ruleset, _ = services.create(_posted_yaml(request), holders.remembered(request), credit)
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, code: str) -> HttpResponse:
    holder = holders.of_browser(request)
    ruleset = services.find(code)
    if request.method == "GET" and not ruleset.is_held_by(holder):
        return render(request, "rulesets/not_yours.html", {"ruleset": ruleset}, status=403)
    ruleset = services.owned(code, holder)
    revision = services.revision_of(ruleset)
    # A later release may have changed the preset that the typed file extends.
    as_typed = validate(revision.yaml).variant == revision.variant
    page = {
        "ruleset": ruleset,
        "form": _form_of(revision),
        "yaml": revision.yaml if as_typed else dump(revision.variant),
        "source": "yaml",
        "replacing": revision.number,
    }
    if request.method == "GET":
        return _show(request, page)
    try:
        limits.CREATING.spend(limits.address_of(request))
        replacing = whole_number(request.POST.get("replacing", "")) or 0
        ruleset = services.revise(code, holder, _posted_yaml(request), replacing)
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


@require_POST
def check(request: HttpRequest) -> HttpResponse:
    text, checked = _draft(request)
    problems = [_for_the_form(p) if _uses_form(request) else asdict(p) for p in checked.problems]
    preview = checked.variant and render_to_string(
        "rulesets/preview.html", sheet.context(checked.variant)
    )
    return JsonResponse(
        {
            "valid": checked.variant is not None,
            "problems": problems,
            "phases": _pictures(checked),
            "preview": preview,
            "yaml": text,
        }
    )


@require_POST
def fields(request: HttpRequest) -> HttpResponse:
    """The form's fields for what was posted: a kept draft, or YAML."""
    if _uses_form(request):
        form, comments = RulesForm.posted(request.POST), False
    else:
        text, checked = _draft(request)
        if checked.draft is None or not checked.fully_read:
            raise Refused(
                422, "unreadable", "Mend these problems first, or the form would lose them."
            )
        form, comments = RulesForm.of(checked.draft, checked.extends), has_comments(text)
    html = render_to_string("rulesets/editor/fields.html", {"form": form})
    return JsonResponse({"html": html, "comments": comments})


@require_POST
def pasted(request: HttpRequest) -> HttpResponse:
    limits.CHECKS.spend(limits.address_of(request))
    return JsonResponse(read_list(decode(request.POST.get("text", "")))._asdict())


@require_POST
def words(request: HttpRequest) -> HttpResponse:
    """A phase that was built from menus, in plain English."""
    limits.CHECKS.spend(limits.address_of(request))
    return JsonResponse({"english": english(read_phase(request.POST.get("text", "")))})


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    """The body is a file: rules in YAML, or a plain list of phases."""
    limits.CHECKS.spend(limits.address_of(request))
    text = decode(request.body)
    if validate(text).variant is None:
        title, phases = read_list(text)
        as_list = to_yaml({"name": title or UNNAMED, "phases": phases})
        if "phases:" not in text.lower().split() and validate(as_list).fully_read:
            text = as_list
    return JsonResponse({"yaml": text})


@require_POST
def playtest(request: HttpRequest) -> HttpResponse:
    variant = _valid(_draft(request)[1])
    players = query_number(request, "players")
    test = panel.playtest_of(variant, players if players in variant.players else None)
    results = playtests.results(test.jobs, limits.address_of(request), DRAFT_JOBS_AHEAD)
    return JsonResponse(panel.as_json(test, results))


@require_POST
def surprise(request: HttpRequest) -> HttpResponse:
    """Invents phases for the form's other rules. Ask again until `phases` isn't null."""
    wishes = read(Wishes, request.GET.dict() | {"kinds": request.GET.getlist("kinds")})
    form = RulesForm.posted(request.POST)
    form.phases = [{"needs": "2 cards of one color"}]
    variant = _valid(validate(form.to_yaml()))
    panel.playtest_of(variant, wishes.players)
    job = surprise_job(variant, bot=BOT, **wishes.model_dump())
    phases = playtests.results([job], limits.address_of(request)).get(job.key)
    if phases == []:
        raise Refused(422, "no_phases", "No phases fit those wishes. Allow more kinds of group.")
    return JsonResponse({"phases": phases})


def _form_of(revision: Revision) -> RulesForm:
    return RulesForm.of(revision.variant, validate(revision.yaml).extends)


def _uses_form(request: HttpRequest) -> bool:
    return request.POST.get("source") != "yaml"


def _posted_yaml(request: HttpRequest) -> str:
    if _uses_form(request):
        return RulesForm.posted(request.POST).to_yaml()
    return request.POST.get("yaml", "").replace("\r\n", "\n")  # Browsers post every line end so.


def _draft(request: HttpRequest) -> tuple[str, Validation]:
    limits.CHECKS.spend(limits.address_of(request))
    text = _posted_yaml(request)
    return text, validate(text)


def _valid(checked: Validation) -> Variant:
    if checked.variant is None:
        raise Refused(422, "invalid_rules", "Mend the problems in these rules first.")
    return checked.variant


def _for_the_form(problem: Problem) -> dict[str, Any]:
    """Beside its own field, a problem needs no key name."""
    message = problem.message
    if problem.path and message.startswith(f"{problem.path} "):
        message = "This" + message.removeprefix(problem.path)
    return asdict(problem) | {"message": message}


def _pictures(checked: Validation) -> dict[int, dict[str, Any]]:
    """Each phase that is in order, by its place in the file."""
    draft = checked.draft
    wrong = {problem.path for problem in checked.problems if problem.severity == "error"}
    # After either of these, phases have gone unchecked, and drawing them could take long.
    unchecked = any(path.startswith(("deck", "hand_size")) for path in wrong) or any(
        problem.code == "too_hard_to_check" for problem in checked.problems
    )
    if draft is None or unchecked:
        return {}
    return {
        number: {"picture": pictured(draft, phase), "needs": phase.needs}
        for number, phase in zip(checked.phase_numbers, draft.phases, strict=False)
        if f"phases.{number}" not in wrong
    }


def _show(request: HttpRequest, page: dict[str, Any], status: int = 200) -> HttpResponse:
    choices = {
        "presets": [(name, preset(name)) for name in PRESETS],
        "editor_data": {"kinds": KIND_NAMES, "most_groups": GROUPS, "largest": PHASE_CARDS},
        "comments": page["source"] == "yaml" and status == 200 and has_comments(page["yaml"]),
    }
    return render(request, "rulesets/editor/page.html", page | choices, status=status)


def _saved(request: HttpRequest, ruleset: Ruleset) -> HttpResponse:
    messages.success(request, "Saved. Friends can scan the code or open the link.", "saved")
    if wants_json(request):
        return JsonResponse({"url": ruleset.get_absolute_url()})
    return redirect(ruleset)


def _not_saved(request: HttpRequest, page: dict[str, Any], error: Exception) -> HttpResponse:
    """Without JavaScript, the page comes back with everything that was typed."""
    refusal = refusal_or_raise(error)
    if wants_json(request):
        raise refusal
    typed = {
        "form": RulesForm.posted(request.POST),
        "yaml": _posted_yaml(request),
        "source": "form" if _uses_form(request) else "yaml",
        "replacing": request.POST.get("replacing"),
        "refusal": refusal.body,
    }
    return _show(request, page | typed, refusal.status)
