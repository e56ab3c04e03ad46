"""Games with suits, wild numbers and a deck for each number of players."""

import json
from collections import Counter

import pytest

from rules import PRESETS, Game, IllegalMove, can_lay, load, preset, validate
from rules.play.moves import Swap
from rules.play.referee import judge_phase
from rules.playtest.games import play_game
from rules.playtest.phases import MOST_TURNS, turns_to_make
from rules.stored.record import verify
from tests.support import laws
from tests.support.games import moments
from tests.support.positions import PICK_UP, discard, hit, lay, play, position, refusal
from tests.support.server import ROOT

SUITED = [name for name in PRESETS if preset(name).deck.has_suits]
SHANGHAI = "extends: shanghai"


def at_shanghai(hand, groups=(), rules=SHANGHAI, **more):
    hands = [hand, "9C 9D", "9H 9S"]
    return position(hands, groups, rules, **{"discards": "4D", "pile": "3C " * 30} | more)


def cards_in(game):
    state = game.state
    return Counter(sum((*state.hands, *state.discard_piles), state.pile))


@pytest.mark.parametrize(("players", "queens", "jokers"), [(3, 2, 4), (4, 2, 4), (5, 3, 6)])
def test_the_deck_goes_by_the_number_of_players(players, queens, jokers):
    cards = cards_in(Game.start(preset("shanghai"), players, "seed"))
    assert (cards["QH"], cards["W"], cards.total()) == (queens, jokers, 52 * queens + jokers)


def test_a_latecomer_is_dealt_from_the_deck_that_the_game_began_with():
    game = at_shanghai("5S", [["7S 7H 7D"]]).join().join()
    game = play(game, discard("5S")).deal()
    assert (len(game.state.dealt_in), cards_in(game).total()) == (5, 108)


def test_a_latecomer_whom_the_deck_cannot_deal_to_is_refused():
    rules = "extends: carioca\nplayers: 2-6\ndeck: {copies: 1, by_players: {5-6: {copies: 2}}}"
    with pytest.raises(IllegalMove, match="too small to deal to 5") as refused:
        Game.start(load(rules), 4, "seed").join()
    assert (refused.value.code, refused.value.rule) == ("deck_too_small", "deck.by_players")
    assert Game.start(load(rules), 5, "seed").join()


def test_a_swap_gives_back_the_very_card():
    game = at_shanghai("6S KD", [["color_run 5S 2H 7S 8S"]])
    assert play(game, Swap("6S", 0, 0, 1)).state.hands[0] == ("KD", "2H")


def test_a_wild_number_can_be_swapped_into_its_own_place_but_not_out_of_it():
    game = play(at_shanghai("2S 2S KD", [["color_run AS W 3S 4S"]]), Swap("2S", 0, 0, 1))
    assert refusal(game, Swap("2S", 0, 0, 1)) == "no_wild_there"


def test_swaps_may_be_only_from_runs():
    groups = [["set 7S 7H W"]]
    assert refusal(at_shanghai("7D KD", groups), Swap("7D", 0, 0, 2)) == "swap_runs_only"
    anywhere = at_shanghai("7D KD", groups, SHANGHAI + "\nwilds: {swap_in: any}")
    assert Swap("7D", 0, 0, 2) in anywhere.legal(0)


def test_a_wild_number_follows_every_rule_for_wilds():
    rules = SHANGHAI + "\nwilds: {take_from_discard: no, limit_hits: yes}\nlast_card: not_wild"
    assert (
        refusal(at_shanghai("KD", (), rules, step="draw", discards="2C"), PICK_UP) == "cannot_take"
    )
    assert play(at_shanghai("2C", [["7S 7H 7D"]], rules), discard("2C")).status == "playing"
    game = at_shanghai("2S 2H KD", [["color_run 3S W W 6S"]], rules)
    assert refusal(game, hit("2H", end="low")) == "too_many_wilds"
    assert play(game, hit("2S", end="low"))


def test_wild_numbers_alone_are_read_in_a_way_that_is_allowed():
    rules = (
        SHANGHAI + "\nwilds: {numbers: [2, 3], max_per_group: none}\ngroups: {sets_may_match: no}"
    )
    game = play(at_shanghai("2S 2H 2D 2C 2S 3H KD", (), rules), lay("2S 2H 2D", "2C 2S 3H"))
    assert [group.slots[0].number for group in game.state.groups[0]] == [2, 3]


def test_runs_that_go_down_a_group_at_a_time_are_kept_apart():
    rules = "extends: contract\nphases: [2 runs of 4]\nlay_down: by_group"
    game = at_shanghai("3S 4S 5S 6S 7S 8S 9S 10S JS KD KC", (), rules)
    game = play(game, lay("3S 4S 5S 6S", ""))
    assert refusal(game, lay("", "7S 8S 9S 10S")) == "runs_too_close"
    assert lay("", "8S 9S 10S JS") in game.legal(0)


def test_a_group_of_wild_numbers_stays_what_it_was_laid_as():
    rules = "extends: contract\nphases: [2 runs of 4]\nlay_down: by_group\nwilds: {numbers: [2]}"
    game = at_shanghai(
        "2H 2S W W 8H 9H 10H JH KD KC", (), rules + "\ngroups: {same_color_runs: never}"
    )
    game = play(game, lay("2H 2S W W", ""))
    assert refusal(game, lay("", "8H 9H 10H JH")) == "runs_too_close"


def test_a_whole_hand_may_have_runs_that_would_touch_but_for_an_extra_card():
    rules = "extends: contract\nwilds: {max_per_group: 1}\nhand_size: 8"
    variant = load(rules + "\nphases: [{needs: 2 runs of 4, lay_down: whole_hand}]")
    assert can_lay(variant, 1, ["3D", "W", "5D", "6D", "W", "7D", "W", "9D", "10D"])


def test_a_whole_hand_is_found_where_nearly_every_card_is_wild():
    assert load("extends: contract\nwilds: {numbers: A-Q, max_per_group: 0}")


def test_a_deck_for_more_players_than_the_rules_seat_is_checked_too():
    rules = "extends: contract\nplayers: 3-4\ndeck: {by_players: {9-10: {copies: 500}}}"
    assert "deck_too_big" in [problem.code for problem in validate(rules).problems]


def test_the_referee_says_that_aces_are_low():
    variant = load("extends: contract\ngroups: {aces: low}")
    cards = ["JH", "QH", "KH", "AH", "5S", "5D", "5C"]
    assert judge_phase(variant, variant.phase(2), cards).rule == "groups.aces"


@pytest.mark.parametrize(
    ("name", "move", "message"),
    [
        (
            "shanghai",
            hit("KD", end="low"),
            "That group takes a 10 of spades, not a King of diamonds.",
        ),
        ("shanghai", discard("8C"), "You don't hold an 8 of clubs."),
        ("shanghai", discard("W"), "You don't hold a Joker."),
        ("shanghai", Swap("KD", 0, 0, 0), "There is no wild card in that place."),
        ("contract", Swap("KD", 0, 0, 0), "A Joker on the table stays where it is."),
        ("contract", hit("KD", 0, 1), "That group takes a Queen, not a King of diamonds."),
    ],
)
def test_refusals_are_in_the_games_own_words(name, move, message):
    game = at_shanghai("KD 3C", [["color_run JS QS KS AS", "QH QD QC"]], f"extends: {name}")
    with pytest.raises(IllegalMove) as refused:
        game.play(0, move)
    assert refused.value.message == message


@pytest.mark.parametrize("name", SUITED)
def test_bots_finish_each_preset_at_its_fewest_and_most_players(name):
    variant = preset(name)
    for players in (variant.players[0], variant.players[-1]):
        outcome = play_game(variant, ["hard"] * players, name)
        assert outcome.finished
        assert outcome.stalled == 0
        assert not variant.is_lockstep or outcome.rounds == len(variant.phases)


def test_a_game_with_buys_and_wild_numbers_breaks_no_law():
    variant = load(SHANGHAI + "\nphases: [set of 3 + run of 4, 3 runs of 5]")
    games = list(moments(variant, 3, 1))
    laws.check_cards_and_movers(games)
    laws.check_replay(games, 3)
    assert verify(json.dumps(laws.record_of(games, 3, 1)))


def test_the_playtest_buys_what_a_contract_needs():
    variant = preset("shanghai")
    assert variant.phase(10).size > variant.hand_size + 1
    assert turns_to_make(variant, variant.phase(10), "hard", 0, 20)[0] < MOST_TURNS / 2


def test_a_record_with_suits_verifies():
    texts = (ROOT / "tests/fixtures/records/format-3.jsonl").read_text("utf-8").splitlines()
    assert {"swapped", "settled", "hit"} <= {e.type for text in texts for e in verify(text).events}
