"""“Find a rule” in the API, and the offers that the editor shows beside notes."""

from urllib.parse import urlencode

import pytest

from rules.words.finding.index import FINDABLE
from tests.games.rulesets.test_editor_requests import send

LAST_CARD = {"path": "last_card", "question": "Which card can you discard to go out?"}
NOTES = "notes: [Winner does the dishes, No going out on a Skip]\n"


def test_settings_are_found_best_first(api):
    reply = api.ok("GET", "settings/?" + urlencode({"q": "can't go out on a skip"}))
    assert reply.keys() == {"settings"}
    assert reply["settings"][0] == LAST_CARD


@pytest.mark.parametrize("query", ["", "?q=", "?q=xqzzy+plugh", "?q=%00%ff", "?q=" + "z" * 9000])
def test_nonsense_finds_nothing(api, query):
    assert api.ok("GET", f"settings/{query}") == {"settings": []}


@pytest.mark.parametrize(
    ("yaml", "is_offered"),
    [
        (NOTES, True),
        (NOTES + "phases: [run of 13]", True),
        (NOTES + "last_card: natural", False),
        (NOTES + "phases: [", False),
    ],
)
def test_a_check_offers_settings_for_the_notes_that_it_can_read(client, db, yaml, is_offered):
    offers = send(client, "/editor/check/", yaml).json()["beside_notes"]
    assert offers == [{"note": "No going out on a Skip", **LAST_CARD}] * is_offered


def test_all_that_can_be_found_has_a_question_in_the_form(client, db):
    page = client.get("/new/").text
    assert [path for path in FINDABLE if f'data-setting="{path}"' not in page] == []


def test_a_german_reader_asks_and_is_answered_in_german(client, db):
    german = {"Accept-Language": "de"}
    reply = client.get("/api/v1/settings/", {"q": "nicht mit Joker Schluss machen"}, headers=german)
    question = "Welche Karte darfst du als letzte ablegen?"
    assert reply.json()["settings"][0] == {"path": "last_card", "question": question}


def test_a_german_note_is_offered_its_setting(client, db):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    reply = send(client, "/editor/check/", "notes: [Papa spült ab, Jokertausch ist erlaubt]")
    [offer] = reply.json()["beside_notes"]
    assert (offer["note"], offer["path"]) == ("Jokertausch ist erlaubt", "wilds.swap")
    assert offer["question"].startswith("Darfst du einen Joker")
