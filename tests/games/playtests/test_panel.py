import re

import pytest
from django.utils import translation

from games.playtests import panel
from rules import load, preset
from rules.language import reading_in
from rules.playtest.phases import MOST_TURNS
from rules.playtest.schedule import Standing
from tests.support.german import GERMAN
from tests.support.playtests import finished, played


def test_each_difficulty_has_its_own_kind_of_bar():
    playtest = panel.playtest_of(preset("classic"), None)
    turns = zip(playtest.turns_jobs, (2, 4, 6, 9, 20), strict=False)
    html = panel.as_json(playtest, Standing({job.key: played(n) for job, n in turns}, 0))["html"]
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
    html = panel.as_json(playtest, finished(playtest))["html"]
    assert html.count("<strong>easy</strong>") == 1
    assert "The table judges phase 2. Bots play only the part that the site checks" in html
    assert "Bots make “1 run of 4” alone in 2.0 turns" in html


def test_a_game_of_set_rounds_has_no_range_of_them():
    playtest = panel.playtest_of(preset("carioca"), None)
    html = panel.as_json(playtest, finished(playtest))["html"]
    assert "A game is 8 rounds." in html
    assert "Contract 3: 2 runs of 4" in html
    assert "Phase 3: 1 set of 4 + 1 run of 4" in html


@pytest.mark.parametrize(("code", "bought"), [("shanghai", [8, 9, 10]), ("carioca", [])])
def test_the_playtest_says_where_buys_count(code, bought):
    playtest = panel.playtest_of(preset(code), None)
    html = panel.as_json(playtest, finished(playtest))["html"]
    ends = re.findall(r"turns to make · (needs buys|dealt it)", html)
    assert [number for number, end in enumerate(ends, 1) if end == "needs buys"] == bought
    assert ("The turns allow for buys." in html) == bool(bought)


def test_a_figure_is_rough_until_it_rests_on_enough_and_is_not_sorted_by():
    playtest = panel.playtest_of(load("phases: [run of 5, run of 6, run of 7]"), None)
    first, second, _ = playtest.turns_jobs
    results = {first.key: played(2), second.key: played(4, play_outs=30)}
    shown = panel.as_json(playtest, Standing(results, 0.1))
    assert re.findall(r"<strong>(.*)</strong>\s*<svg", shown["html"]) == [
        "easy",
        "medium?",
        "",
    ]
    assert (shown["turns"], shown["length"], shown["done"]) == ([2, None, None], None, False)


def test_a_phase_that_bots_always_gave_up_on_has_no_exact_figure():
    playtest = panel.playtest_of(load("phases: [run of 5]"), None)
    results = {playtest.turns_jobs[0].key: played(MOST_TURNS)}
    html = panel.as_json(playtest, Standing(results, 0.1))["html"]
    assert "48 or more turns to make" in html
    assert "±" not in html


def test_a_report_that_was_cut_short_says_what_it_rests_on():
    playtest = panel.playtest_of(load("phases: [run of 5, run of 6]"), None)
    html = panel.as_json(playtest, Standing({playtest.turns_jobs[0].key: played(4, 37)}, 1))["html"]
    assert "It rests on 0 to 37 play-outs and 0 deals for each phase, and 0 games." in html
    assert "4.0 ± 0.00 turns to make · 37 play-outs<" in html
    assert "Too slow for bots to try." in html
    assert "No length to give" in html
    assert "2,000" not in html


def _cut_short(playtest):
    standing = finished(playtest)
    standing.results[playtest.turns_jobs[0].key] = played(14.25, play_outs=1200)
    return standing


def test_a_cut_is_told_of_before_the_figures_that_it_touches():
    playtest = panel.playtest_of(preset("classic"), None)
    html = panel.as_json(playtest, _cut_short(playtest))["html"]
    assert html.index("the playtest was cut short") < html.index('<ol class="bars"')


def test_each_reader_gets_the_same_results_in_their_own_words_and_figures():
    playtest = panel.playtest_of(preset("carioca"), None)
    standing = _cut_short(playtest)
    english = panel.as_json(playtest, standing)["html"]
    with translation.override("de"), reading_in(GERMAN):
        german = panel.as_json(playtest, standing)["html"]
    for words in (
        "1.200 bis 2.000 Durchläufe",
        "Aufgabe 1 ist schwerer als jede im klassischen Phase 10.",
        "braucht 14,2 ± 0,00 Züge",
        "<strong>leicht</strong>",
        "Phase 3: 1 Vierling + 1 Viererfolge",
        "<span>2,0</span>",
    ):
        assert words in german
    assert re.findall(r"<[^>]*>", german) == re.findall(r"<[^>]*>", english)
    assert panel.as_json(playtest, standing)["html"] == english
