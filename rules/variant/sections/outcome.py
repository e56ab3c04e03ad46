"""What a round comes to: points, phases, and the end of the game."""

from collections.abc import Mapping
from typing import Annotated, Literal

from frozendict import frozendict

from rules.messages import say
from rules.variant import limits
from rules.variant.sections import conditions as when
from rules.variant.sections.deck import POINTS
from rules.variant.setting_types import (
    CardScores,
    Choice,
    Whole,
)
from rules.variant.settings import Section, ask


class Scoring(Section):
    cards: Annotated[Mapping[str, int], CardScores()] = ask(
        frozendict(),
        say("What does each leftover card cost?"),
        say(
            "Keys are a number or rank, a range such as 1-9 or 10-K, numbers, skip, or wild (also "
            "joker). Values are points, or face for the card's own number. A key changes only the "
            "cards that it covers, and keys may not overlap. A single number scores every card, so "
            "0 turns scoring off."
        ),
    )
    went_out: Annotated[int, POINTS] = ask(
        0,
        say("Points for going out"),
        say("Added to that player's score. Use a minus for a bonus."),
    )
    missed_phase: Annotated[int, POINTS] = ask(
        0,
        say("Points for not laying down"),
        say("Added to the score of each player who didn't lay down."),
    )


class Advance(Section):
    went_out: Annotated[int, Whole(0, 3)] = ask(
        1,
        say("Phases moved for going out"),
        say("The last phase can't be jumped, unless the game is won on the spot."),
    )
    laid_down: Annotated[int, Whole(0, 3)] = ask(
        1, say("Phases moved for laying down"), say("For those who laid down but didn't go out.")
    )
    missed_phase: Annotated[int, Whole(-1, 1)] = ask(
        0,
        say("Phases moved for not laying down"),
        say("0 repeats the phase, 1 moves on, and -1 goes back, except from the last phase."),
        matters_if=(when.A_MISS_CAN_COST,),
    )
    after_misses: Annotated[int | None, Whole(1, 9, "none")] = ask(
        None,
        say("Move on anyway after how many misses?"),
        say("For missing one phase that many rounds running, unless it is the last."),
        matters_if=(when.MISSES_HOLD_BACK,),
        needs=(when.PLAYED_IN_ORDER,),
    )
    order: Annotated[
        Literal["fixed", "choose", "any", "random"],
        Choice(
            fixed=say("In order"),
            choose=say("Name one each round, before your first draw"),
            any=say("Lay down whichever one you can"),
            random=say("Get one of your remaining phases at random each round"),
        ),
    ] = ask(
        "fixed",
        say("In what order are phases played?"),
        say("A free order needs moves of 1, 1 and 0, and one hand size."),
    )

    @property
    def furthest(self) -> int | None:
        """The phase that no one can get past, if there is one."""
        if max(self.went_out, self.laid_down, self.missed_phase) > 0:
            return None
        if self.after_misses is None:
            return 1
        # Where a miss sends you back, misses add up only on phase 1.
        return 2 if self.missed_phase < 0 and self.after_misses > 1 else None


class GameEnd(Section):
    finish: Annotated[
        Literal["go_out", "lay_down", "at_once"],
        Choice(
            go_out=say("Yes: lay down the last phase and go out"),
            lay_down=say("No: laying it down is enough, as in the box"),
            at_once=say("No: laying it down wins on the spot, and so does jumping past it"),
        ),
    ] = ask(
        "go_out",
        say("Must the winner go out?"),
        say("Two or more players laying down their last phase in one round always end the game."),
    )
    max_rounds: Annotated[
        int | Literal["phases"] | None, Whole(1, limits.ROUNDS, "phases", "none")
    ] = ask(
        None,
        say("Stop after how many rounds?"),
        say(
            "A number, or {word} for one round each. With no limit, play until someone finishes.",
            word="phases",
        ),
    )
    winner: Annotated[
        Literal["furthest", "lowest_score"],
        Choice(
            furthest=say("Whoever got furthest"), lowest_score=say("Whoever has the lowest score")
        ),
    ] = ask(
        "furthest",
        say("Who wins?"),
        say("Between players who got equally far, the lowest score wins."),
    )
    ties: Annotated[
        Literal["playoff", "share"],
        Choice(playoff=say("They play off"), share=say("They share the win")),
    ] = ask(
        "playoff",
        say("What if players tie?"),
        say("A playoff is one unscored round of the final phase. The first one out wins."),
    )
