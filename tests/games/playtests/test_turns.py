from collections import Counter

from games.playtests.turns import TURNS_FOR_AN_ADDRESS, Look, Turns, Visitor

ANN, BEN, CY = Visitor("home", "ann"), Visitor("home", "ben"), Visitor("away", "cy")


def taken(turns, slices):
    return [turns.take(lambda plan: True)[1] for _ in range(slices)]


def test_a_visitor_has_one_share_however_many_tabs_and_a_household_has_several():
    turns = Turns()
    for tab in "abc":
        turns.look(ANN, tab, Look(tab, 0))
    turns.look(BEN, "", Look("ben", 0))
    turns.look(CY, "", Look("cy", 0))
    assert Counter(taken(turns, 18)) == {"a": 2, "b": 2, "c": 2, "ben": 6, "cy": 6}


def test_fresh_cookies_buy_only_so_many_shares_and_starve_no_one():
    turns, slices = Turns(), []
    turns.look(ANN, "", Look("ann", 0))
    turns.look(CY, "", Look("cy", 0))
    for cookie in range(100):
        turns.look(Visitor("home", str(cookie)), "", Look("greedy", 0))
        slices += taken(turns, 1)
    assert slices.count("cy") >= 100 // (TURNS_FOR_AN_ADDRESS + 1)
    assert slices.count("ann") > 1


def test_a_tabs_new_draft_takes_the_place_of_its_last():
    turns = Turns()
    turns.look(ANN, "tab", Look("old", 0))
    turns.look(ANN, "tab", Look("new", 0))
    assert turns.plans() == set(taken(turns, 3)) == {"new"}


def test_what_one_worker_cannot_take_does_not_hide_the_rest():
    turns = Turns()
    for cookie in range(TURNS_FOR_AN_ADDRESS + 1):
        turns.look(Visitor("home", str(cookie)), "", Look(str(cookie), 0))
    assert turns.take(lambda plan: plan == str(TURNS_FOR_AN_ADDRESS))
    assert turns.take(lambda plan: False) is None
