"""The house rules that add something to a table, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, drag, spot
from tests.browser.helpers import check_accessible, hand_of, held, press, view_of
from tests.browser.seating import DOWN, WITH_PILES, group, named, sit

pytestmark = pytest.mark.browser
DRAW = {"type": "draw", "from": "pile"}


@pytest.fixture
def page(device):
    return device(reduced_motion="reduce")


def pile(page, number):
    return page.locator(f'#piles [data-pile="{number}"]')


def pass_turns(table, *seats):
    """Each draws, and discards the card drawn."""
    for seat in seats:
        table.move(seat, DRAW)
        legal = table.view(seat)["legal"]
        table.move(seat, next(m for m in legal if (m["type"], m.get("card")) == ("discard", "Y1")))


def test_shared_piles_and_saved_cards_by_keyboard_and_by_drag(server, page):
    rules = "discards: {piles: 2, saves: 1}"
    table = sit(server, page, ["R2 R3 R4", "B1"], rules=rules, step="draw", discards="G12 | B7")
    named(page, "Discard pile 2, blue 7").press("Enter")
    held(page, "R2").press("Enter")
    named(page, "Discard red 2").press("Enter")
    named(page, "Pile 1, on the green 12").press("Enter")
    expect(pile(page, 0)).to_have_attribute("data-card", "R2")
    pass_turns(table, 1)
    expect(page.locator("#pile")).to_contain_class("lit")
    page.locator("#pile").tap()
    expect(page.locator("#hand .card")).to_have_count(4)
    drag(page, spot(held(page, "R3")), spot(page.locator("#saved")))
    expect(page.locator("#ticker")).to_have_text("You saved the red 3.")
    pass_turns(table, 1)
    view_of(page)
    check_accessible(page)
    named(page, "Your saved cards: red 3").press("Enter")
    expect(page.locator("#ticker")).to_have_text("You took your saved red 3.")
    held(page, "R4").tap()
    pile(page, 1).tap()
    expect(pile(page, 1)).to_have_attribute("data-card", "R4")


@pytest.mark.slow
def test_action_cards_and_a_group_at_a_time_are_followed_on_the_big_screen(server, device, page):
    hands = ["R7 B7 G7 X1 X2 R2 R3", "B1 B2", "G1 G2"]
    table = sit(server, page, hands, rules=WITH_PILES, discards="| | G12", phases=(1, 1, 1))
    tv = device({"viewport": {"width": 1280, "height": 720}}, pace="quick")
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    expect(tv.locator("#direction")).to_contain_text("Clockwise")
    press(page, "Lay down")
    press(page, "Lay these down")
    expect(tv.locator("#ticker")).to_have_text("Ann laid down part of phase 1.")
    expect(tv.get_by_role("img", name="Still to lay: set of 3")).to_be_visible()
    held(page, "X1").tap()
    press(page, "Discard Reverse")
    expect(page.locator("#direction")).to_contain_text("Cy follows you")
    expect(tv.locator("#direction")).to_contain_text("Counterclockwise")
    pass_turns(table, 2, 1)
    expect(tv.locator('#piles [data-pile="1"]')).to_have_attribute("data-card", "Y1")
    named(page, "Cy's discard pile, yellow 1").tap()
    expect(page.locator("#hand .card")).to_have_count(4)
    held(page, "X2").tap()
    press(page, "Discard Draw Two")
    press(page, "Ben: ", exact=False)
    expect(tv.locator("#log")).to_contain_text("Ann made Ben take 2 cards.")
    expect(tv.locator('[data-seat="1"] .held b')).to_have_text("4")
    expect(tv.locator("#aside")).to_contain_text("2 set aside")


def test_an_extra_group_a_double_tapped_hit_and_a_last_turn(server, page):
    rules = "groups: {extra: [run of 4]}\nlast_turn: yes\nbuying: {per_round: 2}"
    sit(server, page, ["R1 R2 B3 G4 Y7 Y12", "B1", "B2"], DOWN, rules)
    expect(page.locator(".reserve")).to_have_text(["2 buys left"] * 2)
    press(page, "New group")
    press(page, "Lay these down")
    expect(group(page, 0, 2)).to_have_count(1)
    held(page, "Y7").tap()
    with double_tap(group(page, 0, 0)):
        expect(page.locator("#hand .card")).to_have_count(1)
    expect(page.locator("#toast")).to_be_empty()
    held(page, "Y12").press("Enter")
    named(page, "Discard yellow 12").press("Enter")
    expect(page.locator("#dragging")).to_have_text("You are out. The others have a last turn.")
    expect(page.locator(".reserve")).to_have_count(0)


def test_a_whole_hand_goes_down_and_the_last_phase_wins_on_the_spot(server, page):
    rules = "hand_size: 5\nlay_down: whole_hand\nphases: [run of 4]\ngame_end: {finish: at_once}"
    sit(server, page, ["R1 R2 B3 G4 Y5 Y6", "B1"], rules=rules)
    expect(page.locator("#goal")).to_have_text("It takes your whole hand.")
    press(page, "Lay down")
    assert hand_of(page) == []
    press(page, "Lay these down")
    expect(page.locator("#results .winner")).to_have_text("Ann won!")
