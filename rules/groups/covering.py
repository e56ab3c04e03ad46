"""The exact search for a lay-down that leaves no card over.

Like `Placing`, it chooses only where each group lies, and a `Matching` says which card goes where.
Each step covers a card that has no place yet. What the matching can't see, such as a limit on
colors, is met afterwards: where its answer has a flaw, each way to rule that flaw out is tried.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import chain, combinations, islice
from operator import attrgetter, itemgetter, or_
from typing import NamedTuple, TypeAlias

from rules.cards.faces import without
from rules.groups.frames import Frame, Frames
from rules.groups.goals import Goal, GroupRules, lowest
from rules.groups.matching import Matching
from rules.groups.search import Budget, Cards, LayDown
from rules.groups.shapes import Loose, Need

Chosen: TypeAlias = tuple[Frame, ...]
_STEPS_TO_MATCH = 6


class _Owed(NamedTuple):
    """Groups of one kind that have yet to lie somewhere, and where they may."""

    times: int
    frames: list[Frame]


class _Pile(NamedTuple):
    """What a matching gives one group. Its Wilds are tickets."""

    required: int
    extra: int


class Covering:
    """`hand` has no action cards. If some are `keepable`, one of those is left over."""

    def __init__(
        self, goal: Goal, rules: GroupRules, hand: Cards, keepable: Cards, budget: Budget
    ) -> None:
        self._goal, self._rules, self._budget, table = goal, rules, budget, rules.layout.cards
        self._wilds = tuple(card for card in hand if card in table.wilds)
        naturals = without(hand, self._wilds)
        self._cards = [*naturals, *table.twins_of(hand)]
        self._naturals, self._all = (1 << len(naturals)) - 1, (1 << len(self._cards)) - 1
        kept = sum(1 << index for index, card in enumerate(naturals) if card in keepable)
        self._kept = (kept,) * bool(keepable)
        self._spare = len(hand) - len(self._kept) - goal.size
        self._frames = Frames(self._cards, len(self._wilds), self._spare, rules)
        self._tried: set[Chosen] = set()

    def ways(self) -> Iterator[LayDown]:
        """Each has a pile for each group, whose cards are in no order and may be twins."""
        kinds, colors = Counter(self._goal.needs).items(), self._frames.colors
        most = lowest(len(colors), self._goal.max_colors)
        for banned in map(sum, combinations(colors, len(colors) - most)):
            owed = [_Owed(times, self._frames.first(need, banned)) for need, times in kinds]
            yield from self._from((), owed)

    def _from(self, chosen: Chosen, owed: list[_Owed]) -> Iterator[LayDown]:
        if not owed:
            yield from self._mended(tuple(sorted(chosen, key=attrgetter("need.shape.grows"))))
        elif matching := self._matched(chosen):
            stand_ins = matching.stand_ins()
            free, spare = reduce(or_, stand_ins, 0), self._spare_beside(chosen)
            # One card of each of these has no place. It could be any of them.
            bare = [cards for cards in stand_ins if not cards & ~matching.first]
            owed = self._worth_trying(owed, free, bare, matching.wilds, spare)
            for kind, frame in _fewest_ways(owed, bare):
                yield from self._from((*chosen, frame), _left_by(frame, kind, owed))
                kind.frames.remove(frame)

    def _worth_trying(
        self, owed: list[_Owed], free: int, bare: list[int], wilds: int, spare: int
    ) -> list[_Owed]:
        """Without frames that take too many cards or Wilds, or cover too few. Empty if none do."""
        self._budget.spend(sum(len(kind.frames) for kind in owed) // 4)
        if sum(kind.times for kind in owed) == 1:  # The last must reach them all. It saves time.
            owed = [_Owed(1, [f for f in owed[0].frames if all(map(f.reach.__and__, bare))])]
        return (
            (owed := _within(owed, lambda frame: frame.length - frame.need.size, spare))
            and (owed := _within(owed, lambda frame: frame.cost(free), len(self._wilds) - wilds))
            and _within(owed, lambda frame: -_covered(frame, bare), -len(bare))
        )

    def _spare_beside(self, chosen: Chosen) -> int:
        return self._spare - sum(frame.length - frame.need.size for frame in chosen)

    def _matched(self, chosen: Chosen) -> Matching | None:
        """Cards that no group takes any number of go `first`, and then it uses the fewest Wilds.

        Wilds in extra places count toward no limit of the phase's, and so are matched as twins are.
        """
        self._budget.spend(_STEPS_TO_MATCH)
        start, places = len(self._cards), [*self._kept]
        first, twins, forced, tickets = self._naturals, self._all ^ self._naturals, 0, 0
        for frame in chosen:
            own = (1 << frame.most_wilds) - 1 << start
            extra = (1 << frame.most_extra_wilds) - 1 << start + frame.most_wilds
            forced |= (1 << frame.least_wilds) - 1 << start
            first, twins, tickets = (
                first & ~frame.takes | first & frame.showing,
                twins | extra,
                tickets | own,
            )
            start += frame.most_wilds + frame.most_extra_wilds
            places += frame.bare
            places += map((own if frame.is_settled else own | extra).__or__, frame.places)
            places += map(extra.__or__, frame.extra)
        empty = Matching(self._naturals, twins, [], [], first | forced)
        matching = empty.with_tickets(forced, tickets & ~forced).with_group(places, 0, 0)
        if not matching or matching.wilds > len(self._wilds):
            return None
        required = matching.wilds - (twins ^ matching.twins).bit_count()
        return matching if required == lowest(required, self._goal.max_wilds) else None

    def _mended(self, chosen: Chosen) -> Iterator[LayDown]:
        """Every group lies somewhere. A flaw that has no way out is found before any is mended."""
        if chosen in self._tried or not (matching := self._covering(chosen)):
            return
        self._tried.add(chosen)
        piles, flaws = self._piles(chosen, matching), []
        for changes in self._flaws(chosen, piles):
            changed = (tuple(new.get(g, old) for g, old in enumerate(chosen)) for new in changes)
            ways_out = filter(self._covering, changed)
            if not (first := next(ways_out, None)):
                return
            flaws.append(chain([first], ways_out))
        if flaws:
            yield from chain.from_iterable(map(self._mended, flaws[0]))
        else:
            yield self._dealt(chosen, piles)

    def _covering(self, chosen: Chosen) -> Matching | None:
        if self._rules.spacing.clash(frame.claim for frame in chosen) is not None:
            return None
        is_full = all(frame.is_settled and not frame.takes for frame in chosen)
        matching = None if is_full and self._spare_beside(chosen) else self._matched(chosen)
        return matching if matching and not matching.spare & matching.first else None

    def _piles(self, chosen: Chosen, matching: Matching) -> list[_Pile]:
        """A card with no place goes to a group that takes it: if it can, to one that shows it."""
        held = iter(matching.held[len(self._kept) :])
        piles = [
            _Pile(sum(islice(held, f.length - len(f.extra))), sum(islice(held, len(f.extra))))
            for f in chosen
        ]
        left = matching.spare
        for only_shown in (True, False):
            for group, (frame, (required, extra)) in enumerate(zip(chosen, piles, strict=True)):
                unshown = sum(self._unshown(frame, required)) if only_shown else 0
                piles[group] = _Pile(required, extra | (taken := left & frame.takes & ~unshown))
                left ^= taken
        return piles

    def _unshown(self, frame: Frame, required: int) -> list[int]:
        """The numbers or colors that a loose group can't be given more of."""
        shape = frame.need.shape
        alike = self._frames.alike(shape.shows).values() if isinstance(shape, Loose) else ()
        return [cards for cards in alike if not cards & required]

    def _flaws(self, chosen: Chosen, piles: list[_Pile]) -> Iterator[Iterable[dict[int, Frame]]]:
        """For each flaw, changes to the frames. Every lay-down in them keeps to one of those."""
        # Only a run that is still rough may not know which of its places are the required ones.
        sure = {g: f for g, f in enumerate(chosen) if f.is_settled or not f.need.shape.grows}
        yield from self._flaws_of_color(sure, piles)
        for group, frame in enumerate(chosen):
            for cards in self._unshown(frame, piles[group].required):
                if cards & self._naturals & piles[group].extra:
                    ways = [*frame.with_one_of(cards), frame.adding_none_of(cards & self._naturals)]
                    yield [{group: new} for new in ways]
        if rough := [group for group, frame in enumerate(chosen) if not frame.is_settled]:
            yield from (self._settled(chosen, group) for group in rough)
        elif sum(wilds := [*map(self._wilds_among, piles)]) < self._goal.min_wilds:
            yield [{g: new} for g, frame in sure.items() for new in _wilder(frame, wilds[g])]

    def _settled(self, chosen: Chosen, group: int) -> Iterator[dict[int, Frame]]:
        for frame in self._frames.settled(chosen[group], self._lengths(chosen, group)):
            yield {group: frame}

    def _wilds_among(self, pile: _Pile) -> int:
        return (pile.required & ~self._all).bit_count()

    def _flaws_of_color(
        self, sure: dict[int, Frame], piles: list[_Pile]
    ) -> Iterator[Iterable[dict[int, Frame]]]:
        goal, colors = self._goal, self._frames.colors
        shown = {g: [*filter(piles[g].required.__and__, colors)] for g in sure}
        for group, frame in sure.items():
            *_, least, most = self._rules.limits(frame.need)
            if len(shown[group]) > most:
                yield [{group: frame.requiring_none_of(c)} for c in shown[group][: most + 1]]
            wilds = self._wilds_among(piles[group])
            if len(shown[group]) + wilds < least:
                others = (frame.with_one_of(c) for c in colors if c not in shown[group])
                yield [{group: new} for new in chain(*others, _wilder(frame, wilds))]
        for pair in combinations(sure, 2) if goal.different_colors else ():
            for color in set(shown[pair[0]]).intersection(shown[pair[1]]):
                yield [{group: sure[group].requiring_none_of(color)} for group in pair]

    def _lengths(self, chosen: Chosen, group: int) -> range:
        """Unless some group takes the Wilds that are left, every card needs a place."""
        rules, frame, spare = self._rules, chosen[group], self._spare_beside(chosen)
        if not rules.limit_hits and not all(each.need.shape.grows for each in chosen):
            return range(frame.length, frame.length + spare * frame.need.shape.grows + 1)
        room = sum(rules.wild_limit(each.length + spare * (not each.is_settled)) for each in chosen)
        if rules.limit_hits and room < len(self._wilds) - (self._all ^ self._naturals).bit_count():
            return range(0)
        is_last = sum(not each.is_settled for each in chosen) == 1
        return range(frame.length + spare * is_last, frame.length + spare + 1)

    def _dealt(self, chosen: Chosen, piles: list[_Pile]) -> LayDown:
        """In the phase's order, and with the hand's own Wilds."""
        real, held = self._rules.layout.cards.real, [sum(pile) for pile in piles]
        own = [[card for at, card in enumerate(self._cards) if bits >> at & 1] for bits in held]
        wilds = iter(without(self._wilds, [c for c in real(chain(*own)) if c in self._wilds]))
        groups = [
            (frame, [*cards, *islice(wilds, (bits & ~self._all).bit_count())])
            for frame, cards, bits in zip(chosen, own, held, strict=True)
        ]
        groups[0][1].extend(wilds)  # If any group takes what is left, the first does.
        by_need = defaultdict[Need, list[Cards]](list)
        for frame, cards in groups:
            by_need[frame.need].append(tuple(cards))
        return tuple(by_need[need].pop() for need in self._goal.needs)


def _wilder(frame: Frame, wilds: int) -> list[Frame]:
    return [frame._replace(least_wilds=wilds + 1)] if wilds < frame.most_wilds else []


def _covered(frame: Frame, bare: list[int]) -> int:
    """It can find places for no more than so many."""
    reached = len(bare) - [*map(frame.reach.__and__, bare)].count(0)
    if not (taken := frame.takes & ~frame.showing):
        return min(reached, frame.length)
    return min(reached, frame.length + len(bare) - [*map(taken.__and__, bare)].count(0))


def _within(owed: list[_Owed], cost: Callable[[Frame], int], most: int) -> list[_Owed]:
    """The frames that can be part of a choice that costs at `most` so much, cheapest first."""
    if not all(kind.frames for kind in owed):
        return []
    priced = [
        sorted(zip(map(cost, k.frames), k.frames, strict=True), key=itemgetter(0)) for k in owed
    ]
    spare = most - sum(kind.times * each[0][0] for kind, each in zip(owed, priced, strict=True))
    return [
        _Owed(kind.times, [frame for price, frame in each if price <= each[0][0] + spare])
        for kind, each in zip(owed, priced, strict=True)
        if spare >= 0
    ]


def _fewest_ways(owed: list[_Owed], bare: list[int]) -> list[tuple[_Owed, Frame]]:
    """The shortest list of which any lay-down must use one: for a group, or for a card."""
    by_kind = [[(kind, frame) for frame in kind.frames] for kind in owed]
    by_card = ([way for way in chain(*by_kind) if way[1].reach & cards] for cards in set(bare))
    return min(chain(by_kind, by_card), key=len, default=[])


def _left_by(frame: Frame, kind: _Owed, owed: list[_Owed]) -> list[_Owed]:
    is_clear = frame.claim.bars.isdisjoint
    return [
        _Owed(times, [other for other in each.frames if is_clear(other.claim.holds)])
        for each in owed
        if (times := each.times - (each is kind))
    ]
