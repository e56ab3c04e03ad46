"""What a ruleset's owner sees beside the playtest."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils.html import strip_tags

from games.book.models import RoundEnd
from games.playtests import services as playtests
from games.scorepads.models import Scorepad
from games.scorepads.paper import Paper
from rules import load
from tests.games.book.playing import OUT, act, down, game, hold, stuck

RULES = "hand_size: 5\nphases: [set of 3, run of 3]\ngame_end: {finish: lay_down}"
ROUNDS = [[OUT, down(5)], [OUT, stuck(30)]]


@pytest.fixture
def ours(api, client, monkeypatch):
    monkeypatch.setattr(playtests._pool, "want", lambda *asked: None)
    saved = api.save(RULES)
    hold(client, saved["edit_key"])
    return saved


def beside(client, saved):
    path = f"/r/{saved['code']}/playtest/"
    html = client.get(path, headers={"Accept": "application/json"}).json()["html"]
    assert ("Your own games" in html) == ("Your own games" in client.get(path).text)
    return " ".join(strip_tags(html).partition("Your own games")[2].split())


def spread(pad, minutes):
    stored = Scorepad.objects.get(code=pad.code)
    paper = Paper.read(stored.paper)
    for number, entry in enumerate(paper.rounds, 1):
        entry.at = paper.began + timedelta(minutes=minutes * number)
    stored.paper = paper.to_data()
    stored.save()


def test_the_owner_sees_how_long_their_games_took_and_what_held_people_up(api, client, ours):
    assert beside(client, ours) == ""
    pads = [game(api, client, "Ann,Ben", *ROUNDS, rules=ours["code"]) for _ in range(4)]
    assert "None was timed" in beside(client, ours)
    for pad, minutes in zip(pads, (10, 15, 35), strict=False):
        spread(pad, minutes)
    said = beside(client, ours)
    assert "From the 4 finished games" in said
    assert "About 30 minutes That is the median of 3 games" in said
    assert "Phase 2: 1 run of 3 50% Missed in 4 of 8 tries" in said
    assert "Phase 1" not in said
    assert "From the 4 finished games" in client.get(f"/r/{ours['code']}/edit/").text
    act(client, pads[0], "leave-out")
    assert "From the 3 finished games" in beside(client, ours)


def test_only_the_owner_sees_them_and_only_of_games_that_they_hold(api, client, ours):
    friend = Client()
    game(api, friend, "Ann,Ben", *ROUNDS, rules=ours["code"])
    assert [beside(each, ours) for each in (client, friend, Client())] == ["", "", ""]


def test_a_phase_keeps_its_figures_when_a_revision_moves_it(api, client, ours):
    game(api, client, "Ann,Ben", *ROUNDS, rules=ours["code"])
    revised = {"yaml": "hand_size: 5\nphases: [run of 3, run of 4]", "revision": 1}
    api.ok("PUT", f"rulesets/{ours['code']}/", revised, ours["edit_key"])
    said = beside(client, ours)
    assert "Phase 1: 1 run of 3 50%" in said
    assert "Phase 2" not in said


def test_a_table_is_timed_to_its_last_round_and_not_to_its_rematch(api, client, ours):
    table = api.table(ours["code"])
    hold(client, table.keys[0])
    rounds = table.play_until(load(RULES), "finished")["round"]
    for number in range(1, rounds + 1):
        RoundEnd.objects.filter(number=number).update(at=F("at") + timedelta(minutes=5 * number))
    table.act(0, "rematch")
    assert f"About {5 * rounds} minutes That is the one game" in beside(client, ours)
