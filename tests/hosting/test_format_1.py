"""What people stored under format 1 must open, and play on, in every later version.

Never regenerate `tests/fixtures/format-1`. For a new format, add a folder beside it.
"""

import json

import pytest

from rules import load
from rules.stored.record import verify
from rules.stored.variants import restore
from tests.support.client import Pad, Table
from tests.support.server import ROOT
from tests.support.stored import contains, restored

FOLDER = ROOT / "tests/fixtures/format-1"
KNOWN = json.loads((FOLDER / "known.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with restored(FOLDER / "site.sql", tmp_path_factory.mktemp("format-1")) as server:
        yield server


@pytest.mark.parametrize("name", KNOWN["files"])
def test_rules_files_mean_what_they_meant(name):
    variant = load((FOLDER / name).read_bytes())
    assert contains(variant.to_data(), KNOWN["files"][name])
    assert restore(KNOWN["files"][name]) == variant


def test_the_account_still_owns_its_revisions(site):
    code = KNOWN["ruleset"]["code"]
    with site.browser() as browser:
        assert code in browser.submit("/accounts/login/", **KNOWN["account"]).text
        assert browser.get(f"/r/{code}/edit/").status_code == 200
    for number, name in enumerate(KNOWN["files"], 1):
        found = site.api.ok("GET", f"rulesets/{code}/?revision={number}")
        assert contains(found["rules"], KNOWN["files"][name])
    site.api.ok(
        "PUT", f"rulesets/{code}/", {"yaml": "name: Next", "revision": 2}, KNOWN["ruleset"]["key"]
    )


def test_all_its_rules_are_unlisted_and_what_it_holds_can_move(site):
    assert all(entry["is_preset"] for entry in site.api.ok("GET", "rulesets/")["results"])
    with site.browser() as owner, site.browser() as other:
        for thing in ("ruleset", "scorepad"):
            owner.submit("/claim/", key=KNOWN[thing]["key"])
        file = {"file": owner.get("/mine/export/").content}
        other.get("/mine/import/")
        form = {"csrfmiddlewaretoken": other.cookies["csrftoken"]}
        assert other.post("/mine/import/", form, files=file).text.count("Imported.") == 2
        there, here = (each.get("/mine/export/").json()["scorepads"][0] for each in (owner, other))
    assert here["rounds"] == there["rounds"]


def test_the_game_in_mid_round_plays_on_to_a_record_that_verifies(site):
    table = Table(site.api, KNOWN["table"]["code"], KNOWN["table"]["keys"])
    assert contains(table.view(0), KNOWN["table"]["view"])
    assert table.play_until(load((FOLDER / "every-key.yaml").read_bytes()), "finished")["winners"]
    assert verify(site.api.call("GET", table.path + "record/").content)
    assert site.api.ok("GET", table.path + "luck/")["seats"][0]["dealt"]["expected"] > 0


def test_the_scorepad_adds_up_as_it_did_and_goes_on(site):
    pad = Pad(site.api, KNOWN["scorepad"]["code"], KNOWN["scorepad"]["key"])
    assert contains(pad.view(), KNOWN["scorepad"]["view"])
    assert pad.act("undo").status_code == 200
    assert pad.act("end").json()["winners"]
