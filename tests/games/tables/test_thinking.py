"""Bots and `legal` are worked out with no lock, anywhere, and to the same end."""

import json
from concurrent.futures import Future
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone

from games.site.hosting import thinking
from games.tables import payloads, thoughts
from games.tables.live_table import LiveTable
from games.tables.models import Table
from games.tables.payloads import update_for_all
from games.tables.services import unasked
from tests.games.conftest import refused
from tests.games.tables.test_buying import ready
from tests.support.buying import DISCARD

DRAW = {"type": "draw", "from": "pile"}


def about_to_discard(api):
    """Ann, and three bots that will all play before her next turn."""
    table = api.table(people=["Ann"], bots=3, start=False)
    Table.objects.filter(code=table.code).update(seed="the same")
    api.ok("POST", table.path + "start/", key=table.keys[0])
    view = table.move(0, DRAW).json()
    return table, next(m for m in view["legal"] if m["type"] == "discard" and "target" not in m)


def snapshot(table):
    return Table.objects.get(code=table.code).snapshot


@pytest.fixture
def undisturbed(api):
    """The snapshot and the reply, when nothing gets in the way."""
    table, discard = about_to_discard(api)
    reply = table.move(0, discard).json()
    assert (reply["turn"], reply["step"]) == (0, "draw")
    return snapshot(table), reply


def on_call(monkeypatch, name, number, interruption):
    """The interruption comes just before that call to one of the engine's functions."""
    real, calls = getattr(thoughts, name), []

    def watched(*args):
        calls.append(args)
        if len(calls) == number:
            interruption()
        return real(*args)

    monkeypatch.setattr(thoughts, name, watched)
    monkeypatch.setattr(thinking, "QUICK_SECONDS", 60)
    return calls


def crash():
    raise KeyboardInterrupt


def test_nothing_is_thought_about_in_a_transaction(api, monkeypatch):
    outside, depths = len(connection.atomic_blocks), {}
    monkeypatch.setattr(thinking, "QUICK_SECONDS", 60)

    def watched(name, real, *args):
        depths.setdefault(name, set()).add(len(connection.atomic_blocks))
        return real(*args)

    for name in ("bot_move", "safe_move", "own_part"):
        monkeypatch.setattr(thoughts, name, partial(watched, name, getattr(thoughts, name)))
    table, discard = about_to_discard(api)
    table.move(0, discard)
    Table.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    table.act(0, "claim_deadline")
    assert table.act(0, "give_to_bot", seat=0).json()["status"] == "between_rounds"
    assert depths == {name: {outside} for name in ("bot_move", "safe_move", "own_part")}


def test_legal_moves_are_listed_once_for_a_push_and_a_reply(api, monkeypatch):
    table, discard = about_to_discard(api)
    version = table.view()["version"]
    calls = on_call(monkeypatch, "own_part", 0, None)
    assert table.move(0, discard, version).json()["version"] == version + 1
    assert len(calls) == 1


def test_a_worker_plays_the_same_game_and_the_reply_has_all_of_it(api, undisturbed, monkeypatch):
    table, discard = about_to_discard(api)
    monkeypatch.setattr(thinking, "QUICK_SECONDS", 0)
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    assert refused(table.move(0, DRAW)) == (422, "already_drew")
    reply, (expected_snapshot, expected) = table.move(0, discard).json(), undisturbed
    assert snapshot(table) == expected_snapshot
    assert (reply["events"], reply["legal"]) == (expected["events"], expected["legal"])
    assert reply["version"] > expected["version"]


@pytest.mark.parametrize(
    "request_of",
    [
        lambda table: table.view(),
        lambda table: table.move(0, DRAW, version=0),
        lambda table: table.act(0, "remove", seat=9),
    ],
)
def test_after_a_crash_any_request_resumes_the_bots(api, undisturbed, monkeypatch, request_of):
    table, discard = about_to_discard(api)
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 3, crash)
    before = snapshot(table)
    with pytest.raises(KeyboardInterrupt):
        table.move(0, discard)
    assert snapshot(table) not in {before, undisturbed[0]}
    request_of(table)
    assert snapshot(table) == undisturbed[0]


def test_a_second_tap_that_gets_in_first_leaves_the_first_stale(api, undisturbed, monkeypatch):
    table, discard = about_to_discard(api)
    on_call(monkeypatch, "bot_move", 1, lambda: table.move(0, discard))
    assert refused(table.move(0, discard)) == (409, "stale")
    assert snapshot(table) == undisturbed[0]


def test_the_host_can_pause_while_bots_think(api, undisturbed, monkeypatch):
    table, discard = about_to_discard(api)
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 3, lambda: table.act(0, "pause"))
    paused = table.move(0, discard).json()
    assert (paused["paused"], paused["turn"]) == (True, 2)
    assert [event["type"] for event in paused["events"]][-1] == "paused"
    assert table.act(0, "resume").json()["turn"] == 0
    assert snapshot(table) == undisturbed[0]


def test_others_see_slow_bots_as_far_as_they_are_and_cant_time_them_out(api, monkeypatch):
    table, discard = about_to_discard(api)
    seen = []

    def look():
        Table.objects.update(deadline=timezone.now() - timedelta(seconds=1))
        seen.extend([table.view(), table.act(0, "claim_deadline").json()])

    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 3, look)
    reply = table.move(0, discard).json()
    assert [view["turn"] for view in (*seen, reply)] == [2, 2, 0]
    assert "timed_out" not in [event["type"] for event in reply["events"]]


def test_a_pushed_view_is_the_view_with_no_key_twice(api):
    table = api.table()
    frames = update_for_all(LiveTable.load(table.code)).frames["en"]
    for text, seat in zip(frames.values(), (0, 1, None), strict=True):
        assert json.loads(text) == {"view": table.view(seat)}
        ((_, pairs),) = json.loads(text, object_pairs_hook=list)
        assert len(pairs) == len(dict(pairs))


def test_a_turns_time_allows_for_all_the_moves_of_slow_bots_to_be_shown(api, monkeypatch):
    def time_allowed():
        table, discard = about_to_discard(api)
        table.act(0, "options", turn_seconds=20)
        table.move(0, discard)
        row = Table.objects.get(code=table.code)
        return row.deadline - row.touched

    after_quick_bots = time_allowed()
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    assert time_allowed() == after_quick_bots > timedelta(seconds=26)


def test_an_offer_waits_for_slow_bots(api, monkeypatch):
    table, is_unchanged = ready(api, bots=(2, 3)), []

    def look():
        Table.objects.update(offer_deadline=timezone.now() - timedelta(seconds=1))
        version = Table.objects.get().version
        is_unchanged.append(table.view()["version"] == version)

    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 2, look)
    table.move(0, DISCARD)
    assert is_unchanged == [True]


def test_a_change_leaves_the_bots_to_the_request_that_is_playing_them(
    api, undisturbed, monkeypatch
):
    table, discard = about_to_discard(api)
    replies = []
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 3, lambda: replies.append(table.act(0, "rename", name="Al")))
    assert table.move(0, discard).json()["turn"] == 0
    assert replies[0].json()["turn"] == 2
    assert snapshot(table) == undisturbed[0]


def test_a_change_plays_the_bots_itself_once_the_other_request_has_saved_its_last(api, monkeypatch):
    table, discard = about_to_discard(api)
    real, given = payloads.update_for_all, []

    def slowly(live):
        if live.unattended is None and not given:
            given.append(True)
            table.act(0, "give_to_bot", seat=0)
        return real(live)

    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    monkeypatch.setattr(payloads, "update_for_all", slowly)
    table.move(0, discard)
    assert LiveTable.load(table.code).unattended is None


def test_a_pause_doesnt_wait_for_bots_that_this_process_isnt_playing(api, monkeypatch):
    table, discard = about_to_discard(api)
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    on_call(monkeypatch, "bot_move", 3, crash)
    with pytest.raises(KeyboardInterrupt):
        table.move(0, discard)
    assert table.act(0, "pause").json()["turn"] == 2


def test_a_move_is_saved_without_waiting_for_a_slow_worker(api, undisturbed, monkeypatch):
    table, discard = about_to_discard(api)
    version, stored = table.view()["version"], []

    def submit(work, *args):
        answer = Future()
        if thoughts.played_by_bot in args:
            stored.append(Table.objects.get(code=table.code).version)
            if len(stored) == 1:
                return answer
        answer.set_result(work(*args))
        return answer

    monkeypatch.setattr(thinking, "QUICK_SECONDS", 0)
    monkeypatch.setattr(thinking._workers, "submit", submit)
    monkeypatch.setattr(unasked, "SHOW_SECONDS", 0)
    assert table.move(0, discard).json()["events"] == undisturbed[1]["events"]
    assert stored[:2] == [version, version + 1]
    assert snapshot(table) == undisturbed[0]
