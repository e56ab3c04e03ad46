"""The playtest's replies, for OpenAPI."""

from pydantic import BaseModel, Field


class Progress(BaseModel):
    progress: float = Field(description="From 0 to 1.")


class PhaseReport(BaseModel):
    needs: str
    text: str
    dealt_chance: float | None = Field(description="A fraction.")
    deals: int = Field(
        description="What that rests on: 100,000 (4,000 for a whole hand) unless cut short. "
        "With none, a chance of 0 is exact."
    )
    mean_turns: float | None
    turns_error: float | None = Field(description="The standard error of that mean.")
    play_outs: int = Field(
        description="What those rest on: 2,000 (200 for a whole hand) unless cut short."
    )
    difficulty: str | None


class Spread(BaseModel):
    median: int | None
    p10: int | None
    p90: int | None


class Report(BaseModel):
    """A figure is null only where the report was cut short, and it would rest on nothing."""

    bot: str
    players: int
    cut_short: bool = Field(description="There are fewer play-outs, deals or games than usual.")
    out_of_time: bool = Field(description="A clock made the cut, so another run may differ.")
    play_outs: int = Field(description="The fewest that any phase had.")
    phases: list[PhaseReport]
    classic_turns: list[float | None] = Field(
        description="`mean_turns` for the ten classic phases."
    )
    games: int
    played_rounds: int
    stalled_rounds: int = Field(description="How many of those ended with no one out.")
    unfinished_games: int
    rounds: Spread
    minutes: Spread
    seconds_per_turn: int
    seconds_per_round: int
    warnings: list[str]
