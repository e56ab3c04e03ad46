"""The cards of one deck, compiled for the questions that play asks."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from frozendict import frozendict

from rules.cards.faces import COLORS, FACES, JOKER, SKIP, SUIT_KEYS, WILD, Card, Face
from rules.memory import remembered
from rules.messages import Words


class CardTable:
    """`rows` come in the order of a sorted hand.

    A wild number that is natural in its own place has a *twin*: a natural card with the same face,
    which is in no deck. Whatever checks groups puts the twin in for the card, and knows no more.
    """

    def __init__(self, rows: Iterable[Face], has_twins: bool = False) -> None:
        self.rows = frozendict((face.id, face) for face in rows)
        faces = self.rows.values()
        self.numbered = sorted((face for face in faces if face.number), key=lambda f: f.number)
        self.colors = tuple(dict.fromkeys(face.color for face in self.numbered))
        self.has_suits = _is_suit(self.colors[0])
        self.numbers = tuple(dict.fromkeys(face.number for face in self.numbered))
        self.naturals = tuple(
            f.id for c in self.colors for f in self.numbered if f.is_natural and f.color == c
        )
        self.wilds = tuple(face.id for face in faces if face.is_wild)
        self._wilds = frozenset(self.wilds)
        self.twins = frozendict(
            (f.id, f"{f.id}=") for f in self.numbered if f.is_wild and has_twins
        )
        self.effects = frozendict((face.id, face.effect) for face in faces if face.effect)
        self._real = {twin: card for card, twin in self.twins.items()}
        self.is_twin = self._real.__contains__
        self._places = {card: place for place, card in enumerate(self.rows)}
        self._places |= {twin: self._places[card] for card, twin in self.twins.items()}

    def name(self, card: Card) -> Words:
        """A card as people say it, "red 7", even one that this deck lacks."""
        return (self.rows.get(card) or FACES[card]).name

    def count_wilds(self, cards: Sequence[Card]) -> int:
        # The solver's first step, and a plain loop is the quickest for any number of Wilds' faces.
        wilds, found = self._wilds, 0
        for card in cards:
            if card in wilds:
                found += 1
        return found

    def twins_of(self, cards: Iterable[Card]) -> list[Card]:
        return [*filter(None, map(self.twins.get, cards))] if self.twins else []

    def real(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """With each twin turned back into its card."""
        return tuple([self._real.get(card, card) for card in cards] if self.twins else cards)

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._places.__getitem__)

    def to_data(self) -> dict[str, Any]:
        """For the browser, which draws and sorts cards by it."""
        return {
            "colors": [{"letter": c, "name": COLORS[c].name} for c in self.colors],
            "suits": self.has_suits,
            "rows": [
                {
                    "id": face.id,
                    "name": face.name,
                    "label": face.label,
                    "number": face.number or None,
                    "color": face.color or None,
                    "wild": face.is_wild,
                    "effect": face.effect,
                }
                for face in self.rows.values()
            ],
        }


class Faces(NamedTuple):
    """All that a card table is compiled from."""

    letters: str
    numbers: range
    actions: tuple[Face, ...] = ()
    translatable: tuple[bool, ...] = ()  # Of their names, since a message equals its plain text.
    wild_numbers: tuple[int, ...] = ()
    as_natural: bool = True
    aces_last: bool = False


@remembered
def card_table(faces: Faces) -> CardTable:
    """The Wild and the Skip always have rows, so the referee can be asked about them."""
    chosen = [
        face._replace(is_wild=face.number in faces.wild_numbers)
        for face in FACES.values()
        if face.number in faces.numbers and face.color in faces.letters
    ]
    chosen.sort(key=lambda face: faces.aces_last and face.number == faces.numbers[0])
    wild = JOKER if _is_suit(faces.letters[0]) else WILD
    return CardTable([*chosen, wild, SKIP, *faces.actions], faces.as_natural)


def _is_suit(letter: str) -> bool:
    return COLORS[letter].key in SUIT_KEYS
