import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP

pytestmark = [pytest.mark.browser, pytest.mark.slow]
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_figure_sharpens_beside_a_heavy_playtest_which_waits_while_hidden(server, device):
    heavy, editor, polls = device(), device(DESKTOP), []
    heavy.goto(f"{server.site_url}/r/shanghai/playtest/?players=5")
    heavy.get_by_label("players").focus()
    expect(heavy.locator(".bars strong").last).to_contain_text("?")
    expect(heavy.get_by_label("players")).to_be_focused()

    editor.goto(f"{server.site_url}/new/?from=kids")
    phase = editor.get_by_label("Phase 1", exact=True)
    phase.fill("set of 2 + color run of 4")
    rating = editor.locator(".phase-row:not(.outdated)", has=phase).locator(".rating")
    expect(rating).to_contain_text("?")
    heavy.evaluate(HIDE, True)
    heavy.on("request", lambda request: polls.append(request.url))
    expect(rating).not_to_contain_text("?")
    expect(phase).to_be_focused()
    heavy.wait_for_timeout(1000)
    assert polls == []
    with heavy.expect_request(lambda request: "/playtest/" in request.url):
        heavy.evaluate(HIDE, False)


def test_the_editor_goes_on_by_itself_once_the_site_answers_again(server, device):
    editor, polls = device(DESKTOP), re.compile("/editor/(difficulty|playtest)/")
    editor.clock.install()
    editor.goto(f"{server.site_url}/new/?from=kids")
    panel, phase = editor.locator("#playtest"), editor.get_by_label("Phase 1", exact=True)
    phase.fill("set of 3 + color run of 4")
    expect(panel).to_contain_text("color run of 4")
    editor.route(polls, lambda route: route.abort())
    with editor.expect_event("requestfailed", lambda request: "difficulty" in request.url):
        phase.fill("set of 2 + color run of 5")
    expect(panel).to_contain_text("Can't reach the site.")
    expect(panel).not_to_contain_text(re.compile("Timing a game|Bots are playing"))

    editor.unroute(polls)
    editor.clock.fast_forward(5000)
    expect(editor.locator(".phase-row", has=phase).locator(".rating:not(.waiting)")).to_be_visible()
    expect(panel).to_contain_text("color run of 5")


def test_figures_for_another_number_of_players_are_marked_while_the_site_is_away(server, device):
    page = device()
    page.goto(f"{server.site_url}/r/shanghai/playtest/?players=6")
    panel, players = page.locator("[data-playtest]"), page.get_by_label("players")
    expect(panel.locator(".bars strong").first).not_to_be_empty()
    page.context.set_offline(True)
    expect(panel).to_contain_text("Can't reach the site.")
    expect(panel).not_to_contain_text("out of date")

    players.select_option("4")
    expect(panel).to_contain_text("These figures are out of date. Can't reach the site.")
    page.context.set_offline(False)
    expect(panel).not_to_contain_text("out of date")
    expect(players).to_have_value("4")
