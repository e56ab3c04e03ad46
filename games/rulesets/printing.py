"""How much of a variant fits on paper, counted in lines at the sizes of `print.css`."""

from collections.abc import Iterable
from math import ceil

from games.site.templatetags.cards import titled
from rules import Variant
from rules.messages import translated
from rules.words.differences import differences
from rules.words.sheet import sections

_CARD_LETTERS, _CARD_LINES = 34, 48
_LIST_LETTERS, _PROSE_LETTERS = 55, 62
_FULL_SIZE_LINES, _PAGE_LINES = 112, 118
_HEADING_LINES, _PHASE_LINES = 3, 1.3
_SUITED_ROW_CARDS, _SUITED_ROW_LINES = 11, 1.9


def needs_wide_cards(variant: Variant) -> bool:
    """Whether a printed card of the usual width could run over its page."""
    return _lines(map(titled, variant.played), _CARD_LETTERS) > _CARD_LINES


def rules_page(variant: Variant, base: Variant) -> dict[str, bool]:
    """To keep to one page, differences are only marked in the rules, and print is made smaller."""
    rules = _rules_lines(variant, base)
    listed = _lines((each.message for each in differences(variant, base)), _LIST_LETTERS)
    has_room = rules + listed <= _PAGE_LINES
    printed = rules + listed if has_room else rules
    return {"only_marked": not has_room, "small_print": printed > _FULL_SIZE_LINES}


def _rules_lines(variant: Variant, base: Variant) -> float:
    prose = sum(
        sum(len(translated(line.text)) for line in lines) // _PROSE_LETTERS + _HEADING_LINES
        for lines in sections(variant, base).values()
        if lines
    )
    pictures = _picture_lines(variant) + len(variant.deck.actions)
    return _lines(variant.notes, _LIST_LETTERS) + prose + pictures


def _picture_lines(variant: Variant) -> float:
    if not variant.deck.has_suits:
        return len(variant.phases) * _PHASE_LINES
    return sum(ceil(phase.size / _SUITED_ROW_CARDS) for phase in variant.phases) * _SUITED_ROW_LINES


def _lines(texts: Iterable[str], letters: int) -> int:
    return sum(len(translated(text)) // letters + 1 for text in texts)
