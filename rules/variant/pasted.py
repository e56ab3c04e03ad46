"""A list of phases as it arrives from a web page or a chat."""

import re
from typing import NamedTuple

from rules.problems import Unreadable
from rules.variant.phase_text import BULLET, LABEL, plain, read_phase

# "1. run of 7 2. run of 8": a chat may put the whole list on one line.
_NEXT_ITEM = re.compile(r"[,;]?\s+(?=(?:phase|level|round) \d+\s*[:.=–-]|\d+[.)] )", re.IGNORECASE)


class PastedList(NamedTuple):
    title: str
    phases: list[str]


def read_list(text: str) -> PastedList:
    """The title and the phases. A line that can't be read stays, so that its problem shows."""
    title: list[str] = []
    phases: list[str] = []
    for line in _items(text):
        words = plain(line)
        label = LABEL.match(words)
        # Above the list, "Phase 10" is the game's name.
        is_title = not phases and (not label or words.startswith("phase 10"))
        line = BULLET.sub("", line).replace("**", "").strip()
        if not re.search(r"\w", words):
            continue
        if is_title and not _is_phase(line):
            title.append(line.strip("#: "))
        elif not label or label.end() < len(words):
            phases.append(_without_label(line))
    return PastedList(" – ".join(title), phases)


def _without_label(line: str) -> str:
    """Its number in the pasted list would be wrong as soon as it is moved."""
    label = LABEL.match(line.lower())
    return line[label.end() :].strip() if label else line


def _items(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    return _NEXT_ITEM.split(lines[0]) if len(lines) == 1 and not _is_phase(lines[0]) else lines


def _is_phase(line: str) -> bool:
    try:
        read_phase(line)
    except Unreadable as refusal:
        return refusal.code not in {"phase_unreadable", "phase_empty", "too_long"}
    return True
