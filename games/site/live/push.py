"""Pushing a committed change to every open socket of a table or scorepad."""

import asyncio
import logging
from typing import Any, NamedTuple

from channels.layers import BaseChannelLayer, get_channel_layer
from django.db import transaction
from pydantic_core import to_json

from games.site.live import uptime

logger = logging.getLogger(__name__)
PUSH_SECONDS = 1
SPECTATOR = ""
_serving: dict[str, asyncio.AbstractEventLoop] = {}


class Update(NamedTuple):
    """Frames that take a client from version `since` to `version`, keyed by who may see them.

    Where that has just changed there are no frames, and each socket looks for itself.
    """

    since: int
    version: int
    frames: dict[str, str]
    due: float | None = None  # The timestamp at which this version runs out by itself.


def frame(**content: Any) -> str:
    return to_json(content).decode()


def frames(name: str, common: dict[str, Any], own: dict[str, dict[str, Any]]) -> dict[str, str]:
    """Each audience's `frame` of `common | own`. The two share no key, and neither is empty."""
    start = frame(**{name: common}).removesuffix("}}")
    return {audience: f"{start},{to_json(part).decode()[1:]}}}" for audience, part in own.items()}


def push(group: str, update: Update) -> None:
    broadcast(group, {"type": "changed", **update._asdict()})


def broadcast(group: str, message: dict[str, Any]) -> None:
    """Sent after the commit. If it fails, the change stands and sockets catch up by themselves."""
    if loop := _serving.get("loop"):
        transaction.on_commit(
            lambda: asyncio.run_coroutine_threadsafe(_send(group, message), loop), robust=True
        )


def start_pushing() -> None:
    """Pushes go to the server's event loop, and no request waits for one."""
    _serving["loop"] = asyncio.get_running_loop()
    uptime.keep_watch()


def the_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None
    return layer


async def _send(group: str, message: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(PUSH_SECONDS):
            await the_layer().group_send(group, message)
    except Exception as error:
        logger.warning("A push failed, so sockets will catch up late: %r", error)
