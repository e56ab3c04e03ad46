"""The presets, as the home page and the editor offer them."""

from typing import NamedTuple

from games.site.languages.presets import shown_preset
from rules import PRESETS, Variant


class Starts(NamedTuple):
    """Each with its code."""

    with_colors: list[tuple[str, Variant]]
    with_suits: list[tuple[str, Variant]]


def by_their_decks(leaving_out: str = "") -> Starts:
    presets = [(code, shown_preset(code)) for code in PRESETS if code != leaving_out]
    return Starts(
        [(code, rules) for code, rules in presets if not rules.deck.has_suits],
        [(code, rules) for code, rules in presets if rules.deck.has_suits],
    )
