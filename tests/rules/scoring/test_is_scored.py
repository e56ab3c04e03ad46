import pytest

from rules import load
from rules.scoring.standings import is_scored

ONLY_SKIPS = {"cards": {"1-12": 0, "wild": 0, "skip": 15}}


@pytest.mark.parametrize(
    ("rules", "scored"),
    [
        ({}, True),
        ({"scoring": ONLY_SKIPS}, True),
        ({"scoring": ONLY_SKIPS, "deck": {"skips": 0}}, False),
        ({"scoring": ONLY_SKIPS | {"missed_phase": 10}, "deck": {"skips": 0}}, True),
    ],
)
def test_only_cards_that_are_in_the_deck_can_make_a_score(rules, scored):
    assert is_scored(load(rules)) is scored
