"""From the parts of a phase to every meaning that they may have."""

from collections.abc import Sequence
from itertools import islice, pairwise, product
from typing import Any

from frozendict import frozendict

from rules.groups.canonical import need_of
from rules.groups.needs import LONGEST_PLAIN_SET
from rules.groups.qualities import Qualities
from rules.groups.shapes import Kind, Need, Needs
from rules.messages import say
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.examples import is_example
from rules.variant.reading.grammar.parts import (
    Group,
    Meanings,
    Part,
    Reading,
    Remark,
    Total,
    Traits,
    names,
    traits,
)
from rules.variant.reading.grammar.scope import (
    ALWAYS_KEYS,
    NO_WILDS,
    WILDS,
    Effect,
    effects,
    is_bare,
    is_of_each_color,
)

MOST_READINGS = 4
_MOST_TRIES = 8
# What contract rummy means by a set and a run.
USUAL_SIZES = {"set": 3, "group": 3, "run": 4}
_KINDS: dict[frozenset[str], Kind] = {
    frozenset({"one_number"}): "set",
    frozenset({"in_a_row"}): "run",
    frozenset({"one_color"}): "color",
    frozenset({"one_color", "in_a_row"}): "color_run",
    frozenset({"one_parity"}): "parity",
    frozenset({"one_color", "one_parity"}): "color_parity",
}
_OF_NOUN = {"set": {"one_number"}, "run": {"in_a_row"}, "group": set(), "": set()}
_ALIASES = {
    "same_color": "one_color",
    "other_color": "one_color",
    "varied_colors": "different_colors",
    "a_color_each": "different_colors",
}
_LIMITS = {"min_number", "max_number"}
_ENDS = {"first_number", "last_number"}
_FROM_ONE = (*_LIMITS, *_ENDS, "colors", "max_colors", "step")


def plain_needs(group: Group) -> Needs:
    """Empty unless it is a kind and a size, with no qualities."""
    said = {_ALIASES.get(name, name) for name in names(group.traits)} | _OF_NOUN[group.noun]
    asked = said - {"any_color"} or ({"one_number"} if group.noun else set())
    kind = _KINDS.get(frozenset(asked))
    if not kind or (group.size or 0) < limits.GROUP_SIZE or {"any_color", "one_color"} <= said:
        return ()
    return (Need(kind, group.size or 0),) * min(group.times, limits.GROUPS + 1)


def meanings(parts: Sequence[Part]) -> Meanings:
    """Raises `Unreadable` if the parts contradict each other, however they are taken."""
    groups, remarks = _sorted_out(parts)
    if not groups or not all(group.times for group in groups):
        return Meanings()
    if len(groups) > limits.GROUPS:
        raise too_many_groups()
    describing = [(a, b) for a, b in pairwise(groups) if _may_describe(a, b)]
    if any(_surely_describes(first, second, groups) for first, second in describing):
        return Meanings()
    found: list[Reading] = []
    refusals, is_doubtful = [], bool(describing)
    for tried, chosen in enumerate(product(*effects(groups, remarks))):
        if tried == _MOST_TRIES:
            is_doubtful = True
            break
        if not all(effect.can_be_said for effect in chosen):
            is_doubtful = True
            continue
        try:
            found += _readings(groups, chosen)
        except Unreadable as refusal:
            refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]
    lacks_a_size = any(g.size is None and "spans" not in names(g.traits) for g in groups)
    for total in (part for part in parts if isinstance(part, Total)):
        found = _coming_to(total, found, lacks_a_size)
    found = list(dict.fromkeys(found))
    if lacks_a_size:
        # In "run of more than 5" the number may be the size.
        may_be_sized = any(
            len(names(part.traits) & _LIMITS) == 1 for part in parts if not isinstance(part, Total)
        )
        return Meanings(() if may_be_sized else tuple(found[:MOST_READINGS]), "no_size")
    return Meanings(tuple(found[:MOST_READINGS]), "ambiguous" if is_doubtful and found else "")


def _coming_to(total: Total, readings: Sequence[Reading], lacks_a_size: bool) -> list[Reading]:
    """In "2 sets (10 cards)", more cards than the usual sizes come to are the deal."""
    exact = [reading for reading in readings if reading.size == total.cards]
    if not lacks_a_size:
        return exact if total.is_sure else []
    return exact or [
        reading._replace(keys=reading.keys | {"hand_size": total.cards})
        for reading in readings
        if len(reading.needs) > 1 and reading.size < total.cards <= limits.HAND[-1]
        if reading.keys.get("hand_size", total.cards) == total.cards
    ]


def too_many_groups() -> Unreadable:
    return Unreadable(
        "too_many_groups",
        say("A phase can have at most {most} groups. Take some out.", most=limits.GROUPS),
        limit=limits.GROUPS,
    )


def _sorted_out(parts: Sequence[Part]) -> tuple[list[Group], list[tuple[int, Remark]]]:
    """The groups, and the remarks whose reach is still to be settled, each with its place."""
    groups: list[Group] = []
    remarks: list[tuple[int, Remark]] = []
    for part in parts:
        if isinstance(part, Group):
            groups.append(part)
        elif isinstance(part, Remark) and part.traits:
            is_own = groups and part.place == "attached" and not part.about
            if is_own and _is_plainly_its_own(groups[-1], part):
                groups[-1] = groups[-1]._replace(traits=groups[-1].traits | part.traits)
            else:
                remarks.append((len(groups) - 1, part))
    return groups, remarks


def _is_plainly_its_own(group: Group, remark: Remark) -> bool:
    if names(remark.traits) & ALWAYS_KEYS or group.times > 1:
        return False
    if not group.noun:
        return remark.scope not in {"both", "in_all"} and not is_of_each_color(remark)
    return not remark.scope and "same_color" not in names(remark.traits)


def _may_describe(first: Group, second: Group) -> bool:
    """In "set of 5, 4 evens", the evens may be among the five."""
    if second.is_added:
        return False
    narrows = names(second.traits) - {"one_color", "same_color", "other_color"}
    is_like_the_first = names(first.traits) & names(second.traits)
    is_its_own = (
        second.noun or is_like_the_first or narrows <= {"one_number", "in_a_row", "one_parity"}
    )
    is_smaller = (second.size or 0) < (first.size or 0)
    return is_bare(first) or is_bare(second) or (is_smaller and not is_its_own)


def _surely_describes(first: Group, second: Group, groups: Sequence[Group]) -> bool:
    """As in "8 cards, 2 pairs", "run of 6, 4 naturals" and "run of 6, 3 red and 3 blue"."""
    others = sum((group.size or 0) * group.times for group in groups if group is not first)
    return is_bare(first) or is_bare(second) or second.traits >= NO_WILDS or others == first.size


def _readings(groups: Sequence[Group], chosen: Sequence[Effect]) -> list[Reading]:
    keys = _agreed(frozenset().union(*(effect.keys for effect in chosen)))
    stated = [
        group.traits.union(*(effect.each for effect in chosen if place in effect.places))
        for place, group in enumerate(groups)
    ]
    if len(groups) == 1:
        stated = [_without_the_most_wilds(groups[0], stated[0], chosen, keys)]
    if len(groups) > 1:  # "5 of one color + 4 of a different color"
        stated = [stated[0], *map(_as_another_color, groups[1:], stated[1:])]
    if any("other_color" in names(each) for each in stated):
        if not _are_all_other_colors(groups, stated):
            return []
        keys["apart"] = True
    if any("unlike" in names(each) for each in stated):
        if sum(group.times for group in groups) != 2:
            return []
        keys["apart"] = True
    if keys.pop("apart", False) | keys.pop("different_colors", False):
        keys["different_colors"] = True
    if not keys.keys() <= {*ALWAYS_KEYS, *WILDS, "max_colors", "different_colors"}:
        return []
    ways = [_needs(group, _agreed(each)) for group, each in zip(groups, stated, strict=True)]
    return [
        Reading(sum(needs, ()), frozendict(keys)) for needs in islice(product(*ways), MOST_READINGS)
    ]


def _without_the_most_wilds(
    group: Group, stated: Traits, chosen: Sequence[Effect], keys: dict[str, Any]
) -> Traits:
    """Moves a lone group's limit to `keys`, where it means the same and has always been."""
    firm = [effect.each for effect in chosen if "firm" in names(effect.each)]
    limits_said = frozenset(t for t in stated if t[0] == "max_wilds").difference(*firm)
    is_of_all = group.times == 1 or group.traits >= NO_WILDS
    if not (limits_said and is_of_all) or "max_wilds" in keys:
        return stated
    # Given twice, the one after the group's own words is the phase's.
    moved = limits_said - group.traits or limits_said
    keys |= _agreed(moved)
    return stated - moved


def _as_another_color(group: Group, stated: Traits) -> Traits:
    said = traits(a_color_each=True)
    return stated - said | traits(other_color=True) if said <= group.traits else stated


def _are_all_other_colors(groups: Sequence[Group], stated: Sequence[Traits]) -> bool:
    """`different_colors` binds every group, so the words must too."""
    first, *others = map(names, stated)
    has_a_color = first & {"one_color", "same_color", "color"} and "other_color" not in first
    are_single = all(group.times == 1 for group in groups)
    return bool(has_a_color and are_single and all("other_color" in said for said in others))


def _agreed(stated: Traits) -> dict[str, Any]:
    said: dict[str, Any] = {}
    for name, value in stated:
        if said.setdefault(_ALIASES.get(name, name), value) != value:
            raise _contradiction()
    if any(said.get(name, 1) < 1 for name in _FROM_ONE):
        raise _contradiction()
    if "high_ace" in said:
        message = say(
            "In a range of ranks the Ace counts as 1, so it can't come last. End at the King."
        )
        raise Unreadable("phase_contradiction", message)
    return said


def _contradiction() -> Unreadable:
    return Unreadable("phase_contradiction", say("No cards can be all that it asks for at once."))


def _needs(group: Group, said: dict[str, Any]) -> list[Needs]:
    """What one group may be."""
    if group[:2] == ("set", 2) and group.times > 1 and said.keys() & {"in_a_row", "step"}:
        said.pop("one_number", None)  # "3 pairs in a row"
        group, said = Group("run", 2 * group.times), said | {"pairs": True}
    size = group.size or _implied_size(group, said)
    has_limits = said.keys() & _LIMITS
    if said.get("size", size) != size or ("vague" in said and not has_limits):
        return []
    if "one_color" in said and said.setdefault("colors", 1) != 1:
        raise _contradiction()
    ways = []
    for kind in _kinds(group, size, said):
        asked = {name: value for name, value in said.items() if name in Qualities._fields}
        if kind == "run" and "one_parity" in said:
            asked["step"] = asked.get("step", 2)
        is_a_melds_run = kind == "run" and "any_kind" in said and group.size is None
        need = need_of(kind, USUAL_SIZES[kind] if is_a_melds_run else size, Qualities(**asked))
        if said.keys() & _ENDS:
            if kind != "run" or has_limits:
                continue
            need = _from_its_ends(need, said)
        if "example" not in said or is_example(need, group.times, said["example"]):
            ways.append((need,) * min(group.times, limits.GROUPS + 1))
    return ways


def _from_its_ends(run: Need, said: dict[str, Any]) -> Need:
    """Only one run of its size starts or ends at a number."""
    asked = run.qualities
    reach = (run.size // (2 if asked.pairs else 1) - 1) * (2 if asked.parity or asked.step else 1)
    first = said.get("first_number") or said["last_number"] - reach
    is_off_step = asked.parity and first % 2 != (asked.parity == "odd")
    if first < 1 or is_off_step or said.get("last_number", first + reach) != first + reach:
        raise _contradiction()
    return need_of(run.kind, run.size, asked._replace(min_number=first, max_number=first + reach))


def _implied_size(group: Group, said: dict[str, Any]) -> int:
    if group.size is None and group.noun == "run" and said.keys() >= _LIMITS:
        step = 2 if said.keys() & {"parity", "step", "one_parity"} else 1
        return int(said["max_number"] - said["min_number"]) // step + 1
    return int(said.get("size", USUAL_SIZES.get(group.noun, 0))) if group.size is None else 0


def _kinds(group: Group, size: int, said: dict[str, Any]) -> list[Kind]:
    loose: Kind = "parity" if "one_parity" in said else "cards"
    is_alike = "color" in said or "parity" in said or said.get("colors") == 1
    if group.noun == "run" or said.keys() & {"in_a_row", "step", "pairs"}:
        # "A set of 4 in a row" is a run, but "2 sets of 3 in a row" may be 4s and 5s.
        is_set = "one_number" in said or (group.noun == "set" and group.times > 1)
        return [] if is_set or (group.noun == "set" and "in_a_row" not in said) else ["run"]
    if "one_number" in said or group.noun == "set":
        if "one_parity" in said:
            return []
        may_be_loose = is_alike and size > LONGEST_PLAIN_SET
        return (
            ["set", loose] if may_be_loose and not said.keys() & {"one_number", "firm"} else ["set"]
        )
    if "any_kind" in said and "one_parity" not in said:
        return ["set", "run", loose] if is_alike else ["set", "run"]
    if group.noun == "group" and not (is_alike or "one_parity" in said):
        is_narrowed = said.keys() & {"min_number", "max_number", "colors", "max_colors"}
        return ["set", loose] if is_narrowed else ["set"]
    # "7 cards of any color" may leave the player to pick one.
    return [loose, "color"] if said.keys() == {"any_color"} else [loose]
