"""Cards given to places, so that as few places as possible are left to Wilds.

Some cards are an integer, with a bit for each, and a place is the cards that it takes. Past the
natural cards, each group has a bit for each Wild that it may hold: its *tickets*. The twin of
a wild number needs no ticket, but uses up a Wild like one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Matching:
    spare: int  # Natural cards that no place holds, and tickets that are paid for anyway.
    twins: int  # That no place holds.
    places: list[int]
    held: list[int]  # By each place.
    first: int = 0  # Of the spare ones, those that get a place before any other does.
    wilds: int = 0  # How many tickets and twins are paid for.
    _tickets: int = 0  # That aren't.
    _seen: int = 0

    def with_group(self, places: Sequence[int], forced: int, others: int) -> "Matching | None":
        """With tickets for the Wilds that it is `forced` to hold, and `others` that it may."""
        grown = self.with_tickets(forced, others)
        return grown if all(grown._fill(place | forced | others) for place in places) else None

    def with_tickets(self, forced: int, others: int) -> "Matching":
        wilds, places, held = self.wilds + forced.bit_count(), self.places.copy(), self.held.copy()
        spare, tickets = self.spare | forced, self._tickets | others
        return Matching(spare, self.twins, places, held, self.first, wilds, tickets)

    def stand_ins(self) -> list[int]:
        """For each spare card: itself, and all that it could free by taking their place."""
        pairs, found = list(zip(self.places, self.held, strict=True)), []
        for cards in _each_of(self.spare):
            before = 0
            while cards != before:
                before = cards
                for place, card in pairs:
                    if place & cards:
                        cards |= card
            found.append(cards)
        return found

    def _fill(self, place: int) -> bool:
        for wanted in filter(
            None, (self.spare & self.first, self.spare, self.twins, self._tickets)
        ):
            self._seen = self.spare | self.twins | self._tickets
            if card := self._freed(place, wanted):
                self.places.append(place)
                self.held.append(card)
                return True
        return False

    def _freed(self, place: int, wanted: int) -> int:
        """A card for `place`. If another place held it, that one now has something else."""
        if ready := place & wanted:
            card = ready & -ready
            self.wilds += not card & self.spare
            self.spare &= ~card
            self.twins &= ~card
            self._tickets &= ~card
            return card
        taken = place & ~self._seen
        self._seen |= taken
        for card in _each_of(taken):
            holder = self.held.index(card)
            if other := self._freed(self.places[holder], wanted):
                self.held[holder] = other
                return card
        return 0


def _each_of(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card
