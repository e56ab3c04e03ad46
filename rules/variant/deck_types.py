"""The types of the settings that say what a deck holds."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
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
from rules.messages import THIS, Words, has_subject, in_dialect, listed, quoted, say, sentences
from rules.problems import Unreadable
from rules.spans import span_text
from rules.variant import limits
from rules.variant.reading.grammar.lexicon import SUIT_SIGNS
from rules.variant.reading.nodes import Entries, Items, Node, Scalar
from rules.variant.reading.typed import (
    bare,
    line_of_text,
    names_in,
    nearest,
    ranks_in,
    whole_number,
    word,
)
from rules.variant.setting_types import NONE, Choice, SettingType, Span, Whole

_NUMBERS = range(1, HIGHEST_NUMBER + 1)
_RANK = r"(\d+|[AJQK])"
_SIGNS = {ord(sign): f" {suit} " for sign, suit in SUIT_SIGNS.items()} | {0xFE0E: "", 0xFE0F: ""}
_SUIT_OF_LETTER = {suit.letter: key for key, suit in SUIT_KEYS.items()}


class Ranks(Span):
    """A deck's numbers, which may be written A-K."""

    def __init__(self) -> None:
        super().__init__(_NUMBERS)

    @property
    def expected(self) -> Words:
        return say("{span}, or A-K", span=super().expected)

    def read(self, node: Node) -> range:
        return self.parse(_items_text(node)) if isinstance(node, Items) else super().read(node)

    def span_in(self, text: str) -> range | None:
        numbers = _numbers_in(names_in(text))
        if not numbers:
            return None
        if len(numbers) <= numbers[-1] - numbers[0]:
            message = say(
                "{subject} can't leave a gap, as {given} does. An Ace counts as 1 here, so "
                "ordinary playing cards are A-K.",
                subject=THIS,
                given=quoted(text),
            )
            raise Unreadable("bad_value", message)
        return range(numbers[0], numbers[-1] + 1)

    def spelled(self, value: range, dialect: Dialect) -> str:
        return str(in_dialect(dialect, rank_marks(value, "-")))

    def json_schema(self) -> dict[str, Any]:
        _, number = super().json_schema()["anyOf"]
        span = {"type": "string", "pattern": rf"^{_RANK}( ?(-|–|to) ?{_RANK})?$"}
        return {"anyOf": [span, number]}


def _numbers_in(names: list[str]) -> list[int] | None:
    """In order. None if any of them is no rank or range."""
    found = [ranks_in(name) for name in names]
    return sorted({number for each in found for number in each or ()}) if all(found) else None


class RankList(SettingType):
    expected = say("a list of numbers or ranks, such as [2] or [2, K]")

    def read(self, node: Node) -> tuple[int, ...]:
        return self.parse(_items_text(node))

    def parse(self, text: str) -> tuple[int, ...]:
        if word(text) in {*NONE, "no", "false"}:
            return ()
        # Jokers are wild whether or not they are listed.
        numbers = _numbers_in([name for name in names_in(text) if name not in {"joker", "jokers"}])
        if numbers is None:
            raise self.refuse(text)
        if not set(numbers).issubset(_NUMBERS):
            raise self.refuse(text, "out_of_range", least=_NUMBERS[0], most=_NUMBERS[-1])
        return tuple(numbers)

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
        if re.fullmatch(r"(?:all_)?(?:the_)?(?:four_|4_)?suits?", word(text)):
            return tuple(SUIT_KEYS)
        words = re.split(r"[\s,&/]+", text.translate(_SIGNS))
        names = [_SUIT_OF_LETTER.get(name, name) for name in words if word(name) not in {"", "and"}]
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
_FEWEST, _MOST = limits.PLAYERS[0], limits.PLAYERS[-1]
_OPEN_ENDS = {
    r"(.+?) ?(?:\+|or more|and (?:up|over|more))": rf"\1-{_MOST}",
    r"(?:up to (.+)|(.+) or (?:fewer|less))": rf"{_FEWEST}-\1\2",
}


class Override(NamedTuple):
    players: range
    counts: tuple[tuple[str, int], ...]  # Each of the deck's keys that it changes.


class ByPlayers(SettingType):
    """A mapping in a file, and one line in the editor: "5-8: 3 copies, 6 wilds; 9: 4 copies"."""

    expected = say("a deck for each number of players, such as “5-8: 3 copies, 6 wilds”")
    _players = Span(limits.PLAYERS)

    def read(self, node: Node) -> tuple[Override, ...]:
        if isinstance(node, Scalar):
            return self.parse(node.text)
        mappings = node.items if isinstance(node, Items) else [node]
        return self._overrides([entry for each in mappings for entry in self._entries(each)])

    def parse(self, text: str) -> tuple[Override, ...]:
        return self._overrides([] if word(text) in NONE else self._entries(Scalar(text)))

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

    def _entries(self, node: Node) -> list[tuple[Scalar, Node]]:
        if isinstance(node, Entries):
            return node.entries
        text = line_of_text(node)
        parts = [line.partition(":") for line in re.split(r"[;\n]", text) if line.strip()]
        if not all(colon for _, colon, _ in parts):
            raise self.refuse(text)
        return [(Scalar(players, node.line), Scalar(rest, node.line)) for players, _, rest in parts]

    def _overrides(self, entries: list[tuple[Scalar, Node]]) -> tuple[Override, ...]:
        found: list[Override] = []
        for key, deck in entries:
            with _on_line(key.line):
                players = self._players_in(key.text)
                if twice := [n for other in found for n in other.players if n in players]:
                    message = say(
                        "{subject} gives two decks for {players} players. Keep one of them.",
                        subject=THIS,
                        players=min(twice),
                    )
                    raise Unreadable("players_overlap", message, players=min(twice))
                found.append(Override(players, self._counts(deck)))
        return tuple(sorted(found, key=lambda each: each.players[0]))

    def _players_in(self, text: str) -> range:
        span = " ".join(re.sub(r"\b(?:for|players?)\b", "", bare(text)).split())
        for open_ended, closed in _OPEN_ENDS.items():
            if found := re.fullmatch(open_ended, span):
                span = found.expand(closed)
        with _called(say("The count of players")):
            return self._players.parse(span or text)

    def _counts(self, deck: Node) -> tuple[tuple[str, int], ...]:
        counts: dict[str, int] = {}
        for name, count in self._given(deck):
            with _on_line(name.line):
                key = _count_named(name.text, counts)
                with _called(name.text):
                    counts[key] = _COUNTS[key].read(count)
        if not counts:
            raise self.refuse("")
        return tuple((key, counts[key]) for key in _COUNTS if key in counts)

    def _given(self, deck: Node) -> list[tuple[Scalar, Node]]:
        if isinstance(deck, Entries):
            return deck.entries
        text = line_of_text(deck)
        parts = re.split(r"[,+&]|\b(?:and|with)\b", re.sub(r" cards?\b", "", text))
        pairs = [re.findall(r"[^\s:{}]+", part) for part in parts]
        if any(len(pair) != 2 for pair in pairs):
            raise self.refuse(text)
        ordered = (sorted(pair, key=lambda part: whole_number(part) is not None) for pair in pairs)
        return [(Scalar(name), Scalar(count)) for name, count in ordered]


def _count_named(name: str, given: Collection[str]) -> str:
    stem = re.sub(r"(?:_card)?s?$", "", word(name), count=1)
    key = _ALSO_CALLED.get(stem, f"{stem}s")
    if key in given:
        message = say("{key} is given twice. Keep one of them.", key=key)
        raise Unreadable("duplicate_key", message, key=key)
    if key not in _COUNTS:
        message = say(
            "Only {keys} can change, so not {key}.", keys=listed(_COUNTS), key=quoted(name)
        )
        meant = nearest(name, _COUNTS, cutoff=0.6) or ""
        hint = meant and say("Did you mean {key}?", key=meant)
        if ":" in name:
            hint = say("Put a space after the colon.")
        raise Unreadable("unknown_key", sentences(message, hint), key=name[:40], nearest=meant)
    return key


@contextmanager
def _on_line(line: int | None) -> Iterator[None]:
    """A refusal stands on the innermost line that is known."""
    try:
        yield
    except Unreadable as refusal:
        refusal.line = refusal.line or line
        raise


@contextmanager
def _called(subject: str) -> Iterator[None]:
    """A refusal names the part that it is about."""
    try:
        yield
    except Unreadable as refusal:
        if has_subject(refusal.message, THIS):
            refusal.message = refusal.message.changed(subject=subject)
        raise
