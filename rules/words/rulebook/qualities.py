"""What the phases' qualities and conditions mean in play. Each line shows only if it is needed."""

from collections.abc import Callable, Iterator

from rules.cards.faces import rank
from rules.groups.qualities import Qualities
from rules.messages import listed, plural, say
from rules.variant.schema import Variant
from rules.words.rulebook.line import Line


def qualities(v: Variant) -> Iterator[Line]:
    needs = v.every_need
    loose = [need.qualities for need in needs if need.kind == "cards"]

    def asks(holds: Callable[[Qualities], object]) -> bool:
        return any(holds(need.qualities) for need in needs)

    yield Line(
        say("A run of odd or even numbers goes in twos, and grows in twos."),
        shown=any(need.kind in {"run", "color_run"} and need.qualities.parity for need in needs),
    )
    yield Line(
        say("A run in steps of 2 is all odd or all even, and grows in twos."),
        shown=asks(lambda q: q.step),
    )
    yield Line(
        say(
            "A run of pairs has each of its numbers twice. It doesn't grow at its ends: hit it "
            "with more cards of its own numbers."
        ),
        shown=asks(lambda q: q.pairs),
    )
    yield Line(
        say("A run in twos, in pairs or within certain numbers never wraps around."),
        shown=v.groups.runs_wrap
        and any(n.kind in {"run", "color_run"} and n.qualities.narrows_numbers for n in needs),
    )
    yield Line(
        say(
            "In a run in twos, in pairs or within certain numbers, the {ace} is always low.",
            ace=rank(v.deck.numbers[0]),
        ),
        shown=v.group_rules.layout.aces != "low"
        and any(n.kind in {"run", "color_run"} and n.qualities.narrows_numbers for n in needs),
    )
    yield Line(
        say("Where a group asks for certain numbers, every card hit on it must have them too."),
        shown=asks(lambda q: q.parity or q.min_number or q.max_number),
    )
    yield Line(
        say("Where a group asks for a color, or for one color, every hit must be that color."),
        shown=asks(lambda q: q.color or q.colors == 1),
    )
    yield Line(
        say("A count of colors in a set or a run is checked only as it goes down."),
        shown=any(
            need.kind != "cards" and need.qualities.counts_colors and need.qualities.colors != 1
            for need in needs
        ),
    )
    yield Line(
        say(
            "Cards that go down by a count of colors take hits in the colors of their natural "
            "cards."
        ),
        shown=any(asked.counts_colors for asked in loose),
    )
    yield Line(
        say("A group of any cards takes hits of the numbers that it shows."),
        shown=any(not (asked.counts_colors or asked.narrows_numbers) for asked in loose),
    )
    counts_wilds = any(phase.min_wilds or phase.max_wilds is not None for phase in v.phases)
    yield Line(
        say(
            "The Wilds that a phase asks for or limits are counted only on its required cards, not "
            "on extra cards or hits."
        ),
        shown=v.has_wilds
        and (counts_wilds or asks(lambda q: q.min_wilds or q.max_wilds is not None)),
    )
    yield Line(
        say(
            "A condition on a whole phase's colors looks only at the natural cards among the "
            "required ones, as they go down."
        ),
        shown=any(phase.max_colors or phase.different_colors for phase in v.phases),
    )


def judging(v: Variant) -> Iterator[Line]:
    numbers = [number for number, phase in enumerate(v.phases, 1) if phase.judged]
    yield Line(
        plural(
            "The table judges phase {phases}: show your cards as you lay down. The first other "
            "player to answer accepts them, or sends them back and ends your laying for that turn.",
            "The table judges phases {phases}: show your cards as you lay down. The first other "
            "player to answer accepts them, or sends them back and ends your laying for that turn.",
            len(numbers),
            phases=listed(numbers),
        ),
        shown=numbers,
    )
