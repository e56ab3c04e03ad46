"""Admits requests to Django, which by itself spools any body and starts any number of threads."""

import asyncio
from contextlib import suppress
from typing import Any

from django.conf import settings

from games.site.errors import Refused, refuse
from games.site.hosting.places import Places, very_busy
from rules.messages import say
from rules.variant.limits import FILE_BYTES

AT_ONCE = 4
MOST_WAITING = 1000
WAIT_SECONDS = 10
BODY_SECONDS = 30


class Admission:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._places = Places(AT_ONCE)
        self._waiting = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            # The body is read before, and the reply sent after, so a slow phone holds no place.
            reply = await self._answer(scope, await _read_body(scope, receive))
        except Refused as refusal:
            await refuse(refusal, send, "http.response")
            return
        for message in reply:
            await send(message)

    async def _answer(self, scope: dict[str, Any], body: bytes) -> list[dict[str, Any]]:
        # Django never hears of a disconnect, which would make it abandon the request's thread,
        # and that thread's database connection with it.
        request: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        request.put_nowait({"type": "http.request", "body": body})
        reply: list[dict[str, Any]] = []

        async def collect(message: dict[str, Any]) -> None:
            reply.append(message)

        await self._wait_for_a_place()
        with self._places.occupied():
            await self._application(scope, request.get, collect)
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


async def _read_body(scope: dict[str, Any], receive: Any) -> bytes:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    too_big = Refused(
        413,
        "too_big",
        say(
            "A request can be at most {request} KB, and a rules file {file} KB.",
            request=most // 1024,
            file=FILE_BYTES // 1024,
        ),
    )
    if int(dict(scope["headers"]).get(b"content-length", 0)) > most:
        raise too_big
    body = bytearray()
    with suppress(TimeoutError):
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_big
                if not message.get("more_body"):
                    return bytes(body)
    raise Refused(408, "incomplete", say("The request never arrived whole. Try again."))
