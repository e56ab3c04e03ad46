import gc
import pickle
import tracemalloc
import weakref

import pytest

from rules import can_lay, load, memory, preset, validate
from rules.memory import forget, remembered
from rules.messages import say
from rules.variant.reading.phase_text import read_phase
from rules.variant.solvers import example, solver_of


@pytest.fixture(autouse=True)
def small_allowance(monkeypatch):
    monkeypatch.setattr(memory, "MOST_BYTES", 500_000)
    forget()


def test_many_small_results_are_kept_but_few_big_ones():
    made = []

    @remembered
    def blank(size):
        made.append(size)
        return bytes(size)

    for size in [*range(200)] * 2:
        blank(size)
    assert len(made) == 200
    for size in [*range(200_000, 200_010)] * 2:
        blank(size)
    assert len(made) == 220


def test_what_a_key_holds_is_weighed_and_let_go():
    class Rules:
        def __init__(self):
            self.notes = [bytes(200_000)]

    name_of, first = remembered(lambda rules: "Ours"), Rules()
    name_of(first)
    is_held = weakref.ref(first)
    del first
    assert is_held()
    for _ in range(3):
        name_of(Rules())
    assert not is_held()


def test_rules_that_come_and_go_leave_little_behind():
    def meet(highest):
        deck = {"numbers": f"1-{highest}", "copies": 3}
        phases = ["2 sets of 3 + run of 4", "set of 2 + 2 runs of 4", "color run of 4 + set of 3"]
        variant = load({"deck": deck, "scoring": {"cards": 1}, "phases": phases})
        assert all(example(variant, phase) for phase in variant.played)

    meet(10)
    tracemalloc.start()
    try:
        for highest in range(11, 21):
            meet(highest)
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 1.5 * memory.MOST_BYTES


def test_wording_that_is_forgotten_needs_no_collector():
    variant = preset("shanghai")
    gc.collect()
    gc.disable()
    try:
        (need,) = read_phase("run of 9").needs
        assert variant.worded([say("{n} Wilds", n=need.size)]) == ["9 wild cards"]
        forget()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_variant_from_another_process_shares_what_is_remembered_here():
    checked = validate("extends: shanghai\nname: Ours")
    assert can_lay(checked.variant, 1, ["3H", "3S", "3D", "4H", "4S", "4D"])
    copy = pickle.loads(pickle.dumps(checked))
    assert copy == checked
    forget()
    assert copy.variant.cards is pickle.loads(pickle.dumps(checked)).variant.cards
    classic = preset("classic")
    assert solver_of(pickle.loads(pickle.dumps(classic)), 1) is solver_of(classic, 1)
