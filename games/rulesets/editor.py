"""The editor's page, and saving from it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.rulesets import services
from games.rulesets.drafts import posted_yaml, uses_form
from games.rulesets.form import RulesForm
from games.rulesets.models import Revision, Ruleset
from games.site import holders, limits
from games.site.api import query_number
from games.site.errors import refusal_or_raise, wants_json
from games.site.middleware import takes_a_code
from rules import PRESETS, dump, preset, validate
from rules.variant.limits import GROUPS, PHASE_CARDS
from rules.variant.needs import KIND_NAMES
from rules.variant.nodes import has_comments
from rules.variant.schema import UNNAMED
from rules.variant.values import whole_number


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
        ruleset, _ = services.create(posted_yaml(request), holders.remembered(request), credit)
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, code: str) -> HttpResponse:
    holder = holders.of_browser(request)
    ruleset = services.find(code)
    if not (ruleset.is_held_by(holder) or wants_json(request)):
        return render(request, "rulesets/not_yours.html", {"ruleset": ruleset}, status=403)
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
        ruleset = services.revise(code, holder, posted_yaml(request), replacing)
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


def _form_of(revision: Revision) -> RulesForm:
    return RulesForm.of(revision.variant, validate(revision.yaml).extends)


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
        "yaml": posted_yaml(request),
        "source": "form" if uses_form(request) else "yaml",
        "replacing": request.POST.get("replacing"),
        "refusal": refusal.body,
    }
    return _show(request, page | typed, refusal.status)
