from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import load, preset
from rules.cards.faces import without
from rules.groups.lay_down import check_lay_down
from rules.variant.schema import SETTINGS
from rules.variant.solvers import example
from rules.words.differences import changed_phases, differences, revisions_apart
from rules.words.list_changes import changes_between
from rules.words.sheet import explained, sections
from tests.support.variants import validated, values_of, variants

CLASSIC = preset("classic")
PHASES_WITH_EVERYTHING = ("2 sets of 3", "run of 4", "2 color runs of 3")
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
    assert set(SETTINGS) == set(explained(CLASSIC)) | SHOWN_AS_THEY_ARE


@given(variants())
def test_a_changed_setting_changes_its_sentence_and_is_listed(variant):
    listed = {difference.path for difference in differences(variant, CLASSIC)}
    for path in explained(CLASSIC):
        differs = SETTINGS[path].of(variant) != SETTINGS[path].of(CLASSIC)
        assert (path in listed) == differs
        assert not differs or explained(variant)[path] != explained(CLASSIC)[path]


def full_rules(variant):
    return [line.text for lines in sections(variant, variant).values() for line in lines]


def check_each_value_reads_differently(given, paths):
    """Gives how many values it could try."""
    tried = 0
    for path in paths:
        found = {validated(given | {path: value}) for value in values_of(SETTINGS[path])} - {None}
        found = [variant for variant in found if not SETTINGS[path].why_idle(variant)]
        assert len({tuple(full_rules(variant)) for variant in found}) == len(found), path
        tried += len(found)
    return tried


@pytest.mark.parametrize("path", sorted(SETTINGS.keys() - SHOWN_AS_THEY_ARE))
def test_every_setting_is_in_the_full_rules_on_the_sheet(path):
    roomy = {"deck.copies": 3, "scoring.cards": 5, "wilds.max_per_group": 2, "hand_size": 12}
    roomy["buying.per_round"] = int(path == "buying.penalty")
    roomy |= {"wilds.numbers": [2], "wilds.swap": True, "phases": [*PHASES_WITH_EVERYTHING]}
    assert check_each_value_reads_differently(roomy, [path]) > 1


@settings(max_examples=8)
@given(variants())
@pytest.mark.slow
def test_no_other_setting_keeps_one_that_matters_off_the_sheet(variant):
    data = variant.to_data()
    given = {path: reduce(dict.get, path.split("."), data) for path in SETTINGS}
    assert check_each_value_reads_differently(given, explained(variant).keys() - {"deck.numbers"})


@given(variants())
def test_every_phase_is_pictured_by_cards_that_make_it(variant):
    for phase in variant.phases:
        groups = example(variant, phase)
        if phase.judged:
            assert groups == ()
            continue
        assert len(check_lay_down(phase.goal, groups, variant.group_rules)) == len(phase.needs)
        without(variant.deck.at(variant.players[0]).cards, sum(groups, ()))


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


def edited(numbers):
    """Classic's phases by their numbers. One past 10 is a new phase: 12 is a color run of 2."""
    texts = [CLASSIC.phase(n).text if n <= 10 else f"color run of {n - 10}" for n in numbers]
    return load({"phases": texts})


@pytest.mark.parametrize(
    ("numbers", "marked", "expected"),
    [
        (
            [1, 2, 3, 14, 15, 16, 7, 18, 9, 10],
            {4, 5, 6, 8},
            [
                "Phase 4 is 1 color run of 4, not 1 run of 7.",
                "Phase 5 is 1 color run of 5, not 1 run of 8.",
                "Phase 6 is 1 color run of 6, not 1 run of 9.",
                "Phase 8 is 1 color run of 8, not 7 cards of one color.",
            ],
        ),
        ([1, 2, 13, *range(3, 11)], {3}, ["Phase 3 is added: 1 color run of 3."]),
        ([1, 2, 3, *range(5, 11)], set(), ["Dropped: 1 run of 7 (was phase 4)."]),
        (
            range(1, 10),
            set(),
            ["Only the first 9 phases are played, without 1 set of 5 + 1 set of 3."],
        ),
        ([6, 1, 2, 3, 4, 5, 7, 8, 9, 10], {1}, ["Phase 1 is 1 run of 9, moved from phase 6."]),
        (
            [2, 3, 14, *range(5, 11)],
            {3},
            [
                "Phase 3 is 1 color run of 4, in place of 1 run of 7.",
                "Dropped: 2 sets of 3 (was phase 1).",
            ],
        ),
        ([4, 12], {2}, ["Just 2 phases: 1 run of 7; 1 color run of 2."]),
        (
            range(12, 21),
            set(range(1, 10)),
            ["A new list of 9 phases, from 1 color run of 2 to 1 color run of 10."],
        ),
    ],
)
def test_changed_phases_are_named_and_marked(numbers, marked, expected):
    assert revisions_apart(edited(numbers), edited(range(1, 11))) == expected
    assert changed_phases(edited(numbers), CLASSIC) == marked


def test_many_moves_share_a_sentence():
    (message,) = revisions_apart(edited(range(10, 0, -1)), edited(range(1, 11)))
    assert message.startswith("Moved: 1 set of 5 + 1 set of 3 from phase 10 to 1; ")


@given(*[st.lists(st.sampled_from("abcdef"), min_size=1, max_size=8)] * 2)
def test_the_changes_account_for_every_item(old, new):
    changes = changes_between(old, new)
    taken, given_ = [c.was for c in changes if c.was], [c.number for c in changes if c.number]
    assert sorted(item for place, item in enumerate(old, 1) if place not in taken) == sorted(
        item for place, item in enumerate(new, 1) if place not in given_
    )
    assert bool(changes) == (old != new)
    for kind, number, was in changes:
        assert kind not in {"moved", "replaced"} or (old[was - 1] == new[number - 1]) == (
            kind == "moved"
        )


def test_a_right_to_left_nickname_leaves_the_numbers_beside_it_alone():
    variant = load("phases: [{needs: run of 7, name: מזל, hand_size: 11}]")
    assert "(“\u2068מזל\u2069”, 11 cards dealt)" in differences(variant, CLASSIC)[0].message


@pytest.mark.parametrize("winner", ["furthest", "lowest_score"])
def test_a_win_on_the_spot_comes_before_the_usual_winner(winner):
    variant = load(f"game_end: {{finish: at_once, winner: {winner}}}")
    assert explained(variant)["game_end.winner"].startswith("If the game ends any other way")
