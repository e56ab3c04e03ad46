import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.helpers import (
    MARKUP,
    check_accessible,
    follow,
    open_private_link,
    press,
    scan,
    sit_at,
    weight,
)
from tests.support.server import wait_for
from tests.support.variants import CROWDED

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
@pytest.mark.slow
def test_every_page_is_accessible(server, device, size, scheme):
    page, rules = device(size, color_scheme=scheme), server.api.save("extends: expert\nnotes: [Hi]")
    lobby, pad = server.api.table(start=False), server.api.pad()
    pad.enter({"laid_down": True, "went_out": True}, {"points": 50})
    page.goto(f"{server.site_url}/accounts/signup/")
    check_accessible(page)
    sheet = f"/r/{rules['code']}/"
    guest_pages = [
        "/",
        "/accounts/login/",
        "/accounts/password/reset/",
        "/join/",
        "/nothing/",
        "/format/",
        "/api/v1/docs/",
        f"/t/{lobby.code}/",
        f"/t/{lobby.code}/tv/",
    ]
    parts = ["", "edit/", "print/", "history/", "playtest/", "delete/", "play/", "score/"]
    own_pages = [
        *(sheet + part for part in parts),
        f"/s/{pad.code}/",
        "/mine/",
        "/accounts/email/",
        "/accounts/password/change/",
        "/accounts/delete/",
    ]

    def check(paths):
        for path in paths:
            page.goto(server.site_url + path)
            page.evaluate("document.querySelectorAll('.fold').forEach(fold => fold.open = true)")
            if path.startswith(("/t/", "/s/")):
                page.wait_for_selector("[data-version]")
            check_accessible(page)

    check(guest_pages)
    page.goto(f"{server.site_url}/accounts/signup/")
    page.get_by_label("Email").fill(f"{scheme}@example.com")
    page.get_by_label("Password").fill("a long secret")
    press(page, "Create account")
    page.wait_for_url("**/mine/")
    for key, path in ((rules["edit_key"], sheet), (pad.key, f"/s/{pad.code}/")):
        open_private_link(page, server.site_url + path, key)
    check(own_pages)
    check_accessible(sit_at(page, server, lobby, 0))


def test_a_sheet_is_light_and_reads_without_javascript(server, device):
    url = server.api.save("name: Plain\nextends: expert")["url"]
    page = device()
    page.goto(url)
    page.wait_for_selector(".playtest")
    assert weight(page) < 100_000
    plain = device(java_script_enabled=False)
    plain.goto(url)
    expect(plain.locator(".phases li")).to_have_count(10)
    assert scan(plain.locator(".qr img")) == url


def test_a_sheet_opened_once_opens_offline(own_server, device):
    page, code = device(), own_server.api.save("name: At the cabin")["code"]
    page.goto(f"{own_server.url}/r/{code}/")  # A loopback address counts as secure.
    kept = "async () => (await (await caches.open('sheets')).keys()).map(request => request.url)"
    for part in (f"/r/{code}/", "qr.svg", "cards.css", "rules.css", "sheet.css", "tokens.css"):
        wait_for(lambda part=part: any(url.endswith(part) for url in page.evaluate(kept)))
    own_server.stop()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("At the cabin")
    expect(page.locator(".phases .card.R").first).to_have_css(
        "background-color", "rgb(198, 40, 40)"
    )


def test_the_code_goes_full_screen_in_the_dark_and_the_link_copies_over_plain_http(server, device):
    page = device(color_scheme="dark")
    page.goto(f"{server.site_url}/r/quick/")
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Copied.")
    follow(page, "Show the QR code full screen")
    assert scan(page.get_by_role("dialog")) == page.url


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_twenty_phases_print_on_one_page(server, device, paper):
    phases = [f"set of {a} + run of {b}" for a in range(2, 6) for b in range(2, 7)]
    rules = json.dumps({"extends": "cutthroat", "phases": phases, "notes": ["No phones."]})
    page = device(DESKTOP)
    page.goto(server.api.save(rules)["url"] + "print/?players=3")
    expect(page.locator(".cut-out img")).to_have_count(3)
    expect(page.locator(".differences")).to_be_visible()
    page.locator(".cut-outs").evaluate("cards => cards.remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    follow(page, "Blank score sheet")
    page.get_by_role("combobox").select_option("10")
    expect(page.locator(".ticks .boxes")).to_have_count(10)
    assert scan(page.locator(".score-sheet img")) == page.url.partition("scores/")[0]
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.goto(f"{server.site_url}/r/contract/scores/?players=10")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.set_viewport_size({"width": 360, "height": 640})
    check_accessible(page)


def test_does_this_count(server, device):
    page = device()
    page.goto(f"{server.site_url}/r/classic/")
    press(page, "Does this count?")
    for name in ("red 7", "red 7", "Wild", "blue", "blue 9", "blue 9"):
        press(page, name)
    expect(page.locator(".answer")).to_contain_text("No. One card short")
    press(page, "Wild")
    expect(page.locator(".answer .card")).to_have_count(6)
    page.get_by_label("Remove red 7").first.dblclick()
    expect(page.locator(".tray .card")).to_have_count(5)
    press(page, "Wild")
    expect(page.locator(".answer .card")).to_have_count(6)
    check_accessible(page)
    press(page, "A hit")
    page.get_by_label("Kind of group").select_option("run")
    for name in ("blue 10", "blue 11", "blue 12", "The card to hit", "blue 1"):
        press(page, name)
    expect(page.locator(".answer")).to_contain_text("Runs don't wrap here")


def test_does_this_count_knows_swaps_and_whose_group_it_is(server, device):
    page = device()
    page.goto(server.api.save("wilds: {swap: yes}\nhitting: {targets: own}")["url"])
    press(page, "Does this count?")
    press(page, "A hit")
    page.get_by_label("Kind of group").select_option("run")
    for name in ("red 4", "red 5", "red 7", "Wild", "The card to hit", "red 8"):
        press(page, name)
    expect(page.locator(".answer")).to_contain_text("Yes. The red 8 fits at the high end.")
    press(page, "red 6")
    expect(page.locator(".answer")).to_contain_text("Yes, as a swap.")
    page.get_by_label("Whose group").select_option("Someone else's")
    expect(page.locator(".answer")).to_contain_text("No. That group is someone else's.")


def test_a_right_to_left_nickname_stays_left_of_its_phase(server, device):
    page = device()
    page.goto(server.api.save("phases: [{needs: 2 sets of 3, name: מזל}]")["url"])
    nickname, phase = page.locator(".phase-text").evaluate(
        """text => [text.querySelector(".nickname"), text.lastChild].map((part) => {
          const range = new Range();
          range.selectNodeContents(part);
          return [range.getBoundingClientRect().left, range.getBoundingClientRect().right];
        })"""
    )
    assert nickname[1] <= phase[0] + 1


def test_markup_and_emoji_in_every_text_field_stay_text(server, device):
    page = device(DESKTOP)

    def check(times=1):
        expect(page.get_by_text(MARKUP).filter(visible=True).nth(times - 1)).to_be_visible()
        assert page.locator("b").count() == 0

    page.goto(f"{server.site_url}/new/")
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    for name in ("name", "description", "ages", "minutes", "note", "phase.name", "phase.needs"):
        page.locator(f'[name="{name}"]').first.fill(MARKUP)
    expect(page.locator(".phase-row").first).to_contain_text("I don't know what “<”")
    page.get_by_label("Phase 1", exact=True).fill("set of 3")
    check(6)
    press(page, "Save and share")
    page.wait_for_selector(".saved")
    check(6)
    sheet = page.url
    follow(page, "Print rules and phase cards")
    check(6)
    page.goto(sheet + "play/")
    page.get_by_label("Your name").fill(MARKUP)
    press(page, "Open the table")
    check(2)
    press(page, "Add a bot")
    press(page, "Start the game")
    expect(page.locator("#goal")).to_contain_text(MARKUP)
    page.goto(sheet + "score/")
    for player in ("Player 1", "Player 2"):
        page.get_by_label(player).fill(MARKUP)
    press(page, "Start the scorepad")
    press(page, f"Change {MARKUP}")
    press(page, "Adjust points or phase")
    page.get_by_label("Why?").fill(MARKUP)
    press(page, "Save")
    expect(page.locator("#history")).to_contain_text(f"({MARKUP})")
    follow(page, "Mine")
    check(4)


def test_does_this_count_knows_extra_groups_and_action_cards(server, device):
    page = device()
    page.goto(server.api.save("extends: reverse\ngroups: {extra: [4 of one color]}")["url"])
    press(page, "Does this count?")
    press(page, "An extra group")
    page.context.set_offline(True)
    for name in ("red 1", "red 5", "red 9", "Wild"):
        press(page, name)
    expect(page.locator(".answer:not([aria-busy])")).to_contain_text("Can't reach the site.")
    page.context.set_offline(False)
    press(page.get_by_role("dialog"), "Try again")
    expect(page.locator(".answer")).to_contain_text("Yes.")
    press(page, "Reverse")
    expect(page.locator(".answer")).to_contain_text(re.compile("No.*Reverse"))
    check_accessible(page)


def test_an_action_cards_name_stays_text_and_inside_the_card(server, device):
    names, page = [MARKUP, "W" * 30], device()
    rules = {"deck": {"actions": [{"name": name, "does": "draw 2"} for name in names]}}
    page.goto(server.api.save(json.dumps(rules, ensure_ascii=False))["url"])
    press(page, "Does this count?")
    for place in (".action-cards", ".referee"):
        faces = page.locator(f"{place} .card.action")
        expect(faces).to_have_text([f"+2{name}" for name in names])
        for face in faces.all():
            outer, inner = face.bounding_box(), face.locator(".called").bounding_box()
            for start, length in (("x", "width"), ("y", "height")):
                assert 0 <= inner[start] - outer[start] <= outer[length] - inner[length]
    assert page.locator("b").count() == 0


def test_many_house_rules_print_on_one_page(server, device):
    page = device(DESKTOP)
    page.goto(server.api.save(json.dumps(CROWDED))["url"] + "print/")
    expect(page.locator(".cut-out").first.locator(".tick")).to_have_count(10)
    expect(page.get_by_text("Marked rules")).to_be_visible()
    page.locator(".cut-outs").evaluate("cards => cards.remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_a_familys_shanghai_prints_on_one_page(server, device):
    rules = "extends: shanghai\nbuying: {penalty: 2}\ngroups: {aces: high}\nlast_turn: true"
    page = device(DESKTOP)
    page.goto(server.api.save(rules)["url"] + "print/")
    expect(page.locator(".differences li")).to_have_count(3)
    page.evaluate("() => { window.prints = 0; window.print = () => prints++ }")
    page.get_by_role("button", name="Print").dblclick()
    assert page.evaluate("prints") == 1
    page.locator(".cut-outs").evaluate("cards => cards.remove()")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
