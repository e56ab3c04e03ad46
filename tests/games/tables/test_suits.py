"""A table with ordinary playing cards speaks in its game's own words."""

import re

from django.test import Client

from games.site.templatetags.cards import cards
from games.tables.live_table import LiveTable
from games.tables.models import Table
from games.tables.payloads import update_for_all
from rules import load, preset
from rules.stored.games import write_state
from tests.games.conftest import refused
from tests.support.positions import position

SHANGHAI = "extends: shanghai"
PHASE_10_WORDS = re.compile(r"\b([Pp]hases?|[Cc]olors?|Wilds?)\b")


def shanghai(api, hands, groups=()):
    table = api.table("shanghai", ["Ann", "Ben", "Wild Phase"])
    game = position(hands, groups, SHANGHAI, discards="9C", pile="4D " * 9, phases=[2] * 3)
    Table.objects.update(snapshot=write_state(game.state))
    return table


def test_views_and_pushes_name_ranks_and_leave_peoples_names_alone(api):
    table = shanghai(api, ["3S 4S", "3H", "3D"], [[], ["run 10H JH 2S KH"]])
    _, ben, third = table.view(0)["seats"]
    (run,) = ben["groups"]
    assert (run["name"], run["marks"][2], run["meanings"][2]) == ("run", "Q", "Queen of hearts")
    assert third["name"] == "Wild Phase"
    frames = update_for_all(LiveTable.load(table.code)).frames["en"]
    assert len(frames) == 4
    assert all("Queen of hearts" in frame for frame in frames.values())


def test_arrangements_and_refusals_are_in_the_games_words(api):
    table = shanghai(api, ["JH QH 2S KH 9S", "3H", "3D"], [[], ["run 5H 6H 7H 8H"]])

    def arrange(text, group=1):
        body = {"phase": 2, "group": group, "cards": text.split()}
        return api.call("POST", table.path + "arrange/", body).json()

    assert {tuple(way["marks"]) for way in arrange("JH QH 2S KH")["options"]} == {
        ("10", "J", "Q", "K"),
        ("J", "Q", "K", "A"),
    }
    assert arrange("JH", group=7)["message"] == "That contract has no such group."
    early = table.move(0, {"type": "hit", "card": "9S", "seat": 1, "group": 0, "end": "high"})
    assert "contract" in early.json()["message"]
    for refusal in (early.json(), arrange("JH QS 9H 10H"), arrange("W W 2S KH")):
        assert not PHASE_10_WORDS.search(f"{refusal['message']} {refusal['house_rule']}")


def test_a_latecomer_whom_the_deck_cant_deal_to_is_told_before_asking(api):
    rules = f"{SHANGHAI}\nplayers: 2-5\nphases: [2 sets of 3]\n"
    rules += "deck: {copies: 1, wilds: 0, by_players: {4-5: {copies: 2}}}\nhand_size: 13"
    table = api.table(api.save(rules)["code"], ["Ann", "Ben", "Cy"])
    why = table.view()["no_seat"]
    assert "too small to deal to 4" in why
    late = api.call("POST", table.path + "seats/", {"name": "Di", "wait": True})
    assert (*refused(late), late.json()["message"]) == (422, "deck_too_small", why)
    assert table.view()["waiting"] == []


def test_only_a_table_with_suits_loads_their_styles(api):
    pages = [Client().get(f"/t/{api.table(code, bots=1).code}/") for code in ("classic", "may-i")]
    assert [b"suits.css" in page.content for page in pages] == [False, True]


def test_a_spade_is_no_skip_and_a_wild_number_says_so():
    drawn = cards(["KS", "S", "W"], preset("two-packs").cards)
    assert 'aria-label="wild King of spades, Skip, Joker"' in drawn
    assert re.findall(r'class="card (.*?)"', drawn) == [
        "suited suit-S rank-K wild",
        "suited S",
        "suited W",
    ]
    assert '"card R wild">2<' in cards(["R2"], load("wilds: {numbers: [2]}").cards)


def test_a_newcomer_is_greeted_with_the_games_own_cards(api):
    for code, card in [("classic", '"card W"'), ("shanghai", "rank-Q")]:
        for path in (f"/r/{code}/play/", f"/t/{api.table(code, start=False).code}/"):
            fan = re.search(r'<div class="welcome".*', Client().get(path).text)
            assert fan
            assert card in fan[0]
