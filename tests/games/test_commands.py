import json

import pytest

from rules import load
from tests.games.conftest import SHORT
from tests.support.server import Server, wait_for
from tests.support.shared import shared


@pytest.fixture
def run(tmp_path):
    (tmp_path / "bad.yaml").write_text("name: a #1\nphases:\n- run of 13\n")
    (tmp_path / "wrap.yaml").write_text("groups: {runs_wrap: yes}")
    return Server(tmp_path, DATABASE_URL="").run


def test_validate_prints_file_and_line_and_exits_1_on_an_error(run):
    done = run("validate", "bad.yaml")
    assert done.returncode == 1
    assert [line[:24] for line in done.stdout.splitlines()] == [
        "bad.yaml:1: warning: A #",
        "bad.yaml:3: Phase 1 need",
    ]
    done = run("validate", "-", "--json", stdin="name: Fine")
    assert (done.returncode, json.loads(done.stdout)["rules"]["name"]) == (0, "Fine")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["validate", "missing.yaml"], "missing.yaml: No such file"),
        (["simulate", "bad.yaml"], "bad.yaml:3:"),
        (["simulate", "wrap.yaml", "--players", "9"], "2 to 6 players"),
        (["verify", "wrap.yaml"], "isn't a House Rules game record"),
        (["restore", "wrap.yaml"], "isn't a whole backup"),
        (["backup", "wrap.yaml"], "There is no site in"),
        (["serve", "--workers", "2"], "needs REDIS_URL"),
    ],
)
def test_a_command_refuses_in_a_sentence(run, arguments, message):
    done = run(*arguments)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert message in done.stderr


def test_validate_works_in_an_ascii_terminal(tmp_path):
    done = Server(tmp_path, PYTHONIOENCODING="ascii", DATABASE_URL="").run(
        "validate", "-", stdin="a: 1"
    )
    assert done.stdout.startswith("-:1: There is no setting called ?a?")


def test_the_referee_answers_each_line_under_the_files_rules(run):
    lines = (
        '{"ask": "group", "group": "run 3", "cards": ["R1", "R12", "W"]}\r\n\n'
        'nonsense\n{"ask": "score", "cards": ["W", "S"]}'
    )
    answers = [
        json.loads(line) for line in run("referee", "wrap.yaml", stdin=lines).stdout.splitlines()
    ]
    assert [line["answer"] for line in answers] == [True, None, 40]
    assert answers[1]["error"]["code"] == "bad_request"


@pytest.mark.parametrize("cases", ["referee", "referee-suits"])
def test_the_referee_agrees_with_other_programs_tests(run, cases):
    text = shared(f"cases/{cases}.jsonl").read_text("utf-8")
    expected = [{"answer": json.loads(line)["expect"]} for line in text.splitlines()]
    assert [json.loads(line) for line in run("referee", stdin=text).stdout.splitlines()] == expected


@pytest.mark.slow
def test_simulate_gives_the_same_report_as_the_site(run, own_server):
    server = own_server  # Other tests leave playtests queued on the shared one.
    path = f"rulesets/{server.api.save(SHORT)['code']}/playtest/?players=3"
    assert server.api.call("GET", path).status_code == 202
    report = json.loads(run("simulate", "-", "--players", "3", "--json", stdin=SHORT).stdout)
    wait_for(lambda: server.api.call("GET", path).status_code == 200, 120)
    assert server.api.ok("GET", path) == report
    assert (
        "12 games between 4 easy bots"
        in run("simulate", "-", "--games", "12", "--bot", "easy", stdin=SHORT).stdout
    )


def test_verify_checks_a_finished_games_record(run, server, tmp_path):
    table = server.api.table(server.api.save(SHORT)["code"], ["Ann"], bots=1)
    promised = table.play_until(load(SHORT), "finished")["seed_hash"]
    (tmp_path / "game.json").write_bytes(server.api.call("GET", table.path + "record/").content)
    assert promised in run("verify", "game.json").stdout
