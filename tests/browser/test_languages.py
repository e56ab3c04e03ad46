"""Choosing a language, and the pages that belong to no app."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.editing import visit
from tests.browser.helpers import check_accessible, press

pytestmark = pytest.mark.browser


def test_the_browser_chooses_until_the_switch_is_used(server, device):
    page = device(locale="de-AT")
    page.goto(f"{server.site_url}/offline/?from=here")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    check_accessible(page)
    page.get_by_role("button", name="English").dblclick()
    expect(page.get_by_role("heading", name="Can't reach the site")).to_be_visible()
    assert page.url.endswith("/offline/?from=here")
    page.goto(f"{server.site_url}/nowhere/")
    expect(page.get_by_role("heading")).to_have_text("Not in this deck")
    press(page, "Deutsch")
    expect(page.get_by_role("heading")).to_have_text("Nicht in diesem Stapel")


def test_with_no_signal_the_switch_says_so_and_keeps_the_page(server, device):
    page = visit(device(), f"{server.site_url}/new/")
    page.fill("#name", "Friday")
    page.context.set_offline(True)
    press(page, "Deutsch")
    expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(page.locator("#name")).to_have_value("Friday")
    page.context.set_offline(False)
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#name")).to_have_value("Friday")


def test_the_switch_keeps_a_search_and_leaves_a_page_that_answered_a_form(server, device):
    page = device()
    page.goto(f"{server.site_url}/browse/")
    page.locator("[name=deck]").select_option("playing-cards")
    page.wait_for_url("**deck=playing-cards*")
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[name=deck]")).to_have_value("playing-cards")

    page.goto(f"{server.site_url}/r/classic/play/")
    page.locator("main form").first.evaluate("form => form.submit()")
    page.wait_for_selector(".languages[data-posted]")
    press(page, "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_switch_on_a_refusal_of_a_form_leads_back_to_the_form(server, device):
    page = visit(device(), f"{server.site_url}/new/")
    page.evaluate("() => Object.assign(editor, {action: '/nowhere/'}).submit()")
    expect(page.get_by_role("heading")).to_have_text("Not in this deck")
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url.endswith("/new/")


def test_a_form_waits_for_a_signal_and_keeps_its_way_back_through_typos(server, device):
    page = device()
    page.goto(f"{server.site_url}/accounts/login/?next=/mine/book/")
    for is_cut in (False, False, True):
        page.fill("[name=login]", "ann@example.com")
        page.fill("[name=password]", "a typo")
        page.context.set_offline(is_cut)
        with nullcontext() if is_cut else page.expect_navigation():
            page.locator("main button").click()
    expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(page.locator("[name=password]")).to_have_value("a typo")
    page.context.set_offline(False)
    press(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.url.endswith("?next=/mine/book/")


def test_a_form_reaches_a_site_on_a_machine_with_no_network(server, device):
    page = device()
    page.add_init_script("Object.defineProperty(navigator, 'onLine', {value: false})")
    page.goto(f"{server.site_url}/accounts/password/reset/")
    page.fill("[name=email]", "ann@example.com")
    page.locator("main button").click()
    page.wait_for_url("**/reset/done/")


def test_the_pages_for_when_things_go_wrong(abroad):
    page = abroad.open()
    for path in ("/offline/", "/nowhere/", "/t/NOSUCHCODE/"):
        page.goto(abroad.server.site_url + path)
        abroad.check(page)
