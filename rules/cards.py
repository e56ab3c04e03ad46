"""Cards, as the text that people, files and the API all use: ``R7``, ``W``, ``S``."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Card: TypeAlias = str

WILD: Final = "W"
SKIP: Final = "S"
HIGHEST_NUMBER: Final = 20
COLOR_NAMES: Final = {
    "R": "red",
    "B": "blue",
    "G": "green",
    "Y": "yellow",
    "O": "orange",
    "P": "purple",
}
COLOR_LETTERS: Final = {name: letter for letter, name in COLOR_NAMES.items()}

# Only natural cards have a number, so `card in NUMBER` asks whether a card is natural.
NUMBER: Final = {
    f"{letter}{number}": number for number in range(1, HIGHEST_NUMBER + 1) for letter in COLOR_NAMES
}
ALL_CARDS: Final = (*NUMBER, WILD, SKIP)
_RANK: Final = {card: rank for rank, card in enumerate(ALL_CARDS)}


def card_name(card: Card) -> str:
    """A card as people say it: "red 7", "Wild"."""
    if card in NUMBER:
        return f"{COLOR_NAMES[card[0]]} {NUMBER[card]}"
    return {WILD: "Wild", SKIP: "Skip"}[card]


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By number, then color; Wilds and Skips last."""
    return sorted(cards, key=_RANK.__getitem__)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` less one copy of each card in `taken`. Raises ValueError if one is missing."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
