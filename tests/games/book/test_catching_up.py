"""Games are read and counted with nothing locked, and for a limited time."""

import pytest
from django.db import connection

from games.book import filing, reading, tallies
from games.book.models import Book, Entry
from tests.games.book.playing import act, game, lines, merge


def interrupt(monkeypatch, module, name, meanwhile):
    """Just after the function's next call. Gives how deep in transactions each call is."""
    work, depths = getattr(module, name), []

    def interrupted(*args):
        depths.append(len(connection.atomic_blocks))
        result = work(*args)
        if len(depths) == 1:
            meanwhile()
        return result

    monkeypatch.setattr(module, name, interrupted)
    return depths


def test_a_game_that_changes_while_it_is_read_is_read_again(api, client, monkeypatch):
    pad = game(api, client, "Ann,Ben")
    depths = interrupt(
        monkeypatch, reading, "of_pad", lambda: pad.act("rename_player", player=0, name="Cy")
    )
    client.get("/mine/")
    assert list(lines(client)) == ["Cy", "Ben"]
    assert depths == [len(connection.atomic_blocks)] * 2


def test_a_game_that_two_visits_read_at_once_counts_once(api, client, monkeypatch):
    game(api, client, "Ann,Ben")
    interrupt(monkeypatch, reading, "of_pad", lambda: client.get("/mine/"))
    assert lines(client) == {"Ann": (1, 1), "Ben": (0, 1)}


def test_a_merge_counts_again_if_the_book_changes_meanwhile(api, client, monkeypatch):
    pads = [game(api, client, players) for players in ("Ann,Ben", "Mum,Ben", "Ann,Cy")]
    depths = interrupt(monkeypatch, tallies, "recounted", lambda: act(client, pads[2], "leave-out"))
    merge(client, "Mum", "Ann")
    assert depths == [len(connection.atomic_blocks)] * 2
    assert lines(client) == {"Ann": (2, 2), "Ben": (0, 2)}


def test_each_lock_files_only_so_many_players(api, client, monkeypatch):
    monkeypatch.setattr(filing, "PLAYERS_A_LOCK", 4)
    for _ in range(5):
        game(api, client, "Ann,Ben")
    assert lines(client)["Ann"] == (5, 5)
    assert Book.objects.get().version == 1 + 3  # The passes, and then the games.


@pytest.mark.parametrize(
    ("path", "statuses"), [("/mine/", [200, 200]), ("/mine/book/games.csv", [503, 200])]
)
def test_a_request_that_runs_out_of_time_leaves_the_rest_to_the_next(
    api, client, monkeypatch, path, statuses
):
    monkeypatch.setattr(filing, "SECONDS_A_VISIT", 0)
    monkeypatch.setattr(filing, "SECONDS_IN_FULL", 0)
    for _ in statuses:
        game(api, client, "Ann,Ben")
    for left, status in zip([1, 0], statuses, strict=True):
        response = client.get(path)
        assert (response.status_code, "still being added" in response.text) == (status, bool(left))
        assert Entry.objects.filter(is_stale=True).count() == left
