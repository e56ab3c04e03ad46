import asyncio
import gc
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from types import SimpleNamespace
from uuid import uuid4

import pytest

from games.site.errors import Refused
from games.site.hosting import giving_way, places, thinking
from games.site.hosting.places import Crew, Places, standing_aside
from rules.effort import checkpoint
from tests.support.server import wait_for


def new_thinker():
    return thinking.Thinker(uuid4().hex)


def endless_in(process):
    while os.getpid() == process:
        checkpoint()
    return "elsewhere"


def where_after(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        checkpoint()
    return os.getpid()


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "answered"


def stand_aside_briefly():
    with standing_aside():
        assert places.those_aside()


def test_quick_work_is_done_on_the_spot_and_long_work_by_a_worker():
    think = new_thinker()
    assert think(os.getpid) == os.getpid()
    assert think(endless_in, os.getpid()) == "elsewhere"
    assert think(os.getpid) != os.getpid()


def test_a_table_goes_straight_to_a_worker_only_while_it_keeps_being_slow(monkeypatch):
    clock = SimpleNamespace(**vars(time))
    monkeypatch.setattr(thinking, "time", clock)
    monkeypatch.setattr(thinking, "_slow_until", {})

    def is_on_the_spot(code, now, seconds=0):
        clock.monotonic = lambda: now
        return thinking.Thinker(code)(where_after, seconds) == os.getpid()

    assert not is_on_the_spot("slow", now=0, seconds=0.05)
    assert is_on_the_spot("other", now=1)
    assert not is_on_the_spot("slow", now=2, seconds=0.05)
    assert not is_on_the_spot("slow", now=4)
    assert is_on_the_spot("slow", now=6)
    assert not is_on_the_spot("other", now=7, seconds=0.05)
    assert [*thinking._slow_until] == ["other"]


def test_a_worker_that_dies_is_replaced_and_only_a_second_costs_the_request(tmp_path):
    think = new_thinker()
    think(endless_in, os.getpid())
    assert think(die_once, tmp_path / "died") == "answered"
    with pytest.raises(Refused, match="very busy"):
        think(os._exit, 1)
    assert think(abs, -1) == 1


def test_only_so_many_wait_for_a_worker(monkeypatch):
    monkeypatch.setattr(places, "MOST_ASIDE", 0)
    with pytest.raises(Refused, match="very busy"):
        new_thinker()(endless_in, os.getpid())
    assert new_thinker()(abs, -1) == 1


def test_a_sockets_job_that_stands_aside_lets_the_next_one_by():
    crew, second_ran, first_ended = Crew(1), threading.Event(), threading.Event()

    def first():
        stand_aside_briefly()
        stand_aside_briefly()
        if second_ran.wait(20):
            first_ended.set()

    crew.give(first)
    crew.give(second_ran.set)
    assert first_ended.wait(20)


def test_so_does_a_request_and_its_place_is_freed_once():
    async def two_requests():
        places = Places(1)
        await places.acquire()
        with places.occupied():
            await asyncio.to_thread(lambda: (stand_aside_briefly(), stand_aside_briefly()))
            await asyncio.wait_for(places.acquire(), 20)
        return places.locked()

    with ThreadPoolExecutor() as thread:  # Playwright may be running this thread's event loop.
        assert thread.submit(asyncio.run, two_requests()).result()


@pytest.fixture
def rested_after(monkeypatch):
    """Gives all the seconds rested so far, once a request has worked for so many."""
    clock, rests = [0.0], []
    fake = SimpleNamespace(perf_counter=lambda: clock[0], thread_time=lambda: clock[0])
    monkeypatch.setattr(giving_way, "time", SimpleNamespace(**vars(fake), sleep=rests.append))

    def view(seconds):
        for _ in range(round(seconds * 200)):
            clock[0] += 0.005
            checkpoint()
        return sum(rests)

    return giving_way.middleware(view)


def test_long_requests_rest_so_that_together_they_take_half_the_time(rested_after):
    assert rested_after(0.04) == 0
    assert rested_after(1.05) == pytest.approx(1)
    with standing_aside():
        assert rested_after(1.05) == pytest.approx(1 + 3)
    assert places.those_aside() == 0


@pytest.mark.parametrize(("move", "rest"), [(nullcontext, 0.006), (standing_aside, 0)])
def test_even_a_short_request_rests_for_a_move_unless_that_stands_aside(rested_after, move, rest):
    begun, may_end = threading.Event(), threading.Event()

    def job():
        with move():
            begun.set()
            may_end.wait(20)

    Crew(1).give(job)
    assert begun.wait(20)
    assert rested_after(0.005) == pytest.approx(rest)
    may_end.set()
    wait_for(lambda: not places.a_crew_is_at_work() and not places.those_aside())
    assert rested_after(0.005) == pytest.approx(rest)


def where_after_a_long_collection():
    def dawdle(phase, info):
        until = time.thread_time() + 2 * thinking.QUICK_SECONDS
        while phase == "start" and time.thread_time() < until:
            pass

    gc.callbacks.append(dawdle)
    try:
        for _ in range(2):
            gc.collect(0)
            checkpoint()
    finally:
        gc.callbacks.remove(dawdle)
    return os.getpid()


def test_collecting_garbage_sends_no_thought_to_a_worker():
    assert new_thinker()(where_after_a_long_collection) == os.getpid()


def test_nor_does_other_tables_work_between_two_thoughts():
    def where():
        time.sleep(2 * thinking.UNTIMED_SECONDS)
        checkpoint()
        return os.getpid()

    think = new_thinker()
    assert think(where) == os.getpid()
    where_after(2 * thinking.QUICK_SECONDS)
    assert think(where) == os.getpid()
