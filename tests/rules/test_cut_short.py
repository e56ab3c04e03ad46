"""Work that is given up at any checkpoint leaves nothing behind that changes its answer."""

from itertools import count

import pytest

from rules import lay_down, load, validate
from rules.effort import CutShort, until
from rules.memory import forget
from rules.variant.reading.parser import events
from rules.variant.solvers import example

RULES = """
hand_size: 20
players: 2
wilds: {max_per_group: 1}
phases:
  - 4 cards of one color + run of 2 + 2 runs of 3 + 2 runs of 4
  - {needs: run of 4 in at most 2 colors + set of 3 + 3 cards, lay_down: whole_hand}
"""
HAND = "Y5 G2 R2 Y1 Y8 R8 B9 B11 B10 R4 B5 G7 Y2 W B2 R10 G5 R9 Y3 W"
WHOLE_HAND = "R1 R2 B3 W G5 Y7 G7 B7 R7 R9 B9 G11 Y12"


def placed():
    return lay_down(load(RULES), 1, HAND.split())


def covered():
    return lay_down(load(RULES), 2, WHOLE_HAND.split())


def pictured():
    variant = load(RULES)
    return [example(variant, phase) for phase in variant.played]


def refused():
    return validate("phases: [2 sest of 3, 2 books and a run, set of 30]").problems


@pytest.mark.parametrize("work", [placed, covered, pictured, refused])
def test_work_that_was_cut_short_gives_the_same_when_asked_again(work, monkeypatch):
    monkeypatch.setattr("rules.groups.solver.STEPS_ALONE", 0)
    forget()
    passed = count()
    with until(lambda: next(passed) < 0):
        answer = work()
    checkpoints = next(passed)
    assert answer
    for last in range(0, checkpoints * 8 // 9, checkpoints // 9):
        forget()
        with pytest.raises(CutShort), until(map(last.__le__, count()).__next__):
            work()
        assert work() == answer


@pytest.mark.parametrize(("start", "letter", "passes"), [("", "a", 2), ("", " ", 1), ("#", "a", 1)])
def test_one_long_word_or_comment_passes_checkpoints(start, letter, passes):
    def checkpoints(length):
        passed = count()
        with until(lambda: next(passed) < 0):
            list(events(f"name: {start}{letter * length}"))
        return next(passed)

    assert checkpoints(60_000) - checkpoints(10) >= passes * 60_000 // 5000
