import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, follow, press, scan

pytestmark = pytest.mark.browser
OUT = {"laid_down": True, "went_out": True}


def fill_round(page, out, **points):
    """A player with under 50 points laid down."""
    page.locator("#next .primary").tap()
    press(page, f"{out} went out")
    for name, number in points.items():
        if number < 50:
            press(page, f"{name} laid down")
        page.get_by_label(f"{name}'s points").fill(str(number))


def save(page):
    page.get_by_role("button", name="Save round").tap()


def expect_totals(page, *totals):
    expect(page.locator(".total")).to_have_text([str(total) for total in totals])


@pytest.fixture
def open_pad(server, device):
    pad = server.api.pad(open_to_all=True)
    page = device()
    page.goto(f"{server.site_url}/s/{pad.code}/")
    return page, pad


def test_a_whole_evening(server, device):
    page, friend = device(), device()
    saved = server.api.save("phases: [set of 3, run of 4]\nscoring: {cards: {wild: 50}}")
    page.goto(f"{saved['url']}#key={saved['edit_key']}")
    page.get_by_role("link", name="Edit").wait_for()
    follow(page, "Keep score")
    for number, name in enumerate(["Ann", "Ben", "Cy", "Di"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Start the scorepad")
    scanned = scan(page.locator(".qr img"))
    with page.expect_response("**/pin/"):
        page.get_by_label("Pin to the rules sheet").check()
    friend.goto(saved["url"])
    follow(friend, "Join tonight's game")
    assert friend.url == scanned

    fill_round(page, "Ann", Ben=5, Cy=60)
    press(page, "Di laid down")
    press(page, "Tap in Di's cards")
    for card in ("3", "12", "Wild", "Skip", "Take the last card off"):
        press(page, card)
    check_accessible(page)
    save(page)
    expect_totals(friend, 0, 5, 60, 65)
    expect(friend.locator(".player").nth(1)).to_contain_text("dealer")
    expect(friend.get_by_role("button", name="Enter round")).to_have_count(0)

    fill_round(page, "Cy", Ann=7, Ben=50, Di=50)
    save(page)
    expect(page.get_by_role("dialog")).to_contain_text("No hand adds up to Ann's 7 points")
    press(page, "That's what happened: save anyway")
    expect(friend.locator("#outlook")).to_contain_text("the winner must also go out")

    press(page, "Correct round 2")
    press(page, "Ben laid down")
    page.get_by_label("Ann's points").fill("5")
    save(page)
    expect(friend.locator(".winner")).to_have_text("Ann won!")
    friend.reload()
    expect(friend.locator(".winner")).to_have_text("Ann won!")
    press(page, "Share the result")
    press(page, "Rematch")
    expect_totals(page, 0, 0, 0, 0)
    follow(page, "Mine")
    expect(page.get_by_role("row", name="Ann 1 1")).to_be_visible()
    page.goto(saved["url"] + "score/")
    expect(page.get_by_label("Player 4")).to_have_value("Di")


def test_a_reload_in_the_middle_of_an_entry_loses_nothing(open_pad):
    page, _ = open_pad
    fill_round(page, "Ann", Ben=15)
    page.reload()
    save(page)
    expect_totals(page, 0, 15)
    press(page, "Undo")
    press(page, "Undo it")
    expect_totals(page, 0, 0)


def test_rounds_entered_offline_are_sent_when_the_connection_returns(open_pad):
    page, pad = open_pad
    expect_totals(page, 0, 0)
    page.context.set_offline(True)
    for _ in range(2):
        fill_round(page, "Ann", Ben=15)
        save(page)
    expect(page.locator("#next")).to_contain_text("2 rounds kept on this phone")
    page.context.set_offline(False)
    expect_totals(page, 0, 30)
    assert len(pad.view()["rounds"]) == 2


@pytest.mark.parametrize(
    ("answer", "total"),
    [("Keep theirs", 50), ("Use mine instead", 15), ("Add mine as the next round", 65)],
)
def test_two_phones_entering_one_round_are_asked_which_is_right(open_pad, answer, total):
    page, pad = open_pad
    fill_round(page, "Ann", Ben=15)
    pad.enter(OUT, {"points": 50})
    save(page)
    expect(page.get_by_role("row", name="Ben 50 15, down")).to_be_visible()
    press(page, answer)
    expect(page.locator("#next .notice")).to_have_count(0)
    expect_totals(page, 0, total)


def test_players_come_move_and_go_and_the_game_ends_early(open_pad):
    page, pad = open_pad
    pad.enter(OUT, {"points": 50})
    expect_totals(page, 0, 50)
    press(page, "Add a player")
    page.get_by_label("Name").fill("Cy")
    press(page, "Add")
    press(page, "Move Ben up")
    expect_totals(page, 50, 0, 50)
    press(page, "Change Ben")
    press(page, "Remove from the game")
    expect_totals(page, 0, 50)
    press(page, "End the game")
    page.get_by_role("dialog").get_by_role("button", name="End the game").tap()
    expect(page.locator(".winner")).to_have_text("Ann won!")
