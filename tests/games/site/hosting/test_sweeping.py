from types import SimpleNamespace

import pytest

from games.site.hosting import sweeping

FROZEN = 700_000


@pytest.mark.parametrize(
    ("kept", "garbage", "is_swept"),
    [
        (0, 50_000, False),
        (0, 50_001, True),
        (1_000_000, 250_000, False),
        (1_000_000, 250_001, True),
    ],
)
def test_all_is_swept_only_once_the_heap_has_grown(monkeypatch, kept, garbage, is_swept):
    swept, due = [], []
    heap = SimpleNamespace(
        getallocatedblocks=lambda: FROZEN + kept + (10 if sweeping.ALL in swept else garbage)
    )
    loop = SimpleNamespace(call_later=lambda *call: due.append(call))
    monkeypatch.setattr(sweeping, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    monkeypatch.setattr(sweeping, "gc", SimpleNamespace(collect=swept.append))
    monkeypatch.setattr(sweeping, "sys", heap)
    sweeping._beat(FROZEN, kept)
    assert swept == [sweeping.YOUNG] + [sweeping.ALL] * is_swept
    assert due == [(0.5, sweeping._beat, FROZEN, kept + 10 * is_swept)]
