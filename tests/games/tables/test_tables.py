import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games.site.live import push
from games.tables.models import Seat, Table
from rules import preset
from rules.stored.games import write_state
from rules.stored.record import verify
from tests.games.conftest import refused
from tests.support.positions import position

CLASSIC = preset("classic")
DRAW, READY = {"type": "draw", "from": "pile"}, {"type": "next_round"}
DOWN = [["R7 B7 G7", "R9 B9 G9"]]


def hit(card, group=0):
    return {"type": "hit", "card": card, "seat": 0, "group": group}


def rigged(api, hands, *more, rules="{}", **where):
    table = api.table(api.save(rules)["code"], ["Ann", "Ben", "Cy", "Di"][: len(hands)])
    snapshot = write_state(position(hands, *more, rules=rules, **where).state)
    Table.objects.filter(code=table.code).update(snapshot=snapshot)
    return table


def between_rounds(api, players=2):
    table = rigged(api, ["W", "B1 W", "B2"][:players], DOWN)
    assert table.move(0, hit("W")).json()["status"] == "between_rounds"
    return table


def let_the_deadline_pass():
    past = timezone.now() - timedelta(seconds=1)
    Table.objects.update(deadline=past)
    Table.objects.exclude(offer_deadline=None).update(offer_deadline=past)


def test_a_view_has_the_promised_fields_and_only_its_own_hand(api):
    table = rigged(api, ["R7 W", "B1"], [["R9 B9 W", "R3 W B5 G6"]])
    view = table.view(0)
    assert {"type": "hit", "card": "R7", "seat": 0, "group": 1, "end": "high"} in view["legal"]
    assert [group["stands_for"] for group in view["seats"][0]["groups"]] == [
        [9, 9, 9],
        [3, 4, 5, 6],
    ]
    assert (view["you"], view["turn"], view["step"], view["hand"]) == (0, 0, "play", ["R7", "W"])
    for other in (table.view(), table.view(0, "?as=spectator")):
        assert (other["you"], other["hand"], other["legal"]) == (None, [], [])
    assert "B1" not in json.dumps(view)


def test_people_and_a_bot_play_to_the_end_and_the_record_verifies(api, short):
    table = api.table(short[0], bots=1)
    promised = table.view()["seed_hash"]
    assert refused(api.call("GET", table.path + "record/")) == (409, "not_finished")
    view = table.play_until(short[1], "finished")
    assert view["totals"][-1] == [seat["score"] for seat in view["seats"]]
    assert view["winners"][0] == view["ranking"][0]
    assert verify(api.call("GET", table.path + "record/").content).seed_hash == promised


@pytest.mark.parametrize(
    ("seat", "move", "behind", "expected"),
    [
        (1, DRAW, 0, (422, "not_your_turn")),
        (0, {"type": "lay", "groups": []}, 0, (422, "draw_first")),
        (0, {"type": "lay", "groups": []}, 1, (409, "stale")),
        (0, READY, 0, (422, "no_next_round")),
        (0, {"type": "draw", "from": "sleeve"}, 0, (400, "malformed_move")),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(api, seat, move, behind, expected):
    table = rigged(api, ["R1", "B1"], step="draw")
    before = table.view(0)
    assert refused(table.move(seat, move, before["version"] - behind)) == expected
    assert table.view(0) == before


def test_a_refusal_names_the_house_rule(api):
    reply = rigged(api, ["Y7", "B1"], DOWN, rules="going_out: discard").move(0, hit("Y7")).json()
    assert (reply["rule"], reply["house_rule"][:33]) == (
        "going_out",
        "You go out only by discarding, so",
    )


def test_two_quick_taps_hit_once(api):
    table = rigged(api, ["W W R1", "B1"], DOWN)
    version = table.view()["version"]
    assert [table.move(0, hit("W"), version).status_code for _ in range(2)] == [200, 409]
    assert table.view(0)["hand"] == ["W", "R1"]


def test_a_take_back_raises_the_version(api):
    table = rigged(api, ["W R1", "B1"], DOWN)
    after_hit = table.move(0, hit("W")).json()
    view = table.move(0, {"type": "take_back"}).json()
    assert (after_hit["can_take_back"], view["can_take_back"]) == (True, False)
    assert (view["version"], view["hand"]) == (after_hit["version"] + 1, ["W", "R1"])


def test_only_the_drawer_learns_a_drawn_card(api):
    table = rigged(api, ["R1", "B1"], step="draw")
    since = f"?since={table.move(0, DRAW).json()['version'] - 1}"
    assert [table.view(seat, since)["events"][0]["card"] for seat in (0, 1, None)] == [
        "Y1",
        None,
        None,
    ]


def test_the_deal_waits_for_all_and_someone_away_finds_the_scores(api):
    table = between_rounds(api)
    assert table.move(0, READY, version=0).json()["status"] == "between_rounds"
    assert table.move(1, READY, version=0).json()["round"] == 2
    assert table.move(1, READY, version=0).status_code == 200
    assert table.view(1)["last_round"]["seats"][1]["cards"] == ["B1", "W"]


def test_the_host_or_the_deadline_deals_without_the_others(api):
    assert between_rounds(api).act(0, "deal").json()["round"] == 2
    table = between_rounds(api)
    assert table.move(1, READY).json()["seconds_left"] > 50
    assert table.act(1, "claim_deadline").json()["round"] == 1
    let_the_deadline_pass()
    assert table.act(1, "claim_deadline").json()["round"] == 2


def test_the_turn_timer_plays_a_safe_move(api):
    table = rigged(api, ["W R7 B7 G7 R9 B9 G9", "B1"], step="draw")
    assert table.act(0, "options", turn_seconds=30).json()["seconds_left"] > 25
    let_the_deadline_pass()
    view = table.act(1, "claim_deadline").json()
    assert (view["turn"], view["discard_top"], view["seats"][0]["groups"]) == (1, "Y1", [])
    assert view["seconds_left"] > 25


def test_a_turns_time_allows_for_showing_the_bots_moves(api):
    table = rigged(api, ["R1 R2", "B1 B5"])
    table.act(0, "options", turn_seconds=15)
    table.act(0, "give_to_bot", seat=1)
    assert table.move(0, {"type": "discard", "card": "R1"}).json()["seconds_left"] > 16


def test_the_lobby_seats_orders_and_removes(api):
    table = api.table(people=["Ann", "Ben"], bots=4, start=False)
    assert refused(api.call("POST", table.path + "seats/", {"name": "Cy"})) == (409, "table_full")
    for _ in range(3):
        table.act(0, "remove", seat=2)
    view = table.act(0, "order", seats=[1, 2, 0]).json()
    assert [seat["name"] for seat in view["seats"]] == ["Ben", "Widget", "Ann"]
    assert (view["you"], view["host"]) == (2, 2)


def test_starting_needs_enough_players_and_closes_the_lobby(api):
    alone = api.table(people=["Ann"], start=False)
    assert refused(api.call("POST", alone.path + "start/", key=alone.keys[0])) == (
        422,
        "player_count",
    )
    table = api.table()
    assert refused(api.call("POST", table.path + "seats/", {"name": "Cy"})) == (
        409,
        "already_started",
    )


def test_renamed_and_namesake_players_keep_their_own_hands(api):
    table = rigged(api, ["R1", "B1"])
    table.act(1, "rename", name="  Ann ")
    assert [seat["name"] for seat in table.view()["seats"]] == ["Ann", "Ann"]
    assert [table.view(seat)["hand"] for seat in (0, 1)] == [["R1"], ["B1"]]


def test_a_bot_takes_an_absent_seat_and_gives_it_back(api):
    table = rigged(api, ["R1 R2", "B1 B5"])
    table.move(0, {"type": "discard", "card": "R1"})
    assert table.act(0, "give_to_bot", seat=1).json()["turn"] == 0
    assert table.act(1, "take_from_bot", seat=1).json()["seats"][1]["bot"] is None


def test_when_one_of_two_leaves_the_other_may_seat_a_bot_or_end(api):
    table = rigged(api, ["R1 R2", "B1 B5"])
    table.act(0, "remove", seat=0)
    assert (table.view(0)["you"], table.view(1)["host"]) == (None, 1)
    assert table.act(1, "give_to_bot", seat=0).json()["turn"] == 1
    assert table.act(1, "end").json()["status"] == "finished"


def test_an_empty_seat_takes_the_next_bot_and_never_wins(api):
    table = between_rounds(api)
    table.act(0, "remove", seat=0)
    assert table.act(1, "end").json()["winners"] == [1]
    table = between_rounds(api)
    table.act(0, "remove", seat=0)
    assert api.ok("POST", table.path + "seats/", {"bot": "easy"}, table.keys[1]) == {"seat": 0}


def test_with_three_play_goes_on_without_whoever_left(api):
    table = rigged(api, ["S R1", "B1", "B2"], rules="skips: {target: next}")
    table.act(1, "remove", seat=1)
    events = table.move(0, {"type": "discard", "card": "S"}).json()["events"]
    assert {"type": "lost_turn", "seat": 2} in events


def test_the_host_seats_a_latecomer_for_the_next_round(api):
    table = between_rounds(api)
    table.keys.append(
        api.ok("POST", table.path + "seats/", {"name": "Cy", "wait": True})["seat_key"]
    )
    assert (table.view(2)["you"], table.view(2)["you_wait"]) == (None, True)
    table.act(0, "admit", id=table.view()["waiting"][0]["id"])
    table.act(0, "deal")
    view = table.view(2)
    assert (view["seats"][2]["phase"], view["seats"][2]["score"], len(view["hand"])) == (1, 30, 10)


def test_a_pause_stops_moves_and_an_absent_host_can_be_replaced(api):
    table = rigged(api, ["R1", "B1"], step="draw")
    assert table.act(0, "pause").json()["legal"] == []
    assert refused(table.move(0, DRAW)) == (422, "paused")
    assert refused(table.act(1, "take_host")) == (403, "host_is_here")
    Seat.objects.filter(is_host=True).update(here_until=timezone.now() - timedelta(minutes=1))
    assert table.act(1, "take_host").json()["host"] == 1
    assert table.act(1, "resume").json()["paused"] is False
    assert table.act(1, "pass_host", seat=0).json()["host"] == 0


@pytest.mark.parametrize(
    "action",
    [{"action": name} for name in ("deal", "pause", "resume", "end", "options")]
    + [{"action": name, "seat": 0} for name in ("remove", "give_to_bot", "take_from_bot")]
    + [
        {"action": "pass_host", "seat": 1},
        {"action": "order", "seats": [1, 0]},
        {"action": "admit", "id": 1},
    ],
    ids=lambda action: action["action"],
)
def test_another_seat_has_none_of_the_hosts_powers(api, action):
    assert refused(api.table().act(1, **action)) == (403, "forbidden")


def test_a_rematch_keeps_the_seats_and_gets_a_new_seed(api):
    table = api.table(bots=1)
    old_hash = table.act(0, "end").json()["seed_hash"]
    code = table.act(1, "rematch").json()["rematch"]
    assert table.act(0, "rematch").json()["rematch"] == code
    view = api.ok("POST", f"tables/{code}/start/", key=table.keys[1])
    assert (view["you"], len(view["seats"])) == (1, 3)
    assert view["seed_hash"] != old_hash


def test_a_failed_push_never_fails_a_committed_move(
    api, monkeypatch, django_capture_on_commit_callbacks
):
    table = rigged(api, ["R1", "B1"], step="draw")
    monkeypatch.setitem(push._serving, "loop", "no event loop at all")
    with django_capture_on_commit_callbacks(execute=True) as pushes:
        assert table.move(0, DRAW).status_code == 200
    assert (len(pushes), table.view(0)["hand"]) == (1, ["R1", "Y1"])
