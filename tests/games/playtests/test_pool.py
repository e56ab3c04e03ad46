"""The pool, with its thread and its worker both run by hand in the test's own."""

from concurrent.futures import Future
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.playtests import pool, slices
from games.playtests.store import Store
from games.playtests.turns import Visitor
from games.site.errors import Refused
from rules import load
from rules.playtest.figures import turns_of
from rules.playtest.jobs import Job, Piece, samples_in, turns_job
from rules.playtest.report import difficulties
from rules.playtest.schedule import Plan
from rules.playtest.work import UNLIMITED, no_clock
from tests.support.playtests import played

pytestmark = pytest.mark.django_db
ANN, BEN = Visitor("home", "ann"), Visitor("away", "ben")


def job_for(phase, play_outs=400):
    variant = load({"phases": [phase]})
    job = turns_job(variant, variant.phase(1), "hard", 0)
    return Job(job.task, job.rules, job.options, play_outs)


def plan_for(*phases):
    return Plan([difficulties([*map(job_for, phases)])])


class Site:
    """A slice takes 0.1 s by the pool's clock, and is a few looks at the worker's."""

    def __init__(self, monkeypatch):
        self.now, self.slices, self.waiting, self.fault = 0, [], [], None
        ticks = count()
        monkeypatch.setattr(slices, "time", SimpleNamespace(thread_time=lambda: next(ticks) / 64))
        monkeypatch.setattr(slices, "_begun", {})
        monkeypatch.setattr(pool, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(pool, "connection", SimpleNamespace(close=lambda: None))
        self.store = Store()
        self.pool = pool.Pool(self.store, [self])
        self.pool._cold.clear()
        self.pool._threads = SimpleNamespace(submit=lambda *call: self.waiting.append(call))

    def submit(self, work, ticket, piece, wanted):
        self.now += 0.1
        self.slices.append(piece.job.key)
        if self.fault:
            raise self.fault
        future = Future()
        future.set_result(work(ticket, piece, wanted))
        return future

    def ask(self, plan, visitor=ANN, tab="", seconds=1000):
        self.pool.want(plan, self.store.read(plan.jobs), visitor, tab, seconds)

    def work(self):
        serve, worker = self.waiting.pop()
        serve(worker)


@pytest.fixture
def site(monkeypatch):
    return Site(monkeypatch)


def test_slices_take_turns_and_add_up_to_the_same_figures_for_any_process(site):
    long, short = plan_for("run of 7", "set of 5"), plan_for("set of 4")
    site.ask(long, ANN)
    site.ask(short, BEN)
    site.work()
    assert [key in short.jobs for key in site.slices[:6]] == [False, True] * 3
    for plan in (long, short):
        standing = plan.standing(Store().read(plan.jobs))
        assert standing.is_done
        assert all(turns_of(standing.of(job)) == turns_of(job.run()) for job in plan.jobs.values())


def test_results_are_written_only_now_and_then(site):
    site.ask(plan_for("run of 7", "run of 8"))
    with CaptureQueriesContext(connection) as queries:
        site.work()
    writes = sum(query["sql"].startswith("INSERT") for query in queries)
    assert 1 <= writes <= 1 + site.now / pool.SAVING_SECONDS


def test_work_stops_when_no_one_asks_and_goes_on_from_there_when_they_do(site):
    plan = plan_for("run of 7")
    site.ask(plan, seconds=0.25)
    site.work()
    assert len(site.slices) == 3
    parked = set(slices._begun)
    site.ask(plan, seconds=0.05)
    site.work()
    assert len(site.slices) == 4
    assert set(slices._begun) == parked != set()


def test_an_edited_draft_gets_no_more_slices(site):
    old, new = plan_for("run of 7"), plan_for("set of 3")
    site.ask(old, tab="one")
    site.ask(new, tab="one")
    site.work()
    assert set(site.slices) == set(new.jobs)


def test_a_failure_is_told_once_and_then_tried_again(site):
    plan, site.fault = plan_for("set of 3"), OSError()
    site.ask(plan)
    site.work()
    with pytest.raises(Refused, match="stopped"):
        site.ask(plan)
    site.fault = None
    site.ask(plan)
    site.work()
    assert plan.standing(site.store.read(plan.jobs)).is_done


def test_one_address_cannot_fill_the_queue_and_has_room_again_once_it_stops_asking(site):
    plan = plan_for("set of 3")
    for tab in range(pool.MOST_FOR_AN_ADDRESS):
        site.ask(plan, tab=str(tab), seconds=1)
    with pytest.raises(Refused, match="Many playtests"):
        site.ask(plan, tab="more")
    site.ask(plan, BEN)
    site.now += 2
    site.ask(plan, tab="more")


def test_a_piece_that_is_no_longer_wanted_leaves_its_worker(site):
    piece = Piece(job_for("run of 7"), (), UNLIMITED)
    assert slices.work_on(1, piece, [1]) is None
    while not (batches := slices.work_on(2, piece, [2])):
        pass
    assert not slices._begun
    assert turns_of(batches) == turns_of(piece.run(no_clock))


def test_a_process_that_is_behind_does_not_undo_anothers_work():
    ahead, behind = Store(), Store()
    for store, play_outs in ((ahead, 900), (behind, 50)):
        store.add({"key": played(3, play_outs)})
        store.save()
    assert samples_in(Store().read(["key"])["key"]) == 900
