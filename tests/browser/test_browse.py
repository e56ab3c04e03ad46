import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.browser.helpers import check_accessible, follow, open_private_link, press
from tests.browser.network import Network
from tests.support.server import wait_for

pytestmark = [pytest.mark.browser, pytest.mark.slow]
RULES = "name: Lakeside <b>\nhand_size: 5\nphases: [set of 3]\ngame_end: {finish: lay_down}"


def own(page, server, saved):
    open_private_link(page, f"{server.site_url}/r/{saved['code']}/", saved["edit_key"])
    return page


def test_listed_rules_are_found_starred_and_played_on_another_phone(device, server):
    owner, friend = own(device(), server, server.api.save(RULES)), device()
    owner.get_by_role("button", name="List publicly").dblclick()
    expect(owner.get_by_role("button", name="Unlist")).to_be_visible()
    check_accessible(owner)
    wait_for(lambda: server.api.ok("GET", "rulesets/?q=lakeside&minutes=15")["results"], 60)

    network = Network(friend)
    friend.goto(f"{server.site_url}/browse/")
    check_accessible(friend)
    assert friend.locator(".masthead").bounding_box()["height"] < 70, "It takes two lines"
    friend.get_by_role("searchbox").fill("lake")
    network.cut()
    friend.get_by_label("Difficulty").select_option("easy")
    expect(friend.locator("#toast")).to_contain_text("Can't reach the site")
    network.mend()
    expect(friend.locator(".entry h2")).to_have_text(["Lakeside <b>"])
    friend.get_by_role("searchbox").fill("lkae")
    press(friend, "Search")
    expect(friend.locator("#found")).to_contain_text("Nothing fits")
    friend.go_back()
    expect(friend.get_by_role("searchbox")).to_have_value("lake")
    friend.wait_for_load_state()
    star = friend.get_by_role("button", name="Favorite: Lakeside")
    network.cut()
    star.click()
    expect(friend.locator("#toast")).to_contain_text("Can't reach the site")
    expect(star).to_have_attribute("aria-pressed", "false")
    network.mend()
    expect(friend.locator(".tap-cover")).to_have_count(0)
    with friend.expect_response("**/favorite/"), double_tap(star):
        expect(star).to_have_attribute("aria-pressed", "true")
    friend.reload()
    expect(star).to_have_attribute("aria-pressed", "true")
    expect(friend.get_by_label("Difficulty")).to_have_value("easy")
    follow(friend, "Mine")
    check_accessible(friend)
    follow(friend, "Keep score")
    expect(friend.locator("main")).to_contain_text("Lakeside <b>")


def test_an_import_whose_reply_is_lost_can_be_sent_again(device, server):
    owner, newcomer = own(device(), server, server.api.save("name: Moving")), device()
    owner.goto(f"{server.site_url}/mine/")
    with owner.expect_download() as download:
        follow(owner, "Export my data")
    newcomer.goto(f"{server.site_url}/mine/import/")
    check_accessible(newcomer)
    cookies = {cookie["name"]: cookie["value"] for cookie in newcomer.context.cookies()}
    with server.browser() as unheard:
        form = {"csrfmiddlewaretoken": cookies["csrftoken"]}
        file = {"file": download.value.path().read_bytes()}
        unheard.post("/mine/import/", form, files=file, cookies=cookies).raise_for_status()
    newcomer.get_by_label("The exported file").set_input_files(download.value.path())
    press(newcomer, "Import")
    expect(newcomer.locator(".listing li")).to_have_text(["Moving Here already."])
    check_accessible(newcomer)


def test_a_downloaded_sheet_shows_its_cards_with_no_network(device, server, tmp_path):
    (file := tmp_path / "rules.html").write_bytes(server.get("/r/shanghai/rules.html").content)
    page, fetched = device(offline=True), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(file.as_uri())
    assert page.locator(".phases .card").first.bounding_box()["width"] > 15
    assert [url for url in fetched if not url.startswith("data:")] == [file.as_uri()]
    check_accessible(page)
