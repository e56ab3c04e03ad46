"""Choosing a language, and the pages that belong to no app."""

import pytest
from playwright.sync_api import expect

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


def test_the_pages_for_when_things_go_wrong(abroad):
    page = abroad.open()
    for path in ("/offline/", "/nowhere/", "/t/NOSUCHCODE/"):
        page.goto(abroad.server.site_url + path)
        abroad.check(page)
