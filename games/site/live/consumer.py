"""What the table's and the scorepad's sockets share: who may connect, and staying in step."""

import asyncio
import logging
import random
from collections import Counter
from contextlib import suppress
from typing import Any, ClassVar
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, parse_cookie
from pydantic_core import from_json
from uvicorn.protocols.utils import ClientDisconnected

from games.site.access import holders, limits, sessions
from games.site.errors import Refused, refusal_or_raise, refuse
from games.site.languages.choosing import accepted
from games.site.live import browsers
from games.site.live.push import SPECTATOR, Update, frame, listening, the_layer
from games.site.live.threads import in_steps, in_worker
from games.site.live.writes import Steps
from rules.language import reader, reading_in
from rules.messages import plural, say

logger = logging.getLogger(__name__)
HANDSHAKE = "websocket.http.response"
INTERNAL_ERROR = 1011
# How often an open socket checks for a push that it missed.
TICK_SECONDS = 10 if settings.REDIS_URL else 60


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


class LiveConsumer(AsyncWebsocketConsumer):
    """A subclass's `arrive`, `catch_up`, `act` and `depart` run in a worker thread."""

    open_sockets: ClassVar[Counter[str]] = Counter()
    code: str
    holder: str | None = None
    audience = SPECTATOR  # Which of an update's frames this socket gets.
    version: int | None = None
    due: float | None = None  # Of the update that it showed last.
    _listening: "asyncio.Task[None] | None" = None
    _ticking: "asyncio.Task[None] | asyncio.TimerHandle | None" = None
    _address: str | None = None

    def __init__(self) -> None:
        super().__init__()
        self._query: dict[str, list[str]] = {}
        self._joined: list[str] = []
        self._looking = asyncio.Lock()  # So that an older look never has the last word.

    def group(self) -> str:
        raise NotImplementedError

    def arrive(self, holder: str | None, query: dict[str, list[str]]) -> None:
        """Works out `audience`."""

    def catch_up(self) -> Update | None:
        """What has happened since `version`, or None if nothing has."""
        raise NotImplementedError

    def act(self, body: object) -> Steps[Update | None]:
        raise Refused(400, "read_only", say("This socket only sends."))

    def depart(self) -> None:
        pass

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task for each message, and holds pushes up behind a move."""
        self.scope, self.base_send, self.channel_layer = scope, send, the_layer()
        self._query = parse_qs(scope["query_string"].decode("latin-1"))
        # A page can't set a socket's headers, so it names its language in the query.
        asked = self._query.get("language") or [self._headers().get("accept-language", "")]
        with reading_in(accepted(asked[0])):
            await self._serve(receive, send)

    async def _serve(self, receive: Any, send: Any) -> None:
        try:
            self.channel_name = await self.channel_layer.new_channel()
            while (message := await receive())["type"] != "websocket.disconnect":
                await self.dispatch(message)
        except ClientDisconnected:
            pass
        except Exception as error:
            if self.version is not None:
                raise
            # Before the first frame, what is left to fail is joining the channel layer.
            logger.error("A socket could not open: %r", error)
            refusal = Refused(503, "unavailable", say("Live updates are down. Poll for now."))
            await refuse(refusal, send, HANDSHAKE)
        finally:
            await self._clean_up()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels first waits on its one sync thread, to tidy connections that we don't use.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        address = limits.network((self.scope.get("client") or [""])[0])
        self._address = address
        self.open_sockets[address] += 1
        listening[self.group(), reader().code] += 1
        try:
            if settings.RATE_LIMITS and self.open_sockets[address] > limits.OPEN_SOCKETS:
                message = plural(
                    "At most {n} socket may be open from one network.",
                    "At most {n} sockets may be open from one network.",
                    limits.OPEN_SOCKETS,
                )
                raise Refused(429, "rate_limited", message)
            browser = await in_worker(self._admit, address)
            # Joined before the first read, so that no change falls between the two.
            await self._join(self.group(), browser, browsers.account_group(self.holder))
            update = await in_worker(self.catch_up)
        except Exception as error:
            await refuse(refusal_or_raise(error), self.base_send, HANDSHAKE)
            return
        await self.accept()
        await self._show(update)
        self._listening = asyncio.create_task(self._listen())
        self._tick_later()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            body = _read(text_data or bytes_data or "")
            if body == {"ping": True}:
                await self.send(frame(pong=True))
            elif update := await in_steps(self.act(body), self.group()):
                await self._follow(update)
        except Exception as error:
            await self.send(frame(error=refusal_or_raise(error).body))

    async def changed(self, message: dict[str, Any]) -> None:
        await self._follow(
            Update(**{key: value for key, value in message.items() if key != "type"})
        )

    async def shut_out(self, message: dict[str, Any]) -> None:
        """Some holders have lost their passes, with no new version. Each starts again."""
        if self.holder in message["holders"]:
            await self._start_again(self.holder)

    async def session_changed(self, message: dict[str, Any]) -> None:
        """This browser has signed in or out, in another tab."""
        await self._join(message["group"], browsers.account_group(message["holder"]))
        await self._start_again(message["holder"])

    async def signed_out(self, message: dict[str, Any]) -> None:
        """An account has a new password, which ends its sessions in all browsers `but` one."""
        if self.holder == message["holder"] and message["but"] not in self._joined:
            await self._start_again(None)

    async def _start_again(self, holder: str | None) -> None:
        async with self._looking:
            self.holder = holder
            await in_worker(self.arrive, holder, self._query)
            self.version = None
        await self.tick()

    async def _join(self, *groups: str | None) -> None:
        for group in filter(None, groups):
            self._joined.append(group)
            await self.channel_layer.group_add(group, self.channel_name)

    async def _follow(self, update: Update) -> None:
        async with self._looking:
            if reader().code in update.frames and update.since == self.version:
                await self._show(update)
        if update.version > (self.version or 0):
            await self.tick()

    async def _show(self, update: Update | None) -> None:
        if update and (self.version is None or update.version > self.version):
            self.version, self.due = update.version, update.due
            frames = update.frames[reader().code]
            await self.send(frames.get(self.audience) or frames[SPECTATOR])

    async def tick(self) -> None:
        try:
            async with self._looking:
                await self._show(await in_worker(self.catch_up))
        except Exception as error:
            refusal_or_raise(error)  # If storage is down, the next tick tries again.

    async def _listen(self) -> None:
        try:
            while True:
                await self.dispatch(await self.channel_layer.receive(self.channel_name))
        except Exception as error:
            with suppress(OSError, RuntimeError):  # It has closed already.
                await self.close(INTERNAL_ERROR)
                logger.error("A socket could not keep up, and was closed: %r", error)

    def _tick_later(self) -> None:
        """By a timer, since a sleeping task would take 1 KB more for every socket."""
        delay = TICK_SECONDS * random.uniform(0.5, 1)
        self._ticking = asyncio.get_running_loop().call_later(delay, self._wake, self.version)

    def _wake(self, version: int | None) -> None:
        if self.version == version:
            self._ticking = asyncio.create_task(self._tick_and_go_on())
        else:
            self._tick_later()

    async def _tick_and_go_on(self) -> None:
        await self.tick()
        self._tick_later()

    def _admit(self, address: str) -> str | None:
        """Gives the group of its browser's sockets, if it came by a cookie."""
        limits.CONNECTING.spend(address)
        limits.WRONG_CODES.check(address)
        headers = self._headers()
        bearer = holders.of_bearer(headers)
        session_key = None if bearer else sessions.key_in(parse_cookie(headers.get("cookie", "")))
        self.holder = bearer or _browser(headers, session_key)
        try:
            self.arrive(self.holder, self._query)
        except Refused as refusal:
            if refusal.status == 404:
                limits.WRONG_CODES.count(address)
            raise
        return session_key and browsers.group(session_key)

    def _headers(self) -> dict[str, str]:
        return {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}

    async def _clean_up(self) -> None:
        for waiting in filter(None, (self._listening, self._ticking)):
            waiting.cancel()
        if self._address is not None:
            _count_out(self.open_sockets, self._address)
            _count_out(listening, (self.group(), reader().code))
            with suppress(Exception):
                async with asyncio.timeout(0):  # A layer drops a channel when a wait is cancelled.
                    while True:
                        await self.channel_layer.receive(self.channel_name)
            with suppress(Exception):
                for group in self._joined:
                    await self.channel_layer.group_discard(group, self.channel_name)
            with suppress(Exception):
                await in_worker(self.depart)


def _count_out(counts: Counter[Any], key: object) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]


def _browser(headers: dict[str, str], session_key: str | None) -> str | None:
    """Any site can make a browser open a socket with its cookies, so the Origin must be ours."""
    origin = headers.get("origin")
    ours = origin is not None and (
        origin == settings.SITE_URL or origin.partition("://")[2] == headers.get("host")
    )
    if (session_key or origin) and not ours:
        raise Refused(403, "bad_origin", say("This socket was opened by another site."))
    request = HttpRequest()
    request.session = SessionStore(session_key)
    request.user = get_user(request)
    return holders.of_browser(request)


def _read(text: str | bytes) -> object:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        raise Refused(400, "bad_request", say("Send each message as JSON.")) from None
