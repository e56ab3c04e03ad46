"""Admits requests to Django, which by itself spools any body and starts any number of threads."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from games.site.errors import Refused, refuse, respond
from games.site.hosting.places import Places, very_busy
from games.site.languages.choosing import speaking_to
from rules.messages import Words, say
from rules.variant.limits import FILE_BYTES

AT_ONCE = 4
MOST_WAITING = 1000
WAIT_SECONDS = 10
IMPORTS_AT_ONCE = 2  # Each is held in memory, and may be slow to check.


class Allowance(NamedTuple):
    """For a request's body."""

    bytes: int
    seconds: int
    too_big: Words


ORDINARY = Allowance(
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
    30,
    say(
        "A request can be at most {request} KB, and a rules file {file} KB.",
        request=settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024,
        file=FILE_BYTES // 1024,
    ),
)
IMPORT = Allowance(
    settings.IMPORT_BYTES + 4096,  # With the form around the file.
    120,
    say(
        "A file can be at most {most} MB here. The site's owner can import a bigger one for you.",
        most=settings.IMPORT_BYTES // 2**20,
    ),
)


class Admission:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._places = Places(AT_ONCE)
        self._waiting = self._imports = self.at_work = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            # The body is read before, and the reply sent after, so a slow phone holds no place.
            with self._allowance(scope) as allowance:
                reply = await self._answer(scope, await _read_body(scope, receive, allowance))
        except Refused as refusal:
            await _turn_away(refusal, scope, send)
            return
        for message in reply:
            await send(message)

    @contextmanager
    def _allowance(self, scope: dict[str, Any]) -> Iterator[Allowance]:
        if scope.get("path") != settings.IMPORT_PATH or scope["method"] != "POST":
            yield ORDINARY
            return
        if self._imports >= IMPORTS_AT_ONCE:
            raise very_busy()
        self._imports += 1
        try:
            yield IMPORT
        finally:
            self._imports -= 1

    async def _answer(self, scope: dict[str, Any], body: bytes) -> list[dict[str, Any]]:
        # Django never hears of a disconnect, which would make it abandon the request's thread,
        # and that thread's database connection with it.
        request: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        request.put_nowait({"type": "http.request", "body": body})
        reply: list[dict[str, Any]] = []

        async def collect(message: dict[str, Any]) -> None:
            reply.append(message)

        await self._wait_for_a_place()
        self.at_work += 1
        try:
            with self._places.occupied():
                await self._application(scope, request.get, collect)
        finally:
            self.at_work -= 1
        return reply

    async def _wait_for_a_place(self) -> None:
        self._waiting += 1
        try:
            async with asyncio.timeout(WAIT_SECONDS if self._waiting <= MOST_WAITING else 0):
                await self._places.acquire()
        except TimeoutError:
            raise very_busy() from None
        finally:
            self._waiting -= 1


async def _turn_away(refusal: Refused, scope: dict[str, Any], send: Any) -> None:
    """Someone who opened a page or sent a form is answered with a page."""
    request = ASGIRequest(scope, BytesIO())
    with speaking_to(request):
        if "text/html" not in request.headers.get("Accept", ""):
            await refuse(refusal, send, "http.response")
            return
        page = respond(request, refusal)
    headers = [(name.lower().encode(), value.encode()) for name, value in page.items()]
    await send({"type": "http.response.start", "status": page.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": page.content})


async def _read_body(scope: dict[str, Any], receive: Any, allowance: Allowance) -> bytes:
    most, too_big = allowance.bytes, Refused(413, "too_big", allowance.too_big)
    if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
        raise too_big
    body = bytearray()
    with suppress(TimeoutError):
        async with asyncio.timeout(allowance.seconds):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_big
                if not message.get("more_body"):
                    return bytes(body)
    raise Refused(408, "incomplete", say("The request never arrived whole. Try again."))
