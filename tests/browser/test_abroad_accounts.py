"""The frame, accounts, moving and the public list, in other languages."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.games.accounts.test_moving import OUT, STUCK
from tests.games.browse.listing import listed

pytestmark = pytest.mark.browser
PASSWORD = "очень длинный пароль"
CLAIM = """async (key) => {
    const { post } = await import("/static/site/api.js");
    await post("/claim/", new URLSearchParams({ key, switch: "" }));
}"""


def visit(abroad, page, *paths):
    for path in paths:
        page.goto(abroad.server.site_url + path)
        abroad.check(page)


def submit(abroad, page, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    with page.expect_navigation():
        page.locator("main form").last.evaluate("form => form.submit()")
    abroad.check(page)


def upload(abroad, page, content):
    file = {"name": "house-rules.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    submit(abroad, page)


def check_masthead(abroad, page):
    """The links stay beside the icon, and on the screen."""
    for width in (320, 490, 360):
        page.set_viewport_size({"width": width, "height": 640})
        abroad.check(page)
        if width < 480:
            assert page.locator(".masthead nav").bounding_box()["x"] > 40


def test_an_account_from_start_to_end(abroad):
    page, email = abroad.open(), f"{uuid4().hex[:8]}@example.com"
    visit(abroad, page, "/accounts/login/")
    check_masthead(abroad, page)
    submit(abroad, page, login=email, password="не тот")
    visit(abroad, page, "/accounts/signup/")
    submit(abroad, page, email=email, password1="1234")
    submit(abroad, page, password1=PASSWORD)
    check_masthead(abroad, page)
    visit(abroad, page, "/accounts/delete/")
    submit(abroad, page, password=PASSWORD)
    submit(abroad, page)


def test_passwords_and_addresses(abroad):
    page, email = abroad.open(), f"{uuid4().hex[:8]}@example.com"
    visit(abroad, page, "/accounts/password/reset/")
    submit(abroad, page, email=email)
    visit(abroad, page, "/accounts/password/reset/key/1-old/", "/accounts/password/reset/key/done/")
    visit(abroad, page, "/accounts/inactive/", "/api/v1/docs/", "/accounts/signup/")
    submit(abroad, page, email=email, password1=PASSWORD)
    visit(abroad, page, "/accounts/password/change/")
    submit(abroad, page, oldpassword="не тот", password1=PASSWORD, password2="другой")
    visit(abroad, page, "/accounts/reauthenticate/")
    submit(abroad, page, password="не тот")
    submit(abroad, page, password=PASSWORD)
    visit(abroad, page, "/accounts/email/")
    submit(abroad, page, email=f"new-{email}")
    visit(abroad, page, "/accounts/logout/")
    submit(abroad, page)


def test_the_public_list(abroad):
    api, page = abroad.server.api, abroad.open()
    saved = listed(api, "name: Пятница\nnotes: [Моем посуду]")
    visit(abroad, page, "/browse/?q=Пятница", "/browse/?q=нигде", "/browse/?deck=playing-cards")
    page.locator("[name=deck]").select_option("")
    expect(page.locator("#found-status")).not_to_be_empty()
    # Other tests list rules too, in English.
    page.locator(".entry:not(:has(.badge))").evaluate_all("all => all.forEach(e => e.remove())")
    abroad.check(page)
    visit(abroad, page, f"/r/{saved['code']}/report/")
    submit(abroad, page)


def test_my_things_and_their_move(abroad):
    api, page = abroad.server.api, abroad.open()
    saved, table = api.save("name: Пятница"), api.table("kids", people=("Аня", "Боря"))
    pad = api.pad("classic", ("Аня", "Боря"))
    pad.enter(OUT, STUCK)
    pad.act("end")
    visit(abroad, page, "/join/?code=нет", "/browse/?q=kids")
    for key in (saved["edit_key"], pad.key, *table.keys):
        page.evaluate(CLAIM, key)
    with page.expect_response("**/favorite/"):
        page.locator(".star button").last.click()
    visit(abroad, page, "/mine/", "/mine/tables/", "/mine/import/")
    content = page.evaluate("fetch('/mine/export/').then(reply => reply.text())")
    upload(abroad, page, content[:50].encode())
    upload(abroad, page, content.encode())
    visit(abroad, page, "/mine/import/")
    upload(abroad, page, json.dumps({"rules": [], "scorepads": [], "tables": []}).encode())
    visit(abroad, page, "/accounts/signup/")
    submit(abroad, page, email=f"{uuid4().hex[:8]}@example.com", password1=PASSWORD)
    visit(abroad, page, "/accounts/delete/")
    submit(abroad, page, password=PASSWORD)
