"""The editor's phases on a phone, and what becomes of them on the sheet."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules import load
from tests.browser.conftest import DESKTOP
from tests.browser.editing import expect_phases, paste, saved, upload, visit
from tests.browser.helpers import check_accessible, press
from tests.support.phase_lists import EVERY_SORT

pytestmark = pytest.mark.browser
JUDGE = "Let the table judge it"


@pytest.fixture
def page(server, device):
    return visit(device(), f"{server.site_url}/new/")


def test_the_ways_to_start_are_on_the_first_screen_and_no_phase_is_cut_off(page):
    for start in page.get_by_role("group", name="Ways to start a list").get_by_role("button").all():
        expect(start).to_be_in_viewport(ratio=1)
    box = page.get_by_label("Phase 1", exact=True)
    box.fill("two pairs and a run of three cards and then three cards of one color")
    row = page.locator(".phase-row").first
    expect(row).to_contain_text("2 sets of 2 + 1 run of 3 + 3 cards of one color")
    assert box.evaluate("e => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth")


def test_a_pasted_list_is_mended_a_tap_at_a_time(page, server):
    typed = ("run of 6, colors must alternate", "set of 6 of one color", "Whatever Gran says")
    paste(page, "\n".join(f"{number}. {text}" for number, text in enumerate(typed, 1)))
    rows = page.locator(".phase-row")
    expect(page.get_by_role("button", name=JUDGE)).to_have_count(3)
    check_accessible(page)
    press(rows.first, JUDGE)
    expect(rows.first).to_contain_text(f"judged by the table: {typed[0]}")
    press(rows.first, "Edit the judged words")
    expect(rows.first.get_by_label("Judged by the table")).to_be_focused()
    press(page, "Undo")
    expect_phases(page, *typed)
    expect(rows.first.get_by_label("Judged by the table")).to_have_value("")
    press(page, "Redo")
    press(rows.nth(1), "6 cards of one color")
    press(page, "YAML")
    press(page, "See the ways to mend phase 3")
    expect(page.get_by_role("button", name=JUDGE)).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_label("How many cards does it take?").select_option("7")
    press(page, "Use this phase")
    phases = saved(page, server)["rules"]["phases"]
    assert [(phase["needs"], phase.get("judged")) for phase in phases] == [
        ("run 6", typed[0]),
        ("color 6", None),
        ("cards 7", typed[2]),
    ]


def test_the_menus_start_from_a_phase_and_offer_the_twists_that_fit(page):
    paste(page, "odd run of 4 + set of 3, no Wilds")
    row, dialog = page.locator(".phase-row").first, page.get_by_role("dialog")
    row.get_by_text("More").click()
    press(page, "Build from menus")
    dialog.get_by_label("Even or odd", exact=False).first.select_option("even")
    second = dialog.locator(".group-menus").nth(1)
    press(second, "Add a twist")
    expect(second.get_by_role("button", name="Each number twice")).to_have_count(0)
    use = dialog.get_by_role("button", name="Use this phase")
    for part in (second.get_by_role("button").last, dialog.get_by_role("status"), use):
        expect(part).to_be_in_viewport(ratio=0.9)
    check_accessible(page)
    press(second, "Which color")
    second.get_by_role("combobox", name="Which color").select_option("blue")
    built = "1 run of 4 even numbers + 1 blue set of 3, no Wilds"
    expect(dialog.get_by_role("status")).to_contain_text(built)
    press(page, "Use this phase")
    expect_phases(page, built)


def test_a_late_picture_of_the_phase_does_not_cover_the_twists_on_offer(page):
    paste(page, "odd run of 4 + set of 3, no Wilds")
    asked, dialog = [], page.get_by_role("dialog")
    page.route("**/editor/words/", lambda route: asked.append(route))
    page.locator(".phase-row").first.get_by_text("More").click()
    with page.expect_request("**/editor/words/"):
        press(page, "Build from menus")
    second = dialog.locator(".group-menus").nth(1)
    press(second, "Add a twist")
    (route,) = asked
    route.continue_()
    expect(dialog.get_by_role("status")).to_contain_text("no Wilds")
    expect(second.get_by_role("button").last).to_be_in_viewport(ratio=0.9)


def test_the_shelf_adds_and_takes_out_a_phase_with_each_tap(page):
    press(page, "Pick from the shelf")
    press(page, "Empty it")
    boxes = page.get_by_role("dialog").get_by_role("checkbox")
    texts = [boxes.nth(place).input_value() for place in (0, 1, -1)]
    for place in (0, 1, -1, 1):
        boxes.nth(place).click()
    expect(page.get_by_role("dialog")).to_contain_text("2 phases in your list")
    press(page, "Done")
    expect_phases(page, texts[0], texts[2])
    press(page, "Undo")
    expect_phases(page, *texts)
    press(page, "Pick from the shelf")
    expect(page.locator("dialog :checked")).to_have_count(3)


def test_a_slow_shelf_says_that_it_is_coming_and_leaves_its_pick_in_sight(page):
    asked = []
    page.route("**/editor/shelf/", lambda route: asked.append(route))
    opener = page.get_by_role("button", name="Pick from the shelf")
    with page.expect_request("**/editor/shelf/"):
        opener.click()
    expect(opener).to_have_attribute("aria-busy", "true")
    opener.click()
    (route,) = asked
    route.continue_()
    page.locator(".shelved input:not(:checked)").last.check()
    press(page, "Done")
    expect(page.get_by_label("Phase 11", exact=True)).to_be_in_viewport()


def test_surprise_me_asks_for_twists_resumes_and_shows_its_progress(page):
    page.route("**/editor/surprise/*", lambda route: route.fulfill(json={"phases": None}))
    press(page, "Surprise me")
    page.get_by_label("Add twists").check()
    page.route("**/editor/surprise/*", lambda route: route.abort(), times=1)
    with page.expect_request(re.compile("surprise/.*twists=on")) as lost:
        press(page, "Invent phases")
    expect(page.locator("#toast")).to_contain_text("Can't reach the site.")
    with page.expect_request(lost.value.url):
        press(page, "Invent phases")
    assert not page.locator("#toast").text_content()
    for part in (page.get_by_role("dialog").locator(each) for each in ("progress", ".primary")):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_the_shelf_is_accessible(page):
    press(page, "Pick from the shelf")
    press(page, "Hard")
    expect(page.get_by_role("heading", name="Hard", exact=True)).to_be_in_viewport()
    check_accessible(page)


def test_every_key_moves_with_its_row_and_the_sheet_pastes_back(page, server):
    upload(page, EVERY_SORT.encode())
    phases, rows = list(load(EVERY_SORT).phases), page.locator(".phase-row")
    expect(rows).to_have_count(len(phases))
    rows.nth(7).locator(".grip").press("ArrowDown")
    rows.nth(9).locator(".grip").press("ArrowUp")
    press(page, "Undo")
    page.reload()
    expect(rows.nth(8).get_by_label("Different colors")).to_be_checked()
    phases[7], phases[8] = phases[8], phases[7]
    assert list(load(saved(page, server)["yaml"]).phases) == phases

    page.locator(".phases").select_text()
    copied = page.evaluate("getSelection().toString()")
    paste(visit(page, f"{server.site_url}/new/"), copied)
    assert list(load(saved(page, server)["yaml"]).phases) == phases


@pytest.mark.slow
def test_difficulties_arrive_beside_the_phases_and_a_judged_one_is_not_rated(own_server, device):
    page = visit(device(), f"{own_server.site_url}/new/?from=kids")
    paste(page, "run of 6\n3 cards, judged by the table: All primes\nset of 2\nrnu of 4")
    ratings = page.locator(".phase-rating")
    expect(ratings.nth(2)).to_have_text("easy", timeout=120_000)
    expect(ratings.nth(1)).to_contain_text("Bots can't rate this one.")
    page.get_by_label("Remove this phase").last.click()
    press(page, "Sort from easy to hard")
    expect_phases(page, "set of 2", "3 cards, judged by the table: All primes", "run of 6")
    expect(page.locator("#playtest")).to_contain_text("The table judges phase 2.")


def test_does_this_count_knows_qualities_and_what_the_table_judges(server, device):
    page = device()
    page.goto(server.api.save(EVERY_SORT)["url"])
    expect(page.locator(".phases li").nth(6).locator(".card.W").first).to_be_visible()
    expect(page.locator(".phases li").nth(9).locator(".card")).to_have_count(0)
    press(page, "Does this count?")
    page.get_by_label("Phase", exact=True).select_option("10")
    answer = page.locator(".answer")
    expect(answer).to_contain_text("with no Wilds; ask Gran.")
    for number in range(1, 7):
        press(page, f"red {number}")
    expect(answer).to_contain_text(re.compile("for the table to say.*colors must alternate"))
    for number in range(7, 13):
        press(page, f"red {number}")
    expect(page.locator(".keypad .card").last).to_be_in_viewport(ratio=1)
    press(page, "A hit")
    page.get_by_label("Kind of group").select_option("run of 5 odd numbers")
    for name in ("red 1", "red 3", "Wild", "red 7", "red 9", "The card to hit", "red 10"):
        press(page, name)
    expect(answer).to_contain_text("No.")
    press(page, "red 11")
    expect(answer).to_contain_text("Yes.")
    expect(answer.locator(".card.W")).to_have_attribute("data-means", "5")


def test_thirty_long_phases_print_with_each_card_on_one_page(server, device):
    phases = [
        {
            "needs": f"set {a} (different_colors) + run {b} (max_number 9)",
            "name": f"The one that Gran made up in {1950 + 10 * a + b}",
            "max_wilds": wilds,
        }
        for a in (2, 3, 4)
        for b in range(2, 7)
        for wilds in (0, 1)
    ]
    page = device(DESKTOP)
    page.goto(server.api.save(json.dumps({"phases": phases}))["url"] + "print/?players=2")
    expect(page.locator(".cut-out").first).to_contain_text("The one that Gran made up in 1972: ")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 980})  # What both A4 and Letter have room for.
    assert page.locator(".cut-out").first.bounding_box()["height"] < 940
