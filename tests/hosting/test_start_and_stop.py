import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from config.secret import secret_key
from tests.support.server import Server, free_port, is_listening, wait_for

# As in a terminal, where Ctrl+C reaches the command and all its children, and none ignores it.
AS_A_JOB = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.slow
def test_one_sqlite_file_has_one_server_and_a_crash_leaves_no_lock(tmp_path):
    with Server(tmp_path / "site", DATABASE_URL="", HOUSE_RULES_SITE_URL="") as server:
        assert server.run("backup", "backup.zip").returncode == 0
        code = server.api.save("name: After the backup")["code"]
        (tmp_path / "alias").symlink_to(server.data / "db.sqlite3")
        by_another_name = Server(tmp_path / "other", DATABASE_URL=f"sqlite:///{tmp_path}/alias")
        for refused in (
            server.run("serve", "--host", "127.0.0.1", "--port", server.port),
            by_another_name.run("serve", "--host", "127.0.0.1", "--port", free_port()),
            server.run("restore", "backup.zip"),
        ):
            assert (refused.returncode, refused.stdout) == (1, "")
            assert refused.stderr.startswith("CommandError: House Rules is already running on ")
        server.stop(signal.SIGKILL)
        server.start()
        assert server.api.ok("GET", f"rulesets/{code}/")["rules"]["name"] == "After the backup"


@pytest.mark.parametrize(
    "moment",
    [
        "as its worker starts",
        pytest.param("midway", marks=pytest.mark.slow),
        pytest.param("twice", marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_ctrl_c_stops_a_server_quietly_during_a_playtest(tmp_path, moment):
    def ask():
        return server.api.call("GET", "rulesets/expert/playtest/").json()

    with Server(tmp_path, launch=AS_A_JOB) as server:
        first = ask()
        if moment != "as its worker starts":
            wait_for(lambda: ask() != first, 120)
        workers = psutil.Process(server.process.pid).children()
        press_ctrl_c(server.process)
        if moment == "twice":
            wait_for(lambda: not is_listening(server.port))
            press_ctrl_c(server.process)
        assert server.process.wait(30) == 0
    assert workers
    wait_for(lambda: not any(map(is_working, workers)))
    _, after_start = server.log.split("Stop with Ctrl+C.\n")
    assert [line for line in after_start.splitlines() if " INFO " not in line] == []


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_ctrl_c_stops_simulate_quietly(tmp_path):
    site = Server(tmp_path, DATABASE_URL="")
    os.mkfifo(rules := tmp_path / "rules.yaml")
    command = [*site.command, "simulate", rules, "--games", "100000"]
    with subprocess.Popen(command, env=site.env, stderr=subprocess.PIPE, **AS_A_JOB) as simulate:
        rules.write_text("name: Long")  # Returns once the command is reading.
        press_ctrl_c(simulate)
        assert (simulate.stderr.read(), simulate.wait()) == (b"", 130)


def test_servers_that_start_together_agree_on_a_private_key(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")  # Not every disk has hard links.
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(secret_key, [tmp_path / "secret_key"] * 8))
    assert len(key) == 64
    assert (tmp_path / "secret_key").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_serve_starts_when_its_output_is_in_a_windows_code_page(tmp_path):
    with Server(tmp_path / "Zoë's 家", PYTHONIOENCODING="cp1252") as server:
        assert b"Zo\xeb's ?. Stop with Ctrl+C." in (server.data / "server.log").read_bytes()
