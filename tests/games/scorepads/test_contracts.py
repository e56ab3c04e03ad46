"""Scorepads with ordinary playing cards, and where everyone plays the same contract."""

import pytest

from tests.games.conftest import refused
from tests.games.scorepads.test_scorepads import pad_for

THREE = ["Ann", "Ben", "Cy"]
BOTH = ["went_out", "laid_down"]


def points(*each):
    return [None if n is None else {"points": n} for n in each]


def test_a_whole_game_takes_only_points(api):
    pad = api.pad("contract", THREE)
    view = pad.view()
    assert [deal["cards"] for deal in view["deals"]] == [10] * 4 + [12] * 3
    assert view["deck"] == "Use 2 packs and 1 Joker."
    for contract in range(1, 8):
        assert pad.column("phase") == [contract] * 3
        assert pad.enter(*points(0, 7, 95)).status_code == 201
    view = pad.view()
    assert (view["status"], view["winners"]) == ("finished", [0])
    assert view["outlook"] == "The game ends after 7 rounds. The lowest total decides."


def test_no_total_decides_a_game_that_ended_before_any_round(api):
    table = api.table("contract", THREE)
    table.act(0, "end")
    assert table.view()["outlook"] == "The game was ended early."


@pytest.mark.parametrize(
    ("change", "first", "last"),
    [
        ("name: Same", [], []),
        ("scoring: {went_out: -10}", ["went_out"], ["went_out"]),
        ("scoring: {missed_phase: 25}", BOTH, BOTH),
        ("scoring: {cards: 0}", BOTH, BOTH),
        ("game_end: {winner: furthest}", [], BOTH),
        ("game_end: {max_rounds: none}", [], BOTH),
        ("game_end: {finish: at_once}", [], BOTH),
    ],
)
def test_a_tick_is_asked_for_only_where_it_counts(api, change, first, last):
    deals = pad_for(api, f"extends: carioca\n{change}").view()["deals"]
    assert (deals[0]["ticks"], deals[-1]["ticks"]) == (first, last)


def test_rounds_of_only_points_that_were_taken_before_still_are(api):
    pad = api.pad("ten-rounds", THREE)
    assert pad.enter(*points(0, 0, 5)).status_code == 201


def test_the_deck_is_that_of_the_players_who_began(api):
    jokers = {"faces": ["W", "joker"]}
    few, many = api.pad("contract", THREE), api.pad("contract", [*THREE, "Di", "Ed"])
    assert many.enter(jokers, *points(0, 5, 5, 5)).status_code == 201
    few.act("add_player", name="Di")
    few.act("add_player", name="Ed")
    results = [jokers, *points(0, 5, 5, 5)]
    message = few.enter(*results).json()["message"]
    assert message == "That is 2 Jokers, and the deck has 1."
    assert few.enter(*results, accepted_slips=[message]).status_code == 201


def test_a_latecomer_whom_the_deck_cannot_deal_to_is_refused(api):
    rules = "extends: contract\ndeck: {copies: 1, by_players: {5-8: {copies: 3}}}"
    pad = pad_for(api, rules, THREE)
    assert pad.act("add_player", name="Di").status_code == 200
    assert refused(pad.act("add_player", name="Ed")) == (422, "deck_too_small")


def test_a_latecomer_plays_the_same_contract_even_after_sitting_out(api):
    pad = api.pad("shanghai", THREE)
    pad.enter(*points(0, 5, 50))
    pad.act("add_player", name="Di")
    pad.enter(*points(0, 5, 50, None))
    assert pad.column("phase") == [3] * 4


def test_refusals_are_in_the_games_own_words(api):
    pad = api.pad("shanghai", THREE)
    assert pad.act("adjust", player=0, phase=11).json()["message"].endswith("no contract 11.")
    asked = api.call("POST", pad.path + "referee/", {"ask": "phase", "phase": 11, "cards": ["AS"]})
    assert asked.json()["message"].endswith("no contract 11.")
