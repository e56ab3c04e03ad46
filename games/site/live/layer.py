"""The channel layer of a site that has one process."""

import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class _Mailbox:
    """For one reader. An `asyncio.Queue` takes 3 KB, and there is one for every socket."""

    __slots__ = ("_arrival", "messages")

    def __init__(self) -> None:
        self.messages: list[dict[str, Any]] = []
        self._arrival: asyncio.Future[None] | None = None

    def put(self, message: dict[str, Any]) -> None:
        self.messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> dict[str, Any]:
        if not self.messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self.messages.pop(0)


class ProcessLayer(InMemoryChannelLayer):
    """Its parent sweeps all sockets, and makes a queue, for every message.

    Here consumers leave their groups when they close, so there is nothing to sweep.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._mailboxes: dict[str, _Mailbox] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        channel = await super().new_channel(prefix)
        self._mailboxes[channel] = _Mailbox()
        return channel

    async def receive(self, channel: str) -> dict[str, Any]:
        try:
            return await self._mailboxes[channel].get()
        except asyncio.CancelledError:
            self._mailboxes.pop(channel, None)
            raise

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self.deliver(group, message)

    def deliver(self, group: str, message: dict[str, Any]) -> None:
        """It neither waits nor fails, and so needs no task and no time limit."""
        for channel in self.groups.get(group, ()):
            mailbox = self._mailboxes.get(channel)
            if mailbox and len(mailbox.messages) < self.capacity:
                mailbox.put(message)
