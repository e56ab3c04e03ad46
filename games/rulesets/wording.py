"""The words that the editor speaks, which follow the draft's deck."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from rules import Variant
from rules.dialects import PHASE_10, Dialect
from rules.language import Language, reader
from rules.messages import by_deck, glossary, in_dialect, say, translated
from rules.variant.card_scores import SPECIALS
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS
from rules.variant.setting_types import Choice

SCORE_LABELS = {key: say("{card:many} cost", card=face.name) for key, face in SPECIALS.items()}
# For the templates, which can't say what goes by the deck and not word by word.
EXAMPLES = {
    "scored": by_deck("13-15", "10-K"),
    "scores": by_deck(
        say("Write “face” for a card's own number."),
        say("Write ranks as A, 2-9 or 10-K, and “face” for a card's own number."),
    ),
    "rule": by_deck(say("Such as: can't go out on a skip"), say("Such as: aces are high")),
}
# In the line that gives a deck for each number of players.
COUNTED = {"copies": by_deck("copies", "packs"), "wilds": by_deck("wilds", "jokers")}
_FURTHEST = Dialect(suits=True, wild_ranks=True, contracts=True)


def dialect_of(draft: Variant | None) -> Dialect:
    """Phases are edited as they are written, where a run and a suited run are still two things."""
    return draft.dialect._replace(runs_in_suit=False) if draft else PHASE_10


def depends_on_deck(text: str) -> bool:
    return translated(in_dialect(_FURTHEST, text)) != translated(text)


def for_scripts(dialect: Dialect) -> dict[str, Any]:
    """`sentences` has those that the glossary alone would get wrong."""
    return _for_scripts(dialect, reader())


@cache
def _for_scripts(dialect: Dialect, language: Language) -> dict[str, Any]:
    """`language` is the reader's."""
    said = {language.text(text): language.text(in_dialect(dialect, text)) for text in _texts()}
    reworded = language.speaking(dialect).reworded
    return {
        "has_suits": dialect.suits,
        "glossary": glossary(dialect),
        "sentences": {old: new for old, new in said.items() if new != reworded(old)},
    }


def _texts() -> Iterator[str]:
    yield from (*SCORE_LABELS.values(), *EXAMPLES.values(), *COUNTED.values())
    for setting in (*SETTINGS.values(), *PHASE_SETTINGS.values(), *ACTION_SETTINGS.values()):
        yield from (setting.terms.question, setting.terms.hint)
        if isinstance(setting.kind, Choice):
            yield from setting.kind.answers.values()
