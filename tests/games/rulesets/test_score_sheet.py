"""The blank score sheet. The browser's tests print it."""

import json
import re

import pytest
from django.utils.html import strip_tags

from games.rulesets.score_sheet import layout
from rules import PRESETS, load, preset
from rules.variant.limits import PLAYERS

TWENTY = [f"set of {a} + run of {b}" for a in range(2, 6) for b in range(2, 7)]


def sheet(client, code, query=""):
    page = client.get(f"/r/{code}/scores/{query}").text
    return page, " ".join(strip_tags(page.partition("<article")[2]).split())


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_has_one_page_with_a_row_for_each_phase(name):
    variant = preset(name)
    for players in PLAYERS:
        found = layout(variant, players)
        assert found.is_one_page
        assert len(found.rows) >= len(variant.phases)


def test_it_has_boxes_rounds_costs_and_bonuses(api, client):
    code = api.save("name: <b>Ours\nscoring: {went_out: -10, missed_phase: 20}")["code"]
    page, text = sheet(client, code, "?players=7")
    assert page.count('class="boxes"') == 7
    assert "&lt;b&gt;Ours" in page
    for words in ("10) 1 set of 5 + 1 set of 3", "Wild: 25 points", "10 points off", "adds 20"):
        assert words in text


def test_contracts_are_the_rows_and_have_their_deals(api, client):
    page, text = sheet(client, "contract")
    assert re.findall(r"(\d+) cards dealt", text) == [
        str(preset("contract").dealt_for(phase)) for phase in preset("contract").phases
    ]
    assert 'class="boxes"' not in page
    assert "phase" not in text.lower().partition("format")[0]


def test_rules_with_no_scoring_have_no_points(api, client):
    rules = "scoring: {cards: {1-12: 0, wild: 0, skip: 0}}\ngame_end: {max_rounds: 12}"
    page, text = sheet(client, api.save(rules)["code"], "?players=3")
    assert page.count('class="box"') == 30
    assert "Rounds played" in text
    assert not re.search("point|pts|total", text, re.IGNORECASE)


def test_the_last_contract_has_spare_rows_if_it_may_be_played_again():
    rows = layout(load("phases: [set of 3, run of 4]\nadvance: {missed_phase: 1}"), 4).rows
    assert [row.number for row in rows] == [1, 2, 2, 2]


def test_twenty_wordy_phases_fit_and_a_hundred_say_that_they_do_not(api, client):
    wordy = [{"name": "Gran's own", "needs": each, "judged": "Red, then green"} for each in TWENTY]
    assert layout(load(json.dumps({"phases": wordy})), 10).is_one_page
    page, _ = sheet(client, api.save(json.dumps({"phases": TWENTY * 5}))["code"])
    assert "more than one page" in page
    assert page.count('class="round"') == 150


def test_each_revision_links_to_its_own(api, client):
    path = f"/r/{api.save('name: Ours')['code']}/1/"
    for page in (path, path + "print/"):
        assert f'href="{path}scores/"' in client.get(page).text
    assert f'src="{path}qr.svg"' in client.get(path + "scores/").text
    assert client.get(path.replace("/1/", "/2/scores/")).status_code == 404


def test_the_home_page_links_to_the_classic_one(db, client):
    assert 'href="/r/classic/scores/"' in client.get("/").text


@pytest.mark.parametrize("players", ["1", "11", "six"])
def test_a_number_of_players_that_cannot_be_is_refused(api, client, players):
    assert client.get(f"/r/classic/scores/?players={players}").status_code == 400
