"""Which language a request is answered in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation import trans_real

from games.site.languages.catalogs import language
from rules.language import Language, reading_in

View = Callable[[HttpRequest], HttpResponse]


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or request.headers.get("Accept") == "application/json"


def accepted(header: str) -> Language:
    """The first of an `Accept-Language` that the site has, or else English."""
    bare = HttpRequest()
    bare.META["HTTP_ACCEPT_LANGUAGE"] = header
    return language(translation.get_language_from_request(bare))


@contextmanager
def speaking_to(request: HttpRequest) -> Iterator[Language]:
    """Pages follow the switch. JSON doesn't, so that a page in another tab keeps one language."""
    if wants_json(request):
        chosen = accepted(request.headers.get("Accept-Language", ""))
    else:
        chosen = language(translation.get_language_from_request(request))
    _put_first(chosen, trans_real.translation(chosen.code))
    with translation.override(chosen.code), reading_in(chosen):
        yield chosen


@cache
def _put_first(ours: Language, djangos: trans_real.DjangoTranslation) -> None:
    """Where Django or allauth says something that our catalog has, it is in our wording."""
    djangos.merge(ours.catalog)


def middleware(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        with speaking_to(request) as chosen:
            response = get_response(request)
        if "Content-Language" not in response:
            response["Content-Language"] = chosen.code
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return respond
