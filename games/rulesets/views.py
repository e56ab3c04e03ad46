"""The sheet, and the pages around it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.playtests import panel
from games.playtests import services as playtests
from games.rulesets import pins, printing, services, sheet, standalone, starts
from games.rulesets.bases import base_of
from games.rulesets.beside import panels
from games.rulesets.models import Revision, Ruleset
from games.site.access import holders, limits
from games.site.api.endpoints import query_number
from games.site.hosting import links
from games.site.languages.choosing import wants_json
from games.site.replies import json_reply, tell
from rules.groups.needs import KIND_MEANINGS
from rules.messages import say, translated
from rules.variant import limits as file_limits
from rules.variant import reference
from rules.words.differences import revisions_apart

HISTORY_PAGE = 30


def _page(request: HttpRequest, code: str, number: int | None) -> dict[str, Any]:
    ruleset = services.find(code)
    revision = services.revision_of(ruleset, number)
    return sheet.context(revision.variant, base_of(revision.id)) | {
        "ruleset": ruleset,
        "revision": revision,
        "pinned": f"?revision={number}" if number else "",
        "share": links.share(request, _path(ruleset, number)),
        "length": revision.variant.minutes is None and panel.known_length(revision.variant),
    }


def _path(ruleset: Ruleset, number: int | None) -> str:
    return reverse("sheet", args=[ruleset.code, number] if number else [ruleset.code])


def _sheet_page(request: HttpRequest, code: str, number: int | None) -> dict[str, Any]:
    page = _page(request, code, number)
    ruleset = page["ruleset"]
    return page | {
        "is_owner": ruleset.is_held_by(holders.of_browser(request)),
        "is_indexed": ruleset.is_public and number is None,
        "tonight": pins.tonight(ruleset),
        "rules_data": sheet.for_scripts(page["variant"]),
    }


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    others = starts.by_their_decks(leaving_out="classic")
    page = _sheet_page(request, "classic", None) | {"starts": others}
    return render(request, "rulesets/home.html", page)


@require_safe
def rules_sheet(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    page = _sheet_page(request, code, number)
    response = render(request, "rulesets/sheet.html", page)
    if page["is_indexed"]:
        response["X-Robots-Tag"] = "all"
    return response


@require_safe
def print_sheet(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    page = _page(request, code, number)
    players = panel.players_for(page["variant"], query_number(request, "players"))
    base = base_of(page["revision"].id)
    layout = {
        "cut_outs": range(players),
        "wide_cards": printing.needs_wide_cards(page["variant"]),
        **printing.rules_page(page["variant"], base),
    }
    return render(request, "rulesets/print.html", page | layout)


@require_safe
def qr_code(request: HttpRequest, code: str, kind: str, number: int | None = None) -> HttpResponse:
    ruleset = services.find(code)
    services.revision_of(ruleset, number)
    return links.qr_response(request, _path(ruleset, number), kind)


@require_safe
def download(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    revision = services.revision_of(services.find(code), number)
    return _attachment(revision.variant.name, "yaml", "application/yaml", revision.yaml)


@require_safe
def download_page(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    page = _page(request, code, number)
    return _attachment(translated(page["variant"].name), "html", "text/html", standalone.html(page))


def _attachment(title: str, suffix: str, kind: str, text: str) -> HttpResponse:
    name = f"{slugify(title) or 'rules'}.{suffix}"
    response = HttpResponse(text, content_type=f"{kind}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_safe
def playtest(request: HttpRequest, code: str) -> HttpResponse:
    """A whole page without JavaScript, and just the panel for a script."""
    revision = services.asked_for(request, code)
    test = panel.playtest_of(revision.variant, query_number(request, "players"))
    standing = playtests.follow(test.plan, request)
    beside = [] if "alone" in request.GET else panels(request, revision)
    if wants_json(request):
        return json_reply(panel.as_json(test, standing, beside))
    page = {"code": code, "revision": revision, "beside": beside}
    return render(request, "rulesets/playtest.html", panel.context(test, standing) | page)


@require_safe
def history(request: HttpRequest, code: str) -> HttpResponse:
    ruleset = services.find(code)
    newest = query_number(request, "from") or ruleset.newest
    shown = ruleset.revisions.filter(number__lte=newest).defer("yaml", "rules").order_by("-number")
    revisions: list[Revision] = list(shown[: HISTORY_PAGE + 1])
    entries = [
        (revision, earlier and revisions_apart(revision.variant, earlier.variant))
        for revision, earlier in zip(revisions[:HISTORY_PAGE], [*revisions[1:], None], strict=False)
    ]
    page = {
        "ruleset": ruleset,
        "entries": entries,
        "older": revisions[HISTORY_PAGE].number if len(revisions) > HISTORY_PAGE else None,
        "is_owner": ruleset.is_held_by(holders.of_browser(request)),
    }
    return render(request, "rulesets/history.html", page)


@require_POST
def bring_back(request: HttpRequest, code: str, number: int) -> HttpResponse:
    limits.CREATING.spend(limits.address_of(request))
    ruleset = services.bring_back(code, holders.of_browser(request), number)
    message = say("Revision {old} is back, as revision {new}.", old=number, new=ruleset.newest)
    tell(request, message)
    return redirect(ruleset)


@require_POST
def pin(request: HttpRequest, code: str) -> HttpResponse:
    ruleset = pins.pin(code, holders.of_browser(request), request.POST.get("game", ""))
    return json_reply({}) if wants_json(request) else redirect(ruleset)


@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest, code: str) -> HttpResponse:
    ruleset = services.owned(code, holders.of_browser(request))
    if request.method == "GET":
        return render(request, "rulesets/delete.html", {"ruleset": ruleset})
    services.delete(ruleset)
    tell(request, say("“{name}” is deleted.", name=ruleset.shown_name))
    return redirect("mine")


@require_safe
def format_reference(request: HttpRequest) -> HttpResponse:
    page = {
        "entries": reference.entries(),
        "kinds": KIND_MEANINGS,
        "limits": file_limits,
        "schema_url": links.absolute(request, reverse("format-schema")),
    }
    return render(request, "rulesets/reference.html", page)


@require_safe
def format_schema(request: HttpRequest) -> HttpResponse:
    """Programs read it, so it is the same for everyone."""
    headers = {"Access-Control-Allow-Origin": "*", "Content-Language": "en"}
    return JsonResponse(reference.json_schema(), headers=headers)
