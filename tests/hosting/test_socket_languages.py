"""Each of a table's sockets hears its own language, whoever moved and however."""

import json

import pytest

from tests.hosting.test_sockets import DRAW, hear
from tests.support.positions import position
from tests.support.rigging import rig

ENGLISH, GERMAN = ("set", "Bolt"), ("Satz", "Blitz")


@pytest.fixture
def table(server):
    table = server.api.table(bots=1)
    rig(server, table.code, position(["R1 R2", "B1", "B2"], [["R7 B7 G7"]], step="draw"))
    return table


def words_in(view):
    return view["seats"][0]["groups"][0]["name"], view["seats"][2]["label"]


def test_moves_by_socket_and_by_http_reach_each_in_their_own_language(server, table):
    with (
        server.socket(f"{table.path}?language=de", table.keys[0]) as ann,
        server.socket(table.path, table.keys[1]) as ben,
        server.socket(table.path, **{"Accept-Language": "de-CH"}) as spectator,
    ):

        def everyone_hears():
            views = [hear(socket)["view"] for socket in (ann, ben, spectator)]
            assert list(map(words_in, views)) == [GERMAN, ENGLISH, GERMAN]
            return views[0]["version"]

        ann.send(json.dumps({"version": everyone_hears(), "move": DRAW}))
        everyone_hears()
        assert words_in(table.move(0, {"type": "discard", "card": "R1"}).json()) == ENGLISH
        everyone_hears()
        refusals = []
        for socket in (ann, ben):
            socket.send(json.dumps({"version": 0, "move": DRAW}))
            refusals.append(hear(socket)["error"]["message"])
        assert refusals == [
            "Am Tisch hat sich etwas getan. Schau noch einmal hin.",
            "The table has moved on. Look again.",
        ]
