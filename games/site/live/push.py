"""Pushing a committed change to every open socket of a table or scorepad."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from channels.layers import BaseChannelLayer, get_channel_layer
from django.conf import settings
from django.db import transaction
from pydantic_core import to_json

from games.site.languages.catalogs import language
from games.site.live import uptime
from games.site.live.layer import ProcessLayer
from rules.language import reader, reading_in
from rules.messages import translated

logger = logging.getLogger(__name__)
PUSH_SECONDS = 1
SPECTATOR = ""
# This process's open sockets, by their group and their language's code.
listening = Counter[tuple[str, str]]()
_serving: dict[str, asyncio.AbstractEventLoop] = {}
_sending: set["asyncio.Task[None]"] = set()  # The loop keeps no task alive.


class Update(NamedTuple):
    """Frames that take a client from version `since` to `version`, by language and audience.

    A socket whose language has none looks for itself. All do, where the audiences have changed.
    """

    since: int
    version: int
    frames: dict[str, dict[str, str]]
    due: float | None = None  # The timestamp at which this version runs out by itself.


def frame(**content: Any) -> str:
    return to_json(translated(content)).decode()


def frames(name: str, common: dict[str, Any], own: dict[str, dict[str, Any]]) -> dict[str, str]:
    """Each audience's `frame` of `common | own`. The two share no key, and neither is empty."""
    start = frame(**{name: common}).removesuffix("}}")
    return {audience: f"{start},{frame(**part)[1:]}}}" for audience, part in own.items()}


def in_each_language(group: str, make: Callable[[], dict[str, str]]) -> dict[str, dict[str, str]]:
    """The frames that `make` gives, for the present reader and for the group's sockets."""
    made = {}
    for code, _ in settings.LANGUAGES:
        if code == reader().code or (group, code) in listening:
            with reading_in(language(code)):
                made[code] = make()
    return made


def push(group: str, update: Update) -> None:
    broadcast(group, {"type": "changed", **update._asdict()})


def broadcast(group: str, message: dict[str, Any]) -> None:
    """Sent after the commit. If it fails, the change stands and sockets catch up by themselves."""
    if loop := _serving.get("loop"):
        transaction.on_commit(
            lambda: loop.call_soon_threadsafe(_start_sending, group, message), robust=True
        )


def start_pushing() -> None:
    """Pushes go to the server's event loop, and no request waits for one."""
    _serving["loop"] = asyncio.get_running_loop()
    uptime.keep_watch()


def the_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer


def _start_sending(group: str, message: dict[str, Any]) -> None:
    if isinstance(layer := the_layer(), ProcessLayer):
        layer.deliver(group, message)
    else:
        _sending.add(task := asyncio.create_task(_send(group, message)))
        task.add_done_callback(_sending.discard)


async def _send(group: str, message: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(PUSH_SECONDS):
            await the_layer().group_send(group, message)
    except Exception as error:
        logger.warning("A push failed, so sockets will catch up late: %r", error)
