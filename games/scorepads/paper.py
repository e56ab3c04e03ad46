"""What has been written on a scorepad. It holds entries, never totals, so any can be corrected."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from rules.play.standings import Result
from rules.variant.limits import FORMAT


class Written(BaseModel):
    """One player's result. `cards` is empty where only the points were given."""

    result: Result
    cards: list[str] = []


class Round(BaseModel):
    kind: Literal["round"] = "round"
    results: dict[int, Written]  # By player id.
    is_playoff: bool = False
    overruled: bool = False
    token: str | None = None  # From the phone that sent it, so that sending twice enters it once.


class Arrival(BaseModel):
    kind: Literal["joined", "left"]
    player: int


class Adjustment(BaseModel):
    kind: Literal["adjusted"] = "adjusted"
    player: int
    points: int = 0
    phase: int | None = None
    reopens: bool = False  # Where the order is free: `phase` goes back on, rather than ticked off.
    note: str = ""


class EarlyEnd(BaseModel):
    kind: Literal["ended"] = "ended"


Entry = Annotated[Round | Arrival | Adjustment | EarlyEnd, Field(discriminator="kind")]


class Paper(BaseModel):
    format: int = FORMAT
    names: list[str]  # A player's id is their place here, for ever.
    starters: int  # Ids below this were there from the start.
    order: list[int]  # Those still playing, round the table.
    dealer: int
    entries: list[Entry] = []

    @property
    def rounds(self) -> list[Round]:
        return [entry for entry in self.entries if isinstance(entry, Round)]

    def pass_deal(self, by: int = 1) -> None:
        self.dealer = self.order[(self.order.index(self.dealer) + by) % len(self.order)]
