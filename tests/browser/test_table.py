import json
import re

import pytest
from playwright.sync_api import expect

from rules import load
from tests.browser.conftest import DESKTOP
from tests.browser.helpers import (
    check_accessible,
    hand_of,
    held,
    play_to_the_end,
    press,
    sit_at,
    view_of,
    weight,
)
from tests.support.positions import position
from tests.support.rigging import rig
from tests.support.server import wait_for

pytestmark = pytest.mark.browser
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Bartholomew the Third"]
DOWN = [["R7 B7 G7", "R9 B9 G9"]]


@pytest.fixture
def seated(server, device):
    """Seat 0's page at a table in the given position, and the table."""

    def seat(hands, groups=(), rules="{}", page=None, **where):
        table = server.api.table(server.api.save(rules)["code"], NAMES[: len(hands)])
        rig(server, table.code, position(hands, groups, rules, **where))
        return sit_at(page or device(), server, table, 0), table

    return seat


def group(page, seat, index):
    return page.locator(f'[data-key="group {seat} {index}"]')


def test_six_players_and_fifteen_cards_fit_a_small_phone(seated):
    hand = " ".join(f"R{number}" for number in range(1, 13)) + " W S B1 B2"
    groups = [[], *[["R12 B12 W G12", "R3 W B5 G6 Y7 R8"]] * 5]
    page, _ = seated([hand, *["B1"] * 5], groups, "hand_size: 15")
    for part in page.locator(
        "#hand .card, #piles .card, #own .card, .group, #actions button"
    ).all():
        expect(part).to_be_in_viewport(ratio=1)
    expect(group(page, 1, 1).locator(".W")).to_have_attribute("data-means", "4")
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    assert weight(page, (".js", ".css")) < 150_000
    check_accessible(page)


def test_laying_down_before_drawing_says_to_draw_first(seated):
    page, _ = seated(["R7 B7 G7 R9 B9 G9 R1", "B1"], step="draw")
    press(page, "Lay down")
    expect(page.locator("#toast")).to_contain_text("Draw first")


def test_a_barred_last_card_is_explained_before_and_after(seated, server, device):
    page, table = seated(["W", "B1"], DOWN, "last_card: natural\nadvance: {after_misses: 1}")
    friend = sit_at(device(), server, table, 1)
    held(page, "W").tap()
    press(page, "Discard Wild")
    expect(page.get_by_role("dialog")).to_contain_text("You can't go out by discarding a Wild.")
    press(page, "Discard it anyway")
    expect(page.locator("#ticker")).to_have_text("You aren't out: you had to draw the yellow 1.")
    expect(friend.locator("#ticker")).to_have_text("Ann isn't out, and had to draw a card.")
    friend.locator("#pile").tap()
    expect(page.locator("#ticker")).to_have_text("Ben drew a card.")
    table.move(1, {"type": "discard", "card": "B1"})
    rig(server, table.code, position(["R1", "B1"], DOWN, "advance: {after_misses: 1}"))
    table.move(0, {"type": "discard", "card": "R1"})
    expect(page.locator("#results .notice")).to_contain_text("Ben has missed often enough")


def test_a_double_tap_draws_once_and_discards_nothing(seated):
    page, table = seated(["R1 R2", "B1"], step="draw")
    page.locator("#discards").dblclick()
    held(page, "G12").dblclick()
    page.reload()
    expect(page.get_by_role("button", name="Discard pile, empty")).to_be_visible()
    assert table.view(0)["hand"] == ["R1", "R2", "G12"]


def test_a_card_that_fits_two_groups_lights_both_and_a_hit_can_be_taken_back(seated):
    page, table = seated(["Y8 W W R1", "B1"], [["R8 B8 G8", "Y4 Y5 Y6 Y7"], ["R2 B2 G2"]])
    held(page, "Y8").tap()
    expect(page.locator(".group.lit")).to_have_count(2)
    group(page, 0, 1).tap()
    press(page, "Take back")
    held(page, "Y8").wait_for()
    held(page, "W").tap()
    group(page, 0, 0).dblclick()
    expect(page.locator("#hand .card")).to_have_count(3)
    held(page, "W").tap()
    group(page, 0, 1).tap()
    press(page, "Before the 4")
    expect(group(page, 0, 1)).to_have_accessible_name(re.compile("Wild as 3, yellow 4"))
    assert table.view(0)["hand"] == ["Y8", "R1"]


def test_own_lay_down_is_put_in_order_and_the_player_places_the_wild(seated):
    page, table = seated(["B6 W R4 G7 R5 R1", "B1"], rules="phases: [run of 4]")
    table.act(0, "options", hints=False)
    expect(page.locator("#status")).to_have_text("Pick a card to discard")
    press(page, "Lay down")
    for card in ("B6", "W", "R4", "G7"):
        held(page, card).tap()
    expect(page.locator(".places button.card")).to_have_text(["4", "W", "6", "7"])
    press(page, "Take back red 4")
    held(page, "R5").tap()
    expect(page.locator(".places .W")).to_have_attribute("data-means", "8")
    press(page, "Move the Wild in your run of 4")
    check_accessible(page)
    press(page, "Lay these down")
    expect(group(page, 0, 0)).to_be_visible()
    assert table.view()["seats"][0]["groups"][0]["cards"] == ["W", "R5", "B6", "G7"]


def test_a_skip_goes_to_the_chosen_player_and_shows_on_their_screen(seated, server, device):
    page, table = seated(["S R1", "B1", "B2"])
    other = sit_at(device(), server, table, 2)
    held(page, "S").tap()
    page.locator("#discards").tap()
    press(page, "Cy: phase 1, 1 card")
    expect(other.locator('[data-seat="2"]')).to_contain_text("Skipped")
    expect(other.locator("#ticker")).to_have_text("Ann skipped you.")
    expect(other.locator("#skipped")).to_have_text("Ann skipped you! You lose your next turn.")


def test_a_swap_and_a_refusal_that_names_the_house_rule(seated):
    rules = "wilds: {swap: yes}\nhitting: {targets: own}"
    page, _ = seated(["Y5 R2 R1", "B1"], [["R4 W B6"], ["R2 B2 G2"]], rules)
    held(page, "Y5").tap()
    group(page, 0, 0).tap()
    held(page, "W").wait_for()
    held(page, "R2").tap()
    group(page, 1, 0).tap()
    expect(page.locator("#toast")).to_contain_text(
        "House rule: Once you are down, you may hit on your own"
    )
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("What's different from classic")


def test_dragging_arranges_and_plays_and_the_order_survives(seated, device):
    page, table = seated(["R1 B2 R3 Y7 W", "B1"], DOWN, page=device(DESKTOP))
    press(page, "Sort by color")
    assert hand_of(page) == ["R1", "R3", "B2", "Y7", "W"]
    held(page, "W").drag_to(held(page, "R1"))
    held(page, "Y7").drag_to(group(page, 0, 0))
    expect(page.locator("#hand .card")).to_have_count(4)
    held(page, "R3").drag_to(page.locator("#discards"))
    expect(page.locator("#status")).to_have_text("Ben's turn")
    page.reload()
    expect(page.locator("#hand .card")).to_have_count(3)
    assert (hand_of(page), table.view()["discard_top"]) == (["W", "R1", "B2"], "R3")


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", ["advance: {order: choose}\ngoing_out: float", "advance: {order: any}"]
)
def test_a_whole_game_by_keyboard_alone(server, device, rules):
    rules += "\nhand_size: 4\nphases: [set of 2, run of 3]\ngame_end: {finish: lay_down}"
    table = server.api.table(server.api.save(rules)["code"], ["Ann"], bots=1)
    page = sit_at(device(DESKTOP), server, table, 0)

    key_toward = """target => {
        const hand = [...document.querySelectorAll("#hand .card")];
        const [from, to] = [document.activeElement, target].map((card) => hand.indexOf(card));
        return from < 0 || to < 0 ? "Tab" : from < to ? "ArrowRight" : "ArrowLeft";
    }"""

    def tab_to_and_enter(target):
        target.wait_for()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press(target.evaluate(key_toward))
        raise AssertionError(f"Tab never reaches {target}")

    play_to_the_end([page], load(rules), use=tab_to_and_enter)
    expect(page.locator(".winner")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("laid down phase")


@pytest.mark.slow
def test_bots_play_one_move_at_a_time_and_the_title_says_your_turn(server, device):
    page = device(pace="normal")
    # No Skip can pass a bot over, and no bot can go out in its first turn.
    rules = "hand_size: 6\nphases: [set of 2]\ndeck: {skips: 0}\ngroups: {extra_cards: no}\n"
    page.goto(server.api.save(rules + "hitting: {same_turn: no}")["url"])
    press(page, "Play against bots")
    expect(page).to_have_title(re.compile("^Your turn"))
    page.locator("#pile").tap()
    expect(page.locator("#hand .card")).to_have_count(7)
    page.locator("#hand .card").first.tap()
    page.locator("#discards").tap()
    for turn in ("Bolt's turn", "Gizmo's turn"):
        page.wait_for_function(
            "turn => document.querySelector('#status').textContent === turn", arg=turn
        )
    page.wait_for_function("() => document.querySelector('.flying')")


def test_a_dropped_connection_says_so_and_mends_itself(seated):
    page, table = seated(["R1 R2", "B1 B5"])
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    table.move(0, {"type": "discard", "card": "R1"})
    page.context.set_offline(False)
    expect(page.locator("#status")).to_have_text("Ben's turn")
    expect(page.locator("#connection")).to_be_empty()
    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    expect(second_tab.locator("#hand .card")).to_have_text(["2"])


def test_where_sockets_are_blocked_it_polls_and_posts(seated, device):
    page = device()
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page, table = seated(["R1 R2", "B1 B5"], page=page)
    held(page, "R1").tap()
    with page.expect_request("**/moves/"):
        press(page, "Discard red 1")
    expect(page.locator("#status")).to_have_text("Ben's turn")
    table.move(1, {"type": "draw", "from": "pile"})
    expect(page.locator("#ticker")).to_have_text("Ben drew a card.")


def test_the_big_screen_shows_no_hand_even_in_the_hosts_browser(seated):
    page, _ = seated(["R1 R2", "B1"])
    page.goto(page.url + "tv/")
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator("#latecomers img")).to_be_visible()
    expect(page.locator("#hand .card")).to_have_count(0)


@pytest.mark.slow
def test_the_host_covers_for_someone_away_and_lets_a_latecomer_in(seated, server, device):
    page, table = seated(["R1 R2", "B1 B5"])
    ben, late = sit_at(device(), server, table, 1), device()
    table.move(0, {"type": "discard", "card": "R1"})
    ben.goto("about:blank")
    press(page, "Seat a bot")
    expect(page.locator("#status")).to_have_text("Your turn: draw a card")
    ben.goto(page.url)
    press(ben, "Take my seat back")
    late.goto(page.url)
    late.get_by_label("Your name").fill("Cy")
    press(late, "Ask for a seat")
    press(page, "Let in")
    press(page, "Give them a seat")
    expect(late.locator('[data-seat="2"]')).to_contain_text("Sitting this round out")
    press(page, "Menu")
    check_accessible(page)
    press(page, "Pause")
    expect(ben.locator("#status")).to_have_text("Paused")
    press(page, "Menu")
    press(page, "End the game")
    press(page, "End the game")
    expect(ben.locator("#status")).to_have_text("Game over")


def test_a_browser_claims_the_turn_timer(seated):
    page, table = seated(["R1 R2", "B1 B5"])
    table.act(0, "options", turn_seconds=1)
    expect(page.get_by_role("log")).to_contain_text("Ann ran out of time.")
    table.act(0, "options", turn_seconds=0)
    assert view_of(page)["discard_top"] != "G12"
    page.reload()
    expect(page.locator("#banners")).to_contain_text("You ran out of time")


def test_a_quiet_socket_is_pinged_and_a_silent_one_is_given_up_aloud(server, device):
    table, page, sent, lines = server.api.table(), device(), [], []

    def carry(line):
        lines.append(line)
        line.on_message(sent.append)
        if len(lines) == 1:
            line.send(json.dumps({"view": table.view(0)}))

    sit_at(page, server, table, 0)
    page.clock.install()
    page.route_web_socket("**/ws/**", carry)
    page.reload()
    page.wait_for_selector("#table[data-version]")
    page.route("**/api/v1/tables/**", lambda route: None)  # Never answered.
    page.clock.fast_forward(20_000)
    wait_for(lambda: page.evaluate("true") and sent)
    assert sent == ['{"ping":true}']
    page.clock.fast_forward(6_000)
    expect(page.locator("#connection")).to_have_text("Reconnecting…", timeout=5_000)
