import json
import re
import resource
from contextlib import ExitStack
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from config.urls import SOCKETS
from games.site.access import holders, limits
from tests.support.positions import position
from tests.support.rigging import execute, rig
from tests.support.server import Server, wait_for

DRAW = {"type": "draw", "from": "pile"}


def hear(socket):
    return json.loads(socket.recv(20))


def cookie_for(server, *keys):
    with server.browser() as browser:
        for key in keys:
            browser.submit("/claim/", key=key)
        return browser.cookie_header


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
            {"type": "drew", "seat": 0, "from": "pile", "card": None, "pile": None}
        ]
    assert table.view()["version"] == version + 1


def test_of_two_verdicts_sent_at_once_one_counts_and_neither_is_refused(server):
    rules = "phases: [{needs: set of 2, judged: Both red.}]"
    table = server.api.table(server.api.save(rules)["code"], ["Ann", "Ben", "Cy"])
    rig(server, table.code, position(["R1 B1 G9", "B7", "Y7"], rules=rules))
    with ExitStack() as stack:
        ann, *judges = [stack.enter_context(server.socket(table.path, key)) for key in table.keys]
        (version,) = {hear(socket)["view"]["version"] for socket in (ann, *judges)}
        ann.send(
            json.dumps({"version": version, "move": {"type": "lay", "groups": [["R1", "B1"]]}})
        )
        answers = [hear(judge)["view"]["legal"][place] for place, judge in enumerate(judges)]
        for judge, answer in zip(judges * 2, answers * 2, strict=True):
            judge.send(json.dumps({"move": answer}))
        for judge in judges:
            judge.send(json.dumps({"ping": True}))
            frames = hear(judge) | hear(judge)
            assert set(frames) == {"view", "pong"}
            assert [event["type"] for event in frames["view"]["events"]] == ["judged"]
    assert table.view()["version"] == version + 2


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


@pytest.mark.slow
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


def withdraw_newest(api, path, key):
    link = api.ok("GET", path + "keys/", key=key)["keys"][-1]["id"]
    assert api.call("DELETE", f"{path}keys/{link}/", key=key).status_code == 204


def check_shut_out(socket, table, why):
    """Of seat 0, whose turn it is."""
    while (view := hear(socket)["view"])["you"] == 0:
        pass
    assert (view["you"], view["hand"], view["legal"], view["farewell"]) == (None, [], [], why)
    socket.send(json.dumps({"version": view["version"], "move": DRAW}))
    assert hear(socket)["error"]["code"] == "key_needed"
    assert table.move(0, DRAW).status_code == 200
    assert hear(socket)["view"]["hand"] == []


def test_a_withdrawn_link_takes_the_seat_from_its_open_sockets_alone(server, table):
    lent = server.api.ok("POST", table.path + "keys/", key=table.keys[0])["key"]
    by_cookie = {"Cookie": cookie_for(server, lent), "Origin": server.url}
    with (
        server.socket(table.path, **by_cookie) as friend,
        server.socket(table.path, table.keys[0]) as ann,
    ):
        assert hear(friend)["view"]["hand"] == hear(ann)["view"]["hand"] != []
        withdraw_newest(server.api, table.path, table.keys[0])
        check_shut_out(friend, table, "withdrawn")
        while len(hear(ann)["view"]["hand"]) != 11:
            pass


def test_a_new_password_signs_out_the_sockets_of_other_browsers(server, table):
    email, secrets = "sockets@example.com", [f"long secret {n}" for n in range(3)]

    def opened(browser):
        return server.socket(table.path, Cookie=browser.cookie_header, Origin=server.url)

    with server.browser() as own, server.browser() as lost, server.browser() as third:
        own.submit("/accounts/signup/", email=email, password1=secrets[0])
        own.submit("/claim/", key=table.keys[0])
        lost.submit("/accounts/login/", login=email, password=secrets[0])
        with opened(own) as kept, opened(lost) as ended:
            assert hear(kept)["view"]["you"] == hear(ended)["view"]["you"] == 0
            new = dict.fromkeys(("password1", "password2"), secrets[1])
            own.submit("/accounts/password/change/", oldpassword=secrets[0], **new)
            check_shut_out(ended, table, None)
            while len((view := hear(kept)["view"])["hand"]) != 11:
                assert view["you"] == 0
            third.submit("/accounts/password/reset/", email=email)
            path = wait_for(
                lambda: re.search(rf"(?s){email}.*?(/accounts/\S+/key/\S+)", server.log)
            )
            new = dict.fromkeys(new, secrets[2])
            third.submit(third.get(path[1]).url, **new)
            while hear(kept)["view"]["hand"]:
                pass


def test_a_withdrawn_link_takes_a_scorepad_from_its_open_socket(server):
    pad = server.api.pad()
    lent = server.api.ok("POST", pad.path + "keys/", key=pad.key)["key"]
    with server.socket(pad.path, lent) as friend, server.socket(pad.path, pad.key) as owner:
        assert [hear(socket)["scorepad"]["is_owner"] for socket in (friend, owner)] == [True, True]
        withdraw_newest(server.api, pad.path, pad.key)
        assert hear(friend)["scorepad"]["is_owner"] is False
        pad.act("end")
        assert [hear(socket)["scorepad"]["is_owner"] for socket in (friend, owner)] == [False, True]


def test_a_seat_that_is_handed_over_moves_from_one_open_socket_to_the_other(server, table):
    table.act(0, "pass_host", seat=1)
    before = table.view(0)
    seat_id = before["seats"][0]["id"]
    new_key = server.api.ok("POST", table.path + "seats/", {"seat_id": seat_id})["seat_key"]
    with server.socket(table.path, table.keys[0]) as old, server.socket(table.path, new_key) as new:
        table.act(1, "hand_over", id=hear(new)["view"]["waiting"][0]["id"], seat_id=seat_id)
        assert hear(new)["view"]["hand"] == before["hand"]
        table.keys[0] = new_key
        check_shut_out(old, table, "handed_over")


def test_a_socket_that_missed_the_news_still_loses_its_seat(server, table):
    with server.socket(table.path, table.keys[0]) as socket:
        view = hear(socket)["view"]
        # As another process would leave it, if its push were lost.
        execute(server, "DELETE FROM site_pass WHERE holder = ?", holders.of_key(table.keys[0]))
        execute(server, "UPDATE tables_table SET version = version + 1 WHERE code = ?", table.code)
        socket.send(json.dumps({"version": view["version"] + 1, "move": DRAW}))
        assert hear(socket)["error"]["code"] == "forbidden"
        table.act(1, "rename", name="Benny")
        assert hear(socket)["view"]["hand"] == []


def test_a_page_left_open_keeps_its_seat_by_a_format_1_cookie(server):
    table = server.api.table()
    session = re.search(r"house_rules_\w+=(\w+)", cookie_for(server, table.keys[1]))[1]
    with server.socket(table.path, Cookie=f"sessionid={session}", Origin=server.url) as socket:
        assert hear(socket)["view"]["you"] == 1


def test_a_socket_resumes_bots_that_a_crash_cut_off(server):
    table = server.api.table(people=["Ann"], bots=1)
    game = position(["R1 R2", "B1 B2"], step="draw")
    game.state.turn = 1
    rig(server, table.code, game)
    execute(
        server, "UPDATE tables_table SET touched = '2000-01-01 00:00' WHERE code = ?", table.code
    )
    with server.socket(table.path, table.keys[0]) as ann:
        assert [hear(ann)["view"]["turn"] for _ in range(2)] == [1, 0]


@pytest.mark.slow
def test_a_server_with_no_files_left_goes_on_quietly(tmp_path):
    few_files = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))}
    with Server(tmp_path, launch=few_files) as site:
        table = site.api.table()
        with site.socket(table.path, table.keys[0]) as socket, ExitStack() as crowd:
            hear(socket)
            for _ in range(220):
                crowd.enter_context(create_connection(("127.0.0.1", site.port)))
            wait_for(lambda: "Too many open files" in site.log)
            socket.send(json.dumps({"ping": True}))
            assert hear(socket) == {"pong": True}
            assert site.log.count("Too many open files") < 100
        assert site.get("/health/").status_code == 200


def test_a_phone_that_leaves_during_the_handshake_is_no_error(server, table):
    before = server.log.count("could not open")
    handshake = (
        f"GET /ws/{table.path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    for _ in range(5):
        with create_connection(("127.0.0.1", server.port)) as phone:
            phone.sendall(handshake.encode())
    with server.socket(table.path) as socket:
        assert "view" in hear(socket)
    assert server.log.count("could not open") == before


def test_someone_who_leaves_between_two_moves_is_away_after_the_second(server, table):
    with server.socket(f"{table.path}?presence=1", table.keys[0]) as ann:
        with server.socket(table.path, table.keys[1]) as ben:
            ann.send(json.dumps({"version": hear(ben)["view"]["version"], "move": DRAW}))
            version = hear(ben)["view"]["version"]
        wait_for(lambda: hear(ann) == {"away": [1]})
        discard = next(move for move in table.view(0)["legal"] if move["type"] == "discard")
        ann.send(json.dumps({"version": version, "move": discard}))
        view = wait_for(lambda: hear(ann).get("view"))
    assert (view["version"], view["seats"][1]["away"]) == (version + 1, True)
