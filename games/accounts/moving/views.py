from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.accounts.moving import exporting, importing, reading
from games.site.access import holders, limits
from games.site.errors import Refused
from games.site.hosting.admission import IMPORT
from rules.language import ENGLISH
from rules.messages import say

CHECKING_SECONDS = 40  # A proxy waits for a minute.


@require_safe
@never_cache
def export(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    return HttpResponse(
        exporting.as_text(exporting.export(holders.of_browser(request), user)),
        content_type="application/json",
        headers={
            "Content-Disposition": 'attachment; filename="house-rules.json"',
            "Content-Language": ENGLISH.code,
        },
    )


@require_http_methods(["GET", "POST"])
@never_cache
def import_file(request: HttpRequest) -> HttpResponse:
    # A newcomer gets their cookie with the form, or a lost reply would take all they imported.
    holder = holders.remembered(request)
    page: dict[str, object] = {"most_bytes": settings.IMPORT_BYTES, "too_big": IMPORT.too_big}
    if request.method == "GET":
        return render(request, "accounts/import.html", page)
    try:
        limits.IMPORTS.spend(limits.address_of(request))
        if not (files := request.FILES.getlist("file")):
            raise Refused(400, "bad_request", say("Choose the file first."))
        checked = reading.check(files[0].read(), CHECKING_SECONDS)
    except Refused as refusal:
        page["refusal"] = refusal.body
        return render(request, "accounts/import.html", page, status=refusal.status)
    outcome = importing.take_in(checked, holder)
    return render(request, "accounts/imported.html", {"outcome": outcome})
