"""Phases that the table judges, and phases with qualities, on phones and the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.helpers import check_accessible, hand_of, held, press, sit_at
from tests.support.positions import position
from tests.support.rigging import rig

pytestmark = pytest.mark.browser
WORDS = "They add up to 12, <b>high</b> to low."
JUDGED = f"phases: [{{needs: color of 3, judged: '{WORDS}', max_wilds: 0}}, run of 4]"


def table_at(server, rules, hands, **where):
    table = server.api.table(server.api.save(rules)["code"], ["Ann", "Ben", "Cy"][: len(hands)])
    rig(server, table.code, position(hands, rules=rules, **where))
    return table


def lay_down(page, *cards):
    press(page, "Lay down")
    expect(page.locator(".places button.card")).to_have_count(0)
    for card in cards:
        held(page, card).tap()
    press(page, "Lay these down")


@pytest.mark.slow
def test_two_phones_send_back_overrule_and_accept_while_the_big_screen_follows(server, device):
    table = table_at(server, JUDGED, ["R1 R2 R3 R4 R7 G9", "B7 B8"])
    ann, ben = (sit_at(device(), server, table, seat) for seat in (0, 1))
    tv = device(DESKTOP)
    tv.goto(f"{server.site_url}/t/{table.code}/tv/")
    expect(ann.locator("#goal")).to_contain_text(WORDS)
    expect(ann.locator("#own .card:not(.none)")).to_have_count(0)
    expect(ann.locator("#status")).to_have_text("Pick a card to discard")

    lay_down(ann, "R7", "R1", "R4")
    question = ben.get_by_role("region", name="Does Ann's phase 1 count?")
    expect(question).to_be_focused()
    for page in (ann, ben, tv):
        expect(page.locator("#judging")).to_contain_text(WORDS)
        expect(page.locator("#judging .card")).to_have_text(["7", "1", "4"])
        expect(page.locator("#judging button")).to_have_count(2 if page is ben else 0)
    expect(question.get_by_role("timer")).to_contain_text("it stands in")
    for part in ben.locator("#judging .card, #judging button, #hand .card").all():
        expect(part).to_be_in_viewport(ratio=1)
    check_accessible(ben)

    press(ben, "Send back")
    expect(ann.locator("#ticker")).to_have_text("Ben sent your lay-down back.")
    assert len(hand_of(ann)) == 6
    expect(ann.get_by_role("button", name="Lay down", exact=True)).to_have_count(0)
    press(ann, "Overrule: let it stand")
    expect(ben.locator("#ticker")).to_have_text("The host overruled: Ann's lay-down stands.")

    press(ann, "Take back")
    lay_down(ann, "R7", "R3", "R2")
    expect(question).to_be_focused()
    ben.keyboard.press("Tab")
    ben.keyboard.press("Enter")
    expect(tv.locator("#ticker")).to_have_text("Ben accepted Ann's lay-down.")
    expect(ann.locator("#status")).to_have_text("Pick a card to hit or discard")
    expect(ben.locator("#judging")).to_be_hidden()


def test_a_tap_meant_for_the_question_draws_no_card_once_it_has_gone(server, device):
    table = table_at(server, f"{JUDGED}\ngoing_out: float", ["R1 R4 R7", "B7 B8", "Y7"])
    table.move(0, {"type": "lay", "groups": [["R7", "R1", "R4"]]})
    ben = sit_at(device(), server, table, 1)
    ben.get_by_role("button", name="Accept").tap(trial=True)
    ben.clock.install()
    ben.clock.pause_at(ben.evaluate("Date.now() / 1000 + 1"))
    table.move(2, {"type": "judge", "accept": True})
    expect(ben.locator("#status")).to_have_text("Your turn: draw a card")
    expect(ben.locator("#pile")).to_have_css("pointer-events", "none")
    ben.clock.resume()
    ben.locator("#pile").tap()
    expect(ben.locator("#hand .card")).to_have_count(3)


def test_a_hit_on_a_run_of_pairs_is_refused_for_its_real_reason(server, device):
    rules = "phases: [run of 2 pairs]\ngoing_out: discard"
    table = table_at(server, rules, ["R4 B4 R5 B5 G5", "B7"])
    page = sit_at(device(), server, table, 0)
    press(page, "Lay down")
    press(page, "Lay these down")
    expect(page.locator("#hand .card")).to_have_count(1)
    page.locator("#hand .card").tap()
    page.locator('[data-key="group 0 0"]').tap()
    expect(page.locator("#toast")).to_contain_text("Keep a card")


def test_a_scorepad_shows_the_words_and_conditions_but_no_example(server, device):
    pad, page = server.api.pad(server.api.save(JUDGED)["code"]), device()
    page.goto(f"{server.site_url}/s/{pad.code}/")
    player = page.locator(".player").first
    for part in (WORDS, "judged by the table", "no Wilds"):
        expect(player).to_contain_text(part)
    expect(player.locator(".card")).to_have_count(0)


@pytest.mark.parametrize(
    ("phase", "cards", "hit", "laid"),
    [
        ("run 3 (odd)", "G7 W R3", "B9", "3 W 7 9"),
        ("run 4 (pairs)", "G5 R4 W B4", "Y5", "4 4 5 W 5"),
        ("cards 3 (min_number 8)", "R12 W B8", "G9", "8 12 W 9"),
    ],
)
def test_a_group_with_qualities_is_built_by_hand_and_hit(server, device, phase, cards, hit, laid):
    table = table_at(server, f"phases: [{phase}]", [f"{cards} {hit} Y2 G2", "B7"])
    table.act(0, "options", hints=False)
    page = sit_at(device(), server, table, 0)
    lay_down(page, *cards.split())
    group = page.locator('[data-key="group 0 0"]')
    expect(group).to_be_visible()
    held(page, "Y2").tap()
    group.tap()
    expect(page.locator("#toast")).to_contain_text("That group takes")
    held(page, hit).tap()
    group.tap()
    expect(group.locator(".card")).to_have_text(laid.split())
