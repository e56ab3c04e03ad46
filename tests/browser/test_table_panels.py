"""The lobby, the screen between rounds and the last one, on phones and from a sofa."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, press, scan, sit_at
from tests.support.positions import position
from tests.support.rigging import rig

pytestmark = pytest.mark.browser

LONG = "Wilhelmina Maximiliana Wolfeschlegels"
# Whoever misses a phase is named in a notice, which takes room.
RULES = """players: 2-10
deck: {copies: 3}
advance: {after_misses: 2}
game_end: {max_rounds: 3, ties: share}"""
SIZES = [(360, 560), (390, 760), (640, 360), (820, 1180), (1366, 657), (1920, 1080)]
TV = {"viewport": {"width": 1920, "height": 1080}}
# Each piece of text that shows, with its size and its box.
TEXTS = """() => [...document.querySelectorAll(".mat *")].flatMap((element) => {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (!hasText || !element.checkVisibility()) return [];
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(element).fontSize);
    return { text: element.textContent, size, left, top, right, bottom };
})"""
CONTROLS = """() => [...document.querySelectorAll(".mat :is(button, .button, select, summary)")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return [control.textContent, Math.min(control.offsetWidth, control.offsetHeight), isOnTop];
    })"""


def stages(server, seats):
    """A table in its lobby, between rounds and at its end, each with its rows' selector."""
    code = server.api.save(RULES)["code"]
    table = server.api.table(code, ["Ann", LONG], bots=seats - 2, start=False)
    yield table, ".roster li"
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    for seat in (0, 1):
        table.act(seat, "give_to_bot", seat=seat)
    for seat in (0, 1):
        table.act(seat, "take_from_bot", seat=seat)
    yield table, "#results > .outcomes li"
    for seat in (0, 1):
        table.act(seat, "give_to_bot", seat=seat)
    while table.act(0, "deal").json()["status"] != "finished":
        pass
    yield table, ".luck tbody tr"


def tied(server):
    """Ann and Ben go to a playoff, without Cy and Di."""
    rules = "phases: [set of 3]\nscoring: {went_out: 5}"
    table = server.api.table(server.api.save(rules)["code"], ["Ann", "Ben", "Cy", "Di"])
    game = position(["W", "B1", "B2", "B3"], [["R7 B7 G7"], ["R9 B9 G9"]], rules=rules)
    rig(server, table.code, game)
    table.move(0, {"type": "hit", "card": "W", "seat": 0, "group": 0})
    return table


def check_every_size(page):
    expect(page.locator(".shifting")).to_have_count(0)  # A new screen ignores taps for a moment.
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        for text in page.evaluate(TEXTS):
            assert 0 <= text["left"] < text["right"] <= width, text
        for label, side, is_on_top in page.evaluate(CONTROLS):
            assert (side >= 44, is_on_top) == (True, True), (label, width)
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator(".mat .primary").filter(visible=True)).to_be_in_viewport(ratio=1)
    check_accessible(page)


@pytest.mark.parametrize("seats", [*(pytest.param(n, marks=pytest.mark.slow) for n in (4, 6)), 10])
def test_the_big_screen_is_read_from_a_sofa_without_scrolling(server, device, seats):
    page = device(TV, reduced_motion="reduce")
    for table, rows in stages(server, seats):
        if page.url == "about:blank":
            page.goto(f"{server.site_url}/t/{table.code}/tv/")
        expect(page.locator(rows).filter(visible=True)).to_have_count(seats)
        for width, height in (1280, 720), (1920, 1080):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollHeight") <= height, rows
            for text in page.evaluate(TEXTS):
                assert text["size"] >= 28 * height / 1080, text
                assert 0 <= text["left"] < text["right"] <= width, text
                assert 0 <= text["top"] < text["bottom"] <= height, text
        code = page.locator("#invite .qr img")
        if table.view()["status"] == "finished":
            expect(code).to_be_hidden()
        else:
            assert code.bounding_box()["width"] >= 400
            assert scan(code) == f"{server.site_url}/t/{table.code}/"


@pytest.mark.parametrize(
    ("seats", "scheme"), [pytest.param(2, "dark", marks=pytest.mark.slow), (10, "light")]
)
def test_every_screen_fits_every_size_and_its_controls_can_be_tapped(server, device, seats, scheme):
    page = device(TV, color_scheme=scheme, reduced_motion="reduce")
    for table, rows in stages(server, seats):
        if page.url == "about:blank":
            sit_at(page, server, table, 0)
        expect(page.locator(rows).filter(visible=True)).to_have_count(seats)
        check_every_size(page)
        assert page.evaluate("document.getAnimations().length") == 0


def test_so_does_the_form_to_join(server, device):
    page = device(TV, reduced_motion="reduce")
    page.goto(f"{server.site_url}/t/{server.api.table(people=[LONG], start=False).code}/")
    expect(page.locator(".roster li")).to_have_count(1)
    check_every_size(page)


def test_settings_stay_unfolded_and_dialogs_follow_the_table(server, device):
    table = server.api.table(start=False)
    page = sit_at(device(), server, table, 0)
    page.get_by_text("Hints and turn timer").click()
    page.get_by_label("Turn timer").select_option("30")
    page.get_by_label("Hints:").uncheck()
    expect(page.locator("#table")).to_have_attribute("data-version", "3")
    expect(page.get_by_label("Turn timer")).to_be_visible()
    assert (table.view()["turn_seconds"], table.view()["hints"]) == (30, False)
    press(page, "Menu")
    press(page, "Manage seats")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox").select_option("hard")
    for bot in ("Bolt", "Gizmo"):
        dialog.get_by_role("button", name="Add a bot").press("Enter")
        expect(dialog.get_by_role("button", name=bot)).to_be_visible()
    assert [seat["bot"] for seat in table.view()["seats"]] == [None, None, "hard", "hard"]
    dialog.get_by_role("button", name="Ben").press("Enter")
    expect(dialog).to_contain_text("Make them the host")
    table.act(1, "remove", seat=1)
    expect(dialog).to_have_count(0)


def test_a_playoff_and_its_end_are_told_as_they_were(server, device):
    table = tied(server)
    page = sit_at(device(), server, table, 2)
    table.act(3, "remove", seat=3)
    expect(page.locator("#results .next")).to_have_text(
        ["Next: the playoff", "Next: the playoff", "Not in the playoff", "Left the game"]
    )
    expect(page.locator("#results .go")).to_have_text("Waiting for Ann and Ben.")
    table.act(0, "end")
    expect(page.locator(".winner")).to_have_text("Ann and Ben share the win!")
    expect(page.locator(".standings .place")).to_have_text(["1", "1", "3", ""])
    done = page.locator(".standings td:first-of-type")
    expect(done).to_have_text(["1 of 1", "1 of 1", "0 of 1", "left"])
    expect(page.locator(".luck")).to_be_visible()
    assert page.locator(".confetti").bounding_box() == page.locator("#results").bounding_box()
    page.reload()
    expect(page.locator(".luck")).to_be_visible()
    expect(page.locator(".confetti")).to_have_count(0)


def test_no_one_wins_a_game_that_is_ended_in_its_first_round(server, device):
    table = server.api.table()
    wilds = table.view(0)["hand"].count("W")
    table.act(0, "end")
    page = sit_at(device(), server, table, 0)
    expect(page.locator(".winner")).to_have_text("No one won")
    expect(page.locator(".standings .place")).to_have_count(0)
    expect(page.locator(".luck td").first).to_have_text(f"{wilds} (0.7)")
    expect(page.locator(".confetti")).to_have_count(0)
