"""`make run` on machines whose Pythons are not what it needs."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import MANAGE, ROOT

PYTHON = Path(sys.base_prefix, "bin/python3")
TOO_OLD = "import sys; sys.version_info, sys.version = (3, 9, 6), '3.9.6 (default)'"


def pretend(path, disguise):
    """A Python that runs `disguise` before the code that it is given."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec "{PYTHON}" -c "{disguise}; $2"\n')
    path.chmod(0o755)


@pytest.fixture
def project(tmp_path):
    """The real Makefile, over a site that needs nothing and only says that it ran."""
    folder = tmp_path / "my games"
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    shutil.copy(ROOT / "Makefile", folder)
    (folder / "requirements.txt").write_text("pip\n")
    (folder / "manage.py").write_text("import sys; print('Ran', *sys.argv[1:])")
    pretend(folder / "bin/python3", TOO_OLD)
    for tool in ("cmp", "cp", "make", "sh"):
        (folder / "bin" / tool).symlink_to(shutil.which(tool))
    return folder


def make_run(project, *arguments):
    env = {"PATH": f"{project}/bin:{project}/later bin", "PIP_NO_INDEX": "1"}
    command = ["make", "--silent", "run", *arguments]
    return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("arguments", [[], ["PYTHON=python3"], ["PYTHON=missing"]])
def test_with_only_an_old_python_it_says_what_to_do_and_makes_nothing(project, arguments):
    done = make_run(project, *arguments)
    assert done.stderr.startswith("House Rules needs Python 3.11 or newer")
    assert (done.returncode, done.stdout, (project / ".venv").exists()) == (2, "", False)


def test_a_python_without_venv_is_named(project):
    pretend(project / "bin/python3.12", "import sys; sys.modules['ensurepip'] = None")
    assert "bin/python3.12 can't make a virtual environment" in make_run(project).stderr


@pytest.mark.slow
@pytest.mark.parametrize("left", ["nothing", "an old Python", "a removed Python", "no pip"])
def test_it_finds_a_newer_python_and_replaces_a_useless_venv(project, left):
    venv = project / ".venv"
    match left:
        case "an old Python":
            pretend(venv / "bin/python", TOO_OLD)
        case "a removed Python":
            (venv / "bin").mkdir(parents=True)
            (venv / "bin/python").symlink_to(project / "gone")
            (venv / ".site").touch()
            shutil.copy(project / "requirements.txt", venv)
        case "no pip":
            subprocess.run([PYTHON, "-m", "venv", "--without-pip", venv], check=True)
    (project / "later bin").mkdir()
    (newer := project / "later bin/python3.11").symlink_to(PYTHON)
    first = make_run(project, "SERVE=--port 81")
    assert first.stdout.splitlines() == [
        f"Making .venv with {newer}",
        "Installing requirements.txt",
        "Ran serve --port 81",
    ], first.stderr
    assert make_run(project).stdout == "Ran serve\n"


@pytest.mark.slow
def test_an_install_that_failed_is_tried_again(project):
    (project / "requirements.txt").write_text("./missing\n")
    assert make_run(project, f"PYTHON={PYTHON}").returncode == 2
    again = make_run(project)
    assert (again.returncode, again.stdout) == (2, "Installing requirements.txt\n")


def test_manage_py_names_the_python_that_it_needs():
    run = f"{TOO_OLD}; import runpy; runpy.run_path({MANAGE[1]!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", run], capture_output=True, text=True)
    assert done.stderr.startswith("House Rules needs Python 3.11 or newer, and this is 3.9.6.")
    assert done.returncode == 1


def test_a_clone_has_german_with_nothing_to_build():
    """`make run` only installs what is required, and so the catalogs must be read as they are."""
    tracked = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True).stdout
    catalogs = {str(path.relative_to(ROOT)) for path in ROOT.glob("games/translations/de/*")}
    assert "games/translations/de/site.po" in catalogs
    assert catalogs <= set(tracked.splitlines())
    assert "babel==" in (ROOT / "requirements.txt").read_text()
