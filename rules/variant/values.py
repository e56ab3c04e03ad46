"""The kinds of value that a setting holds.

Each kind reads its value as people type it, writes it back in one form, and describes itself for
the JSON Schema, the reference page and the editor.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from rules.cards import COLOR_LETTERS
from rules.english import listed, quoted, span_text
from rules.problems import Unreadable
from rules.variant.needs import Needs, canonical
from rules.variant.nodes import Entries, Items, Node, Scalar, from_data
from rules.variant.phase_text import read_phase
from rules.variant.phase_words import NUMBER_WORDS

_NONE = {"", "none", "null", "~", "no_limit", "unlimited"}
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def bare(text: str) -> str:
    """`text` without what never matters in a word or number: case, quotes, the kind of dash."""
    text = unicodedata.normalize("NFKC", text).casefold().strip(" \t\n“”‘’\u200b")
    return re.sub("[‐‑–—−]", "-", text)


def word(text: str) -> str:
    """A key or keyword in its one spelling: "Hand size" is ``hand_size``."""
    return re.sub(r"[\s_-]+", "_", bare(text)).replace("colour", "color")


def nearest(given: str, known: Iterable[str], cutoff: float = 0) -> str | None:
    return next(iter(get_close_matches(word(given)[:40], list(known), 1, cutoff)), None)


def whole_number(text: str) -> int | None:
    text = bare(text)
    if re.fullmatch(r"[+-]?[0-9]{1,9}(?:\.0)?", text):
        return int(text.removesuffix(".0"))
    return NUMBER_WORDS.get(text)


def number_span(text: str) -> range | None:
    """ "1-9", "1 to 9" or "7" as a range, which is empty if it is written backwards."""
    ends = [
        whole_number(end) for end in re.split(r"\bto\b|\bthrough\b|\.\.|-", bare(text), maxsplit=1)
    ]
    return None if ends[0] is None or ends[-1] is None else range(ends[0], ends[-1] + 1)


def line_of_text(node: Node) -> str:
    """A list item's text, also where YAML took "Rule 1: no phones" for a mapping."""
    if isinstance(node, Entries) and len(node.entries) == 1:
        key, value = node.entries[0]
        if isinstance(value, Scalar):
            return f"{key.text}: {value.text}".strip()
    if not isinstance(node, Scalar):
        raise Unreadable(
            "wrong_type", "This should be plain text. If it has brackets, put it in quotes."
        )
    return node.text


class Value(ABC):
    """Attached to a schema field with `Annotated`, it takes over from pydantic's own reading."""

    @property
    @abstractmethod
    def expected(self) -> str:
        """What may be written, to follow "should be"."""

    @abstractmethod
    def parse(self, text: str) -> Any: ...

    @abstractmethod
    def json_schema(self) -> dict[str, Any]: ...

    def read(self, node: Node) -> Any:
        if not isinstance(node, Scalar):
            raise Unreadable("wrong_type", f"This should be {self.expected}, on one line.")
        return self.parse(node.text)

    def write(self, value: Any) -> Any:
        return value

    def refuse(self, text: str, code: str = "bad_value", **params: Any) -> Unreadable:
        given = f"not {quoted(text)}" if text.strip() else "but it is empty"
        return Unreadable(code, f"This should be {self.expected}, {given}.", **params)

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: self.read(from_data(data)),
            serialization=core_schema.plain_serializer_function_ser_schema(self.write),
        )

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return self.json_schema()


class Whole(Value):
    """A whole number between two limits; perhaps also `none`, or another word."""

    def __init__(self, least: int, most: int, *words: str) -> None:
        self.least, self.most, self.words = least, most, words

    @property
    def expected(self) -> str:
        return listed([f"a whole number from {self.least} to {self.most}", *self.words], "or")

    def parse(self, text: str) -> int | str | None:
        if "none" in self.words and word(text) in _NONE:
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


class Choice(Value):
    """One of a few keywords, each with the answer that the editor shows for it."""

    def __init__(self, **answers: str) -> None:
        self.answers = answers

    @property
    def expected(self) -> str:
        return listed(self.answers, "or")

    def parse(self, text: str) -> Any:
        if word(text) in self.answers:
            return word(text)
        closest = nearest(text, self.answers)
        refusal = self.refuse(text, "unknown_value", nearest=closest)
        if nearest(text, self.answers, cutoff=0.5):
            refusal.message += f" Did you mean {closest}?"
        raise refusal

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.answers)}


class YesNo(Choice):
    def __init__(self, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(yes=yes, no=no)

    def parse(self, text: str) -> bool:
        return _YES_NO[word(text) if word(text) in _YES_NO else super().parse(text)]

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}


class Span(Value):
    """A range such as 2-6, or one number."""

    def __init__(self, within: range) -> None:
        self.within = within

    @property
    def expected(self) -> str:
        return f"one number or a range, low to high, within {span_text(self.within, '-')}"

    def parse(self, text: str) -> range:
        span = number_span(text)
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


class Text(Value):
    """Free text. Left blank, it is `blank`."""

    def __init__(self, longest: int, *, blank: str | None = "", lines: bool = False) -> None:
        self.longest, self.blank, self.lines = longest, blank, lines

    @property
    def expected(self) -> str:
        return f"text of at most {self.longest} characters"

    def read(self, node: Node) -> str | None:
        return self.parse(line_of_text(node))

    def parse(self, text: str) -> str | None:
        lines = [" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines()]
        text = ("\n" if self.lines else " ").join(line for line in lines if line)
        if len(text) > self.longest:
            raise Unreadable(
                "too_long",
                f"This can be at most {self.longest} characters, and is {len(text)}. Shorten it.",
                limit=self.longest,
            )
        if re.search("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
            raise Unreadable("bad_value", "This holds an invisible control character. Retype it.")
        return text or self.blank

    def json_schema(self) -> dict[str, Any]:
        types = ["string", "number"] + ["null"] * (self.blank is None)
        return {"type": types, "maxLength": self.longest}


class Minutes(Text):
    def parse(self, text: str) -> str | None:
        span = number_span(re.sub(r"min(ute)?s?$", "", bare(text)))
        if span:
            return span_text(span, "-")
        return None if word(text) in _NONE else super().parse(text)


class Colors(Value):
    expected = f"a list of up to 6 different colors, from {listed(COLOR_LETTERS)}"
    _color = Choice(**{name: name for name in COLOR_LETTERS})

    def read(self, node: Node) -> tuple[str, ...]:
        if isinstance(node, Items):
            return self.parse(",".join(line_of_text(item) for item in node.items))
        return self.parse(line_of_text(node))

    def parse(self, text: str) -> tuple[str, ...]:
        names = [name for name in re.split(r"[\s,]+", text) if name not in {"", "and"}]
        if not 0 < len(names) <= len(COLOR_LETTERS) or whole_number(text) is not None:
            raise self.refuse(text, "out_of_range", least=1, most=len(COLOR_LETTERS))
        colors = [self._color.parse(name) for name in names]
        if len(set(colors)) < len(colors):
            raise Unreadable("duplicate_color", "A color is listed twice. Name each one once.")
        return tuple(name for name in COLOR_LETTERS if name in colors)

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def json_schema(self) -> dict[str, Any]:
        items = self._color.json_schema()
        return {"type": "array", "items": items, "minItems": 1, "uniqueItems": True}


class PhaseNeeds(Value):
    expected = "a phase in words, such as “2 sets of 3”"

    def read(self, node: Node) -> Needs:
        return self.parse(line_of_text(node))

    def parse(self, text: str) -> Needs:
        return read_phase(text)

    def write(self, value: Needs) -> str:
        return canonical(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["2 sets of 3", "set of 4 + run of 4"]}
