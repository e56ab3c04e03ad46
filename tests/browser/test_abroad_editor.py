"""The editor, in other languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import expect_phases, upload
from tests.browser.helpers import code_of, press
from tests.support import pseudo

pytestmark = pytest.mark.browser

PHASE = "[name='phase.needs']"
KEYWORDS = {"phases"}  # What hints say to type.


def visit(page, url):
    page.goto(url)
    page.wait_for_selector(".phase-picture > *")
    return page


def check(abroad, page):
    """The made-up language has no grammar, so its fields hold English phases."""
    typed = page.locator(PHASE).evaluate_all("fields => fields.map(({ value }) => value).join(' ')")
    abroad.check(page, pseudo.latin_words(typed) | KEYWORDS)


def check_dialog(abroad, page):
    page.wait_for_selector("dialog[open]")
    check(abroad, page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def unfold_all(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")


def test_the_form_and_its_tools(abroad):
    page = visit(abroad.open(), f"{abroad.server.site_url}/new/?from=quick")
    unfold_all(page)
    page.click("[data-add=action][data-filled]")
    check(abroad, page)
    for tool in ("paste", "surprise", "shelf", "deck"):
        page.locator(f"[data-tool={tool}]").dispatch_event("click")
        check_dialog(abroad, page)
    page.click("[data-tool=build]")
    press(page, abroad.say("Add a group"))
    page.get_by_role("button", name=abroad.say("Add a twist"), exact=True).last.click()
    press(page, abroad.say("Which color"))
    page.get_by_role("button", name=abroad.say("Add a twist"), exact=True).last.click()
    page.wait_for_selector(".built strong")
    check_dialog(abroad, page)

    page.locator(PHASE).nth(0).fill("2 sets")
    page.locator(PHASE).nth(1).fill("run of 12")
    page.locator(PHASE).nth(2).fill("радуга")
    page.fill("#form-view [name=hand_size]", "9")
    page.locator(".phase-row:nth-child(3):not(.outdated) [data-way-out]").click()
    check_dialog(abroad, page)
    check(abroad, page)


def test_another_deck_the_yaml_and_someone_elses_rules(abroad):
    page = visit(abroad.open(), f"{abroad.server.site_url}/new/?from=shanghai")
    unfold_all(page)
    check(abroad, page)
    page.click("[data-turn=suits][value=no]")
    expect(page.locator("#editor")).not_to_have_class("has-suits")
    check(abroad, page)
    upload(page, "# Бабушка\nname: Пятница\nhand_size: 11\n".encode())
    page.wait_for_selector("#comments")
    page.fill("#name", "Суббота")
    page.click(".save-bar .primary")
    check_dialog(abroad, page)
    page.click("[data-view=yaml]")
    page.fill("[name=yaml]", "name: Суббота\nphases: [радуга]")
    page.wait_for_selector("[data-mend]")
    check(abroad, page)
    page.reload()
    page.wait_for_selector("#draft-notice")
    page.fill("[name=yaml]", "name: Суббота")
    page.click(".save-bar .primary")
    page.wait_for_selector(".saved")
    code, stranger = code_of(page), abroad.open()
    check(abroad, visit(page, f"{abroad.server.site_url}/r/{code}/edit/"))
    for path in (f"/r/{code}/edit/", "/r/NOSUCHCODE/edit/"):
        stranger.goto(abroad.server.site_url + path)
        abroad.check(stranger)


def test_a_draft_follows_a_change_of_language_and_loses_nothing(server, device):
    page = visit(device(), f"{server.site_url}/new/?from=quick")
    english = [field.input_value() for field in page.locator(PHASE).all()]
    page.fill("#name", "Friday")
    press(page, "Deutsch")
    expect(page.locator(PHASE).first).to_have_value("2 Drillinge")
    expect(page.locator("#name")).to_have_value("Friday")
    expect(page.locator("[data-reset]:not([hidden])")).to_have_count(0)
    page.locator(PHASE).first.fill("drei Zwillinge")
    german = [field.input_value() for field in page.locator(PHASE).all()]

    press(page, "English")
    expect(page.locator(".phase-words").first).to_have_text("3 sets of 2")
    expect_phases(page, *german)
    press(page, "Undo")
    expect_phases(page, *english)
    expect(page.locator("[data-reset]:not([hidden])")).to_have_count(0)


def test_the_questions_follow_the_deck_where_no_single_word_does(server, device):
    page = visit(device(locale="de"), f"{server.site_url}/new/")
    press(page, "Rommékarten")
    expect(page.locator("#find")).to_have_attribute("placeholder", "z. B. Ass ist hoch")
    expect(page.locator("[data-setting=phases] > .reset")).to_be_hidden()
