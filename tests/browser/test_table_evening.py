"""Ten people and a TV, from the lobby to a time to stop and a rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, open_private_link, press, weight
from tests.browser.measuring import faults_of, names_of, scrolls
from tests.browser.network import Network
from tests.support.positions import position
from tests.support.rigging import rig
from tests.support.server import wait_for

pytestmark = pytest.mark.browser
NAMES = [
    *("Christopher A", "Christopher B", "Christophine", "Grandma Josephine", "Grandma Joséphine"),
    *("Christina Montgomery-Smith", "Christina Montgomery-Jones", "Grandpa Joseph"),
    *("Wolfeschlegelsteinhausenbergerdorff X", "Wolfeschlegelsteinhausenbergerdorff Y"),
]
RULES = "name: Ours\nplayers: 2-10\ndeck: {copies: 6}\nscoring: {went_out: 5}"
DOWN = ["R12 B12 W G12", "R3 W B5 G6 Y7 R8"]
HD = {"viewport": {"width": 1280, "height": 720}}
SPIES = """window.locks = 0;
if (navigator.wakeLock)
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
navigator.share = async ({ text }) => { window.shared = text };"""


def spied_on(page):
    page.add_init_script(SPIES)
    return page


def test_ten_people_and_a_tv_stop_on_time_and_play_again(server, device):
    table = server.api.table(server.api.save(RULES)["code"], NAMES, start=False)
    tv, host = (spied_on(page) for page in (device(HD), device(reduced_motion="reduce")))
    tv_network, host_network = Network(tv), Network(host)
    tv.goto(f"{server.url}/t/{table.code}/tv/")
    open_private_link(host, f"{server.url}/t/{table.code}/", table.keys[0])

    def check(told, locks):
        for page in (tv, host):
            version = str(table.view()["version"])
            expect(page.locator("#table")).to_have_attribute("data-version", version)
            expect(page.locator("#stop-time")).to_have_text(re.compile(told))
            names = names_of(page)
            assert len(set(names) - {""}) == len(names) >= 9, names
        assert not scrolls(tv)
        wait_for(lambda: [page.evaluate("locks") for page in (tv, host)] == locks)

    def last_card():
        rig(server, table.code, position(["R5", "B1", *["B2 B12"] * 8], [DOWN] * 10, RULES))
        table.act(0, "options")

    press(host, "Set a time to stop")
    for typed, told in (("450", "about 8 hours"), ("4500", "then in play"), ("45", "45 minutes")):
        host.get_by_label("Or after so many minutes").fill(typed)
        expect(host.locator("dialog[open] .hint")).to_contain_text(told)
    host_network.lose_reply("actions")
    press(host, "Set the time")
    expect(host.locator("#toast")).to_contain_text("Can't reach the site")
    press(host, "Set the time")
    expect(host.get_by_role("dialog")).to_have_count(0)
    check("^The round in play at .* is the last.$", [1, 0])
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    last_card()
    check("^The round in play", [1, 1])
    assert faults_of(tv, host) == []
    expect(tv.locator("#more")).to_be_hidden()
    table.move(0, {"type": "discard", "card": "R5"})
    check("^The round in play", [1, 1])
    press(host, "Menu")
    press(host, "Change the time to stop")
    press(host, "Make the next round the last")
    expect(tv.locator("#stop-time")).to_contain_text("so the next round is the last")
    table.act(0, "deal")
    last_card()
    check("^It is past .*, so this round is the last.$", [1, 1])
    table.move(0, {"type": "discard", "card": "R5"})
    expect(tv.locator(".luck")).to_be_visible()
    check("^$", [1, 0])
    expect(tv.locator(".victory p")).to_have_text("Time was up.")
    check_accessible(host)
    press(host, "Share the result")
    assert host.evaluate("shared").splitlines()[:4] == [
        "Ours: Christopher A and Christopher B share the win!",
        "1. Christopher A: on phase 2, 5 points",
        "1. Christopher B: on phase 2, 5 points",
        "3. Christophine: on phase 2, 15 points",
    ]

    tv_network.cut()
    expect(tv.locator("#connection")).to_have_text("Reconnecting…")
    assert not scrolls(tv)
    rematch = table.act(1, "rematch").json()["rematch"]
    # The news gets through, and then the network fails again.
    tv.route(f"**/{rematch}/**", lambda route: route.abort())
    with tv.expect_event("requestfailed", lambda request: rematch in request.url):
        tv_network.mend()
    tv.unroute(f"**/{rematch}/**")
    expect(tv).to_have_url(f"{server.url}/t/{rematch}/tv/")
    expect(tv.locator(".roster li")).to_have_count(10)


def test_the_heaviest_table_stays_light_and_says_when_time_is_up(server, device):
    rules = "extends: shanghai\nphases: [{needs: 2 sets of 3, judged: Pretty.}]"
    table = server.api.table(server.api.save(rules)["code"], NAMES[:4])
    table.act(0, "stop_at", minutes=10)
    page = spied_on(device())
    open_private_link(page, f"{server.url}/t/{table.code}/", table.keys[0])
    expect(page.locator("#stop-time")).to_contain_text("The round in play")
    page.wait_for_function("() => locks === 1")
    tv = spied_on(device())
    tv.goto(f"{server.url}/t/{table.code}/tv/")
    expect(tv.locator("#stop-time")).to_contain_text("The round in play")
    tv.wait_for_function("() => locks === 1")
    assert max(weight(each, (".js", ".css")) for each in (page, tv)) < 150_000
    page.context.set_offline(True)
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 600_000 }")
    expect(page.locator("#stop-time")).to_contain_text("so this round is the last")
