"""What counts, and for how much."""

import csv
import io
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils.html import strip_tags

from games.book.timing import seconds_played
from tests.games.book.playing import OUT, act, down, game, hold, lines, records, stuck

FIGURES = "wins games average best wait wait_phase"


def test_each_person_has_wins_games_scores_and_a_longest_wait(api, client):
    game(api, client, "Ann,Ben", [OUT, down(5)], *[[OUT, stuck(50)]] * 2, [down(10), OUT])
    game(api, client, "Ben,Ann", [OUT, stuck(60)])
    assert lines(client, fields=FIGURES) == {
        "Ann": (1, 2, 35, 10, 1, 4),
        "Ben": (1, 2, 52.5, 0, 3, 2),
    }


def test_one_ruleset_has_figures_of_its_own(api, client, short):
    game(api, client, "Ann,Ben")
    game(api, client, "Ben,Cy", rules=short[0])
    assert lines(client, short[0].lower()) == {"Ben": (1, 1), "Cy": (0, 1)}
    assert lines(client, "classic") == {"Ann": (1, 1), "Ben": (0, 1)}
    assert lines(client)["Ben"] == (1, 2)
    assert lines(client, "TYPO") == {}


def test_unfinished_and_roundless_games_count_for_nothing(api, client):
    game(api, client, "Ann,Ben", end=False)
    pad, table = api.pad(), api.table()
    hold(client, pad.key, table.keys[0], api.table().keys[0])
    pad.act("end")
    table.act(0, "end")
    assert lines(client) == {}
    assert "family" not in client.get("/mine/").text


def test_a_shared_win_is_a_win_each_and_level_head_to_head(api, client):
    rules = api.save("phases: [set of 3]\ngame_end: {ties: share, finish: lay_down}")["code"]
    game(api, client, "Ann,Ben,Cy,Di", [OUT, down(0), stuck(50), stuck(50)], rules=rules)
    assert lines(client) == {"Ann": (1, 1), "Ben": (1, 1), "Cy": (0, 1), "Di": (0, 1)}
    assert records(client, "Ann") == {"Ben": (0, 0, 1), "Cy": (1, 0, 0), "Di": (1, 0, 0)}
    assert records(client, "Cy") == {"Ann": (0, 1, 0), "Ben": (0, 1, 0), "Di": (0, 0, 1)}


def test_rules_with_no_scoring_leave_the_average_alone(api, client):
    cards = dict.fromkeys([*range(1, 13), "skip", "wild"], 0)
    rules = api.save(f"scoring: {{cards: {cards}}}")["code"]
    game(api, client, "Ann,Ben", [OUT, stuck(0)], rules=rules)
    assert lines(client, fields="games average best")["Ben"] == (1, None, None)
    game(api, client, "Ann,Ben")
    assert lines(client, fields="games scored_games average best")["Ben"] == (2, 1, 50, 50)


def test_part_of_a_game_is_a_game_but_not_a_score(api, client):
    pad = game(api, client, "Ann,Ben,Cy", end=False)
    pad.act("remove_player", player=2)
    pad.act("add_player", name="Di")
    pad.enter(OUT, stuck(50), stuck(50))
    pad.act("add_player", name="Never dealt")
    pad.act("end")
    assert lines(client, fields="games best") == {
        "Ann": (1, 0), "Ben": (1, 100), "Cy": (1, None), "Di": (1, None),
    }  # fmt: skip
    assert records(client, "Cy")["Di"] == (0, 1, 0)


def test_in_a_free_order_a_wait_is_put_down_to_the_phase_that_ended_it(api, client):
    rules = api.save("advance: {order: any}")["code"]
    rounds = [[OUT | {"phase": 1}, stuck(50)], [OUT | {"phase": 2}, down(5) | {"phase": 7}]]
    game(api, client, "Ann,Ben", *rounds, rules=rules)
    assert lines(client, fields="wait wait_phase")["Ben"] == (2, 7)


def test_no_one_waits_where_no_one_notes_who_laid_down(api, client):
    game(api, client, "Ann,Ben,Cy", [stuck(0), stuck(20), stuck(30)], rules="shanghai")
    assert lines(client, fields="wait best")["Ben"] == (None, 20)


def test_a_table_and_a_scorepad_add_up_together_and_bots_have_no_line(api, client, short):
    table = api.table(short[0], bots=1)
    hold(client, *table.keys)
    assert lines(client) == {}
    view = table.play_until(short[1], "finished")
    game(api, client, "ann,Cy")
    found = lines(client, fields="wins games")
    assert found == {
        "Ann": (1 + (0 in view["winners"]), 2),
        "Ben": (int(1 in view["winners"]), 1),
        "Cy": (0, 1),
    }
    best, wait = lines(client, fields="best wait")["Ben"]
    assert best == view["seats"][1]["score"]
    assert 1 <= wait <= view["round"]


def at(*minutes):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    return [None if each is None else start + timedelta(minutes=each) for each in minutes]


@pytest.mark.parametrize(
    ("moments", "minutes"),
    [
        (at(0, 10, 18, 30), 30),
        (at(0, 10, 20, 1500, 1510), 40),  # Finished the next day.
        (at(0, -600, -590, -580), 30),  # A phone's clock is hours out.
        (at(None, 10, 20, 30), 30),
        (at(0, 0.1, 0.2, 0.3), None),  # Copied from paper.
        (at(None, None, None), None),
        (at(0), None),
    ],
)
def test_a_games_length_leaves_out_breaks_and_wrong_clocks(moments, minutes):
    assert seconds_played(moments, 30) == (minutes and 60 * minutes)


def sheet(client, path):
    text = client.get(path).content.decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def test_the_book_is_a_spreadsheet_in_which_names_stay_text(api, client):
    game(api, client, "=1+1,Zoë", [OUT, stuck(55)])
    act(client, game(api, client, "007,Zoë"), "leave-out")
    assert sheet(client, "/mine/book/people.csv")[1:] == [
        ["'=1+1", "1", "1", "1", "0.0", "0", "1", "1"],
        ["Zoë", "1", "0", "1", "55.0", "55", "1", "1"],
    ]
    head, *rows = sheet(client, "/mine/book/games.csv")
    rows = [dict(zip(head, row, strict=True)) for row in rows]
    assert [(row["Player"], row["Score"], row["Left out"]) for row in rows] == [
        ("'007", "0", "1"), ("Zoë", "50", "1"), ("'=1+1", "0", "0"), ("Zoë", "55", "0"),
    ]  # fmt: skip
    assert datetime.strptime(rows[0]["Date (UTC)"], "%Y-%m-%d").year >= 2025
    assert len(sheet(client, "/mine/book/games.csv?rules=shanghai")) == 1
    assert len(sheet(Client(), "/mine/book/people.csv")) == 1


def test_names_stay_text_on_every_page(api, client):
    pad = game(api, client, "<b>&/?#,Ben")
    person = client.get("/mine/book/person/", {"name": "<b>&/?#"})
    paths = ["", "scorepads/", "book/", "book/games/", f"book/games/{pad.code}/delete/"]
    for page in [person, *(client.get(f"/mine/{path}") for path in paths)]:
        assert "&lt;b&gt;&amp;/?#" in page.text
        assert "<b>" not in page.text


def test_rules_of_one_name_can_be_told_apart(api, client):
    codes = [api.save("name: Ours")["code"] for _ in range(2)]
    for code in [*codes, "classic"]:
        game(api, client, "Ann,Ben", rules=code)
    named = {code: f"Ours ({code})" for code in codes} | {"classic": "Classic"}
    assert client.get("/mine/book/").context["rulesets"] == named


def test_a_winners_score_doesnt_read_as_what_they_won(api, client):
    game(api, client, "Ann,Ben")
    assert "Ann 0 Won Ben 50" in strip_tags(client.get("/mine/book/games/").text)
