"""What became of each thing in an import."""

from typing import Literal, NamedTuple

from games.rulesets.models import Ruleset
from games.scorepads.models import Scorepad
from rules.messages import Words, say, sentences

State = Literal["new", "updated", "here", "differs"]
_SAYINGS = {
    "new": say("Imported."),
    "updated": say("Brought up to date."),
    "here": say("Here already."),
    "differs": say("The file has it differently, so it was left as it is here."),
}


class Arrival(NamedTuple):
    thing: Ruleset | Scorepad
    name: str
    state: State
    code_in_file: str

    @property
    def saying(self) -> Words:
        moved = say(
            "Its code {old} is or was in use, so here it is {new}.",
            old=self.code_in_file,
            new=self.thing.code,
        )
        is_moved = self.state == "new" and self.thing.code != self.code_in_file
        return sentences(_SAYINGS[self.state], is_moved and moved)
