"""The editor, for a family that plays with ordinary cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import checked, expect_phases, paste, upload, visit
from tests.browser.helpers import code_of, press


def test_three_changes_to_shanghai_and_its_qr_code_take_six_taps(server, device):
    page = device()
    page.goto(server.site_url)
    for name in ("Carioca", "Change Carioca", "Create house rules"):
        expect(page.get_by_role("link", name=name, exact=True).first).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Change Shanghai Rummy").tap()
    checked(page).get_by_role("link", name="Buys").tap()
    page.get_by_role("button", name="Unlimited").tap()
    page.locator("[data-setting='wilds.numbers']").get_by_role("button", name="None").tap()
    page.get_by_role("radio", name="High", exact=True).tap()
    page.get_by_role("button", name="Save and share").tap()
    expect(page.locator("img[src$='qr.svg']").first).to_be_in_viewport()
    assert server.api.ok("GET", f"rulesets/{code_of(page)}/")["yaml"] == (
        "name: House rules\nextends: shanghai\ngroups:\n  aces: high\nwilds:\n  numbers: []\n"
        "buying:\n  per_round: unlimited\n"
    )


@pytest.mark.slow
def test_the_words_follow_the_deck_and_sizes_take_one_step(server, device):
    page = visit(device(), f"{server.site_url}/new/?from=contract")
    upload(page, b"milk\neggs")
    expect(page.locator("#toast")).to_contain_text("list of contracts. A list has a contract on")
    paste(page, "2 books\n1 book and 1 run\n7 cards of one color\n2 runs", "contracts")
    page.get_by_role("button", name="Use sets of 3 and runs of 4").first.dblclick()
    expect_phases(
        page, "2 sets of 3", "1 set of 3 + 1 run of 4", "7 cards of one color", "2 runs of 4"
    )
    press(page, "Undo")
    expect_phases(page, "2 books", "1 book and 1 run", "7 cards of one color", "2 runs")

    press(page, "Phase 10 cards")
    expect(page.get_by_role("heading", name="The phases").first).to_be_visible()
    expect(page.get_by_label("How many Jokers?")).to_have_count(0)
    expect(page.locator("[name=hand_size]")).to_be_hidden()
    press(page, "Undo")
    expect(page.get_by_role("textbox", name="How many Jokers?")).to_be_visible()
    press(page, "Add a contract")
    expect(page.get_by_role("button", name="Remove this contract")).to_have_count(5)
    page.locator("details:has([data-tool=deck]) > summary").tap()
    press(page, "Choose a bigger deck")
    page.get_by_role("dialog").get_by_label("How many packs?").fill("0")
    expect(page.locator("dialog[open] input:invalid")).to_have_count(1)
