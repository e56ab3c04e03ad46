"""What the book keeps of one game. It is stored, so a new field needs a default."""

from datetime import datetime

from pydantic import BaseModel

from games.book.names import shown
from rules.messages import isolated


class Player(BaseModel):
    id: int  # A seat's, or a scorepad's own.
    name: str  # No two in a game match.
    has_a_line: bool  # False for a bot, a deleted account, and someone who played no round.
    left: bool = False
    place: int = 1
    won: bool = False
    score: int | None = None  # None where it can't be compared with others.
    wait: int = 0  # The most rounds in a row on one phase.
    wait_phase: int | None = None

    @property
    def label(self) -> str:
        return shown(self.name, is_person=self.has_a_line)


class Trouble(BaseModel):
    """How people did on one phase. A try is one person's round."""

    tries: int = 0
    missed: int = 0
    longest: int = 0


class Summary(BaseModel):
    rules_name: str
    began: datetime
    players: list[Player] = []
    is_over: bool = False
    is_whole: bool = False  # It wasn't ended early.
    rounds: int = 0
    seconds: int | None = None
    phases: dict[str, Trouble] = {}  # By `waits.phase_keys`.

    @property
    def has_a_result(self) -> bool:
        return self.is_over and self.rounds > 0

    @property
    def names(self) -> list[str]:
        return [isolated(player.name) for player in self.players if not player.left]

    @property
    def winners(self) -> list[str]:
        return [isolated(player.name) for player in self.players if player.won]
