"""Turns refusals into responses, slows the guessing of codes, and keeps coded pages unlisted."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.site import errors
from games.site.access import limits


class Guard:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if _takes_a_code(request):
            response.setdefault("X-Robots-Tag", "noindex")
            response.setdefault("Cache-Control", "private, no-cache")
            if response.status_code == 404:
                limits.WRONG_CODES.count(limits.address_of(request))
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        try:
            if _takes_a_code(request):
                limits.WRONG_CODES.check(limits.address_of(request))
        except errors.Refused as refusal:
            return errors.respond(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = errors.as_refusal(error)
        return errors.respond(request, refusal) if refusal else None


def _takes_a_code(request: HttpRequest) -> bool:
    """In its path or, where the route says so, in its query or body."""
    match = request.resolver_match
    return match is not None and ("code" in match.kwargs or hasattr(match.func, "takes_a_code"))


def takes_a_code(view: Callable[..., Any]) -> Callable[..., Any]:
    view.takes_a_code = True  # type: ignore[attr-defined]
    return view
