import pytest

from rules import validate


def problem_of(source):
    (problem,) = validate(source).problems
    assert problem.code == "unknown_key"
    return problem


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("teams: true", "playing in teams"),
        ("Turn timer: 30", "a timer"),
        ("betting: 5", "betting"),
        ("stealing: true", "taking cards from other players"),
    ],
)
def test_a_real_feature_is_told_that_it_can_be_a_note(source, feature):
    problem = problem_of(source)
    assert f"doesn't support {feature}" in problem.message
    assert "under notes" in problem.message
    assert not problem.params["nearest"]


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("scorring: {}", "scoring"),
        ("swap: yes", "wilds.swap"),
        ("Number of players: 4", "players"),
        ("wild cards: 6", "deck.wilds"),
        ("floating: true", "going_out"),
        ("reverse_cards: 4", "deck.actions"),
        ("skips: {reverse: true}", "deck.actions"),
        ("may I: 3", "buying.per_round"),
        ("groups: {same suit runs: never}", "same_color_runs"),
        ("groups: {around the corner: yes}", "groups.runs_wrap"),
        ("wilds: {ranks: [2]}", "numbers"),
        ("deuces wild: yes", "wilds.numbers"),
    ],
)
def test_a_slip_or_another_name_is_pointed_to_its_setting(source, meant):
    assert problem_of(source).params["nearest"] == meant
