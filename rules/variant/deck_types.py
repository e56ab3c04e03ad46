"""The types of the settings that say what a deck holds."""

import re
from typing import Any, NamedTuple

from rules.cards.faces import (
    COLOR_KEYS,
    COLORS_AND_SUITS,
    HIGHEST_NUMBER,
    SUIT_KEYS,
    rank_mark,
    rank_marks,
)
from rules.dialects import Dialect
from rules.messages import THIS, in_dialect, listed, quoted, say
from rules.problems import Unreadable
from rules.spans import span_text
from rules.variant import limits
from rules.variant.reading.nodes import Entries, Items, Node, Scalar
from rules.variant.reading.typed import bare, line_of_text, ranks_in, whole_number, word
from rules.variant.setting_types import NONE, Choice, SettingType, Span, Whole

_NUMBERS = range(1, HIGHEST_NUMBER + 1)
_RANK = r"(\d+|[AJQK])"


class Ranks(Span):
    """A deck's numbers, which may be written A-K."""

    def __init__(self) -> None:
        super().__init__(_NUMBERS)

    def span_in(self, text: str) -> range | None:
        numbers = sorted(ranks_in(text) or ())
        return range(numbers[0], numbers[-1] + 1) if numbers and _is_unbroken(numbers) else None

    def spelled(self, value: range, dialect: Dialect) -> str:
        return str(in_dialect(dialect, rank_marks(value, "-")))

    def json_schema(self) -> dict[str, Any]:
        _, number = super().json_schema()["anyOf"]
        span = {"type": "string", "pattern": rf"^{_RANK}( ?(-|–|to) ?{_RANK})?$"}
        return {"anyOf": [span, number]}


def _is_unbroken(numbers: list[int]) -> bool:
    return len(numbers) == numbers[-1] - numbers[0] + 1


class RankList(SettingType):
    expected = say("a list of numbers or ranks, such as [2] or [2, K]")

    def read(self, node: Node) -> tuple[int, ...]:
        return self.parse(_items_text(node))

    def parse(self, text: str) -> tuple[int, ...]:
        if word(text) in {*NONE, "no", "false"}:
            return ()
        items = re.split(r"(?:[,;&/\s]|\band\b)+", re.sub(r" *(-|\bto\b) *", "-", bare(text)))
        found = [ranks_in(item) for item in items if item]
        numbers = {number for each in found for number in each or ()}
        if not all(found):
            raise self.refuse(text)
        if not numbers.issubset(_NUMBERS):
            raise self.refuse(text, "out_of_range", least=_NUMBERS[0], most=_NUMBERS[-1])
        return tuple(sorted(numbers))

    def write(self, value: tuple[int, ...]) -> list[int]:
        return list(value)

    def spelled(self, value: tuple[int, ...], dialect: Dialect) -> list[int | str]:
        marks = (str(in_dialect(dialect, rank_mark(number))) for number in value)
        return [int(mark) if mark.isdigit() else mark for mark in marks]

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "items": Ranks().json_schema()}


class Colors(SettingType):
    expected = say(
        "the word {suits}, or a list of up to 6 of {colors}",
        suits="suits",
        colors=listed(COLORS_AND_SUITS),
    )
    _color = Choice(**{key: color.name for key, color in COLORS_AND_SUITS.items()})

    def read(self, node: Node) -> tuple[str, ...]:
        return self.parse(_items_text(node))

    def parse(self, text: str) -> tuple[str, ...]:
        if word(text) in {"suits", "suit"}:
            return tuple(SUIT_KEYS)
        names = [name for name in re.split(r"[\s,]+", text) if name not in {"", "and"}]
        if not 0 < len(names) <= len(COLOR_KEYS) or whole_number(text) is not None:
            raise self.refuse(text, "out_of_range", least=1, most=len(COLOR_KEYS))
        colors = {self._color.keyword_in(f"{name}s") or self._color.parse(name) for name in names}
        if len(colors) < len(names):
            raise Unreadable("duplicate_color", say("A color is listed twice. Name each one once."))
        if colors & SUIT_KEYS.keys() and colors & COLOR_KEYS.keys():
            message = say("Suits and colors don't mix in a deck. Keep one kind.")
            raise Unreadable("suits_and_colors", message)
        return tuple(name for name in COLORS_AND_SUITS if name in colors)

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def json_schema(self) -> dict[str, Any]:
        items = self._color.json_schema()
        listing = {"type": "array", "items": items, "minItems": 1, "uniqueItems": True}
        return {"anyOf": [listing, {"const": "suits"}]}


def _items_text(node: Node) -> str:
    return ",".join(map(line_of_text, node.items if isinstance(node, Items) else [node]))


COPIES, SPECIAL_CARDS = Whole(1, limits.DECK_CARDS), Whole(0, limits.DECK_CARDS)
_COUNTS = {"copies": COPIES, "wilds": SPECIAL_CARDS, "skips": SPECIAL_CARDS}
_ALSO_CALLED = {"copy": "copies", "pack": "copies", "deck": "copies", "joker": "wilds"}


class Override(NamedTuple):
    players: range
    counts: tuple[tuple[str, int], ...]  # Each of the deck's keys that it changes.


class ByPlayers(SettingType):
    """A mapping in a file, and one line in the editor: "5-8: 3 copies, 6 wilds; 9: 4 copies"."""

    expected = say("a deck for each number of players, such as “5-8: 3 copies, 6 wilds”")
    _players = Span(limits.PLAYERS)

    def read(self, node: Node) -> tuple[Override, ...]:
        if not isinstance(node, Entries):
            return self.parse(line_of_text(node))
        return self._apart(
            [self._override(key.text, self._given(each)) for key, each in node.entries]
        )

    def parse(self, text: str) -> tuple[Override, ...]:
        lines = [] if word(text) in NONE else filter(str.strip, re.split(r"[;\n]", text))
        parts = [line.partition(":") for line in lines]
        if not all(colon for _, colon, _ in parts):
            raise self.refuse(text)
        return self._apart([self._override(p, self._given(Scalar(rest))) for p, _, rest in parts])

    def write(self, value: tuple[Override, ...]) -> dict[str, dict[str, int]]:
        return {span_text(players, "-"): dict(counts) for players, counts in value}

    def in_words(self, value: tuple[Override, ...]) -> str:
        return "; ".join(
            f"{players}: " + ", ".join(f"{count} {key}" for key, count in counts.items())
            for players, counts in self.write(value).items()
        )

    def json_schema(self) -> dict[str, Any]:
        counts = {key: kind.json_schema() for key, kind in _COUNTS.items()}
        deck = {"type": "object", "properties": counts, "additionalProperties": False}
        return {"type": "object", "additionalProperties": deck}

    def _given(self, node: Node) -> list[tuple[str, Node]]:
        if isinstance(node, Entries):
            return [(key.text, count) for key, count in node.entries]
        text = line_of_text(node)
        pairs = [re.findall(r"[^\s:{}]+", part) for part in re.split(r",|\band\b", text)]
        if any(len(pair) != 2 for pair in pairs):
            raise self.refuse(text)
        ordered = (sorted(pair, key=lambda part: whole_number(part) is not None) for pair in pairs)
        return [(key, Scalar(count)) for key, count in ordered]

    def _override(self, players: str, given: list[tuple[str, Node]]) -> Override:
        counts: dict[str, int] = {}
        for name, count in given:
            stem = word(name).removesuffix("s")
            key = _ALSO_CALLED.get(stem, f"{stem}s")
            if key not in _COUNTS or key in counts:
                message = say(
                    "{subject} can change {keys}, once each, so not {key}.",
                    subject=THIS,
                    keys=listed(_COUNTS),
                    key=quoted(name),
                )
                raise Unreadable("duplicate_key" if key in counts else "unknown_key", message)
            counts[key] = _COUNTS[key].read(count)
        span = self._players.parse(re.sub(r"\bplayers?\b", "", bare(players)))
        if not counts:
            raise self.refuse(players)
        return Override(span, tuple((key, counts[key]) for key in _COUNTS if key in counts))

    def _apart(self, overrides: list[Override]) -> tuple[Override, ...]:
        covered = [players for each in overrides for players in each.players]
        if twice := next((players for players in covered if covered.count(players) > 1), None):
            message = say(
                "{subject} gives two decks for {players} players. Give each number one.",
                subject=THIS,
                players=twice,
            )
            raise Unreadable("players_overlap", message, players=twice)
        return tuple(sorted(overrides, key=lambda each: each.players[0]))
