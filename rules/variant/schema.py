"""Every key of a rules file.

This one schema gives validation, defaults, the JSON Schema, the format reference, and the editor's
fields.
"""

import json
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from typing import Annotated, Any, Literal

from frozendict import frozendict
from pydantic import Field

from rules.cards.faces import (
    FACES,
    Card,
)
from rules.cards.table import CardTable, card_table
from rules.dialects import PHASE_10, Dialect
from rules.groups.goals import GroupRules
from rules.groups.shapes import Needs
from rules.groups.slots import layout_of
from rules.groups.spacing import Spacing
from rules.messages import Data, in_dialect, say
from rules.variant import limits
from rules.variant.sections import conditions as when
from rules.variant.sections import topics
from rules.variant.sections.deck import Action, Deck
from rules.variant.sections.outcome import Advance, GameEnd, Scoring
from rules.variant.sections.phase import LAYING_DOWN, Laying, Phase
from rules.variant.sections.play import Buying, Discards, Groups, Hitting, Skips, Wilds
from rules.variant.setting_types import (
    Choice,
    Minutes,
    Span,
    Text,
    Whole,
    YesNo,
)
from rules.variant.settings import Section, ask, section, settings_of

__all__ = [
    "ACTION_SETTINGS", "NOTE", "NOT_INHERITED", "PHASE_SETTINGS", "SETTINGS", "UNNAMED",
    "Phase", "Variant",
]  # fmt: skip

NOTE = Text(limits.NOTE_TEXT, lines=True)
UNNAMED = "House rules"


class Variant(Section):
    """One way to play, as a frozen value. Get one from `rules.load` or `rules.preset`."""

    format: Annotated[int, Whole(1, limits.FORMAT)] = ask(
        1, say("Format"), say("The version of this file format. Left out, it is 1.")
    )
    name: Annotated[str, Text(80, blank=UNNAMED)] = ask(
        UNNAMED, say("What are your rules called?"), say("The title of the sheet."), inherited=False
    )
    description: Annotated[str, Text(limits.NOTE_TEXT, lines=True)] = ask(
        "",
        say("Describe them in a line"),
        say("Shown under the title."),
        topic=topics.ON_THE_SHEET,
        inherited=False,
    )
    ages: Annotated[str, Text(80)] = ask(
        "7+", say("For what ages?"), say("Shown on the sheet only."), topic=topics.ON_THE_SHEET
    )
    minutes: Annotated[str | None, Minutes(80, blank=None)] = ask(
        None,
        say("How many minutes does a game take?"),
        say("Left out, the sheet shows the playtest's estimate."),
        topic=topics.ON_THE_SHEET,
        inherited=False,
    )
    notes: Annotated[tuple[Annotated[str, NOTE], ...], Field(max_length=limits.NOTES)] = ask(
        (),
        say("Any other house rules?"),
        say("Shown on the sheet, and marked as not refereed."),
        inherited=False,
    )
    players: Annotated[range, Span(limits.PLAYERS)] = ask(
        range(2, 7),
        say("How many players?"),
        say("The deck must be big enough to deal to the most."),
        topic=topics.DEAL,
    )
    hand_size: Annotated[int, Whole(limits.HAND[0], limits.HAND[-1])] = ask(
        10,
        say("How many cards are dealt?"),
        say("A phase can need one card more: the one you draw."),
        topic=topics.DEAL,
    )
    deck: Deck = section(Deck(), topic=topics.DEAL)
    phases: Annotated[tuple[Phase, ...], Field(max_length=limits.PHASES)] = ask(
        (),
        say("What are the phases?"),
        say("Each is text, or a mapping with needs and any of the keys below."),
    )
    scoring: Scoring = section(Scoring(), topic=topics.WINNING)
    advance: Advance = section(Advance(), topic=topics.MOVING_ON, matters_if=(when.HAS_PHASES,))
    game_end: GameEnd = section(GameEnd(), topic=topics.WINNING)
    lay_down: Annotated[Laying, Choice(**LAYING_DOWN)] = ask(
        "phase",
        say("How does a phase go down?"),
        say("Until all of its groups are on the table, you aren't down."),
        topic=topics.LAYING,
    )
    groups: Groups = section(Groups(), topic=topics.LAYING)
    wilds: Wilds = section(Wilds(), topic=topics.SPECIAL_CARDS)
    hitting: Hitting = section(Hitting(), topic=topics.LAYING)
    skips: Skips = section(Skips(), topic=topics.SPECIAL_CARDS, matters_if=(when.HAS_EFFECTS,))
    discards: Discards = section(Discards(), topic=topics.DISCARDING)
    buying: Buying = section(Buying(), topic=topics.DISCARDING)
    going_out: Annotated[
        Literal["any", "discard", "float"],
        Choice(
            any=say("Any way: lay down, hit or discard your last card"),
            discard=say("You must keep a card to discard"),
            float=say("Only by a discard; otherwise you float"),
        ),
    ] = ask(
        "any",
        say("How do you go out?"),
        say("A floater has no cards, and plays on until they draw one that can't be hit."),
    )
    last_card: Annotated[
        Literal["any", "not_skip", "not_wild", "natural"],
        Choice(
            any=say("Any card"),
            not_skip=say("Anything but a Skip"),
            not_wild=say("Anything but a Wild"),
            natural=say("Neither a Skip nor a Wild"),
        ),
    ] = ask(
        "any",
        say("Which card can you discard to go out?"),
        say("Discard a barred card as your last, and you draw another as play passes."),
        topic=topics.DISCARDING,
        matters_if=(when.HAS_BARRED_SKIPS, when.HAS_BARRED_WILDS),
    )
    last_turn: Annotated[bool, YesNo()] = ask(
        False,
        say("Does everyone get a last turn after someone goes out?"),
        say("If so, they may still lay down and hit."),
        topic=topics.LAYING,
    )
    stalemate_turns: Annotated[int, Whole(1, 200)] = ask(
        50,
        say("Call a round off after how many turns each?"),
        say("It is then scored with no one out. Lost turns count."),
        topic=topics.MOVING_ON,
    )

    def phase(self, number: int) -> Phase:
        """A phase as it is played, by the number that players call it, counted from 1."""
        return self.played[number - 1]

    @cached_property
    def played(self) -> tuple[Phase, ...]:
        """The phases as they are played and shown. `phases` has them as they were written."""
        return tuple(map(self.as_played, self.phases))

    def as_played(self, phase: Phase) -> Phase:
        needs = self.needs_as_played(phase.needs)
        return phase if needs == phase.needs else phase.changed(needs=needs)

    @cached_property
    def extra_groups(self) -> Needs:
        return self.needs_as_played(self.groups.extra)

    def needs_as_played(self, needs: Needs) -> Needs:
        if not self.groups.one_color_runs:
            return needs
        return tuple(n._replace(kind="color_run") if n.kind == "run" else n for n in needs)

    @property
    def every_need(self) -> Needs:
        """Each group that the rules ask for or allow, as it was written."""
        return (*(need for phase in self.phases for need in phase.needs), *self.groups.extra)

    def laying(self, phase: Phase) -> Laying:
        """The table can judge a phase only if it sees all of it at once."""
        way = phase.lay_down or self.lay_down
        return "phase" if way == "by_group" and (phase.judged or len(phase.needs) == 1) else way

    @cached_property
    def by_groups(self) -> frozenset[int]:
        """The numbers of the phases that may go down a group at a time."""
        return self._laid("by_group")

    @cached_property
    def whole_hands(self) -> frozenset[int]:
        """The numbers of those that take a whole hand."""
        return self._laid("whole_hand")

    def _laid(self, way: Laying) -> frozenset[int]:
        return frozenset(n for n, phase in enumerate(self.phases, 1) if self.laying(phase) == way)

    @property
    def kept_to_go_out(self) -> int:
        """How many cards a whole hand's lay-down leaves, to be discarded."""
        return int(self.going_out != "any")

    def kept_beside(self, phase: Phase) -> int:
        """The fewest cards that must stay in the hand as `phase` goes down."""
        is_whole = self.laying(phase) == "whole_hand"
        return self.kept_to_go_out if is_whole else int(self.going_out == "discard")

    def dealt_for(self, phase: Phase) -> int:
        return phase.hand_size or self.hand_size

    def hands_for(self, phase: Phase) -> range:
        """Each size that buys can be counted on to bring a hand to. Two players never buy."""
        sizes = self.buying.hands(self.dealt_for(phase))
        return sizes if self.players[0] > 2 else sizes[:1]

    def hand_to_make(self, phase: Phase) -> int:
        """The smallest hand that buys can bring about, and that holds `phase` after a draw."""
        least = phase.size + self.kept_beside(phase) - 1
        return next((n for n in self.buying.hands(self.dealt_for(phase)) if n >= least), least)

    def cards_to_deal(self, players: int) -> int:
        """At most, with those that are turned up and one to draw."""
        hand = max(map(self.dealt_for, self.phases), default=self.hand_size)
        return players * hand + self.discards.started + 1

    @property
    def most_rounds(self) -> int | None:
        rounds = self.game_end.max_rounds
        return len(self.phases) if rounds == "phases" else rounds

    @property
    def is_lockstep(self) -> bool:
        """Whether everyone moves on each round, and so all play the same phase."""
        steps = self.advance
        moves = {steps.went_out, steps.laid_down, steps.missed_phase}
        return steps.order == "fixed" and moves == {1}

    @cached_property
    def cards(self) -> CardTable:
        wilds, groups = self.wilds, self.groups
        faces = self.deck.faces._replace(
            wild_numbers=wilds.numbers,
            as_natural=wilds.as_natural,
            aces_last=groups.aces == "high" and not groups.runs_wrap,
        )
        return card_table(faces)

    @cached_property
    def decks(self) -> Mapping[range, Deck]:
        """Each that is dealt from, by the numbers of players that it is for."""
        by_deck = [(deck, [*counts]) for deck, counts in groupby(self.players, self.deck.at)]
        return frozendict((range(counts[0], counts[-1] + 1), deck) for deck, counts in by_deck)

    def at(self, players: int) -> "Variant":
        """With the deck of a game that starts with so many, and no other."""
        return self.changed(deck=self.deck.at(players)) if self.deck.by_players else self

    @cached_property
    def in_deck(self) -> tuple[Card, ...]:
        """One of each card that a game may have."""
        return tuple(dict.fromkeys(card for deck in self.decks.values() for card in deck.cards))

    @property
    def has_wilds(self) -> bool:
        return self.deck.has_wilds or bool(self.wilds.numbers)

    @cached_property
    def dialect(self) -> Dialect:
        """Contract rummy is known by its runs in suit, or by everyone's playing the same phase."""
        if not self.deck.has_suits:
            return PHASE_10
        in_suit = self.groups.one_color_runs
        return Dialect(True, bool(self.wilds.numbers), in_suit or self.is_lockstep, in_suit)

    def worded(self, data: Data) -> Data:
        """With every message in it in this game's own words."""
        return in_dialect(self.dialect, data)

    @cached_property
    def costs(self) -> Mapping[Card, int]:
        """Of each card that is left in a hand."""
        scores = {**self.scoring.cards, **{c: a.points for c, a in self.deck.own_cards.items()}}
        return frozendict(
            (c, scores[f.score_key]) for c, f in FACES.items() if f.score_key in scores
        )

    @cached_property
    def last_cards(self) -> frozenset[Card]:
        """Those that a player may discard to go out."""
        bars_effects = self.last_card in {"not_skip", "natural"}
        bars_wilds = self.last_card in {"not_wild", "natural"}
        return frozenset(
            card
            for card, face in self.cards.rows.items()
            if not (bars_effects if face.effect else bars_wilds and face.is_wild)
        )

    @cached_property
    def group_rules(self) -> GroupRules:
        groups, wilds = self.groups, self.wilds
        return GroupRules(
            layout=layout_of(self.cards, groups.runs_wrap, groups.aces),
            spacing=Spacing(groups.sets_may_match, groups.same_color_runs),
            extra_cards=groups.extra_cards,
            min_naturals=wilds.min_naturals,
            max_per_group=wilds.max_per_group,
            limit_hits=wilds.limit_hits,
        )

    def to_data(self) -> dict[str, Any]:
        """Every key, as JSON data that loads as this variant."""
        return self.model_dump(mode="json")

    @cached_property
    def fingerprint(self) -> str:
        """Variants key the caches that every move uses, where comparing field by field is slow."""
        return json.dumps(self.to_data(), sort_keys=True)

    def __getstate__(self) -> dict[Any, Any]:
        state = super().__getstate__()
        state["__dict__"]["fingerprint"] = self.fingerprint
        return state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)


SETTINGS = {setting.path: setting for setting in settings_of(Variant)}
PHASE_SETTINGS = {setting.path: setting for setting in settings_of(Phase)}
ACTION_SETTINGS = {setting.path: setting for setting in settings_of(Action)}
NOT_INHERITED = tuple(path for path, setting in SETTINGS.items() if not setting.terms.inherited)
