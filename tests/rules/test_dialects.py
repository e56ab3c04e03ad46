import pickle

import pytest

from rules import load, preset
from rules.cards.faces import rank
from rules.messages import say


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("{}", "Wilds: phase 12 needs a color run, or a Wild."),
        ("wilds: {numbers: [2]}", "Wilds: phase 12 needs a color run, or a Wild."),
        ("extends: two-packs", "Wild cards: phase Queen needs a suited run, or a wild card."),
        ("extends: contract", "Jokers: contract Queen needs a run, or a Joker."),
        (
            "extends: carioca\nadvance: {missed_phase: 0}",
            "Jokers: contract Queen needs a run, or a Joker.",
        ),
    ],
)
def test_each_game_has_its_own_words(rules, said):
    message = say("Wilds: phase {phase} needs a color run, or a Wild.", phase=rank(12))
    assert load(rules).worded(message) == said


def test_peoples_words_and_the_name_of_phase_10_are_left_alone():
    data = {"name": "Wild phase", "said": [say("{color} plays Phase 10.", color="Wild color")]}
    assert preset("contract").worded(data) == data


def test_a_message_in_a_dialect_can_be_copied():
    message = preset("contract").worded(say("A Wild."))
    assert pickle.loads(pickle.dumps(message)) == "A Joker."
