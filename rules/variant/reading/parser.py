"""YAML's events.

They come from PyYAML's Python parser. Some installations lack its C parser, and the two disagree
about broken files, so using whichever is there would make a file's problems depend on the machine.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from rules.effort import checkpoint
from rules.variant import limits

_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)
_STRIDE = 4096  # Letters between checkpoints, where one word or comment goes on and on.
_Untyped: Any = yaml.BaseLoader


class _Loader(_Untyped):  # type: ignore[misc]
    """Also takes what YAML allows and PyYAML doesn't: tabs between words, and “{name: Why?}”."""

    def peek(self, index: int = 0) -> str:
        place = self.pointer + index
        if not place % _STRIDE:
            checkpoint()
        letter: str = self.buffer[place]
        if letter == "\t" and not self._is_indent(place):
            return " "
        return "_" if letter == "?" and self.flow_level else letter

    def prefix(self, length: int = 1) -> str:
        """Asked for at each word and line, even in the middle of one long text."""
        checkpoint()
        letters: str = self.buffer[self.pointer : self.pointer + length]
        return letters

    def forward(self, length: int = 1) -> None:
        while length > _STRIDE:
            checkpoint()
            super().forward(_STRIDE)
            length -= _STRIDE
        super().forward(length)

    def _is_indent(self, place: int) -> bool:
        return not self.flow_level and self.buffer[place - 1] in "\n\0"

    def fetch_flow_collection_start(self, token: type) -> None:
        """Reading ahead through open brackets is slow, so it stops at the limit."""
        if self.flow_level > limits.DEPTH:
            raise yaml.MarkedYAMLError(problem="nesting depth", problem_mark=self.get_mark())
        super().fetch_flow_collection_start(token)

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise yaml.MarkedYAMLError(problem="unknown escape", problem_mark=start) from None
        return token


def events(text: str) -> Iterator[yaml.Event]:
    found: Iterator[yaml.Event] = yaml.parse(text, Loader=_Loader)
    return found


def with_pairs_joined(text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML takes for two broken characters."""

    def joined(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[0]
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be")

    return _QUOTED.sub(lambda quoted: _ESCAPE.sub(joined, quoted[0]), text)
