"""Pinned query counts: nothing costs more as games get longer or the site fills up."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rulesets.models import Ruleset
from games.tables.models import Change, Table
from games.tables.services import play
from games.tables.services.change import attempt
from rules import preset
from tests.support.client import sensible_move


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return [query["sql"] for query in captured if "SAVEPOINT" not in query["sql"]]


def test_a_move_is_four_queries_however_long_the_game(api):
    table = api.table()
    row = Table.objects.get(code=table.code)
    for earlier in (0, 2000):
        Change.objects.bulk_create(
            Change(table=row, version=10_000 + n, events="[]") for n in range(earlier)
        )
        view = table.view(table.view()["turn"])
        seat, move = row.seats.get(number=view["you"]).pk, sensible_move(preset("classic"), view)

        def work(live, seat=seat, view=view, move=move):
            play.move(live, seat, view["version"], move)

        made = queries(lambda: attempt(table.code, work))
        assert [sql.split()[0] for sql in made] == ["SELECT", "SELECT", "UPDATE", "INSERT"]


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("/", 4),
        ("/r/{rules}/", 6),
        ("/new/", 3),
        ("/t/{table}/", 7),
        ("/s/{pad}/", 5),
        ("/mine/", 5),
        ("/api/v1/rulesets/{rules}/", 3),
        ("/api/v1/tables/{table}/", 4),
    ],
)
def test_a_page_makes_few_queries_and_scans_no_table(api, client, path, count):
    saved = api.save("name: Ours")
    path = path.format(rules=saved["code"], table=api.table().code, pad=api.pad().code)
    client.post("/claim/", {"key": saved["edit_key"]})
    client.get(path)
    Ruleset.objects.bulk_create(Ruleset(name="Other") for _ in range(200))
    made = queries(lambda: client.get(path))
    assert len(made) == count
    for sql in made if connection.vendor == "sqlite" else ():
        plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
        assert not [step for *_, step in plan if step.startswith("SCAN")], sql
