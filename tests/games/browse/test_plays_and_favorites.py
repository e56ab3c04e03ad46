import pytest
from django.core import serializers
from django.test import Client

from games.browse.models import Counted, Favorite, Listing
from tests.games.browse.listing import entries, listed, names, set_listed

ROUND = ({"went_out": True, "laid_down": True}, {"points": 50})
ACCOUNT = {"email": "ann@example.com", "password1": "plum jam 1234"}


def plays(api, code):
    return next(entry["plays"] for entry in entries(api) if entry["code"] == code)


def play_bots(browser, code, address):
    played = browser.post(f"/r/{code}/play/", {"bots": "", "name": "Zelda"}, REMOTE_ADDR=address)
    assert played.status_code == 302
    return played.url


@pytest.fixture
def code(api):
    return listed(api, "name: Ours")["code"]


def test_a_table_counts_once_it_is_dealt(api, code):
    table = api.table(code, start=False)
    assert plays(api, code) == 0
    api.ok("POST", table.path + "start/", key=table.keys[0])
    assert plays(api, code) == 1


def test_a_scorepad_counts_once_it_has_a_round(api, code):
    pad = api.pad(code)
    assert plays(api, code) == 0
    assert pad.enter(*ROUND).status_code == 201
    assert plays(api, code) == 1


def test_one_person_cannot_pump_it(api, client, code):
    for address in ("10.0.0.1", "10.0.0.1", "10.0.0.2"):
        play_bots(client, code, address)
    play_bots(Client(), code, "10.0.0.1")
    assert plays(api, code) == 1
    for subnet in range(3):
        play_bots(Client(), code, f"2001:db8:1:{subnet}::1")
    assert plays(api, code) == 2


def test_the_most_played_come_first(api, code):
    listed(api, "name: Newer")
    play_bots(Client(), code, "10.0.0.1")
    for address in ("10.0.0.1", "10.0.0.2"):
        play_bots(Client(), "kids", address)
    assert [entry["code"] for entry in entries(api, "sort=played")][:2] == ["kids", code]
    assert names(api) == ["Newer", "Ours"]


def test_a_count_keeps_and_shows_nothing_of_the_game(api, client, code):
    table = play_bots(Client(), code, "10.1.2.3").split("/")[2]
    kept = serializers.serialize("json", [*Counted.objects.all(), *Listing.objects.all()])
    shown = client.get("/browse/?sort=played").text + str(entries(api))
    assert "Played by 1 household" in shown
    assert not [
        secret for secret in (table, "Zelda", "10.1.2.3", "guest") if secret in kept + shown
    ]


def test_games_under_unlisted_rules_are_not_counted(api):
    saved = api.save("name: Ours")
    play_bots(Client(), saved["code"], "10.0.0.1")
    set_listed(api, saved)
    assert (plays(api, saved["code"]), Counted.objects.count()) == (0, 0)


def star(browser, code, wanted="yes", **more):
    return browser.post(f"/r/{code}/favorite/", {"favorite": wanted, **more})


def test_a_favorite_is_kept_in_mine_for_its_holder_alone(client, code):
    for _ in range(2):
        assert star(client, code, back="/browse/?q=ours").url == "/browse/?q=ours"
    assert client.get("/mine/").text.count(f'href="/r/{code}/"') == 1
    assert 'aria-pressed="true"' in client.get("/browse/").text
    assert f'value="/browse/#star-{code}"' in client.get("/browse/").text
    assert 'aria-pressed="true"' in client.get(f"/r/{code}/").text
    assert code not in Client().get("/mine/").text
    assert client.get(f"/r/{code}/edit/").status_code == 403
    assert star(client, code, "no", back="//example.com/").url == f"/r/{code}/"
    assert code not in client.get("/mine/").text


def test_many_favorites_get_a_page_of_their_own(client, db):
    for code in ("classic", "boxed", "quick", "even", "kids", "expert", "shanghai"):
        star(client, code)
    assert "/mine/favorites/" in client.get("/mine/").text
    assert client.get("/mine/favorites/").text.count("Keep score") == 7


def test_favorites_follow_a_guest_into_an_account_and_go_with_it(client, code):
    star(client, code)
    client.post("/accounts/signup/", ACCOUNT)
    phone = Client()
    phone.post("/accounts/login/", {"login": ACCOUNT["email"], "password": ACCOUNT["password1"]})
    assert code in phone.get("/mine/").text
    phone.post("/accounts/reauthenticate/", {"password": ACCOUNT["password1"]})
    phone.post("/accounts/delete/")
    assert not Favorite.objects.exists()
