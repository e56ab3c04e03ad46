from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.rulesets import services as rulesets
from games.rulesets import sheet
from games.site import holders, limits, links
from games.site.api import read
from games.site.errors import Refused
from games.tables.services import hosting, seating
from games.tables.services.change import change
from games.tables.shapes import Named
from games.tables.sitting import Sitting

OPPONENTS = 2  # For "Play against bots", where the rules allow a table of three.


@require_http_methods(["GET", "POST"])
def open_table(request: HttpRequest, code: str) -> HttpResponse:
    revision = rulesets.asked_for(request, code)
    page = {"variant": revision.variant, "name": request.POST.get("name", "")}
    if request.method == "GET":
        return render(request, "tables/open.html", page)
    limits.CREATING.spend(limits.address_of(request))
    against_bots = "bots" in request.POST
    try:
        name = read(Named, {"name": page["name"] or "You" * against_bots}).name
    except Refused as refusal:
        return render(request, "tables/open.html", page | {"refusal": refusal.body}, status=400)
    holder = holders.remembered(request)
    table, _ = seating.open_table(revision, name, holder)
    if against_bots:
        change(table.code, lambda sitting: _start_against_bots(sitting, holder))
    return redirect(table)


def _start_against_bots(sitting: Sitting, holder: str) -> None:
    allowed = sitting.variant.players
    for _ in range(min(max(OPPONENTS + 1, allowed[0]), allowed[-1]) - 1):
        seating.add_bot(sitting, holder, "normal")
    hosting.start(sitting, holder)


@require_safe
def table(request: HttpRequest, code: str) -> HttpResponse:
    return _table_page(request, code)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    limits.CREATING.spend(limits.address_of(request))
    holder = holders.remembered(request)
    try:
        name = read(Named, request.POST.dict()).name
        change(code, lambda sitting: seating.join(sitting, name, holder, wait=True))
    except Refused as refusal:
        if refusal.body["code"] != "already_seated":  # That is only a second tap.
            return _table_page(request, code, refusal)
    return redirect("table", code)


@require_safe
def tv(request: HttpRequest, code: str) -> HttpResponse:
    page = _page(request, Sitting.load(code)) | {"is_tv": True, "pin_to": None}
    return render(request, "tables/table.html", page)


@require_safe
def qr_code(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    return links.qr_response(request, Sitting.load(code).table.get_absolute_url(), kind)


def _page(request: HttpRequest, sitting: Sitting) -> dict[str, Any]:
    table = sitting.table
    return sheet.game_context(request, table.revision, table.get_absolute_url()) | {"table": table}


def _table_page(request: HttpRequest, code: str, refusal: Refused | None = None) -> HttpResponse:
    sitting = Sitting.load(code)
    page = _page(request, sitting) | {
        "has_seat": sitting.seat_of(holders.of_browser(request)) is not None,
        "refusal": refusal and refusal.body,
        "name": request.POST.get("name", ""),
    }
    return render(request, "tables/table.html", page, status=refusal.status if refusal else 200)
