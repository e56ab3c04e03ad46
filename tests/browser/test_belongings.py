from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.browser.helpers import check_accessible, open_private_link, press, sit_at, view_of
from tests.browser.network import Network

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_private_link_can_be_withdrawn(device, server):
    owner, friend = device(), device()
    owner.goto(f"{server.site_url}/new/")
    press(owner, "Save and share")
    owner.get_by_role("button", name="Get my private link").dblclick()
    url, key = owner.get_by_role("textbox", name="Private link").input_value().split("#key=")
    open_private_link(friend, url, key)
    press(owner, "Close")
    press(owner, "Private edit link")
    expect(owner.locator("[data-link]")).to_have_text(["The link aboveOpened on 1 deviceWithdraw"])
    check_accessible(owner)
    press(owner, "Withdraw")
    press(owner, "Withdraw it")
    expect(owner.locator("[data-link]")).to_have_count(0)
    assert friend.reload().status == 403
    owner.get_by_role("button", name="Make a new link").dblclick()
    expect(owner.get_by_role("textbox", name="Private link")).to_be_visible()
    owner.reload()
    press(owner, "Private edit link")
    expect(owner.get_by_role("button", name="Make a new link")).to_be_visible()
    expect(owner.locator("[data-link]")).to_have_count(1)


def test_a_friends_link_asks_before_it_takes_your_seat(device, server):
    table = server.api.table()
    ben = sit_at(device(), server, table, 1)
    ben.goto(f"{ben.url}#key={table.keys[0]}")
    press(ben, "Stay as Ben")
    expect(ben).to_have_url(f"{server.site_url}/t/{table.code}/")
    assert view_of(ben)["you"] == 1
    ben.goto(f"{ben.url}#key={table.keys[0]}")
    with ben.expect_event("load"):
        press(ben, "Play as Ann")
    assert view_of(ben)["you"] == 0
    ben.goto(f"{server.site_url}/mine/")
    press(ben, "Play as Ben")
    ben.wait_for_selector("#table[data-version]")
    assert view_of(ben)["you"] == 1


def test_a_double_tap_does_not_reach_the_page_that_it_opens(device, server):
    page = device()
    page.goto(f"{server.site_url}/mine/")
    join = page.get_by_role("link", name="Join", exact=True)
    with double_tap(join):
        page.wait_for_url("**/join/")
        join.evaluate("link => link.onclick = () => !(window.wasTapped = true)")
    assert not page.evaluate("window.wasTapped")
    join.tap()
    assert page.evaluate("window.wasTapped")


def sign_up_in_another_tab(page, server, email):
    tab = page.context.new_page()
    tab.goto(f"{server.site_url}/accounts/signup/")
    tab.get_by_label("Email").fill(email)
    tab.get_by_label("Password").fill("a long secret")
    press(tab, "Create account")
    tab.wait_for_url("**/mine/")
    return tab


def test_an_open_table_follows_another_tab_that_signs_in_and_out(device, server):
    table = server.api.table(people=["Ann", "Ben", "Cy"])
    ben = sit_at(device(), server, table, 1)
    ben.evaluate("window.isSamePage = true")
    tab = sign_up_in_another_tab(ben, server, "two-tabs@example.com")
    table.act(0, "remove", seat=2)  # Every socket looks again at who holds what.
    assert view_of(ben)["you"] == 1
    expect(ben.locator("#hand .card")).to_have_count(10)
    assert ben.evaluate("window.isSamePage")
    tab.goto(f"{server.site_url}/accounts/logout/")
    tab.locator("main button").click()
    expect(ben.locator("#join")).to_be_visible()
    expect(ben.locator("#hand .card")).to_have_count(0)


def test_a_name_typed_before_signing_up_in_another_tab_still_sits_down(device, server):
    table, page = server.api.table(people=["Ann"], start=False), device()
    page.goto(f"{server.site_url}/t/{table.code}/")
    page.get_by_label("Your name").fill("Ben")
    sign_up_in_another_tab(page, server, "stale-form@example.com")
    press(page, "Sit down")
    expect(page.locator(".roster .who")).to_have_text(["Ann", "Ben"])


def test_a_private_link_opens_after_a_full_stop_a_lost_script_and_a_lost_reply(device, server):
    table, page = server.api.table(), device()
    Network(page).lose_reply("/claim/")
    page.route("**/claims.js", lambda route: route.abort(), times=1)
    page.goto(f"{server.site_url}/t/{table.code}/#key={table.keys[1]}.")
    with page.expect_event("requestfailed", lambda request: "/claim/" in request.url):
        press(page, "Try again")
    with page.expect_event("load"):
        press(page, "Try again")
    assert view_of(page)["you"] == 1


# These two never have the same date, so at least one differs from UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_dates_are_in_the_readers_time_zone(device, server, zone):
    page = device(timezone_id=zone, locale="en-US")
    page.goto(f"{server.site_url}/r/{server.api.save('name: Ours')['code']}/history/")
    saved = datetime.fromisoformat(page.locator("time").get_attribute("datetime"))
    local = saved.astimezone(ZoneInfo(zone))
    expect(page.locator("time")).to_have_text(f"{local:%b} {local.day}, {local.year}")


def test_only_the_guest_who_owns_a_scorepad_is_told_to_keep_its_link(device, server):
    pad, page = server.api.pad(open_to_all=True), device()
    page.goto(url := f"{server.site_url}/s/{pad.code}/")
    page.wait_for_selector("#pad[data-version]")
    expect(page.get_by_text("keep your private link")).to_be_hidden()
    open_private_link(page, url, pad.key)
    expect(page.get_by_text("keep your private link")).to_be_visible()
