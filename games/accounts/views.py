from allauth.account.decorators import reauthentication_required
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.accounts import belongings, services
from games.rulesets.models import Ruleset, variant_of
from games.scorepads.models import Scorepad
from games.site import codes, holders
from games.site.middleware import takes_a_code
from games.tables.models import Table
from rules import PRESETS


@require_safe
@never_cache
def mine(request: HttpRequest) -> HttpResponse:
    holder = holders.of_browser(request)
    pads = [belongings.pad_result(pad) for pad in belongings.scorepads(holder)]
    page = {
        "rulesets": belongings.rulesets(holder),
        "seats": [(s, variant_of(s.table.revision_id).name) for s in belongings.seats(holder)],
        "pads": pads,
        "wins": belongings.wins(pads),
    }
    return render(request, "accounts/mine.html", page)


@takes_a_code
@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """A typed code opens whatever has it."""
    typed = request.GET.get("code", "")
    code = codes.normal("".join(typed.rstrip("/ ").rpartition("/")[2].split()))
    code = code if code in PRESETS else code.replace("-", "")
    for model in (Table, Scorepad, Ruleset) if codes.is_code(code) else ():
        if found := model.objects.filter(code=code).first():
            return redirect(found)
    return render(request, "accounts/join.html", {"typed": typed}, status=404 if typed else 200)


@require_safe
@never_cache
def export(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    return JsonResponse(
        belongings.export(holders.of_browser(request), user),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="house-rules.json"'},
    )


@login_required
@reauthentication_required  # type: ignore[untyped-decorator]
@require_http_methods(["GET", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "accounts/delete.html")
    assert isinstance(request.user, User)
    services.delete_account(request.user)
    logout(request)
    messages.success(request, "Your account is deleted.")
    return redirect("home")
