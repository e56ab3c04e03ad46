"""A file that someone opens in the editor: rules, a list of phases, or neither."""

import re
from contextlib import suppress
from typing import NamedTuple

from rules.messages import Words, say
from rules.problems import Unreadable
from rules.variant.loading import Validation, validate
from rules.variant.reading.lists import PhaseList, read_list
from rules.variant.reading.lists.likeness import is_phase_like, needs_of
from rules.variant.reading.nodes import decode
from rules.variant.reading.typed import nearest
from rules.variant.schema import PHASE_SETTINGS, SETTINGS, UNNAMED
from rules.variant.writing import to_yaml

_OTHER_FILES = {
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp": say("a picture or a video"),
    rb"%PDF": say("a PDF"),
    rb"PK\x03\x04.*word/": say("a Word document"),
    rb"PK\x03\x04.*xl/": say("an Excel workbook"),
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": say("a document, a spreadsheet or an archive"),
    rb"\{\\rtf": say("a rich text document"),
    rb"(?i)\W{0,9}<(?:!doctype|html|\?xml)": say("a web page"),
}
_KEY = re.compile(r"""(?:^|[{,])[ \t-]{0,40}["']?([^\W\d][\w -]{0,30})["']?:(?!//)""", re.MULTILINE)
_KNOWN_KEYS = {
    *(part for path in SETTINGS for part in path.split(".")),
    *PHASE_SETTINGS,
    *("extends", "wild", "skip"),
}
_MOST_KEYS = 200  # Enough to judge a file by.
_PHASES_IN_YAML = re.compile(r"^phases:(?: *[\[|>]|\s+- )", re.MULTILINE | re.IGNORECASE)
_PHASES_HEADING = re.compile(r"^phases:\s*$", re.MULTILINE | re.IGNORECASE)
_ITEM = re.compile(r"^ *- .*", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|\s)#")
_OUTSIDE_YAML = re.compile(r"^[^\s#{}\]`~][^:\n]*$", re.MULTILINE)


class NotRules(Unreadable):
    def __init__(self, message: Words) -> None:
        super().__init__("not_rules", message)


class Opened(NamedTuple):
    yaml: str
    as_list: PhaseList | None = None  # If a list is all that the file holds.


def open_file(data: bytes) -> Opened:
    """Rules open as they are, even if broken, so that they can be mended."""
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data, re.DOTALL):
            raise NotRules(
                say(
                    "That file is {kind}, not plain text. Copy or type its phases into "
                    "“Paste a list”, or save them as a .txt or .csv file.",
                    kind=kind,
                )
            )
    text = decode(data)
    if not text.strip():
        raise NotRules(say("That file is empty."))
    checked = validate(text)
    if not _is_rules(text, checked):
        return _open_list(text)
    with suppress(NotRules):
        if _is_headed_list(text, checked):
            opened = _open_list(text)
            if checked.variant is None:
                return opened
            if validate(opened.yaml).variant == checked.variant:
                return Opened(text, opened.as_list)
    return Opened(text)


def _open_list(text: str) -> Opened:
    try:
        found = read_list(text)
    except Unreadable as refusal:
        raise NotRules(refusal.message) from None
    if not _are_phases(found.phases):
        raise NotRules(
            say(
                "That file isn't rules or a list of phases. A list has a phase on each line, "
                "such as “2 sets of 3”."
            )
        )
    return Opened(to_yaml({"name": found.title or UNNAMED, "phases": found.as_data()}), found)


def _keys(text: str) -> list[str | None]:
    """The setting that each of its keys names, allowing a typo."""
    return [nearest(key, _KNOWN_KEYS, cutoff=0.8) for key in _KEY.findall(text)[:_MOST_KEYS]]


def _is_rules(text: str, checked: Validation) -> bool:
    if checked.variant or _PHASES_IN_YAML.search(text):
        return True
    keys = _keys(text)
    settings = sum(key not in {None, "phases"} for key in keys)
    if "phases" in keys:  # With no other setting, it is only a list's heading.
        return bool(settings) or text.lstrip().startswith("{")
    if "extra" not in keys and _is_mostly_phases(text):  # A nickname may be a setting's name.
        return False
    others = len(keys) - settings + (0 if checked.draft else len(_OUTSIDE_YAML.findall(text)))
    return settings >= max(others, 1)


def _is_mostly_phases(text: str) -> bool:
    try:
        rows = read_list(text).phases
    except Unreadable:
        return False
    return 2 * sum(bool(needs_of(row.rpartition(":")[2])) for row in rows) > len(rows)


def _is_headed_list(text: str, checked: Validation) -> bool:
    """People who know no YAML also write "Phases:" above a list, and "Name:" above that."""
    items = _keys("\n".join(_ITEM.findall(text)))  # Any that is no phase's key is a nickname.
    keys = [*filter(None, _keys(_ITEM.sub("", text))), *(k for k in items if k in PHASE_SETTINGS)]
    is_bare = keys == ["phases"] or (keys == ["name", "phases"] and not checked.draft)
    return is_bare and bool(_PHASES_HEADING.search(text)) and not _COMMENT.search(text)


def _are_phases(lines: list[str]) -> bool:
    """A shopping list may come near one, with "6 buns" or "2 pairs of socks"."""
    read = sum(bool(needs_of(line)) for line in lines)
    near = sum(
        is_phase_like(line) and bool(re.search(r"\d.*\d|of \d|\d car", line)) for line in lines
    )
    return read > 1 or 4 * read >= len(lines) > 0 or 2 * near >= len(lines) > 0
