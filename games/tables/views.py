from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.rulesets import plays, sheet
from games.rulesets import services as rulesets
from games.site.access import holders, limits
from games.site.access.passes import grant
from games.site.api.endpoints import read
from games.site.errors import Refused
from games.site.hosting import links
from games.tables.given_names import NAMELESS
from games.tables.live_table import LiveTable
from games.tables.schemas import Named, NewSeat
from games.tables.services import arriving
from games.tables.services.change import change, up_to_date
from rules.variant.reading.typed import whole_number


@require_http_methods(["GET", "POST"])
def open_table(request: HttpRequest, code: str) -> HttpResponse:
    revision = rulesets.asked_for(request, code)
    page = {"variant": revision.variant, "name": request.POST.get("name", "")}
    if request.method == "GET":
        return render(request, "tables/open.html", page)
    limits.CREATING.spend(limits.address_of(request))
    against_bots = "bots" in request.POST
    try:
        name = page["name"] or (NAMELESS if against_bots else "")
        body = read(Named, {"name": name, "token": _token(request)})
    except Refused as refusal:
        return render(request, "tables/open.html", page | {"refusal": refusal.body}, status=400)
    holder = holders.remembered(request)
    with transaction.atomic():
        seat = arriving.open_table(revision, body, against_bots=against_bots)
        grant(seat, [holder])
    if against_bots:
        plays.tell(request, revision.pk, holder)
    return redirect(up_to_date(seat.table.code).table)


def _token(request: HttpRequest) -> str | None:
    """Without scripts, a form's is empty."""
    return request.POST.get("token") or None


@require_safe
def table(request: HttpRequest, code: str) -> HttpResponse:
    return _table_page(request, code)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    limits.CREATING.spend(limits.address_of(request))
    holder = holders.remembered(request)
    asked: dict[str, object] = {"name": request.POST.get("name", "")}
    if "seat_id" in request.POST:
        asked = {"seat_id": whole_number(request.POST.get("seat_id", ""))}
    try:
        body = read(NewSeat, asked | {"wait": True, "token": _token(request)})
        change(code, lambda live: grant(arriving.join(live, body, holder), [holder]))
    except Refused as refusal:
        if refusal.body["code"] != "already_seated":  # That is only a second tap.
            return _table_page(request, code, refusal)
    return redirect("table", code)


@require_safe
def tv(request: HttpRequest, code: str) -> HttpResponse:
    page = _page(request, LiveTable.load(code)) | {"is_tv": True, "pin_to": None}
    return render(request, "tables/table.html", page)


@require_safe
def qr_code(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    return links.qr_response(request, LiveTable.load(code).table.get_absolute_url(), kind)


def _page(request: HttpRequest, live: LiveTable) -> dict[str, Any]:
    table = live.table
    page = sheet.game_context(request, table.revision, table.get_absolute_url())
    wanted = {
        "judging": any(phase.judged for phase in live.variant.phases),
        "buying": bool(live.variant.buying.per_round),
    }
    return page | {"table": table, "panels": [panel for panel in wanted if wanted[panel]]}


def _table_page(request: HttpRequest, code: str, refusal: Refused | None = None) -> HttpResponse:
    live = LiveTable.load(code)
    page = _page(request, live) | {
        "has_seat": live.seat_of(holders.of_browser(request)) is not None,
        "no_seat": live.why_no_seat(),
        "refusal": refusal and refusal.body,
        "name": request.POST.get("name", ""),
    }
    return render(request, "tables/table.html", page, status=refusal.status if refusal else 200)
