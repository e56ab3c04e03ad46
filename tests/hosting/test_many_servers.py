import json

import pytest
from websockets.exceptions import InvalidStatus

from games.site import limits
from rules import load
from tests.games.conftest import SHORT
from tests.hosting.load import Load, check_nothing_is_lost
from tests.hosting.test_faults import more_moves
from tests.hosting.test_sockets import cookie_for, hear
from tests.support.client import sensible_move
from tests.support.server import Server, wait_for

pytestmark = pytest.mark.services


@pytest.fixture
def two_servers(tmp_path, postgres, redis):
    shared = {
        "DATABASE_URL": postgres.database(),
        "REDIS_URL": redis.url,
        "HOUSE_RULES_SECRET_KEY": "shared by both of these test servers",
        "HOUSE_RULES_RATE_LIMITS": "on",
    }
    with (
        Server(tmp_path / "a", **shared) as first,
        Server(tmp_path / "b", "--workers", "2", **shared) as second,
    ):
        yield first, second


def test_servers_share_games_scorepads_sessions_and_limits(two_servers):
    first, second = two_servers
    table, pad = first.api.table(first.api.save(SHORT)["code"]), first.api.pad()
    by_cookie = {"Cookie": cookie_for(first, table.keys[1]), "Origin": second.url}
    with (
        first.socket(table.path, table.keys[0]) as ann,
        second.socket(table.path, **by_cookie) as ben,
    ):
        while (views := [hear(ann)["view"], hear(ben)["view"]])[0]["status"] != "finished":
            socket, view = (ann, views[0]) if views[0]["legal"] else (ben, views[1])
            socket.send(
                json.dumps({"version": view["version"], "move": sensible_move(load(SHORT), view)})
            )
        assert views[0]["winners"] == views[1]["winners"] != []
    with second.socket(pad.path) as watcher:
        hear(watcher)
        pad.act("end")
        assert hear(watcher)["scorepad"]["status"] == "finished"
    # Twice the limit, in case its window rolls over meanwhile.
    guesses = (
        first.api.call("GET", "tables/WRONG/").status_code
        for _ in range(2 * limits.WRONG_CODES.most + 1)
    )
    assert 429 in guesses
    assert second.api.call("GET", table.path).status_code == 429


def test_a_restart_of_redis_loses_no_move_and_sockets_catch_up(two_servers, redis):
    first, second = two_servers
    table = first.api.table()
    with second.socket(table.path) as watcher:
        hear(watcher)
        redis.stop()
        version = table.step(load("{}"))["version"]
        assert hear(watcher)["view"]["version"] == version
        with pytest.raises(InvalidStatus, match="503"):
            first.socket(table.path)  # A browser polls meanwhile.
        redis.start()
        with first.socket(table.path) as newcomer:
            assert hear(newcomer)["view"]["version"] == version
            version = table.step(load("{}"))["version"]
            assert [hear(socket)["view"]["version"] for socket in (watcher, newcomer)] == [
                version
            ] * 2


def test_a_restart_of_postgresql_is_a_clear_error_and_loses_nothing(tmp_path, postgres):
    with Server(tmp_path, DATABASE_URL=postgres.database()) as server, Load(server, 2) as load_:
        more_moves(load_)
        with server.socket(load_.tables[0].path) as watcher:
            postgres.stop()
            try:
                wait_for(lambda: 503 in load_.statuses)
                assert server.api.call("GET", "rulesets/classic/").json()["code"] == "unavailable"
            finally:
                postgres.start()
            more_moves(load_)
            newest = load_.versions[load_.tables[0].code]
            wait_for(lambda: hear(watcher)["view"]["version"] >= newest)
    assert set(load_.statuses) <= {200, 201, 503}
    check_nothing_is_lost(server, *load_.acknowledged())
