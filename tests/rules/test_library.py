import doctest
import subprocess
import sys

import rules
from tests.support.server import ROOT

PAGE = ROOT / "docs/library.md"


def test_the_documented_example_runs():
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_documented():
    assert [name for name in rules.__all__ if f"`{name}" not in PAGE.read_text("utf-8")] == []


def test_the_engine_loads_without_django():
    code = "import rules, sys; rules.preset('kids'); sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
