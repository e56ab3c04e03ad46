"""What an import reads of an export. The rest of the file is for people."""

from typing import Annotated, Any
from uuid import UUID, uuid4

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt, StrictStr

from games.site import codes
from games.site.stopping import Moment
from rules import PRESETS, Unreadable
from rules.messages import quoted, say
from rules.variant.limits import FILE_BYTES
from rules.variant.setting_types import Text

FORMAT = 2  # Format 1 didn't say so, and has too little of its scorepads to bring them.
MOST_RULESETS = 1000
MOST_REVISIONS = 5000
MOST_PADS = 5000


def _random_code(text: str) -> str:
    if not codes.is_random(text):
        raise Unreadable("damaged", say("{text} isn't a code.", text=quoted(text)))
    return text


def _preset_name(text: str) -> str:
    if text not in PRESETS:
        raise Unreadable("damaged", say("This site has no preset {name}.", name=quoted(text)))
    return text


Code = Annotated[StrictStr, AfterValidator(_random_code)]
Preset = Annotated[StrictStr, AfterValidator(_preset_name)]
AnyCode = Annotated[StrictStr, Field(pattern=f"^{codes.CodeConverter.regex}$")]
Label = Annotated[StrictStr, AfterValidator(Text(80).parse)]
Number = Annotated[StrictInt, Field(ge=1, lt=2**31)]


class Coded(BaseModel):
    code: Code
    origin: Code | Annotated[StrictStr, Field(max_length=0)] = ""
    proof: Annotated[StrictStr, Field(max_length=64)] = ""

    @property
    def first_code(self) -> str:
        """On the site where it was made."""
        return self.origin or self.code


class Rules(BaseModel):
    id: UUID = Field(default_factory=uuid4)  # Means something only within the file.
    number: Number
    rules: dict[str, Any]


class OwnRevision(Rules):
    created: Moment
    yaml: Annotated[StrictStr, Field(max_length=4 * FILE_BYTES, pattern=r"^[^\x00]*$")]


class OtherRules(Rules):
    """A scorepad's, where they are a preset's or someone else's."""

    extends: Preset
    is_preset: StrictBool


class OwnRuleset(Coded):
    based_on: AnyCode | None = None
    revisions: list[OwnRevision] = Field(min_length=1)


class Stored(BaseModel):
    rules_id: UUID
    touched: Moment
    paper: dict[str, Any]


class Pad(Coded):
    open_to_all: StrictBool = False
    rematch: Code | None = None
    stored: Stored | None = None


class Table(BaseModel):
    """It doesn't move, and is only counted."""

    code: StrictStr


class Merge(BaseModel):
    name: Label
    counts_as: Label


class Book(BaseModel):
    merged_names: list[Merge] = Field([], max_length=1000)
    left_out: list[AnyCode] = []
    cleared_tables: list[Table] = []


class File(BaseModel):
    format: Number = 1
    rules: list[OwnRuleset] = Field(max_length=MOST_RULESETS)
    scorepads: list[Pad] = Field(max_length=MOST_PADS)
    tables: list[Table]  # Once for each seat that was held.
    other_rules: list[OtherRules] = []
    favorites: list[AnyCode] = Field([], max_length=MOST_REVISIONS)
    book: Book = Book(merged_names=[])

    @property
    def all_rules(self) -> list[Rules]:
        return [*(each for own in self.rules for each in own.revisions), *self.other_rules]
