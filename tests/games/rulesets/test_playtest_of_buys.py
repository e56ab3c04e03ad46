import re

import pytest

from games.playtests import panel
from rules import preset
from rules.playtest.games import Outcome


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
