import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.abroad import InGerman, InPseudo
from tests.support.server import HOST

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
]
# The headless shell is first, because it opens a page with a quarter of the work.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
expect.set_options(timeout=20_000)


def chromium_path():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


@pytest.fixture(scope="session")
def chromium():
    if not chromium_path():
        pytest.skip("Chromium isn't on PATH. On Debian: apt install chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium):
    """Opens a page in a browser of its own. A script error or a CSP violation fails the test."""
    contexts, errors = [], []

    def open_page(size=PHONE, pace="instant", **options):
        context = chromium.new_context(**size, **options)
        context.set_default_timeout(20_000)
        context.add_init_script(f"try {{ localStorage.setItem('pace', '\"{pace}\"') }} catch {{}}")
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(
    params=[pytest.param(name, marks=pytest.mark.slow) for name in ("german", "pseudo")]
)
def abroad(request, device):
    """One walk is made twice: to see that German fits, and that nothing bypasses the catalog."""
    if request.param == "german":
        return InGerman(request.getfixturevalue("server"), device)
    return InPseudo(request.getfixturevalue("pseudo_server"), device)
