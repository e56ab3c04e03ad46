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


def expect_sent(page):
    expect(page.locator("#queue .notice")).to_have_count(0)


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
    expect_sent(page)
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
    expect(page.get_by_role("dialog", name="The scorepad has round 1 already")).to_be_visible()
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
    page.get_by_label("Move Ben up").dblclick()
    expect_totals(page, 50, 0, 50)
    press(page, "Change Ben")
    press(page, "Remove from the game")
    expect_totals(page, 0, 50)
    press(page, "End the game")
    page.get_by_role("dialog").get_by_role("button", name="End the game").tap()
    expect(page.locator(".winner")).to_have_text("Ann won!")
    expect(page.locator(".rounds th[scope=col]")).to_have_text(["Round", "Ann", "Cy", "Ben"])
    expect(page.locator(".rounds tbody td")).to_have_text(["★1 0", "–", "50", "", "50", ""])
    expect(page.locator("#history")).to_contain_text("Cy joined, on phase 1, with 50 points.")


def test_tapped_in_cards_are_checked_and_come_back_in_a_correction(open_pad):
    page, _ = open_pad
    fill_round(page, "Ann")
    press(page, "Tap in Ben's cards")
    for _ in range(5):
        press(page, "Skip")
    save(page)
    expect(page.locator("dialog .notice")).to_have_text("That is 5 Skips, and the deck has 4.")
    for name in ("Tap in Ben's cards", "Take the last card off", "3", "3", "3"):
        press(page, name)
    save(page)
    expect_totals(page, 0, 75)
    press(page, "Correct round 1")
    expect(page.get_by_role("dialog")).to_contain_text("Skip + 3 + 3 + 3")
    for state in ("true", "false"):
        for name, attribute in (("Ben laid down", "pressed"), ("Tap in Ben's cards", "expanded")):
            page.get_by_label(name).dblclick()
            expect(page.get_by_label(name)).to_have_attribute(f"aria-{attribute}", state)
    expect(page.get_by_label("Ben's points")).to_have_value("75")


def test_a_playoff_is_questioned_and_leaves_no_gap_when_the_tie_goes(server, device):
    rules = server.api.save("phases: [run of 3]\ngame_end: {ties: playoff}")["code"]
    pad, page = server.api.pad(rules, open_to_all=True), device()
    pad.enter(*[{"points": 5, "laid_down": True}] * 2)
    page.goto(f"{server.site_url}/s/{pad.code}/")
    for name in ("Enter the playoff", "Save the playoff"):
        press(page, name)
    expect(page.locator("dialog .notice")).to_contain_text("Ann and Ben would share the win.")
    for name in ("Ben went out", "Save the playoff"):
        press(page, name)
    expect(page.locator(".winner")).to_have_text("Ben won!")
    pad.send("PUT", "rounds/1/", results=[{"points": 50}] * 2)
    press(page, "Enter round 2")
    expect(page.get_by_label("Ben's points")).to_be_empty()


def test_a_minus_can_be_typed_and_stays_in_front_beside_a_hebrew_name(server, device):
    pad, page = server.api.pad(players=["דנה", "Ben"], open_to_all=True), device()
    page.goto(f"{server.site_url}/s/{pad.code}/")
    press(page, "Change \u2068דנה\u2069")
    press(page, "Adjust points or phase")
    expect(page.get_by_label("Add points")).to_have_js_property("inputMode", "")
    page.get_by_label("Add points").fill("−20")
    press(page, "Save")
    expect_totals(page, -20, 0)
    left_of = """(note, letter) => {
        const [range, at] = [new Range(), note.textContent.indexOf(letter)];
        range.setStart(note.firstChild, at);
        range.setEnd(note.firstChild, at + 1);
        return range.getBoundingClientRect().left;
    }"""
    name, minus, digit = (page.get_by_text("At the start").evaluate(left_of, at) for at in "ד-2")
    assert name < minus < digit


def test_a_rematch_offers_revised_rules(server, device):
    saved, page = server.api.save("name: Old\nphases: [run of 3]"), device()
    pad = server.api.pad(saved["code"], open_to_all=True)
    pad.enter(OUT, {"points": 50})
    page.goto(f"{server.site_url}/s/{pad.code}/")
    expect_totals(page, 0, 50)
    revised = {"yaml": "name: New\nphases: [run of 4]", "revision": 1}
    server.api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    page.get_by_role("button", name="Rematch").dblclick()
    changes = ["Phase 1 is 1 run of 4, not 1 run of 3.", "New name: “New”"]
    expect(page.locator("dialog[open] li")).to_have_text(changes)
    press(page, "Use the revised rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("New")


def test_a_second_tap_that_comes_before_a_new_pages_scripts_reaches_nothing(server, device):
    page = device(reduced_motion="reduce")
    page.route("**/site/page.js", lambda route: route.abort())
    page.goto(f"{server.site_url}/r/classic/")
    reached = """(ms) => {
        const [wait] = document.getAnimations();
        wait.pause();
        wait.currentTime = ms;
        return Boolean(document.elementFromPoint(innerWidth / 2, 200).closest("body"));
    }"""
    # It starts again, however long the page took.
    page.evaluate("""() => {
        const {classList} = document.documentElement;
        classList.add("scripted");
        document.getAnimations();
        classList.remove("scripted");
        document.getAnimations()[0].pause();
    }""")
    assert [page.evaluate(reached, ms) for ms in (0, 450, 501)] == [False, False, True]
