"""Coming, going and being told, on phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, hand_of, open_private_link, press, sit_at
from tests.browser.network import Network
from tests.browser.seating import watch
from tests.support.server import wait_for

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def names(table):
    return [seat["label"] for seat in table.view()["seats"]]


def banners(page):
    return page.locator("#banners")


def test_only_the_one_named_is_removed_and_a_lost_reply_adds_one_bot(server, device):
    table = server.api.table(people=["Ann", "Ben", "Cy", "Di", "Ed"], start=False)
    page = sit_at(device(), server, table, 0)
    box = page.get_by_role("button", name="Remove Ben").bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The second tap is aimed at the very moment that the next row arrives.
    page.evaluate(
        """([x, y]) => new MutationObserver((_, watcher) => {
            watcher.disconnect();
            document.elementFromPoint(x, y).click();
        }).observe(document.querySelector("#lobby"), { childList: true, subtree: true })""",
        finger,
    )
    page.touchscreen.tap(*finger)
    expect(page.locator(".roster li")).to_have_count(4)
    for label in ("Menu", "Manage seats", "Di", "Remove from the table"):
        press(page, label)
    table.act(2, "remove", seat=1)
    expect(page.locator(".roster li")).to_have_count(3)
    press(page, "Remove")
    expect(page.locator(".roster .who")).to_have_text(["Ann", "Ed"])
    Network(page).lose_reply("/seats/")
    press(page, "Add a bot")
    expect(page.locator("#toast")).to_contain_text("Can't reach")
    with page.expect_response("**/seats/"):
        press(page, "Add a bot")
    assert names(table) == ["Ann", "Ed", "Bolt"]


def test_the_offer_of_a_seat_follows_the_table_and_people_are_told(server, device):
    table = server.api.table(people=["Ann"], bots=5, start=False)
    page = device()
    page.goto(f"{server.site_url}/t/{table.code}/")
    expect(page.locator("#join")).to_contain_text("This table is full")
    expect(page.get_by_label("Your name")).to_be_hidden()
    table.act(0, "remove", seat=5)
    page.get_by_label("Your name").fill("Ann")
    press(page, "Sit down")
    expect(page.locator(".roster .who").last).to_have_text("Ann (2)")
    table.act(0, "remove", seat=5)
    expect(banners(page)).to_have_text("The host removed you from this table.")
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    press(page, "Ask for a seat")
    expect(banners(page)).to_contain_text("You have asked for a seat")
    page.goto("about:blank")
    table.act(0, "turn_away", id=table.view()["waiting"][0]["id"])
    page.go_back()
    expect(banners(page)).to_have_text("The host turned down your request for a seat.")
    check_accessible(page)
    table.act(0, "end")
    expect(page.locator("#join")).to_be_hidden()


def test_a_lost_seat_is_handed_back_in_front_of_everyone(server, device):
    table = server.api.table(bots=4)
    host, old, new = (
        sit_at(device(), server, table, 0),
        sit_at(device(), server, table, 1),
        device(),
    )
    hand = sorted(table.view(1)["hand"])
    new.goto(host.url)
    new.get_by_text("Lost your seat?").click()
    new.get_by_label("I was playing as").select_option(label="Ben")
    press(new, "Ask for it back")
    press(host, "Hand it over")
    expect(host.get_by_role("dialog")).to_contain_text("Ben seems to be here already")
    host.get_by_role("dialog").get_by_role("button", name="Hand it over").click()
    expect(new.locator("#hand .card")).to_have_count(10)
    assert sorted(hand_of(new)) == hand
    expect(banners(old)).to_have_text("The host handed your seat to another device.")
    assert hand_of(old) == []
    host.reload()
    expect(banners(host)).to_contain_text("The host handed Ben's seat to another device.")
    press(host, "OK")
    expect(banners(host)).to_be_empty()


def test_a_latecomer_can_be_given_a_negative_score(server, device):
    table = server.api.table()
    server.api.ok("POST", table.path + "seats/", {"name": "דן", "wait": True})
    page = sit_at(device(), server, table, 0)
    press(page, "Let in")
    page.get_by_label("Score").fill(" −20")
    Network(page).lose_reply("/actions/")
    toasts = watch(page, "#toast")  # A push that comes after the message clears it at once.
    press(page, "Give them a seat")
    assert wait_for(lambda: any("Can't reach" in text for text in toasts()))
    press(page, "Give them a seat")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#toast")).to_be_empty()
    expect(page.locator('[data-seat="2"] .held')).to_be_hidden()
    expect(page.locator('[data-seat="2"]')).to_contain_text("\u2068דן\u2069Phase 1 · -20 pts")


def test_revised_rules_are_offered_and_then_reach_every_phone(server, device):
    saved = server.api.save("name: Ours\nphases: [run of 4]")
    table = server.api.table(saved["code"], start=False)
    host, guest = (sit_at(device(), server, table, seat) for seat in (0, 1))

    def revise(phase, replacing):
        body = {"yaml": f"name: Ours\nphases: [{phase}]", "revision": replacing}
        server.api.ok("PUT", f"rulesets/{saved['code']}/", body, saved["edit_key"])

    revise("run of 5", 1)
    expect(guest.locator(".revised")).to_contain_text("run of 5")
    check_accessible(host)
    press(host, "Use the new rules")
    expect(banners(guest)).to_contain_text("This table now plays by newer rules.")
    press(guest, "What changed")
    expect(guest.get_by_role("dialog")).to_contain_text("run of 5")
    press(guest, "Close")
    press(host, "Start the game")
    expect(guest.locator("#own")).to_contain_text("run of 5")
    revise("run of 6", 2)
    table.act(0, "end")
    press(guest, "Rematch with the new rules")
    press(guest, "Start the game")
    expect(guest.locator("#own .kind")).to_contain_text("run of 6")


def test_a_pin_that_never_arrived_isnt_shown_as_made(server, device):
    saved, page = server.api.save("name: Ours"), device()
    open_private_link(page, f"{server.site_url}/r/{saved['code']}/", saved["edit_key"])
    sit_at(page, server, server.api.table(saved["code"], start=False), 0)
    Network(page).cut()
    page.locator("[data-pin]").click()
    expect(page.locator("#toast")).to_contain_text("Can't reach")
    expect(page.locator("[data-pin]")).not_to_be_checked()
