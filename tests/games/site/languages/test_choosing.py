import json

import pytest
from django.template import Context, Template

from rules import preset
from rules.cards.faces import FACES
from rules.language import reading_in
from rules.messages import say
from tests.support.german import GERMAN

NOTHING = {"en": "There is nothing at this address.", "de": "Unter dieser Adresse gibt es nichts."}


@pytest.mark.parametrize(
    ("header", "code"),
    [("", "en"), ("de", "de"), ("DE-ch", "de"), ("fr, de;q=0.5", "de"), ("de;q=0.2, en", "en"),
     ("fr", "en"), ("*", "en"), ("de;q=x;;", "en"), ("../de", "en")],
)  # fmt: skip
def test_the_api_follows_accept_language_and_not_the_switch(client, db, header, code):
    client.post("/language/", {"language": "de" if code == "en" else "en"})
    response = client.get("/api/v1/nothing/", headers={"Accept-Language": header})
    assert response.json() == {"code": "not_found", "message": NOTHING[code]}
    assert response["Content-Language"] == code
    assert "Accept-Language" in response["Vary"]


def test_the_switch_leads_only_to_this_site_and_takes_only_its_languages(client, db):
    response = client.post("/language/", {"language": "de", "next": "https://elsewhere.test/"})
    assert response.url == "/"
    assert NOTHING["de"] in client.get("/nothing/").text
    client.post("/language/", {"language": "fr"})
    assert NOTHING["en"] in client.get("/nothing/").text


def test_a_socket_is_refused_in_the_language_that_it_names(server):
    table = server.api.table()
    for query, headers in [("?language=de", {}), ("", {"Accept-Language": "de"})]:
        with server.socket(table.path + query, **headers) as socket:
            socket.recv()
            socket.send("{")
            assert json.loads(socket.recv())["error"]["message"] == "Sende jede Nachricht als JSON."


def written(source, **context):
    with reading_in(GERMAN):
        return Template(source).render(Context(context))


def test_a_template_says_its_own_markup_and_escapes_what_it_is_given():
    source = '{% say "<b>{who}</b> {card:den} {n:,}" who=who card=card n=1200 %} {{ quote }}'
    quote = say("“{text}”", text="<i>")
    assert written(source, who="<{n}>", card=FACES["JH"].name, quote=quote) == (
        "<b>&lt;{n}&gt;</b> den Herz-Buben 1.200 „&lt;i&gt;“"
    )


def test_a_template_speaks_a_games_dialect():
    source = '{% say "These rules have no phase {phase}." phase=10 rules=variant %}'
    assert (
        written(source, variant=preset("shanghai")) == "In diesen Regeln gibt es keine Aufgabe 10."
    )
