"""However much someone has, /mine/ stays short and costs the same."""

import re

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import Client

from games.rulesets.models import Ruleset
from games.scorepads.models import Scorepad
from games.site.access.passes import grant
from games.site.models import Pass
from tests.games.book.playing import game, hold, lines
from tests.games.test_costs import queries


def with_games(api, count):
    client = Client()
    pad = Scorepad.objects.get(code=game(api, client, "Ann,Ben").code)
    hold(client, api.table().keys[0])
    copies = [Scorepad(revision_id=pad.revision_id, paper=pad.paper) for _ in range(count - 1)]
    kind, holder = ContentType.objects.get_for_model(pad), client.session["guest"]
    Pass.objects.bulk_create(
        Pass(holder=holder, content_type=kind, object_id=copy.pk)
        for copy in Scorepad.objects.bulk_create(copies)
    )
    client.get("/mine/book/people.csv")
    return client


def test_mine_makes_the_same_queries_with_a_thousand_games_as_with_ten(api):
    costs = []
    for count in (10, 1000):
        client = with_games(api, count)
        warm = queries(lambda client=client: client.get("/mine/"))
        game(api, client, "Ann,Ben")
        fresh = queries(lambda client=client: client.get("/mine/"))
        costs.append((len(warm), len(fresh), len(client.get("/mine/").content)))
        assert lines(client)["Ann"] == (count + 1, count + 1)
        assert all(sql.startswith("SELECT") and "paper" not in sql for sql in warm)
        for sql in warm if connection.vendor == "sqlite" else ():
            plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
            assert "SCAN" not in plan, sql
            assert "book_" not in sql or "TEMP B-TREE" not in plan, sql
    few, many = costs
    assert few[:2] == many[:2]
    assert many[2] - few[2] < 20  # Longer numbers.


@pytest.mark.parametrize(
    ("path", "link", "count"),
    [
        ("/mine/scorepads/", r'href="/s/\w+/"', 35),
        ("/mine/book/games/", r'href="/s/\w+/"', 35),
        ("/mine/rules/", r'href="/r/\w+/"', 32),
    ],
)
def test_a_long_list_has_pages_that_show_everything_once(api, path, link, count):
    client = with_games(api, 35)
    for ruleset in Ruleset.objects.bulk_create(Ruleset(name="Ours") for _ in range(32)):
        grant(ruleset, [client.session["guest"]])
    mine = client.get("/mine/").text
    assert (len(re.findall(link, mine)), f'href="{path}"' in mine) == (6, True)
    first, second, gone = (client.get(path, {"page": number}).text for number in (1, 2, 9))
    found = re.findall(link, first + second)
    assert len(found) == len(set(found)) == count
    assert ['rel="next"' in page for page in (first, second)] == [True, False]
    assert re.findall(link, gone) == re.findall(link, first)


def test_more_tables_and_people_than_fit_are_a_link_away(api, client):
    for number in range(7):
        hold(client, api.table(start=False).keys[0])
        game(api, client, f"A{number},B{number}")
    mine = client.get("/mine/")
    assert (len(mine.context["seats"]), len(mine.context["people"].items)) == (6, 8)
    assert "See everyone" in mine.text
    assert "All my tables" in mine.text
    assert (len(client.get("/mine/tables/").context["seats"]), len(lines(client))) == (7, 14)
