import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.browser.helpers import check_accessible, follow, open_private_link, press

pytestmark = pytest.mark.browser


def test_a_family_merges_two_names_and_leaves_a_game_out(device, server):
    page = device()
    for players in (["Mum", "Ben"], ["Annabel", "Ben"]):
        pad = server.api.pad(players=players)
        pad.enter({"laid_down": True, "went_out": True}, {"points": 50})
        pad.act("end")
        open_private_link(page, f"{server.site_url}/s/{pad.code}/", pad.key)
    follow(page, "Mine")
    check_accessible(page)
    follow(page, "Mum")
    page.get_by_label("Count Mum as").fill("Anabel")
    press(page, "Merge")
    expect(page.get_by_text("Did you mean “Annabel”?")).to_be_in_viewport()
    check_accessible(page)
    page.get_by_label("Count Mum as").fill("annabel")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Ben 2 0 0")).to_be_visible()
    page.goto(f"{server.site_url}/mine/book/games/")
    check_accessible(page)
    with double_tap(page.get_by_role("button", name="Leave out").first):
        expect(page.get_by_role("button", name="Put back")).to_be_visible()
        page.wait_for_load_state()
    follow(page, "People")
    expect(page.get_by_role("row", name="Annabel 1 1 0 0 1")).to_be_visible()
