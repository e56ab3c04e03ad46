import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.browse import figures, index, measuring, search
from games.browse.models import Listing
from rules import PRESETS, load, preset
from rules.playtest.work import SECOND, Cost, no_clock
from tests.games.browse.listing import entries, listed, names
from tests.games.conftest import SHORT, refused

GRAN = """
name: Grandma Zoë's Friday
description: For the lake house.
players: 2-3
phases: [run of 7, 2 sets of 4]
notes: [The loser washes the dishes]
"""
BUYERS = "name: Our Own\nextends: shanghai\nplayers: 3-5"
WILD = "name: Mayhem\ndeck: {actions: [{name: Reverse, count: 2, does: reverse}]}\nplayers: 4-6"


@pytest.fixture
def shelf(api):
    listed(api, GRAN, minutes=31.0, turns=6.0)
    listed(api, BUYERS, minutes=140.0, turns=9.0)
    listed(api, WILD)


def test_words_are_found_however_they_are_typed(api, shelf):
    gran = ["Grandma Zoë's Friday"]
    wanted = {
        **dict.fromkeys(["grandma", "GRAN", "zoe", "Zoë’s", "  lake,  house! ", "dish"], gran),
        **dict.fromkeys(['"friday', "friday*", "-friday", "(friday) & 'lake':"], gran),
        "fri\0day": [],
        "our own": ["Our Own"],
        "shanghai": ["Our Own"],
        "reversed": ["Mayhem"],
        "friday mayhem": [],
        "friday OR mayhem": [],
        "NEAR(": [],
        "%": [],
        "zzqplayers20": [],
    }
    assert {q: names(api, urlencode({"q": q})) for q in wanted} == wanted


def test_names_are_found_without_their_spaces_and_by_their_emoji(api):
    cousins, party, house = "Cousins Phase 10", "🎉🃏", "おばあちゃんの家のルール"
    for name in (cousins, party, house):
        listed(api, f"name: {name}")
    wanted = {"cousin's phase10": [cousins], "🎉": [party], "🎲": [], "ルール": [house], "犬": []}
    assert {q: names(api, urlencode({"q": q})) for q in wanted} == wanted


def test_filters_narrow_each_other(api, shelf):
    gran = "Grandma Zoë's Friday"
    wanted = {
        "players=3": ["Our Own", gran],
        "players=6": ["Mayhem"],
        "players=11": [],
        "minutes=30": [gran],  # It shows as "about 30 minutes".
        "minutes=15": [],
        "minutes=180": ["Our Own", gran],
        "deck=phase-10": [gran],
        "deck=playing-cards": ["Our Own"],
        "deck=other": ["Mayhem"],
        "difficulty=hard": [gran],
        "difficulty=very-hard": ["Our Own"],
        "players=3&deck=phase-10&q=lake&minutes=45&sort=played": [gran],
        "players=4&deck=phase-10": [],
        "q=&players=&minutes=&deck=&difficulty=&sort=": ["Mayhem", "Our Own", gran],
    }
    assert {query: names(api, query) for query in wanted} == wanted


@pytest.mark.parametrize(
    "query", ["players=few", "minutes=50", "deck=tarot", "sort=best", "after=-1", f"q={'a' * 101}"]
)
def test_a_search_that_makes_no_sense_names_its_field(api, query):
    response = api.call("GET", f"rulesets/?{query}")
    assert refused(response) == (400, "bad_request")
    assert query.partition("=")[0] in response.json()["message"]


def test_an_entry_says_what_it_is_and_leads_to_a_game(api, client, shelf):
    entry = entries(api, "q=lake")[0]
    assert (entry["players"], entry["minutes"], entry["difficulty"]) == ([2, 3], 30, "hard")
    assert entry["differences"] == api.ok("GET", f"rulesets/{entry['code']}/")["differences"]
    page = client.get("/browse/?q=lake").text
    for shown in ("2–3 players", "About 30 minutes", "Hard", entry["differences"][0]["message"]):
        assert shown in page
    for way in (f"/r/{entry['code']}/play/", f"/r/{entry['code']}/score/", "/new/?from="):
        assert f'href="{way}' in page
    assert "Being playtested" in client.get("/browse/?q=mayhem").text
    assert "Nothing fits" in client.get("/browse/?q=fridya").text


@pytest.mark.parametrize("sort", ["newest", "played"])
def test_pages_miss_nothing_and_repeat_nothing_while_others_list(api, monkeypatch, sort):
    monkeypatch.setattr(search, "PAGE", 2)
    for number in range(5):
        listed(api, f"name: Game {number}", plays=number % 2)
    first = api.ok("GET", f"rulesets/?q=game&sort={sort}")
    listed(api, "name: Game 9", plays=5)
    rest = names(api, first["next"].partition("?")[2])
    order = [4, 3, 2, 1, 0] if sort == "newest" else [3, 1, 4, 2, 0]
    shown = [entry["name"] for entry in first["results"]] + rest
    assert shown == [f"Game {number}" for number in order]


def test_a_match_is_found_far_down_the_list(api):
    listed(api, "name: Needle")
    hay = Listing.objects.get(ruleset__code=listed(api, "name: Hay")["code"])
    for _ in range(700):
        hay.pk += 1
        index.Row.objects.bulk_create(index.rows_of(hay))
    assert names(api, "q=needle") == names(api, "q=needle&sort=played") == ["Needle"]


def test_a_page_takes_as_many_queries_however_much_is_listed(api, client):
    def queries():
        client.get("/browse/")
        with CaptureQueriesContext(connection) as made:
            client.get("/browse/")
        return len(made)

    for number in range(2):
        listed(api, f"name: Game {number}")
    few = queries()
    for number in range(25):
        listed(api, f"name: Game {number}")
    assert queries() == few


def test_the_presets_figures_are_those_of_todays_playtests(api):
    """If this fails, see `games.browse.figures`."""
    kept = json.loads(figures.OF_PRESETS.read_text())
    keys = {code: figures.playtest_for(preset(code)).plan.key for code in PRESETS}
    assert {code: each["plan"] for code, each in kept.items()} == keys
    assert all(entry["minutes"] and entry["difficulty"] for entry in entries(api))


def test_a_listing_gets_its_playtests_figures_and_new_ones_when_revised(api, monkeypatch):
    monkeypatch.setattr(measuring.playtests, "follow_for_the_site", small_run)
    saved = listed(api, SHORT)
    assert (measuring.measure_next(), measuring.measure_next()) == (True, False)
    playtest = figures.playtest_for(load(SHORT))
    report = playtest.report(small_run(playtest.plan))
    listing = Listing.objects.get(ruleset__code=saved["code"])
    assert listing.minutes == report["minutes"]["median"] > 0
    assert names(api, "difficulty=easy&minutes=15") == ["Short"]
    harder = {"yaml": SHORT.replace("set of 3, run of 3", "set of 5"), "revision": 1}
    api.ok("PUT", f"rulesets/{saved['code']}/", harder, saved["edit_key"])
    assert measuring.measure_next()  # Nothing followed that commit, as after a crash.
    assert names(api, "difficulty=easy") == []


def test_the_latest_listing_is_playtested_first_and_one_that_fails_last(api, monkeypatch):
    tried = []
    monkeypatch.setattr(
        figures, "playtest_for", lambda variant: tried.append(variant.name) or 1 / 0
    )
    for name in ("Old", "New"):
        listed(api, f"name: {name}")
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            measuring.measure_next()
    assert tried == ["New", "Old", "New"]


def small_run(plan):
    return replace(plan, budget=Cost(SECOND // 4, 28)).run(no_clock)
