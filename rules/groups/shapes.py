"""The kinds of group. Each is a shape: a side of the cards, where it can lie, and how it grows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import contains
from typing import ClassVar, Literal, NamedTuple, TypeAlias, get_args

from rules.cards.faces import COLORS_AND_SUITS, HIGHEST_NUMBER, Card
from rules.groups.qualities import PLAIN, Qualities
from rules.groups.required import Pool, Use, use_of, uses_of
from rules.groups.slots import COLOR, Layout, Side, Slot, Slots
from rules.memory import remembered

Kind: TypeAlias = Literal["set", "run", "color", "color_run", "parity", "color_parity", "cards"]
KINDS: tuple[Kind, ...] = get_args(Kind)
End: TypeAlias = Literal["low", "high"]
# What a hit must be: at each open end of a run, or anywhere (None) in the other shapes.
Openings: TypeAlias = tuple[tuple[End | None, Slot], ...]
_ENDS: tuple[End, ...] = get_args(End)

# Narrowest first, which is the order in which bots share their cards out.
SIDES: dict[Kind, Side] = {
    "color_run": Side(color=True, number=True),
    "run": Side(number=True),
    "set": Side(number=True),
    "color_parity": Side(color=True, parity=True),
    "color": Side(color=True),
    "parity": Side(parity=True),
    "cards": Side(),
}


@dataclass(frozen=True, eq=False)
class Shape:
    """A group whose slots are all alike. Other shapes override what differs."""

    side: Side
    only: Slot | None  # What each of its cards must be, where the phase says.
    is_set: bool = False  # House rules may forbid two of these that have the same number.
    may_wrap: bool = False
    ends: ClassVar[tuple[End | None, ...]] = (None,)
    is_ordered: ClassVar[bool] = False  # Whether the order of its cards says what each Wild is.
    stretches: ClassVar[bool] = True  # Whether extra cards simply make it one of a larger size.

    @property
    def is_broad(self) -> bool:
        """So many cards fit it that the search leaves it for last."""
        return not (self.side.number or (self.side.color and self.side.parity))

    @property
    def grows(self) -> bool:
        """Whether each extra card needs a place of its own, at one end."""
        return self.is_ordered and self.stretches

    @property
    def is_color_run(self) -> bool:
        return self.side.color and self.is_ordered

    def admits(self, layout: Layout, slot: Slot) -> bool:
        if self.only is None:
            return True
        faces = filter(slot.is_place_of, layout.cards.numbered)
        return all(map(self.only.is_place_of, faces))

    def around(self, layout: Layout, slot: Slot, place: int, length: int) -> Slots | None:
        """The slots of a group of this length that has `slot` at `place`, if there can be one."""
        return (slot,) * length if self.admits(layout, slot) else None

    def read(self, layout: Layout, size: int, cards: Sequence[Card]) -> Slots | None:
        """What each card stands for, going by the first natural one. None if they are no group."""
        counts_as, fits = layout.read_by(self.side), layout.fits
        first = next(filter(counts_as.__contains__, cards))
        slots = self.around(layout, counts_as[first], cards.index(first), len(cards))
        if slots and all(map(contains, map(fits.__getitem__, slots), cards)):
            return slots
        return None

    def firsts(self, layout: Layout) -> Iterable[Slot]:
        """Each slot that such a group might begin with."""
        return dict.fromkeys(layout.read_by(self.side).values())

    def openings(self, layout: Layout, slots: Slots) -> Openings:
        return ((None, slots[0]),)

    def uses(self, layout: Layout, size: int, cards: Sequence[Card]) -> set[Use]:
        """Each choice of `size` cards that makes the group, on which the others could be hit."""
        return uses_of(layout, size, cards, Pool(Side(), 0, size))


@dataclass(frozen=True, eq=False)
class Loose(Shape):
    """Any cards. Once down, it takes only more of the numbers, or the colors, that it shows."""

    shows: Side = COLOR
    stretches: ClassVar[bool] = False

    def read(self, layout: Layout, size: int, cards: Sequence[Card]) -> Slots | None:
        if not (slots := super().read(layout, size, cards)):
            return None
        faces = [layout.naturals[card] for card in cards if card in layout.naturals]
        if self.shows.number:
            return (Slot(among=tuple(sorted({face.number for face in faces}))),) * len(cards)
        colors = sorted({face.color for face in faces}, key=layout.cards.colors.index)
        return (slots[0]._replace(color="".join(colors)),) * len(cards)

    def uses(self, layout: Layout, size: int, cards: Sequence[Card]) -> set[Use]:
        return uses_of(layout, size, cards, Pool(self.shows, 1, size))


@dataclass(frozen=True, eq=False)
class Run(Shape):
    """Numbers in a row."""

    stride: int = 1
    ends: ClassVar[tuple[End | None, ...]] = _ENDS
    is_ordered: ClassVar[bool] = True

    def beyond(self, layout: Layout, slots: Slots, end: End, by: int) -> Slot | None:
        """The slot so many places past one end of a run, if it can reach so far."""
        line, start = _lines(self, layout)[slots[0]]
        place = start - by if end == "low" else start + len(slots) - 1 + by
        wraps = layout.wraps and self.may_wrap
        return line[place % len(line)] if wraps or 0 <= place < len(line) else None

    def around(self, layout: Layout, slot: Slot, place: int, length: int) -> Slots | None:
        line, own = _lines(self, layout).get(slot, ((), 0))
        if length > len(line):
            return None
        if layout.wraps and self.may_wrap:
            return (line * 2)[(own - place) % len(line) :][:length]
        # An ace that isn't first can only be at the line's other end.
        start = (len(line) - 1 if place and line[-1] == slot else own) - place
        return line[start : start + length] if 0 <= start <= len(line) - length else None

    def firsts(self, layout: Layout) -> Iterable[Slot]:
        return _lines(self, layout)

    def openings(self, layout: Layout, slots: Slots) -> Openings:
        if layout.wraps and len(slots) >= len(layout.order):
            return ()
        return tuple([(end, s) for end in _ENDS if (s := self.beyond(layout, slots, end, 1))])

    def numbers_spanned(self, layout: Layout, slots: Slots) -> range:
        """Counting on past the highest number, for a high ace or a run that wraps."""
        numbers = [slot.number for slot in slots if slot.number]
        if self.may_wrap:
            return range(numbers[0], numbers[0] + len(numbers))
        return range(min(numbers), max(numbers) + 1)

    def uses(self, layout: Layout, size: int, cards: Sequence[Card]) -> set[Use]:
        starts = range(len(cards) - size + 1)
        return {use_of(layout, cards[start : start + size]) for start in starts}

    def frames(self, layout: Layout, size: int, held: int) -> tuple[Slots, ...]:
        """Each place where `held` cards could lie as a group that requires `size`."""
        return placements(self, held, layout)


class Pairs(Run):
    """A run with each number twice. It has no ends: it takes more of its own numbers."""

    ends: ClassVar[tuple[End | None, ...]] = (None,)
    stretches: ClassVar[bool] = False

    def around(self, layout: Layout, slot: Slot, place: int, length: int) -> Slots | None:
        once = super().around(layout, slot, place // 2, length // 2)
        return once and tuple(slot for slot in once for _ in range(2))

    def read(self, layout: Layout, size: int, cards: Sequence[Card]) -> Slots | None:
        """Its cards may come in any order, but if they are in order, that places the Wilds."""
        readings = list(self._readings(layout, size, cards))
        return max(readings, key=_is_rising, default=None)

    def _readings(self, layout: Layout, size: int, cards: Sequence[Card]) -> Iterator[Slots]:
        for frame in self.frames(layout, size, len(cards)):
            ((_, extra),) = self.openings(layout, frame)
            empty, slots = list(frame), [extra] * len(cards)
            for place in sorted(range(len(cards)), key=lambda p: cards[p] not in layout.color_of):
                if own := next((s for s in empty if cards[place] in layout.fits[s]), None):
                    slots[place] = own
                    empty.remove(own)
            if not empty and layout.fits[extra].issuperset(cards):
                yield tuple(slots)

    def openings(self, layout: Layout, slots: Slots) -> Openings:
        numbers = sorted({slot.number for slot in slots if slot.number})
        return ((None, Slot(slots[0].color, among=tuple(numbers))),)

    def uses(self, layout: Layout, size: int, cards: Sequence[Card]) -> set[Use]:
        return uses_of(layout, size, cards, Pool(self.side, 0, 2))

    def frames(self, layout: Layout, size: int, held: int) -> tuple[Slots, ...]:
        return placements(self, size, layout)


def _is_rising(slots: Slots) -> bool:
    numbers = [slot.number for slot in slots if slot.number]
    return numbers == sorted(numbers)


@remembered
def _lines(run: Run, layout: Layout) -> dict[Slot, tuple[Slots, int]]:
    """For each slot that the run admits, the whole line that it lies on, and its first place."""
    found = {}
    for color in layout.cards.colors if run.side.color else [""]:
        order = layout.order if run.may_wrap else layout.rising
        slots = [slot for number in order if run.admits(layout, slot := Slot(color, number))]
        for slot in slots:
            line = tuple(other for other in slots if (other.number - slot.number) % run.stride == 0)
            found[slot] = line, line.index(slot)
    return found


@remembered
def shape_of(kind: Kind, qualities: Qualities = PLAIN) -> Shape:
    side, among = SIDES[kind], tuple[int, ...]()
    if qualities.min_number or qualities.max_number:
        highest = qualities.max_number or HIGHEST_NUMBER
        among = tuple(range(qualities.min_number or 1, highest + 1))
    color = qualities.color and COLORS_AND_SUITS[qualities.color].letter
    only = Slot(color, 0, qualities.parity, among) if color or qualities.parity or among else None
    side = side._replace(
        color=side.color or bool(color) or qualities.colors == 1, among=() if side.number else among
    )
    if kind in {"run", "color_run"}:
        stride = 2 if qualities.parity or qualities.step else 1
        run = Pairs if qualities.pairs else Run
        return run(side, only, may_wrap=not qualities.narrows_numbers, stride=stride)
    if kind == "cards" and (qualities.counts_colors or not only):
        return Loose(side, only, shows=COLOR if qualities.counts_colors else Side(number=True))
    return Shape(side, only, is_set=kind == "set")


class Need(NamedTuple):
    """One group that a phase asks for."""

    kind: Kind
    size: int
    qualities: Qualities = PLAIN

    @property
    def shape(self) -> Shape:
        return shape_of(self.kind, self.qualities)


Needs: TypeAlias = tuple[Need, ...]


@remembered
def placements(shape: Shape, size: int, layout: Layout) -> tuple[Slots, ...]:
    """Every group of this shape and size: a set of 1s, a set of 2s, and so on."""
    around = (shape.around(layout, slot, 0, size) for slot in shape.firsts(layout))
    return tuple(filter(None, around))
