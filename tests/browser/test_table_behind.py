"""A page that trails the table, or waits for it, still answers its player."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import press, sit_at
from tests.browser.network import Network
from tests.browser.seating import named
from tests.support.server import wait_for

pytestmark = [pytest.mark.browser, pytest.mark.slow]
ENDLESS = "players: 5\nhand_size: 16\nphases: [2 sets of 8]\ndeck: {skips: 0, wilds: 0}"
SOON = 5000  # Playing back the backlogs here would take 15 s or more.
COUNT_DRAWINGS = """{
    window.drawings = 0;
    new MutationObserver((changes) => (drawings += changes.length)).observe(
        document.querySelector("#table"), { attributeFilter: ["data-version"] });
}"""


@pytest.fixture
def table(server):
    return server.api.table(server.api.save(ENDLESS)["code"], bots=3)


@pytest.fixture
def page(server, device, table):
    """Ann's, with nothing left to play back."""
    laps(table, 2)
    page = sit_at(device(pace="relaxed"), server, table, 0)
    expect(page.locator("#status")).to_have_text("Your turn: draw a card")
    return page


def laps(table, count, seats=(0, 1)):
    """These seats play from other phones, far faster than a page shows the bots."""
    for seat in seats * count:
        for kind in ("draw", "discard"):
            view = table.view(seat)
            move = next(move for move in view["legal"] if move["type"] == kind)
            assert table.move(seat, move, view["version"]).ok


def test_a_pause_jumps_the_queue_without_drawing_what_it_skips(page, table):
    laps(table, 6)
    page.evaluate(COUNT_DRAWINGS)
    table.act(0, "pause")
    expect(page.locator("#status")).to_have_text("Paused", timeout=SOON)
    assert page.evaluate("drawings") < 8  # Over a hundred events and views were waiting.


def test_a_pause_ends_before_the_first_bot_is_shown_to_move(page, table):
    laps(table, 1, seats=(0,))
    table.act(0, "pause")
    table.act(0, "give_to_bot", id=table.view()["seats"][1]["id"])
    named(page, "Resume").tap(trial=True)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    table.act(0, "resume")
    expect(page.locator("#status")).to_have_text("Ben's turn")
    expect(named(page, "Resume")).to_have_count(0)


def test_a_page_never_falls_far_behind(page, table):
    laps(table, 24)

    def events_unshown():
        shown = page.locator("#table").get_attribute("data-version")
        return len(table.view(0, f"?since={shown}")["events"])

    assert wait_for(lambda: events_unshown() <= 120, SOON / 1000)


def test_a_seat_taken_back_is_shown_at_once(page, table):
    table.act(0, "give_to_bot", id=table.view()["seats"][0]["id"])
    expect(named(page, "Take my seat back")).to_be_visible()
    laps(table, 6, seats=(1,))
    press(page, "Take my seat back")
    expect(named(page, "Take my seat back")).to_have_count(0, timeout=SOON)


def test_playback_leaves_the_news_that_a_pause_never_arrived(page, table):
    network, ticker = Network(page), page.locator("#ticker")
    laps(table, 6)
    press(page, "Menu")
    expect(named(page, "Pause")).to_be_visible()
    network.cut()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    press(page, "Pause")
    expect(page.locator("#toast")).to_contain_text("Can't reach the site")
    expect(ticker).not_to_have_text(ticker.inner_text())
    assert "Can't reach the site" in page.locator("#toast").inner_text()
    network.mend()
    expect(page.locator("#toast")).to_be_empty()


def test_a_slow_move_says_that_it_is_on_its_way_and_is_made_once(server, page):
    server.process.send_signal(signal.SIGSTOP)
    try:
        page.locator("#pile").tap()
        expect(page.locator("#status")).to_have_text("One moment…")
        page.locator("#pile").tap()
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(page.locator("#status")).to_have_text("Pick a card to discard")
    expect(page.locator("#hand .card")).to_have_count(17)
    expect(page.locator("#toast")).to_be_empty()


def test_a_drawing_that_changes_no_size_tries_few(page):
    tries = page.evaluate("""() => {
        const watcher = new MutationObserver(() => {});
        watcher.observe(document.querySelector("#play"), { attributeFilter: ["style"] });
        dispatchEvent(new Event("resize"));
        return watcher.takeRecords().length;
    }""")
    assert 1 <= tries <= 5  # A search from nothing takes about a dozen.
