"""A time to stop, for a table or a scorepad. The first round to end after it is the last."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Self

from django.utils import timezone
from pydantic import AwareDatetime, BaseModel, Field, StrictInt, model_validator

from rules import Unreadable
from rules.messages import say

MOST_MINUTES = 24 * 60
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class StopTime(BaseModel):
    at: Moment | None = Field(None, description="With its time zone. It may have passed.")
    minutes: StrictInt | None = Field(None, ge=0, le=MOST_MINUTES, description="In place of `at`.")

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if self.at is not None and self.minutes is not None:
            raise Unreadable("bad_request", say("Give at or minutes, not both."))
        return self

    @property
    def moment(self) -> datetime | None:
        """None takes the time away."""
        if self.minutes is None:
            return self.at
        return timezone.now() + timedelta(minutes=self.minutes)
