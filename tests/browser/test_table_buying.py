"""Several phones, a bot and the big screen, when a discard is on offer."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.browser.helpers import check_accessible, hand_of, held, press, sit_at, view_of
from tests.browser.network import Network
from tests.browser.seating import named, sit
from tests.support.buying import RULES

pytestmark = pytest.mark.browser
HANDS = ["R5 R6 R7", "B1 B2", "G1 G2", "Y3 Y4", "B10 G11"]
PILE = "Y7 Y8 Y9 Y10 Y11 Y12 B9 B10 B11 B12"


def offered_the_blue_1(server, device):
    ann = device(reduced_motion="reduce")
    table = sit(server, ann, HANDS[:4], rules=RULES, pile=PILE)
    table.act(0, "options", offer_seconds=600)
    table.move(0, {"type": "discard", "card": "R5"})
    table.move(1, {"type": "draw", "from": "discard"})
    table.move(1, {"type": "discard", "card": "B1"})
    return ann, table


def test_a_contested_card_goes_to_the_first_in_order_however_slow_their_phone(server, device):
    ann, cy, di, tv = (device(reduced_motion="reduce") for _ in range(4))
    table = sit(server, ann, HANDS, rules=RULES, bots=1, pile=PILE)
    table.act(0, "options", offer_seconds=600)
    network = Network(cy)
    sit_at(cy, server, table, 2)
    sit_at(di, server, table, 3)
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    held(ann, "R5").tap()
    press(ann, "Discard red 5")
    for page, names in [(ann, "Cy, Di"), (cy, "you, Di"), (di, "Cy, you"), (tv, "Cy, Di")]:
        expect(page.locator("#offer .terms")).to_have_text(f"Price: 1 cardDeciding: {names}")
        expect(page.locator("#offer > .card")).to_have_accessible_name("red 5")
        expect(page.locator("#offer .countdown")).not_to_be_empty()
    expect(named(ann, "Buy")).to_have_count(0)
    check_accessible(di)

    with double_tap(named(di, "Buy")):
        expect(di.locator("#offer .answers")).to_have_text("You asked for it")
    di.reload()
    expect(di.locator("#offer .answers")).to_have_text("You asked for it")
    table.move(1, {"type": "draw", "from": "pile"})
    expect(tv.locator("#status")).to_have_text("Waiting for buyers")

    view_of(cy)
    network.cut()
    press(cy, "Buy")
    expect(cy.locator("#toast")).not_to_be_empty()
    network.mend()
    expect(cy.locator("#offer")).not_to_contain_class("shifting")
    cy.keyboard.press("b")
    for page, outcome in [
        (cy, "You bought the red 5."),
        (di, "Cy was ahead of you, and got the red 5."),
        (tv, "Cy bought the red 5."),
    ]:
        expect(page.locator("#offer .outcome-line")).to_have_text(outcome)
        expect(page.locator('[data-seat="2"] .reserve')).to_have_text("1 buy left")
    expect(cy.locator("#log")).to_contain_text("You took the yellow 7 from the pile.")
    assert (hand_of(cy), hand_of(di)) == (["G1", "G2", "R5", "Y7"], ["Y3", "Y4"])


@pytest.mark.slow
def test_whoever_asks_and_gets_nothing_is_told_why(server, device):
    ann, table = offered_the_blue_1(server, device)
    view_of(ann)
    ann.locator("#discards").tap()
    expect(ann.locator("#toast")).to_have_text("To buy it, choose Buy.")
    press(ann, "Buy")
    expect(ann.locator("#offer .answers")).to_have_text("You asked for it")
    table.move(2, {"type": "draw", "from": "discard"})
    table.move(2, {"type": "discard", "card": "G1"})
    expect(ann.locator("#offer .outcome-line")).to_have_text("The blue 1 was taken free.")

    ann.route("**/moves/", lambda route: route.abort())
    press(ann, "Buy")
    table.act(0, "options", offer_seconds=1)
    expect(ann.locator("#offer .answers")).to_have_text("Too late")
    table.move(3, {"type": "draw", "from": "pile"})
    expect(ann.locator("#offer .outcome-line")).to_have_text("You asked too late for the green 1.")


def test_an_answer_that_hangs_doesnt_hold_up_the_turn_that_follows(server, device):
    table = sit(server, device(), HANDS[:3], rules=RULES, pile=PILE)
    table.act(0, "options", offer_seconds=600)
    table.move(0, {"type": "discard", "card": "R5"})
    cy = sit_at(device(reduced_motion="reduce"), server, table, 2)
    hanging = []
    cy.route("**/moves/", lambda route: hanging.append(route))
    press(cy, "Pass")
    table.move(1, {"type": "draw", "from": "discard"})
    table.move(1, {"type": "discard", "card": "B1"})
    expect(cy.locator("#pile")).to_contain_class("lit")
    cy.locator("#discards").tap()
    expect(cy.locator("#hand .card")).to_have_count(3)
    assert (hand_of(cy), len(hanging)) == (["B1", "G1", "G2"], 1)
    hanging[0].abort()


@pytest.mark.slow
def test_a_draw_is_answered_at_once_while_a_bot_is_seen_to_buy(server, device):
    hands = ["R5 R6", "B1 B2", "G5 B5 G9 Y9 R2 G1 B3 Y4 R11 G12"]
    table = sit(server, device(), hands, rules=RULES, bots=1, pile=PILE)
    table.move(0, {"type": "discard", "card": "R5"})
    ben = sit_at(device(pace="quick"), server, table, 1)
    expect(ben.locator("#pile")).to_contain_class("lit")
    ben.clock.install(time=0)
    ben.clock.pause_at(3600)
    ben.locator("#pile").tap()
    expect(ben.locator("#pile")).not_to_contain_class("lit")
    ben.clock.resume()
    expect(ben.locator("#offer .outcome-line")).to_have_text("Bolt bought the red 5.")


@pytest.mark.slow
def test_the_host_sets_the_time_silence_passes_and_a_player_can_ask_to_be_left_alone(
    server, device
):
    ann = device(reduced_motion="reduce")
    table = sit(server, ann, HANDS[:3], rules=RULES, pile=PILE)
    press(ann, "Menu")
    ann.get_by_label("Time to buy").select_option("20")
    ann.keyboard.press("Escape")
    cy = sit_at(device(reduced_motion="reduce"), server, table, 2)
    assert view_of(cy)["offer_seconds"] == 20
    table.move(0, {"type": "discard", "card": "R5"})
    table.move(1, {"type": "draw", "from": "pile"})
    expect(cy.locator("#status")).to_have_text("Buy the red 5?")
    table.act(0, "options", offer_seconds=1)
    expect(cy.locator("#status")).to_have_text("Ben's turn")
    assert hand_of(cy) == ["G1", "G2"]

    press(ann, "Don't ask me this round")
    expect(named(ann, "Ask me again")).to_be_visible()
    table.move(1, {"type": "discard", "card": "B1"})
    assert view_of(ann)["offer"]["waiting"] == []
    expect(ann.locator("#offer .answers")).to_have_text("You passed")


def test_an_offer_that_comes_straight_after_another_is_the_one_answered(server, device):
    di = device(reduced_motion="reduce")
    table = sit(server, device(), HANDS[:4], rules=RULES, pile=PILE)
    table.act(0, "options", offer_seconds=600)
    table.move(0, {"type": "discard", "card": "R5"})
    sit_at(di, server, table, 3)
    expect(di.locator("#status")).to_have_text("Buy the red 5?")
    table.act(0, "give_to_bot", id=table.view()["seats"][1]["id"])
    for seat in (2, 3):
        table.move(seat, next(move for move in table.view(seat)["legal"] if move["type"] == "pass"))
    offer = view_of(di)["offer"]
    assert offer["card"] != "R5"
    press(di, "Buy")
    expect(di.locator("#offer .answers")).to_have_text("You asked for it")


@pytest.mark.slow
def test_when_the_answers_go_a_late_tap_reaches_nothing_in_their_place(server, device):
    ann, table = offered_the_blue_1(server, device)
    named(ann, "Buy").tap(trial=True)
    ann.clock.install(time=0)
    ann.clock.pause_at(3600)
    table.move(2, {"type": "draw", "from": "discard"})
    expect(named(ann, "Buy")).to_have_count(0)
    expect(ann.locator("#offer")).to_contain_class("shifting")
