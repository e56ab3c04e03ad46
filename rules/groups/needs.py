"""What a phase asks for, in words for people."""

from itertools import groupby

from rules.cards.faces import COLORS_AND_SUITS, KING, SUIT_KEYS, rank, ranks
from rules.groups.qualities import Qualities
from rules.groups.shapes import Kind, Need, Needs
from rules.messages import Message, Words, by_deck, listed, plural, say

KIND_NAMES: dict[Kind, Message] = {
    "set": say("set"),
    "run": say("run"),
    "color": say("one color"),
    "color_run": say("color run"),
    "parity": say("even or odd"),
    "color_parity": say("even or odd, one color"),
    "cards": say("any cards"),
}
KIND_MEANINGS: dict[Kind, Message] = {
    "set": say("cards of one number, in any colors"),
    "run": say("numbers in a row, in any colors"),
    "color": say("cards of one color, with any numbers"),
    "color_run": say("numbers in a row, all in one color"),
    "parity": say("cards that are all even or all odd"),
    "color_parity": say("cards of one color that are all even or all odd"),
    "cards": say("numbered cards, in any colors"),
}
# Their groups are counted: "2 sets of 3". The other kinds are repeated.
_COUNTED = {"set", "run", "color_run"}
_PARITIES = {"even": say("even"), "odd": say("odd"), "": say("even or odd")}
# So that two numbers never stand side by side, as in "set of 3 7s".
_SPELLED = dict(
    enumerate(
        [
            say("two"), say("three"), say("four"), say("five"), say("six"), say("seven"),
            say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve"),
        ],
        start=2,
    )
)  # fmt: skip
# A longer "set of reds" or "set of evens" could be taken for any such cards.
LONGEST_PLAIN_SET = 4


def need_name(need: Need) -> Message:
    """One such group: "run of 4", "7 red cards", "7 hearts", "set of 3 with no Wilds"."""
    head = _head(need) if need.kind in _COUNTED else _loose_cards(need)
    return _followed(_followed(head, _faces(need)), _limits(need.qualities))


def in_words(needs: Needs) -> Words:
    """What pages print: "2 sets of 3 + 1 run of 4". It reads back as the same phase."""
    parts: list[Message] = []
    for need, alike in groupby(needs):
        times = len(list(alike))
        parts += [_counted(need, times)] if need.kind in _COUNTED else [need_name(need)] * times
    return listed(parts, "plus")


def need_meaning(need: Need) -> Words:
    """What its cards must be: "odd numbers in a row, in any colors"."""
    asked = need.qualities
    if not (asked.narrows_numbers or asked.color or asked.counts_colors):
        return listed([KIND_MEANINGS[need.kind], *_wilds(asked)], "comma")
    if asked.color:
        colors = [say("all {color}", color=COLORS_AND_SUITS[asked.color].name)]
    elif asked.colors == 1 or need.kind in {"color", "color_run", "color_parity"}:
        colors = [say("all in one color")]
    else:
        colors = _colors(asked) or [say("in any colors")]
    return listed([_numbers_meant(need), *_bounds_meant(asked), *colors, *_wilds(asked)], "comma")


def wild_count(least: int, most: int | None) -> Message | None:
    """ "no Wilds", "at least 1 Wild". None if any number will do."""
    if most is None:
        return plural("at least {n} Wild", "at least {n} Wilds", least) if least else None
    if not least:
        return plural("at most {n} Wild", "at most {n} Wilds", most) if most else say("no Wilds")
    if least == most:
        return plural("exactly {n} Wild", "exactly {n} Wilds", most)
    return plural("{least} to {n} Wild", "{least} to {n} Wilds", most, least=least)


def _counted(need: Need, times: int) -> Message:
    head = plural("{n} {group}", "{n} {group:many}", times, group=_head(need))
    head, limits = _followed(head, _faces(need)), _limits(need.qualities)
    if limits and times > 1:
        return say("{groups} (each {limits})", groups=head, limits=listed(limits, "space"))
    return _followed(head, limits)


def _followed(group: Message, phrases: list[Message]) -> Message:
    if not phrases:
        return group
    return say("{group} {qualities}", group=group, qualities=listed(phrases, "space"))


def _head(need: Need) -> Message:
    """Its kind and its size are one message, since a language may have one word for both."""
    color = need.qualities.color
    if need.kind == "set":
        group = _set(need)
    else:
        group = _color_run(need) if need.kind == "color_run" and not color else _run(need)
    if not color or color in SUIT_KEYS:  # A suit follows: "run of 4 in hearts".
        return group
    return say("{color} {group}", color=COLORS_AND_SUITS[color].name, group=group)


def _set(need: Need) -> Message:
    size, asked = need.size, need.qualities
    if _names_its_number(need):
        return say("set of {size} {number}s", size=_SPELLED[size], number=rank(asked.min_number))
    is_long = size > LONGEST_PLAIN_SET
    if not asked.parity:
        if is_long and (asked.color or asked.colors == 1):
            return say("set of {size} matching numbers", size=size)
        return say("set of {size}", size=size)
    parity = _PARITIES[asked.parity]
    if is_long:
        return say("set of {size} matching {parity} numbers", size=size, parity=parity)
    return say("set of {size} {parity} numbers", size=size, parity=parity)


def _run(need: Need) -> Message:
    size, asked = need.size, need.qualities
    parity = _PARITIES[asked.parity]
    if asked.pairs and asked.parity:
        return plural(
            "run of {n} {parity} pair", "run of {n} {parity} pairs", size // 2, parity=parity
        )
    if asked.pairs:
        return plural("run of {n} pair", "run of {n} pairs", size // 2)
    if asked.parity:
        return say("run of {size} {parity} numbers", size=size, parity=parity)
    return say("run of {size}", size=size)


def _color_run(need: Need) -> Message:
    size, asked = need.size, need.qualities
    parity = _PARITIES[asked.parity]
    if asked.pairs and asked.parity:
        return plural(
            "color run of {n} {parity} pair",
            "color run of {n} {parity} pairs",
            size // 2,
            parity=parity,
        )
    if asked.pairs:
        return plural("color run of {n} pair", "color run of {n} pairs", size // 2)
    if asked.parity:
        return say("color run of {size} {parity} numbers", size=size, parity=parity)
    return say("color run of {size}", size=size)


def _names_its_number(need: Need) -> bool:
    asked = need.qualities
    is_one_number = 0 < asked.min_number == asked.max_number and not asked.parity
    return need.kind == "set" and is_one_number and need.size in _SPELLED


def _loose_cards(need: Need) -> Message:
    size, asked = need.size, need.qualities
    parity = _PARITIES[asked.parity]
    if asked.color in SUIT_KEYS:
        suit = SUIT_KEYS[asked.color].name
        if need.kind == "color_parity":
            return say("{size} {parity} {suit}", size=size, parity=parity, suit=suit)
        return say("{size} {suit}", size=size, suit=suit)
    if asked.color:
        color = COLORS_AND_SUITS[asked.color].name
        if need.kind == "color_parity":
            return say("{size} {parity} {color} cards", size=size, parity=parity, color=color)
        return say("{size} {color} cards", size=size, color=color)
    match need.kind:
        case "color":
            return say("{size} cards of one color", size=size)
        case "parity":
            return say("{size} {parity} cards", size=size, parity=parity)
        case "color_parity":
            return say("{size} {parity} cards of one color", size=size, parity=parity)
    return say("{size} cards", size=size)


def _faces(need: Need) -> list[Message]:
    """What its head leaves unsaid of its cards' suit and numbers."""
    asked, phrases = need.qualities, []
    if asked.color in SUIT_KEYS and need.kind in _COUNTED:
        phrases.append(say("in {suit}", suit=SUIT_KEYS[asked.color].name))
    if asked.step:
        phrases.append(say("in steps of {step}", step=asked.step))
    return phrases if _names_its_number(need) else phrases + _bounds(asked)


def _bounds(asked: Qualities) -> list[Message]:
    low, high = asked.min_number, asked.max_number
    if low and high:
        return [say("numbered {numbers}", numbers=ranks(range(low, high + 1)))]
    end = rank(low or high) if (low or high) > 1 else 1  # "Ace or lower" would be any card.
    if low:
        return [say("numbered {low} or higher", low=end)]
    return [say("numbered {high} or lower", high=end)] if high else []


def _bounds_meant(asked: Qualities) -> list[Words]:
    """With suits both ends are given, since "10 or higher" could be taken to include the Ace."""
    low, high = asked.min_number or 1, asked.max_number or max(KING, asked.min_number)
    closed = _bounds(asked._replace(min_number=low, max_number=high))
    return [by_deck(bounds, *closed) for bounds in _bounds(asked)]


def _limits(asked: Qualities) -> list[Message]:
    """These could also be said of several groups together."""
    return _colors(asked) + _wilds(asked)


def _colors(asked: Qualities) -> list[Message]:
    exactly = plural("in exactly {n} color", "in exactly {n} colors", asked.colors)
    most = plural("in at most {n} color", "in at most {n} colors", asked.max_colors)
    phrases = [
        (asked.colors, say("in one color") if asked.colors == 1 else exactly),
        (asked.max_colors, most),
        (asked.different_colors, say("in all different colors")),
    ]
    return [phrase for is_asked, phrase in phrases if is_asked]


def _wilds(asked: Qualities) -> list[Message]:
    count = wild_count(asked.min_wilds, asked.max_wilds)
    return [say("with {wilds}", wilds=count)] if count else []


def _numbers_meant(need: Need) -> Message:
    asked = need.qualities
    parity = _PARITIES[asked.parity]
    if need.kind == "set":
        some = say("cards of one {parity} number", parity=parity)
        return some if asked.parity else say("cards of one number")
    if need.kind in _COUNTED:
        row = say("numbers in a row")
        if asked.parity:
            row = say("{parity} numbers in a row", parity=parity)
        elif asked.step:
            row = say("numbers that go up in twos")
        return say("two each of {numbers}", numbers=row) if asked.pairs else row
    if asked.parity:
        return say("{parity} cards", parity=parity)
    return KIND_MEANINGS["parity"] if need.kind in {"parity", "color_parity"} else say("any cards")
