import json
import random
import resource
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from games.site.live import uptime
from tests.hosting.load import CLASSIC, Load, check_nothing_is_lost
from tests.support.rigging import execute
from tests.support.server import Server, wait_for


def more_moves(load, how_many=3):
    before = dict(load.versions)
    wait_for(
        lambda: all(
            load.versions.get(t.code, 0) >= before.get(t.code, 0) + how_many for t in load.tables
        ),
        60,
    )


@pytest.mark.slow
def test_kill_9_under_load_twenty_times_loses_nothing(either_server):
    server, chance = either_server, random.Random(9)
    with Load(server) as load:
        for _ in range(20):
            more_moves(load, 1)
            time.sleep(chance.random() / 5)
            server.stop(signal.SIGKILL)
            check_nothing_is_lost(server, *load.acknowledged())
            server.start()
        more_moves(load, 1)
    assert set(load.statuses) <= {200, 201}


def race(request, runners=8):
    start = threading.Barrier(runners)

    def run(number):
        start.wait()
        return request(number).status_code

    with ThreadPoolExecutor(runners) as threads:
        return sorted(threads.map(run, range(runners)))


def test_of_racing_requests_exactly_one_wins(either_server):
    api = either_server.api
    for _ in range(3):
        table, lobby, saved, pad = (
            api.table(),
            api.table(bots=3, start=False),
            api.save("name: a"),
            api.pad(),
        )
        view, draw = table.view(), {"type": "draw", "from": "pile"}
        results = [{"laid_down": True, "went_out": True}, {"points": 50}]
        contests = [
            (
                table.path + "moves/",
                {"version": view["version"], "move": draw},
                table.keys[view["turn"]],
                "POST",
                200,
            ),
            (lobby.path + "seats/", {"name": "Last"}, None, "POST", 201),
            (
                f"rulesets/{saved['code']}/",
                {"yaml": "name: b", "revision": 1},
                saved["edit_key"],
                "PUT",
                200,
            ),
            (pad.path + "rounds/", {"version": 0, "results": results}, pad.key, "POST", 201),
        ]
        for path, body, key, method, won in contests:
            assert (
                race(lambda _, call=(method, path, body, key): api.call(*call)) == [won] + [409] * 7
            )


def test_racing_sign_ups_make_one_account(either_server):
    def sign_up(_):
        with either_server.browser() as browser:
            return browser.submit(
                "/accounts/signup/", email="twice@example.com", password1="a long secret"
            )

    assert set(race(sign_up, 3)) <= {200, 409}
    assert execute(either_server, "SELECT count(*) FROM auth_user") == [(1,)]


@pytest.mark.slow
def test_a_full_disk_is_a_clear_error_and_then_all_is_well(tmp_path):
    # A limit on file size fails writes as a full disk does, and needs no mount.
    with Server(tmp_path, DATABASE_URL="") as server, Load(server) as load:
        more_moves(load)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refusal = server.api.call("POST", "rulesets/", {"yaml": "name: No room"})
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        more_moves(load)
    assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
    assert set(load.statuses) <= {200, 201, 503}
    check_nothing_is_lost(server, *load.acknowledged())


@pytest.mark.slow
def test_a_dead_playtest_worker_is_a_clear_error_and_then_all_is_well(own_server):
    def ask():
        return own_server.api.call("GET", "rulesets/kids/playtest/")

    assert ask().status_code == 202
    children = psutil.Process(own_server.process.pid).children
    for worker in wait_for(
        lambda: [child for child in children() if "spawn_main" in " ".join(child.cmdline())]
    ):
        worker.kill()
    wait_for(lambda: ask().json().get("code") == "playtest_failed")
    wait_for(lambda: ask().status_code == 200, 120)


def test_playtest_workers_end_with_the_server(own_server):
    own_server.api.call("GET", "rulesets/expert/playtest/")
    children = psutil.Process(own_server.process.pid).children()
    own_server.stop(signal.SIGKILL)
    assert children
    wait_for(
        lambda: not any(c.is_running() and c.status() != psutil.STATUS_ZOMBIE for c in children)
    )


@pytest.mark.slow
def test_a_backup_taken_under_load_restores_whole(either_server, tmp_path, request):
    server, backup = either_server, tmp_path / "backup.zip"
    with Load(server) as load:
        more_moves(load)
        acknowledged = load.acknowledged()
        assert server.run("backup", backup).returncode == 0
    url = server.env["DATABASE_URL"] and request.getfixturevalue("postgres").database()
    elsewhere = Server(tmp_path / "elsewhere", DATABASE_URL=url)
    (elsewhere.data / "db.sqlite3").write_text("A database that has been damaged. " * 99)
    done = elsewhere.run("restore", backup)
    assert done.returncode == 0, done.stderr
    check_nothing_is_lost(elsewhere, *acknowledged)
    assert (elsewhere.data / "secret_key").read_text() == (server.data / "secret_key").read_text()
    with elsewhere:
        table = load.tables[0]
        table.api = elsewhere.api
        assert table.step(CLASSIC)
        later = elsewhere.api.save("name: After the backup")["code"]
    assert elsewhere.run("restore", backup).returncode == 0
    with elsewhere:
        assert elsewhere.api.call("GET", f"rulesets/{later}/").status_code == 404


def timed_table(server, seconds):
    table = server.api.table(server.api.save("deck: {skips: 0}")["code"])
    table.act(0, "options", turn_seconds=seconds)
    return table


def check_the_turn_starts_again(table):
    view = table.act(1, "claim_deadline").json()
    assert (view["turn"], view["step"]) == (0, "draw")
    assert view["seconds_left"] > 3000


def run_the_time_out(server):
    execute(server, "UPDATE tables_table SET deadline = touched")


def test_a_restart_doesnt_use_up_a_timed_turn(own_server):
    table = timed_table(own_server, 3600)
    own_server.stop(signal.SIGKILL)
    run_the_time_out(own_server)
    own_server.start()
    check_the_turn_starts_again(table)
    table.move(0, {"type": "draw", "from": "pile"})
    assert table.view()["seconds_left"] > 3000
    run_the_time_out(own_server)
    assert table.act(1, "claim_deadline").json()["turn"] == 1


@pytest.mark.slow
def test_nor_does_a_sleeping_laptop(own_server):
    table = timed_table(own_server, 3600)
    run_the_time_out(own_server)
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(uptime.STALL.total_seconds() + 1)
    own_server.process.send_signal(signal.SIGCONT)
    check_the_turn_starts_again(table)


@pytest.mark.slow
def test_nor_does_a_full_disk(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as server:
        table = timed_table(server, 3600)
        run_the_time_out(server)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        assert table.act(1, "claim_deadline").status_code == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        check_the_turn_starts_again(table)


@pytest.mark.slow
def test_after_a_crash_an_absent_host_is_soon_replaced_and_no_one_else_seems_away(own_server):
    table = own_server.api.table(people=["Ann", "Ben", "Cy"])
    with own_server.socket(table.path, table.keys[0]) as host:
        host.recv(20)
        own_server.stop(signal.SIGKILL)
    own_server.start()
    with (
        own_server.socket(table.path, table.keys[2]),
        own_server.socket(table.path + "?presence=1", table.keys[1]) as ben,
    ):
        while not (away := json.loads(ben.recv(90)).get("away")):
            pass
        assert away == [0]
        wait_for(lambda: table.act(1, "take_host").ok, 60)
        assert [seat["away"] for seat in table.view()["seats"]] == [True, False, False]
