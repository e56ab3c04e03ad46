"""Sockets' moves that wait together share one commit, and nothing else."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from games.site.errors import Refused
from games.site.live import threads, uptime, writes
from games.tables import payloads
from games.tables.live_table import LiveTable
from games.tables.models import Change, Table
from games.tables.services import change, play
from games.tables.services.change import Outcome

DRAW = {"type": "draw", "from": "pile"}


@pytest.fixture
def crew(monkeypatch):
    """Runs jobs in this thread, once all are given. `commits` has how many writes each had."""
    jobs, commits, loop = [], [], asyncio.new_event_loop()

    def commit(some):
        commits.append(len(some := list(some)))
        with transaction.atomic():  # Or a failure would roll back the whole test.
            return writes.commit(some)

    def take(*starts, meanwhile=lambda outcome: None):
        outcomes = [start() for start in starts]
        while jobs:
            jobs.pop(0)()
            for outcome in outcomes:
                meanwhile(outcome)
        settled = asyncio.gather(*outcomes, return_exceptions=True)
        with ThreadPoolExecutor() as thread:  # Playwright may be running this thread's event loop.
            return thread.submit(loop.run_until_complete, settled).result()

    monkeypatch.setattr(threads, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    monkeypatch.setattr(threads, "_crew", SimpleNamespace(give=jobs.append))
    monkeypatch.setattr(threads, "_tidying_the_connection", nullcontext)
    monkeypatch.setattr(threads, "_IS_SQLITE", True)
    monkeypatch.setattr(threads, "is_in_a_crew", lambda: True)
    monkeypatch.setattr(threads, "commit", commit)
    monkeypatch.setattr(threads, "MOST_IN_A_COMMIT", 3)
    monkeypatch.setattr(uptime, "_moments", {})
    yield SimpleNamespace(take=take, commits=commits)
    loop.close()


@pytest.fixture
def tables(api):
    rules = api.save("deck: {skips: 0}")["code"]
    return [api.table(rules) for _ in range(4)]


def draw(table):
    """Gives what starts the job."""
    view = table.view(0)
    seat, version = view["seats"][0]["id"], view["version"]
    steps = change.attempting(table.code, lambda live: play.move(live, seat, version, DRAW))
    return partial(threads.in_steps, steps, table.code)


def hands(tables):
    return [len(table.view(0)["hand"]) for table in tables]


def test_moves_share_commits_up_to_a_limit(crew, tables):
    outcomes = crew.take(*map(draw, tables))
    assert crew.commits == [3, 1]
    assert [outcome.live.table.code for outcome in outcomes] == [table.code for table in tables]
    assert hands(tables) == [11] * 4


def test_nothing_is_thought_or_told_inside_the_commit(crew, tables, monkeypatch):
    depths = []

    def watched(real):
        def call(*args):
            depths.append(len(connection.atomic_blocks))
            return real(*args)

        return call

    for owner, name in [(LiveTable, "after"), (payloads, "update_for_all"), (change, "push")]:
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    crew.take(*map(draw, tables))
    assert depths == [len(connection.atomic_blocks)] * 12


def test_a_double_tap_is_played_once_and_never_raced(crew, tables):
    outcomes = crew.take(draw(tables[0]), draw(tables[0]), draw(tables[1]))
    assert [type(outcome) for outcome in outcomes] == [Outcome, Refused, Outcome]
    assert (crew.commits, outcomes[1].body["code"]) == ([1, 1], "stale")
    assert hands(tables[:2]) == [11, 11]


def test_other_work_such_as_a_deadline_sees_a_move_that_came_first(crew, tables):
    look = partial(threads.in_worker, change.up_to_date, tables[0].code)
    moved, seen = crew.take(draw(tables[0]), look)
    assert seen.table.version == moved.live.table.version


@pytest.mark.parametrize(
    ("name", "value"), [("_IS_SQLITE", False), ("is_in_a_crew", lambda: False)]
)
def test_on_postgresql_or_once_it_has_stood_aside_a_move_commits_alone(
    crew, tables, monkeypatch, name, value
):
    monkeypatch.setattr(threads, name, value)
    crew.take(*map(draw, tables))
    assert (crew.commits, hands(tables)) == ([1] * 4, [11] * 4)


def test_one_tables_fault_costs_the_others_nothing(crew, tables):
    moves, broken = [draw(table) for table in tables[:3]], Table.objects.get(code=tables[1].code)
    in_the_way = Change.objects.filter(table=broken).latest("version")
    in_the_way.pk, in_the_way.version = None, broken.version + 1
    in_the_way.save()
    assert [type(outcome) for outcome in crew.take(*moves)] == [Outcome, IntegrityError, Outcome]
    assert hands(tables[:3]) == [11, 10, 11]


def test_when_storage_fails_all_hear_at_once_and_nothing_is_kept(crew, tables):
    def fail():
        raise OperationalError("disk I/O error")

    def failing():
        yield fail

    outcomes = crew.take(
        draw(tables[0]), partial(threads.in_steps, failing(), "other"), draw(tables[1])
    )
    assert [type(outcome) for outcome in outcomes] == [OperationalError] * 3
    assert (crew.commits, hands(tables[:2])) == ([3], [10, 10])


def test_a_move_whose_socket_goes_meanwhile_is_still_saved_and_told(crew, tables, monkeypatch):
    told = []
    monkeypatch.setattr(change, "push", lambda group, update: told.append(group))
    crew.take(draw(tables[0]), draw(tables[1]), meanwhile=asyncio.Future.cancel)
    assert (hands(tables[:2]), told) == ([11, 10], [payloads.group(tables[0].code)])
