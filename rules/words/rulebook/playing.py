"""A turn, and the cards that are played in it."""

from collections.abc import Iterator

from rules.cards.faces import WILD, rank, rank_mark
from rules.groups.lay_down import RUNS_APART
from rules.groups.needs import need_name
from rules.messages import Message, Words, by_deck, listed, plural, say, sentences
from rules.variant.schema import Variant
from rules.variant.sections.conditions import (
    HAS_A_PLAIN_RUN,
    HAS_A_RUN,
    HAS_TWO_COLOR_RUNS,
    HAS_TWO_SETS,
)
from rules.words.rulebook.line import Line, chosen


def turn(v: Variant) -> Iterator[Line]:
    drawing = (
        say("Draw one card: the top of the draw pile, or the top discard if it isn't your own.")
        if v.discards.piles == 1
        else say("Draw one card: the top of the draw pile, or of any discard pile.")
    )
    saves = v.discards.saves
    yield Line(sentences(drawing, saves and say("Or take a card that you have saved.")))
    yield Line(say("Lay down your phase if you can, and hit if you are down. Both are up to you."))
    yield Line(say("Discard one card, or save it.") if saves else say("Discard one card."))


def laying(v: Variant) -> Iterator[Line]:
    has_runs = HAS_A_RUN.holds(v)
    yield from _laying_down(v)
    yield chosen(
        v,
        "groups.extra_cards",
        {
            True: say("If a phase goes down all at once, its groups may have extra cards that fit.")
            if v.by_groups
            else say("A group may go down with extra cards that fit it."),
            False: say("Except in a whole hand, groups go down at exactly their size.")
            if v.whole_hands
            else say("Groups go down at exactly their size."),
        },
    )
    yield chosen(
        v,
        "groups.sets_may_match",
        {
            True: say("Two sets may be the same number."),
            False: say("Each set in a phase must be a different number."),
        },
        shown=HAS_TWO_SETS.holds(v),
    )
    yield from _order_of_runs(v, has_runs)
    yield chosen(
        v,
        "groups.one_color_runs",
        {
            True: say("Every run must be of one color."),
            False: say("A run may mix colors, unless its phase says otherwise."),
        },
        shown=v.groups.one_color_runs and HAS_A_PLAIN_RUN.holds(v),
    )
    is_spaced = v.groups.same_color_runs != "any" and HAS_TWO_COLOR_RUNS.holds(v)
    yield chosen(v, "groups.same_color_runs", {**RUNS_APART}, is_spaced)
    yield chosen(
        v,
        "hitting.targets",
        {
            "anyone": by_deck(
                say("Once you are down, you may hit: add cards that fit to anyone's groups."),
                say(
                    "Once you are down, you may hit, or “lay off”: add cards that fit to anyone's "
                    "groups."
                ),
            ),
            "own": say("Once you are down, you may hit on your own groups only."),
        },
    )
    yield chosen(
        v,
        "hitting.same_turn",
        {
            True: say("You may hit in the same turn that you lay down."),
            False: say("You may hit only from the turn after you lay down."),
        },
    )
    yield Line(say("A run grows at either end."), shown=has_runs)
    kinds = listed((say("{group:a}", group=need_name(need)) for need in v.extra_groups), "or")
    more = say("Whenever you could hit, you may also lay down {groups}, or longer.", groups=kinds)
    no_more = say("You lay down no groups but those of your phase.")
    yield Line(more if kinds else no_more, "groups.extra", kinds)
    yield chosen(
        v,
        "discards.take",
        {
            "always": say("You may take a discard even once you are down."),
            "until_down": say("Once you are down, you can't take a discard."),
        },
        shown=v.discards.take != "always",
    )


def _order_of_runs(v: Variant, shown: object) -> Iterator[Line]:
    layout, numbers = v.group_rules.layout, v.deck.numbers
    ace, top = rank(numbers[0]), rank(numbers[-1])
    low, high = rank(layout.order[0]), rank(layout.order[-1])
    bottom, summit, corner = (_three_from(numbers, place) for place in (0, -2, -1))
    yield chosen(
        v,
        "groups.aces",
        {
            "low": say("The {ace} is low.", ace=ace),
            "high": say("The {ace} is high, as in {summit}.", ace=ace, summit=summit),
            "both": say(
                "The {ace} may be low, as in {bottom}, or high, as in {summit}. Once laid, it "
                "stays at its end of the run.",
                ace=ace,
                bottom=bottom,
                summit=summit,
            ),
        },
        shown and not layout.wraps and (v.deck.has_suits or layout.aces != "low"),
    )
    within = (
        say("Runs don't wrap, so {corner} isn't one.", corner=corner)
        if len(layout.order) > len(numbers)
        else say("Runs don't wrap: they stay within {low} to {high}.", low=low, high=high)
    )
    wrapping = by_deck(
        say("Runs wrap around: {low} follows {high}.", low=ace, high=top),
        say("Runs wrap around, as in {corner}.", corner=corner),
    )
    yield chosen(v, "groups.runs_wrap", {True: wrapping, False: within}, shown)


def _three_from(numbers: range, place: int) -> Message:
    """Going round the corner if need be: "K-A-2"."""
    a, b, c = (rank_mark(numbers[(place + step) % len(numbers)]) for step in range(3))
    return say("{a}-{b}-{c}", a=a, b=b, c=c)


def _laying_down(v: Variant) -> Iterator[Line]:
    """The usual way, then each way that some phase has of its own."""
    ways: dict[str, Words] = {
        "phase": say("Lay down your whole phase at once, on your own turn, once a round."),
        "by_group": say(
            "Your phase may go down a group at a time, each at exactly its size, if you keep two "
            "cards. Until all are down, you don't hit or move on, and no one hits on them."
        ),
        "whole_hand": say(
            "Your phase must take your whole hand but for a card to discard, so that you go out. "
            "Its groups may be longer for that."
        )
        if v.kept_to_go_out
        else say(
            "Your phase must take your whole hand, so that you go out. Its groups may be longer "
            "for that."
        ),
    }
    yield chosen(v, "lay_down", ways)
    for way, text in ways.items():
        numbers = [n for n, phase in enumerate(v.phases, 1) if v.laying(phase) == way]
        # Nothing is lost by a phase of one group going down at once.
        if way != v.lay_down and (
            own := [n for n in numbers if v.phase(n).lay_down or v.phase(n).judged]
        ):
            yield Line(_whole_hands(v, own) if way == "whole_hand" else _only_on(own, text))


def _only_on(numbers: list[int], rule: Words) -> Message:
    named = {"phases": listed(numbers), "rule": rule}
    return plural("On phase {phases}: {rule}", "On phases {phases}: {rule}", len(numbers), **named)


def _whole_hands(v: Variant, numbers: list[int]) -> Message:
    return plural(
        "Phase {phases} takes your whole hand, {discard}, so laying it down puts you out. Its "
        "groups may be longer for that.",
        "Phases {phases} take your whole hand, {discard}, so laying one down puts you out. Their "
        "groups may be longer for that.",
        len(numbers),
        phases=listed(numbers),
        discard=say("but for a card to discard") if v.kept_to_go_out else say("with no discard"),
    )


def wilds(v: Variant) -> Iterator[Line]:
    has_any, numbers = v.has_wilds, v.wilds.numbers
    cards = [say("{rank:many}", rank=rank(number)) for number in numbers]
    if v.deck.has_wilds and v.deck.has_suits:
        cards.append(say("{rank:many}", sense="beside wild ranks", rank=WILD.name))
    wild = by_deck(
        say("{cards} are wild, and each keeps its own score.", cards=listed(cards)),
        say("{cards} are wild.", cards=listed(cards)),
    )
    none = by_deck(say("No number is wild."), say("No rank is wild."))
    yield Line(wild if numbers else none, "wilds.numbers", numbers)
    yield Line(
        say("A Wild stands for any number and color. You fix its value as you play it."),
        shown=has_any,
    )
    yield Line(say("A natural card is one that isn't wild."), shown=has_any and v.deck.has_suits)
    own = rank(numbers[0] if numbers else 2)
    yield chosen(
        v,
        "wilds.as_natural",
        {
            True: say(
                "Played as itself, the {own} is natural, so three {own:many} are a set.", own=own
            ),
            False: say("The {own} is always wild, and never a natural {own}.", own=own),
        }
        if len(numbers) < 2
        else {
            True: say("Played as itself, a wild card is natural."),
            False: say("A wild card is never natural, even as itself."),
        },
        numbers,
    )
    naturals = plural(
        "Each group needs at least one natural card.",
        "Each group goes down with at least {n} natural cards (a smaller group is all natural).",
        v.wilds.min_naturals,
    )
    yield Line(naturals, "wilds.min_naturals", has_any)
    is_limited = has_any and v.wilds.max_per_group is not None
    yield Line(_max_per_group(v.wilds.max_per_group), "wilds.max_per_group", is_limited)
    yield chosen(
        v,
        "wilds.limit_hits",
        {
            True: say("The limit on Wilds in a group counts its extra cards and hits too."),
            False: say("The limit on Wilds in a group doesn't count its extra cards and hits."),
        },
        is_limited and v.wilds.limit_hits,
    )
    yield chosen(
        v,
        "wilds.swap",
        {
            True: say(
                "Wherever you could hit, you may swap a natural card for the Wild in its place."
            ),
            False: say("A Wild on the table keeps its value and stays there."),
        },
        has_any,
    )
    yield chosen(
        v,
        "wilds.swap_in",
        {
            "any": say("A Wild in any group can be swapped."),
            "runs": say("Only a Wild in a run can be swapped."),
        },
        has_any and v.wilds.swap and v.wilds.swap_in != "any",
    )
    yield chosen(
        v,
        "wilds.take_from_discard",
        {
            True: say("A discarded Wild can be picked up."),
            False: say("A discarded Wild can't be picked up."),
        },
        has_any,
    )


def _max_per_group(most: int | str | None) -> Message:
    if most is None:
        return say("Beyond that, a group may hold any number of Wilds.")
    if most == "half":
        return say("At most half of a group's required cards, rounded down, may be Wilds.")
    if most == 0:
        return say("None of a group's required cards may be a Wild.")
    return plural(
        "At most {n} of a group's required cards may be a Wild.",
        "At most {n} of a group's required cards may be Wilds.",
        int(most),
    )
