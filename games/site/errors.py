"""Every way of saying no becomes one `Refused`, shown as JSON or as a page."""

import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

from games.site.languages.choosing import wants_json
from games.site.replies import json_reply
from rules import IllegalMove, InvalidRules, Unreadable, Variant
from rules.messages import Words, from_to, say, translated
from rules.stored.upgrades import UnknownFormat

logger = logging.getLogger(__name__)


class Refused(Exception):
    def __init__(self, status: int, code: str, message: Words, **more: Any) -> None:
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message, **more}

    @property
    def headers(self) -> dict[str, str]:
        return {
            401: {"WWW-Authenticate": "Bearer"},
            429: {"Retry-After": str(self.body.get("retry_after", 60))},
            503: {"Retry-After": "2"},
        }.get(self.status, {})


def check_player_count(variant: Variant, players: int, status: int, **more: Any) -> None:
    if players not in variant.players:
        message = say("These rules are for {allowed} players.", allowed=from_to(variant.players))
        raise Refused(status, "player_count", message, **more)


def as_refusal(error: BaseException) -> Refused | None:
    """None for an error that is a bug."""
    match error:
        case Refused():
            return error
        case IllegalMove():
            return Refused(422, error.code, error.message, rule=error.rule)
        case InvalidRules():
            problems = [problem.to_data() for problem in error.problems]
            return Refused(400, "invalid_rules", say("These rules have errors."), problems=problems)
        case Unreadable():
            return Refused(400, error.code, error.message)
        case UnknownFormat():
            logger.error("Something is stored in %s", error)
            message = say(
                "This was saved by a newer version of House Rules. "
                "Nothing is lost; ask the site's owner to upgrade."
            )
            return Refused(503, "unknown_format", message)
        case IntegrityError():
            return Refused(409, "conflict", say("That was done twice at once. Reload to see it."))
        case OperationalError() | InterfaceError():
            logger.error("The database failed: %s", error)
            message = say(
                "The site can't reach its storage right now. Nothing is lost; try again shortly."
            )
            return Refused(503, "unavailable", message)
    return None


def refusal_or_raise(error: Exception) -> Refused:
    if refusal := as_refusal(error):
        return refusal
    raise error


@contextmanager
def refusing_in_words_of(variant: Variant) -> Iterator[None]:
    """Whatever is refused inside is refused in that game's own words."""
    try:
        yield
    except (Refused, IllegalMove, Unreadable) as error:
        refusal = refusal_or_raise(error)
        refusal.body = variant.worded(refusal.body)
        raise refusal from None


def respond(request: HttpRequest, refusal: Refused) -> HttpResponse:
    if wants_json(request):
        return json_reply(refusal.body, status=refusal.status, headers=refusal.headers)
    # Rendered without the request, whose user would need the database that may have failed.
    shown = {"status": refusal.status, "csrf_token": get_token(request), "refused": request}
    page = render_to_string("site/error.html", shown | refusal.body)
    return HttpResponse(page, status=403 if refusal.status == 401 else refusal.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return respond(
        request, Refused(400, "bad_request", say("The site couldn't read that request."))
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return respond(request, Refused(403, "forbidden", say("That isn't yours to open.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return respond(request, Refused(404, "not_found", say("There is nothing at this address.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return respond(request, csrf_refusal())


def csrf_refusal() -> Refused:
    return Refused(403, "csrf", say("This page has gone stale. Reload it and try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    refusal = as_refusal(sys.exception() or Exception())
    return respond(
        request, refusal or Refused(500, "server_error", say("Something went wrong here."))
    )


async def refuse(refusal: Refused, send: Any, kind: str) -> None:
    """Answers a request, or a socket's handshake, without Django."""
    headers = {"Content-Type": "application/json", **refusal.headers}
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": f"{kind}.start", "status": refusal.status, "headers": encoded})
    await send({"type": f"{kind}.body", "body": json.dumps(translated(refusal.body)).encode()})
