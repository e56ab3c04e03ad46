"""Saves, action cards, piles and other ways to lay down, at a live table."""

import json

import pytest

from games.tables import schemas
from games.tables.live_table import LiveTable
from games.tables.models import Table
from games.tables.services import change
from rules import bot_move
from rules.play.moves import move_data
from rules.stored.games import write_state
from rules.stored.record import verify
from tests.games.conftest import refused
from tests.games.tables.test_tables import DRAW, READY, let_the_deadline_pass, rigged
from tests.support.buying import BUY, DISCARD, PASS, RULES
from tests.support.positions import position

MIXED = """
phases: [set of 2 + run of 3, {needs: 2 sets of 2, judged: Any will do.}]
hand_size: 7
lay_down: by_group
groups: {extra: [set of 3]}
buying: {per_round: 2}
discards: {saves: 1}
deck: {actions: [{name: Take, count: 4, points: 5, does: draw 2}]}
last_card: not_skip
last_turn: true
advance: {order: random}
"""
SECRETS = RULES + "discards: {saves: 1}\ndeck: {actions: [{name: Take, count: 4, does: draw 2}]}"
OF_ONE_TABLE = {"id", "rules_id", "seed_hash", "seconds_left", "offer_seconds_left"}


def seeded(api, rules):
    table = api.table(api.save(rules)["code"], bots=2, start=False)
    Table.objects.update(seed="house rules")
    api.ok("POST", table.path + "start/", key=table.keys[0])
    return table


def play_to_the_end(table):
    """The two people choose as bots would. Every reply has just what OpenAPI says it has."""
    while (game := LiveTable.load(table.code).game).status != "finished":
        moves = [(0, READY), (1, READY)]
        if game.status == "playing":
            seat = game.to_act[-1]
            moves = [(seat, move_data(bot_move(game.view(seat))))]
        for seat, move in moves:
            response = table.move(seat, move, Table.objects.get().version)
            assert response.status_code == 200, response.content
            view = schemas.View.model_validate_json(response.content, strict=True)
            assert view.model_dump(exclude_unset=True) == response.json()
    return table.view()


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        (MIXED, {"answered", "forced", "judged", "went_out"}),
        pytest.param("extends: reverse", {"reversed"}, marks=pytest.mark.slow),
        pytest.param("extends: masters", {"chose"}, marks=pytest.mark.slow),
        pytest.param("extends: level-8", {"marked"}, marks=pytest.mark.slow),
        pytest.param(RULES, {"answered", "declined", "took"}, marks=pytest.mark.slow),
    ],
    ids=["mixed", "reverse", "masters", "level-8", "buying"],
)
def test_people_and_bots_play_a_whole_game_and_its_record_verifies(api, rules, kinds):
    table = seeded(api, rules)
    view = play_to_the_end(table)
    record = verify(api.call("GET", table.path + "record/").content)
    assert kinds <= {event.type for event in record.events}
    assert view["totals"][-1] == [seat["score"] for seat in view["seats"]]
    unseen = [0] * 4
    for event in record.events:
        if event.type == "took" or (event.type == "drew" and event.source == "pile"):
            unseen[event.seat] += len(event.cards) if event.type == "took" else 1
    assert [
        seat["drawn"]["cards"] for seat in api.ok("GET", table.path + "luck/")["seats"]
    ] == unseen


@pytest.mark.parametrize("rules", [MIXED, "extends: masters", "extends: level-8"], ids=len)
def test_a_table_at_which_no_one_moves_goes_on_by_its_deadlines(api, rules):
    table = seeded(api, rules)
    view = table.act(0, "options", turn_seconds=30).json()
    for _ in range(12):
        if view["status"] == "between_rounds":
            view = table.move(0, READY).json()
        let_the_deadline_pass()
        version, view = view["version"], table.act(0, "claim_deadline").json()
        assert view["version"] > version
    table.act(0, "end")
    assert verify(api.call("GET", table.path + "record/").content).events[-1].type == "ended_early"


def test_the_lobbys_view_and_a_spectators_have_every_field(api):
    for table in (api.table(start=False), api.table()):
        assert table.view().keys() == table.view(0).keys() == schemas.View.model_fields.keys()


def test_a_win_at_once_is_unscored_and_explained(api):
    rules = "phases: [set of 2]\ngame_end: {finish: at_once}"
    table = rigged(api, ["R1 B1 G9", "W B7"], rules=rules)
    view = table.move(0, {"type": "lay", "groups": [["R1", "B1"]]}).json()
    assert (view["status"], view["winners"], view["totals"]) == ("finished", [0], [[0, 0]])
    assert (view["last_round"]["reason"], "laid down" in view["outlook"]) == ("won", True)


def test_a_jump_past_the_last_phase_is_explained(api):
    table = rigged(api, ["R1", "B7"], [["R9 B9 G9"]], rules="extends: level-8", phases=(7, 1))
    view = table.move(0, {"type": "discard", "card": "R1"}).json()
    assert (view["winners"], "got past" in view["outlook"]) == ([0], True)


def test_no_one_joins_while_too_many_cards_are_saved_and_they_are_told_why(api):
    rules = "discards: {saves: 3}"
    table = api.table(api.save(rules)["code"])
    late = {"name": "Cy", "wait": True}
    api.ok("POST", table.path + "seats/", late)
    game = position(["R1", "B1"], rules=rules)
    game.state.saved = (("G1",) * 40,) * 2
    Table.objects.update(snapshot=write_state(game.state))
    view = table.view()
    for response in (
        api.call("POST", table.path + "seats/", late),
        api.call("POST", table.path + "seats/", {"bot": "easy"}, table.keys[0]),
        table.act(0, "admit", id=view["waiting"][0]["id"]),
    ):
        assert refused(response) == (422, "too_many_saved")
        assert response.json()["message"] == view["no_seat"]
    assert table.view() == view


def without_ids(text):
    return json.loads(text, object_hook=lambda o: {k: o[k] for k in o.keys() - OF_ONE_TABLE})


@pytest.mark.parametrize(
    ("owner", "moves", "hidden"),
    [
        (0, [(0, {"type": "save", "card": "?"})], ("R5", "R6")),
        (3, [(0, DISCARD), (1, DRAW), (3, BUY | {"type": "?"})], ("buy", "pass")),
        (3, [(0, DISCARD), (1, DRAW), (3, BUY), (2, PASS)], ("Y7", "W")),
        (2, [(0, {"type": "discard", "card": "X1", "target": 2})], ("Y7", "W")),
    ],
    ids=["a saved card", "a bid", "a penalty card", "a forced draw"],
)
def test_only_its_owners_views_and_pushes_depend_on_a_secret(
    api, monkeypatch, owner, moves, hidden
):
    def shown(secret):
        hands, top = ["R5 R6 X1", "B1 B2", "G1 G2", "Y3 Y4"], secret if secret == "W" else "Y7"
        table, pushed = rigged(api, hands, rules=SECRETS, pile=f"{top} Y8 Y9 Y10 Y11 Y12"), []
        monkeypatch.setattr(
            change, "push", lambda group, update: pushed.append(update.frames["en"])
        )
        for seat, move in moves:
            move = {key: secret if value == "?" else value for key, value in move.items()}
            assert table.move(seat, move).status_code == 200
        since = f"?since={table.view()['version'] - len(moves)}"
        views = [json.dumps(table.view(seat, since)) for seat in (0, 1, 2, 3, None)]
        told = zip(views, *(frames.values() for frames in pushed), strict=True)
        return [[without_ids(text) for text in texts] for texts in told]

    one, other = map(shown, hidden)
    assert [seat for seat in range(5) if one[seat] != other[seat]] == [owner]


def test_a_whole_hands_group_and_an_extra_one_are_arranged_at_any_length(api):
    rules = "phases: [run of 3, {needs: run of 3, lay_down: whole_hand}]\nhand_size: 4\n"
    table = api.table(api.save(rules + "groups: {extra_cards: no, extra: [run of 3]}")["code"])
    path, question = table.path + "arrange/", {"group": 0, "cards": ["R4", "B2", "G3", "Y1"]}
    for phase in (2, None):
        [way] = api.ok("POST", path, question | {"phase": phase})["options"]
        assert way["cards"] == ["Y1", "B2", "G3", "R4"]
    assert api.call("POST", path, question | {"phase": 1}).status_code == 422
    assert api.call("POST", path, question | {"phase": None, "group": 1}).status_code == 422
