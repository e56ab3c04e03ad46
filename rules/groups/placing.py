"""The exact search for the few hands that filling one group at a time doesn't settle soon.

It chooses only where each group lies, and leaves it to a `Matching` to say which card goes where.
So it never tries the same groups twice with their cards exchanged.
"""

from collections import Counter, defaultdict
from functools import reduce
from itertools import accumulate, islice
from operator import itemgetter, or_
from typing import TypeAlias

from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.groups.matching import Matching
from rules.groups.options import Choice, Hand, Option, Priced
from rules.groups.packing import packable
from rules.groups.search import ANY_WILD, Cards, LayDown, Stage, Terms, palettes
from rules.groups.shapes import Need
from rules.groups.spacing import NO_CLAIM, Things, disputed

Chosen: TypeAlias = dict[int, Option]  # For some of the groups, by their stages.
Piles: TypeAlias = dict[int, list[Card]]
Ways: TypeAlias = list[tuple[Choice, Priced]]


class Placing:
    """`wilds` counts those that have `twins` too. `terms` says how many of them may be wild."""

    def __init__(
        self, stages: list[Stage], naturals: list[Card], twins: list[Card], wilds: int, terms: Terms
    ) -> None:
        self._stages, self._wilds, self._terms = stages, wilds, terms
        self._hand = Hand(naturals + twins, stages[0].color_of)
        plain = (1 << len(naturals)) - 1
        self._empty = Matching(plain, (1 << len(twins)) - 1 << len(naturals), [], [])
        self._counting = [g for g, stage in enumerate(stages) if stage.limits.least_colors > 1]
        self._dead_ends = Counter[int]()  # The group that has most often lacked colors goes first.
        self._tried: dict[object, int] = {}  # The most Wilds that each position has failed with.
        # Where each group's tickets begin, and then those that belong to none.
        self._tickets = [*accumulate((s.need.size for s in stages), initial=len(naturals + twins))]

    def find(self, watched: Things = frozenset()) -> LayDown | None:
        """The groups in the order of the stages.

        Runs that only mustn't touch are placed as if they might, which leaves far fewer options.
        Where two then do, the search is made again with that spot `watched`.
        """
        self._tried.clear()
        if not (chosen := self._from(self._empty, {}, self._choices(watched))):
            return None
        claims = [self._stages[g].claims.get(o.slots, NO_CLAIM) for g, o in chosen.items()]
        if clashes := disputed(claims):
            return self.find(watched | clashes)
        return self._laid(chosen)

    def _choices(self, watched: Things) -> list[Choice]:
        alike, choices = defaultdict[Need, tuple[int, ...]](tuple), []
        for group, stage in enumerate(self._stages):
            alike[stage.need] += (group,)
        for need, groups in alike.items():
            stage = self._stages[groups[0]]
            painted = palettes(self._terms.colors, stage.palette_size, self._stages[0].later_colors)
            options = self._hand.options(stage, painted, self._stages[0].later_colors > 0, watched)
            choices.append(Choice(groups, need.size, [(0, option) for option in options]))
        return choices

    def _from(self, matching: Matching, chosen: Chosen, choices: list[Choice]) -> Chosen | None:
        if not choices:
            return chosen if self._laid(chosen) else None
        wilds = self._wilds - matching.wilds
        if _spare(choices, wilds) < 0:
            return None
        position = self._position(matching, chosen, choices)
        if position and self._tried.get(position, -1) >= wilds:
            return None
        stand_ins = matching.stand_ins()
        choices = self._affordable(matching, [_priced(choice, stand_ins) for choice in choices])
        if choices and not chosen.keys().isdisjoint(self._counting) and not self._piles(chosen):
            return None
        while choices:
            for choice, priced in _fewest_ways(choices, stand_ins, wilds):
                group, option = choice.groups[0], priced[1]
                if grown := self._with(matching, {group: option}):
                    rest = _left_by(group, option, choices)
                    if found := self._from(grown, chosen | {group: option}, rest):
                        return found
                choice.options.remove(priced)
            choices = self._affordable(matching, choices)
        if position:
            self._tried[position] = wilds
        return None

    def _position(self, matching: Matching, chosen: Chosen, choices: list[Choice]) -> object:
        """All that the rest depends on, if the groups so far hold no card that it could use."""
        taken = reduce(or_, [option.reach for option in chosen.values()], 0)
        options = [option for choice in choices for _, option in choice.options]
        # These may yet take more Wilds than the matching has paid for.
        is_unsettled = chosen.keys() & self._counting or (self._terms.owed and self._empty.twins)
        if is_unsettled or any(option.reach & taken for option in options):
            return None
        return *sorted(chosen), frozenset(map(id, options)), self._as_twins(matching)

    def _affordable(self, matching: Matching, choices: list[Choice]) -> list[Choice]:
        """Without the options that there are too few Wilds for. Empty if the groups can't lie."""
        checkpoint()
        choices = _apart(choices, self._wilds - matching.wilds)
        spare = _spare(choices, self._wilds - matching.wilds)
        if spare < 0:
            return []
        kept, places = [], []
        for groups, size, options in choices:
            most, reaches = options[0][0] + spare, [0] * (size + 1)
            kept.append(Choice(groups, size, [each for each in options if each[0] <= most]))
            for cost, option in kept[-1].options:
                reaches[cost] |= option.reach
            # A group gets its last natural card only from an option that has so many.
            places += [*filter(None, accumulate(reaches[:size], or_))] * len(groups)
        # There must be cards enough, even if a group could have any that any of its options takes.
        grown = matching.with_group(places, 0, (1 << spare) - 1 << self._tickets[-1])
        return kept if grown and grown.wilds - matching.wilds <= spare else []

    def _with(self, matching: Matching, chosen: Chosen) -> Matching | None:
        for group, option in chosen.items():
            checkpoint()
            first = self._tickets[group]
            forced = (1 << option.forced) - 1 << first
            every = (1 << self._stages[group].limits.most_wilds) - 1 << first
            grown = matching.with_group(option.places, forced, every ^ forced)
            if not grown or grown.wilds > self._wilds:
                return None
            matching = grown
        is_allowed = matching.wilds - self._as_twins(matching) <= self._terms.allowed
        return matching if is_allowed else None

    def _as_twins(self, matching: Matching) -> int:
        return (self._empty.twins ^ matching.twins).bit_count()

    def _piles(self, chosen: Chosen) -> Piles | None:
        """Each group's cards, if those that count colors can all be given enough."""
        counting = {group: chosen[group] for group in self._counting if group in chosen}
        plain = {group: option for group, option in chosen.items() if group not in counting}
        matching = self._with(self._empty, plain)
        matching = matching and self._colored(matching, counting)
        if not matching:
            return None
        cards = iter(self._hand.cards(matching.held))
        return {group: [next(cards) for _ in chosen[group].places] for group in plain | counting}

    def _colored(self, plain: Matching, counting: Chosen) -> Matching | None:
        """A group that shows too few colors has places kept for some, one at a time."""
        if not (matching := self._with(plain, counting)):
            return None
        held = iter(matching.held[len(plain.held) :])
        dull = [
            g for g, o in counting.items() if not o.is_colorful(sum(islice(held, len(o.places))))
        ]
        if not dull:
            return matching
        group = max(dull, key=self._dead_ends.__getitem__)
        for option in counting[group].pinned():
            if found := self._colored(plain, counting | {group: option}):
                return found
        self._dead_ends[group] += 1
        return None

    def _laid(self, chosen: Chosen) -> LayDown | None:
        """Every group lies somewhere. Wilds that the phase still asks for are forced on them."""
        if not (piles := self._piles(chosen)):
            return None
        counts = {g: max(piles[g].count(ANY_WILD), option.forced) for g, option in chosen.items()}
        if sum(counts.values()) >= self._terms.owed:
            return tuple(_with_wilds(piles[group], counts[group]) for group in sorted(piles))
        roomy = (g for g, count in counts.items() if count < self._stages[g].limits.most_wilds)
        more = (chosen | {g: chosen[g]._replace(forced=counts[g] + 1)} for g in roomy)
        return next(filter(None, map(self._laid, more)), None)


def _with_wilds(pile: list[Card], wilds: int) -> Cards:
    kept = [place for place, card in enumerate(pile) if card != ANY_WILD][: len(pile) - wilds]
    return tuple(card if place in kept else ANY_WILD for place, card in enumerate(pile))


def _priced(choice: Choice, stand_ins: list[int]) -> Choice:
    free = reduce(or_, stand_ins, 0)
    options = [(option.cost(free, stand_ins), option) for _, option in choice.options]
    return choice._replace(options=sorted(options, key=itemgetter(0)))


def _apart(choices: list[Choice], wilds: int) -> list[Choice]:
    """Of the groups that keep clear of their like, only the options that leave room for all."""
    tied = [c for c in choices if c.options and c.options[0][1].claim.is_sole]
    if not tied or _spare(choices, wilds) < 0:
        return choices
    kept = packable(tied, _spare([c for c in choices if c not in tied], wilds))
    return [
        c._replace(options=[each for each in c.options if id(each[1]) in kept]) if c in tied else c
        for c in choices
    ]


def _left_by(group: int, option: Option, choices: list[Choice]) -> list[Choice]:
    bars = option.claim.bars
    return [
        Choice(left, size, [each for each in options if bars.isdisjoint(each[1].claim.holds)])
        for groups, size, options in choices
        if (left := groups[groups[0] == group :])
    ]


def _fewest_ways(choices: list[Choice], stand_ins: list[int], wilds: int) -> Ways:
    """What to try next: the start of the shortest list, of which any lay-down must use one."""
    tightest = min(choices, key=lambda choice: len(choice.options))
    lists = (
        [[(tightest, priced) for priced in tightest.options]],
        _at_their_cheapest(choices, wilds),
        _with_a_rare_card(choices, stand_ins, wilds),
    )
    return min(filter(None, lists), key=lambda parts: sum(map(len, parts)))[0]


def _at_their_cheapest(choices: list[Choice], wilds: int) -> list[Ways]:
    """Of more groups than there are Wilds to spare, one takes its fewest."""
    spare, parts = _spare(choices, wilds), []
    cheapest = [[(c, each) for each in c.options if each[0] == c.options[0][0]] for c in choices]
    for ways in sorted(cheapest, key=lambda ways: len(ways) / len(ways[0][0].groups)):
        parts.append(ways)
        if (spare := spare - len(ways[0][0].groups)) < 0:
            return parts
    return []


def _with_a_rare_card(choices: list[Choice], stand_ins: list[int], wilds: int) -> list[Ways]:
    """Of more cards than can be left out, one is used."""
    naturals = sum(len(choice.groups) * choice.size for choice in choices) - wilds
    if not 0 < naturals <= len(stand_ins):
        return []
    ways = [(choice, priced) for choice in choices for priced in choice.options]
    users = [[way for way in ways if way[1][1].reach & cards] for cards in stand_ins]
    return [*filter(None, sorted(users, key=len)[: len(stand_ins) - naturals + 1])]


def _spare(choices: list[Choice], wilds: int) -> int:
    """The Wilds that are left if every group takes its fewest. Below 0 if one can't lie at all."""
    for groups, _, options in choices:
        wilds = wilds - len(groups) * options[0][0] if options else -1
    return wilds
