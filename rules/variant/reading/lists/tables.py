"""A list in columns: spreadsheet rows, CSV or a Markdown table."""

import csv
import re
from dataclasses import replace
from itertools import zip_longest
from typing import Literal, TypeAlias, cast, get_args

from rules.variant.reading.grammar.known import CONDITION, GRAMMARS, in_any
from rules.variant.reading.lists.items import Item, item_of
from rules.variant.reading.lists.likeness import (
    has_number,
    is_a_total,
    is_condition,
    is_phase_like,
    names_an_edition,
    needs_of,
    size_of,
)

Row: TypeAlias = list[str]
Key: TypeAlias = Literal[
    "name", "hand_size", "max_wilds", "min_wilds", "max_colors", "different_colors", "lay_down",
    "judged",
]  # fmt: skip
Role: TypeAlias = Key | Literal["number", "part", "piece", "needs", "other"]

_GROUPS = {many: one for grammar in GRAMMARS for many, one in grammar.lists.groups.items()}
# A `part` holds one group of the phase, and a `piece` only some of a group's words.
_HEADINGS = [
    (cast(Role, role), re.compile(words))
    for grammar in GRAMMARS
    for role, words in grammar.lists.headings.items()
]
_KEYS = set(get_args(Key))
_REMARKS = re.compile(f"{in_any(lambda grammar: grammar.lists.remarks)}?", re.IGNORECASE)
_RULE = re.compile(r"[\s|:+]*-[\s|:+-]*|sep=.")
_WHOLE_NUMBER = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_TICK = re.compile(rf"{in_any(lambda grammar: grammar.lists.ticks)}|\W*", re.IGNORECASE)


def is_heading(text: str) -> bool:
    return _role_named(text) != "other"


def heads_phases(text: str) -> bool:
    """As "Phases:" does, which says nothing that the list doesn't."""
    return _role_named(text) == "needs"


def table_items(lines: list[str]) -> list[Item] | None:
    """None if the lines aren't a table."""
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    for delimiter in "\t|;,":
        rows = [
            [delimiter.join(row)] if _is_sentence(row, delimiter) else row
            for row in _rows(lines, delimiter)
        ]
        wide = [row for row in rows if len(_filled(row)) > 1]
        if not wide:
            continue
        header = wide[0] if _is_header(wide[0], wide[1:]) else []
        body = [row for row in wide if row != header]
        if len(body) == 1 and _numbers_across(header):
            return [item_of(cell) for row in rows if row != header for cell in _filled(row)]
        numbered = 2 * sum(_is_marker(_filled(row)[0]) for row in body) > len(body)
        aligned = len(body) > 1 and not _is_prose(body, delimiter)
        if body and (header or numbered or aligned):
            return _items([row for row in rows if row != header], header)
    return None


def _rows(lines: list[str], delimiter: str) -> list[Row]:
    try:
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True))
    except csv.Error:  # A stray quote, which would swallow the lines after it.
        rows = [line.split(delimiter) for line in lines]
    return [[re.sub(r"\n|<br ?/?>", " ", cell) for cell in row] for row in rows if _filled(row)]


def _filled(row: Row) -> Row:
    return [cell.strip() for cell in row if cell.strip()]


def _role_named(heading: str) -> Role:
    heading = heading.strip(" :").lower()
    return next((role for role, words in _HEADINGS if words.fullmatch(heading)), "other")


def _is_marker(cell: str) -> bool:
    """A cell that only numbers or bullets its row."""
    return bool(_WHOLE_NUMBER.fullmatch(cell.strip())) or not item_of(cell).text


def _number(marker: str) -> int | None:
    whole = _WHOLE_NUMBER.fullmatch(marker.strip())
    return int(whole[1]) if whole else item_of(marker).number


def _numbers_across(row: Row) -> bool:
    """Whether it heads a list that runs from left to right."""
    cells = [cell for cell in _filled(row) if not is_heading(cell)]
    return len(cells) > 1 and all(_is_marker(cell) and _number(cell) for cell in cells)


def _is_header(row: Row, below: list[Row]) -> bool:
    cells = _filled(row)
    if _numbers_across(row):
        return len(below) == 1
    unknown = [cell for cell in cells if not is_heading(cell)]
    if not below or any(is_phase_like(cell) or has_number(cell) for cell in unknown):
        return False
    return unknown != cells or all(_is_marker(_filled(other)[0]) for other in below[:3])


def _is_sentence(row: Row, delimiter: str) -> bool:
    """A title or a remark that happens to hold the delimiter."""
    cells = _filled(row)
    is_data = _is_marker(cells[0]) or any(map(is_phase_like, cells)) or all(map(is_heading, cells))
    return names_an_edition(" ".join(cells)) or (_is_prose([row], delimiter) and not is_data)


def _is_prose(rows: list[Row], delimiter: str) -> bool:
    """People also put commas and semicolons inside a line, but with a space after them."""
    return delimiter in ",;" and (
        len({len(row) for row in rows}) > 1
        or any(cell.startswith(" ") for row in rows for cell in row)
    )


def _items(rows: list[Row], header: Row) -> list[Item]:
    header = [cell.strip() for cell in header] + [""] * max(map(len, rows), default=0)
    rows = [list(map(_with_its_noun, row, header)) for row in rows]
    wide = [row for row in rows if len(_filled(row)) > 1]
    columns = [_filled(list(column)) for column in zip_longest(*wide, fillvalue="")]
    if split := _second_half(columns):
        left = _items([row[:split] for row in rows if _filled(row[:split])], header[:split])
        return left + _items([row[split:] for row in rows if _filled(row[split:])], header[split:])
    roles = _roles(columns, header)
    return [
        _item(row, roles, header) if len(_filled(row)) > 1 else item_of(_filled(row)[0])
        for row in rows
    ]


def _with_its_noun(cell: str, heading: str) -> str:
    """Under "Sets", a 2 is two of them."""
    count = _WHOLE_NUMBER.fullmatch(cell.strip())
    if not (count and heading.lower() in _GROUPS):
        return cell
    noun = _GROUPS[heading.lower()] if count[1] == "1" else heading.lower()
    return f"{count[1]} {noun}" if int(count[1]) else ""


def _second_half(columns: list[Row]) -> int:
    """Where a list that is printed in two halves, side by side, takes up its numbering again."""
    numbers = [[_number(cell) for cell in column] for column in columns]
    first = next((column for column in numbers if column and all(column)), None)
    for place, column in enumerate(numbers):
        goes_on = first and column and first[-1] == (column[0] or 0) - 1 and all(column)
        if goes_on and all(
            any(is_phase_like(cell) for cells in half for cell in cells)
            for half in (columns[:place], columns[place:])
        ):
            return place
    return 0


def _roles(columns: list[Row], header: Row) -> list[Role]:
    """What is in a column counts for more than its heading: "Phase" may head numbers or names."""
    roles = [_role_named(heading) for heading, _ in zip(header, columns, strict=False)]
    for place, cells in enumerate(columns):
        if header[place].lower() == "deal" and cells and _number(cells[0]) == 1:
            roles[place] = "number"
    holding = [
        place
        for place, cells in enumerate(columns)
        if cells and 2 * sum(is_phase_like(item_of(cell).text) for cell in cells) >= len(cells)
    ]
    holding = [place for place in holding if roles[place] not in _KEYS] or holding
    if not holding:  # Its words are spread over the columns: "2 | sets | 3".
        return ["piece" if role == "other" else role for role in roles]
    # Under headings of their own, other such columns may be a gloss or another list.
    main = max(holding, key=lambda place: sum(map(_is_a_phase, columns[place])))
    for place, role in enumerate(roles):
        if place == main or (place in holding and not header[place]):
            roles[place] = "part"
        elif role == "needs" and 2 * sum(map(_is_marker, columns[place])) > len(columns[place]):
            roles[place] = "number"
        elif role == "needs" or (role == "piece" and place > main):
            roles[place] = "other"
    return roles


def _is_a_phase(cell: str) -> bool:
    return bool(needs_of(cell)) and not is_a_total(cell)


def _item(row: Row, roles: list[Role], header: Row) -> Item:
    cells = [
        (role, heading, cell.strip())
        for role, heading, cell in zip(roles, header, row, strict=False)
        if cell.strip()
    ]
    number, text, others, details = None, "", [], {}
    for role, heading, cell in cells:
        leads = not (text or number or role in _KEYS or (role == "piece" and heading))
        if (role == "number" or leads) and _is_marker(cell):
            number = _number(cell)
        elif role in _KEYS:
            details[str(role)] = cell
        elif _REMARKS.fullmatch(heading) and is_condition(item_of(text).text, cell):
            text = f"{text}, {cell}"
        elif role in {"other", "number"} or (is_a_total(cell) and not heading):
            others.append((heading, cell))
        elif re.search(r"\w", cell):
            is_next_group = is_phase_like(text) and is_phase_like(cell)
            text = f"{text} + {cell}" if is_next_group else f"{text} {cell}".strip()
    item = item_of(text)
    number = item.number if number is None else number
    return _with_others(replace(item, number=number, bullet="|", details=details), others)


def _with_others(item: Item, others: list[tuple[str, str]]) -> Item:
    """A cell that might change the phase is left in it, to be flagged. The rest is its nickname."""
    words, names = [item.text], [item.details.get("name", "")]
    for heading, cell in others:
        size, said = size_of(item.text), f"{heading} {cell}".strip()
        is_its_size = cell == str(size) or (is_a_total(cell) and cell.startswith(f"{size} "))
        if size and (
            sorted(needs_of(cell)) == sorted(needs_of(item.text))
            or (is_its_size and not CONDITION.search(heading))
        ):
            continue
        if CONDITION.search(cell) or CONDITION.search(heading):
            # With no heading, it stood before the phase, where it may be a nickname too.
            words = [*words, said] if heading or not size else [f"{cell}: {words[0]}", *words[1:]]
        elif needs_of(cell) or not item.text:
            words.append(cell)
        elif not _TICK.fullmatch(cell):
            names.append(said if _WHOLE_NUMBER.fullmatch(cell) else cell)
    text, name = " | ".join(filter(None, words)), ", ".join(filter(None, names))
    details = item.details | ({"name": name} if name else {})
    return replace(item, text=text, whole=text or name or str(item.number), details=details)
