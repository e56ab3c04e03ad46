"""The server's event loop. uvloop takes the interpreter from a move's thread for each callback."""

import asyncio
import sys
from typing import Any

# As uvicorn asks for it. Windows has a loop of its own, for more than 512 sockets.
NAME = "asyncio" if sys.platform == "win32" else f"{__name__}:Loop"


class Loop(asyncio.SelectorEventLoop):
    def _accept_connection(
        self, protocol: Any, listener: Any, ssl: Any, server: Any, backlog: int, *more: Any
    ) -> None:
        """One at a time. With no files left, asyncio would log and retry for the whole backlog."""
        super()._accept_connection(protocol, listener, ssl, server, 1, *more)  # type: ignore[misc]
