from pathlib import Path

from django.contrib.staticfiles import finders
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.site.access import holders, passes
from games.site.access.guard import takes_a_code
from games.site.replies import json_reply


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    return json_reply({"status": "ok"})


@takes_a_code
@require_POST
def claim(request: HttpRequest) -> HttpResponse:
    """A private link's page posts the key from its fragment here."""
    key, holder = request.POST.get("key", ""), holders.remembered(request)
    passes.claim(key, holder, switch="switch" in request.POST)
    return json_reply({})


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The worker keeps it for whoever next uses this browser, so it knows no one."""
    return HttpResponse(render_to_string("site/offline.html"))


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker sees only the addresses below its own."""
    source = Path(str(finders.find("site/offline-worker.js"))).read_bytes()
    return HttpResponse(
        source, content_type="text/javascript", headers={"Cache-Control": "no-cache"}
    )
