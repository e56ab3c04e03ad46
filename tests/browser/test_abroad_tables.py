"""The live table in another language."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, held, press, sit_at
from tests.browser.measuring import faults_of, smallest_text
from tests.browser.seating import group
from tests.support.positions import position
from tests.support.rigging import BY_CODE, execute, rig

pytestmark = pytest.mark.browser
NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор"]
SMALL = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
DOWN = ["R7 B7 G7", "R3 W B5 G6"]
EVERY_BUTTON = """name: Наши
players: 3-6
deck: {actions: [{name: Назад, count: 4, points: 15, does: reverse}]}
groups: {extra: [set of 3, run of 4]}
last_turn: yes
"""


def rigged(server, rules, hands, groups=(), **where):
    table = server.api.table(server.api.save(rules)["code"], NAMES[: len(hands)])
    rig(server, table.code, position(hands, groups, rules, **where))
    # No one goes away, however long the measuring takes.
    staying = f"UPDATE tables_seat SET here_until = ? WHERE table_id IN ({BY_CODE})"
    execute(server, staying, "2999-01-01 00:00:00", table.code)
    return table


def tv_at(abroad, table):
    tv = abroad.open(TV, reduced_motion="reduce")
    tv.goto(f"{abroad.server.site_url}/t/{table.code}/tv/")
    return tv


def check(abroad, table, *pages):
    version = str(table.view()["version"])
    for page in pages:
        expect(page.locator("#table")).to_have_attribute("data-version", version)
        abroad.check(page)


def look_into(abroad, page, *labels):
    """Each opens a dialog from the one before."""
    for label in labels:
        press(page, abroad.say(label))
        expect(page.locator("dialog[open]")).to_have_count(1)
    abroad.check(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_an_english_and_a_german_phone_share_a_table_and_one_switches(server, device):
    table = server.api.table(bots=1)
    game = position(["R7 B7 G7 R9 B9 W S R1", "Y7 B1 B2", "B3 B4"], step="draw", discards="W")
    rig(server, table.code, game)
    ann = sit_at(device(locale="de", reduced_motion="reduce"), server, table, 0)
    ben = sit_at(device(reduced_motion="reduce"), server, table, 1)

    def both(selector, german, english):
        expect(ann.locator(selector).first).to_have_text(german)
        expect(ben.locator(selector).first).to_have_text(english)

    both("#status", "Du bist dran: Zieh eine Karte", "Ann's turn")
    both("[data-seat='2'] h2", "Blitz", "Bolt")
    press(ann, "Auslegen")
    press(ben, "Lay down")
    expect(ann.locator("#toast")).to_contain_text("Zieh")
    expect(ben.locator("#toast")).to_have_text("It is Ann's turn.")
    ann.locator("#discards").tap()
    both("#ticker", "Du hast den Joker aufgenommen.", "Ann picked up the Wild.")
    press(ann, "Auslegen")
    press(ann, "So auslegen")
    both(".group .kind", "Satz", "set")
    held(ann, "R1").tap()
    press(ann, "Rote 1 ablegen")
    both("#ticker", "Du hast die rote 1 abgelegt.", "Ann discarded the red 1.")
    ben.locator("#pile").tap()
    both("#ticker", "Ben hat eine Karte gezogen.", "You drew the yellow 1.")

    press(ben, "Menu")
    check_accessible(ben)
    ben.get_by_role("dialog").get_by_role("button", name="Deutsch").click()
    expect(ben.locator("#status")).to_have_text("Wähle eine Karte zum Ablegen")
    expect(held(ben, "Y7")).to_have_accessible_name("gelbe 7")
    expect(group(ben, 0, 0)).to_have_accessible_name("Satz von Ann: rote 7, blaue 7, grüne 7")


def test_a_newcomer_and_the_big_screen_can_switch(server, device):
    table = server.api.table(start=False)
    page = device()
    page.goto(f"{server.site_url}/t/{table.code}/")
    switch = page.locator("#join").get_by_role("button", name="Deutsch")
    expect(switch).to_be_in_viewport()
    switch.click()
    expect(page.locator("#join-title")).to_have_text("Setz dich dazu")
    page.goto(f"{server.site_url}/t/{table.code}/tv/")
    press(page, "Sprache")
    check_accessible(page)
    press(page, "English")
    expect(page.locator("#invite-title")).to_have_text("Scan to join")
    assert page.url.endswith("/tv/")


def test_from_the_lobby_to_the_finale(abroad):
    server, say = abroad.server, abroad.say
    rules = "name: Наши\nphases: [{needs: set of 3 + run of 4, judged: Красиво}, run of 7]"
    ours = server.api.save(rules)
    table = server.api.table(ours["code"], NAMES[:2], bots=1, start=False)
    host = sit_at(abroad.open(SMALL, reduced_motion="reduce"), server, table, 0)
    guest = abroad.open(SMALL, reduced_motion="reduce")
    guest.goto(f"{server.site_url}/t/{table.code}/")
    revised = {"yaml": f"{rules}\nnotes: [Чай]", "revision": 1}
    server.api.ok("PUT", f"rulesets/{ours['code']}/", revised, ours["edit_key"])
    expect(host.locator(".revised")).to_be_visible()
    check(abroad, table, host, guest)
    table.act(0, "use_rules", revision=2)
    look_into(abroad, host, "What changed")
    press(host, say("OK"))

    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    rig(server, table.code, position(["R7 B7 G7 R3 W B5 G6 R1", "B1 B2", "B3"], rules=rules))
    table.move(0, {"type": "lay", "groups": [cards.split() for cards in DOWN]})
    check(abroad, table, host)
    table.move(1, {"type": "judge", "accept": False})
    check(abroad, table, host, guest)
    press(host, say("Overrule: let it stand"))
    guest.locator("#ask [name=name]").fill(NAMES[2])
    press(guest, say("Ask for a seat"))
    look_into(abroad, host, "Let in")
    check(abroad, table, host, guest)
    press(host, say("No"))
    look_into(abroad, host, "Menu")
    held(host, "R1").tap()
    host.locator("[data-key=discard]").tap()
    expect(host.locator(".outcomes")).to_be_visible()
    check(abroad, table, host, guest)
    table.act(0, "end")
    expect(host.locator(".luck")).to_be_visible()
    check(abroad, table, host)


def test_the_menus_dialogs_and_the_big_screen(abroad):
    server = abroad.server
    rules = "name: Наши\nplayers: 2-6"
    page = abroad.open(SMALL, reduced_motion="reduce")
    page.goto(f"{server.site_url}/r/{server.api.save(rules)['code']}/play/")
    abroad.check(page)
    table = server.api.table(server.api.save(rules)["code"], NAMES[:2], bots=4, start=False)
    sit_at(page, server, table, 0)
    tv = tv_at(abroad, table)
    check(abroad, table, page, tv)
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    rig(server, table.code, position(["R1", *["B1 W"] * 5], [DOWN], rules))
    table.act(0, "stop_at", minutes=30)
    table.act(0, "pause")
    check(abroad, table, page, tv)
    for label in (
        *("What happened", "Invite", "Fair deals", "Change my name", "Leave the table"),
        *("Manage seats", "Change the time to stop", "End the game"),
    ):
        look_into(abroad, page, "Menu", label)
    table.act(0, "resume")
    table.move(0, {"type": "discard", "card": "R1"})
    check(abroad, table, page, tv)
    table.act(0, "end")
    expect(tv.locator(".luck")).to_be_visible()
    check(abroad, table, page, tv)


def faults_on_screens(abroad, table, page, tv):
    check(abroad, table, page, tv)
    if abroad.code != "de":  # No one need fit the made-up language.
        return []
    assert smallest_text(tv) >= (28,)
    faults = faults_of(tv)
    for width, height in [(1366, 657), (640, 360), (360, 560)]:
        page.set_viewport_size({"width": width, "height": height})
        faults += faults_of(page)
    return faults


@pytest.mark.parametrize(
    ("more", "discards"),
    [
        ("buying: {per_round: 3}\ndiscards: {saves: 2}", "G12"),
        ("discards: {piles: each, saves: 2}", "R1 | B2 | G3 | Y4"),
    ],
    ids=["buying", "piles"],
)
def test_every_button_fits(abroad, more, discards):
    hands = ["Y7 S W R5 B9 B10 G11", *["B1 B2 B3"] * 3]
    table = rigged(abroad.server, EVERY_BUTTON + more, hands, [DOWN, [], DOWN], discards=discards)
    table.move(0, {"type": "hit", "card": "Y7", "seat": 0, "group": 0})
    page = sit_at(abroad.open(SMALL, reduced_motion="reduce"), abroad.server, table, 0)
    tv = tv_at(abroad, table)
    expect(page.locator("#actions button")).to_have_count(5)
    assert faults_on_screens(abroad, table, page, tv) == []
    held(page, "W").tap()
    group(page, 0, 1).tap()
    look_into(abroad, page)
    table.move(0, {"type": "discard", "card": "S", "target": 2})
    assert faults_on_screens(abroad, table, page, tv) == []


def test_suits_and_an_offer_fit(abroad):
    rules, hands = "extends: shanghai\nname: Наши", ["JC 5S", "3H 4H", *["2S KH QD 9C W 3D"] * 2]
    groups = [[], [], [], ["set 5S 5H 2D", "run 10H JH 2S KH"]]
    table = rigged(abroad.server, rules, hands, groups, discards="9C", pile="4D " * 30)
    table.act(0, "options", offer_seconds=600)
    page = sit_at(abroad.open(SMALL, reduced_motion="reduce"), abroad.server, table, 2)
    tv = tv_at(abroad, table)
    table.move(0, {"type": "discard", "card": "JC"})
    assert faults_on_screens(abroad, table, page, tv) == []
    if abroad.code == "de":
        page.keyboard.press("k")  # For "Kaufen".
    else:
        press(page, abroad.say("Buy"))
    expect(page.locator("#offer .answers b")).to_be_visible()
    table.move(1, {"type": "draw", "from": "pile"})
    expect(held(page, "JC")).to_be_visible()
    assert faults_on_screens(abroad, table, page, tv) == []
    if abroad.code == "de":
        expect(page.locator(".outcome-line")).to_have_text("Du hast den Kreuz-Buben gekauft.")
