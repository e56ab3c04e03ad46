"""Tells the apps above this one that a game has begun, and nothing of the game itself."""

from uuid import UUID

from django.dispatch import Signal
from django.http import HttpRequest

from games.site.access import limits

# Sent with the `revision_id`, and the `holder` and `address` of whoever began it.
game_begun = Signal()


def tell(request: HttpRequest, revision_id: UUID, holder: str | None) -> None:
    """The game is saved by now, so a receiver's failure is only logged."""
    address = limits.address_of(request)
    game_begun.send_robust(None, revision_id=revision_id, holder=holder, address=address)
