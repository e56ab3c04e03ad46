"""The one way to write each group: ``run 5 (odd, max_wilds 0)``. It is promised, and stored."""

import re
from typing import Any

from rules.cards.faces import COLORS_AND_SUITS, HIGHEST_NUMBER
from rules.groups.qualities import PLAIN, Qualities
from rules.groups.shapes import KINDS, Kind, Need, Needs
from rules.memory import remembered
from rules.messages import Message, say
from rules.problems import Unreadable

# Each kind as a plainer one, with whether it is of one color, and whether all even or all odd.
_PARTS: dict[Kind, tuple[Kind, bool, bool]] = {
    "set": ("set", False, False),
    "run": ("run", False, False),
    "color_run": ("run", True, False),
    "cards": ("cards", False, False),
    "color": ("cards", True, False),
    "parity": ("cards", False, True),
    "color_parity": ("cards", True, True),
}
_KIND_OF = {parts: kind for kind, parts in _PARTS.items()}
_WORDS = {"even": "parity", "odd": "parity"} | dict.fromkeys(COLORS_AND_SUITS, "color")


def need_of(kind: Kind, size: int, qualities: Qualities = PLAIN) -> Need:
    """Under an older kind's name wherever one fits. `Unreadable` if the qualities don't fit."""
    base, one_color, one_parity = _PARTS[kind]
    one_color = one_color or bool(qualities.color) or qualities.colors == 1
    if misfit := _misfit(base, size, qualities, one_color):
        raise Unreadable("phase_contradiction", misfit)
    one_parity = base == "cards" and (one_parity or bool(qualities.parity))
    if one_color:
        is_said = base != "set" or bool(qualities.color)
        qualities = qualities._replace(colors=0 if is_said else 1, max_colors=0)
    if qualities.parity:
        qualities = qualities._replace(step=0)
    return Need(_KIND_OF.get((base, one_color, one_parity), base), size, qualities)


def _misfit(base: Kind, size: int, asked: Qualities, one_color: bool) -> Message | None:
    least_colors = size if asked.different_colors else asked.colors
    if base != "run" and (asked.step or asked.pairs):
        return say("Only a run can go in twos, or in pairs.")
    if asked.step not in {0, 2}:
        return say("A run goes up in ones or in twos.")
    if asked.pairs and size % 2:
        return say("A run of pairs has an even number of cards, not {size}.", size=size)
    if not asked.min_number <= (asked.max_number or HIGHEST_NUMBER) <= HIGHEST_NUMBER:
        return say("No card has a number within those limits.")
    if asked.colors > size:
        return say("{size} cards can't have {colors} colors.", size=size, colors=asked.colors)
    if least_colors > min(1 if one_color else size, asked.colors or size, asked.max_colors or size):
        return say("That asks for two different numbers of colors in one group.")
    if asked.max_wilds is not None and asked.min_wilds > asked.max_wilds:
        return say("That asks for more Wilds than it allows.")
    return None


def canonical(needs: Needs) -> str:
    """``set 3 (colors 1) + run 4``"""
    return " + ".join(
        f"{kind} {size} ({qualities_text(qualities)})" if qualities != PLAIN else f"{kind} {size}"
        for kind, size, qualities in needs
    )


def qualities_text(qualities: Qualities) -> str:
    return ", ".join(
        name if value is True else value if isinstance(value, str) else f"{name} {value}"
        for name, value, default in zip(Qualities._fields, qualities, PLAIN, strict=True)
        if value != default
    )


def read_canonical(text: str) -> Needs:
    """Strict, so that no change to how people's phases are read can change a stored one."""
    needs = []
    for part in text.split(" + "):
        match = re.fullmatch(r"([a-z_]+) ([2-9]|1[0-9]|2[01])(?: \((.+)\))?", part)
        kind = next((kind for kind in KINDS if match and kind == match[1]), None)
        if not (match and kind):
            raise ValueError(f"{part!r} isn't a group's canonical text")
        needs.append(need_of(kind, int(match[2]), read_qualities(match[3] or "")))
    return tuple(needs)


@remembered
def read_qualities(text: str) -> Qualities:
    """What stands between the brackets."""
    values: dict[str, Any] = {}
    for part in text.split(", ") if text else ():
        name, _, number = part.partition(" ")
        is_switch = Qualities._field_defaults.get(name) is False
        if part in _WORDS:
            values[_WORDS[part]] = part
        elif name in Qualities._fields and name not in _WORDS.values():
            values[name] = is_switch or int(number)
    qualities = Qualities(**values)
    if qualities_text(qualities) != text or "-" in text:
        raise ValueError(f"{text!r} isn't canonical text for qualities")
    return qualities
