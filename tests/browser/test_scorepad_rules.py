import pytest
from playwright.sync_api import expect

from tests.browser.helpers import check_accessible, press
from tests.browser.network import Network
from tests.browser.test_scorepad import OUT, expect_sent, expect_totals, fill_round, save

pytestmark = pytest.mark.browser


@pytest.fixture
def keep_score(server, device):
    def open_pad(rules):
        pad, page = server.api.pad(server.api.save(rules)["code"], open_to_all=True), device()
        network = Network(page)
        page.goto(f"{server.site_url}/s/{pad.code}/")
        page.wait_for_selector("#pad[data-version]")
        return page, pad, network

    return open_pad


def test_action_cards_are_tapped_in_by_name(keep_score):
    name = "W" * 30
    page, *_ = keep_score(str({"deck": {"actions": [{"name": name, "points": 40}]}}))
    fill_round(page, "Ann")
    press(page, "Tap in Ben's cards")
    for card in (name, name, "3"):
        press(page, card)
    check_accessible(page)
    save(page)
    expect_totals(page, 0, 85)
    press(page, "Correct round 1")
    expect(page.get_by_role("dialog")).to_contain_text(f"{name} + 3")


def test_a_phone_with_no_signal_draws_the_phases_that_the_server_will(keep_score):
    page, pad, network = keep_score("advance: {order: random}")

    def shown():
        titles = page.locator(".player > h2 + * + .hint").all_inner_texts()
        return [int(title.split(":")[0].removeprefix("Phase ")) for title in titles]

    draws = [shown()]
    assert draws == [pad.column("drawn")]
    network.cut()
    for number, points in enumerate([5, 50, 5, 50], 2):
        fill_round(page, "Ann", Ben=points)
        save(page)
        expect(page.locator("#outlook")).to_contain_text(f"drawn for round {number}")
        draws.append(shown())
    press(page, "Correct round 4")
    press(page, "Delete this round")
    press(page, "Delete it")
    expect(page.locator("#outlook")).to_contain_text("drawn for round 4")
    assert shown() == draws[3]
    network.mend()
    expect(page.locator("#pad")).to_have_attribute("data-version", "5")
    played = [[each["phase"] for each in entry["results"]] for entry in pad.view()["rounds"]]
    assert [*played, pad.column("drawn")] == draws[:4]


def test_a_win_on_the_spot_is_saved_with_no_points(keep_score):
    page, pad, _ = keep_score("phases: [set of 3, run of 4]\ngame_end: {finish: at_once}")
    pad.enter(OUT, {"points": 50})
    expect_totals(page, 0, 50)
    press(page, "Enter round 2")
    press(page, "Ann laid down")
    expect(page.get_by_role("dialog")).to_contain_text("Ann wins on the spot.")
    save(page)
    expect(page.locator(".winner")).to_have_text("Ann won!")
    press(page, "Correct round 2")
    press(page, "Ann laid down")
    expect(page.locator("dialog[open] input:invalid")).to_have_count(2)


def test_a_game_with_no_scoring_shows_no_points(keep_score):
    page, *_ = keep_score("extends: level-8")
    for _ in range(2):
        fill_round(page, "Ann")
        expect(page.get_by_label("Ben's points")).to_be_hidden()
        save(page)
    expect(page.locator(".rounds tbody td")).to_have_text(["★ 1", "1", "★ 3", "1"])
    expect(page.locator("#pad")).not_to_contain_text("point")
    check_accessible(page)


def test_one_contract_is_shown_once_and_a_round_takes_only_points(keep_score):
    page, pad, network = keep_score(
        "extends: carioca\nphases: [2 sets of 3, {needs: 3 sets of 3, hand_size: 13}]\n"
        "wilds: {numbers: [2]}"
    )
    expect(page.locator("#pad .picture")).to_have_count(1)
    network.cut()
    press(page, "Enter round 1")
    expect(page.get_by_role("button", name="Ann laid down")).to_have_count(0)
    page.get_by_label("Ann's points").fill("0")
    press(page, "Tap in Ben's cards")
    expect(page.locator(".wild-key:visible")).to_have_text(["2", "Joker"])
    for card in ("A", "Q", "Joker"):
        press(page, card)
    save(page)
    expect(page.locator(".shared-phase")).to_contain_text("Contract 2: 3 sets of 3")
    expect(page.locator(".shared-phase")).to_contain_text("Deal 13 cards each. Use 2 packs")
    expect(page.locator(".player", has_text="dealer")).to_contain_text("Ben")
    network.mend()
    expect_sent(page)
    expect_totals(page, 0, 60)
    assert pad.column("phase") == [2, 2]
    expect(page.locator(".player", has_text="dealer")).to_contain_text("Ben")

    network.cut()
    press(page, "Enter round 2")
    page.get_by_label("Ann's points").fill("10")
    page.get_by_label("Ben's points").fill("0")
    save(page)
    expect(page.locator("#outlook")).to_contain_text("That was the last round.")
    expect(page.get_by_role("button", name="Enter round")).to_have_count(0)
    network.mend()
    expect(page.locator(".winner")).to_have_text("Ann won!")
