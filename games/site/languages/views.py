from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import set_language

from games.site.languages.scripts import script

# Pages that were kept for offline use have it too, and their tokens have gone stale.
switch = csrf_exempt(require_POST(set_language))


@require_safe
def words(request: HttpRequest, language: str) -> HttpResponse:
    """Pages ask for it by its digest, so browsers may keep it for good."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    found = script(language)
    keep = "max-age=31536000, immutable" if request.GET.get("v") == found.digest else "no-cache"
    headers = {"Cache-Control": keep, "Content-Language": language}
    return HttpResponse(found.text, "text/javascript; charset=utf-8", headers=headers)
