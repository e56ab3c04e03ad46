"""The lay-down rules once more, as plainly as possible, sharing no code with the solver."""

from itertools import combinations, combinations_with_replacement, product

RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}


def fewest_wilds(variant, phase, hand):
    """In any lay-down of exactly the required cards. None if there is no lay-down."""
    hands = countings(variant, [card for card in hand if card != "S" and card[0] != "X"])
    ways = (way for cards in hands for way in _ways(variant, phase.needs, cards))
    found = (way for way in ways if _go_together(variant, phase, way))
    return min((sum(way, ()).count("W") for way in found), default=None)


def countings(variant, cards):
    """Each card as W, or as a color and a number, such as H12. A wild number may be either."""
    each = []
    for name in cards:
        card = f"{name[-1]}{RANKS.get(name[:-1], name[:-1])}" if name[-1] in "SHDC" else name
        is_wild = card == "W" or int(card[1:]) in variant.wilds.numbers
        each.append({"W", card if variant.wilds.as_natural else "W"} if is_wild else {card})
    return {tuple(sorted(cards)) for cards in product(*each)}


def _ways(variant, needs, cards):
    if not needs:
        yield ()
        return
    for group in set(combinations(cards, needs[0].size)):
        if is_group(variant, needs[0], group):
            rest = _less(cards, group)
            yield from ((group, *others) for others in _ways(variant, needs[1:], rest))


def _go_together(variant, phase, groups):
    pairs = zip(phase.needs, groups, strict=True)
    sets = [_numbers(group)[0] for need, group in pairs if need.kind == "set"]
    if len(set(sets)) < len(sets) and not variant.groups.sets_may_match:
        return False
    pairs = zip(phase.needs, groups, strict=True)
    runs = [(need, group) for need, group in pairs if need.kind == "color_run"]
    places = [[(_colors(g)[0], row) for row in _rows_for(variant, need, g)] for need, g in runs]
    if not any(are_apart(variant, choice) for choice in product(*places)):
        return False
    everything = sum(groups, ())
    wilds, colors = everything.count("W"), set(_colors(everything))
    if wilds < (phase.min_wilds or 0) or (phase.max_wilds is not None and wilds > phase.max_wilds):
        return False
    if len(groups) == 1:
        ((kind, _, own),) = phase.needs
        as_qualities = own._replace(
            max_colors=min(own.max_colors or 9, phase.max_colors or 9),
            different_colors=own.different_colors or phase.different_colors,
        )
        return _has_colors(variant, kind, as_qualities, everything)
    if phase.max_colors and len(colors) > phase.max_colors:
        return False
    return not phase.different_colors or len(colors) == sum(len(set(_colors(g))) for g in groups)


def are_apart(variant, runs):
    """Each run is a color and its numbers, which count on past the highest."""
    rule, lap = variant.groups.same_color_runs, len(variant.deck.numbers)
    laps = (-lap, 0, lap) if variant.groups.runs_wrap else (0,)
    for (color, one), (other_color, other) in combinations(runs, 2):
        gaps = [max(other[0] + by - one[-1], one[0] - other[-1] - by) - 1 for by in laps]
        is_too_close = {"not_touching": 0 in gaps, "gap_of_2": min(gaps) < 2, "never": True}
        if color == other_color and is_too_close.get(rule):
            return False
    return True


def is_group(variant, need, group):
    """Whether exactly these cards are such a group."""
    asked, wilds, most = need.qualities, group.count("W"), variant.wilds.max_per_group
    if len(group) - wilds < min(variant.wilds.min_naturals, len(group)):
        return False
    if most is not None and wilds > (len(group) // 2 if most == "half" else most):
        return False
    if wilds < asked.min_wilds or (asked.max_wilds is not None and wilds > asked.max_wilds):
        return False
    return _has_numbers(variant, need, group) and _has_colors(variant, need.kind, asked, group)


def _has_numbers(variant, need, group):
    numbers, asked = _numbers(group), need.qualities
    if need.kind.endswith("run"):
        return bool(_rows_for(variant, need, group))
    if not all(_is_allowed(asked, number) for number in numbers):
        return False
    if need.kind.endswith("parity"):
        return len({number % 2 for number in numbers}) == 1
    return need.kind != "set" or len(set(numbers)) == 1


def _rows_for(variant, need, group):
    copies, numbers = 2 if need.qualities.pairs else 1, _numbers(group)
    return [
        row
        for row in rows(variant, need.qualities, len(group) // copies)
        if all(numbers.count(n) <= copies * faces(variant, row).count(n) for n in numbers)
    ]


def rows(variant, asked, length):
    """The numbers that a run may have. They count on past the highest: a high ace is 14."""
    deck, step = variant.deck.numbers, 2 if asked.parity or asked.step else 1
    is_plain, aces = not any(asked[:5]), variant.groups.aces
    if variant.groups.runs_wrap and is_plain:
        return [range(first, first + length) for first in deck if length <= len(deck)]
    order = list(deck)
    if is_plain and len(deck) > 1:
        order = order[aces == "high" :] + [deck[-1] + 1] * (aces != "low")
    for end in (0, -1):
        while not variant.wilds.as_natural and faces(variant, order)[end] in variant.wilds.numbers:
            del order[end]
    found = [range(first, first + length * step, step) for first in order]
    return [row for row in found if all(n in order and _is_allowed(asked, n) for n in row)]


def faces(variant, row):
    deck = variant.deck.numbers
    return [deck[(number - deck[0]) % len(deck)] for number in row]


def _is_allowed(asked, number):
    is_within = asked.min_number <= number <= (asked.max_number or number)
    return is_within and asked.parity in ("", ["even", "odd"][number % 2])


def _has_colors(variant, kind, asked, group):
    """Tries each color for each Wild."""
    if not (kind.startswith("color") or any(asked[5:9])):
        return True
    deck = [color[0].upper() for color in variant.deck.colors]
    for wilds in combinations_with_replacement(deck, group.count("W")):
        colors = {*_colors(group), *wilds}
        if (
            (len(colors) == 1 or not kind.startswith("color"))
            and (not asked.color or colors == {asked.color[0].upper()})
            and asked.colors in (0, len(colors))
            and len(colors) <= (asked.max_colors or len(colors))
            and (len(colors) == len(group) or not asked.different_colors)
        ):
            return True
    return False


def can_go_down(variant, phase, piles):
    """With extra cards, for groups that have no ends: some choice of required cards must do."""
    choices = [
        [
            required
            for required in set(combinations(sorted(pile), need.size))
            if is_group(variant, need, required) and _takes(variant, need, required, pile)
        ]
        for need, pile in zip(phase.needs, piles, strict=True)
    ]
    return any(_go_together(variant, phase, way) for way in product(*choices))


def _takes(variant, need, required, pile):
    """Whether each extra card could be hit on the `required` ones."""
    asked, numbers, colors = need.qualities, _numbers(required), _colors(required)
    is_one_color = need.kind.startswith("color") or asked.color or asked.colors == 1
    counts_colors = asked.colors or asked.max_colors or asked.different_colors
    if (is_one_color or (need.kind == "cards" and counts_colors)) and not {*_colors(pile)} <= {
        *colors
    }:
        return False
    if asked.pairs:
        return any({*_numbers(pile)} <= {*row} for row in rows(variant, asked, need.size // 2))
    if need.kind == "cards" and not any(asked[:9]):
        return {*_numbers(pile)} <= {*numbers}
    return _has_numbers(variant, need, pile)


def _numbers(cards):
    return [int(card[1:]) for card in cards if card != "W"]


def _colors(cards):
    return [card[0] for card in cards if card != "W"]


def _less(cards, taken):
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return rest
