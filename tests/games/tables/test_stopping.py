"""A time to stop: the first round to end after it is the last."""

import json
from datetime import UTC, datetime

from django.utils import timezone

from games.tables.models import Table
from rules import load
from rules.stored.games import write_state
from rules.stored.record import verify
from tests.games.conftest import refused
from tests.games.tables.test_calling_off import dragging
from tests.games.test_costs import queries
from tests.support.positions import position

PAST = "2020-01-01T22:00:00-05:00"
DOWN = ["R7 B7 G7", "R9 B9 G9"]
OUT = {"type": "discard", "card": "R5"}


def at_the_last_card(api, rules, hands, groups):
    table = api.table(api.save(rules)["code"], ["Ann", "Ben", "Cy"][: len(hands)])
    snapshot = write_state(position(hands, groups, rules).state)
    Table.objects.filter(code=table.code).update(snapshot=snapshot)
    table.act(0, "stop_at", at=PAST)
    return table


def test_the_host_sets_changes_and_clears_it_for_all_to_see(api):
    table = api.table(start=False)
    assert table.act(1, "stop_at", minutes=5).status_code == 403
    for typo in ({"minutes": -1}, {"at": "10pm"}, {"at": PAST[:19]}, {"at": PAST, "minutes": 1}):
        assert table.act(0, "stop_at", **typo).status_code == 400
    assert 290 < table.act(0, "stop_at", minutes=5).json()["stop_seconds_left"] <= 300
    version = table.act(0, "stop_at", at=PAST).json()["version"]
    assert table.act(0, "stop_at", at=PAST).json()["version"] == version
    for view in (table.view(), table.view(1)):
        assert datetime.fromisoformat(view["stop_at"]) == datetime(2020, 1, 2, 3, tzinfo=UTC)
        assert view["stop_seconds_left"] == 0
    view = table.act(0, "stop_at").json()
    assert (view["stop_at"], view["events"][0]["type"]) == (None, "stop_cleared")


def test_the_first_round_to_end_after_it_is_the_last(api):
    rules = "hand_size: 5\nphases: [set of 3, run of 3, set of 2, set of 2]"
    table, variant = api.table(api.save(rules)["code"], ["Ann"], bots=1), load(rules)
    assert Table.objects.get(code=table.code).began <= timezone.now()
    table.act(0, "stop_at", minutes=60)
    table.play_until(variant, "between_rounds")
    assert table.act(0, "stop_at", minutes=0).json()["status"] == "between_rounds"
    view = table.play_until(variant, "finished")
    assert (view["round"], view["ending"], view["out_of_time"]) == (2, "early", True)
    assert (view["outlook"], len(view["totals"])) == ("Time was up.", 2)
    assert verify(json.dumps(api.ok("GET", table.path + "record/")))
    assert refused(table.act(0, "stop_at")) == (409, "game_over")
    again = api.ok("GET", f"tables/{table.act(0, 'rematch').json()['rematch']}/")
    assert (again["stop_at"], again["out_of_time"]) == (None, False)


def test_a_tie_is_shared_with_no_playoff(api):
    rules = "game_end: {max_rounds: 1}\nscoring: {went_out: 5}"
    view = at_the_last_card(api, rules, ["R5", "B1", "B2"], [DOWN, DOWN]).move(0, OUT).json()
    assert (view["status"], view["winners"], view["places"]) == ("finished", [0, 1], [1, 1, 3])


def test_a_real_win_stays_one(api):
    table = at_the_last_card(api, "phases: [2 sets of 3]", ["R5", "B1"], [DOWN])
    view = table.move(0, OUT).json()
    assert (view["ending"], view["out_of_time"]) == ("finished", False)


def test_the_host_who_ends_the_game_late_has_ended_it(api):
    table = at_the_last_card(api, "{}", ["R5", "B1"], [DOWN])
    assert table.act(0, "end").json()["outlook"] == "The game was ended early."


def test_a_paused_round_that_is_called_off_is_the_last_too(api):
    table = dragging(api)
    table.act(0, "stop_at", at=PAST)
    table.act(0, "pause")
    view = table.act(0, "call_off", round=1).json()
    assert (view["out_of_time"], view["paused"]) == (True, False)
    assert verify(json.dumps(api.ok("GET", table.path + "record/")))


def test_it_costs_a_move_no_query(api):
    def cost(**when):
        table = api.table(api.save("deck: {skips: 0}")["code"])
        view = table.act(0, "stop_at", **when).json()
        draw = {"type": "draw", "from": "pile"}
        return len(queries(lambda: table.move(view["turn"], draw, view["version"]).json()["hand"]))

    assert cost(at=PAST) == cost()
