"""Installed outside the checkout, `house-rules serve` has all that it needs."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest

from rules import load
from tests.games.conftest import SHORT
from tests.support.server import ROOT, Server

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]
NEWEST_PYTHON = os.environ.get("NEWEST_PYTHON", sys.executable)


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("python", [sys.executable, NEWEST_PYTHON], ids=["this", "newest"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_site_runs_the_whole_loop(tmp_path, python, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    run(python, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", "--no-compile", package)
    check_the_whole_loop(tmp_path, [str(tmp_path / "venv/bin/house-rules")])


def test_the_readmes_line_without_make_runs_the_whole_loop(tmp_path):
    assert "uvx --from . house-rules serve" in (ROOT / "README.md").read_text("utf-8")
    uvx = [Path(sys.executable).with_name("uvx"), "--no-python-downloads"]
    options = ["--cache-dir", tmp_path / "cache", "--from", ROOT]
    check_the_whole_loop(tmp_path, [*uvx, *options, "house-rules"])


def check_the_whole_loop(tmp_path, command):
    with (
        Server(tmp_path / "site", command=command, DATABASE_URL="") as server,
        server.browser() as browser,
    ):
        code = server.api.save(SHORT)["code"]
        table, pad = server.api.table(code, bots=1), server.api.pad(code)
        assert table.play_until(load(SHORT), "finished")["winners"]
        pages = [
            "/",
            "/new/",
            "/r/expert/print/",
            f"/t/{table.code}/",
            f"/s/{pad.code}/",
            "/accounts/login/",
            "/api/v1/docs/",
            "/offline-worker.js",
        ]
        urls = [server.url + page for page in pages]
        for url in urls:  # Grows as pages name files, and scripts import others.
            response = browser.get(url)
            assert response.status_code == 200, url
            named = re.findall(r'"(/static/[^"]+|\.\.?/[^"]+\.js)"', response.text)
            urls += {urljoin(url, name) for name in named} - set(urls)
        assert len(urls) > 50
        german = browser.get("/browse/?q=Drilling", headers={"Accept-Language": "de"})
        assert "Klassisch" in german.text
        assert "Wird importiert" in browser.get("/words/de.js").text
    assert "Traceback" not in server.log
