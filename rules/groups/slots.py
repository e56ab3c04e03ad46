"""What one place in a group takes. A group is a row of slots, and a Wild stands for its own."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from rules.cards.faces import COLORS, HIGHEST_NUMBER, Card, Face, rank, rank_mark, rank_marks, ranks
from rules.cards.table import CardTable
from rules.memory import remembered
from rules.messages import Words, by_deck, listed, say
from rules.spans import stretches

Parity: TypeAlias = Literal["", "even", "odd"]
Aces: TypeAlias = Literal["low", "high", "both"]
_PARITY_NAMES = {"even": say("even"), "odd": say("odd")}


class Slot(NamedTuple):
    """Whatever is left blank is free: `Slot(number=7)` takes any 7."""

    color: str = ""  # The letter of each color that it takes.
    number: int = 0
    parity: Parity = ""
    among: tuple[int, ...] = ()  # The numbers that it takes, where there is a choice.

    def takes(self, face: Face) -> bool:
        return face.is_wild or self.is_place_of(face)

    def is_place_of(self, face: Face) -> bool:
        """Going by what is printed on the card."""
        return (
            face.number > 0
            and face.color in (self.color or face.color)
            and self.number in {0, face.number}
            and self.parity in {"", parity_of(face)}
            and (not self.among or face.number in self.among)
        )


Slots: TypeAlias = tuple[Slot, ...]


class Side(NamedTuple):
    """What a group reads of a card. Cards that read alike are all the same to it."""

    color: bool = False
    number: bool = False
    parity: bool = False
    among: tuple[int, ...] = ()  # Whether its number is one of these.

    def of(self, face: Face) -> Slot:
        """The slot that the card would fill."""
        if self.among and face.number not in self.among:
            return Slot(number=face.number)
        return Slot(
            face.color if self.color else "",
            face.number if self.number else 0,
            parity_of(face) if self.parity else "",
            self.among,
        )


COLOR = Side(color=True)


def parity_of(face: Face) -> Parity:
    return "odd" if face.number % 2 else "even"


class _Fits(dict[Slot, frozenset[Card]]):
    # A `cards` group makes its slot of whatever it shows, so there is no end to them.
    MOST = 1024

    def __init__(self, faces: Sequence[Face]) -> None:
        self._faces = faces

    def __missing__(self, slot: Slot) -> frozenset[Card]:
        if len(self) > self.MOST:
            self.clear()
        return self.setdefault(slot, frozenset(f.id for f in self._faces if slot.takes(f)))


class Layout:
    """All that decides which groups exist: the deck's cards, and the order of a run."""

    def __init__(self, cards: CardTable, wraps: bool, aces: Aces = "low") -> None:
        self.cards, self.wraps = cards, wraps
        self.aces: Aces = "low" if wraps or len(cards.numbers) < 2 else aces
        twins = [cards.rows[c]._replace(id=twin, is_wild=False) for c, twin in cards.twins.items()]
        self.naturals = {f.id: f for f in (*map(cards.rows.__getitem__, cards.naturals), *twins)}
        self.fits = _Fits([*cards.rows.values(), *twins])  # The cards that each slot takes.
        self.color_of = {card: face.color for card, face in self.naturals.items()}
        self._sides: dict[Side, dict[Card, Slot]] = {}
        ace, *others = cards.numbers
        orders = {"low": [ace, *others], "high": [*others, ace], "both": [ace, *others, ace]}
        self.rising = self._within_naturals(cards.numbers)  # For a run that asks for numbers.
        self.order = cards.numbers if wraps else self._within_naturals(orders[self.aces])

    def read_by(self, side: Side) -> dict[Card, Slot]:
        """What each natural card counts as."""
        if (slots := self._sides.get(side)) is None:
            slots = self._sides[side] = {card: side.of(f) for card, f in self.naturals.items()}
        return slots

    def as_placed(self, cards: Sequence[Card], slots: Sequence[Slot]) -> Sequence[Card]:
        """With its twin for each wild number that is in its own place."""
        if not (twins := self.cards.twins):
            return cards
        pairs = zip(cards, slots, strict=True)
        return [twins[c] if twins.get(c) in self.fits[slot] else c for c, slot in pairs]

    @property
    def wrapped(self) -> "Layout":
        return layout_of(self.cards, True, "low")

    def _within_naturals(self, order: Sequence[int]) -> tuple[int, ...]:
        """A number that is always wild is no place at either end of a run."""
        numbers = {face.number for face in self.naturals.values()}
        places = [place for place, number in enumerate(order) if number in numbers]
        return tuple(order[places[0] : places[-1] + 1]) if places else ()


layout_of = remembered(Layout)


@remembered
def slot_name(slot: Slot) -> Words:
    """As people say it: "7", "red 7", "Queen of hearts", "red or blue", "even", "8 or more"."""
    name = rank(slot.number) if slot.number else slot.among and _choice_of(slot.among)
    if parity := _PARITY_NAMES.get(slot.parity):
        name = say("{parity} {numbers}", parity=parity, numbers=name) if name else parity
    if not slot.color:
        return name or say("any card")
    color = listed((COLORS[letter].name for letter in slot.color), "or")
    if not name:
        return color
    plain = say("{color} {number}", color=color, number=name)
    return by_deck(plain, say("{rank} of {suit}", rank=name, suit=color) if slot.number else plain)


def _choice_of(numbers: tuple[int, ...]) -> Words:
    span, *others = stretches(numbers)
    if others or len(span) < 3:
        return listed(map(rank, numbers), "or")
    return say("{low} or more", low=rank(span[0])) if span[-1] == HIGHEST_NUMBER else ranks(span)


@remembered
def slot_mark(slot: Slot) -> str:
    """What a Wild there says of its number. Its color is shown, not said."""
    if slot.number:
        return rank_mark(slot.number)
    if len(spans := stretches(slot.among)) == 1:
        upward = say("{low}+", low=rank_mark(slot.among[0]))
        return upward if slot.among[-1] == HIGHEST_NUMBER else rank_marks(spans[0])
    return _PARITY_NAMES.get(slot.parity, "")
