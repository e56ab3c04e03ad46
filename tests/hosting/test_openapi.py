import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.slow


def test_the_document_is_valid(own_server):
    done = own_server.run("spectacular", "--validate", "--fail-on-warn")
    assert done.returncode == 0, done.stderr


def without_discriminator(schema):
    """Of the actions that share a body, Schemathesis would take all but one for invalid."""
    return {key: value for key, value in schema.items() if key != "discriminator"}


@pytest.mark.timeout(900)
def test_schemathesis_finds_nothing(own_server, tmp_path):
    """Once blind, and once for each kind of thing with a real code and its key.

    Its scorepad is never deleted, which would leave the rest nothing to try.
    """
    api = own_server.api
    saved, table, pad = api.save("extends: kids"), api.table(), api.pad()
    runs = {
        ".": (None, None),
        "rulesets/.": (saved["code"], saved["edit_key"]),
        "tables/.": (table.code, table.keys[0]),
        "scorepads/.": (pad.code, pad.key),
    }
    document = own_server.get("/api/v1/schema/").json(object_hook=without_discriminator)
    (tmp_path / "document.json").write_text(json.dumps(document))
    for paths, (code, key) in runs.items():
        config = (ROOT / "tests/hosting/schemathesis.toml").read_text()
        (tmp_path / "schemathesis.toml").write_text(
            config + f'\n[parameters]\ncode = "{code}"' * bool(code)
        )
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            "document.json",
            "--url",
            own_server.url,
        ]
        command += [
            "--include-path-regex",
            paths,
            *["--header", f"Authorization: Bearer {key}"] * bool(key),
        ]
        command += ["--exclude-operation-id", "delete_scorepad"] * bool(key)
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-9000:] + done.stderr
    assert "Traceback" not in own_server.log
