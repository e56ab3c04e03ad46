"""Action cards, answers that are words, and questions that come and go."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import saved, visit
from tests.browser.helpers import check_accessible, press

pytestmark = pytest.mark.browser
REVEAL = """async (path) => {
    const main = document.querySelector("script[src*='editor/main']").src;
    await (await import(new URL("questions.js", main))).reveal(path);
}"""


@pytest.fixture
def page(server, device):
    page = device()
    # Bots would only take the processor.
    page.route(re.compile("/playtest/|/difficulty/"), lambda route: route.abort())
    return visit(page, f"{server.site_url}/new/")


def question(page, path):
    return page.locator(f"[data-setting='{path}']")


def field(page, path):
    return page.locator(f"[name='{path}']")


def unfold_all(page):
    for summary in page.locator("#form-view .fold > summary").all():
        summary.click()


@pytest.mark.slow
def test_action_cards_are_added_mended_and_removed(page, server):
    unfold_all(page)
    rows = page.locator(".action-row")
    for name in ("Reverse", "Draw Two", "Skip All"):
        press(page, f"Add {name}")
        expect(page.get_by_role("button", name=f"Add {name}")).to_be_disabled()
    for _ in range(3):
        press(page, "Add a card of your own")
    expect(page.locator("[data-add=action]:enabled")).to_have_count(0)
    name = rows.last.get_by_label("Name")
    name.fill("reverse")
    expect(rows.last).to_contain_text("Give it a name of its own")
    expect(name).to_have_attribute("aria-invalid", "true")
    page.evaluate("scrollTo(0, 0)")  # Or the save bar half covers whatever has scrolled under it.
    check_accessible(page)
    name.fill("Ouch")
    rows.last.get_by_label("What it does").select_option("A player takes 4 cards")
    rows.last.get_by_label("In your words").fill("Say: sorry")
    rows.nth(1).get_by_label("Remove this card").click()
    press(page, "Undo")
    rows.nth(2).get_by_label("Remove this card").click()
    page.reload()
    actions = saved(page, server)["rules"]["deck"]["actions"]
    assert [(each["name"], each["does"], each["text"]) for each in actions] == [
        ("Reverse", "reverse", ""),
        ("Draw Two", "draw 2", ""),
        ("Ouch", "draw 4", "Say: sorry"),
    ]


def test_words_are_picked_beside_a_number_pad(page, server):
    unfold_all(page)
    for label in ("One for each phase", "Half its cards", "One for each player"):
        press(page, label)
        expect(page.get_by_role("button", name=label, pressed=True)).to_be_visible()
    expect(field(page, "discards.piles")).to_have_attribute("inputmode", "numeric")
    field(page, "discards.piles").tap()
    page.keyboard.type("1")
    press(page, "Unlimited")
    rules = saved(page, server)["rules"]
    assert (rules["game_end"]["max_rounds"], rules["wilds"]["max_per_group"]) == ("phases", "half")
    assert (rules["discards"]["piles"], rules["buying"]["per_round"]) == (1, "unlimited")


def test_questions_come_and_go_but_answered_ones_stay_and_nothing_jumps(page):
    unfold_all(page)
    expect(question(page, "buying.penalty")).to_be_hidden()
    press(page, "Unlimited")
    expect(question(page, "buying.penalty")).to_be_visible()
    question(page, "wilds.swap").get_by_label("Yes").check()
    wilds = field(page, "deck.wilds")
    wilds.tap()
    place = wilds.bounding_box()["y"]
    wilds.fill("0")
    expect(question(page, "wilds.min_naturals")).to_be_hidden()
    expect(question(page, "wilds.swap")).to_contain_text("the deck has no Wilds")
    expect(question(page, "wilds.swap")).to_be_visible()
    assert wilds.bounding_box()["y"] == pytest.approx(place, abs=1)
    wilds.fill("8")
    expect(question(page, "wilds.min_naturals")).to_be_visible()
    assert wilds.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_nothing_comes_or_goes_while_something_is_pressed(page):
    unfold_all(page)
    held = []
    page.route("**/editor/check/", lambda route: held.append(route))
    with page.expect_request("**/editor/check/"):
        field(page, "buying.per_round").fill("2")
    question(page, "buying.per_round").locator("legend").hover()
    page.mouse.down()
    held[-1].continue_()
    expect(page.locator("#preview")).to_contain_text(re.compile("buy", re.I))
    expect(question(page, "buying.penalty")).to_be_hidden()
    page.mouse.up()
    expect(question(page, "buying.penalty")).to_be_visible()


def test_a_hidden_question_is_revealed_with_why_it_has_no_effect(page):
    press(page, "YAML")
    page.evaluate(REVEAL, "buying.penalty")
    expect(field(page, "buying.penalty")).to_be_focused()
    expect(question(page, "buying.penalty").get_by_text("no one may buy")).to_be_in_viewport()
    press(page, "See “How many discards can you buy", exact=False)
    expect(field(page, "buying.per_round")).to_be_focused()
    page.route("**/editor/check/", lambda route: route.abort())
    page.evaluate(REVEAL, "wilds.max_per_group")
    page.keyboard.type("2")
    expect(question(page, "wilds.limit_hits")).to_be_visible()  # Though the server can't say.
    page.evaluate(REVEAL, "deck.actions")
    expect(page.get_by_role("button", name="Add Reverse")).to_be_focused()
    page.evaluate(REVEAL, "phases.N.lay_down")
    expect(field(page, "phase.lay_down").first).to_be_focused()


def test_without_scripts_every_question_shows_and_words_can_be_typed(server, device):
    page = device(java_script_enabled=False)
    page.goto(f"{server.site_url}/new/?from=reverse")
    unfold_all(page)
    expect(page.locator("[data-pick]:visible, [data-add]:visible")).to_have_count(0)
    assert field(page, "buying.per_round").get_attribute("inputmode") is None
    field(page, "buying.per_round").fill("unlimited")
    field(page, "buying.penalty").fill("2")
    field(page, "action.count").fill("6")
    rules = saved(page, server)["rules"]
    assert rules["buying"] == {"per_round": "unlimited", "penalty": 2}
    assert rules["deck"]["actions"][0]["count"] == 6
