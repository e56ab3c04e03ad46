"""How much of a variant fits on paper, counted in lines at the sizes of `print.css`."""

from collections.abc import Iterable
from math import ceil

from games.site.templatetags.cards import titled
from rules import Variant
from rules.messages import translated
from rules.words.differences import differences
from rules.words.sheet import sections

_CARD_LETTERS, _CARD_LINES = 34, 48
_LIST_LETTERS, _PROSE_LETTERS, _PAGE_LINES = 55, 62, 118
_HEADING_LINES, _PHASE_LINES = 3, 1.3
_SUITED_ROW_CARDS, _SUITED_ROW_LINES = 11, 1.9


def needs_wide_cards(variant: Variant) -> bool:
    """Whether a printed card of the usual width could run over its page."""
    return _lines(map(titled, variant.played), _CARD_LETTERS) > _CARD_LINES


def has_room_for_differences(variant: Variant, base: Variant) -> bool:
    """Whether they can be listed, as well as marked in the rules, on one page."""
    listed = [*(each.message for each in differences(variant, base)), *variant.notes]
    prose = sum(
        sum(len(translated(line.text)) for line in lines) // _PROSE_LETTERS + _HEADING_LINES
        for lines in sections(variant, base).values()
        if lines
    )
    pictures = _picture_lines(variant) + len(variant.deck.actions)
    return _lines(listed, _LIST_LETTERS) + prose + pictures <= _PAGE_LINES


def _picture_lines(variant: Variant) -> float:
    if not variant.deck.has_suits:
        return len(variant.phases) * _PHASE_LINES
    return sum(ceil(phase.size / _SUITED_ROW_CARDS) for phase in variant.phases) * _SUITED_ROW_LINES


def _lines(texts: Iterable[str], letters: int) -> int:
    return sum(len(translated(text)) // letters + 1 for text in texts)
