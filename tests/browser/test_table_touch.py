"""An impatient player: drags, second taps, a second phone and a bad signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import carrying, double_tap, drag, flick, spot
from tests.browser.helpers import hand_of, held, press, sit_at, view_of
from tests.browser.network import Network
from tests.browser.seating import DOWN, group, named, sit

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.fixture
def page(device):
    return device(reduced_motion="reduce")


def expect_hand(page, cards):
    expect(page.locator("#hand .card")).to_have_count(len(cards.split()))
    for place, card in enumerate(cards.split()):
        expect(page.locator("#hand .card").nth(place)).to_have_attribute("data-card", card)


def without_socket(page):
    page.route_web_socket("**/ws/**", lambda socket: socket.close())


def test_a_finger_drags_from_either_pile_and_to_the_hands_end(server, page):
    table = sit(server, page, ["R2 R3 R4", "B1 B2"], step="draw")
    drag(page, spot(held(page, "R2")), spot(page.locator("#discards")))
    expect(page.locator("#toast")).to_contain_text("Draw first")
    drag(page, spot(page.locator("#discards")), spot(held(page, "R3")))
    expect_hand(page, "R2 R3 R4 G12")
    pressed = held(page, "R2").element_handle()
    with carrying(page, spot(pressed), spot(held(page, "G12"), 1.3)):
        table.act(1, "rename", name="Benny")
        expect(page.locator("#seats h2")).to_have_text("Benny")
        assert pressed.evaluate("card => card.isConnected")
    expect_hand(page, "R3 R4 G12 R2")
    drag(page, spot(held(page, "R4")), spot(page.locator("#discards")))
    expect_hand(page, "R3 G12 R2")
    table.move(1, {"type": "draw", "from": "discard"})
    with carrying(page, spot(page.locator("#discards")), spot(held(page, "R3"))):
        table.move(1, {"type": "discard", "card": "B1"})
        view_of(page)
    drag(page, spot(page.locator("#pile")), spot(held(page, "R3")))
    expect_hand(page, "R3 G12 R2 Y1")
    expect(page.locator(".flying")).to_have_count(0)


def test_the_hands_order_outlasts_a_take_back_and_a_new_round_is_sorted(server, page):
    table = sit(server, page, ["R1 Y7 Y9", "B1"], DOWN)
    drag(page, spot(held(page, "R1")), spot(held(page, "Y9")))
    expect_hand(page, "Y7 Y9 R1")
    drag(page, spot(held(page, "Y7")), spot(group(page, 0, 0)))
    expect_hand(page, "Y9 R1")
    page.reload()
    press(page, "Take back")
    expect_hand(page, "Y7 Y9 R1")
    for index, card in enumerate(("Y7", "Y9")):
        table.move(0, {"type": "hit", "card": card, "seat": 0, "group": index})
    table.move(0, {"type": "discard", "card": "R1"})
    table.act(0, "deal")
    expect(page.locator("#hand .card")).to_have_count(10)
    numbers = [int(card[1:]) for card in hand_of(page) if card[1:]]
    assert numbers == sorted(numbers)


def test_a_proposal_is_seen_changed_and_laid_once_however_it_is_tapped(server, page):
    table = sit(server, page, ["R4 B5 G6 W R12 Y12", "B1"], rules="phases: [run of 4]")
    before = table.view()["version"]
    page.route("**/arrange/", lambda route: route.abort(), times=1)
    with double_tap(named(page, "Lay down")):
        expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(page.locator(".places .W")).to_have_attribute("data-means", "3")
    expect(page.locator("#toast")).to_be_empty()
    with double_tap(named(page, "Move the Wild in your run of 4")):
        expect(page.locator(".places .W")).to_have_attribute("data-means", "7")
    expect(named(page, "Move the Wild in your run of 4")).to_have_accessible_description(
        "red 4, blue 5, green 6, Wild as 7"
    )
    with double_tap(named(page, "Lay these down")):
        expect(named(page, "Take back")).to_be_visible()
    named(page, "Take back").tap(trial=True)
    view = view_of(page)
    assert view["seats"][0]["groups"][0]["cards"] == ["R4", "B5", "G6", "W"]
    assert view["version"] == before + 1


def test_in_any_order_the_phase_that_was_picked_is_proposed(server, page):
    hand = "R1 R2 R3 R4 R6 R9 R12 B9 G9 Y11 Y12"
    table = sit(server, page, [hand, "B1"], rules="advance: {order: any}")
    phases = page.get_by_label("Your remaining phases")
    expect(phases).to_have_value("2")
    phases.select_option("8")
    press(page, "Lay down")
    press(page, "Lay these down")
    expect(page.locator("#ticker")).to_have_text("You laid down phase 8.")
    assert sorted(table.view(0)["hand"]) == ["B9", "G9", "Y11", "Y12"]


def test_a_card_that_may_replace_a_wild_is_hinted_at(server, page):
    table = sit(server, page, ["R1 Y5", "B1"], [["R4 W B6"]], "wilds: {swap: yes}")
    expect(page.locator("#status")).to_have_text("You can swap for a Wild")
    expect(page.locator("#hand .hits")).to_have_text(["5"])
    expect(held(page, "Y5")).to_have_accessible_description("can replace a Wild")
    held(page, "Y5").tap()
    expect(group(page, 0, 0)).to_have_accessible_name(
        "Swap for a Wild in Ann's run: red 4, Wild as 5, blue 6"
    )
    table.act(0, "options", hints=False)
    expect(page.locator("#hand .hits")).to_have_count(0)


def test_cards_wait_in_their_places_while_another_is_discarded(server, page):
    sit(server, page, ["R1 R7 R7 B8 G9", "B1"])
    page.get_by_role("button", name="Add to your set of 3").first.tap()
    page.locator("#hand [data-card=R7]").last.tap()
    page.locator("#discards").tap()
    held(page, "R7").tap()
    press(page, "Discard red 7")
    expect(page.locator("#status")).to_have_text("Ben's turn")
    expect(page.locator(".places button.card")).to_have_text(["7"])
    expect_hand(page, "R1 B8 G9")


def test_places_that_are_wrongly_filled_are_not_called_ready(server, page):
    sit(server, page, ["R1 R7 B8", "B1"], rules="phases: [set of 2]")
    press(page, "Lay down")
    for card in ("R7", "B8"):
        held(page, card).tap()
    expect(page.locator(".places.wrong")).to_be_visible()
    expect(page.locator("#status")).to_have_text("Change the cards in your set of 2")


def test_a_second_tap_on_the_discards_takes_nothing_in_the_next_turn(server, page):
    table = sit(server, page, ["R1 R2 R3", "B5 B9"], bots=1, pile="Y3 R1 Y4")
    held(page, "R1").tap()
    with double_tap(page.locator("#discards")):
        expect(page.locator("#status")).to_have_text("Your turn: draw a card")
    page.locator("#pile").tap()
    expect(page.locator("#hand .card")).to_have_count(3)
    assert table.view(0)["hand"] == ["R2", "R3", "R1"]
    expect(held(page, "R1")).to_have_accessible_description("just drawn")


def test_a_second_tap_does_not_reach_the_next_screen(server, page):
    table = sit(server, page, ["R1", "B1"], DOWN)
    page.set_viewport_size({"width": 360, "height": 480})
    held(page, "R1").tap()
    with double_tap(named(page, "Discard red 1")):
        expect(page.locator("#results")).to_be_visible()
    ready = named(page, "Ready for the next round")
    assert not view_of(page)["seats"][0]["ready"]
    with double_tap(ready):
        expect(ready).to_be_hidden()
    named(page, "Deal now, without waiting").tap(trial=True)
    assert table.view()["status"] == "between_rounds"


def test_no_deal_is_offered_in_a_pause(server, page):
    table = sit(server, page, ["R1", "B1"], DOWN)
    table.move(0, {"type": "discard", "card": "R1"})
    expect(named(page, "Deal now, without waiting")).to_be_visible()
    table.act(0, "pause")
    expect(named(page, "Deal now, without waiting")).to_have_count(0)


def test_a_card_picked_up_while_the_draw_is_on_its_way_stays_up(server, page):
    without_socket(page)
    sit(server, page, ["R2 R3", "B1"], step="draw")
    slow = []
    page.route("**/moves/", lambda route: slow.append(route))
    with page.expect_request("**/moves/"):
        page.locator("#pile").tap()
    held(page, "R3").tap()
    slow[0].continue_()
    expect_hand(page, "Y1 R2 R3")
    expect(named(page, "Discard red 3")).to_be_visible()


def test_a_question_goes_when_another_phone_has_answered_it(server, page):
    table = sit(server, page, ["S S R1", "B1", "B2"])
    held(page, "S").tap()
    press(page, "Discard Skip")
    table.act(1, "rename", name="Benny")
    view_of(page)
    expect(page.get_by_role("dialog")).to_contain_text("Who loses a turn?")
    table.move(0, {"type": "discard", "card": "R1"})
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_setting_that_could_not_be_sent_goes_back(server, page):
    network = Network(page)
    sit_at(page, server, server.api.table(start=False), 0)
    page.get_by_text("Hints and turn timer").click()
    network.cut()
    page.get_by_label("Turn timer").select_option("30")
    expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(page.get_by_label("Turn timer")).to_have_value("0")
    page.get_by_label("Hints:").click()
    expect(page.get_by_label("Hints:")).to_be_checked()


def test_a_move_with_no_signal_is_refused_and_the_complaint_goes_when_it_is_back(server, page):
    without_socket(page)
    network = Network(page)
    sit(server, page, ["R2 R3", "B1"], step="draw")
    network.cut()
    page.locator("#pile").tap()
    expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    network.mend()
    expect(page.locator("#toast")).to_be_empty()
    page.locator("#pile").tap()
    expect_hand(page, "Y1 R2 R3")


def test_the_keyboard_arranges_the_hand_and_keeps_its_place_when_the_phone_turns(server, page):
    sit(server, page, ["R1 R2 R3", "B1"])
    held(page, "R1").focus()
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    page.set_viewport_size({"width": 640, "height": 360})
    expect_hand(page, "R2 R3 R1")
    expect(held(page, "R3")).to_be_focused()
    expect(named(page, "Discard red 3")).to_be_in_viewport(ratio=1)


def test_the_keyboard_stays_in_its_part_of_the_hand_as_places_are_filled(server, page):
    sit(server, page, ["R1 R2 R7 B7 G7", "B1"])
    named(page, "Add to your set of 3").first.press("Enter")
    page.locator("#hand .card").nth(2).focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    expect_hand(page, "R1 R2")
    expect(held(page, "R2")).to_be_focused()


def test_a_second_tap_neither_answers_a_question_nor_goes_through_it(server, page):
    table = sit(server, page, ["W S R1", "B1", "B2"], [["R4 B5 G6"]])
    held(page, "W").tap()
    group(page, 0, 0).tap()
    with double_tap(named(page, "After the 6")):
        expect(named(page, "Take back")).to_be_visible()
    named(page, "Take back").tap(trial=True)
    assert table.view(0)["hand"] == ["S", "R1"]
    held(page, "S").tap()
    with double_tap(named(page, "Discard Skip")):
        expect(page.get_by_role("dialog")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Ben").tap()
    expect(page.locator("#status")).to_have_text("Cy's turn")


def test_a_second_tap_neither_repeats_nor_undoes_the_first(server, page):
    table = server.api.table(start=False)
    sit_at(page, server, table, 0)
    with double_tap(named(page, "Add a bot")):
        expect(page.locator(".roster li")).to_have_count(3)
    with double_tap(named(page, "Sound")):
        pass
    expect(named(page, "Sound")).to_have_attribute("aria-pressed", "false")
    with page.expect_response("**/seats/"):
        named(page, "Add a bot").tap()
    assert len(table.view()["seats"]) == 4


def test_a_second_tap_on_start_asks_nothing_more(server, page):
    sit_at(page, server, server.api.table(start=False), 0)
    slow = []
    page.route("**/start/", lambda route: slow.append(route))
    with double_tap(named(page, "Start the game")):
        pass
    view_of(page)
    [request] = slow
    request.continue_()
    expect(page.locator("#hand .card")).to_have_count(10)


def test_the_choice_of_phase_goes_when_another_phone_has_made_it(server, page):
    table = server.api.table(server.api.save("advance: {order: choose}")["code"])
    seat = table.view()["turn"]
    sit_at(page, server, table, seat)
    press(page, "Choose your phase")
    expect(page.get_by_role("dialog")).to_be_visible()
    table.move(seat, {"type": "choose_phase", "phase": 3})
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_tap_after_a_flick_counts(server, device):
    page = device(reduced_motion="reduce")
    sit(server, page, ["R1 R2 R3", "B1"], step="draw", pile="Y9 Y9")
    flick(page, spot(page.locator("#pile")), spot(held(page, "R2")))
    expect(page.locator("#hand .card")).to_have_count(4)
    held(page, "R1").tap()
    expect(held(page, "R1")).to_have_attribute("aria-pressed", "true")
