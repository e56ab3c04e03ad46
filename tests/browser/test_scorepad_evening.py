"""A scorepad away from any signal, and what comes up in an evening."""

import json
import random
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, follow, press
from tests.browser.test_scorepad import OUT, expect_sent, expect_totals, fill_round, save
from tests.support.server import wait_for

pytestmark = pytest.mark.browser
TEN = [f"{first} {last}" for first in ("Christopher", "Christophine") for last in "ABCDE"]
KEPT = "async () => (await (await caches.open('sheets')).keys()).map(request => request.url)"
# Makes a change as the page's own buttons do, and gives everyone's phase and score after it.
CHANGE = """async ([kind, pick, lines]) => {
    const get = (name) => import(`/static/scorepads/${name}.js`);
    const [ahead, outbox, standings] = await Promise.all(["ahead", "outbox", "standings"].map(get));
    const [rounds, players] = [ahead.roundsAhead(), standings.standingsAhead()];
    const [round, player_id] = [rounds[pick % rounds.length], players[pick % players.length].id];
    const entry = kind === "correct" ? ahead.correctionOf(round) : ahead.nextEntry();
    entry.players.forEach((id, at) => Object.assign(entry.lines[id], lines[at]));
    const deletion = {kind: "deletion", token: entry.token, round: round.id, base: round.lines};
    if (kind === "join") outbox.act("add_player", {name: "Di"});
    else if (kind === "adjust") outbox.act("adjust", {player_id, points: 5, phase: 3});
    else outbox.submit(kind === "delete" ? deletion : {...entry, overrule: true});
    return standings.standingsAhead().map(({phase, score}) => [phase, score]);
}"""


def open_pad(server, device, rules="name: Ours", players=("Ann", "Ben", "Cy"), **options):
    saved = server.api.save(rules)
    pad, page = server.api.pad(saved["code"], players, open_to_all=True), device(**options)
    page.goto(f"{server.site_url}/s/{pad.code}/")
    page.wait_for_selector("#pad[data-version]")
    return page, pad, saved


@pytest.mark.slow
def test_an_installed_pad_opens_and_carries_an_evening_with_no_server(own_server, device):
    rules = own_server.api.save("name: Ours\nscoring: {went_out: -10}")["code"]
    pad, page = own_server.api.pad(rules, open_to_all=True), device()
    page.goto(f"{own_server.url}/s/{pad.code}/")  # A loopback address counts as secure.
    manifest = json.loads(page.context.new_cdp_session(page).send("Page.getAppManifest")["data"])
    assert all(own_server.get(f"/static/site/{icon['src']}").ok for icon in manifest["icons"])
    expect_totals(page, 0, 0)
    for part in (f"/s/{pad.code}/", "/offline/", "standings.js", "pad.css"):
        wait_for(lambda part=part: any(url.endswith(part) for url in page.evaluate(KEPT)))
    own_server.process.send_signal(signal.SIGSTOP)  # A signal that hangs.
    try:
        page.goto(own_server.url + manifest["start_url"])
    finally:
        own_server.stop(signal.SIGKILL)

    follow(page, "Ours: Ann and Ben")
    fill_round(page, "Ann")
    page.get_by_label("Ben's points").fill("5+10+50")
    expect(page.get_by_role("dialog")).to_contain_text("5+10+50 = 65")
    save(page)
    press(page, "Add a player")
    page.get_by_label("Name").fill("Cy")
    press(page, "Add")
    fill_round(page, "Cy", Ann=5, Ben=50)
    save(page)
    page.reload()
    expect_totals(page, -5, 115, 55)
    for player, phase in zip(page.locator(".player").all(), (3, 1, 2), strict=True):
        expect(player).to_contain_text(f"Phase {phase}:")
    expect(page.locator(".unsent td")).to_have_text(["★1 -10", "65", "–", "✓2 5", "50", "★1 -10"])

    expect(page.locator(".between td")).to_have_text(["", "", "65"])

    own_server.start()
    expect_sent(page)
    assert (pad.column("score"), pad.column("phase")) == ([-5, 115, 55], [3, 1, 2])


@pytest.mark.parametrize(
    "rules",
    [
        "advance: {went_out: 2, after_misses: 2}\nscoring: {went_out: -5, missed_phase: 20}",
        "advance: {missed_phase: -1}",
        "extends: ten-rounds",
    ],
)
def test_what_a_phone_works_out_is_what_the_server_then_does(server, device, rules):
    rules += "\nphases: [" + "pair, " * 40 + "]"
    (page, pad, _), chance = open_pad(server, device, rules), random.Random(rules)
    for _ in range(3):
        pad.enter(OUT, {"points": 50}, {"points": 55})
    expect(page.locator("#pad")).to_have_attribute("data-version", "3")
    page.context.set_offline(True)
    for kind in [
        "round",
        "correct",
        "round",
        "delete",
        "correct",
        "round",
        "correct",
        "join",
        "round",
        "adjust",
        "round",
    ]:
        lines = [
            {"points": str(5 * chance.randrange(20)), "laid_down": down > 0, "went_out": down > 1}
            for down in chance.choices((0, 0, 1, 2), k=4)
        ]
        lines[chance.randrange(4)]["satOut"] = True
        worked_out = page.evaluate(CHANGE, [kind, chance.randrange(100), lines])
    page.context.set_offline(False)
    expect_sent(page)
    assert worked_out == [[player["phase"], player["score"]] for player in pad.view()["players"]]


def test_someone_sits_a_round_out_and_is_added_to_it_after_all(server, device):
    page, pad, _ = open_pad(server, device)
    fill_round(page, "Ann", Ben=15)
    page.get_by_label("Sit someone out").select_option(label="Cy")
    check_accessible(page)
    save(page)
    expect(page.locator(".rounds tbody td")).to_have_text(["★1 0", "✓1 15", "–"])
    press(page, "Correct round 1")
    page.get_by_label("Add Cy to this round").dblclick()
    page.get_by_label("Cy's points").fill("50")
    page.get_by_label("Sit someone out").select_option(label="Ben")
    save(page)
    expect_sent(page)
    assert pad.column("score") == [0, 0, 50]
    press(page, "Undo")
    expect(page.get_by_role("dialog")).to_contain_text("takes back the correction to round 1.")


def test_a_slip_that_was_corrected_with_no_signal_keeps_who_was_in_the_round(server, device):
    page, pad, _ = open_pad(server, device)
    page.context.set_offline(True)
    fill_round(page, "Ann", Ben=7)
    page.get_by_label("Sit someone out").select_option(label="Cy")
    save(page)
    press(page, "Add a player")
    page.get_by_label("Name").fill("Di")
    press(page, "Add")
    press(page, "Correct round 1")
    page.get_by_label("Ben's points").fill("5")
    press(page, "Add Di to this round")
    page.get_by_label("Di's points").fill("50++ 10+")
    save(page)
    expect_totals(page, 0, 5, 0, 60)
    page.context.set_offline(False)
    expect_sent(page)
    assert pad.column("score") == [0, 5, 0, 60]


def test_waiting_changes_meet_another_phones_without_changing_hands(server, device):
    page, pad, _ = open_pad(server, device)
    pad.enter(OUT, {"points": 50}, {"points": 55})
    pad.act("add_player", name="Di")
    expect_totals(page, 0, 50, 55, 55)
    page.context.set_offline(True)
    press(page, "Correct round 1")
    page.get_by_label("Sit someone out").select_option(label="Cy")
    save(page)
    fill_round(page, "Ann", Ben=50, Cy=50, Di=95)
    save(page)
    pad.act("undo")
    pad.send("PUT", "rounds/1/", results=[OUT, {"points": 60}, {"points": 55}])
    pad.act("add_player", name="Ed")
    page.context.set_offline(False)
    press(page, "Keep both changes")
    expect(page.get_by_role("dialog")).to_contain_text("Ed has taken someone else's place")
    page.get_by_label("Sit someone out").select_option(label="Ed")
    save(page)
    expect_sent(page)
    assert pad.column("score") == [0, 110, 50, 60]


def test_time_runs_out_with_no_signal_and_joint_winners_share_a_place(server, device):
    page, pad, _ = open_pad(server, device)
    page.context.set_offline(True)
    press(page, "Set a time to stop")
    page.get_by_label("Or after so many minutes").fill("30")
    press(page, "Set the time")
    expect(page.locator("#outlook")).to_contain_text("The round in play at")
    fill_round(page, "Ann", Ben=5, Cy=50)
    save(page)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 31 * 60)
    fill_round(page, "Ben", Ann=5, Cy=50)
    save(page)
    expect(page.locator("#outlook")).to_contain_text("That was the last round.")
    page.context.set_offline(False)
    expect(page.locator("#outlook")).to_contain_text("Ann and Ben share the win!Time was up.")
    page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    press(page, "Share the result")
    assert page.evaluate("shared").splitlines()[1:4] == [
        "1. Ann: on phase 3, 5 points",
        "1. Ben: on phase 3, 5 points",
        "3. Cy: on phase 1, 100 points",
    ]
    page.context.set_offline(True)
    page.get_by_role("button", name="Play on").dblclick()
    expect(page.get_by_role("button", name="Enter round 3")).to_be_visible()
    page.context.set_offline(False)
    expect_sent(page)
    assert pad.view()["stop_at"] is None


def test_revised_rules_reach_every_phone_and_old_rounds_keep_theirs(server, device):
    page, pad, saved = open_pad(server, device, players=("Ann", "Ben"))
    friend = device()
    pad.enter(OUT, {"faces": ["12", "S"], "laid_down": True})
    friend.goto(page.url)
    fill_round(friend, "Ben")
    for name in ("Tap in Ann's cards", "12", "Wild", "Wild"):
        press(friend, name)
    revised = {"yaml": "extends: two-packs\nname: Theirs\nscoring: {went_out: -5}", "revision": 1}
    server.api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    press(page, "Have a look")
    page.get_by_role("button", name="Use the revised rules").dblclick()
    for phone in (page, friend):
        expect(phone.locator("h1")).to_have_text("Theirs")
    expect(friend.get_by_label("Ann's points")).to_have_value("60")
    save(friend)
    expect_totals(page, 60, 20)
    press(page, "Correct round 1")
    page.get_by_label("Ben's points").fill("30")
    save(page)
    expect_totals(friend, 60, 25)

    pad.api.call("DELETE", pad.path, key=pad.key)
    expect(friend.locator("#connection")).to_have_text("This scorepad has been deleted.")


def test_a_round_that_waited_through_a_switch_of_rules_keeps_its_points(server, device):
    page, pad, saved = open_pad(server, device, players=("Ann", "Ben"))
    page.context.set_offline(True)
    fill_round(page, "Ann")
    for name in ("Ben laid down", "Tap in Ben's cards", "Wild"):
        press(page, name)
    save(page)
    revised = {"yaml": "name: Theirs\nscoring: {cards: {wild: 50}}", "revision": 1}
    server.api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    pad.act("use_revision")
    page.context.set_offline(False)
    expect(page.locator("h1")).to_have_text("Theirs")
    wait_for(lambda: pad.column("score") == [0, 25])


@pytest.mark.slow
def test_ten_long_names_stay_whole_on_a_phone_and_print_on_one_page(server, device):
    page, pad, _ = open_pad(server, device, "players: 2-9\ndeck: {copies: 3}", TEN[:9])
    page.context.set_offline(True)
    press(page, "Add a player")
    expect(page.get_by_role("dialog")).to_contain_text("These rules are for at most 9 players.")
    page.get_by_label("Name").fill(TEN[9])
    press(page, "Add")
    expect(page.locator(".player")).to_have_count(10)
    page.context.set_offline(False)
    expect(page.locator("#outlook")).to_contain_text("and 10 are playing.")
    for number in range(29):
        pad.enter(*(OUT if seat == number % 10 else {"points": 125} for seat in range(10)))
    expect(page.locator("#pad")).to_have_attribute("data-version", "30")
    press(page, "Enter round 30")
    cut_short = "all => all.filter(name => name.scrollWidth > name.clientWidth + 1).length"
    for names in (".rounds th[scope=col]", ".entry-row > strong"):
        expect(page.locator(names).last).to_have_text(TEN[9])
        assert page.locator(names).evaluate_all(cut_short) == 0
    press(page, "Close")
    assert page.locator(".rounds th[scope=col]").last.bounding_box()["width"] < 50
    check_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.locator(".rounds tbody tr").last).to_be_visible()
