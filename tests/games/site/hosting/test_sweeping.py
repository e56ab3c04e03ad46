"""Against the real collector, in a heap that is frozen as a server's is."""

import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from games.site.hosting import sweeping
from games.site.hosting.sweeping import A_SOCKET, ALL, LEAST_GROWTH, MIDDLE, YOUNG


class Knot:
    """Only a sweep frees it."""

    def __init__(self, blocks):
        self.itself, self.load = self, [object() for _ in range(blocks)]


@pytest.fixture
def site(monkeypatch):
    """A request is at work, until a test says otherwise."""
    sockets, requests, due, swept, thresholds = [], [None], [], [], gc.get_threshold()

    def note(phase, info):
        if phase == "start":
            swept.append(info["generation"])

    def beat():
        swept.clear()
        due.pop()()
        return max(swept)

    loop = SimpleNamespace(call_later=lambda seconds, call: due.append(call))
    monkeypatch.setattr(sweeping, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    sweeping.start(lambda: len(sockets), lambda: len(requests))
    gc.callbacks.append(note)
    yield SimpleNamespace(sockets=sockets, requests=requests, beat=beat)
    gc.callbacks.remove(note)
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def fill(site, sockets):
    """Gives the oldest generation that each beat swept."""
    swept = []
    for _ in range(sockets // 100):
        site.sockets += [Knot(A_SOCKET) for _ in range(100)]
        swept.append(site.beat())
    return swept


def test_beside_a_request_only_the_young_are_swept(site):
    garbage = weakref.ref(Knot(10))
    assert [site.beat() for _ in range(5)] == [YOUNG] * 5
    assert garbage() is None


def test_between_requests_nothing_piles_up_in_the_middle(site):
    site.requests[:] = [Knot(10)]
    assert site.beat() == YOUNG
    garbage, state = weakref.ref(site.requests.pop()), Knot(10)
    assert (site.beat(), garbage()) == (MIDDLE, None)
    assert not any(each is state for each in gc.get_objects(MIDDLE))


def test_what_a_slow_request_leaves_goes_without_a_sweep_of_all(site):
    requests = [Knot(LEAST_GROWTH * 3 // 4)]
    assert site.beat() == YOUNG
    garbage = weakref.ref(requests.pop())
    requests.append(Knot(LEAST_GROWTH // 2))
    assert (site.beat(), garbage()) == (MIDDLE, None)


def test_a_room_that_fills_up_is_swept_in_parts_and_never_whole(site):
    assert fill(site, 2000) == [YOUNG, MIDDLE] * 10


def test_a_room_that_empties_is_swept_only_when_its_memory_is_wanted(site):
    empty = sys.getallocatedblocks()
    fill(site, 2000)
    site.sockets.clear()
    assert site.beat() == YOUNG
    assert ALL in fill(site, 600)
    assert sys.getallocatedblocks() < empty + 1.1 * 600 * A_SOCKET


def test_sockets_that_come_and_go_for_ever_leave_a_bounded_heap(site):
    empty, most = sys.getallocatedblocks(), 0
    fill(site, 1000)
    for _ in range(30):
        del site.sockets[:100]
        fill(site, 100)
        most = max(most, sys.getallocatedblocks() - empty)
    assert most < 1.3 * 1000 * A_SOCKET


def test_other_growth_that_stays_is_swept_whole_once(site):
    cache = Knot(2 * LEAST_GROWTH)
    assert [site.beat() for _ in range(3)] == [ALL, YOUNG, YOUNG]
    assert cache.load
