"""The sums stay right, whatever happens to a game or to whoever holds it."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.book import filing
from games.book.models import Book, Entry
from games.rulesets.models import Revision
from games.scorepads.models import Scorepad
from games.tables.models import Table
from rules.memory import forget
from tests.games.accounts.test_accounts import EMAIL, PASSWORD, reauthenticated, sign_in, sign_up
from tests.games.book.playing import (
    OUT,
    act,
    everything_stored,
    game,
    hold,
    lines,
    merge,
    stuck,
)
from tests.games.test_costs import queries
from tests.support.client import Pad

ANN_WON = {"Ann": (1, 1), "Ben": (0, 1)}


def test_the_book_follows_a_correction_an_undo_a_rename_and_a_rematch(api, client):
    pad = game(api, client, "Ann,Ben")
    assert lines(client) == ANN_WON
    pad.send("PUT", "rounds/1/", results=[stuck(70), OUT])
    assert lines(client, fields="wins best") == {"Ann": (0, 70), "Ben": (1, 0)}
    pad.act("undo")
    assert lines(client) == ANN_WON
    pad.act("undo")
    assert lines(client) == {}
    pad.act("end")
    pad.act("rename_player", player=1, name="Benny")
    assert lines(client) == {"Ann": (1, 1), "Benny": (0, 1)}
    again = Pad(api, pad.act("rematch").json()["rematch"], pad.key)
    again.enter(OUT, stuck(50))
    again.act("end")
    assert lines(client) == {"Ann": (2, 2), "Benny": (0, 2)}


def test_a_game_is_left_out_of_one_book_until_it_is_put_back(api, client):
    pad, friend = game(api, client, "Ann,Ben"), Client()
    hold(friend, pad.key)
    for _ in range(2):
        assert "Put back" in act(client, pad, "leave-out").text
        assert (lines(client), lines(friend)) == ({}, ANN_WON)
    assert "/mine/book/games/" in client.get("/mine/").text
    pad.act("rename_player", player=1, name="BEN")
    pad.act("undo")
    assert lines(client) == {}
    for _ in range(2):
        act(client, pad, "put-back")
        assert lines(client) == ANN_WON


def test_a_deleted_scorepad_goes_from_every_book_at_once_with_its_names(api, client):
    kept, pad, friend = game(api, client, "Ann,Ben"), game(api, client, "Zoe,Cy"), Client()
    hold(friend, pad.key, kept.key)
    merge(friend, "Ann", "Zoe")
    assert "The game is deleted." in act(client, pad, "delete").text
    assert "zoe" not in everything_stored()
    assert "no longer in your book" in act(client, pad, "delete").text
    assert (lines(client), lines(friend)) == (ANN_WON, ANN_WON)
    assert api.call("DELETE", kept.path, key=kept.key).status_code == 204
    assert lines(client) == {}


def test_no_one_deletes_a_game_that_isnt_theirs_or_a_table(api, client):
    table, theirs = api.table(), game(api, Client(), "Ann,Ben")
    hold(client, table.keys[0])
    act(client, theirs, "delete")
    assert act(client, table, "delete").status_code == 403
    assert (Scorepad.objects.count(), Table.objects.count()) == (1, 1)


def test_a_withdrawn_link_takes_its_game_with_it(api, client):
    pad = game(api, Client(), "Ann,Ben")
    hold(client, api.ok("POST", pad.path + "keys/", key=pad.key)["key"])
    assert lines(client) == ANN_WON
    link = max(each["id"] for each in api.ok("GET", pad.path + "keys/", key=pad.key)["keys"])
    assert api.call("DELETE", f"{pad.path}keys/{link}/", key=pad.key).status_code == 204
    game(api, client, "Cy,Di")
    assert lines(client) == {"Cy": (1, 1), "Di": (0, 1)}


def test_signing_in_joins_two_books_with_their_merges_and_what_was_left_out(api, client):
    laptop = sign_up(Client())
    shared = [game(api, laptop, "Ann,Ben"), game(api, laptop, "Mum,Ben"), game(api, laptop, "X,Y")]
    merge(laptop, "Mum", "Ann")
    hold(client, *(pad.key for pad in shared))
    game(api, client, "Benny,Cy")
    for name, into in [("Ann", "Mum"), ("Benny", "Ben")]:
        assert merge(client, name, into).status_code == 302
    act(client, shared[2], "leave-out")
    client.post("/accounts/login/", {"login": EMAIL, "password": PASSWORD})
    assert lines(sign_in()) == {"Ann": (2, 2), "Ben": (1, 3), "Cy": (0, 1)}
    assert Book.objects.count() == 1
    assert client.get("/mine/export/").json()["book"] == {
        "merged_names": [
            {"name": "Mum", "counts_as": "Ann"},
            {"name": "Benny", "counts_as": "Ben"},
        ],
        "left_out": [shared[2].code],
        "cleared_tables": [],
    }


@pytest.fixture
def finished(api, short):
    table = api.table(short[0], people=["Zoe", "Ben"])
    table.play_until(short[1], "finished")
    return table


def clear_tables():
    Table.objects.update(touched=timezone.now() - timedelta(days=91))
    call_command("cleanup")
    assert not Table.objects.exists()


def test_a_cleared_table_keeps_its_result_even_in_a_book_that_was_never_opened(
    api, client, finished
):
    hold(client, finished.keys[0], api.table().keys[0])
    clear_tables()
    assert lines(client, fields="games") == {"Zoe": (1,), "Ben": (1,)}
    for path in ("/mine/", "/mine/book/games/"):
        assert f"/t/{finished.code}/" not in client.get(path).text
    sign_up(client)
    assert len(lines(client)) == 2
    (kept,) = client.get("/mine/export/").json()["book"]["cleared_tables"]
    assert kept["code"] == finished.code
    act(client, finished, "delete")
    assert (lines(client), Entry.objects.count()) == ({}, 0)


def test_a_guests_book_goes_once_their_session_has(api, client):
    game(api, client, "Ann,Ben")
    assert lines(client) == ANN_WON
    Entry.objects.update(touched=timezone.now() - timedelta(days=401))
    call_command("cleanup")
    assert Book.objects.count() == 1
    Session.objects.update(expire_date=timezone.now())
    call_command("cleanup")
    assert not Book.objects.exists()


@pytest.mark.parametrize("is_cleared", [False, True])
def test_a_deleted_account_leaves_its_name_in_no_book(api, client, finished, is_cleared):
    friend = Client()
    hold(friend, finished.keys[1])
    game(api, friend, "Dad,Cy")
    assert merge(friend, "Zoe", "Dad").status_code == 302
    hold(client, finished.keys[0])
    holder = client.session["guest"]
    Table.objects.get().seats.get(number=0).passes.filter(holder=holder).update(via="")
    if is_cleared:
        clear_tables()
    sign_up(client).post("/r/classic/score/", {"player": ["Zoe", "Zoe's friend"]})
    assert "Zoe" in lines(client)
    reauthenticated(client).post("/accounts/delete/")
    assert "zoe" not in everything_stored()
    assert Book.objects.count() == 1
    assert lines(friend, fields="games") == {"Ben": (1,), "Dad": (1,), "Cy": (1,)}


def test_deleted_rules_keep_their_place_in_the_book(api, client):
    saved = api.save("name: Ours")
    pad = game(api, client, "Ann,Ben", rules=saved["code"])
    assert lines(client, saved["code"]) == ANN_WON
    api.call("DELETE", f"rulesets/{saved['code']}/", key=saved["edit_key"])
    pad.act("rename_player", player=1, name="Cy")
    assert list(lines(client, saved["code"])) == ["Ann", "Cy"]
    newcomer = Client()
    hold(newcomer, pad.key)
    ((code, name),) = newcomer.get("/mine/book/").context["rulesets"].items()
    assert (name, list(lines(newcomer, code))) == ("Ours", ["Ann", "Cy"])


def test_a_backlog_is_read_a_batch_at_a_time_but_a_download_waits_for_all(api, client, monkeypatch):
    monkeypatch.setattr(filing, "GAMES_A_VISIT", 2)
    for _ in range(7):
        game(api, client, "Ann,Ben")
    assert "still being added" in client.get("/mine/").text
    assert lines(client)["Ann"] == (4, 4)
    assert "Ann,7,7" in client.get("/mine/book/people.csv").text
    assert "still being added" not in client.get("/mine/").text


@pytest.mark.parametrize("damage", [{"format": 99}, {"names": None}, {"order": [7]}])
def test_a_scorepad_that_cant_be_read_keeps_its_last_result_and_holds_nothing_up(
    api, client, monkeypatch, damage
):
    monkeypatch.setattr(filing, "GAMES_A_VISIT", 1)
    seen = game(api, client, "Ann,Ben")
    assert lines(client) == ANN_WON
    game(api, client, "Cy,Di")
    unseen = game(api, client, "Ann,Ben")
    pads = list(Scorepad.objects.filter(code__in=[seen.code, unseen.code]))
    for pad in pads:
        Scorepad.objects.filter(pk=pad.pk).update(paper=pad.paper | damage)
        filing.mark_stale(pad.code)
    for path in ("/mine/", "/mine/scorepads/", "/mine/book/games/"):
        page = client.get(path)
        assert "can't be read" in page.text
    assert f'href="/s/{unseen.code}/"' in page.text
    assert "still being added" not in page.text
    assert lines(client) == ANN_WON | {"Cy": (1, 1), "Di": (0, 1)}
    assert all(sql.startswith("SELECT") for sql in queries(lambda: client.get("/mine/")))
    Scorepad.objects.bulk_update(pads, ["paper"])  # As an upgrade mends it, with no signal sent.
    Entry.objects.update(failed_at=F("failed_at") - filing.BETWEEN_TRIES)
    assert "Ann,2,2" in client.get("/mine/book/people.csv").text
    assert "can't be read" not in client.get("/mine/").text


def test_a_table_from_a_newer_release_stops_neither_mine_nor_cleanup(client, finished):
    hold(client, finished.keys[0])
    assert len(lines(client)) == 2
    Table.objects.update(format=F("format") + 1)
    Revision.objects.update(rules={"format": 99})
    forget()
    filing.mark_stale(finished.code)
    assert "can't be read" in client.get("/mine/").text
    clear_tables()
    assert "can't be read" not in client.get("/mine/").text
    assert len(lines(client)) == 2


def test_mine_names_the_rules_that_a_lobby_has_taken_up(api, client):
    saved = api.save("name: Ours")
    table = api.table(saved["code"], start=False)
    hold(client, table.keys[0])
    assert "Ours" in client.get("/mine/tables/").text
    revised = {"yaml": "name: Newer\nhand_size: 11", "revision": 1}
    api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    assert table.act(0, "use_rules", revision=2).status_code == 200
    assert "Newer" in client.get("/mine/tables/").text
