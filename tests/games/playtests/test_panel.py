import re

import pytest

from games.playtests import panel
from rules import load, preset
from rules.playtest.games import Outcome


def test_each_difficulty_has_its_own_kind_of_bar():
    playtest = panel.playtest_of(preset("classic"), None)
    turns = zip(playtest.turns_jobs, (2, 4, 6, 9, 20), strict=False)
    html = panel.as_json(playtest, {job.key: (mean, 0.1) for job, mean in turns})["html"]
    assert re.findall(r'<strong>(.+)</strong>\s*<svg class="bar (.+?)"', html) == [
        ("easy", "easy"),
        ("medium", "medium"),
        ("hard", "hard"),
        ("very hard", "very-hard"),
        ("brutal", "brutal"),
    ]


def test_a_judged_phase_is_not_given_the_difficulty_of_its_checked_part():
    rules = load("phases: [run of 9, {needs: run of 4, judged: Colors alternate.}]")
    playtest = panel.playtest_of(rules, None)
    html = panel.as_json(playtest, {job.key: (2, 0.1) for job in playtest.turns_jobs})["html"]
    assert html.count("<strong>easy</strong>") == 1
    assert "The table judges phase 2. Bots play only the part that the site checks" in html
    assert "Bots make “1 run of 4” alone in 2.0 turns" in html


def test_a_game_of_set_rounds_has_no_range_of_them():
    playtest = panel.playtest_of(preset("carioca"), None)
    outcome = Outcome(rounds=8, turns=300, stalled=0, finished=True, moves=700, winners=(0,))
    results = {job.key: (2, 0.1) for job in playtest.turns_jobs + playtest.classic_jobs}
    results |= {job.key: 0.5 for job in playtest.dealt_jobs}
    results |= {job.key: [outcome] for job in playtest.games_jobs}
    html = panel.as_json(playtest, results)["html"]
    assert "A game is 8 rounds." in html
    assert "Contract 3: 2 runs of 4" in html
    assert "Phase 3: 1 set of 4 + 1 run of 4" in html


@pytest.mark.parametrize(("code", "bought"), [("shanghai", [8, 9, 10]), ("carioca", [])])
def test_the_playtest_says_where_buys_count(code, bought):
    playtest = panel.playtest_of(preset(code), None)
    outcome = Outcome(rounds=8, turns=300, stalled=0, finished=True, moves=700, winners=(0,))
    results = {job.key: (2, 0.1) for job in playtest.turns_jobs + playtest.classic_jobs}
    results |= {job.key: 0.0 for job in playtest.dealt_jobs}
    results |= {job.key: [outcome] for job in playtest.games_jobs}
    html = panel.as_json(playtest, results)["html"]
    ends = re.findall(r"turns to make · (needs buys|dealt it)", html)
    assert [number for number, end in enumerate(ends, 1) if end == "needs buys"] == bought
    assert ("The turns allow for buys." in html) == bool(bought)
