"""What makes a group, and what may be added to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.cards.faces import FACES, Card, rank, rank_mark
from rules.effort import checkpoint
from rules.groups.goals import GroupRules
from rules.groups.needs import KIND_NAMES, need_meaning
from rules.groups.qualities import PLAIN, Qualities
from rules.groups.shapes import End, Kind, Need, Openings, Run, Shape, shape_of
from rules.groups.slots import Layout, Slot, Slots, slot_mark, slot_name
from rules.messages import Message, Words, by_deck, listed, plural, say, sentences
from rules.problems import IllegalMove

_END_NAMES: dict[End | None, Message] = {
    "low": say("low", sense="end"),
    "high": say("high", sense="end"),
}


@dataclass(frozen=True, slots=True)
class Group:
    """Cards on the table. Each fills the slot at its index."""

    kind: Kind
    cards: tuple[Card, ...]
    slots: Slots
    openings: Openings
    qualities: Qualities = PLAIN  # Those that hold for its life.

    @property
    def shape(self) -> Shape:
        return shape_of(self.kind, self.qualities)

    def to_data(self) -> dict[str, Any]:
        """`stands_for` has each card's number, or null for a Wild that needs none."""
        pairs = list(zip(self.cards, self.slots, strict=True))
        own = [slot.is_place_of(FACES[card]) for card, slot in pairs]
        return {
            "kind": self.kind,
            "name": say("run of pairs") if self.qualities.pairs else KIND_NAMES[self.kind],
            "ends": [end for end in self.shape.ends if end],
            "cards": list(self.cards),
            "stands_for": [
                slot.number or (is_own and FACES[card].number) or None
                for (card, slot), is_own in zip(pairs, own, strict=True)
            ],
            "meanings": [slot_name(slot) for slot in self.slots],
            "marks": [slot_mark(slot) for slot in self.slots],
            "colors": [slot.color for slot in self.slots],
            "own_place": own,
        }


def read_groups(need: Need, cards: Sequence[Card], rules: GroupRules) -> list[Group]:
    """`cards`, in this order, as such a group. Its size and its limits aren't checked.

    Wild numbers with no other natural card may make several. The most natural comes first.
    """
    layout, shape, lasting = rules.layout, need.shape, need.qualities.lasting
    _check_can_be_grouped(cards, layout)
    if not (anchored := _anchored(shape, cards, layout)):
        message = say("A group needs at least one natural card.")
        raise IllegalMove("too_many_wilds", message, "wilds.min_naturals")
    found: list[Group] = []
    for each in anchored:
        if (slots := shape.read(layout, need.size, each)) and all(g.slots != slots for g in found):
            found.append(Group(need.kind, (*cards,), slots, shape.openings(layout, slots), lasting))
    if len(found) > 1:
        found.sort(key=lambda group: len(wild_places(group, layout)))
    if found:
        return found
    if any(shape.read(layout.wrapped, need.size, each) for each in anchored):
        raise IllegalMove("runs_dont_wrap", no_wrapping(layout), "groups.runs_wrap")
    message = say(
        "Those cards don't go together: this group takes {what}.", what=need_meaning(need)
    )
    extras = need.qualities.pairs and len(cards) > need.size and extras_must_match(need)
    raise IllegalMove("not_a_group", sentences(message, extras))


def _anchored(shape: Shape, cards: Sequence[Card], layout: Layout) -> list[Sequence[Card]]:
    """With twins for all the wild numbers that the group admits, for each one, and for none.

    Each has a natural card.
    """
    plain = [cards] if layout.cards.count_wilds(cards) < len(cards) else []
    if not layout.cards.twins:
        return plain
    counts_as = layout.read_by(shape.side)
    own = {
        place: twin
        for place, card in enumerate(cards)
        if (twin := layout.cards.twins.get(card)) and shape.admits(layout, counts_as[twin])
    }
    choices = [own, *({place: twin} for place, twin in own.items())] if own else []
    return [*([twins.get(p, card) for p, card in enumerate(cards)] for twins in choices), *plain]


def no_wrapping(layout: Layout) -> Words:
    low, high = rank_mark(layout.order[0]), rank_mark(layout.order[-1])
    if low == high and len(layout.order) > 1:
        return by_deck(
            say("Runs don't wrap here: a {low} is at one end or the other.", low=low),
            say(
                "Runs don't wrap here: {ace:a} is at one end or the other.",
                ace=rank(layout.order[0]),
            ),
        )
    return say("Runs don't wrap here: they stay within {low}–{high}.", low=low, high=high)


def orderings(need: Need, cards: Sequence[Card], rules: GroupRules) -> list[tuple[Card, ...]]:
    """The orders worth checking for a handful of cards: in a run, one for each place it can lie.

    Never empty. Where the cards make no run, checking the order given back says why.
    """
    shape, ordered = need.shape, rules.layout.cards.in_order(cards)
    if isinstance(shape, Run) and cards:
        for layout in (rules.layout, rules.layout.wrapped):
            counts_as = layout.read_by(shape.side)
            shown = {counts_as[card] for card in cards if card in counts_as}
            frames = filter(shown.issubset, shape.frames(layout, need.size, len(cards)))
            filled = filter(None, (_filled(frame, ordered, layout) for frame in frames))
            if found := list(dict.fromkeys(filled)):
                return found
    return [tuple(ordered)]


def _filled(frame: Slots, ordered: list[Card], layout: Layout) -> tuple[Card, ...] | None:
    """A Wild goes only where no natural card does. Cards with no place of their own come last."""
    checkpoint()
    twins, placed = layout.cards.twins, dict[int, Card]()
    spare = sorted(ordered, key=layout.cards.is_twin, reverse=True)
    for wilds_too in (False, True):
        for place, slot in enumerate(frame):
            fits = layout.fits[slot] if wilds_too else layout.fits[slot] & layout.naturals.keys()
            fitting = (card for card in spare if card in fits or twins.get(card) in fits)
            if place not in placed and (card := next(fitting, None)):
                placed[place] = card
                spare.remove(card)
    belong = all(any(card in layout.fits[slot] for slot in frame) for card in spare)
    if len(placed) < len(frame) or not belong:
        return None
    return (*(placed[place] for place in range(len(frame))), *spare)


def with_hit(group: Group, card: Card, end: End | None, rules: GroupRules) -> Group:
    """`group` with `card` added at `end`."""
    layout = rules.layout
    if rules.limit_hits and card in layout.cards.wilds:
        own_ends = [open_end for open_end, slot in group.openings if _is_own(card, slot, layout)]
        if end not in own_ends:
            check_wilds_in_all((*layout.as_placed(group.cards, group.slots), card), rules)
    for open_end, slot in group.openings:
        if open_end == end and card in layout.fits[slot]:
            if end == "low":
                cards, slots = (card, *group.cards), (slot, *group.slots)
            else:
                cards, slots = (*group.cards, card), (*group.slots, slot)
            openings = group.shape.openings(layout, slots)
            return Group(group.kind, cards, slots, openings, group.qualities)
    _check_can_be_grouped([card], layout)
    raise _misfit(group, card, layout)


def with_swap(group: Group, card: Card, index: int, rules: GroupRules) -> Group:
    """`group` with `card` in the place of the Wild at `index`."""
    layout, table = rules.layout, rules.layout.cards
    if index not in wild_places(group, layout):
        raise IllegalMove("no_wild_there", say("There is no Wild in that place."))
    if not _is_own(card, group.slots[index], layout):
        message = say(
            "That Wild stands for {meaning}, so {card:a} can't take its place.",
            meaning=slot_name(group.slots[index]),
            card=table.name(card),
        )
        raise IllegalMove("does_not_fit", message)
    cards = (*group.cards[:index], card, *group.cards[index + 1 :])
    return Group(group.kind, cards, group.slots, group.openings, group.qualities)


def wild_places(group: Group, layout: Layout) -> list[int]:
    """Where a card stands for another."""
    wilds, cards = layout.cards.wilds, layout.as_placed(group.cards, group.slots)
    return [place for place, card in enumerate(cards) if card in wilds]


def _is_own(card: Card, slot: Slot, layout: Layout) -> bool:
    """Whether it is natural there."""
    natural = layout.cards.twins.get(card, card)
    return natural in layout.naturals and natural in layout.fits[slot]


def so_many_wilds(most: int) -> Message:
    return plural("{n} Wild", "{n} Wilds", most) if most else say("no Wilds")


def extras_must_match(need: Need) -> Message:
    return say(
        "Cards beyond the {size} that this group needs must match one of them.", size=need.size
    )


def cannot_be_grouped(card: Words) -> Message:
    return say("{card:A} can't be part of a group.", card=card)


def end_names(ends: Sequence[End | None]) -> Words:
    return listed((_END_NAMES[end] for end in ends), "or")


def _check_can_be_grouped(cards: Sequence[Card], layout: Layout) -> None:
    for card in layout.cards.effects:
        if card in cards:
            raise IllegalMove("skip_in_group", cannot_be_grouped(layout.cards.name(card)))


def check_wilds_in_all(cards: Sequence[Card], rules: GroupRules) -> None:
    if rules.layout.cards.count_wilds(cards) > (most := rules.wild_limit(len(cards))):
        message = say(
            "These house rules allow {wilds} in a group of {size}.",
            wilds=so_many_wilds(most),
            size=len(cards),
        )
        raise IllegalMove("too_many_wilds", message, "wilds.limit_hits")


def _misfit(group: Group, card: Card, layout: Layout) -> IllegalMove:
    fits = layout.fits
    if not group.openings:
        if group.qualities.narrows_numbers:
            return IllegalMove("run_is_full", say("That run can go no further at either end."))
        return IllegalMove("run_is_full", say("That run already has every number."))
    if fitting := [end for end, slot in group.openings if card in fits[slot]]:
        if None in fitting:
            return IllegalMove("wrong_end", say("That group has no ends. Leave the end out."))
        return IllegalMove(
            "wrong_end", say("That card goes at the {end} end.", end=end_names(fitting))
        )
    what = listed((_one_for(slot) for _, slot in group.openings), "or")
    takes = say("That group takes {what}.", what=what)
    if any(card in fits[slot] for _, slot in group.shape.openings(layout.wrapped, group.slots)):
        message = sentences(say("Runs don't wrap here."), takes)
        return IllegalMove("runs_dont_wrap", message, "groups.runs_wrap")
    for slot in map(group.slots.__getitem__, wild_places(group, layout)):
        if card in fits[slot]:
            meaning = say("The Wild is the {meaning}.", meaning=slot_name(slot))
            return IllegalMove("does_not_fit", sentences(meaning, takes))
    name = layout.cards.name(card)
    return IllegalMove(
        "does_not_fit", say("That group takes {what}, not {card:a}.", what=what, card=name)
    )


def _one_for(slot: Slot) -> Words:
    name = slot_name(slot)
    return by_deck(name, say("{card:a}", sense="fits", card=name)) if slot.number else name
