from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.rulesets import services as rulesets
from games.rulesets import sheet
from games.scorepads import ahead
from games.scorepads.paper import Paper
from games.scorepads.schemas import NewScorepad
from games.scorepads.services.change import find, open_pad
from games.scorepads.spreadsheet import rows
from games.scorepads.totals import as_dealt, earlier_rules
from games.site.access import holders, limits
from games.site.api.endpoints import read
from games.site.errors import Refused
from games.site.hosting import links
from games.site.spreadsheets import spreadsheet


@require_http_methods(["GET", "POST"])
def open_scorepad(request: HttpRequest, code: str) -> HttpResponse:
    revision = rulesets.asked_for(request, code)
    names = [name for name in request.POST.getlist("player") if name.strip()]
    refusal = None
    if request.method == "POST":
        limits.CREATING.spend(limits.address_of(request))
        try:
            form = {
                "ruleset": code,
                "players": names,
                "open_to_all": "open_to_all" in request.POST,
                "token": request.POST.get("token") or None,
            }
            return redirect(
                open_pad(revision, read(NewScorepad, form), holders.remembered(request))
            )
        except Refused as error:
            refusal = error
    page = {
        "variant": revision.variant,
        "names": names + [""] * (revision.variant.players[-1] - len(names)),
        "open_to_all": "open_to_all" in request.POST,
        "refusal": refusal and refusal.body,
    }
    return render(request, "scorepads/open.html", page, status=refusal.status if refusal else 200)


@require_safe
def scorepad(request: HttpRequest, code: str) -> HttpResponse:
    pad = find(code)
    paper, variant = Paper.read(pad.paper), pad.revision.variant
    earlier = earlier_rules(paper)
    for_scripts = {
        "revision": pad.revision.number,
        "ladder": ahead.ladder(as_dealt(variant, paper)),
        "bonus": ahead.bonus(variant),
        "earlier": [sheet.for_scripts(each) | {"bonus": ahead.bonus(each)} for each in earlier],
    }
    page = sheet.game_context(request, pad.revision, pad.get_absolute_url())
    page |= {"pad": pad, "pad_data": for_scripts}
    return render(request, "scorepads/pad.html", page)


@require_safe
@never_cache
def scores(request: HttpRequest, code: str) -> HttpResponse:
    pad = find(code)
    return spreadsheet(f"scores-{pad.touched:%Y-%m-%d}-{pad.code}.csv", rows(pad))


@require_safe
def qr_code(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    return links.qr_response(request, find(code).get_absolute_url(), kind)
