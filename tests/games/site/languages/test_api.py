"""The API in German: only words for people differ, and every one of those does."""

import json
import re
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client

from games.playtests import services as playtests
from games.playtests.panel import playtest_of
from rules import load
from tests.games.conftest import SHORT
from tests.support.client import sensible_move
from tests.support.german import english_in
from tests.support.playtests import finished, played

pytestmark = pytest.mark.django_db

# The only fields that may differ, each by the end of its path.
FOR_PEOPLE = re.compile(
    r"(^|\.)(message|reason|house_rule|question|outlook|no_seat|changes|warnings?|undo"
    r"|phases\.text|(groups|options|result)\.(name|meanings|marks))$"
)
# A preset's own words are the site's, where its `rules` and `yaml` are a file.
OF_PRESETS = re.compile(r"^(results\.)?(name|description)$")
# Made afresh for each request.
FRESH = re.compile(r"(^|\.)(code|url|\w*key|id|seed_hash|created|\w*seconds_left|rematch)$")


def leaves(data, path=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield from leaves(value, f"{path}.{key}".lstrip("."))
    elif isinstance(data, list):
        for value in data:
            yield from leaves(value, path)
    else:
        yield path, data


def send(method, path, body, key, language):
    headers = {"Authorization": key and f"Bearer {key}", "Accept-Language": language}
    data = body if isinstance(body, str) else json.dumps(body) if body is not None else ""
    given = {name: value for name, value in headers.items() if value}
    response = Client().generic(method, f"/api/v1/{path}", data, "application/json", headers=given)
    assert response["Content-Language"] == (language or "en")
    return response.status_code, json.loads(response.content or "null")


def both(method, path, body=None, key=None, *, status=200, also=None):
    """Asks in German, takes that back, and asks with no language. Gives each reply."""
    with transaction.atomic():
        german_status, german = send(method, path, body, key, "de")
        transaction.set_rollback(True)
    english_status, english = send(method, path, body, key, None)
    assert (english_status, german_status) == (status, status), english
    is_made = method != "GET" and status < 300
    for (field, one), (twin, other) in zip(leaves(english), leaves(german), strict=True):
        assert field == twin
        if FOR_PEOPLE.search(field) or (also and also.search(field)):
            assert not english_in(other or ""), (field, other)
            assert one != other or field != "message", one
        elif not (FRESH.search(field) and (is_made or field.endswith("seconds_left"))):
            assert one == other, field
    return SimpleNamespace(en=english, de=german)


@pytest.mark.parametrize(
    "yaml",
    [
        "phases: [run of 50, set of banana, 3 odd sets of 3 (red)]\nhand_size: many\ncolour: red",
        "deck: {colors: [red, mauve], wilds: -1}\ngoing_out: maybe\nplayers: 9-2",
        "extends: shanghai\nphases: [run of 13 + run of 13]\ngroups: {extra: [set 40]}",
        "phases: [2 sets, run of 4 in a zigzag, 2 sets of 3 red or run of 4]",
        "phases: [",
    ],
)
def test_a_problem_keeps_its_code_and_params(yaml):
    assert both("POST", "validate/", {"yaml": yaml}).en["problems"]
    both("POST", "rulesets/", {"yaml": yaml}, status=400)


def test_a_problems_readings_are_the_same_for_every_program():
    replies = both("POST", "validate/", {"yaml": "phases: [2 sets]"})
    assert replies.de["problems"][0]["params"]["readings"][0] == "2 sets of 3"


@pytest.mark.parametrize("code", ["classic", "shanghai", "kids"])
def test_a_preset_is_the_same_file(code):
    both("GET", f"rulesets/{code}/", also=OF_PRESETS)
    both("POST", "validate/", {"rules": {"extends": code}})


def test_rules_from_saving_to_deleting():
    yaml = "name: Ours\nextends: shanghai\nphases: [7 red cards, {needs: run 4, max_wilds: 1}]"
    saved = both("POST", "rulesets/", {"yaml": yaml.replace("7 red", "7")}, status=201).en
    path, key = f"rulesets/{saved['code']}/", saved["edit_key"]
    revision = {"yaml": SHORT, "revision": 1}
    assert both("PUT", path, revision, key).de["differences"]
    both("PUT", path, revision | {"yaml": "name: Other"}, key, status=409)
    both("PUT", path, revision, status=401)
    both("GET", path + "?revision=1")
    both("GET", path + "?revision=x", status=400)
    both("PUT", path + "listing/", {"listed": True}, key)
    both("GET", path + "listing/")
    both("POST", path + "reports/", {"reason": "spam"}, status=204)
    link = both("POST", path + "keys/", key=key, status=201).en
    both("GET", path + "keys/", key=key)
    both("DELETE", f"{path}keys/{link['id']}/", key=key, status=204)
    both("DELETE", path, key=key, status=204)
    both("GET", path, status=404)


def test_the_list():
    assert both("GET", "rulesets/", also=OF_PRESETS).en["results"]
    both("GET", "rulesets/?deck=tarot", status=400)


def test_the_finder_reads_english_for_a_german_reader_too():
    found = both("GET", "settings/?q=you+can+swap+a+card+for+the+wild")
    assert found.de["settings"][0]["path"] == "wilds.swap"


def test_a_playtests_difficulty_can_be_compared(monkeypatch, api):
    yaml = "phases: [run of 4, color run of 9]"
    playtest = playtest_of(load(yaml), None)
    standing = finished(playtest)
    standing.results[playtest.turns_jobs[1].key] = played(20)
    monkeypatch.setattr(playtests, "follow", lambda plan, request: standing)
    report = both("GET", f"rulesets/{api.save(yaml)['code']}/playtest/").de
    assert [row["difficulty"] for row in report["phases"]] == ["easy", "brutal"]
    assert (report["phases"][0]["text"], len(report["warnings"])) == ("1 Viererfolge", 2)


@pytest.mark.parametrize(
    ("code", "question", "status"),
    [
        ("classic", {"ask": "phase", "phase": 1, "cards": ["R7", "B7", "W", "S"]}, 200),
        ("classic", {"ask": "group", "group": "run 3 (odd)", "cards": ["R3", "W", "B7"]}, 200),
        ("classic", {"ask": "extra", "cards": ["R3", "W", "B3"]}, 200),
        ("classic", {"ask": "swap", "group": "run", "table": ["R4", "W"], "card": "Y5"}, 200),
        ("shanghai", {"ask": "hit", "group": "run", "table": ["9H", "W"], "card": "JH"}, 200),
        ("classic", {"ask": "score", "cards": ["W", "S", "R12"]}, 200),
        ("classic", {"ask": "score", "cards": ["QH"]}, 400),
        ("classic", {"ask": "phase", "phase": "banana"}, 400),
    ],
)
def test_the_referee(code, question, status):
    both("POST", f"rulesets/{code}/referee/", question, status=status)


@pytest.mark.parametrize(
    ("body", "english", "german"),
    [
        ({}, "ruleset: Field required", "Die Angabe fehlt"),
        ({"ruleset": 1}, "ruleset: Input should be a valid string", "Erwartet wird ein Text"),
        ({"ruleset": "a", "players": 2}, "should be a valid array", "Erwartet wird eine Liste"),
        ({"token": "x"}, "Check token", "Der Text muss"),
        ({"ruleset": "a", "players": [], "revision": 0}, "or equal to 1", "mindestens 1 sein"),
        ('{"ruleset"', "Invalid JSON at line 1, column 10", "JSON in Zeile 1, Spalte 10"),
    ],
)
def test_a_fault_in_a_body(body, english, german):
    said = both("POST", "scorepads/", body, status=400)
    assert english in said.en["message"]
    assert german in said.de["message"]


def test_a_choice_is_given_as_it_must_be_sent():
    said = both("POST", "rulesets/classic/referee/", {"ask": "why"}, status=400)
    assert said.en["message"].endswith("'hit', 'swap' or 'score'.")
    assert said.de["message"].endswith("'hit', 'swap' oder 'score'.")


def test_what_no_endpoint_takes():
    both("GET", "nowhere/", status=404)
    both("PATCH", "validate/", status=405)


def test_a_table_from_its_lobby_to_its_record(api):
    saved = api.save(SHORT)
    opening = {"ruleset": saved["code"], "name": "Ann"}
    opened = both("POST", "tables/", opening, status=201).en
    path, key = f"tables/{opened['code']}/", opened["seat_key"]
    both("POST", path + "start/", key=key, status=422)
    both("POST", path + "seats/", {"name": "Ben"}, status=201)
    table = api.table(saved["code"])
    path, key, variant = table.path, table.keys[0], load(SHORT)
    revised = {"yaml": SHORT + "\nlast_turn: true", "revision": 1}
    api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    both("GET", path)
    both("GET", path + "record/", status=409)
    both("POST", path + "arrange/", {"phase": 2, "group": 0, "cards": ["R3", "W", "B4"]})
    both("POST", path + "arrange/", {"phase": 1, "group": 0, "cards": ["R3", "S"]}, status=422)
    both("POST", path + "actions/", {"action": "dance"}, key, status=400)
    both("POST", path + "actions/", {}, key, status=400)
    both("POST", path + "actions/", {"action": "options", "turn_seconds": 0}, key)
    view = table.view()
    turn, version = view["turn"], view["version"]
    for move, status in [
        ({"type": "discard", "card": "W"}, 422),
        ({"type": "discard", "card": "Z"}, 400),
        ({"type": "draw", "from": "sleeve"}, 400),
        ({"type": "dance"}, 400),
    ]:
        body = {"version": version, "move": move}
        both("POST", path + "moves/", body, table.keys[turn], status=status)
    body = {"version": version, "move": sensible_move(variant, table.view(turn))}
    both("POST", path + "moves/", body, table.keys[turn])
    both("POST", path + "moves/", body, table.keys[turn], status=409)
    table.play_until(variant, "between_rounds")
    both("GET", path + "?since=0", key=key)
    table.play_until(variant, "finished")
    assert both("GET", path, key=key).en["newer_rules"]
    both("GET", path + "luck/")
    assert len(set(map(json.dumps, vars(both("GET", path + "record/")).values()))) == 1


def test_a_scorepad_from_opening_to_deleting():
    opening = {"ruleset": "shanghai", "players": ["Ann", "Ben", "Cy"]}
    pad = both("POST", "scorepads/", opening, status=201, also=re.compile("^deck$")).en
    path, key = f"scorepads/{pad['code']}/", pad["edit_key"]

    def change(method, below, status=200, **body):
        body["version"] = send("GET", path, None, key, None)[1]["version"]
        return both(method, path + below, body, key, status=status, also=re.compile("^deck$"))

    out, down = {"points": 0, "laid_down": True, "went_out": True}, {"points": 15}
    change("POST", "rounds/", 422, results=[out, out, down])
    change("POST", "rounds/", 201, results=[out, down, down])
    change("PUT", "rounds/1/", results=[down, out, down])
    change("POST", "actions/", action="add_player", name="Di")
    change("POST", "actions/", action="undo")
    change("POST", "actions/", action="end")
    both("GET", path, also=re.compile("^deck$"))
    both("POST", path + "referee/", {"ask": "score", "cards": ["QH"]})
    both("DELETE", path + "rounds/1/?version=0", key=key, status=409)
    both("DELETE", path, key=key, status=204)


@pytest.mark.parametrize("language", ["de", None])
def test_a_slip_is_accepted_by_the_words_that_it_came_in(api, language):
    pad, out = api.pad(), {"points": 0, "laid_down": True, "went_out": True}
    body = {"version": pad.view()["version"], "results": [out, out]}
    _, refusal = send("POST", pad.path + "rounds/", body, pad.key, language)
    body["accepted_slips"] = [slip["message"] for slip in refusal["slips"]]
    assert send("POST", pad.path + "rounds/", body, pad.key, language)[0] == 201


def test_the_apis_description_is_english():
    english, german = (send("GET", "schema/", None, None, code)[1] for code in (None, "de"))
    assert english == german
