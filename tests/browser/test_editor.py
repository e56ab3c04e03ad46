import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.helpers import check_accessible, code_of, follow, press

pytestmark = pytest.mark.browser


@pytest.fixture
def page(server, device):
    page = device(DESKTOP)
    page.goto(f"{server.site_url}/new/")
    expect(page.locator("#verdict")).to_have_text("✓ Ready to play")
    return page


def expect_phases(page, *texts):
    read = "[...document.getElementsByName('phase.needs')].map(input => input.value).join('|')"
    page.wait_for_function(f"texts => {read} === texts", arg="|".join(texts), timeout=120_000)


def paste(page, text):
    press(page, "Paste a list")
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    press(page, "Use these phases")
    expect(page.get_by_role("dialog")).to_have_count(0)


def saved(page, server):
    press(page, "Save and share")
    page.wait_for_selector(".saved")
    return server.api.ok("GET", f"rulesets/{code_of(page)}/")


def test_phases_are_pasted_built_copied_reordered_and_removed(page, server):
    paste(page, "Gran's list\n\n1. run of 7\n2. 4 pairs")
    expect(page.locator("#name")).to_have_value("Gran's list")
    press(page, "Add from menus")
    page.get_by_label("Kind of group").select_option("color run")
    press(page, "Add a group")
    check_accessible(page)
    press(page, "Use this phase")
    built, rows = "1 color run of 3 + 1 run of 4", page.locator(".phase-row")
    expect(rows.nth(2).locator(".card")).to_have_count(7)
    rows.nth(1).locator(".grip").drag_to(rows.first, target_position={"x": 9, "y": 9})
    expect_phases(page, "4 pairs", "run of 7", built)
    rows.nth(2).locator(".grip").press("ArrowUp")
    rows.first.get_by_text("More").click()
    press(page, "Move down")
    press(page, "Copy")
    expect_phases(page, built, "4 pairs", "4 pairs", "run of 7")
    expect(rows.nth(2)).to_contain_text("the same as phase 2")
    rows.nth(2).get_by_label("Remove this phase").click()
    assert [phase["needs"][:5] for phase in saved(page, server)["rules"]["phases"]] == [
        "color",
        "set 2",
        "run 7",
    ]


def test_a_change_is_marked_previewed_and_can_be_reset(page):
    page.get_by_label("The next player").check()
    expect(page.locator("#preview .differences")).to_contain_text(
        "the next player loses their turn"
    )
    press(page, "Changed · reset")
    expect(page.get_by_label("Anyone you choose")).to_be_checked()
    expect(page.get_by_role("button", name="Changed · reset")).to_have_count(0)


def test_yaml_and_the_form_are_one_document(page, server):
    yaml = page.get_by_label("Rules as YAML")
    page.get_by_label("Wilds cost").fill("50")
    press(page, "YAML")
    expect(yaml).to_have_value(re.compile("wild: 50"))
    yaml.fill("# Ours\nhand_sise: 9\nphases:\n  - run of 13\n")
    page.get_by_role("button", name=re.compile("^Line 4: ")).click()
    assert page.evaluate("getSelection().toString()") == "  - run of 13"
    check_accessible(page)
    press(page, "Form")
    expect(page.locator("#toast")).to_contain_text("Mend these problems first")
    typed = "# Ours\nHand size: 9\nphases: [{needs: R5, max_wilds: 1}]\n"
    yaml.fill(typed)
    press(page, "Form")
    expect_phases(page, "1 run of 5")
    assert saved(page, server)["yaml"] == typed

    follow(page, "Edit")
    page.get_by_label("The next player").check()
    press(page, "Drop them and use the form")
    rules = saved(page, server)["rules"]
    assert (rules["hand_size"], rules["phases"][0]["max_wilds"], rules["skips"]["target"]) == (
        9,
        1,
        "next",
    )


def test_a_file_is_opened_and_a_wrong_one_says_why(page):
    def upload(data):
        page.set_input_files(
            "#upload", {"name": "rules.yaml", "mimeType": "text/plain", "buffer": data}
        )

    upload("name: Café".encode("utf-16"))
    expect(page.locator("#toast")).to_contain_text("UTF-8")
    upload("\ufeffname: Café\r\nextends: quick".encode())
    expect(page.locator("#name")).to_have_value("Café")
    expect(page.locator(".phase-row")).to_have_count(5)


def test_a_draft_survives_a_lost_connection_a_reload_and_signing_up(page, server):
    page.context.set_offline(True)
    page.get_by_label("Phase 1", exact=True).fill("run of nonsense")
    press(page, "Save and share")
    expect(page.locator("#verdict")).to_contain_text("Your draft is kept")
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_label("Phase 1", exact=True)).to_have_value("run of nonsense")
    follow(page, "Create account")
    page.get_by_label("Email").fill("draft@example.com")
    page.get_by_label("Password").fill("a long secret")
    press(page, "Create account")
    expect(page.get_by_label("Phase 1", exact=True)).to_have_value("run of nonsense")
    page.get_by_label("Phase 1", exact=True).fill("run of 3")
    saved(page, server)
    page.goto(f"{server.site_url}/new/")
    expect(page.get_by_label("Phase 1", exact=True)).to_have_value("2 sets of 3")


def test_a_save_from_a_stale_tab_is_refused_and_keeps_the_text(page, server, device):
    saved(page, server)
    press(page, "Private edit link")
    other = device()
    other.goto(page.get_by_role("textbox", name="Private link").input_value())
    other.locator("#name").fill("From the phone")
    page.goto(page.url + "edit/")
    page.locator("#name").fill("From the desk")
    assert saved(other, server)["revision"] == 2
    press(page, "Save and share")
    press(page, "Keep editing")
    expect(page.locator("#name")).to_have_value("From the desk")
    other.goto(other.url + "history/")
    press(other, "Restore revision 1")
    expect(other.get_by_role("heading", level=1)).to_have_text("House rules")


def test_sorting_and_surprising_go_by_the_playtest(own_server, device):
    page = device(DESKTOP)
    page.goto(f"{own_server.site_url}/new/?from=kids")
    paste(page, "run of 6\nset of 2\nrun of 4")
    press(page, "Sort from easy to hard")
    expect_phases(page, "set of 2", "run of 4", "run of 6")
    expect(page.locator("#playtest .bars").first).to_contain_text("turns to make")
    press(page, "Surprise me")
    page.get_by_label("How long?").select_option("20")
    press(page, "Invent phases")
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=120_000)
    expect(page.locator("#preview .phase-text").first).to_have_text(
        page.get_by_label("Phase 1", exact=True).input_value()
    )
