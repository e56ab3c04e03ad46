"""A scorepad's socket only sends. Entries are posted, so that a phone can keep and retry them."""

from typing import Any

from games.scorepads import payloads
from games.scorepads.payloads import group
from games.scorepads.services.change import find
from games.site.live.consumer import LiveConsumer
from games.site.live.push import SPECTATOR, Update


class ScorepadConsumer(LiveConsumer):
    def group(self) -> str:
        return group(self.code)

    def arrive(self, holder: str | None, query: dict[str, list[str]]) -> None:
        self.audience = payloads.OWNER if find(self.code).is_held_by(holder) else SPECTATOR

    def catch_up(self) -> Update | None:
        pad = find(self.code)
        return None if pad.version == self.version else payloads.View(pad).update_for_all()

    async def revised(self, message: dict[str, Any]) -> None:
        """There are newer rules to offer, with no new version."""
        await self._start_again(self.holder)

    async def deleted(self, message: dict[str, Any]) -> None:
        await self.close()
