"""Buying at a live table: answers and versions, bots, the clocks, and people who come and go."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.site.live import uptime
from games.tables.live_table import RECONNECT_SECONDS
from games.tables.models import Table
from games.tables.services import play
from games.tables.services.change import attempt
from rules.stored.games import write_state
from tests.games.conftest import refused
from tests.games.tables.test_judging import seconds_left
from tests.games.tables.test_tables import DRAW
from tests.games.test_costs import queries
from tests.support.buying import BUY, DISCARD, NAMES, PASS, RULES, before_an_offer

STOP_ASKING, ASK = {"type": "ask_me", "on": False}, {"type": "ask_me", "on": True}


def just_under(seconds):
    """The clock runs on while a view is made, by less than one paced move."""
    return pytest.approx(seconds - 0.45, abs=0.5)


def ready(api, bots=(), rules=RULES, hands=None, **options):
    table = api.table(api.save(rules)["code"], NAMES)
    snapshot = write_state(before_an_offer(rules, hands).state)
    Table.objects.update(snapshot=snapshot, offer_deadline=None)
    table.act(0, "options", **options)
    for seat in bots:
        table.act(0, "give_to_bot", seat=seat)
    return table


def offered(api, **how):
    """Seat 0 has discarded, it is seat 1's turn, and seats 2 and 3 may buy."""
    table = ready(api, **how)
    assert table.move(0, DISCARD).status_code == 200
    return table


def held(api, **how):
    table = offered(api, **how)
    assert table.move(1, DRAW).json()["step"] == "offer"
    return table


def offer_left(seconds):
    Table.objects.update(offer_deadline=timezone.now() + timedelta(seconds=seconds))


def cards(view):
    return [seat["cards"] for seat in view["seats"]]


def test_everyone_sees_the_offer_and_its_time_and_the_asked_may_answer(api):
    table = ready(api)
    view = table.move(0, DISCARD).json()
    assert view["offer"] == {"id": 1, "card": "R5", "waiting": [2, 3]}
    assert view["seconds_left"] == view["offer_seconds_left"] == just_under(5)
    assert (view["offer_seconds"], view["turn_seconds_left"]) == (5, None)
    assert [table.view(seat)["legal"] for seat in (0, 2, None)] == [[], [PASS, BUY], []]
    assert [refused(table.move(seat, BUY)) for seat in (0, 1)] == [(422, "cannot_buy")] * 2
    assert refused(table.move(2, BUY | {"offer": 2})) == (422, "not_on_offer")


def test_when_all_have_passed_nothing_pauses(api):
    table = offered(api)
    table.move(2, PASS)
    view = table.move(3, PASS).json()
    assert (view["seconds_left"], view["offer_seconds_left"]) == (None, None)
    view = table.move(1, DRAW).json()
    assert (view["step"], view["offer"], cards(view)) == ("play", None, [1, 3, 2, 2])


def test_the_card_goes_by_playing_order_and_answers_need_no_version(api):
    table = held(api)
    for seat, step in ((3, "offer"), (2, "play")):
        view = api.ok("POST", table.path + "moves/", {"move": BUY}, table.keys[seat])
        assert view["step"] == step
    assert (view["hand"], cards(view)) == (["G1", "G2", "R5", "Y7"], [1, 3, 4, 2])
    assert [(seat["buys"], seat["buys_left"]) for seat in view["seats"][2:]] == [(1, 1), (0, 2)]


def test_a_repeated_or_late_answer_does_nothing_even_at_a_later_offer(api):
    table = held(api)
    for seat, move in [(3, BUY), (2, PASS), (1, {"type": "discard", "card": "B1"})]:
        version = table.move(seat, move).json()["version"]
        for again in (BUY, PASS):
            assert table.move(3, again, 0).json()["version"] == version
    view = table.view()
    assert (view["offer"], cards(view)) == (
        {"id": 2, "card": "B1", "waiting": [0, 3]},
        [1, 2, 2, 4],
    )


def test_answers_raise_the_version_and_make_no_move_stale(api):
    table = offered(api)
    seen = table.view()["version"]
    table.move(3, STOP_ASKING)
    assert table.move(2, BUY).json()["version"] == seen + 2
    for wrong in (seen - 1, seen + 3):
        assert refused(table.move(1, DRAW, wrong)) == (409, "stale")
    assert cards(table.move(1, DRAW, seen).json()) == [1, 3, 4, 2]


def test_nor_does_the_answer_that_settles_it_or_a_silence(api):
    table = held(api)
    seen = table.view()["version"]
    table.move(3, BUY)
    offer_left(-1)
    assert table.act(0, "claim_deadline").json()["step"] == "play"
    assert table.move(1, {"type": "discard", "card": "B1"}, seen).status_code == 200


def test_a_double_tap_of_a_draw_draws_once_whatever_is_answered_between(api):
    table = offered(api)
    seen = table.view()["version"]
    for seat, move in [(1, DRAW), (2, PASS), (3, PASS)]:
        assert table.move(seat, move, seen).status_code == 200
        assert refused(table.move(1, DRAW, seen)) == (409, "stale")
    assert cards(table.view()) == [1, 3, 2, 2]


def test_a_bot_that_wants_the_pile_waits_and_its_turn_then_makes_moves_stale(api):
    table = offered(api, bots=[1])
    view = table.move(3, PASS).json()
    assert (view["turn"], view["step"], cards(view)) == (1, "offer", [1, 2, 2, 2])
    assert table.move(2, PASS).json()["turn"] == 2
    assert refused(table.move(2, DRAW, view["version"])) == (409, "stale")


def test_bots_answer_at_once(api):
    view = offered(api, bots=[2, 3]).view()
    assert (view["offer"]["waiting"], view["seconds_left"]) == ([], None)


def test_peoples_time_starts_once_the_bots_moves_have_been_shown(api):
    table = offered(api, bots=[1], offer_seconds=8)
    table.move(2, PASS)
    view = table.move(3, PASS).json()  # The bot draws and discards.
    assert (view["offer"]["id"], view["offer_seconds_left"]) == (2, just_under(8 + 3))


def test_an_answer_gives_the_others_no_more_time_and_no_less(api):
    table = offered(api, offer_seconds=60)
    offer_left(30)
    for seat, move in [(3, PASS), (1, DRAW)]:
        assert 20 < table.move(seat, move).json()["offer_seconds_left"] <= 30


@pytest.mark.parametrize("by", ["a claim", "a spectator's look"])
def test_silence_passes_but_not_early(api, by):
    table = held(api, offer_seconds=60)
    table.move(3, BUY)

    def prod():
        return table.act(0, "claim_deadline").json() if by == "a claim" else table.view()

    assert prod()["offer"]["waiting"] == [2]
    offer_left(-1)
    view = prod()
    assert (view["step"], cards(view), view["seconds_left"]) == ("play", [1, 3, 2, 4], None)
    assert not table.view(2)["you_timed_out"]


def test_a_draw_after_the_time_is_up_needs_no_claim(api):
    table = offered(api)
    version = table.view()["version"]
    offer_left(-1)
    assert table.move(1, DRAW, version).json()["step"] == "play"


@pytest.mark.parametrize(("before", "after"), [(100, 100), (2, 10)])
def test_the_wait_costs_the_player_none_of_their_turn(api, before, after):
    table = offered(api, turn_seconds=120)
    seconds_left(before)
    view = table.move(1, DRAW).json()
    assert (view["turn_seconds_left"], view["seconds_left"] <= 5) == (None, True)
    view = table.move(2, BUY).json()
    assert view["seconds_left"] == view["turn_seconds_left"] == pytest.approx(after, abs=4)


def test_a_turn_that_times_out_cuts_no_ones_time_short(api):
    table = offered(api, turn_seconds=30, offer_seconds=60)
    table.move(3, BUY)
    seconds_left(-1)
    view = table.act(0, "claim_deadline").json()
    assert (view["step"], view["seconds_left"] > 30) == ("draw", True)
    offer_left(-1)
    view = table.act(1, "claim_deadline").json()
    assert (view["turn"], view["you_timed_out"], cards(view)) == (2, True, [1, 2, 2, 4])
    assert view["offer"]["waiting"] == [0, 3]


def test_a_pause_or_an_outage_starts_the_offer_again_and_keeps_the_bids(api, monkeypatch):
    table = held(api)
    table.move(3, BUY)
    assert table.act(0, "pause").json()["offer_seconds_left"] is None
    assert (table.view(2)["legal"], refused(table.move(2, BUY))) == ([], (422, "paused"))
    assert table.move(3, BUY).status_code == 200
    assert table.act(0, "resume").json()["offer_seconds_left"] == just_under(5)
    offer_left(-1)
    monkeypatch.setattr(uptime, "since", timezone.now)
    view = table.act(3, "claim_deadline").json()
    assert (view["you_bid"], view["seconds_left"]) == (True, just_under(5 + RECONNECT_SECONDS))


@pytest.mark.parametrize("action", ["remove", "give_to_bot"])
def test_no_one_waits_for_a_person_who_has_gone(api, action):
    table = held(api)
    table.move(3, BUY)
    view = table.act(0, action, seat=2).json()
    assert (view["step"], view["seats"][3]["buys"], view["seconds_left"]) == ("play", 1, None)


def test_a_bid_goes_with_its_leaver(api):
    table = offered(api)
    table.move(2, BUY)
    table.move(3, BUY)
    table.act(0, "remove", seat=2)
    assert cards(table.move(1, DRAW).json()) == [1, 3, 0, 4]


def test_if_the_waiting_player_leaves_the_card_is_offered_afresh_in_the_next_turn(api):
    table = held(api)
    view = table.act(0, "remove", seat=1).json()
    assert (view["turn"], view["step"]) == (2, "draw")
    assert view["offer"] == {"id": 2, "card": "R5", "waiting": [3]}
    assert (view["turn_seconds_left"], view["offer_seconds_left"]) == (None, just_under(5))


def test_a_bot_that_takes_the_waiting_players_seat_waits_too(api):
    table = held(api)
    assert table.act(1, "give_to_bot", seat=1).json()["offer"]["waiting"] == [2, 3]
    assert table.move(2, BUY).json()["turn"] == 2


@pytest.mark.parametrize("ending", [{"action": "end"}, {"action": "call_off", "round": 1}])
def test_an_offer_ends_with_its_round(api, ending):
    table = ready(api)
    game = before_an_offer()
    game.state.turns = (20,) * 4
    Table.objects.update(snapshot=write_state(game.state))
    for seat, move in [(0, DISCARD), (1, DRAW), (3, BUY)]:
        table.move(seat, move)
    assert table.act(0, **ending).status_code == 200
    view = table.move(3, BUY).json()
    assert (view["offer"], view["you_bid"], view["seconds_left"]) == (None, False, None)


def test_a_seat_that_opts_out_passes_at_once_until_it_asks_again(api):
    table = held(api)
    assert not table.move(3, PASS | {"for_round": True}).json()["you_are_asked"]
    assert table.move(2, PASS | {"for_round": False}).json()["you_are_asked"]
    assert table.move(1, {"type": "discard", "card": "B1"}).json()["offer"]["waiting"] == [0]
    assert table.move(0, STOP_ASKING).json()["offer"]["waiting"] == []
    version = table.move(0, ASK).json()["version"]
    assert table.move(0, ASK).json()["version"] == version
    table.move(2, DRAW)
    assert table.move(2, {"type": "discard", "card": "G1"}).json()["offer"]["waiting"] == [0, 1]


def test_everyone_is_asked_again_from_the_next_deal(api):
    table = ready(api, hands=["R5", "B1", "G1", "Y3"], rules=RULES + "discards: {first: natural}")
    for seat in range(4):
        table.move(seat, STOP_ASKING)
    assert table.move(0, DISCARD).json()["status"] == "between_rounds"
    view = table.act(0, "deal").json()
    assert (view["you_are_asked"], len(view["offer"]["waiting"])) == (True, 3)


@pytest.mark.parametrize(
    "move",
    [{"type": "ask_me"}, ASK | {"on": "no"}, PASS | {"for_round": "yes"}, {"type": "buy"}],
)
def test_a_garbled_answer_is_refused_and_changes_nothing(api, move):
    table = offered(api)
    before = table.view()["version"]
    assert table.move(2, move).status_code == 400
    assert table.view()["version"] == before


def test_the_host_sets_the_time_and_a_rematch_keeps_it(api):
    table = offered(api)
    assert table.act(1, "options", offer_seconds=20).status_code == 403
    assert table.act(0, "options", offer_seconds=0).status_code == 400
    assert table.act(0, "options", offer_seconds=20).json()["seconds_left"] == just_under(20)
    table.act(0, "end")
    again = table.act(0, "rematch").json()["rematch"]
    assert api.ok("GET", f"tables/{again}/")["offer_seconds"] == 20


def test_an_answer_is_four_queries_like_any_move(api):
    table = held(api)
    seat = Table.objects.get().seats.get(number=2).pk
    move = PASS | {"for_round": True}
    made = queries(lambda: attempt(table.code, lambda live: play.move(live, seat, None, move)))
    assert [sql.split()[0] for sql in made] == ["SELECT", "SELECT", "UPDATE", "INSERT"]
