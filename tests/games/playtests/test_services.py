import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

from games.playtests import services
from tests.support.server import wait_for


def test_jobs_that_no_one_still_asks_for_are_dropped_and_can_be_asked_for_again(monkeypatch):
    go, clock, ran = threading.Event(), SimpleNamespace(now=0), []
    clock.monotonic = lambda: clock.now

    def job(key):
        return SimpleNamespace(key=key, run=lambda: ran.append(key) or go.wait())

    for name, value in {"WORKERS": 1, "time": clock, "JobResult": Mock()}.items():
        monkeypatch.setattr(services, name, value)
    pool = services._Pool()
    with ThreadPoolExecutor(1) as pool._workers._executor:
        pool.submit([job("running"), job("abandoned"), job("watched")])
        wait_for(lambda: ran)
        clock.now += services.WANTED_SECONDS + 1
        pool.still_wanted([job("watched")])
        go.set()
        wait_for(lambda: not pool.queued())
        assert ran == ["running", "watched"]
        pool.submit([job("abandoned")])
        wait_for(lambda: "abandoned" in ran)
