"""The cards."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from frozendict import frozendict
from pydantic import Field

from rules.cards.faces import (
    ACTIONS,
    COLORS_AND_SUITS,
    DRAWS,
    SKIP,
    SUIT_KEYS,
    WILD,
    Card,
    Effect,
    action,
    numbered,
)
from rules.cards.table import Faces
from rules.messages import Words, by_deck, plural, say
from rules.variant import deck_types, limits
from rules.variant.deck_types import ByPlayers, Colors, Override, Ranks
from rules.variant.sections import conditions as when
from rules.variant.sections.topics import SPECIAL_CARDS
from rules.variant.setting_types import Choice, Text, Whole
from rules.variant.settings import Section, ask

POINTS = Whole(-limits.POINTS, limits.POINTS)


class Action(Section):
    """One kind of a family's own cards."""

    name: Annotated[str, Text(30)] = ask(..., say("Name"), say("Written on the card."))
    count: Annotated[int, Whole(1, limits.DECK_CARDS)] = ask(
        4, say("How many"), say("So many of it are in the deck.")
    )
    points: Annotated[int, POINTS] = ask(15, say("Points"), say("What it costs, left in a hand."))
    does: Annotated[
        Effect,
        Choice(
            reverse=say("Reverses the direction of play"),
            **{
                effect: plural("A player takes {n} card", "A player takes {n} cards", cards)
                for effect, cards in DRAWS.items()
            },
            skip_all=say("Skips everyone else"),
            nothing=say("Nothing that is refereed"),
        ),
    ] = ask("nothing", say("What it does"), say("It is played by discarding it, like a Skip."))
    text: Annotated[str, Text(limits.PHASE_TEXT)] = ask(
        "", say("In your words"), say("Shown on the sheet.")
    )


class Deck(Section):
    numbers: Annotated[range, Ranks()] = ask(
        range(1, 13),
        by_deck(say("Which numbers are in the deck?"), say("Which ranks are in the deck?")),
        by_deck(
            say("Every number needs a score. Ordinary playing cards are A-K."),
            say("A whole pack is A-K. Every rank needs a score."),
        ),
        needs=(when.SUITS_END_AT_KING,),
    )
    colors: Annotated[tuple[str, ...], Colors()] = ask(
        ("red", "blue", "green", "yellow"),
        say("Which colors?"),
        by_deck(
            say("Each has all the numbers. Ordinary playing cards have suits in their place."),
            say("Each has all the ranks."),
        ),
    )
    copies: Annotated[int, deck_types.COPIES] = ask(
        2,
        by_deck(say("How many copies of each card?"), say("How many packs?")),
        by_deck(
            say("A Phase 10 box has 2, and a pack of playing cards has 1."),
            say("Each has one of every card. Jokers are counted by themselves."),
        ),
    )
    wilds: Annotated[int, deck_types.SPECIAL_CARDS] = ask(
        8,
        say("How many {wild:many}?", wild=WILD.name),
        say("{wild:A} stands for any number and color.", wild=WILD.name),
    )
    skips: Annotated[int, deck_types.SPECIAL_CARDS] = ask(
        4, say("How many Skips?"), say("A Skip costs another player a turn.")
    )
    by_players: Annotated[tuple[Override, ...], ByPlayers()] = ask(
        (),
        say("Do more players need a bigger deck?"),
        by_deck(
            say("Such as 5-8: 3 copies, 6 wilds. The deck is fixed when the game starts."),
            say("Such as 5-8: 3 packs, 6 jokers. The deck is fixed when the game starts."),
        ),
        matters_if=(when.SEATS_ANOTHER_DECK,),
    )
    actions: Annotated[tuple[Action, ...], Field(max_length=len(ACTIONS))] = ask(
        (),
        say("Any action cards, such as Reverse or Draw Two?"),
        say("Like a Skip, each is played by discarding it, and is never in a group."),
        topic=SPECIAL_CARDS,
    )

    @property
    def has_suits(self) -> bool:
        return self.colors[0] in SUIT_KEYS

    @property
    def has_wilds(self) -> bool:
        return self._ever_has("wilds")

    @property
    def has_skips(self) -> bool:
        return self._ever_has("skips")

    def _ever_has(self, key: str) -> bool:
        return any([getattr(self, key), *(dict(each.counts).get(key) for each in self.by_players)])

    def at(self, players: int) -> "Deck":
        """As a game that starts with so many is dealt from it."""
        return self._by_count.get(players, self) if self.by_players else self

    @cached_property
    def _by_count(self) -> Mapping[int, "Deck"]:
        usual = self.changed(by_players=())
        others = {players: usual.changed(**dict(counts)) for players, counts in self.by_players}
        found = {count: deck for players, deck in others.items() for count in players}
        return dict.fromkeys(limits.PLAYERS, usual) | found

    @cached_property
    def own_cards(self) -> Mapping[Card, Action]:
        return frozendict(zip(ACTIONS, self.actions, strict=False))

    @cached_property
    def effects(self) -> frozenset[Effect]:
        """All that its cards can do."""
        own = frozenset(each.does for each in self.actions)
        return own | {"skip"} if self.has_skips else own

    @property
    def faces(self) -> Faces:
        letters = "".join(COLORS_AND_SUITS[color].letter for color in self.colors)
        own = tuple(action(card, each.name, each.does) for card, each in self.own_cards.items())
        translatable = tuple(isinstance(each.name, Words) for each in self.actions)
        return Faces(letters, self.numbers, own, translatable)

    @property
    def size(self) -> int:
        specials = self.wilds + self.skips + sum(each.count for each in self.actions)
        return len(self.numbers) * len(self.colors) * self.copies + specials

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The unshuffled deck. Records of games depend on this order."""
        counts = {WILD.id: self.wilds, SKIP.id: self.skips}
        counts |= {card: each.count for card, each in self.own_cards.items()}
        pack = [numbered(COLORS_AND_SUITS[c], n).id for c in self.colors for n in self.numbers]
        return (*pack * self.copies, *Counter(counts).elements())
