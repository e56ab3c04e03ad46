"""What makes a group, and what may be added to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from rules.cards import NUMBER, SKIP, WILD, Card, card_name, in_order
from rules.english import count, listed, span_text
from rules.play.wants import COUNTS_AS, FITS, Layout, Want, Wants, number_of, placements, want_name
from rules.problems import IllegalMove
from rules.variant.needs import KIND_MEANINGS, RUNS, Kind, Need
from rules.variant.schema import Phase, Variant

End: TypeAlias = Literal["low", "high"]


@dataclass(frozen=True, slots=True)
class Group:
    """Cards on the table. Each holds the place of the want at its index."""

    kind: Kind
    cards: tuple[Card, ...]
    wants: Wants
    # What a hit must be: at each open end of a run, or anywhere (None) in the other kinds.
    openings: tuple[tuple[End | None, Want], ...]

    def to_data(self) -> dict[str, Any]:
        """`stands_for` has each card's number, or null for a Wild that needs none."""
        pairs = zip(self.cards, self.wants, strict=True)
        return {
            "kind": self.kind,
            "cards": list(self.cards),
            "stands_for": [NUMBER.get(card) or number_of(want) for card, want in pairs],
            "meanings": [want_name(want) for want in self.wants],
        }


def layout_of(variant: Variant) -> Layout:
    return Layout(variant.deck.letters, variant.deck.numbers, variant.groups.runs_wrap)


def most_wilds(need: Need, variant: Variant) -> int:
    """How many of a group's required cards may be Wilds."""
    most, limit = max(need.size - variant.wilds.min_naturals, 0), variant.wilds.max_per_group
    if limit is None:
        return most
    return min(most, need.size // 2 if limit == "half" else limit)


def read_group(kind: Kind, cards: Sequence[Card], variant: Variant) -> Group:
    """`cards`, in this order, as a group of any size."""
    if SKIP in cards:
        raise IllegalMove("skip_in_group", "A Skip can't be part of a group.")
    place = next((place for place, card in enumerate(cards) if card != WILD), None)
    if place is None:
        raise IllegalMove(
            "too_many_wilds", "A group needs at least one natural card.", "wilds.min_naturals"
        )
    layout = layout_of(variant)
    if wants := _wants(kind, cards, place, layout):
        return _group(kind, tuple(cards), wants, layout)
    if _wants(kind, cards, place, layout._replace(wrap=True)):
        raise IllegalMove(
            "runs_dont_wrap",
            f"Runs don't wrap here: they stay within {span_text(layout.numbers)}.",
            "groups.runs_wrap",
        )
    raise IllegalMove(
        "not_a_group",
        f"Those cards don't go together: this group takes {KIND_MEANINGS[kind]}.",
    )


def check_group(need: Need, cards: Sequence[Card], variant: Variant) -> Group:
    """`cards`, in this order, as a group that meets `need`."""
    if len(cards) < need.size:
        raise IllegalMove(
            "group_too_short",
            f"That is {count(need.size - len(cards), 'card')} short of {_a(need)}.",
        )
    group = read_group(need.kind, cards, variant)
    if len(cards) > need.size and not variant.groups.extra_cards:
        raise IllegalMove(
            "no_extra_cards",
            f"These house rules lay down exactly {need.size} cards for {_a(need)}.",
            "groups.extra_cards",
        )
    most = most_wilds(need, variant)
    if required_wilds(need, cards) > most:
        by_naturals = most == max(need.size - variant.wilds.min_naturals, 0)
        raise IllegalMove(
            "too_many_wilds",
            f"These house rules allow {count(most, 'Wild') if most else 'no Wilds'} in {_a(need)}.",
            "wilds.min_naturals" if by_naturals else "wilds.max_per_group",
        )
    return group


def check_lay_down(
    phase: Phase, piles: Sequence[Sequence[Card]], variant: Variant
) -> tuple[Group, ...]:
    """The groups that `piles` make, if together they are `phase`."""
    if len(piles) != len(phase.needs):
        raise IllegalMove(
            "wrong_groups",
            f"Lay down the whole phase at once, as {count(len(phase.needs), 'group')}: "
            f"{phase.text}.",
        )
    pairs = list(zip(phase.needs, piles, strict=True))
    groups = tuple(check_group(need, cards, variant) for need, cards in pairs)
    sets = [group.wants[0] for group in groups if group.kind == "set"]
    if not variant.groups.sets_may_match and len(set(sets)) < len(sets):
        raise IllegalMove(
            "sets_match",
            "These house rules need each set to be a different number.",
            "groups.sets_may_match",
        )
    most = phase.max_wilds
    if most is not None and sum(required_wilds(need, cards) for need, cards in pairs) > most:
        raise IllegalMove(
            "too_many_wilds",
            f"This phase allows {count(most, 'Wild') if most else 'no Wilds'}.",
            "phases",
        )
    return groups


def required_wilds(need: Need, cards: Sequence[Card]) -> int:
    """The fewest Wilds among the required cards; the other cards are extras."""
    if need.kind in RUNS:
        starts = range(len(cards) - need.size + 1)
        return min(cards[start : start + need.size].count(WILD) for start in starts)
    return max(need.size - len(cards) + cards.count(WILD), 0)


def orderings(kind: Kind, cards: Sequence[Card], variant: Variant) -> list[tuple[Card, ...]]:
    """The orders worth checking for a handful of cards: in a run, one for each place it can lie.

    Never empty. Where the cards make no run, checking the order given back says why.
    """
    naturals = [card for card in in_order(cards) if card != WILD]
    if kind in RUNS and SKIP not in cards and 0 < len(cards) <= len(variant.deck.numbers):
        by_want = {COUNTS_AS[kind][card]: card for card in naturals}
        layout = layout_of(variant)
        for trial in (layout, layout._replace(wrap=True)):
            found = dict.fromkeys(
                tuple(by_want.get(want, WILD) for want in wants)
                for wants in placements(Need(kind, len(cards)), trial)
                if sum(want in by_want for want in wants) == len(naturals)
            )
            if found:
                return list(found)
    return [tuple(in_order(cards))]


def with_hit(group: Group, card: Card, end: End | None, variant: Variant) -> Group:
    """`group` with `card` added at `end`."""
    for open_end, want in group.openings:
        if open_end == end and card in FITS[want]:
            if end is None:
                return Group(group.kind, (*group.cards, card), (*group.wants, want), group.openings)
            if end == "low":
                cards, wants = (card, *group.cards), (want, *group.wants)
            else:
                cards, wants = (*group.cards, card), (*group.wants, want)
            return _group(group.kind, cards, wants, layout_of(variant))
    raise _misfit(group, card, end, variant)


def with_swap(group: Group, card: Card, index: int) -> Group:
    """`group` with `card` in the place of the Wild at `index`."""
    if not 0 <= index < len(group.cards) or group.cards[index] != WILD:
        raise IllegalMove("no_wild_there", "There is no Wild in that place.")
    if card == WILD or card not in FITS[group.wants[index]]:
        raise IllegalMove(
            "does_not_fit",
            f"That Wild stands for {want_name(group.wants[index])}, "
            f"so a {card_name(card)} can't take its place.",
        )
    cards = (*group.cards[:index], card, *group.cards[index + 1 :])
    return Group(group.kind, cards, group.wants, group.openings)


def _wants(kind: Kind, cards: Sequence[Card], place: int, layout: Layout) -> Wants | None:
    """What each card stands for, going by the natural card at `place`."""
    want = COUNTS_AS[kind][cards[place]]
    first = layout.step(want, -place) if kind in RUNS else want
    wants = layout.row(kind, first, len(cards)) if first else None
    if wants and all(card in FITS[want] for card, want in zip(cards, wants, strict=True)):
        return wants
    return None


def _group(kind: Kind, cards: tuple[Card, ...], wants: Wants, layout: Layout) -> Group:
    if kind not in RUNS:
        return Group(kind, cards, wants, ((None, wants[0]),))
    ends: dict[End, Want | None] = {}
    if len(cards) < len(layout.numbers):
        ends = {"low": layout.step(wants[0], -1), "high": layout.step(wants[-1], 1)}
    return Group(kind, cards, wants, tuple((end, want) for end, want in ends.items() if want))


def _misfit(group: Group, card: Card, end: End | None, variant: Variant) -> IllegalMove:
    if card == SKIP:
        return IllegalMove("skip_in_group", "A Skip can't be part of a group.")
    if not group.openings:
        return IllegalMove("run_is_full", "That run already has every number.")
    if fitting := [open_end for open_end, want in group.openings if card in FITS[want]]:
        if group.kind not in RUNS:
            return IllegalMove("wrong_end", "Only a run has ends. Leave the end out.")
        return IllegalMove("wrong_end", f"That card goes at the {listed(fitting, 'or')} end.")
    takes = f"That group takes {listed((want_name(want) for _, want in group.openings), 'or')}"
    wrapped = _group(group.kind, group.cards, group.wants, layout_of(variant)._replace(wrap=True))
    if any(card in FITS[want] for _, want in wrapped.openings):
        return IllegalMove("runs_dont_wrap", f"Runs don't wrap here. {takes}.", "groups.runs_wrap")
    for held, want in zip(group.cards, group.wants, strict=True):
        if held == WILD and card in FITS[want]:
            return IllegalMove("does_not_fit", f"The Wild is the {want_name(want)}. {takes}.")
    return IllegalMove("does_not_fit", f"{takes}, not a {card_name(card)}.")


def _a(need: Need) -> str:
    text = need.english()
    return text if text[0].isdigit() else f"a {text}"
