"""What a person does in the editor."""

from playwright.sync_api import expect

from tests.browser.helpers import code_of, press


def checked(page):
    """Waits until the editor's scripts run, and have heard from the server or given up."""
    expect(page.locator("#verdict")).not_to_have_text("Checking…")
    return page


def visit(page, url):
    page.goto(url)
    return checked(page)


def upload(page, data):
    page.set_input_files("#upload", {"name": "rules.txt", "mimeType": "text/plain", "buffer": data})


def paste_into(field, text):
    """By way of the real clipboard."""
    field.page.evaluate(
        """text => {
            const box = document.body.appendChild(document.createElement("textarea"));
            box.value = text;
            box.select();
            document.execCommand("copy");
            box.remove();
        }""",
        text,
    )
    field.press("End")
    field.press("ControlOrMeta+v")


def expect_phases(page, *texts):
    read = "[...document.getElementsByName('phase.needs')].map(input => input.value).join('|')"
    page.wait_for_function(f"texts => {read} === texts", arg="|".join(texts), timeout=120_000)


def paste(page, text, called="phases"):
    press(page, "Paste a list")
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    press(page, f"Use these {called}")
    expect(page.get_by_role("dialog")).to_have_count(0)


def saved(page, server):
    press(page, "Save and share")
    page.wait_for_selector(".saved")
    return server.api.ok("GET", f"rulesets/{code_of(page)}/")
