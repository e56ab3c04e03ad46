import pytest
from hypothesis import given

from rules import load, preset
from rules.cards import without
from rules.play.examples import example
from rules.play.groups import check_lay_down
from rules.variant.differences import differences
from rules.variant.schema import SETTINGS
from rules.variant.sentences import EXPLAINED, sentence
from rules.variant.sheet import sections
from tests.support.variants import variants

CLASSIC = preset("classic")
SHOWN_AS_THEY_ARE = {
    "format",
    "name",
    "description",
    "ages",
    "minutes",
    "notes",
    "phases",
    "scoring.cards",
}


def test_every_setting_has_its_sentence():
    assert set(SETTINGS) == set(EXPLAINED) | SHOWN_AS_THEY_ARE


@given(variants())
def test_a_changed_setting_changes_its_sentence_and_is_listed(variant):
    listed = {difference.path for difference in differences(variant, CLASSIC)}
    for path in EXPLAINED:
        differs = SETTINGS[path].of(variant) != SETTINGS[path].of(CLASSIC)
        assert (path in listed) == differs
        assert not differs or sentence(variant, path) != sentence(CLASSIC, path)


@given(variants())
def test_every_phase_is_pictured_by_cards_that_make_it(variant):
    for phase in variant.phases:
        groups = example(variant, phase)
        assert len(check_lay_down(phase, groups, variant)) == len(phase.needs)
        without(variant.deck.cards, sum(groups, ()))


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("name: Same", []),
        ("scoring: {cards: {wild: 50}}", [("scoring.cards.wild", "Wilds cost 50 points.")]),
        ("scoring: {cards: 0}", [("scoring.cards", "Leftover cards cost nothing.")]),
        ("extends: quick", [("phases", "Only the first 5 phases are played.")]),
    ],
)
def test_differences_say_only_what_differs(rules, expected):
    assert differences(load(rules), CLASSIC) == expected


def test_the_sheet_leaves_out_what_the_deck_lacks():
    assert sections(preset("kids"), CLASSIC)["skips"] == []
    assert sections(CLASSIC, CLASSIC)["skips"] != []
