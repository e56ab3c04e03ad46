"""The playtest in other languages."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_playtest_as_it_fills_in(abroad):
    page = abroad.open()
    page.goto(f"{abroad.server.site_url}/r/kids/playtest/")
    expect(page.locator(".bars strong").last).not_to_be_empty()
    abroad.check(page)


def test_a_finished_playtest(abroad):
    page = abroad.open()
    page.goto(f"{abroad.server.site_url}/r/kids/playtest/?players=2")
    expect(page.locator("[data-playtest] .playtest:not(.running)")).to_be_visible(timeout=180_000)
    abroad.check(page)
