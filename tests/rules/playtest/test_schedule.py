"""Batches, and the budget that cuts a playtest short."""

from itertools import count
from math import inf

import pytest

from rules import load, preset
from rules.effort import until
from rules.playtest import advice, jobs, weights
from rules.playtest.figures import dealt_chance_of, outcomes_of, turns_of
from rules.playtest.games import play_game
from rules.playtest.jobs import Piece, samples_in
from rules.playtest.phases import turns_to_make
from rules.playtest.report import Playtest
from rules.playtest.schedule import Part, Plan, Schedule, Standing
from rules.playtest.work import SECOND, UNLIMITED, Cost, no_clock
from tests.support.playtests import finished, played

RULES = load("hand_size: 7\nphases: [set of 3, run of 5, set of 2 + 4 cards of one color]")
SMALL = Cost(SECOND // 3, inf)


def work_in(standing):
    return sum(batch.work for batches in standing.results.values() for batch in batches)


def test_where_batches_end_changes_no_figure(monkeypatch):
    playtest = Playtest(RULES, 2, games=6)
    turns, games = playtest.turns_jobs[0], playtest.games_jobs[0]
    dealt = jobs.Job("dealt", playtest.dealt_jobs[0].rules, {"seed": 0}, 2000)

    def figures():
        return turns_of(turns.run()), dealt_chance_of(dealt, dealt.run()), outcomes_of(games.run())

    usual = figures()
    monkeypatch.setattr(jobs, "FIRST_BATCH", 1)
    monkeypatch.setattr(jobs, "BATCH", 1700)
    assert len(dealt.run()) > 2
    assert figures() == usual
    exact = turns_to_make(load(turns.rules), RULES.phase(1), "hard", 0)
    assert usual[0] == pytest.approx((*exact, 2000), abs=0.001)


def test_the_cut_is_the_same_whatever_was_known_before(monkeypatch):
    # Without checkpoints, which a process passes fewer of once it has set up the solvers.
    monkeypatch.setattr(weights, "of_a_checkpoint", lambda variant: 0)
    playtest = Playtest(RULES, 2)
    plan = Plan(playtest.plan.parts[:3:2], SMALL)
    fresh = plan.run(no_clock)
    further = Plan(plan.parts, Cost(2 * SMALL.work, inf)).run(no_clock)
    assert work_in(fresh) <= SMALL.work < work_in(further)
    assert playtest.report(plan.standing(further.results)) == playtest.report(fresh)


@pytest.mark.parametrize("theirs", [(700, 1300), (2000,), (150, 50, 1800)])
def test_a_job_that_another_worker_finished_in_other_batches_is_not_asked_for_again(theirs):
    job = Playtest(RULES, 2).turns_jobs[0]
    schedule = Schedule(Plan([Part([job], 1, inf)]))
    assert schedule.next_piece({job.key: played(3, 100)})
    batches = sum((played(3, play_outs) for play_outs in theirs), ())
    assert schedule.next_piece({job.key: batches}) is None


def test_a_report_that_was_cut_short_counts_what_it_has_and_invents_nothing():
    playtest = Playtest(RULES, 2)
    report = playtest.report(
        Plan(playtest.plan.parts, Cost(2.5 * jobs.FIRST_BATCH, inf)).run(no_clock)
    )
    first, _, last = report["phases"]
    assert (report["cut_short"], report["out_of_time"], report["play_outs"]) == (True, False, 0)
    assert 1 < first["play_outs"] < 2000
    assert first["turns_error"] > 0
    assert [last[key] for key in ("mean_turns", "difficulty", "dealt_chance")] == [None] * 3
    assert (report["games"], report["minutes"]["median"], report["warnings"]) == (0, None, [])
    assert "and 0 deals for each phase, and 0 games." in advice.cut_note(report, RULES)


def test_every_phase_has_a_figure_before_anything_else_is_begun():
    playtest = Playtest(RULES, 2)
    schedule, known = Schedule(playtest.plan), {}
    for _ in playtest.turns_jobs:
        piece = schedule.next_piece(known)
        known[piece.job.key] = piece.run(no_clock)
    assert list(known) == [job.key for job in playtest.turns_jobs]
    assert 0 < playtest.plan.standing(known).progress < 1


def test_a_game_that_is_too_long_is_given_up_and_tried_again_only_with_more_to_spend():
    job = Playtest(preset("shanghai"), 4).games_jobs[0]
    tight, roomier = (Plan([Part([job], 1, most)]) for most in (500, 5000))
    given_up = {job.key: Schedule(tight).next_piece({}).run(no_clock)}
    assert samples_in(given_up[job.key]) == 0
    assert tight.standing(given_up).is_done
    assert Schedule(roomier).next_piece(given_up).limit.work == 5000


def test_a_game_that_needs_no_search_can_still_be_stopped_at_any_move():
    rules, looks = load("deck: {wilds: 0}\nphases: [color run of 9]"), count()
    with until(lambda: next(looks) < 0):
        outcome = play_game(rules, ["hard"] * 2, 0)
    assert next(looks) >= outcome.moves


def test_the_clock_is_a_backstop_and_the_report_says_when_it_was_used():
    playtest, ticks = Playtest(RULES, 2), count()
    report = playtest.run(lambda: next(ticks) / 10)
    assert (report["cut_short"], report["out_of_time"]) == (True, True)
    assert next(ticks) / 10 < 30
    assert "another run may differ" in advice.cut_note(report, RULES)


def test_games_that_are_asked_for_are_played_though_the_budget_is_spent():
    ticks = count()
    assert Playtest(RULES, 2, games=7).run(lambda: next(ticks))["games"] == 7


@pytest.mark.parametrize(("play_outs", "warnings"), [(4, 0), (5, 2)])
def test_a_few_play_outs_that_agree_are_no_ground_for_a_warning(play_outs, warnings):
    playtest = Playtest(RULES, 2)
    results = finished(playtest).results | {playtest.turns_jobs[0].key: played(20, play_outs)}
    assert len(playtest.report(Standing(results, 1))["warnings"]) == warnings


def test_one_play_out_has_no_error_bar():
    job = Playtest(RULES, 2).turns_jobs[0]
    one = Piece(jobs.Job("turns", job.rules, job.options, 1), (), UNLIMITED).run(no_clock)
    assert turns_of(one)[1:] == (None, 1)


@pytest.mark.parametrize(
    ("chance", "deals", "text"),
    [(0, 40, "0 of 40"), (0, 0, "never"), (0, 100_000, "under 1 in 1,000"), (None, 0, None)],
)
def test_few_deals_are_not_passed_off_as_a_chance(chance, deals, text):
    assert advice.dealt_text(chance, deals) == text
