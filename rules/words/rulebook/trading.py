"""Buying a discard, and saving a card."""

from collections.abc import Iterator

from rules.messages import Message, listed, plural, say, sentences
from rules.variant import limits
from rules.variant.schema import Variant
from rules.words.rulebook.line import Line


def buying(v: Variant) -> Iterator[Line]:
    buys, penalty = v.buying.left_after(0), v.buying.penalty
    how_often = plural(
        "You may buy a discard out of turn, once a round, until you are down.",
        "You may buy a discard out of turn, up to {n} times a round, until you are down.",
        buys or 0,
    )
    if buys is None:
        how_often = say(
            "You may buy a discard out of turn, as often as you like, until you are down."
        )
    may_buy = buys != 0
    yield Line(how_often if may_buy else say("No one buys discards."), "buying.per_round", may_buy)
    yield Line(
        say(
            "The player whose turn is next may take it free. If they leave it, it goes to the "
            "first in playing order who wants it, however fast anyone asked."
        ),
        shown=may_buy,
    )
    price = plural(
        "A buyer takes {n} penalty card from the draw pile too, and plays nothing.",
        "A buyer takes {n} penalty cards from the draw pile too, and plays nothing.",
        penalty,
    )
    free = say("A buyer takes no penalty card, and plays nothing.")
    yield Line(price if penalty else free, "buying.penalty", may_buy)
    yield Line(
        say(
            "You can't buy your own discard, or hold more than {most} cards.", most=limits.MOST_HELD
        ),
        shown=may_buy,
    )
    yield from map(Line, _needing_buys(v))


def _needing_buys(v: Variant) -> Iterator[Message]:
    numbers = [n for n, each in enumerate(v.phases, 1) if v.hand_to_make(each) > v.dealt_for(each)]
    if numbers:
        yield plural(
            "Phase {phases} takes more cards than you are dealt, so you must buy to make it.",
            "Phases {phases} take more cards than you are dealt, so you must buy to make them.",
            len(numbers),
            phases=listed(numbers),
        )


def saving(v: Variant) -> Iterator[Line]:
    saves = v.discards.saves
    rule = sentences(
        plural(
            "Once a round, you may save a card face down in place of a discard.",
            "Up to {n} times a round, you may save a card face down in place of a discard.",
            saves,
        ),
        say("In place of a draw, you may take any card that you have saved, in any round."),
    )
    yield Line(rule if saves else say("No one saves cards."), "discards.saves", saves)
    yield Line(
        say("A card has no effect as it is saved, goes out as a discard would, and never scores."),
        shown=saves,
    )
