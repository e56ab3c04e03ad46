from types import SimpleNamespace

import pytest

from games.site.hosting import sweeping

FROZEN = 700_000


@pytest.mark.parametrize(
    ("kept", "growth_left_by_each_sweep", "kept_after"),
    [
        (0, [50_000], 0),
        (0, [50_001, 50_000], 0),
        (0, [50_001, 50_001, 60_000], 60_000),
        (1_000_000, [250_000], 1_000_000),
        (1_000_000, [250_001, 10], 1_000_000),
        (1_000_000, [250_001, 250_001, 10], 1_000_010),
        (1_000_000, [250_001, 250_001, -400_000], 600_000),
    ],
)
def test_older_objects_are_swept_only_while_the_heap_is_too_large(
    monkeypatch, kept, growth_left_by_each_sweep, kept_after
):
    swept, due = [], []
    heap = SimpleNamespace(
        getallocatedblocks=lambda: FROZEN + kept + growth_left_by_each_sweep[swept[-1]]
    )
    loop = SimpleNamespace(call_later=lambda *call: due.append(call))
    monkeypatch.setattr(sweeping, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    monkeypatch.setattr(sweeping, "gc", SimpleNamespace(collect=swept.append))
    monkeypatch.setattr(sweeping, "sys", heap)
    sweeping._beat(FROZEN, kept)
    assert swept == list(range(len(growth_left_by_each_sweep)))
    assert due == [(0.5, sweeping._beat, FROZEN, kept_after)]
