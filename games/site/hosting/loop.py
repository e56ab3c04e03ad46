"""The server's event loop. uvloop takes the interpreter from a move's thread for each callback."""

import asyncio
import sys
from asyncio.constants import ACCEPT_RETRY_DELAY
from typing import Any

# As uvicorn asks for it. Windows has a loop of its own, for more than 512 sockets.
NAME = "asyncio" if sys.platform == "win32" else f"{__name__}:Loop"


class Loop(asyncio.SelectorEventLoop):
    """With no files left, asyncio's own logs and retries for every place in the backlog."""

    def __init__(self) -> None:
        super().__init__()
        self._not_before: dict[object, float] = {}

    def _start_serving(
        self, protocol: Any, listener: Any, ssl: Any, server: Any, backlog: int, *more: Any
    ) -> None:
        if self.time() >= self._not_before.get(listener, 0):
            self._not_before[listener] = self.time() + ACCEPT_RETRY_DELAY / 2
            super()._start_serving(protocol, listener, ssl, server, 1, *more)  # type: ignore[misc]
