"""YAML text or JSON data as a tree of nodes. Every scalar stays text, and keeps its line."""

import json
import re
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeGuard

import yaml

from rules.effort import checkpoint
from rules.messages import say, sentences
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading import parser


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    line: int | None = None
    cut_off: str = ""  # What followed a # that may not have been meant as a comment.
    folded: tuple[str, ...] = ()  # The lines that YAML joined, if it joined several.


@dataclass(frozen=True, slots=True)
class Items:
    items: list["Node"]
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Entries:
    entries: list[tuple[Scalar, "Node"]]
    line: int | None = None


Node: TypeAlias = Scalar | Items | Entries

_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f\ufeff"), " ")
_FENCES = ("```", "~~~")
_SETTING = re.compile(r"\s*(- |[\w-]+( \w+)?:)")
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
# The lists that a file could be filled with. Far past its limit, the rest of one isn't read.
_MOST_ITEMS = {"phases": limits.PHASES, "notes": limits.NOTES}
_FAR_PAST = 10
_HINTS = {
    "mapping values are not allowed": say(
        "If a colon is part of your text, put the text in quotes. "
        "Otherwise line this up with the line above it."
    ),
    r"'\t' that cannot start": say("Indent with spaces, not tabs."),
    "cannot start any token": say(
        "Remove any ``` lines, and put text that starts with a symbol in quotes."
    ),
    "escape": say("Inside double quotes, write a backslash as \\\\, or use single quotes."),
    "quoted scalar": say("A quote is opened and never closed."),
    "flow": say("A bracket is opened and never closed, or a comma is missing."),
    "simple key": say("Write each setting as “name: value”, and start each list item with “- ”."),
    "alias": say("Put text that starts with * in quotes."),
    "anchor": say("Put text that starts with & in quotes."),
}


def decode(source: str | bytes) -> str:
    """A rules file's text, once its size and encoding have passed."""
    _check_size(len(source))
    try:
        data = source.encode() if isinstance(source, str) else source
        _check_size(len(data))
        text = data.decode("utf-8-sig")
    except UnicodeError:
        raise _not_utf8() from None
    if "\0" in text:  # Valid UTF-8, but no text has it.
        raise _not_utf8()
    return text


def from_yaml(source: str | bytes) -> Node:
    text = _tidied(source)
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        raise _broken(error, text) from None
    except yaml.reader.ReaderError as error:
        raise Unreadable(
            "broken_yaml",
            say("This line holds an invisible control character. Type the line again."),
            line=text.count("\n", 0, error.position) + 1,
        ) from None


def from_data(data: object) -> Node:
    """Plain data, as `json.loads` gives it, under the same limits as a file."""
    node = _data_node(data, depth=0)
    decode(json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str))
    return node


def has_comments(text: str) -> bool:
    """Whether rewriting this valid YAML from its values would drop something."""
    text = _tidied(text)
    lines = _LINE_END.split(text)
    for event in reversed(list(parser.events(text))):
        if isinstance(event, yaml.ScalarEvent):
            start, end = _mark(event.start_mark), _mark(event.end_mark)
            for number in range(start[0], min(end[0] + 1, len(lines))):
                before = lines[number][: start[1]] if number == start[0] else ""
                lines[number] = before + (lines[number][end[1] :] if number == end[0] else "")
    return any("#" in line for line in lines)


def _tidied(source: str | bytes) -> str:
    """Without what a chat or an editor wraps around a file. Every line keeps its number."""
    text = decode(source).replace("\r\n", "\n").replace("\r", "\n").translate(_ODD_SPACES)
    lines = text.split("\n")
    if fences := [number for number, line in enumerate(lines) if line.startswith(_FENCES)]:
        first, last = fences[0], fences[1] if len(fences) > 1 else len(lines)
        # Chat around the fence goes too, unless any of it could be a setting.
        if not any(_SETTING.match(line) for line in lines[:first] + lines[last:]):
            lines = [""] * (first + 1) + lines[first + 1 : last]
    return parser.with_pairs_joined("\n".join(lines))


def _mark(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column


def _data_node(data: object, depth: int) -> Node:
    checkpoint()
    if isinstance(data, dict):
        _check_depth(depth, None)
        return Entries([(Scalar(str(k)), _data_node(v, depth + 1)) for k, v in data.items()])
    if isinstance(data, list | tuple):
        _check_depth(depth, None)
        return Items([_data_node(item, depth + 1) for item in data])
    if isinstance(data, float) and data.is_integer():
        data = int(data)
    return Scalar("" if data is None else str(data))


class _Builder:
    """Works from the parser's events, so that a bomb is refused before anything expands."""

    def __init__(self, text: str) -> None:
        self._lines = _LINE_END.split(text)
        self._events = parser.events(text)

    def document(self) -> Node:
        nodes = [
            self._node(next(self._events), depth=0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        nodes = [node for node in nodes if not isinstance(node, Scalar) or node.text]
        if not nodes:
            raise Unreadable(
                "empty", say("There are no rules here yet. Start with “name: Our rules”."), line=1
            )
        if len(nodes) > 1:
            raise Unreadable(
                "broken_yaml",
                say("A file holds one set of rules. Remove the --- line above this one."),
                line=nodes[1].line,
            )
        return nodes[0]

    def _node(self, event: yaml.Event, depth: int, setting: str = "") -> Node:
        """`setting` is its name, if it is the value of one at the top level."""
        line = _mark(event.start_mark)[0] + 1
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise Unreadable(
                "alias_or_tag",
                say(
                    "Rules files can't use YAML aliases, anchors or tags. "
                    "Put text that starts with *, & or ! in quotes."
                ),
                line=line,
            )
        if isinstance(event, yaml.ScalarEvent):
            if event.style:
                return Scalar(event.value, line)
            return Scalar(event.value, line, self._cut_off(event), self._folded(event))
        _check_depth(depth, line)
        children: list[Node] = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            is_value = isinstance(event, yaml.MappingStartEvent) and len(children) % 2
            if is_value and _is_null(child):
                child.value = ""
            key = children[-1] if is_value and not depth else None
            children.append(
                self._node(child, depth + 1, key.text if isinstance(key, Scalar) else "")
            )
            _check_length(setting, len(children), line)
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(children, line)
        keys = [key for key in children[::2] if isinstance(key, Scalar)]
        if len(keys) * 2 != len(children):
            raise Unreadable(
                "broken_yaml",
                say("A setting's name must be plain words. Put text with brackets in quotes."),
                line=line,
            )
        return Entries(list(zip(keys, children[1::2], strict=True)), line)

    def _folded(self, event: yaml.ScalarEvent) -> tuple[str, ...]:
        (first, start), (last, end) = _mark(event.start_mark), _mark(event.end_mark)
        if first == last:
            return ()
        return (self._lines[first][start:], *self._lines[first + 1 : last], self._lines[last][:end])

    def _cut_off(self, event: yaml.ScalarEvent) -> str:
        line, column = _mark(event.end_mark)
        rest = "".join(self._lines[line : line + 1])[column : column + limits.NOTE_TEXT]
        # Two spaces before the # and one after it is how people set a real comment apart.
        return rest.strip() if re.match(r" ?#| +#\S", rest) else ""


def _is_null(event: yaml.Event) -> TypeGuard[yaml.ScalarEvent]:
    """How JSON, and the programs that write YAML, leave a setting blank. In quotes it is text."""
    return isinstance(event, yaml.ScalarEvent) and not event.style and event.value in {"null", "~"}


def _broken(error: yaml.MarkedYAMLError, text: str) -> Unreadable:
    said = f"{error.context} {error.problem}"
    if "nesting depth" in said:  # The parser reads ahead, and can meet its own limit before ours.
        _check_depth(limits.DEPTH, _mark(error.problem_mark)[0] + 1)
    hint = next(
        (hint for clue, hint in _HINTS.items() if clue in said),
        say("Line it up with the lines around it, and put text with symbols in quotes."),
    )
    opened = any(clue in said for clue in ("quoted scalar", "flow", "simple key"))
    mark = error.context_mark if opened and error.context_mark else error.problem_mark
    line = min(_mark(mark)[0], text.rstrip().count("\n")) + 1
    return Unreadable("broken_yaml", sentences(say("This line isn't valid YAML."), hint), line=line)


def _not_utf8() -> Unreadable:
    return Unreadable(
        "not_utf8",
        say("This isn't UTF-8 text. Save the file as plain text in UTF-8 and try again."),
    )


def _check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Unreadable(
            "too_big",
            say(
                "A rules file can be at most {most} KB. Shorten it.", most=limits.FILE_BYTES // 1024
            ),
            limit=limits.FILE_BYTES,
        )


def _check_depth(depth: int, line: int | None) -> None:
    if depth >= limits.DEPTH:
        raise Unreadable(
            "too_deep",
            say(
                "Rules can nest at most {most} deep. Take out some brackets or indents.",
                most=limits.DEPTH,
            ),
            line=line,
            limit=limits.DEPTH,
        )


def _check_length(setting: str, so_far: int, line: int) -> None:
    most = _MOST_ITEMS.get(setting)
    if most and so_far > most * _FAR_PAST:
        message = say(
            "{subject} can hold at most {most} items, and has far more. Take some out.",
            subject=setting,
            most=most,
        )
        raise Unreadable(f"too_many_{setting}", message, line=line, path=setting, limit=most)
