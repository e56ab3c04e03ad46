from collections import Counter
from types import SimpleNamespace

from games.site.hosting import sweeping


def test_an_hour_has_many_small_sweeps_and_one_of_everything(monkeypatch):
    swept, due, seconds = Counter(), [(0, sweeping._beat, 1)], 0
    loop = SimpleNamespace(call_later=lambda *call: due.append(call))
    monkeypatch.setattr(sweeping, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    monkeypatch.setattr(sweeping, "gc", SimpleNamespace(collect=lambda age: swept.update([age])))
    while (seconds := seconds + due[0][0]) < 3600:
        _, beat, count = due.pop()
        beat(count)
    assert swept == {0: 7188, 1: 11, 2: 1}
