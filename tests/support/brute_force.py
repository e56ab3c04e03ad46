"""The lay-down rules once more, as plainly as possible, sharing no code with the solver."""

from itertools import combinations


def fewest_wilds(variant, phase, hand):
    """In any lay-down of exactly the required cards. None if there is no lay-down."""
    cards = sorted(card for card in hand if card != "S")
    fewest = min(_wild_counts(variant, list(phase.needs), cards, []), default=None)
    if fewest is None or (phase.max_wilds is not None and fewest > phase.max_wilds):
        return None
    return fewest


def _wild_counts(variant, needs, cards, set_numbers):
    if not needs:
        yield 0
        return
    kind, size = needs[0]
    for group in set(combinations(cards, size)):
        if not is_group(variant, kind, group):
            continue
        numbers = [card[1:] for card in group if card != "W"][:1] if kind == "set" else []
        if numbers and numbers[0] in set_numbers and not variant.groups.sets_may_match:
            continue
        rest = list(cards)
        for card in group:
            rest.remove(card)
        for wilds in _wild_counts(variant, needs[1:], rest, set_numbers + numbers):
            yield wilds + group.count("W")


def is_group(variant, kind, group):
    naturals = [card for card in group if card != "W"]
    numbers = [int(card[1:]) for card in naturals]
    most = variant.wilds.max_per_group
    if len(naturals) < min(variant.wilds.min_naturals, len(group)):
        return False
    if most is not None and group.count("W") > (len(group) // 2 if most == "half" else most):
        return False
    if kind.startswith("color") and len({card[0] for card in naturals}) > 1:
        return False
    if kind.endswith("parity"):
        return len({number % 2 for number in numbers}) == 1
    if kind.endswith("run"):
        line = list(variant.deck.numbers)
        if len(group) > len(line) or len(set(numbers)) < len(numbers):
            return False
        line *= 2 if variant.groups.runs_wrap else 1
        starts = range(len(line) - len(group) + 1)
        return any(set(numbers) <= set(line[start : start + len(group)]) for start in starts)
    return kind == "color" or len(set(numbers)) == 1
