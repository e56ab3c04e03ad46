"""A scorepad and the family's book, in other languages."""

import json
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import open_private_link, press
from tests.browser.test_scorepad import OUT, expect_sent, expect_totals, fill_round, save
from tests.browser.test_scorepad_evening import KEPT
from tests.support.server import wait_for

pytestmark = pytest.mark.browser
NAMES = ["Анна", "Борис", "Александрина"]
RULES = "name: Наши\nphases: [set of 3, run of 4, run of 5]"
MISSED = {"points": 50}


class Walk:
    def __init__(self, abroad, rules=RULES, names=NAMES):
        self.abroad, self.site, self.page = abroad, abroad.server.site_url, abroad.open()
        self.saved = abroad.server.api.save(rules)
        self.pad = abroad.server.api.pad(self.saved["code"], names)

    def open(self):
        open_private_link(self.page, f"{self.site}/s/{self.pad.code}/", self.pad.key)
        self.see("#manage li")

    def see(self, selector):
        self.page.locator(selector).first.wait_for()
        self.abroad.check(self.page)

    def visit(self, path):
        self.page.goto(self.site + path)
        self.see("h1")

    def press(self, english):
        self.page.get_by_role("button", name=self.abroad.say(english), exact=True).first.tap()

    def look_at_dialog(self):
        self.see("dialog[open]")
        self.page.locator("dialog[open] header button").last.tap()

    def enter(self, *points):
        self.page.locator("#next .primary").tap()
        self.page.locator(".entry-row > button").first.tap()
        for place, number in enumerate(points, 1):
            self.page.locator(".entry-row input").nth(place).fill(str(number))


def test_an_evening_on_a_scorepad(abroad):
    walk = Walk(abroad)
    page, pad = walk.page, walk.pad
    pad.enter(OUT, MISSED, MISSED)
    pad.act("add_player", name="Глеб")
    pad.act("adjust", player=1, points=-5, phase=2, note="фора")
    pad.act("remove_player", player=3)
    walk.open()
    expect(page.locator(".languages")).to_be_visible()
    walk.enter(7, "25+25")
    page.locator(".tally").last.tap()
    walk.see(".keypad:not([hidden])")
    page.locator("dialog .primary").tap()
    walk.see("dialog .notice.bad")
    walk.press("That's what happened: save anyway")
    expect_totals(page, 0, 52, 100)
    expect_sent(page)
    for label in ("Undo", "Add a player", "Set a time to stop", "End the game"):
        walk.press(label)
        walk.look_at_dialog()
    page.locator("#manage li .small").first.tap()
    walk.see("dialog[open]")
    walk.press("Adjust points or phase")
    walk.look_at_dialog()
    pad.act("end")
    walk.see(".winner")
    walk.press("Delete the scorepad")
    walk.look_at_dialog()


def test_the_book(abroad):
    walk = Walk(abroad, names=["Анна", "Борис", "Валентина"])
    other = abroad.server.api.pad(players=["Аня", "Борис"])
    other.enter(OUT, MISSED)
    walk.pad.enter(OUT, MISSED, {"points": 150})
    for pad in (other, walk.pad):
        pad.act("end")
        open_private_link(walk.page, f"{walk.site}/s/{pad.code}/", pad.key)
    walk.visit("/mine/book/person/?name=Аня")
    for name, answer in (("Борис", "#refusal"), ("Анна", ".book-merges")):
        walk.page.locator("#into").fill(name)
        walk.page.keyboard.press("Enter")
        walk.see(answer)
    for path in ("", "games/", f"games/{other.code}/delete/"):
        walk.visit(f"/mine/book/{path}")
    walk.visit("/r/classic/score/")


def test_what_waits_on_a_phone_and_what_stands_in_its_way(abroad):
    walk = Walk(abroad, RULES + "\nadvance: {order: random}")
    page, pad = walk.page, walk.pad
    walk.open()
    page.context.set_offline(True)
    walk.enter(50, 60)
    page.locator("dialog .primary").tap()
    page.locator("#manage li .small").last.tap()
    walk.press("Make them the dealer")
    page.locator("#history tbody button").tap()
    page.locator(".entry-row input").last.fill("65")
    walk.look_at_dialog()
    walk.see("#drafts .notice")
    pad.enter(MISSED, OUT, MISSED)
    pad.act("remove_player", player=2)
    page.context.set_offline(False)
    walk.see(".comparison")
    walk.press("Keep theirs")
    page.get_by_role("button", name=abroad.say("Try again")).wait_for()
    walk.look_at_dialog()
    revised = {"yaml": RULES + "\nhand_size: 9", "revision": 1}
    path = f"rulesets/{walk.saved['code']}/"
    abroad.server.api.ok("PUT", path, revised, walk.saved["edit_key"])
    walk.press("Have a look")
    walk.look_at_dialog()


@pytest.mark.slow
def test_a_refused_round_is_asked_about_again_after_a_switch_of_language(server, device):
    pad, page, friend = server.api.pad(open_to_all=True), device(), device()
    for phone in (page, friend):
        phone.goto(f"{server.site_url}/s/{pad.code}/")
    fill_round(page, "Ann", Ben=7)
    save(page)
    expect(page.locator("dialog .notice")).to_contain_text("Ben's 7 points")
    press(page, "Close")
    press(page, "Deutsch")
    expect(page.locator("#queue")).to_contain_text("Zuerst zu klären: Runde 1.")
    expect(page.locator("dialog .notice")).to_contain_text("Das hat nicht geklappt.")
    press(page, "Runde 1 speichern")
    press(page, "So war es: trotzdem speichern")
    expect_totals(friend, 0, 7)
    press(page, "Rückgängig")
    expect(page.get_by_role("dialog")).to_contain_text("Damit wird Runde 1 gestrichen.")
    press(friend, "Undo")
    expect(friend.get_by_role("dialog")).to_contain_text("This takes off round 1.")


@pytest.mark.slow
def test_a_pad_opens_in_german_with_no_server_and_what_an_earlier_release_kept(own_server, device):
    pad, page = own_server.api.pad(open_to_all=True), device()
    pad.enter(OUT, MISSED)
    url, view = f"{own_server.url}/s/{pad.code}/", pad.view()
    page.goto(url)
    press(page, "Deutsch")
    expect(page.locator("#next .primary")).to_have_text("Runde 2 eintragen")
    for part in (f"/s/{pad.code}/", "/words/de.js", "naming.js"):
        wait_for(lambda part=part: any(each.endswith(part) for each in page.evaluate(KEPT)))
    own_server.stop(signal.SIGKILL)
    deletion = {"kind": "deletion", "round": view["rounds"][0]["id"], "base": {}}
    dealer = {"kind": "action", "body": {"action": "set_dealer", "player_id": 1}}
    kept = {
        f"kept pad {pad.code}": {"code": pad.code, "pad": view | {"outlook": "In English."}},
        f"queued {pad.code} a": deletion | {"token": "a", "place": 1, "name": "delete round 1"},
        f"queued {pad.code} b": dealer | {"token": "b", "place": 2, "name": "make Ben the dealer"},
    }
    for key, value in kept.items():
        page.evaluate(
            "([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)]
        )
    page.goto(url)
    expect(page.locator("#queue")).to_contain_text("Löschen von Runde 1 und Ben als Geber.")
    expect(page.locator("#outlook")).to_be_empty()
