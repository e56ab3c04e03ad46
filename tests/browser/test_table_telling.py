"""What the table tells its players: in words, by sound, and by cards that fly."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import hand_of, held, press, sit_at, view_of
from tests.browser.network import Network
from tests.browser.seating import DOWN, group, named, sit, watch
from tests.browser.test_table_panels import tied

pytestmark = [pytest.mark.browser, pytest.mark.slow]
DRAW = {"type": "draw", "from": "pile"}
# Thirteen cards hold a pair, so every bot lays down at once, and none goes out.
PAIRS = """hand_size: 13
phases: [set of 2, set of 2]
deck: {skips: 0}
groups: {extra_cards: no}
hitting: {same_turn: no}"""
# Each flight, as what is on the card, and the parts where it starts and ends.
FLIGHTS = """{
    window.flights = [];
    const parts = ["#pile", "#discards", "#hand", "#own", ".seat"];
    const partAt = ({ x, y, width, height }) => parts.find(
        (part) => [...document.querySelectorAll(part)].some((each) => {
            const { left, right, top, bottom } = each.getBoundingClientRect();
            const [across, down] = [x + width / 2, y + height / 2];
            return left < across && across < right && top < down && down < bottom;
        }));
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
        if (frames.transform) {
            const ends = frames.transform.map((transform) => {
                this.style.transform = transform;
                return partAt(this.getBoundingClientRect());
            });
            this.style.transform = "";
            flights.push([this.textContent, ...ends]);
        }
        return animate.call(this, frames, options);
    };
}"""
TONES = """{
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        tones.push(at);
        start.call(this, at);
    };
}"""


def discard(card):
    return {"type": "discard", "card": card}


def expect_status(page, text):
    expect(page.locator("#status")).to_have_text(text)


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def open_second_round(server, page):
    """Ann goes out, and the bot begins the next round."""
    table = sit(server, page, ["R1", "B1"], DOWN, PAIRS, bots=1)
    table.move(0, discard("R1"))
    named(page, "Ready for the next round").wait_for()
    counts = watch(page, "#play:not([hidden]) .held b")
    table.move(0, {"type": "next_round"})
    expect_status(page, "Your turn: draw a card")
    return counts()


def test_the_deal_flies_and_a_bot_that_opens_it_has_the_right_counts(server, device):
    page = device(pace="quick")
    page.add_init_script(FLIGHTS)
    assert open_second_round(server, page) == {"13", "14", "12", "11"}
    ways = [tuple(way) for _, *way in page.evaluate("flights.splice(0)")]
    assert ways.count(("#pile", "#hand")) == 13
    assert {("#pile", ".seat"), (".seat", ".seat"), (".seat", "#discards")} <= set(ways)
    expect(page.locator(".flying")).to_have_count(0)


def test_your_own_cards_fly(server, device):
    page = device(pace="quick")
    page.add_init_script(FLIGHTS)
    sit(server, page, ["R2 R3 Y7", "B1"], DOWN, step="draw")
    page.locator("#pile").tap()
    expect(page.locator("#hand .card")).to_have_count(4)
    for card, target in ("Y7", group(page, 0, 0)), ("R3", page.locator("#discards")):
        held(page, card).tap()
        target.tap()
        expect(held(page, card)).to_have_count(0)
    assert [flight for flight in page.evaluate("flights") if flight[1] != flight[2]] == [
        ["1", "#pile", "#hand"],
        ["7", "#hand", "#own"],
        ["3", "#hand", "#discards"],
    ]


def test_with_reduced_motion_the_moves_are_shown_and_nothing_flies(server, device):
    page = device(pace="quick", reduced_motion="reduce")
    page.add_init_script(FLIGHTS)
    moving = "(e) => e.animationName === 'numb' || flights.push(e.animationName)"  # It only waits.
    page.add_init_script(f"addEventListener('animationstart', {moving})")
    assert open_second_round(server, page) == {"13", "14", "12", "11"}
    press(page, "Sort by color")
    assert page.evaluate("flights") == []


def test_counts_are_right_after_missing_a_lay_down_that_was_taken_back(server, device):
    page = device(pace="quick")
    network = Network(page)
    table = sit(server, page, ["R1 R2", "B5 G5 B9", "Y8 Y11"], rules="phases: [set of 2]", bots=1)
    counts = watch(page, '[data-seat="1"] .held b')
    network.cut()
    table.move(0, discard("R1"))
    lay = {"type": "lay", "groups": [["B5", "G5"]]}
    for move in (DRAW, lay, {"type": "take_back"}, lay, discard("B9")):
        assert table.move(1, move).ok
    network.mend()
    view_of(page)
    assert counts() <= {"4", "3", "2", "1"}


def test_a_tap_in_a_bots_turn_is_answered_until_the_next_move(server, device):
    page = device(pace="normal")
    table = sit(server, page, ["R1 R2", "B5 Y9"], rules="phases: [set of 2]", bots=1)
    stop_the_clock(page)
    table.move(0, discard("R1"))
    expect_status(page, "Bolt's turn")
    page.locator("#pile").tap()
    expect(page.locator("#toast")).to_have_text("It is Bolt's turn.")
    page.clock.run_for(700)
    expect(page.locator("#ticker")).to_contain_text("Bolt")
    assert page.locator("#toast").text_content() == ""


def test_a_refusal_goes_at_the_next_move(server, device):
    page = device()
    sit(server, page, ["R1 R2", "B1"], step="draw")
    stop_the_clock(page)
    press(page, "Lay down")
    expect(page.locator("#toast")).to_contain_text("Draw first")
    page.locator("#pile").tap()
    expect(page.locator("#toast")).to_be_empty()


def test_someone_who_leaves_in_a_bots_turn_is_shown_away(server, device):
    page = device(pace="normal")
    table = sit(server, page, ["R1 R2", "B1 B2", "Y8 Y11"], bots=1)
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.reload()
    ben = page.locator('[data-seat="1"]')
    with server.socket(table.path, table.keys[1]):
        table.move(0, discard("R1"))
        table.move(1, DRAW)
        view_of(page)
        stop_the_clock(page)
        table.move(1, discard("B1"))
        expect_status(page, "Bolt's turn")
        expect(ben).not_to_contain_text("away")
        heard.clear()
    while not any(text.startswith('{"away"') for text in heard):
        page.wait_for_timeout(50)
    page.clock.resume()
    expect_status(page, "Your turn: draw a card")
    assert "away" in ben.text_content()


@pytest.mark.parametrize("floats", [True, False])
def test_only_someone_who_floats_is_told_so(server, device, floats):
    page = device(pace="quick")
    table = sit(server, page, ["Y7", "B1"], DOWN, "going_out: float" if floats else "{}")
    goals = watch(page, "#goal")
    table.move(0, {"type": "hit", "card": "Y7", "seat": 0, "group": 0})
    expect_status(page, "Ben's turn" if floats else "Round 1 is over")
    assert any("You are floating" in goal for goal in goals()) == floats


def test_a_playoff_starts_without_someone_left_out_who_is_told_so(server, device):
    table = tied(server)
    page = sit_at(device(), server, table, 2)
    for seat in (0, 1):
        table.move(seat, {"type": "next_round"})
    expect(page.locator("#banners")).to_contain_text("Ann and Ben are in a playoff")
    expect(page.locator("#own")).to_contain_text("Not in the playoff")
    page.locator("#pile").tap()
    expect(page.locator("#toast")).to_have_text("You are only watching this round.")


def test_being_skipped_and_by_whom_is_told_until_your_next_move(server, device):
    page = device()
    table = sit(server, page, ["R1 R2", "S B1 B2"])
    for seat, move in (0, discard("R1")), (1, DRAW), (1, discard("S") | {"target": 0}):
        table.move(seat, move)
    notice = page.locator("#skipped")
    expect(notice).to_have_text("Ben skipped you, so you lost a turn.")
    for move in DRAW, discard("B1"):
        table.move(1, move)
    page.reload()
    expect_status(page, "Your turn: draw a card")
    expect(notice).to_have_text("Ben skipped you, so you lost a turn.")
    expect(notice).to_be_in_viewport(ratio=1)
    page.locator("#pile").tap()
    expect(notice).to_be_hidden()


def test_a_round_that_drags_counts_down_and_the_host_calls_it_off(server, device):
    page = device()
    table = sit(server, page, ["R1 R2", "B1 B2"], rules="stalemate_turns: 8", step="draw")
    ben = sit_at(device(), server, table, 1)
    for turn in range(6):
        expect(page.locator("#dragging")).to_be_hidden()
        for move in DRAW, discard("Y1"):
            table.move(turn % 2, move)
    expect(ben.locator("#dragging")).to_have_text("5 turns left")
    press(page, "Call it off")
    page.get_by_role("dialog").get_by_role("button", name="Call it off").click()
    expect(ben.locator("#results h2")).to_have_text("The host called the round off")


def test_one_switch_silences_the_table_and_is_remembered(server, device):
    page = device()
    page.add_init_script(TONES)
    table = sit(server, page, ["R1 R2 R3", "B5 Y9", "B6 Y10"], bots=2)
    press(page, "Menu")
    expect(page.get_by_label("sound").or_(page.get_by_text("sound"))).to_have_count(1)
    press(page, "Close")
    expect(named(page, "Sound")).to_have_attribute("aria-pressed", "true")
    table.move(0, discard("R1"))
    view_of(page)
    starts = page.evaluate("tones")
    assert starts
    assert all(later - start > 0.09 for start, later in pairwise(starts))  # At once, they'd bang.
    press(page, "Sound")
    page.reload()
    expect(named(page, "Sound")).to_have_attribute("aria-pressed", "false")
    page.locator("#pile").tap()
    expect(page.locator("#hand .card")).to_have_count(3)
    assert page.evaluate("tones") == []
    press(page, "Sound")
    page.wait_for_function("() => tones.length > 0")


def test_a_message_goes_once_it_has_been_heeded(server, device):
    page = device()
    table = sit(server, page, ["R1 R7 B7", "B1"], rules="phases: [set of 2]")
    toast = page.locator("#toast")
    table.act(0, "pause")
    expect_status(page, "Paused")
    page.locator("#pile").tap()
    expect(toast).to_have_text("The host has paused the game.")
    table.act(0, "resume")
    expect_status(page, "You can lay down!")
    assert toast.text_content() == ""
    press(page, "Discard")
    expect(toast).to_have_text("Pick a card from your hand first.")
    held(page, "R1").tap()
    assert toast.text_content() == ""
    press(page, "Add to your set of 2")
    held(page, "R7").tap()
    press(page, "Add to your set of 2")
    expect(toast).not_to_be_empty()
    press(page, "Take back red 1")
    assert toast.text_content() == ""


def test_the_next_hand_is_not_shown_until_its_deal(server, device):
    page = device(pace="quick")
    network = Network(page)
    table = sit(server, page, ["R1 R2", "B7"], [[], *DOWN], pile="Y9")
    network.cut()
    table.move(0, discard("R1"))
    for move in DRAW, {"type": "hit", "card": "B7", "seat": 1, "group": 0}, discard("Y9"):
        assert table.move(1, move).ok
    table.act(0, "deal")
    stop_the_clock(page)
    network.mend()
    expect(page.locator("#ticker")).to_have_text("Ben discarded the yellow 9.")
    assert len(hand_of(page)) <= 2
    page.clock.resume()
    expect(page.locator("#hand .card")).to_have_count(10)


def test_a_pause_shows_at_once_while_a_bots_turn_is_played_back(server, device):
    page = device(pace="relaxed")
    table = sit(server, page, ["R1 R2", "B1 B5 B9"], bots=1)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    table.move(0, {"type": "discard", "card": "R1"})
    expect(page.locator("#status")).to_have_text("Bolt's turn")
    table.act(0, "pause")
    expect(page.locator("#status")).to_have_text("Paused", timeout=5000)


def test_bots_that_play_on_after_a_pause_arent_shown_as_paused(server, device):
    page = device(pace="quick")
    table = sit(server, page, ["R1 R2", "B1 B5 B9", "G1 G5 G9"], bots=1)
    table.move(0, {"type": "discard", "card": "R1"})
    table.act(0, "pause")
    table.act(0, "give_to_bot", seat=1)
    view_of(page)
    shown = watch(page, "#status")
    table.act(0, "resume")
    view_of(page)
    assert "Bolt's turn" in shown()
