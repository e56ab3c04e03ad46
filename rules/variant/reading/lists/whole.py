"""From a list's text to its title and its phases."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rules.messages import THIS, say
from rules.problems import Unreadable
from rules.variant import limits
from rules.variant.reading.grammar.known import CONDITION, GRAMMARS, JUDGED, in_any
from rules.variant.reading.lists.items import (
    Item,
    cleaned,
    item_of,
    with_suit_signs,
    without_bare_numbers,
)
from rules.variant.reading.lists.likeness import (
    EDITION,
    GAME,
    fits_a_hand,
    has_number,
    has_phase_words,
    is_condition,
    is_phase_like,
    names_an_edition,
)
from rules.variant.reading.lists.tables import heads_phases, table_items

# Room for a title, numbers on lines of their own and chatter, around the most phases.
MOST_LINES = 4 * limits.PHASES
MOST_WORDS = 30 * limits.PHASES  # With marks, but for the words that the table judges.
TITLE_LENGTH = 80

_STEP = in_any(lambda grammar: grammar.lists.steps)
_NO_SIZE = "".join(rf"(?<!\b{word})" for grammar in GRAMMARS for word in grammar.lists.of)
# Not at the size in "run of 7. 2. …", which also ends with a dot.
_NEXT_NUMBER = re.compile(
    rf"{_NO_SIZE}\s(?={_STEP} \d+\s*[:.=–-]"
    r"|\(?\d+[.)] (?!\d+[.)] |$)|\d\ufe0f?\u20e3|[🔟①-⑳])",
    re.IGNORECASE,
)
_MORE_TO_COME = re.compile(rf"(?: \+|&|\b{in_any(lambda grammar: grammar.lists.joiner)})$")
_TITLE = re.compile(f"^{in_any(lambda grammar: grammar.lists.title)}: ", re.IGNORECASE)
_SEPARATORS = (r"\t", r"\|", " [•·] ", """(?<=["'”’]) ?, ?(?=["'“‘])""", ";", " / ", ",")


class PhaseList(NamedTuple):
    title: str
    phases: list[str]
    details: list[dict[str, str]]  # For each phase, its other keys, such as `name`.

    def as_data(self) -> list[str | dict[str, str]]:
        """The phases as a rules file holds them."""
        pairs = zip(self.phases, self.details, strict=True)
        return [{"needs": text, **more} if more else text for text, more in pairs]

    def remarks_above(self) -> list[str]:
        """The rows before the first phase that are nothing like one, such as "By Ann"."""
        is_remark = [not (is_phase_like(row) or has_phase_words(row)) for row in self.phases]
        return self.phases[: is_remark.index(False)] if False in is_remark else []


def read_list(text: str) -> PhaseList:
    """A line that can't be read stays among the phases, so that its problem shows."""
    lines = [
        cleaned(line)
        for line in text.splitlines()
        if line.strip() and not line.lstrip().startswith(("```", "~~~"))
    ]
    _check_length(len(lines), MOST_LINES)
    _check_length(len(re.findall(r"[^\s,;|/][,;|/\t.)]", text)), 10 * MOST_LINES)
    words = (re.findall(r"\w+|[,;:+&(]", _before_judged(line)[0]) for line in lines)
    _check_length(sum(map(len, words)), MOST_WORDS)
    items = table_items(lines) or _line_items(lines)
    items = without_bare_numbers([item for item in items if re.search(r"[\w?]", item.whole)])
    title, items = _titled(items)
    items = with_suit_signs(_gathered(_with_deals(items)))
    phases = [_row(item, before) for item, before in zip(items, [None, *items], strict=False)]
    return PhaseList(title, phases, [item.details for item in items])


def _check_length(length: int, most: int) -> None:
    if length > most:
        raise Unreadable(
            "too_many_phases",
            say(
                "{subject} is too long for a list of phases, which holds at most {most}.",
                subject=THIS,
                most=limits.PHASES,
            ),
            limit=limits.PHASES,
        )


def _line_items(lines: list[str]) -> list[Item]:
    """A chat may put the whole list on one line."""
    parts = [part for line in lines for part in _at_numbers(line)]
    listing = [part for part in parts if item_of(part).is_phase_like]
    if len(parts) > len(lines):
        return _by_number([item_of(part) for part in parts])
    if len(listing) == 1:
        place = parts.index(listing[0])
        line, judged = _before_judged(listing[0])
        *firsts, last = _at_separators(line)
        parts[place : place + 1] = [*firsts, last + judged]
    return [item_of(part) for part in parts]


def _by_number(items: list[Item]) -> list[Item]:
    """Two columns of a page are copied across: 1, 6, 2, 7."""
    listed = [item for item in items if item.number and item.is_phase_like]
    if len({item.number for item in listed}) < len(listed):
        return items
    in_order = iter(sorted(listed, key=lambda item: item.number or 0))
    return [next(in_order) if item in listed else item for item in items]


def _at_numbers(line: str) -> list[str]:
    line, judged = _before_judged(line)
    parts = _NEXT_NUMBER.split(line)
    numbered = [item for item in map(item_of, parts) if item.number is not None and item.text]
    return [*parts[:-1], parts[-1] + judged] if len(numbered) > 1 else [line + judged]


def _before_judged(line: str) -> tuple[str, str]:
    """Words for the table may be anything, and go on to the end of the line."""
    start = judged.start() if (judged := JUDGED.search(line)) else len(line)
    start = len(line[:start].rstrip(" ,;(")) if judged else start
    return line[:start], line[start:]


def _at_separators(line: str) -> list[str]:
    """Some of them also join the groups of one phase: "set of 3 / run of 4"."""
    heading, colon, rest = line.partition(": ")
    if colon and not has_number(GAME.sub("", heading)) and len(listed := _at_separators(rest)) > 1:
        return [f"{heading}:", *listed]
    # Where a plus joins the groups, the separator is there for something else.
    may_be_one = " + " not in line and fits_a_hand(item_of(line).text)
    for separator in _SEPARATORS:
        parts = _cut(separator, line.strip().removeprefix("[").removesuffix("]"))
        phases = sum(item_of(part).is_phase_like for part in parts)
        if phases > 1:
            return [line] if may_be_one and (phases == 2 or separator == ",") else parts
    return [line]


def _cut(separator: str, line: str) -> list[str]:
    """But not between a phase and its conditions, or inside brackets."""
    first, *rest = re.split(f"({separator})", line)
    parts = [first]
    for mark, part in zip(rest[::2], rest[1::2], strict=True):
        longer = parts[-1] + mark + part
        is_open = parts[-1].count("(") > parts[-1].count(")") and len(longer) < limits.PHASE_TEXT
        if is_open or is_condition(item_of(parts[-1]).text, part):
            parts[-1] = longer
        else:
            parts.append(part)
    return parts


def _titled(items: list[Item]) -> tuple[str, list[Item]]:
    titles: list[str] = []
    while len(items) > 1:
        first, rest = items[0], items[1:]
        if not heads_phases(first.whole.lstrip("# ")):
            # After one title, only the game's name is plainly another.
            if not _is_title(first, rest) or (titles and not GAME.match(first.whole.lstrip("# "))):
                break
            title = " – ".join([*titles, _title_text(first)])
            if len(title) > TITLE_LENGTH:
                break
            titles = [title]
        items = rest
    return "".join(titles), items


def _title_text(item: Item) -> str:
    return _TITLE.sub("", item.whole.strip("#*=: "))


def _is_title(item: Item, rest: list[Item]) -> bool:
    listed = [other for other in rest if is_phase_like(other.text) or not other.text]
    words = GAME.sub("", _title_text(item))
    if not listed or item.details or CONDITION.search(words) or "://" in words:
        return False
    names_game = words != _title_text(item)
    follows = listed[0].number
    if item.number is not None and (follows in {9, 11} if names_game else follows != 1):
        return False
    is_set_apart = (
        names_game
        or item.whole.startswith("#")
        or item.whole.endswith(":")
        or follows == 1
        or (listed[0].bullet and not item.bullet)
    )
    if is_set_apart:
        return bool(EDITION.fullmatch(words)) or not is_phase_like(words.strip(" :–—-"))
    is_like_the_rest = item.bullet and listed[0].bullet
    return not (
        is_like_the_rest or has_number(words) or has_phase_words(words) or words.endswith(".")
    )


def _with_deals(items: list[Item]) -> list[Item]:
    """ "Deal 7" may count cards, unless the list starts at "Deal 1"."""
    if any(item.number == 1 for item in items):
        return items
    return [replace(i, text=i.whole) if i.text and _is_a_deal(i.whole) else i for i in items]


def _is_a_deal(text: str) -> bool:
    return any(grammar.frame.deal_number(text) for grammar in GRAMMARS)


def _gathered(items: list[Item]) -> list[Item]:
    """A phase may start on the line after its number, and may go on over several."""
    numbered = [place for place, item in enumerate(items) if item.number is not None]
    gathered, under_a_number = items[:1], False
    for place, (above, item) in enumerate(pairwise(items), 1):
        last = gathered[-1]
        if above.number is not None:
            under_a_number = len(numbered) > 1 and not above.text
        goes_on = (
            under_a_number
            or _MORE_TO_COME.search(above.text)
            or (item.bullet in {"+", "&"} and not last.bullet)
            or (above.comma and last.number is not None and place < numbered[-1])
        )
        if item.number is None and under_a_number and not last.text:
            gathered[-1] = replace(item, number=last.number)
        elif item.number is None and goes_on and item.is_phase_like and last.is_phase_like:
            start = _MORE_TO_COME.sub("", last.text).strip()
            gathered[-1] = replace(last, text=f"{start} + {item.text}")
        else:
            gathered.append(item)
            under_a_number = False
    return gathered


def _row(item: Item, before: Item | None) -> str:
    """The title of a second list is written as a heading, so that it isn't read as a phase."""
    if before and before.number not in {9, 11} and names_an_edition(item.whole):
        return f"# {item.whole}"
    return item.text or item.whole
