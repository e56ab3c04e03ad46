"""The editor's page, and saving from it.

No browser may keep the page: Back would then show rules from before a save.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.rulesets import services, starts
from games.rulesets.beside import panels
from games.rulesets.drafts import kind_of_game, posted_yaml, uses_form
from games.rulesets.form import RulesForm
from games.rulesets.idle import idle_questions
from games.rulesets.models import Revision, Ruleset
from games.rulesets.ways_out import ANY_CARDS
from games.rulesets.wording import dialect_of
from games.site.access import holders, limits
from games.site.access.guard import takes_a_code
from games.site.access.receipts import Repeatable
from games.site.api.endpoints import query_number, read
from games.site.errors import Refused, refusal_or_raise
from games.site.languages.choosing import wants_json
from games.site.replies import json_reply, tell
from rules import PRESETS, dump, preset, validate
from rules.cards.faces import ACTIONS
from rules.groups.needs import KIND_NAMES
from rules.messages import say, translated
from rules.variant.limits import GROUPS, PHASE_CARDS, PLAYERS
from rules.variant.reading.nodes import has_comments
from rules.variant.reading.typed import whole_number

_NAME_KEPT = 60  # It leaves room for "(my version)", in longer languages too.


@takes_a_code
@never_cache
@require_http_methods(["GET", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    code, number = request.GET.get("from") or "classic", query_number(request, "revision")
    try:
        origin = services.find(code)
        revision = services.revision_of(origin, number)
    except Refused as refusal:
        return _out_of_reach(request, refusal)
    if origin.is_preset:
        form = RulesForm.starting_from(revision.variant, origin.code)
    else:
        form = _form_of(revision)
        name = translated(revision.variant.name)[:_NAME_KEPT]
        form.fields["name"] = say("{name} (my version)", name=name)
    page = {"origin": origin, "form": form, "yaml": form.to_yaml(), "source": "form"}
    if request.method == "GET":
        return _show(request, page)
    try:
        limits.CREATING.spend(limits.address_of(request))
        text, token, holder = posted_yaml(request), _token(request), holders.remembered(request)
        ruleset = services.create(text, holder, None if origin.is_preset else origin, token)
        if token:  # An earlier try may have made them, before more was typed.
            services.revise(ruleset.code, holder, text, _replacing(request), token)
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


@never_cache
@require_http_methods(["GET", "POST"])
def edit(request: HttpRequest, code: str) -> HttpResponse:
    """To a script that asks with `?since=`, it says what was saved after that revision."""
    holder = holders.of_browser(request)
    try:
        ruleset = services.owned(code, holder)
    except Refused as refusal:
        return _out_of_reach(request, refusal, code)
    if wants_json(request) and (since := query_number(request, "since")):
        return json_reply(services.saved_since(ruleset, since))
    revision = services.revision_of(ruleset)
    # A later release may have changed the preset that the typed file extends.
    as_typed = validate(revision.yaml).variant == revision.variant
    page = {
        "ruleset": ruleset,
        "form": _form_of(revision),
        "yaml": revision.yaml if as_typed else dump(revision.variant),
        "source": "yaml",
        "replacing": revision.number,
        "beside": panels(request, revision),
    }
    if request.method == "GET":
        return _show(request, page)
    try:
        limits.CREATING.spend(limits.address_of(request))
        services.revise(code, holder, posted_yaml(request), _replacing(request), _token(request))
    except Exception as error:
        return _not_saved(request, page, error)
    return _saved(request, ruleset)


def _form_of(revision: Revision) -> RulesForm:
    return RulesForm.of(revision.variant, validate(revision.yaml).extends)


def _replacing(request: HttpRequest) -> int:
    return whole_number(request.POST.get("replacing", "")) or 0


def _token(request: HttpRequest) -> str | None:
    return read(Repeatable, {"token": request.POST.get("token") or None}).token


def _show(request: HttpRequest, page: dict[str, Any], status: int = 200) -> HttpResponse:
    forms = {name: RulesForm.starting_from(preset(name), name).as_posted() for name in PRESETS}
    checked = validate(page["yaml"])
    idle = idle_questions(checked) or {}
    choices = {
        "starts": starts.by_their_decks(),
        "draft": checked.draft,
        "dialect": dialect_of(checked.draft),
        "editor_data": {
            "kinds": KIND_NAMES,
            "most_groups": GROUPS,
            "most_actions": len(ACTIONS),
            "most_players": PLAYERS[-1],
            "largest": PHASE_CARDS,
            "any_cards": ANY_CARDS,
            "presets": forms,
            "game": kind_of_game(checked.draft),
        },
        "hidden_questions": [path for path, each in idle.items() if each.hidden],
        "comments": page["source"] == "yaml" and status == 200 and has_comments(page["yaml"]),
    }
    return render(request, "rulesets/editor/page.html", page | choices, status=status)


def _saved(request: HttpRequest, ruleset: Ruleset) -> HttpResponse:
    list(messages.get_messages(request))  # A save that follows at once needn't say so twice.
    tell(request, say("Saved. Friends can scan the code or open the link."), "saved")
    if wants_json(request):
        edit_url = reverse("edit", args=[ruleset.code])
        return json_reply({"url": ruleset.get_absolute_url(), "edit_url": edit_url})
    return redirect(ruleset)


def _out_of_reach(request: HttpRequest, refusal: Refused, code: str = "") -> HttpResponse:
    """The rules are gone, or someone else's. What was typed for them can still become new rules."""
    if wants_json(request):
        raise refusal
    is_gone = refusal.status == 404
    status = 404 if is_gone else 403
    if request.method == "POST":
        refusal = Refused(status, **refusal.body)
        return _not_saved(request, {"action": reverse("new")}, refusal)
    page = {"message": refusal.body["message"], "ruleset": None if is_gone else services.find(code)}
    return render(request, "rulesets/not_yours.html", page, status=status)


def _not_saved(request: HttpRequest, page: dict[str, Any], error: Exception) -> HttpResponse:
    """Without JavaScript, the page comes back with everything that was typed."""
    refusal = refusal_or_raise(error)
    if wants_json(request):
        raise refusal
    typed = {
        "form": RulesForm.posted(request.POST),
        "yaml": posted_yaml(request),
        "source": "form" if uses_form(request) else "yaml",
        # It shows what the other save changed, so saving again may replace that one.
        "replacing": refusal.body.get("revision", request.POST.get("replacing", "")),
        "refusal": refusal.body,
    }
    return _show(request, page | typed, refusal.status)
