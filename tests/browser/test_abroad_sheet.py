"""The home page, a sheet and all that is around it, in other languages."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules.variant.reference import json_schema
from tests.browser.conftest import DESKTOP
from tests.browser.helpers import follow, open_private_link, press
from tests.support.pseudo import latin_words
from tests.support.server import wait_for
from tests.support.variants import CROWDED

pytestmark = pytest.mark.browser

OURS = {
    "name": "Пятница",
    "notes": ["Без телефонов"],
    "phases": [
        {"needs": "2 sets of 3", "name": "Разминка", "max_wilds": 0},
        {"needs": "run of 6", "judged": "Цвета чередуются"},
        {"needs": "set of 3 + run of 4", "lay_down": "whole_hand", "hand_size": 9},
    ],
    "deck": {"actions": [{"name": "Ход", "does": "draw 2"}]},
    "groups": {"extra": ["set of 3"]},
    "hitting": {"targets": "own"},
    "buying": {"per_round": 2},
    "discards": {"saves": 1},
}
TWENTY = {
    "extends": "cutthroat",
    "phases": [f"set of {a} + run of {b}" for a in range(2, 6) for b in range(2, 7)],
    "notes": ["Keine Handys."],
}


def visit(abroad, page, *paths):
    for path in paths:
        page.goto(abroad.server.site_url + path)
        abroad.check(page)


def test_the_presets(abroad):
    longest_name = [f"/r/reverse/{part}" for part in ("", "print/", "scores/")]
    visit(abroad, abroad.open(), "/", *longest_name, "/r/shanghai/")


def test_a_familys_sheet_and_its_referee(abroad):
    api, page = abroad.server.api, abroad.open()
    saved = api.save("hand_size: 11")
    path = f"/r/{saved['code']}/"
    api.ok("PUT", f"rulesets/{saved['code']}/", {"rules": OURS, "revision": 1}, saved["edit_key"])
    open_private_link(page, abroad.server.site_url + path + "edit/", saved["edit_key"])
    visit(abroad, page, path)
    press(page, abroad.say("Does this count?"))
    for tab, taps in (("A phase", 2), ("An extra group", 3), ("A hit", 3), ("The card to hit", 1)):
        press(page.locator(".referee"), abroad.say(tab))
        for _ in range(taps):
            page.click("[data-key=R7]")
        if tab != "A hit":
            expect(page.locator(".answer:not([aria-busy]) .notice")).to_be_visible()
        abroad.check(page)
    visit(abroad, page, path + "scores/", path + "delete/", path + "history/")
    page.click("form[action$='/restore/'] button")
    expect(page.locator(".notice.good")).to_be_visible()
    abroad.check(page)


def test_an_old_revision_a_download_a_playtest_and_the_reference(abroad, tmp_path):
    api, page = abroad.server.api, abroad.open()
    saved = api.save("extends: contract\nphases: [set of 3]")
    api.ok("PUT", f"rulesets/{saved['code']}/", {"rules": OURS, "revision": 1}, saved["edit_key"])
    visit(abroad, page, f"/r/{saved['code']}/1/")
    with page.expect_download() as download:
        follow(page, abroad.say("Download as a page"))
    download.value.save_as(tmp_path / "rules.html")
    cut_off = abroad.open(offline=True)
    cut_off.goto((tmp_path / "rules.html").as_uri())
    abroad.check(cut_off)
    visit(abroad, page, "/r/kids/playtest/", "/r/level-8/scores/", "/r/contract/scores/?players=10")
    page.goto(f"{abroad.server.site_url}/format/")
    abroad.check(page, allowed=words_of_a_file(json_schema()))


def words_of_a_file(schema):
    """Keys, and the answers that they take, which are the same in every language."""
    if isinstance(schema, list):
        return set().union(*map(words_of_a_file, schema))
    if not isinstance(schema, dict):
        return set()
    own = [*schema.get("properties", ()), *schema.get("enum", ()), schema.get("const", "")]
    return latin_words(" ".join(map(str, own))) | words_of_a_file([*schema.values()])


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CROWDED, TWENTY, {"extends": "shanghai", "last_turn": True}])
def test_german_fits_its_paper(server, device, rules):
    page = device(DESKTOP, locale="de")
    url = server.api.save(json.dumps(rules))["url"]
    for path in ("print/", "scores/?players=10"):
        page.goto(url + path)
        page.evaluate("document.querySelector('.cut-outs')?.remove()")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (path, paper)


def test_a_sheet_that_opens_offline_keeps_its_scripts_words(own_server, device):
    page = device(locale="de")
    page.goto(f"{own_server.url}/r/quick/")
    kept = "async () => (await (await caches.open('sheets')).keys()).map(request => request.url)"
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name.split('?')[0])"
    scripts = {url for url in page.evaluate(loaded) if url.endswith(".js")}
    assert f"{own_server.url}/words/de.js" in scripts
    wait_for(lambda: {page.url, *scripts} <= set(page.evaluate(kept)))
    own_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kurzes Spiel")
    press(page, "Gilt das?")
    expect(page.locator(".tray")).to_have_text("Tippe die Karten ein.")
