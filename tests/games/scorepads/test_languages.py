"""One scorepad, read in two languages."""

import json

import pytest

from games.scorepads.models import EarlierPaper
from tests.games.conftest import refused
from tests.games.scorepads.test_pages import long_pad

OUT, MISSED = {"laid_down": True, "went_out": True}, {"points": 50}


def in_german(client, pad, path="", **body):
    headers = {"Accept-Language": "de", "Authorization": f"Bearer {pad.key}"}
    data = json.dumps({"version": pad.view()["version"], **body}) if body else ""
    url = f"/api/v1/{pad.path}{path}"
    return client.generic("POST" if body else "GET", url, data, "application/json", headers=headers)


def test_undo_is_told_in_each_readers_language_whoever_made_the_change(api, client):
    pad = api.pad(players=["{Ann}", "Ben"])
    entered = in_german(client, pad, "rounds/", results=[OUT, MISSED]).json()
    assert entered["undo"] == "Damit wird Runde 1 gestrichen."
    assert pad.view()["undo"] == "This takes off round 1."
    pad.act("rename_player", player=0, name="[Round]")
    assert in_german(client, pad).json()["undo"] == "Damit heißt [Round] wieder {Ann}."


@pytest.mark.parametrize("number", [1, 25, 45])
def test_an_undo_that_an_earlier_release_kept_in_english_is_worked_out(api, client, number):
    pad = long_pad(api, 45)
    pad.enter(MISSED, MISSED)
    pad.send("PUT", f"rounds/{number}/", results=[OUT, MISSED])
    english = pad.view()["undo"]
    EarlierPaper.objects.update(undo=english)
    assert pad.view()["undo"] == english == f"This takes back the correction to round {number}."
    german = in_german(client, pad).json()["undo"]
    assert german == f"Damit wird die Korrektur für Runde {number} zurückgenommen."


@pytest.mark.parametrize("rules", ["classic", "contract"])
def test_slips_are_accepted_in_whichever_language_they_were_shown(api, client, rules):
    pad = api.pad(rules, ["Ann", "Ben", "Cy"])
    results = [OUT | {"points": 5}, {"points": 7777}, MISSED]
    english = [slip["message"] for slip in pad.enter(*results).json()["slips"]]
    asked = in_german(client, pad, "rounds/", results=results).json()
    german = [slip["message"] for slip in asked["slips"]]
    assert len({*english, *german}) == 4
    assert refused(pad.enter(*results, accepted_slips=german[:1])) == (422, "out_with_cards")
    assert pad.enter(*results, accepted_slips=german).status_code == 201
    mixed = [english[0], german[1]]
    assert in_german(client, pad, "rounds/", results=results, accepted_slips=mixed).json()["rounds"]


def test_a_spreadsheets_words_follow_the_reader(api, client):
    pad = api.pad(players=["Total", "Ben"])
    pad.enter(OUT, MISSED)
    pad.act("adjust", player=1, points=-1500, note="Round")
    pad.act("end")
    sheet = client.get(f"/s/{pad.code}/scores.csv", headers={"Accept-Language": "de"})
    assert sheet.content.decode("utf-8-sig").splitlines() == [
        "Runde,Total,Ben,Ausgelegte Phase von Total,Ausgelegte Phase von Ben,Raus,Notiz",
        "1,0,50,1,,Total,",
        ',,-1500,,,,"Angepasst: Ben, Round"',
        "Gesamt,0,-1450,,,,Gewonnen von Total",
    ]
