import random

import pytest

from rules import load, preset, validate
from rules.groups.qualities import PLAIN, Qualities
from rules.groups.shapes import KINDS
from rules.playtest.advice import difficulty
from rules.playtest.figures import turns_of
from rules.playtest.ideas import random_phase
from rules.playtest.report import Playtest
from rules.playtest.shelf import shelf
from rules.variant.reader import read_one_phase

CLASSIC = preset("classic")


def test_the_shelf_has_a_hundred_different_phases_from_easy_to_very_hard():
    turns = [each.turns for each in shelf()]
    assert len({each.phase.goal for each in shelf()}) == len(turns) >= 100
    assert turns == sorted(turns)
    assert set(map(difficulty, turns)) == {"easy", "medium", "hard", "very hard"}


def test_the_shelf_shows_every_kind_and_quality():
    needs = [need for each in shelf() for need in each.phase.goal.needs]
    assert {need.kind for need in needs} == set(KINDS)
    for name in Qualities._fields:
        assert any(getattr(need.qualities, name) != getattr(PLAIN, name) for need in needs), name


def test_all_on_the_shelf_goes_into_classic_by_its_words():
    for phase, _ in shelf():
        assert validate({"phases": [phase.wording]}).problems == ()
        assert read_one_phase(phase.wording).goal == phase.goal


@pytest.mark.parametrize("place", [0, 20, 40])
def test_the_shelf_agrees_with_the_playtest(place):
    """If this fails, run `python -m rules.playtest.shelf`."""
    phase, turns = shelf()[place]
    (job,) = Playtest(load({"phases": [phase.wording]}), 4).turns_jobs
    assert turns_of(job.run()).mean == pytest.approx(turns, abs=0.001)


@pytest.mark.parametrize(
    "deck", [{}, {"colors": ["green", "purple"], "numbers": "3-7", "copies": 9}]
)
def test_every_idea_reads_back_from_its_words(deck):
    variant, chance = load({"deck": deck, "phases": ["set 2"]}), random.Random(0)
    for _ in range(200):
        phase = random_phase(variant, KINDS, chance, twists=True)
        assert read_one_phase(phase.wording).goal == phase.goal


def test_ideas_are_plain_unless_twists_are_asked_for():
    chance = random.Random(0)
    for _ in range(100):
        goal = random_phase(CLASSIC, ["set", "run", "color"], chance, twists=False).goal
        assert not goal.has_conditions
        assert {need.qualities for need in goal.needs} == {PLAIN}
