"""What the schema is written with, and what the rest of the program reads it by."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from rules.messages import Message, Words, say, sentences
from rules.variant.setting_types import SettingType


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def changed(self, **changes: Any) -> Self:
        """An unchecked copy. `model_copy` would keep cached properties that no longer hold."""
        return self.model_construct(None, **self._fields() | changes)

    def __getstate__(self) -> dict[Any, Any]:
        """Without cached properties, so that another process shares its own between the copies."""
        return super().__getstate__() | {"__dict__": self._fields()}

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).model_fields}


class Condition(NamedTuple):
    """Something that may be true of a variant, and what to say where it isn't."""

    holds: Callable[[Any], object]
    otherwise: Message
    turns_on: str  # The path of the first setting to look at, to make it true.


@dataclass(frozen=True)
class Terms:
    """All that a field says of itself, beyond its type and its default."""

    question: str = ""  # As the editor asks it.
    hint: str = ""
    topic: str = ""  # The editor's fold that it is in.
    matters_if: tuple[Condition, ...] = ()  # Where one fails, it has no effect, and gets a warning.
    needs: tuple[Condition, ...] = ()  # Where one fails, anything but its default is an error.
    inherited: bool = True

    @property
    def description(self) -> str:
        return sentences(self.hint, not self.inherited and say("Not inherited."))


def ask(default: Any, question: Words, hint: Words, **terms: Any) -> Any:
    """A setting. Its default is always the game as it was before the setting existed."""
    found = Terms(question, hint, **terms)
    field = Field(default=default, title=question, description=found.description)
    field.metadata.append(found)
    return field


def section(default: Section, **terms: Any) -> Any:
    """Its settings share these terms."""
    field: Any = Field(default=default)
    field.metadata.append(Terms(**terms))
    return field


class Setting(NamedTuple):
    """One key of the file, outside any list."""

    path: str
    kind: SettingType | None  # None for those that hold many values: lists, and scoring.cards.
    default: Any
    terms: Terms

    def of(self, variant: Section) -> Any:
        return attrgetter(self.path)(variant)

    def why_idle(self, variant: Section) -> Condition | None:
        """What it lacks to have an effect."""
        return next((each for each in self.terms.matters_if if not each.holds(variant)), None)


def settings_of(
    model: type[Section], prefix: str = "", shared: Terms | None = None
) -> Iterator[Setting]:
    for name, field in model.model_fields.items():
        terms = next(item for item in field.metadata if isinstance(item, Terms))
        if isinstance(field.default, Section):
            yield from settings_of(type(field.default), f"{prefix}{name}.", terms)
            continue
        if shared:
            matters_if = shared.matters_if + terms.matters_if
            terms = replace(terms, topic=terms.topic or shared.topic, matters_if=matters_if)
        kind = next((item for item in field.metadata if isinstance(item, SettingType)), None)
        yield Setting(prefix + name, kind, field.default, terms)
