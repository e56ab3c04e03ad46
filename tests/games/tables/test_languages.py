"""What one reader's request stores must not carry their language, or English, to another."""

import json

from asgiref.sync import async_to_sync, sync_to_async
from django.test import Client
from django.urls import reverse

from games.rulesets.models import Revision
from games.site.languages.catalogs import language
from games.site.live import consumer
from games.tables import notes
from games.tables.consumer import TableConsumer
from games.tables.models import Seat, Table
from games.tables.services import change, seating
from rules.language import reading_in
from rules.messages import say
from tests.games.tables.test_tables import DOWN, DRAW, rigged
from tests.support.german import auf_deutsch

GERMAN = {"Accept-Language": "de"}
NEW_NOTE = say("New note: “{text}”", text="Loser washes up")


def in_german(code):
    return Client().get(f"/api/v1/tables/{code}/?since=0", headers=GERMAN).json()


def column(rows, field):
    return [row[field] for row in rows if field in row]


def test_names_that_the_site_gives_are_stored_in_english_and_shown_in_either(api, client):
    page = client.post(reverse("open-table", args=["classic"]), {"bots": ""}, headers=GERMAN)
    code = page.url.split("/")[2]
    english, german = api.ok("GET", f"tables/{code}/?since=0"), in_german(code)
    assert column(english["seats"], "label") == ["You", "Bolt", "Gizmo"]
    assert column(german["seats"], "name") == ["You", "Bolt", "Gizmo"]
    assert column(german["seats"], "label") == ["Spieler 1", "Blitz", "Gizmo"]
    assert column(english["events"], "label") == ["Bolt", "Gizmo"]
    assert german["events"][0] == english["events"][0] | {"label": "Blitz"}


def test_a_refusal_that_is_its_house_rule_is_so_in_either_language(api):
    table = rigged(api, ["Y7", "B1"], step="draw", discards="S")
    body = {"version": table.view(0)["version"], "move": {"type": "draw", "from": "discard"}}
    for headers in ({}, GERMAN):
        sent = headers | {"Authorization": f"Bearer {table.keys[0]}"}
        url = f"/api/v1/{table.path}moves/"
        reply = Client().post(url, body, "application/json", headers=sent).json()
        assert reply["house_rule"] == reply["message"]


def test_a_person_who_has_a_bots_name_keeps_it(api):
    german = in_german(api.table(people=["Ann", "Bolt"]).code)
    assert column(german["seats"], "label") == ["Ann", "Bolt"]
    assert column(german["events"], "label") == ["Bolt"]


def test_former_players_are_told_apart_in_german(api):
    table = api.table()
    for seat in Seat.objects.order_by("number"):
        seating.forget_name(seat)
    labels = column(in_german(table.code)["seats"], "label")
    assert labels == ["Ehemaliger Spieler", "Ehemaliger Spieler (2)"]


def with_newer_rules(api):
    ours = api.save("name: Ours")
    table = api.table(ours["code"], start=False)
    body = {"yaml": "name: Ours\nnotes: [Loser washes up]", "revision": 1}
    api.ok("PUT", f"rulesets/{ours['code']}/", body, ours["edit_key"])
    assert table.act(0, "use_rules", revision=2).status_code == 200
    return table


def test_news_of_newer_rules_is_in_each_readers_language(api):
    table = with_newer_rules(api)
    (english,), german = table.view()["news"], in_german(table.code)
    assert english.keys() == {"type", "version", "id", "changes"}
    assert english["changes"] == [NEW_NOTE]
    for told in (german["news"], german["events"]):
        assert column(told, "changes") == [[auf_deutsch(NEW_NOTE)]]


def test_news_stays_as_stored_without_its_revisions(api):
    table = with_newer_rules(api)
    (item,) = Table.objects.get().news
    gone = item | {"revisions": [item["revisions"][0], str(Revision().pk)]}
    older = notes.told(item)
    for stored in (gone, older):
        Table.objects.update(news=[stored])
        assert column(in_german(table.code)["news"], "changes") == [[NEW_NOTE]]


def test_a_socket_whose_language_got_no_frames_looks_for_itself(api, monkeypatch):
    """As when the move is made at another worker, which doesn't know of the socket."""
    table = rigged(api, ["R1 R2", "B1"], DOWN, step="draw")
    pushed, heard = [], []
    monkeypatch.setattr(change, "push", lambda _, update: pushed.append(update))
    monkeypatch.setattr(consumer, "in_worker", lambda work: sync_to_async(work)())
    socket = TableConsumer()
    socket.code, socket.version = table.code, table.view()["version"]

    async def send(text):
        heard.append(json.loads(text)["view"])

    socket.send = send
    table.move(0, DRAW)
    (update,) = pushed
    assert update.frames.keys() == {"en"}
    with reading_in(language("de")):
        async_to_sync(socket.changed)({"type": "changed", **update._asdict()})
    (view,) = heard
    assert (view["version"], column(view["events"], "type")) == (update.version, ["drew"])
    assert column(view["seats"][0]["groups"], "name") == ["Satz", "Satz"]
