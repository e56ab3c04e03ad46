"""The types of value that a setting holds.

Each type reads its value as people type it, writes it back in one form, and describes itself for
the JSON Schema, the reference page and the editor.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any

from frozendict import frozendict
from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from rules.dialects import Dialect
from rules.groups.canonical import canonical, read_canonical
from rules.groups.goals import Goal
from rules.groups.needs import need_name
from rules.groups.shapes import Needs
from rules.messages import THIS, Words, listed, quoted, say
from rules.problems import Unreadable
from rules.spans import span_text
from rules.variant import limits
from rules.variant.reading.nodes import Items, Node, Scalar, from_data
from rules.variant.reading.phase_text import read_phase, reading_of
from rules.variant.reading.typed import (
    MINUTES,
    bare,
    line_of_text,
    nearest,
    number_span,
    squeezed,
    whole_number,
    word,
)

NONE = {"", "none", "null", "~", "no_limit", "unlimited"}
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class SettingType(ABC):
    """Attached to a schema field with `Annotated`, it takes over from pydantic's own reading."""

    @property
    @abstractmethod
    def expected(self) -> Words:
        """What may be written, to follow "should be"."""

    @abstractmethod
    def parse(self, text: str) -> Any: ...

    @abstractmethod
    def json_schema(self) -> dict[str, Any]: ...

    def read(self, node: Node) -> Any:
        if not isinstance(node, Scalar):
            message = say("{subject} should be {what}, on one line.", **self._about)
            raise Unreadable("wrong_type", message)
        return self.parse(node.text)

    def write(self, value: Any) -> Any:
        return value

    def spelled(self, value: Any, dialect: Dialect) -> Any:
        """As `write` has it, unless people with such a deck would write it otherwise."""
        return self.write(value)

    def refuse(self, text: str, code: str = "bad_value", **params: Any) -> Unreadable:
        message = (
            say("{subject} should be {what}, not {given}.", given=quoted(text), **self._about)
            if text.strip()
            else say("{subject} should be {what}, but it is empty.", **self._about)
        )
        return Unreadable(code, message, **params)

    def restore(self, stored: Any) -> Any:
        """From what `write` gave."""
        return self.read(from_data(stored))

    @property
    def _about(self) -> dict[str, Words]:
        return {"subject": THIS, "what": self.expected}

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self.restore,
            serialization=core_schema.plain_serializer_function_ser_schema(self.write),
        )

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return self.json_schema()


class Whole(SettingType):
    """A whole number between two limits; perhaps also `none`, or another word."""

    def __init__(self, least: int, most: int, *words: str) -> None:
        self.least, self.most, self.words = least, most, words

    @property
    def expected(self) -> Words:
        numbers = say("a whole number from {least} to {most}", least=self.least, most=self.most)
        return listed([numbers, *self.words], "or")

    def parse(self, text: str) -> int | str | None:
        if "none" in self.words and word(text) in NONE:
            return None
        if word(text) in self.words:
            return word(text)
        number = whole_number(text)
        if number is None:
            raise self.refuse(text)
        if not self.least <= number <= self.most:
            raise self.refuse(text, "out_of_range", least=self.least, most=self.most)
        return number

    def json_schema(self) -> dict[str, Any]:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        words = [*self.words, None] if "none" in self.words else list(self.words)
        return {"anyOf": [number, {"enum": words}]} if words else number


class Choice(SettingType):
    """One of a few keywords, each with the answer that the editor shows for it."""

    def __init__(self, **answers: str) -> None:
        self.answers = answers
        self._keywords = {squeezed(keyword): keyword for keyword in answers}

    @property
    def expected(self) -> Words:
        return listed(self.answers, "or")

    def keyword_in(self, text: str) -> str | None:
        return self._keywords.get(squeezed(text))

    def parse(self, text: str) -> Any:
        if keyword := self.keyword_in(text):
            return keyword
        closest = nearest(text, self.answers)
        if not nearest(text, self.answers, cutoff=0.5):
            raise self.refuse(text, "unknown_value", nearest=closest)
        message = say(
            "{subject} should be {what}, not {given}. Did you mean {nearest}?",
            given=quoted(text),
            nearest=closest,
            **self._about,
        )
        raise Unreadable("unknown_value", message, nearest=closest)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.answers)}


class ChoiceOrBlank(Choice):
    """Left blank, it is None."""

    def parse(self, text: str) -> Any:
        return None if word(text) in NONE else super().parse(text)

    def json_schema(self) -> dict[str, Any]:
        return {"enum": [*self.answers, None]}


class YesNo(Choice):
    def __init__(self) -> None:
        super().__init__(yes=say("Yes"), no=say("No"))

    def parse(self, text: str) -> bool:
        return _YES_NO[word(text) if word(text) in _YES_NO else super().parse(text)]

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


class Span(SettingType):
    """A range such as 2-6, or one number."""

    def __init__(self, within: range) -> None:
        self.within = within

    @property
    def expected(self) -> Words:
        return say(
            "one number or a range, low to high, within {limits}", limits=self.write(self.within)
        )

    def span_in(self, text: str) -> range | None:
        return number_span(text)

    def parse(self, text: str) -> range:
        span = self.span_in(text)
        if not span:
            raise self.refuse(text)
        if span[0] not in self.within or span[-1] not in self.within:
            raise self.refuse(text, "out_of_range", least=self.within[0], most=self.within[-1])
        return span

    def write(self, value: range) -> str:
        return span_text(value, "-")

    def json_schema(self) -> dict[str, Any]:
        number = {"type": "integer", "minimum": self.within[0], "maximum": self.within[-1]}
        return {"anyOf": [{"type": "string", "pattern": r"^\d+( ?(-|–|to) ?\d+)?$"}, number]}


class Text(SettingType):
    """Free text. Left blank, it is `blank`."""

    def __init__(self, longest: int, *, blank: str | None = "", lines: bool = False) -> None:
        self.longest, self.blank, self.lines = longest, blank, lines

    @property
    def expected(self) -> Words:
        return say("text of at most {most} characters", most=self.longest)

    def read(self, node: Node) -> str | None:
        return self.parse(line_of_text(node))

    def parse(self, text: str) -> str | None:
        lines = [" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines()]
        text = ("\n" if self.lines else " ").join(line for line in lines if line)
        if len(text) > self.longest:
            raise Unreadable(
                "too_long",
                say(
                    "{subject} can be at most {most} characters, and is {length}. Shorten it.",
                    subject=THIS,
                    most=self.longest,
                    length=len(text),
                ),
                limit=self.longest,
            )
        if re.search("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
            message = say(
                "{subject} holds an invisible control character. Retype it.", subject=THIS
            )
            raise Unreadable("bad_value", message)
        return text or self.blank

    def json_schema(self) -> dict[str, Any]:
        types = ["string", "number"] + ["null"] * (self.blank is None)
        return {"type": types, "maxLength": self.longest}


class Minutes(Text):
    def parse(self, text: str) -> str | None:
        span = number_span(MINUTES.sub("", bare(text)))
        if span:
            return span_text(span, "-")
        return None if word(text) in NONE else super().parse(text)


class PhaseNeeds(SettingType):
    expected = say("a phase in words, such as “2 sets of 3”")
    examples = ("2 sets of 3", "set of 4 + run of 4", "7 red cards", "run 5 (odd, max_wilds 0)")

    def read(self, node: Node) -> Needs:
        return self.parse(line_of_text(node))

    def parse(self, text: str) -> Needs:
        return read_phase(text).needs

    def write(self, value: Needs) -> str:
        return canonical(value)

    def restore(self, stored: Any) -> Needs:
        return read_canonical(str(stored))

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": list(self.examples)}


class GroupKinds(SettingType):
    expected = say(
        "a list of up to {most} groups, such as [set of 3, run of 4]", most=limits.GROUPS
    )

    def read(self, node: Node) -> Needs:
        items = node.items if isinstance(node, Items) else [node]
        if len(items) > limits.GROUPS:
            raise self._too_many()
        return self._kinds([line_of_text(item) for item in items])

    def parse(self, text: str) -> Needs:
        return self._kinds([text])

    def write(self, value: Needs) -> list[str]:
        return [canonical((need,)) for need in value]

    def in_words(self, value: Needs) -> str:
        """On one line that reads back: "set of 3, run of 4"."""
        names = [need_name(need) for need in value]
        for text in (listed(names, "comma"), listed(names, "plus")):
            with suppress(Unreadable):
                if self.parse(text) == value:
                    return text
        return canonical(value)

    def restore(self, stored: Any) -> Needs:
        return tuple(need for text in stored for need in read_canonical(str(text)))

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}, "maxItems": limits.GROUPS}

    def _kinds(self, texts: list[str]) -> Needs:
        given = [text for text in texts if word(text) not in {*NONE, "no", "false"}]
        kinds = tuple(dict.fromkeys(need for text in given for need in self._groups(text)))
        if len(kinds) > limits.GROUPS:
            raise self._too_many()
        return kinds

    def _groups(self, text: str) -> Needs:
        """Here, and in no phase, "or" may join groups, and a plural needs no count."""
        as_a_phase = re.sub(r"\b(set|run)s\b", r"\1", text, flags=re.I).replace(" or ", " + ")
        reading = reading_of(text) or reading_of(as_a_phase) or read_phase(text)
        if reading.keys.keys() <= set(Goal._fields):
            goal = Goal(reading.needs, **reading.keys).settled
            if not goal.has_conditions:
                return goal.needs
        raise self.refuse(text)

    def _too_many(self) -> Unreadable:
        message = say("{subject} should be {what}. Take some out.", **self._about)
        return Unreadable("too_many_groups", message, limit=limits.GROUPS)


class CardScores:
    """`scoring.cards`, which has a reader of its own. Here it is only kept from being changed."""

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(frozendict, handler(dict[str, int]))
