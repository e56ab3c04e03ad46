"""On any screen, all that a player needs is in sight or plainly scrolls, and can be touched."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rules import load, preset
from tests.browser.helpers import held, press, sit_at, weight
from tests.browser.measuring import SCREENS, faults_of, lines_of, smallest_text
from tests.browser.seating import WITH_BUYING, WITH_PILES
from tests.support.client import sensible_move
from tests.support.positions import position
from tests.support.rigging import rig, rig_seed

pytestmark = [pytest.mark.browser, pytest.mark.slow]
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff X"
NAMES = ["Ann", LONG_NAME, "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo"]
FOR_TEN = "players: 2-10\ndeck: {copies: 6}\n"
DOWN = ["R12 B12 W G12", "R3 W B5 G6 Y7 R8"]
THREE_RUNS = ["run 9H W JH 2S KH", "run AS 2S 3S 2D 5S", "run 10D JD W KD AD"]
LONGEST_RUN = ["set QS QD 2C", "run AC 2C 3C 4C 5C 2H 7C 8C 9C W JC QC KC AC"]
TV = {"viewport": {"width": 1920, "height": 1080}}
WORDS = "The colors must alternate, and the two ends must add up to an odd number. " * 2


def cards(count):
    return " ".join(f"{'RBGY'[n % 4]}{n % 12 + 1}" for n in range(count))


def rigged(server, rules, hands, groups=(), change=None, **where):
    table = server.api.table(server.api.save(rules)["code"], NAMES[: len(hands)])
    game = position(hands, groups, rules, **where)
    if change:
        change(game.state)
    rig(server, table.code, game)
    return table


def late_in_the_game(state):
    for seat, player in enumerate(state.standings.players):
        state.standings = state.standings.with_player(seat, replace(player, phase=10, score=480))
    state.phases = (10,) * len(state.hands)


def faults_on_every_screen(page):
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults += faults_of(page)
    return faults


@pytest.mark.parametrize(
    ("seats", "hand", "own"),
    [(2, 11, []), (3, 4, DOWN), (4, 30, []), (6, 16, []), (6, 6, DOWN), (10, 11, [])],
)
def test_a_full_table_fits_every_screen(server, device, seats, hand, own):
    hands, groups = [cards(hand), *[cards(12)] * (seats - 1)], [own, *[DOWN] * (seats - 1)]
    table = rigged(server, FOR_TEN, hands, groups, late_in_the_game)
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    assert faults_on_every_screen(page) == []


@pytest.mark.parametrize(
    ("rules", "discards"),
    [(WITH_BUYING, "G12"), (WITH_PILES, "R1 | B2 | G3 | Y4 | W | G12")],
    ids=["buying", "piles"],
)
def test_a_table_with_every_rule_fits_every_screen_and_stays_light(server, device, rules, discards):
    rules += f"phases: [2 sets of 3, {{needs: run of 4, judged: '{WORDS}'}}]"
    hands = ["X1 X2 R5", cards(12), *[cards(11)] * 4]
    groups = [[], [], [], *[DOWN] * 3]
    table = rigged(server, rules, hands, groups, discards=discards, phases=(1,) * 6)
    table.act(0, "options", offer_seconds=600)
    table.act(0, "stop_at", minutes=0)
    page = sit_at(device(reduced_motion="reduce"), server, table, 2)
    tv = device(TV, reduced_motion="reduce")
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    table.move(0, {"type": "discard", "card": "R5"})
    expect(page.locator("#piles [data-card=R5]")).to_be_visible()
    assert faults_on_every_screen(page) == []
    assert faults_of(tv, version=table.view()["version"]) == []
    assert smallest_text(tv) >= (28,)
    page.set_viewport_size({"width": 1366, "height": 657})
    for large in (page, tv):
        expect(large.locator("#play")).to_have_attribute("data-layout", "round")
    assert max(weight(each, (".js", ".css")) for each in (page, tv)) < 150_000


def test_losing_the_signal_takes_no_room_from_a_phone_on_its_side(server, device):
    table = rigged(server, WITH_BUYING, [cards(11)] * 4)
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    page.set_viewport_size({"width": 640, "height": 360})
    assert faults_of(page) == []
    room = page.locator("#play").bounding_box()
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_in_viewport(ratio=1)
    assert page.locator("#play").bounding_box() == room


def test_a_phone_on_its_side_has_room_for_a_message_above_the_offer(server, device):
    table = rigged(server, WITH_BUYING, [cards(11)] * 4)
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    page.set_viewport_size({"width": 640, "height": 360})
    press(page, "Discard")
    expect(page.locator("#toast")).to_have_text("Pick a card from your hand first.")
    assert faults_of(page) == []


def test_the_big_screen_has_room_for_an_offer_and_keeps_its_code_whole(server, device):
    def part_way(state):
        state.turns, state.owed, state.saved = (47,) * 4, ((1,),) * 4, (("R9",),) * 4

    hands = ["R5 R6", *[cards(7)] * 3]
    table = rigged(server, WITH_BUYING, hands, [DOWN[:1]] * 4, part_way)
    table.act(0, "options", offer_seconds=600)
    table.act(2, "rename", name="Grandma Josephine")
    table.act(3, "rename", name="Uncle Bart")
    table.move(0, {"type": "discard", "card": "R5"})
    tv = device(TV, reduced_motion="reduce")
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    expect(tv.locator("#offer .terms p")).to_contain_text("Josephine, Uncle Bart")
    assert faults_of(tv) == []
    assert tv.locator("#offer .terms p").evaluate("p => p.scrollHeight - p.clientHeight") < 5
    expect(tv.locator("#play")).to_have_attribute("data-layout", "round")
    table.move(2, next(move for move in table.view(2)["legal"] if move["type"] == "buy"))
    table.move(1, {"type": "draw", "from": "pile"})
    outcome = tv.locator(".outcome-line")
    expect(outcome).to_have_text("Grandma Josephine bought the red 5.")
    assert outcome.evaluate("p => p.scrollWidth <= p.clientWidth && p.scrollHeight < 50")
    assert lines_of(tv.locator('[data-seat="0"] .reserve'), ".+") == 1
    lobby = server.api.table(start=False)
    tv.goto(f"{server.site_url}/t/{lobby.code}/tv/")
    expect(tv.locator(".share-url")).to_be_visible()
    tv.locator(".share-url").evaluate("link => { link.style.width = '17em' }")
    assert lines_of(tv.locator(".share-url"), lobby.code) == 1


def test_an_action_card_can_be_read_in_a_tight_hand_and_on_the_pile(server, device):
    hands = [f"X1 X2 X3 {cards(8)}", "B1", "B2"]
    table = rigged(server, WITH_BUYING, hands, discards="X1")
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    for where in ("#piles [data-card=X1]", "#hand [data-card=X1]"):
        assert lines_of(page.locator(where), "Reverse") == 1
    for card, neighbor in [("X1", "X2"), ("X2", "X3")]:
        name = held(page, card).locator(".called").bounding_box()
        assert name["x"] + name["width"] < held(page, neighbor).bounding_box()["x"] + 4


def test_every_message_at_once_covers_nothing(server, device):
    def drag_on(state):
        state.turns, state.skips = (47,) * 6, (1, 2, 0, 0, 0, 0)

    rules = "hitting: {targets: own}"
    table = rigged(server, rules, [cards(8), *[cards(3)] * 5], [DOWN] * 6, drag_on)
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    page.locator("#hand .card").first.tap()
    page.locator('[data-key="group 1 0"]').tap()
    for note in ("#toast", "#skipped", "#dragging"):
        expect(page.locator(f"#notes {note}")).not_to_be_empty()
    assert faults_on_every_screen(page) == []


def test_a_large_judged_phase_fits_as_it_is_filled_and_judged(server, device):
    rules = f"hand_size: 14\nphases: [{{needs: 2 sets of 2 + run of 9, judged: '{WORDS}'}}]"
    groups = [["R1", "B1"], ["R2", "B2"], [f"G{number}" for number in range(1, 10)]]
    hand = [card for group in groups for card in group]
    table = rigged(server, rules, [" ".join([*hand, "S", "W"]), cards(14), cards(14), cards(14)])
    ann, ben = (sit_at(device(reduced_motion="reduce"), server, table, seat) for seat in (0, 1))
    press(ann, "Lay down")
    for card in hand[:5]:
        held(ann, card).tap()
    assert faults_on_every_screen(ann) == []
    table.move(0, {"type": "lay", "groups": groups})
    expect(ben.locator("#judging button")).to_have_count(2)
    assert faults_on_every_screen(ben) == []
    press(ben, "Send back")
    expect(ann.locator("#judging button")).to_have_count(1)
    assert faults_on_every_screen(ann) == []


def test_seats_that_are_out_of_sight_are_counted_and_come_when_called(server, device):
    table = rigged(server, FOR_TEN, ["Y2 S", *["B1"] * 9], [DOWN[:1], *[DOWN[:1]] * 8, DOWN])
    page = sit_at(device(reduced_motion="reduce"), server, table, 0)
    last = page.locator('[data-key="group 9 1"]')
    expect(last).not_to_be_in_viewport()
    expect(page.locator("#more")).to_contain_text("more players below")
    held(page, "Y2").tap()
    expect(last).to_be_in_viewport(ratio=1)
    expect(page.locator("#more")).to_contain_text("more players above")
    page.locator("#more").tap()
    expect(page.locator('[data-seat="1"]')).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("seats", "width", "height", "layout"),
    [
        (6, 390, 760, "tiles"),
        (10, 390, 760, "rows"),
        (2, 640, 360, "tiles"),
        (10, 1366, 657, "round"),
    ],
)
def test_seats_are_rows_only_in_a_crowd(server, device, seats, width, height, layout):
    groups = ["R9 B9 W", "Y3 R4 B5 G6"]
    table = rigged(server, FOR_TEN, [cards(11)] * seats, [[], *[groups] * (seats - 1)])
    page = sit_at(device({"viewport": {"width": width, "height": height}}), server, table, 0)
    expect(page.locator("#play")).to_have_attribute("data-layout", layout)


def test_cards_grow_where_there_is_room(server, device):
    def width(seats, size):
        table = rigged(server, FOR_TEN, [cards(11)] * seats, [[], *[DOWN] * (seats - 1)])
        page = sit_at(device({"viewport": size}), server, table, 0)
        return page.locator(".group .card").first.bounding_box()["width"]

    phone = {"width": 390, "height": 760}
    crowded, roomy, large = width(10, phone), width(2, phone), width(2, TV["viewport"])
    assert crowded * 1.25 < roomy
    assert roomy * 1.25 < large


def test_the_piles_take_the_room_that_narrow_seats_cannot(server, device):
    table = rigged(server, FOR_TEN, [cards(11)] * 5, [[], *[["R9 B9 W", "Y3 R4 B5 G6"]] * 4])
    page = sit_at(device({"viewport": {"width": 390, "height": 760}}), server, table, 0)
    assert page.locator("#pile").bounding_box()["width"] > 80


@pytest.mark.parametrize("seats", [2, 10])
def test_the_big_screen_is_read_from_a_sofa(server, device, seats):
    def with_saved_cards(state):
        state.saved = (("R9",),) * seats

    rules = f"{FOR_TEN}\ndiscards: {{saves: 1}}"
    table = rigged(server, rules, [cards(12)] * seats, [DOWN] * seats, with_saved_cards)
    tv = device(TV)
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    expect(tv.locator(".seat")).to_have_count(seats)
    assert smallest_text(tv) >= (28,)
    assert weight(tv, (".js", ".css")) < 150_000
    for size in (TV["viewport"], {"width": 1280, "height": 720}):
        tv.set_viewport_size(size)
        assert faults_of(tv) == []
        expect(tv.locator("#more")).to_be_hidden()
        expect(tv.locator("#play")).to_have_attribute("data-layout", "round")


@pytest.mark.parametrize(("seats", "hand"), [(2, 10), (4, 10), (6, 15), (10, 10)])
def test_every_moment_of_a_game_with_bots_fits_every_screen(server, device, seats, hand):
    rules = f"{FOR_TEN}hand_size: {hand}\nphases: [set of 4 + run of 4, run of 7]"
    variant = load(rules)
    table = server.api.table(server.api.save(rules)["code"], [LONG_NAME], seats - 1, start=False)
    rig_seed(server, table.code, "layout")
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    screens = [{"viewport": {"width": width, "height": height}} for width, height in SCREENS]
    pages = [sit_at(device(each, reduced_motion="reduce"), server, table, 0) for each in screens]
    measured, view = 0, table.view(0)
    while view["status"] != "finished":
        if view["status"] == "playing":
            assert faults_of(*pages, version=view["version"]) == []
            measured += len(pages)
        view = table.move(0, sensible_move(variant, view), view["version"]).json()
    assert measured > 30


@pytest.mark.parametrize(("hand", "laid"), [(25, THREE_RUNS), (31, LONGEST_RUN)])
def test_a_bought_up_hand_and_the_longest_contracts_fit(server, device, hand, laid):
    deck = preset("shanghai").in_deck
    hands, groups = [" ".join(deck[:hand]), *["3S 4S"] * 5], [[], *[laid] * 5]
    piles = {"discards": "QH", "pile": "4D " * 30}
    table = rigged(server, "extends: shanghai", hands, groups, late_in_the_game, **piles)
    page, tv = sit_at(device(reduced_motion="reduce"), server, table, 0), device(TV)
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    expect(tv.locator("#facts")).to_have_text("Contract 10: 3 runs of 5")
    expect(tv.locator("#more")).to_be_hidden()
    assert faults_of(page, tv) + faults_on_every_screen(page) == []
    assert smallest_text(tv) >= (28,)
    assert max(weight(each, (".js", ".css")) for each in (page, tv)) < 150_000
