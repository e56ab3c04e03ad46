from unittest.mock import Mock

import pytest

from games.rulesets import services
from games.site.codes import ALPHABET
from rules.memory import forget
from tests.browser.helpers import scan
from tests.games.conftest import refused

FRIDAY = "# Ours\nname: Friday\nscoring:\n  cards: {wild: 50}\n"


def test_validate_reports_problems_with_lines_or_gives_the_merged_rules(api):
    wrong = api.ok("POST", "validate/", {"yaml": "phases:\n- run of 13"})
    assert (wrong["valid"], wrong["rules"]) == (False, None)
    assert wrong["problems"][0].keys() == {"severity", "code", "params", "path", "line", "message"}
    assert (wrong["problems"][0]["path"], wrong["problems"][0]["line"]) == ("phases.1", 2)
    rules = api.ok("POST", "validate/", {"yaml": FRIDAY})["rules"]
    assert api.ok("POST", "validate/", {"rules": rules}) == {
        "valid": True,
        "problems": [],
        "rules": rules,
    }


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"{}",
        b'{"yaml": 1}',
        b'{"yaml": "", "rules": {}}',
        b"[" * 9999,
        b"\xff",
        b'{"yaml": "\\ud800"}',
    ],
    ids=repr,
)
def test_a_body_that_cannot_be_read_is_a_400(client, db, body):
    assert refused(client.post("/api/v1/validate/", body, "application/json")) == (
        400,
        "bad_request",
    )


def test_saved_rules_come_back_as_typed_under_a_code_in_any_case(api):
    saved = api.save(FRIDAY)
    assert len(saved["code"]) >= 8
    assert set(saved["code"]) <= set(ALPHABET)
    found = api.ok("GET", f"rulesets/{saved['code'].lower()}/")
    assert (found["yaml"], found["url"]) == (FRIDAY, f"http://testserver/r/{saved['code']}/")
    assert found["differences"] == [
        {"path": "scoring.cards.wild", "message": "Wilds cost 50 points."}
    ]
    assert "edit_key" not in found


def test_rules_with_errors_are_not_saved(api):
    response = api.call("POST", "rulesets/", {"rules": {"hand_size": 99}})
    assert refused(response) == (400, "invalid_rules")
    assert response.json()["problems"][0]["line"] is None


def test_a_revision_needs_the_key_and_the_newest_number(api, client):
    saved = api.save(FRIDAY)
    path, body = f"rulesets/{saved['code']}/", {"yaml": "name: Saturday", "revision": 1}
    assert refused(api.call("PUT", path, body)) == (401, "key_needed")
    assert refused(api.call("PUT", path, body, api.save(FRIDAY)["edit_key"])) == (403, "forbidden")
    assert api.ok("PUT", path, body, saved["edit_key"])["revision"] == 2
    assert refused(api.call("PUT", path, body, saved["edit_key"])) == (409, "stale")
    assert "<h1>Saturday</h1>" in client.get(f"/r/{saved['code']}/").text
    assert client.get(f"/r/{saved['code']}/1/rules.yaml").text == FRIDAY
    assert client.get(f"/r/{saved['code']}/{10**30}/").status_code == 404


def test_the_qr_code_holds_exactly_the_url(api, client):
    saved = api.save(FRIDAY)
    assert scan(client.get(f"/r/{saved['code']}/qr.png").content) == saved["url"]
    assert scan(client.get(f"/r/{saved['code']}/1/qr.png").content) == f"{saved['url']}1/"
    assert 'fill="white"' in client.get(f"/r/{saved['code']}/qr.svg").text


def test_editing_or_deleting_rules_never_touches_a_game(api, client):
    saved = api.save("hand_size: 11")
    table, pad = api.table(saved["code"], start=False), api.pad(saved["code"])
    path = f"rulesets/{saved['code']}/"
    api.ok("PUT", path, {"yaml": "hand_size: 12", "revision": 1}, saved["edit_key"])
    assert api.call("DELETE", path, key=saved["edit_key"]).status_code == 204
    assert refused(api.call("GET", path)) == (404, "not_found")
    assert len(api.ok("POST", table.path + "start/", key=table.keys[0])["hand"]) == 11
    assert client.get(f"/t/{table.code}/").status_code == 200
    assert client.get(f"/s/{pad.code}/").status_code == 200


def test_the_referee_names_the_house_rule(api):
    question = {"ask": "hit", "group": "run", "table": ["R10", "R11", "R12"], "card": "R1"}
    reply = api.ok("POST", "rulesets/classic/referee/", question)
    assert (reply["answer"], reply["rule"]) == (False, "groups.runs_wrap")
    assert reply["house_rule"] == "Runs don't wrap: they stay within 1 to 12."


def test_the_referee_refuses_a_phase_bigger_than_any_hand(api):
    question = {"ask": "phase", "phase": "6 sets of 999", "cards": ["R1"]}
    assert refused(api.call("POST", "rulesets/classic/referee/", question)) == (
        400,
        "phase_too_big",
    )


def test_a_playtest_needs_a_number_of_players_that_the_rules_allow(api):
    assert refused(api.call("GET", "rulesets/classic/playtest/?players=7")) == (400, "player_count")
    assert refused(api.call("GET", "rulesets/classic/playtest/?players=x")) == (400, "bad_request")


def test_rules_sent_again_with_their_token_are_saved_once(api):
    body = {"yaml": FRIDAY, "token": "a" * 32}
    first, again = api.ok("POST", "rulesets/", body), api.ok("POST", "rulesets/", body)
    assert (again["code"], again["revision"]) == (first["code"], 1)
    assert api.ok("POST", "rulesets/", body | {"yaml": "name: Other"})["code"] != first["code"]
    assert (
        api.call("DELETE", f"rulesets/{first['code']}/", key=again["edit_key"]).status_code == 204
    )
    assert api.ok("POST", "rulesets/", body)["code"] != first["code"]


def test_a_revision_sent_again_with_its_token_is_saved_once(api):
    saved = api.save(FRIDAY)
    path, key = f"rulesets/{saved['code']}/", saved["edit_key"]
    body = {"yaml": "name: Saturday", "revision": 1, "token": "a" * 32}
    assert [api.ok("PUT", path, body, key)["revision"] for _ in range(2)] == [2, 2]
    api.ok("PUT", path, {"yaml": "name: Sunday", "revision": 2}, key)
    assert api.ok("PUT", path, body, key)["revision"] == 2
    stale = api.call("PUT", path, body | {"yaml": "name: Monday"}, key)
    assert refused(stale) == (409, "stale")
    assert (stale.json()["revision"], stale.json()["changes"]) == (3, ["New name: “Sunday”"])


def test_two_revisions_are_compared_only_once(api, monkeypatch):
    saved = api.save("phases: [run of 3]")
    first = services.revision_of(services.find(saved["code"])).pk
    compare = Mock(wraps=services.revisions_apart)
    monkeypatch.setattr(services, "revisions_apart", compare)
    forget()
    for revision, phase in enumerate(("run of 4", "run of 5"), 1):
        revised = {"yaml": f"phases: [{phase}]", "revision": revision}
        api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
        assert all(phase in services.newer_rules(first)["changes"][0] for _ in range(3))
    assert compare.call_count == 2
