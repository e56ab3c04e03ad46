"""Ordinary playing cards at a table."""

import pytest
from playwright.sync_api import expect

from games.site.templatetags.cards import cards
from rules import load
from tests.browser.fingers import double_tap
from tests.browser.helpers import check_accessible, hand_of, held, press, weight
from tests.browser.network import Network
from tests.browser.seating import group, sit

pytestmark = pytest.mark.browser
SHANGHAI = "extends: shanghai"
PILES = {"discards": "9C", "pile": "4D " * 30}
BLACK, GREEN = "rgb(32, 36, 46)", "rgb(27, 122, 61)"


def test_a_wild_number_shows_what_it_stands_for_and_can_be_swapped_out_of_a_run(server, device):
    page = device(reduced_motion="reduce")
    groups = [["set 5S 5H 5D"], ["run 10H JH 2S KH", "run AC 2C 3C 4C", "set QS QD 2D"]]
    sit(server, page, ["QH 3D 10S 2H 4C W", "3H", "3D"], groups, SHANGHAI, **PILES)
    assert weight(page, (".js", ".css")) < 150_000
    assert hand_of(page) == ["3D", "4C", "10S", "QH", "2H", "W"]
    press(page, "Sort by suit")
    assert hand_of(page) == ["10S", "QH", "4C", "3D", "2H", "W"]
    expect(group(page, 1, 0)).to_have_accessible_name(
        "Ben's run: 10 of hearts, Jack of hearts, wild 2 of spades as Queen of hearts, "
        "King of hearts"
    )
    expect(group(page, 1, 0).locator(".wild.suit-S .means.suit-H")).to_have_attribute(
        "data-mark", "Q"
    )
    expect(group(page, 1, 1).locator(".wild")).not_to_have_attribute("data-means", "2")
    in_python = cards(["AC", "2C", "3C", "4C"], load(SHANGHAI).cards)
    assert group(page, 1, 1).locator(".cards").inner_html() in in_python
    check_accessible(page)

    held(page, "QH").tap()
    group(page, 1, 0).tap()
    expect(held(page, "2S")).to_have_accessible_name("wild 2 of spades")
    expect(page.locator("#ticker")).to_have_text(
        "You swapped the Queen of hearts for a wild card in Ben's group."
    )


@pytest.mark.slow
def test_four_colors_are_remembered_and_printed_and_the_menu_outlasts_a_cut(server, device):
    page = device(reduced_motion="reduce")
    sit(server, page, ["4C 5D", "3H", "3D"], rules=SHANGHAI, **PILES)
    expect(held(page, "4C")).to_have_css("color", BLACK)
    network = Network(page)
    network.cut()
    press(page, "Menu")
    expect(page.locator("#toast")).not_to_be_empty()
    network.mend()
    press(page, "Menu")
    with double_tap(page.get_by_role("checkbox", name="A color for each suit")):
        expect(held(page, "4C")).to_have_css("color", GREEN)
    page.reload()
    press(page, "Menu")
    expect(page.get_by_role("checkbox", name="A color for each suit")).to_be_checked()
    page.emulate_media(media="print")
    expect(held(page, "4C")).to_have_css("color", GREEN)


def test_a_contracts_terms_are_kept_apart_and_a_refusal_is_said_once(server, device):
    page = device(reduced_motion="reduce")
    rules = "extends: contract\nphases: [{needs: 2 runs of 4, hand_size: 8, lay_down: whole_hand}]"
    run = ["3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S"]
    sit(server, page, [" ".join(run), "3H", "3D"], rules=rules, **PILES)
    expect(page.locator("#goal")).to_have_text("8 cards dealt · It takes your whole hand.")
    page.locator('[data-key="tray 0"]').tap()
    for card in run:
        held(page, card).tap()
    press(page, "Lay these down")
    expect(page.locator("#toast")).to_have_text(
        "A run may not start right after another of its suit ends."
    )


def test_no_one_is_told_to_hit_in_the_turn_that_they_lay_down_if_they_may_not(server, device):
    page = device(reduced_motion="reduce")
    sit(server, page, ["5S 5H 5D 9S 9H 9D 5C KC", "3H", "3D"], rules=SHANGHAI, **PILES)
    press(page, "Lay down")
    press(page, "Lay these down")
    expect(page.locator("#status")).to_have_text("Pick a card to discard")
