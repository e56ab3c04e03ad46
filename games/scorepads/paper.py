"""What has been written on a scorepad. It holds entries, never totals, so any can be corrected.

These types are what is stored, and owe nothing to the engine's. To change one, add a step to
`UPGRADES` and a fixture; a test holds them to the newest `paper-schema.json` in the fixtures.
"""

import hashlib
import json
from collections import Counter
from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import BaseModel, Field, model_validator

from games.site.names import labels
from rules.messages import Words, say
from rules.stored.upgrades import Chain, Data

UPGRADES = Chain(
    lambda paper: {"drawn": {}} | paper,
    lambda paper: {"began": None, "stop_at": None} | paper,
    lambda paper: {"pages": []} | paper,
)


class Outcome(BaseModel):
    points: int = 0  # For the cards alone.
    laid_down: bool = False
    went_out: bool = False
    phase: int | None = None  # Where the order is free: the one laid down, or else drawn.


class Written(BaseModel):
    """One player's result. `cards` and `faces` are empty where only the points were given."""

    result: Outcome
    cards: list[str] = []
    faces: list[str] = []  # Cards without their colors.


class Round(BaseModel):
    kind: Literal["round"] = "round"
    results: dict[int, Written]  # By player id.
    is_playoff: bool = False
    tied: list[int] | None = None  # Whose tie a playoff was to break.
    overruled: bool = False
    passed_deal: bool = True  # Until someone names the dealer afresh.
    token: str | None = None  # Its id. The phone that sent it may choose, so as to know it again.
    at: datetime | None = None  # When it was written down, which may be long before it was sent.


class Arrival(BaseModel):
    kind: Literal["joined", "left"]
    player: int
    token: str | None = None  # By which the phone that added them learns their id.


class Adjustment(BaseModel):
    kind: Literal["adjusted"] = "adjusted"
    player: int
    points: int = 0
    phase: int | None = None
    reopens: bool = False  # Where the order is free: `phase` goes back on, rather than ticked off.
    note: str = ""
    token: str | None = None  # By which the phone that sent it knows that it has arrived.


class EarlyEnd(BaseModel):
    kind: Literal["ended"] = "ended"
    out_of_time: bool = False


class Revised(BaseModel):
    """From here on, the game is under another revision of its rules."""

    kind: Literal["revised"] = "revised"
    was: UUID
    now: UUID
    number: int  # Of the new one.


Entry = Annotated[Round | Arrival | Adjustment | EarlyEnd | Revised, Field(discriminator="kind")]


def _digest(entry: Round) -> str:
    """Phones keep ids that are made from this, so what goes into it must never change."""
    results = sorted((player, each.result) for player, each in entry.results.items())
    values = [[player, r.points, r.laid_down, r.went_out, r.phase] for player, r in results]
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:12]


class Page(BaseModel):
    """Older entries, which are stored apart from their paper."""

    format: int = UPGRADES.newest
    entries: list[Entry]


class Turned(BaseModel):
    """What a paper knows of a page without opening it."""

    digest: str
    size: int  # In bytes.
    entries: int
    rounds: int
    playoffs: int  # Among those rounds.
    revisions: list[Revised]


class Paper(BaseModel):
    format: int = UPGRADES.newest
    names: list[str]  # A player's id is their place here, for ever.
    starters: int  # Ids below this were there from the start.
    order: list[int]  # Those still playing, round the table.
    dealer: int
    pages: list[Turned] = []
    entries: list[Entry] = []  # The open ones, which come after the pages'.
    drawn: dict[int, int] = {}  # Where the order is random: each player's phase for the next round.
    began: datetime | None = None
    stop_at: datetime | None = None

    @classmethod
    def read(cls, stored: Data) -> Self:
        data = UPGRADES.upgraded(stored, stored.get("format", 1))
        return cls.model_validate(data | {"format": UPGRADES.newest})

    def to_data(self) -> Data:
        return self.model_dump(mode="json")

    @model_validator(mode="after")
    def _name_every_round(self) -> Self:
        """A round stored with no id gets one from its results, which undo's papers agree on."""
        seen = Counter[str]()
        for entry in self.rounds:
            if entry.token is None:
                digest = _digest(entry)
                seen[digest] += 1
                entry.token = f"{digest}-{seen[digest]}"
        return self

    @property
    def labels(self) -> list[str]:
        return labels(self.names)

    @property
    def departed(self) -> list[int]:
        return [player for player in range(len(self.names)) if player not in self.order]

    @property
    def rounds(self) -> list[Round]:
        """The open ones."""
        return [entry for entry in self.entries if isinstance(entry, Round)]

    @property
    def revisions(self) -> list[Revised]:
        turned = [switch for page in self.pages for switch in page.revisions]
        return turned + [entry for entry in self.entries if isinstance(entry, Revised)]

    @property
    def length(self) -> int:
        return sum(page.entries for page in self.pages) + len(self.entries)

    @property
    def round_count(self) -> int:
        return self.rounds_before() + len(self.rounds)

    def rounds_before(self, page: int | None = None) -> int:
        """Those before that page, or else before the open entries."""
        return sum(each.rounds for each in self.pages[:page])

    @property
    def ran_out_of_time(self) -> bool:
        return any(isinstance(entry, EarlyEnd) and entry.out_of_time for entry in self.entries)

    def numbers(self) -> dict[str | None, int]:
        """Of the open rounds, by id. A playoff takes no number."""
        first = 1 + sum(page.rounds - page.playoffs for page in self.pages)
        numbered = (entry.token for entry in self.rounds if not entry.is_playoff)
        return {token: number for number, token in enumerate(numbered, first)}

    def name_of(self, entry: Round) -> Words:
        if entry.is_playoff:
            return say("the playoff")
        return say("round {number}", number=self.numbers()[entry.token])

    def name_dealer(self, player: int) -> None:
        self.dealer = player
        for entry in self.rounds:
            entry.passed_deal = False

    def pass_deal(self, by: int = 1) -> None:
        self.dealer = self.order[(self.order.index(self.dealer) + by) % len(self.order)]
