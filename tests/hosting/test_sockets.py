import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from config.urls import SOCKETS
from games.site import limits
from tests.support.server import Server

DRAW = {"type": "draw", "from": "pile"}


def hear(socket):
    return json.loads(socket.recv(20))


def cookie_for(server, *keys):
    with server.browser() as browser:
        for key in keys:
            browser.submit("/claim/", key=key)
        return f"sessionid={browser.cookies['sessionid']}"


@pytest.fixture
def table(server):
    return server.api.table(server.api.save("deck: {skips: 0}")["code"])


def test_a_move_over_the_socket_reaches_every_seat_once(server, table):
    with (
        server.socket(table.path, table.keys[0]) as ann,
        server.socket(table.path, table.keys[1]) as ben,
    ):
        version = hear(ann)["view"]["version"]
        assert hear(ben)["view"]["version"] == version
        for text in (json.dumps({"version": version, "move": DRAW}),) * 2 + ("nonsense", "[]"):
            ann.send(text)
        assert len(hear(ann)["view"]["hand"]) == 11
        assert [hear(ann)["error"]["code"] for _ in range(3)] == [
            "stale",
            "bad_request",
            "bad_request",
        ]
        assert hear(ben)["view"]["events"] == [
            {"type": "drew", "seat": 0, "from": "pile", "card": None}
        ]
    assert table.view()["version"] == version + 1


def test_every_socket_as_every_role(server, table):
    assert set(SOCKETS) == {"ws/tables/<code:code>/", "ws/scorepads/<code:code>/"}
    pad = server.api.pad()
    # The key, then: the seat that it sees, a draw's answer, and whether it owns the scorepad.
    roles = {
        "stranger": (None, None, "key_needed", False),
        "guest": (server.api.table().keys[0], None, "key_needed", False),
        "other seat": (table.keys[1], 1, "not_your_turn", False),
        "owner": (pad.key, None, "key_needed", True),
        "spectator": (table.keys[0], None, "key_needed", False),
        "host": (table.keys[0], 0, None, False),
    }
    for role, (key, seat, refusal, owns) in roles.items():
        headers = {"Origin": server.url} | ({"Cookie": cookie_for(server, key)} if key else {})
        with server.socket(
            table.path + "?as=spectator" * (role == "spectator"), **headers
        ) as socket:
            view = hear(socket)["view"]
            socket.send(json.dumps({"version": view["version"], "move": DRAW}))
            assert (view["you"], bool(view["hand"])) == (seat, seat is not None), role
            assert hear(socket).get("error", {}).get("code") == refusal, role
        with server.socket(pad.path, **headers) as socket:
            assert hear(socket)["scorepad"]["is_owner"] == owns, role
            socket.send("{}")
            assert hear(socket)["error"]["code"] == "read_only"


@pytest.mark.parametrize("origin", [{}, {"Origin": "http://elsewhere.test"}, {"Origin": "null"}])
def test_a_cookie_needs_our_origin(server, table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(table.path, Cookie=cookie_for(server, table.keys[0]), **origin)


def test_unknown_sockets_and_big_messages_are_refused(server, table):
    for path, status in (("tables/NOSUCHCODE/", "404"), ("other/", "403")):
        with pytest.raises(InvalidStatus, match=status):
            server.socket(path)
    with server.socket(table.path) as socket:
        hear(socket)
        socket.send("x" * (limits.SOCKET_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed):
            hear(socket)


def test_limits_on_bodies_sockets_and_signing_in_and_no_key_in_the_log(tmp_path):
    with Server(tmp_path, HOUSE_RULES_RATE_LIMITS="on") as server, ExitStack() as sockets:
        assert server.api.call("POST", "validate/", {"yaml": "x" * 600_000}).status_code == 413
        table = server.api.table()
        for _ in range(limits.OPEN_SOCKETS):
            sockets.enter_context(server.socket(table.path, table.keys[0]))
        with pytest.raises(InvalidStatus, match="429"):
            server.socket(table.path)
        with server.browser() as browser:
            browser.get(f"/accounts/login/?key={table.keys[0]}")
            browser.get(f"/accounts/password/reset/key/1-{table.keys[1]}/")
            statuses = [browser.submit("/accounts/login/").status_code for _ in range(121)]
        assert statuses == [200] * 120 + [429]
    assert "/accounts/login/" in server.log
    assert not any(key in server.log for key in table.keys)
