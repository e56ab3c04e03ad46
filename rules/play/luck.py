"""How many Wilds came to each seat unseen, beside how many a fair shuffle gives on average."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from math import sqrt
from typing import Any, Literal

from rules.cards.faces import Card
from rules.play.events import Dealt, Drew, Event, Reshuffled, Took
from rules.variant.schema import Variant

ORDINARY = 1.96  # Standard deviations, which hold 19 results in 20.


@dataclass(slots=True)
class Haul:
    cards: int = 0
    wilds: int = 0
    expected: float = 0
    variance: float = 0

    def take(self, taken: list[bool], among: list[bool]) -> None:
        """Counts cards that came from a shuffled heap. Each is given as whether it is a Wild."""
        share, count = sum(among) / len(among), len(taken)
        self.cards += count
        self.wilds += sum(taken)
        self.expected += count * share
        self.variance += count * share * (1 - share) * (len(among) - count) / max(len(among) - 1, 1)

    def to_data(self) -> dict[str, float]:
        return {"cards": self.cards, "wilds": self.wilds, "expected": round(self.expected, 3)}


@dataclass(slots=True)
class Luck:
    dealt: Haul = field(default_factory=Haul)
    drawn: Haul = field(default_factory=Haul)

    @property
    def verdict(self) -> Literal["ordinary", "lucky", "unlucky"]:
        extra = self.dealt.wilds + self.drawn.wilds - self.dealt.expected - self.drawn.expected
        # Wilds come whole, so half of one is allowed besides.
        if abs(extra) <= ORDINARY * sqrt(self.dealt.variance + self.drawn.variance) + 0.5:
            return "ordinary"
        return "lucky" if extra > 0 else "unlucky"

    def to_data(self) -> dict[str, Any]:
        hauls = {"dealt": self.dealt.to_data(), "drawn": self.drawn.to_data()}
        return hauls | {"verdict": self.verdict}


def luck(variant: Variant, happened: Iterable[Event]) -> defaultdict[int, Luck]:
    """By seat. A leaver's hand goes under the pile unshuffled, so draws from it don't count."""

    def wilds(cards: Iterable[Card]) -> list[bool]:
        return [card in variant.cards.wilds for card in cards]

    seats: defaultdict[int, Luck] = defaultdict(Luck)
    pile: list[bool] = []
    for event in happened:
        match event:
            case Dealt():
                pile = wilds(event.pile)
                deck = pile + wilds(chain(*event.hands, *event.discard_piles))
                for seat in event.seats:
                    seats[seat].dealt.take(wilds(event.hands[seat]), deck)
            case Reshuffled():
                pile = wilds(event.pile)
            case Drew(source="pile") | Took() if pile:
                drawn = wilds(event.cards if isinstance(event, Took) else [event.card])[: len(pile)]
                seats[event.seat].drawn.take(drawn, pile)
                del pile[-len(drawn) :]
    return seats
