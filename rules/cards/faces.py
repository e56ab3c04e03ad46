"""Every card that a deck can hold, by the id that people, files and the API all use."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, TypeAlias

from frozendict import frozendict

from rules.messages import Message, Words, by_deck, isolated, say

Card: TypeAlias = str
Effect: TypeAlias = Literal[
    "skip", "reverse", "draw 1", "draw 2", "draw 3", "draw 4", "skip_all", "nothing"
]

HIGHEST_NUMBER: Final = 20
KING: Final = 13  # The highest that a deck of suits has.
ACTIONS: Final = ("X1", "X2", "X3", "X4", "X5", "X6")  # A family's own cards, as they list them.
# The effects that make a player take cards, and how many.
DRAWS: Final = frozendict({"draw 1": 1, "draw 2": 2, "draw 3": 3, "draw 4": 4})


class Color(NamedTuple):
    letter: str
    key: str  # As files write it.
    name: Message


COLOR_KEYS: Final = frozendict(
    (color.key, color)
    for color in (
        Color("R", "red", say("red")),
        Color("B", "blue", say("blue")),
        Color("G", "green", say("green")),
        Color("Y", "yellow", say("yellow")),
        Color("O", "orange", say("orange")),
        Color("P", "purple", say("purple")),
    )
)
SUIT_KEYS: Final = frozendict(
    (suit.key, suit)
    for suit in (
        Color("S", "spades", say("spades")),
        Color("H", "hearts", say("hearts")),
        Color("D", "diamonds", say("diamonds")),
        Color("C", "clubs", say("clubs")),
    )
)
# To the engine a suit is a color.
COLORS_AND_SUITS: Final = COLOR_KEYS | SUIT_KEYS
COLORS: Final = frozendict((color.letter, color) for color in COLORS_AND_SUITS.values())
RANK_LETTERS: Final = frozendict({1: say("A"), 11: say("J"), 12: say("Q"), 13: say("K")})
_RANK_NAMES: Final = {1: say("Ace"), 11: say("Jack"), 12: say("Queen"), 13: say("King")}


def rank(number: int) -> Words:
    """A card's number in a sentence: 12, which with suits is Queen."""
    return by_deck(number, _RANK_NAMES.get(number, number))


def rank_mark(number: int) -> Words:
    """The same as it is printed on a card: 12, or Q."""
    return by_deck(number, RANK_LETTERS.get(number, number))


def ranks(span: range) -> Words:
    """In a sentence: "1 to 9", or "Ace to 9"."""
    low, high = rank(span[0]), rank(span[-1])
    return low if len(span) == 1 else say("{low} to {high}", low=low, high=high)


def rank_marks(span: range, dash: str = "–") -> Words:
    """In figures: "10–13", or "10–K"."""
    low, high = rank_mark(span[0]), rank_mark(span[-1])
    return low if len(span) == 1 else say("{low}{dash}{high}", low=low, dash=dash, high=high)


class Face(NamedTuple):
    """One row of a card table."""

    id: Card
    name: Words
    label: str  # What is printed on it.
    score_key: str  # Its key in `scoring.cards`.
    number: int = 0
    color: str = ""
    is_wild: bool = False  # One that has a number keeps its face and its score.
    effect: Effect | None = None  # What discarding it does. Such a card is in no group.

    @property
    def is_natural(self) -> bool:
        return not self.is_wild and self.effect is None


def numbered(color: Color, number: int) -> Face:
    if color.key in SUIT_KEYS:
        label = str(RANK_LETTERS.get(number, number))
        name = say("{rank} of {suit}", rank=_RANK_NAMES.get(number, number), suit=color.name)
        return Face(f"{label}{color.letter}", name, label, str(number), number, color.letter)
    name = say("{color} {number}", color=color.name, number=number)
    return Face(f"{color.letter}{number}", name, str(number), str(number), number, color.letter)


def action(card: Card, name: str, effect: Effect) -> Face:
    return Face(card, say("{name}", name=isolated(name)), card, card, effect=effect)


WILD: Final = Face("W", by_deck(say("Wild"), say("Joker")), "W", "wild", is_wild=True)
JOKER: Final = WILD._replace(name=say("Joker"))
SKIP: Final = Face("S", say("Skip"), "S", "skip", effect="skip")
_NUMBERED = [
    numbered(color, number)
    for number in range(1, HIGHEST_NUMBER + 1)
    for color in COLORS.values()
    if number <= KING or color.key in COLOR_KEYS
]
_UNNAMED = [action(card, card, "nothing") for card in ACTIONS]
# In the order of a sorted hand.
FACES: Final = frozendict((face.id, face) for face in (*_NUMBERED, WILD, SKIP, *_UNNAMED))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` less one copy of each card in `taken`. Raises ValueError if one is missing."""
    left = [*cards]
    for card in taken:
        left.remove(card)
    return tuple(left)
