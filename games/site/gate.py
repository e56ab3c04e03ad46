"""The door to Django, which by itself spools any body and starts any number of threads."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from django.conf import settings

from games.site.errors import Refused
from rules.variant.limits import FILE_BYTES

AT_ONCE = 4
MOST_WAITING = 1000
BODY_SECONDS = 30


class Gate:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._places = asyncio.Semaphore(AT_ONCE)
        self._inside = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            # The body is read first, so that a slow phone doesn't hold one of the places.
            body = await _read_body(scope, receive)
            if self._inside >= AT_ONCE + MOST_WAITING:
                raise Refused(503, "overloaded", "The site is very busy. Try again in a moment.")
        except Refused as refusal:
            await refuse(refusal, send, "http.response")
            return
        messages: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        messages.put_nowait({"type": "http.request", "body": body})
        self._inside += 1
        try:
            async with self._places:
                # Django never hears of a disconnect, which would make it abandon the request's
                # thread, and that thread's database connection with it.
                await self._application(scope, messages.get, send)
        finally:
            self._inside -= 1


async def _read_body(scope: dict[str, Any], receive: Any) -> bytes:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    too_big = Refused(
        413,
        "too_big",
        f"A request can be at most {most // 1024} KB, and a rules file {FILE_BYTES // 1024} KB.",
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
    raise Refused(408, "incomplete", "The request never arrived whole. Try again.")


async def refuse(refusal: Refused, send: Any, kind: str) -> None:
    """Answers a request, or a socket's handshake, without Django."""
    headers = {"Content-Type": "application/json", **refusal.headers}
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    await send({"type": f"{kind}.start", "status": refusal.status, "headers": encoded})
    await send({"type": f"{kind}.body", "body": json.dumps(refusal.body).encode()})
