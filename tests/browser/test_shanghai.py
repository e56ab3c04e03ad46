"""A whole game of Shanghai on two phones, against bots.

Neither a card's discarder nor the next player can buy it, so two buyers take four seats.
"""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from rules import Game, bot_move, preset
from rules.play.moves import move_data
from rules.play.shuffle import committed
from rules.stored.games import read_state
from tests.browser.helpers import check_accessible, hand_of, sit_at, tap_move, view_of
from tests.browser.measuring import faults_of
from tests.support.rigging import execute, rig_seed

pytestmark = [pytest.mark.browser, pytest.mark.slow]
VARIANT, SEED = preset("shanghai"), "shanghai"
# So many moves of each kind are made by taps, and the rest through the API.
TAPS = {"draw": 4, "discard": 4, "buy": 2, "pass": 2, "lay": 2, "hit": 4, "swap": 2}
TAPS |= {"lay with a wild 2": 2, "next_round": 2, "contest": 2}
# Drawing a thousand moves on two phones would take minutes, so they are put down when idle.
IDLE_MOVES = 4


def has_wild_2(move):
    return any(card[0] == "2" for cards in move.get("groups", ()) for card in cards)


class Evening:
    """Ann and Ben play as a bot would, but swap whenever they can."""

    def __init__(self, server, table, phones):
        self.server, self.table, self.phones, self.tapped = server, table, phones, Counter()
        self.address, self.idle = phones[0].url, [0, 0]

    def game(self):
        query = "SELECT snapshot, format FROM tables_table WHERE code = ?"
        (stored,) = execute(self.server, query, self.table.code)
        return Game(VARIANT, read_state(*stored), committed(SEED))

    def pick_up(self, seat):
        phone, self.idle[seat] = self.phones[seat], 0
        if phone.url != self.address:
            phone.goto(self.address)
        return phone

    def leave_idle(self):
        for seat, phone in enumerate(self.phones):
            self.idle[seat] += 1
            if self.idle[seat] == IDLE_MOVES:
                phone.goto("about:blank")

    def is_by_taps(self, kind):
        is_due = self.tapped[kind] < TAPS[kind]
        self.tapped[kind] += is_due
        return is_due

    def step(self):
        game = self.game()
        offer = game.state.pending
        waiting = offer.waiting if offer else ()
        if game.status == "between_rounds":
            for seat in (0, 1):
                self.make(seat, {"type": "next_round"})
        elif set(waiting) == {0, 1} and game.state.step == "offer" and self.is_by_taps("contest"):
            self.contest()
        else:
            seat = waiting[0] if waiting else game.turn
            self.make(seat, move_data(bot_move(game.view(seat), "normal")))

    def preferred(self, move, legal):
        """Until swaps have been tried, a wild card is hit in a card's place, to be swapped back."""
        if move["type"] == "lay":  # The one that a hint sets out.
            return next(each for each in legal if each["type"] == "lay")
        swaps = [each for each in legal if each["type"] == "swap"]
        if move.get("end") and self.tapped["swap"] < TAPS["swap"]:
            swaps += [
                hit for wild in VARIANT.cards.wilds if (hit := move | {"card": wild}) in legal
            ]
        return swaps[0] if swaps else move

    def make(self, seat, move):
        view = self.table.view(seat)
        move = self.preferred(move, view["legal"])
        if not self.is_by_taps("lay with a wild 2" if has_wild_2(move) else move["type"]):
            response = self.table.move(seat, move, view["version"])
            assert response.status_code == 200, response.content
            self.leave_idle()
            return
        phone = self.pick_up(seat)
        tap_move(phone, view_of(phone), move)
        after = view_of(phone)
        if after["status"] != "playing":
            return
        assert sorted(hand_of(phone)) == sorted(after["hand"])
        if move["type"] == "lay":
            assert after["seats"][seat]["down"]
            assert faults_of(phone) == []
            expect(phone.locator("#own .wild")).to_have_count(
                sum(card[0] == "2" for cards in move["groups"] for card in cards)
            )
        if move["type"] == "swap":
            wild = view["seats"][move["seat"]]["groups"][move["group"]]["cards"][move["index"]]
            assert after["hand"].count(wild) > view["hand"].count(wild)

    def contest(self):
        """The second bot has left the first one's discard. Ben is quicker, but Ann is ahead."""
        ann, ben = self.pick_up(0), self.pick_up(1)
        before = view_of(ann)
        tap_move(ben, view_of(ben), {"type": "buy"})
        expect(ben.locator("#offer .answers")).to_have_text("You asked for it")
        tap_move(ann, view_of(ann), {"type": "buy"})
        expect(ann.locator("#offer .outcome-line")).to_contain_text("You bought the")
        expect(ben.locator("#offer .outcome-line")).to_contain_text("Ann was ahead of you")
        after = view_of(ann)
        assert before["offer"]["card"] in hand_of(ann)
        for seat, bought in enumerate((1, 0)):
            was, now = before["seats"][seat], after["seats"][seat]
            assert now["cards"] == was["cards"] + 2 * bought
            assert now["buys_left"] == was["buys_left"] - bought


def test_a_whole_game_of_shanghai_with_contested_buys(server, device):
    table = server.api.table("shanghai", bots=2, start=False)
    table.act(0, "options", offer_seconds=600)
    rig_seed(server, table.code, SEED)
    server.api.ok("POST", table.path + "start/", key=table.keys[0])
    phones = [sit_at(device(reduced_motion="reduce"), server, table, seat) for seat in (0, 1)]
    evening = Evening(server, table, phones)
    while evening.game().status != "finished":
        evening.step()

    assert set(+evening.tapped) == set(TAPS)
    for phone in map(evening.pick_up, (0, 1)):
        view = view_of(phone)
        scores = [seat["score"] for seat in view["seats"]]
        assert (view["round"], scores[view["winners"][0]]) == (10, min(scores))
        expect(phone.locator(".winner")).to_contain_text(view["seats"][view["winners"][0]]["name"])
        expect(phone.locator(".luck h3")).to_have_text("Wild cards (expected number)")
        told = phone.locator("#table").text_content()
        assert not re.search(r"\b(phases?|colors?)\b", told, re.IGNORECASE)
    check_accessible(phones[0])
