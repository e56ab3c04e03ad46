"""Every key of a rules file.

This one schema gives validation, defaults, the JSON Schema, the format reference, and the editor's
fields. A field's title is the question that the editor asks.
"""

import json
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from rules.cards import COLOR_LETTERS, HIGHEST_NUMBER, NUMBER, SKIP, WILD, Card
from rules.variant import limits
from rules.variant.needs import Needs, english
from rules.variant.values import (
    Choice,
    Colors,
    Minutes,
    PhaseNeeds,
    Span,
    Text,
    Value,
    Whole,
    YesNo,
)

POINTS = Whole(-limits.POINTS, limits.POINTS)
NOTE = Text(limits.NOTE_TEXT, lines=True)
UNNAMED = "House rules"


def ask(default: Any, question: str, description: str) -> Any:
    return Field(default=default, title=question, description=description)


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def changed(self, **changes: Any) -> Self:
        """An unchecked copy. `model_copy` would keep cached properties that no longer hold."""
        kept = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_construct(None, **kept | changes)


class Deck(Section):
    numbers: Annotated[range, Span(range(1, HIGHEST_NUMBER + 1))] = ask(
        range(1, 13), "Which numbers are in the deck?", "Every number needs a score."
    )
    colors: Annotated[tuple[str, ...], Colors()] = ask(
        ("red", "blue", "green", "yellow"), "Which colors?", "Each has all the numbers."
    )
    copies: Annotated[int, Whole(1, limits.DECK_CARDS)] = ask(
        2, "How many copies of each card?", "Two boxes shuffled together make 4."
    )
    wilds: Annotated[int, Whole(0, limits.DECK_CARDS)] = ask(
        8, "How many Wilds?", "A Wild stands for any number and color."
    )
    skips: Annotated[int, Whole(0, limits.DECK_CARDS)] = ask(
        4, "How many Skips?", "A Skip costs another player a turn."
    )

    @cached_property
    def letters(self) -> str:
        return "".join(COLOR_LETTERS[color] for color in self.colors)

    @property
    def size(self) -> int:
        return len(self.numbers) * len(self.colors) * self.copies + self.wilds + self.skips

    @cached_property
    def naturals(self) -> tuple[Card, ...]:
        """One of each numbered card."""
        return tuple(f"{letter}{number}" for letter in self.letters for number in self.numbers)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The unshuffled deck. Records of games depend on this order."""
        return self.naturals * self.copies + (WILD,) * self.wilds + (SKIP,) * self.skips


class Phase(Section):
    needs: Annotated[Needs, PhaseNeeds()] = Field(
        title="What does it need?", description="Its groups, joined with +."
    )
    name: Annotated[str | None, Text(80, blank=None)] = ask(
        None, "Nickname", "Shown beside the phase."
    )
    hand_size: Annotated[int | None, Whole(limits.HAND[0], limits.HAND[-1], "none")] = ask(
        None, "Cards dealt", "Dealt to a player on this phase, in place of the usual hand."
    )
    max_wilds: Annotated[int | None, Whole(0, limits.PHASE_CARDS, "none")] = ask(
        None, "Most Wilds", "The most Wilds among the required cards of the whole phase."
    )

    @property
    def size(self) -> int:
        return sum(need.size for need in self.needs)

    @property
    def text(self) -> str:
        return english(self.needs)


class Scoring(Section):
    cards: dict[str, int] = ask(
        {},
        "What does each leftover card cost?",
        "Keys are a number, a range, numbers, skip or wild. Values are points, or face for the "
        "card's own number. A key changes only the cards that it covers, and keys may not "
        "overlap. A single number scores every card, so 0 turns scoring off.",
    )
    went_out: Annotated[int, POINTS] = ask(
        0, "Points for going out", "Added to that player's score. Use a minus for a bonus."
    )
    missed_phase: Annotated[int, POINTS] = ask(
        0, "Points for not laying down", "Added to the score of each player who didn't lay down."
    )

    @cached_property
    def costs(self) -> dict[Card, int]:
        keys = {WILD: "wild", SKIP: "skip"} | {card: str(n) for card, n in NUMBER.items()}
        return {card: self.cards[key] for card, key in keys.items() if key in self.cards}


class Advance(Section):
    went_out: Annotated[int, Whole(0, 3)] = ask(
        1, "Phases moved for going out", "The last phase can't be jumped: it must be played."
    )
    laid_down: Annotated[int, Whole(0, 3)] = ask(
        1, "Phases moved for laying down", "For those who laid down but didn't go out."
    )
    missed_phase: Annotated[int, Whole(-1, 1)] = ask(
        0,
        "Phases moved for not laying down",
        "0 repeats the phase, 1 moves on, and -1 goes back, except from the last phase.",
    )
    order: Annotated[
        Literal["fixed", "choose", "any"],
        Choice(
            fixed="In order",
            choose="Name one each round, before your first draw",
            any="Lay down whichever one you can",
        ),
    ] = ask(
        "fixed",
        "In what order are phases played?",
        "A free order needs moves of 1, 1 and 0, and one hand size.",
    )


class GameEnd(Section):
    finish: Annotated[
        Literal["go_out", "lay_down"],
        Choice(
            go_out="Yes: lay down the last phase and go out",
            lay_down="No: laying it down is enough, as in the box",
        ),
    ] = ask(
        "go_out",
        "Must the winner go out?",
        "Two or more players laying down their last phase in one round always end the game.",
    )
    max_rounds: Annotated[int | None, Whole(1, limits.ROUNDS, "none")] = ask(
        None, "Stop after how many rounds?", "With no limit, play until someone finishes."
    )
    winner: Annotated[
        Literal["furthest", "lowest_score"],
        Choice(furthest="Whoever got furthest", lowest_score="Whoever has the lowest score"),
    ] = ask("furthest", "Who wins?", "Between players who got equally far, the lowest score wins.")
    ties: Annotated[
        Literal["playoff", "share"],
        Choice(playoff="They play off", share="They share the win"),
    ] = ask(
        "playoff",
        "What if players tie?",
        "A playoff is one unscored round of the final phase. The first one out wins.",
    )


class Groups(Section):
    runs_wrap: Annotated[bool, YesNo()] = ask(
        False, "Can runs wrap around?", "If so, 11-12-1-2 is a run."
    )
    sets_may_match: Annotated[bool, YesNo()] = ask(
        True, "Can two sets be the same number?", "If so, six 7s make two sets of 3."
    )
    extra_cards: Annotated[bool, YesNo()] = ask(
        True, "Can a group go down with extra cards?", "If so, four 7s go down as a set of 3."
    )


class Wilds(Section):
    min_naturals: Annotated[int, Whole(1, limits.PHASE_CARDS)] = ask(
        1,
        "How many natural cards must each group have?",
        "Counted when laying down, on the required cards. Never more than the group's size.",
    )
    max_per_group: Annotated[
        int | Literal["half"] | None, Whole(0, limits.HAND[-1], "half", "none")
    ] = ask(
        None,
        "Most Wilds in one group",
        "A number, or half (rounded down). Extra cards and hits don't count.",
    )
    swap: Annotated[bool, YesNo()] = ask(
        False,
        "Can you swap a card for a Wild on the table?",
        "Wherever you could hit, put the natural card in the Wild's place and take the Wild.",
    )
    take_from_discard: Annotated[bool, YesNo()] = ask(
        True, "Can a discarded Wild be picked up?", "This covers one turned up at the deal."
    )


class Hitting(Section):
    targets: Annotated[Literal["anyone", "own"], Choice(anyone="Anyone's", own="Only your own")] = (
        ask("anyone", "Whose groups can you hit on?", "You must have laid down first.")
    )
    same_turn: Annotated[bool, YesNo()] = ask(
        True, "Can you hit in the turn that you lay down?", "If not, hitting starts a turn later."
    )


class Skips(Section):
    target: Annotated[
        Literal["any", "next"], Choice(any="Anyone you choose", next="The next player")
    ] = ask("any", "Who does a Skip hit?", "That player loses their next turn.")
    stack: Annotated[bool, YesNo()] = ask(
        False, "Can Skips pile up on one player?", "If so, they lose a turn for each."
    )
    take_from_discard: Annotated[bool, YesNo()] = ask(
        False, "Can a discarded Skip be picked up?", "No one may take back their own discard."
    )


class Variant(Section):
    """One way to play, as a frozen value. Get one from `rules.load` or `rules.preset`."""

    format: Annotated[int, Whole(1, limits.FORMAT)] = ask(
        limits.FORMAT, "Format", "The version of this file format. Left out, it is 1."
    )
    name: Annotated[str, Text(80, blank=UNNAMED)] = ask(
        UNNAMED, "What are your rules called?", "The title of the sheet. Not inherited."
    )
    description: Annotated[str, Text(limits.NOTE_TEXT, lines=True)] = ask(
        "", "Describe them in a line", "Shown under the title. Not inherited."
    )
    ages: Annotated[str, Text(80)] = ask("7+", "For what ages?", "Shown on the sheet only.")
    minutes: Annotated[str | None, Minutes(80, blank=None)] = ask(
        None,
        "How many minutes does a game take?",
        "Left out, the sheet shows the playtest's estimate. Not inherited.",
    )
    notes: tuple[Annotated[str, NOTE], ...] = Field(
        default=(),
        max_length=limits.NOTES,
        title="Any other house rules?",
        description="Shown on the sheet, and marked as not refereed. Not inherited.",
    )
    players: Annotated[range, Span(limits.PLAYERS)] = ask(
        range(2, 7), "How many players?", "The deck must be big enough to deal to the most."
    )
    hand_size: Annotated[int, Whole(limits.HAND[0], limits.HAND[-1])] = ask(
        10, "How many cards are dealt?", "A phase can need one card more: the one you draw."
    )
    deck: Deck = Deck()
    phases: tuple[Phase, ...] = Field(
        default=(),
        max_length=limits.PHASES,
        title="What are the phases?",
        description="Each is text, or a mapping with needs and any of the keys below.",
    )
    scoring: Scoring = Scoring()
    advance: Advance = Advance()
    game_end: GameEnd = GameEnd()
    groups: Groups = Groups()
    wilds: Wilds = Wilds()
    hitting: Hitting = Hitting()
    skips: Skips = Skips()
    going_out: Annotated[
        Literal["any", "discard", "float"],
        Choice(
            any="Any way: lay down, hit or discard your last card",
            discard="You must keep a card to discard",
            float="Only by a discard; otherwise you float",
        ),
    ] = ask(
        "any",
        "How do you go out?",
        "A floater has no cards, and plays on until they draw one that can't be hit.",
    )
    stalemate_turns: Annotated[int, Whole(1, 200)] = ask(
        50,
        "Call a round off after how many turns each?",
        "It is then scored with no one out. Lost turns count.",
    )

    def phase(self, number: int) -> Phase:
        """A phase by the number that players call it, counted from 1."""
        return self.phases[number - 1]

    def dealt_for(self, phase: Phase) -> int:
        return phase.hand_size or self.hand_size

    def to_data(self) -> dict[str, Any]:
        """Every key, as JSON data that loads as this variant."""
        return self.model_dump(mode="json")

    @cached_property
    def fingerprint(self) -> str:
        """Variants key the caches that every move uses, where comparing field by field is slow."""
        return json.dumps(self.to_data(), sort_keys=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)


class Setting(NamedTuple):
    """One key of the file, outside any list."""

    path: str
    question: str
    description: str
    kind: Value | None  # None for the three that hold many values: notes, phases, scoring.cards.

    def of(self, variant: Section) -> Any:
        return attrgetter(self.path)(variant)


def settings_of(section: type[Section], prefix: str = "") -> Iterator[Setting]:
    for name, field in section.model_fields.items():
        if isinstance(field.default, Section):
            yield from settings_of(type(field.default), f"{prefix}{name}.")
        else:
            kind = next((item for item in field.metadata if isinstance(item, Value)), None)
            yield Setting(prefix + name, field.title or "", field.description or "", kind)


SETTINGS = {setting.path: setting for setting in settings_of(Variant)}
PHASE_SETTINGS = {setting.path: setting for setting in settings_of(Phase)}
