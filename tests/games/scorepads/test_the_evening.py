"""What happens round a real table: people come and go, rules change, and it gets late."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.accounts.services import clear_out
from games.rulesets.models import Revision
from tests.games.conftest import refused
from tests.games.scorepads.test_scorepads import DOWN, MISSED, OUT, pad_for

SIX = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def in_minutes(minutes):
    return (timezone.now() + timedelta(minutes=minutes)).isoformat()


def correct(pad, number, **by_id):
    results = [result | {"player_id": int(key[1:])} for key, result in by_id.items()]
    return pad.send("PUT", f"rounds/{number}/", results=results)


def revised(api, first, second, players=("Ann", "Ben")):
    saved = api.save(first)
    pad = api.pad(saved["code"], players)
    body = {"yaml": second, "revision": 1}
    api.ok("PUT", f"rulesets/{saved['code']}/", body, saved["edit_key"])
    return pad, saved


def test_a_latecomer_is_added_to_a_round_from_before_they_were_written_down(api):
    pad = api.pad()
    pad.enter(OUT, MISSED)
    pad.enter(OUT, MISSED)
    for name in ("Cy", "Di"):
        pad.act("add_player", name=name)
    view = correct(pad, 2, p0=OUT, p1=MISSED, p3=DOWN).json()
    assert [(p["phase"], p["score"]) for p in view["players"][2:]] == [(1, 100), (2, 55)]
    assert [r["totals"] for r in view["rounds"]] == [[0, 50, None, None], [0, 100, None, 55]]
    starts = [(note["name"], note["after_round"], note["scored"]) for note in view["notes"]]
    assert starts == [("Di", 1, 50), ("Cy", 2, 100)]
    assert pad.act("undo").json()["players"][3]["score"] == 100


def test_someone_who_has_left_can_be_put_into_a_round_and_sat_out_of_one(api):
    pad = api.pad(players=SIX[:3])
    pad.enter(OUT, MISSED, DOWN)
    pad.act("remove_player", player=2)
    pad.enter(OUT, MISSED)
    correct(pad, 2, p0=OUT, p1=MISSED, p2=MISSED)
    view = correct(pad, 1, p0=OUT, p1=MISSED, p2={"sat_out": True}).json()
    assert [r["departed"]["totals"] for r in view["rounds"]] == [[0], [50]]
    assert [person["name"] for person in view["departed"]] == ["Cy"]


def test_a_seventh_joins_with_a_warning_and_stays_for_the_rematch(api):
    pad = api.pad(players=SIX)
    assert pad.view()["warning"] is None
    assert pad.act("add_player", name="Gus").json()["warning"] == (
        "These rules are for 2 to 6 players, and 7 are playing. The draw pile will run out sooner."
    )
    assert pad.enter(OUT, *[DOWN] * 6).status_code == 201
    pad.act("end")
    again = api.ok("GET", f"scorepads/{pad.act('rematch').json()['rematch']}/")
    assert (len(again["players"]), bool(again["warning"])) == (7, True)


def test_a_crowd_is_told_of_a_deck_that_is_too_small_and_a_pad_holds_twelve(api):
    pad = api.pad(players=SIX)
    for name in "GHIJKL":
        warning = pad.act("add_player", name=name).json()["warning"]
    assert warning.endswith("The deck is too small to deal to so many, so add some cards.")
    assert refused(pad.act("add_player", name="M")) == (422, "player_count")


def test_the_round_in_play_at_the_time_to_stop_is_the_last(api):
    pad = api.pad()
    pad.act("stop_at", minutes=30)
    assert pad.enter(OUT, MISSED).json()["status"] == "playing"
    view = pad.enter(OUT, MISSED, at=in_minutes(31)).json()
    assert (view["winners"], view["outlook"], view["out_of_time"]) == ([0], "Time was up.", True)
    view = pad.act("stop_at").json()
    assert (view["status"], view["stop_at"], len(view["rounds"])) == ("playing", None, 2)
    assert pad.act("undo").json()["status"] == "finished"
    assert len(pad.act("undo").json()["rounds"]) == 1


def test_deleting_the_last_round_lets_it_be_entered_again(api):
    pad = api.pad()
    pad.act("stop_at", minutes=0)
    version = pad.enter(OUT, MISSED).json()["version"]
    view = api.ok("DELETE", f"{pad.path}rounds/1/?version={version}", key=pad.key)
    assert (view["status"], view["undo"]) == ("playing", "This brings back round 1.")
    assert pad.enter(MISSED, OUT).json()["winners"] == [1]


def test_a_round_counts_from_when_it_was_written_not_from_when_it_was_sent(api):
    pad = api.pad()
    pad.act("stop_at", at=in_minutes(-10))
    assert pad.enter(OUT, MISSED, at=in_minutes(-20)).json()["status"] == "playing"
    assert pad.enter(OUT, MISSED, at=in_minutes(-5)).json()["status"] == "finished"


def test_when_time_is_up_a_tie_is_shared_and_a_real_win_is_still_one(api):
    tied = pad_for(api, "phases: [set of 3]")
    tied.act("stop_at", minutes=0)
    view = tied.enter(DOWN, DOWN).json()
    assert (view["winners"], [p["place"] for p in view["players"]]) == ([0, 1], [1, 1])
    won = pad_for(api, "phases: [set of 3]")
    won.act("stop_at", minutes=0)
    assert not won.enter(OUT, MISSED).json()["out_of_time"]
    assert refused(won.act("stop_at")) == (422, "game_over")


@pytest.mark.parametrize(
    "asked",
    [{"at": "22:00"}, {"at": "2027-01-01T22:00"}, {"minutes": -1}, {"minutes": 5, "at": 10**9}],
)
def test_a_time_that_could_mean_anything_is_refused(api, asked):
    assert refused(api.pad().act("stop_at", **asked)) == (400, "bad_request")


def test_rounds_keep_the_rules_that_they_were_entered_under(api):
    pad, saved = revised(api, "name: Ours", "name: Ours\nscoring: {went_out: -20, cards: {1-9: 1}}")
    assert (
        pad.enter(OUT, {"faces": ["3"]} | {"laid_down": True}).json()["newer_rules"]["revision"]
        == 2
    )
    view = pad.act("use_revision", revision=2).json()
    assert (view["revision"], view["newer_rules"]) == (2, None)
    pad.enter(OUT, {"faces": ["3"], "laid_down": True})
    assert pad.column("score") == [-20, 6]
    correct(pad, 1, p0=OUT, p1={"faces": ["3", "4"], "laid_down": True})
    assert pad.column("score") == [-20, 11]
    assert refused(pad.act("use_revision", revision=1)) == (422, "older_revision")

    api.call("DELETE", f"rulesets/{saved['code']}/", key=saved["edit_key"])
    clear_out(timezone.now())
    assert Revision.objects.filter(ruleset=None).count() == 2
    assert refused(pad.act("use_revision")) == (404, "not_found")
    for _ in range(3):
        view = pad.act("undo").json()
    assert (view["revision"], pad.column("score")) == (1, [0, 5])


@pytest.mark.parametrize(
    ("first", "second", "stands"),
    [
        ("name: A", "phases: [set of 3, run of 4]", (2, None)),
        ("name: A", "advance: {order: choose}", (None, list(range(3, 11)))),
        ("advance: {order: choose}", "name: A", (3, None)),
        ("advance: {order: random}", "name: A", (3, None)),
        ("advance: {order: choose}", "advance: {order: random}\nphases: [pair, pair]", (None, [2])),
    ],
)
def test_phases_carry_over_by_their_numbers(api, first, second, stands):
    pad, _ = revised(api, first, second)
    for phase in (1, 2):
        pad.enter(OUT | {"phase": phase}, MISSED)
    ann = pad.act("use_revision").json()["players"][0]
    assert (ann["phase"], ann.get("remaining")) == stands
    assert ("drawn" in ann) == ("random" in second)
    assert pad.enter(OUT | {"phase": stands[1] and stands[1][0]}, MISSED).status_code == 201


def test_someone_who_has_left_is_carried_over_too(api):
    pad, _ = revised(api, "name: A", "advance: {order: random}", SIX[:3])
    pad.enter(OUT, MISSED, DOWN)
    pad.act("remove_player", player=2)
    assert pad.act("use_revision").status_code == 200
    pad.enter(OUT, MISSED)
    view = correct(pad, 2, p0=OUT, p1=MISSED, p2=DOWN | {"phase": 7}).json()
    assert view["rounds"][1]["departed"]["results"][0]["phase"] == 7


def test_undo_says_what_it_will_undo(api):
    pad, _ = revised(api, "name: A", "name: B\nhand_size: 11")
    assert pad.view()["undo"] is None
    steps = [
        (lambda: pad.enter(OUT, MISSED), "takes off round 1"),
        (lambda: pad.enter(OUT, DOWN), "takes off round 2"),
        (lambda: correct(pad, 1, p0=OUT, p1=DOWN), "takes back the correction to round 1"),
        (lambda: pad.act("add_player", name="Cy"), "takes Cy off the scorepad"),
        (lambda: pad.act("adjust", player=2, points=5), "takes back the adjustment for Cy"),
        (lambda: pad.act("rename_player", player=2, name="Cyd"), "renames Cyd to Cy"),
        (
            lambda: pad.act("order", players=[1, 0, 2]),
            "puts the players back in their earlier order",
        ),
        (lambda: pad.act("set_dealer", player=2), "gives the deal back to Ann"),
        (lambda: pad.act("remove_player", player=2), "brings Cyd back into the game"),
        (lambda: pad.act("stop_at", minutes=9), "takes back the change to when the game stops"),
        (lambda: pad.act("use_revision"), "goes back to the rules from before the switch"),
        (lambda: pad.act("end"), "takes back the ending, so the game goes on"),
    ]
    for step, said in steps:
        assert step().json()["undo"] == f"This {said}."
    path = f"{pad.path}rounds/2/?version={pad.view()['version']}"
    assert api.ok("DELETE", path, key=pad.key)["undo"] == "This brings back round 2."
    assert pad.act("undo").json()["undo"] == f"This {steps[-1][1]}."


def test_a_deleted_pad_is_gone_and_the_game_before_it_can_have_another_rematch(api):
    pad = api.pad(open_to_all=True)
    pad.act("end")
    path = f"scorepads/{pad.act('rematch').json()['rematch']}/"
    assert refused(api.call("DELETE", path))[0] == 401
    assert api.call("DELETE", path, key=pad.key).status_code == 204
    assert refused(api.call("GET", path)) == (404, "not_found")
    assert pad.view()["rematch"] is None
    assert pad.act("rematch").json()["rematch"]
