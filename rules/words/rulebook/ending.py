"""The end of a round, its score, and the end of the game."""

from collections.abc import Iterator

from rules.messages import Message, Words, plural, say, sentences
from rules.scoring.lockstep import has_set_rounds
from rules.scoring.standings import is_scored
from rules.variant.schema import Variant
from rules.variant.sections.conditions import A_MISS_CAN_COST
from rules.words.rulebook.line import Line, chosen


def end_of_round(v: Variant) -> Iterator[Line]:
    floating = sentences(
        say(
            "Only a discard goes out. Empty your hand another way and you float: each turn, "
            "take the discard if it hits, or else draw."
        )
        if v.discards.take == "always"
        else say(
            "Only a discard goes out. Empty your hand another way and you float: each turn, "
            "draw from the draw pile."
        ),
        say("Hit that card if you can; if you can't, discard it and go out."),
    )
    yield chosen(
        v,
        "going_out",
        {
            "any": say("You go out by playing or discarding your last card.")
            if v.last_turn
            else say(
                "You go out, and end the round, when your last card leaves your hand in any way."
            )
            if v.last_card == "any"
            else say("You go out, and end the round, by playing or discarding your last card."),
            "discard": say("You go out only by discarding, so always keep a card to discard."),
            "float": floating,
        },
    )
    instead = say(
        "Discarded as your last card, it has its usual effect, but you draw a card and play passes."
    )
    also = v.deck.actions and say("That goes for action cards too.")
    yield chosen(
        v,
        "last_card",
        {
            "any": say("Any card may be your last discard."),
            "not_skip": sentences(say("You can't go out by discarding a Skip."), also, instead),
            "not_wild": sentences(say("You can't go out by discarding a Wild."), instead),
            "natural": sentences(
                say("You can't go out by discarding a Skip or a Wild."), also, instead
            ),
        },
        shown=v.last_card != "any",
    )
    yield chosen(
        v,
        "last_turn",
        {
            True: sentences(
                say(
                    "After someone goes out, everyone else has one more turn, and may lay down and "
                    "hit. Only the first counts as going out."
                ),
                v.buying.per_round and say("No one buys then."),
                "reverse" in v.deck.effects and say("Play no longer changes direction."),
            ),
            False: say("No one gets another turn once someone is out."),
        },
        shown=v.last_turn,
    )
    yield from _advancing(v)
    yield Line(
        say("When the draw pile runs out, shuffle all the discards but the top one into a new one.")
        if v.discards.piles == 1
        else say("When the draw pile runs out, make a new one of all but each pile's top discard.")
    )
    stalemate = plural(
        "After {n} turn each, the round ends with no one out.",
        "After {n} turns each, the round ends with no one out.",
        v.stalemate_turns,
    )
    yield Line(stalemate, "stalemate_turns")


def scoring(v: Variant) -> Iterator[Line]:
    out, missed = v.scoring.went_out, v.scoring.missed_phase
    adding_up = say("After each round, add up the cards left in your hand.")
    yield Line(adding_up if is_scored(v) else say("No one scores."))
    going_out, not_laying = say("Going out", sense="deed"), say("Not laying down", sense="deed")
    yield Line(_bonus(out, going_out), "scoring.went_out", out)
    yield Line(_bonus(missed, not_laying), "scoring.missed_phase", missed)


def winning(v: Variant) -> Iterator[Line]:
    yield chosen(v, "game_end.finish", _finishes(v) | {"at_once": _at_once(v)})
    yield Line(_rounds(v), "game_end.max_rounds", v.most_rounds)
    level = is_scored(v) and say("Between players who got equally far, the lowest total wins.")
    if v.game_end.finish == "at_once":
        lowest = say("If the game ends any other way, the lowest total wins.")
        furthest = say("If the game ends any other way, whoever got furthest wins.")
    else:
        lowest = (
            say("The lowest total wins.")
            if v.is_lockstep
            else say("The lowest total wins, whatever phase it is on.")
        )
        furthest = say("Whoever got furthest wins.")
    winners = {"lowest_score": lowest, "furthest": sentences(furthest, level)}
    yield chosen(v, "game_end.winner", winners)
    yield chosen(
        v,
        "game_end.ties",
        {
            "playoff": say(
                "Tied players play one unscored round of the final phase; the first out wins."
            ),
            "share": say("Tied players share the win."),
        },
    )


def _finishes(v: Variant) -> dict[str, Words]:
    last = last_phase(v)
    if has_set_rounds(v):
        return {
            "lay_down": say("The game ends after {last}, even if no one goes out.", last=last),
            "go_out": say("The game ends after {last}.", last=last),
        }
    return {
        "lay_down": say(
            "The game ends with the round in which someone lays down {last}, out or not.", last=last
        ),
        "go_out": say(
            "The game ends when someone lays down {last} and goes out in the same round, or "
            "when two or more lay it down in one round.",
            last=last,
        ),
    }


def _rounds(v: Variant) -> Words:
    most, is_one_each = v.most_rounds, v.game_end.max_rounds == "phases"
    if not most:
        return say("There is no set number of rounds.")
    if has_set_rounds(v) and is_one_each:
        return plural(
            "There is {n} round, for the one phase.",
            "There are {n} rounds, one for each phase.",
            most,
        )
    if has_set_rounds(v):
        return plural("There is {n} round in all.", "There are {n} rounds in all.", most)
    limit = plural(
        "The game ends after {n:,} round at the latest.",
        "The game ends after {n:,} rounds at the latest.",
        most,
    )
    return sentences(limit, is_one_each and say("That is one for each phase."))


def last_phase(v: Variant) -> Message:
    if v.advance.order == "fixed":
        return say("phase {number}", number=len(v.phases))
    return say("their last phase")


def _advancing(v: Variant) -> Iterator[Line]:
    steps, in_order = v.advance, v.advance.order == "fixed"
    out_differs = steps.went_out != steps.laid_down
    laying = say("If you lay down but don't go out") if out_differs else say("If you lay down")
    missing = (
        say("After each round everyone moves on to the next phase, whether or not they laid down.")
        if v.is_lockstep
        else _step(say("If you don't lay down"), steps.missed_phase)
    )
    yield Line(_step(say("If you go out"), steps.went_out), "advance.went_out", out_differs)
    yield Line(_step(laying, steps.laid_down), "advance.laid_down", in_order and not v.is_lockstep)
    yield Line(missing, "advance.missed_phase", in_order and A_MISS_CAN_COST.holds(v))
    anyway = plural(
        "Miss a phase once, and you move on anyway, unless it is the last.",
        "Miss one phase {n} rounds running, and you move on anyway, unless it is the last.",
        steps.after_misses or 0,
    )
    only_the_first = steps.missed_phase < 0 and (steps.after_misses or 0) > 1
    stuck = sentences(
        anyway, only_the_first and say("Since a miss sends you back, that happens only on phase 1.")
    )
    yield Line(
        stuck if steps.after_misses else say("However often you miss a phase, it isn't waived."),
        "advance.after_misses",
        steps.after_misses,
    )
    yield Line(say("If you laid down, that phase is done."), shown=not in_order)
    yield Line(
        say("The last phase can't be jumped: it must be played."),
        shown=_can_jump(v) and v.game_end.finish != "at_once",
    )


def _at_once(v: Variant) -> Words:
    scored = is_scored(v)
    jumping = sentences(
        say("Moving past it at the end of a round wins too."),
        say("If several do, whoever went out wins, and then the lowest total.")
        if scored
        else say("If several do, whoever went out wins."),
    )
    return sentences(
        say("Whoever lays down {last} wins on the spot.", last=last_phase(v)),
        scored and say("That round isn't scored."),
        _can_jump(v) and jumping,
    )


def _can_jump(v: Variant) -> bool:
    return max(v.advance.went_out, v.advance.laid_down) > 1


def _step(when: Message, phases: int) -> Message:
    if phases == 0:
        return say("{when}, you play the same phase again.", when=when)
    if phases < 0:
        return say("{when}, you go back a phase, unless you are on the last.", when=when)
    return plural(
        "{when}, you move on one phase.", "{when}, you move on {n} phases.", phases, when=when
    )


def _bonus(points: int, deed: Message) -> Message:
    if points == 0:
        return say("{deed} scores nothing extra.", deed=deed)
    if points < 0:
        return plural(
            "{deed} takes {n:,} point off your score.",
            "{deed} takes {n:,} points off your score.",
            -points,
            deed=deed,
        )
    return plural(
        "{deed} adds {n:,} point to your score.",
        "{deed} adds {n:,} points to your score.",
        points,
        deed=deed,
    )
