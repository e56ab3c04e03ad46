"""Skips, and a family's own action cards."""

from collections.abc import Iterator

from rules.cards.faces import DRAWS
from rules.messages import Message, isolated, plural, say, sentences
from rules.variant.schema import Variant
from rules.variant.sections.conditions import HAS_MARKERS
from rules.variant.sections.deck import Action
from rules.words.rulebook.line import Line, chosen


def skips(v: Variant) -> Iterator[Line]:
    has_any = v.deck.has_skips
    yield chosen(
        v,
        "skips.target",
        {
            "any": say("Discard a Skip, and a player of your choice loses their next turn."),
            "next": say("Discard a Skip, and the next player loses their turn."),
        },
        has_any,
    )
    yield chosen(
        v,
        "skips.stack",
        {
            True: say("Skips pile up: a player loses one turn for each."),
            False: say("A player who is skipped already can't be chosen."),
        },
        has_any and v.skips.target == "any",
    )
    yield chosen(
        v,
        "skips.twice_running",
        {
            True: say("A player can be skipped twice running."),
            False: sentences(
                say("A player who lost their last turn can't be skipped until they have played."),
                v.skips.stack
                and v.skips.target == "any"
                and say("Skips that piled up before then still count."),
            ),
        },
        HAS_MARKERS.holds(v) and not v.skips.twice_running,
    )
    yield chosen(
        v,
        "skips.take_from_discard",
        {
            True: say("A discarded Skip can be picked up."),
            False: say("A discarded Skip can't be picked up."),
        },
        has_any,
    )
    yield Line(say("A Skip is never part of a group."), shown=has_any)
    yield Line(
        say("A Skip that is played is set aside until the next shuffle."),
        shown=has_any and v.discards.piles != 1,
    )


def actions(v: Variant) -> Iterator[Line]:
    yield from (Line(action_rule(v, each), card=card) for card, each in v.deck.own_cards.items())
    taking = (
        say("A discarded action card can be picked up.")
        if v.skips.take_from_discard
        else say("A discarded action card can't be picked up.")
    )
    idle = say(
        "An action card is never part of a group. It does nothing when you go out with it, or when "
        "it is turned up at the deal."
    )
    yield Line(idle, shown=v.deck.actions)
    yield Line(taking, shown=v.deck.actions and v.discards.piles == 1)
    yield Line(
        say("An action card that is played is set aside until the next shuffle."),
        shown=v.deck.actions and v.discards.piles != 1,
    )


def action_rule(v: Variant, action: Action) -> Message:
    text = action.text and isolated(action.text)
    does = (
        say("“{text}” That isn't refereed.", text=text)
        if text and action.does == "nothing"
        else sentences(_effect(v, action), text)
    )
    return say("{name}: {rule}", name=isolated(action.name), rule=does)


def _effect(v: Variant, action: Action) -> Message:
    if action.does == "reverse":
        return say("Discard it, and play runs the other way until the round ends.")
    if action.does == "skip_all":
        return say("Discard it, and everyone else loses their next turn.")
    if action.does not in DRAWS:
        return say("Discarding it does nothing.")
    if v.skips.target == "next":
        return plural(
            "Discard it, and the next player takes {n} card, but loses no turn.",
            "Discard it, and the next player takes {n} cards, but loses no turn.",
            DRAWS[action.does],
        )
    return plural(
        "Discard it, and a player of your choice takes {n} card, but loses no turn.",
        "Discard it, and a player of your choice takes {n} cards, but loses no turn.",
        DRAWS[action.does],
    )
