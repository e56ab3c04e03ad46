import json

import pytest
from pydantic import ValidationError

from rules import Game, bot_move, load, preset
from rules.play.shuffle import committed
from rules.stored import upgrades
from rules.stored.games import STORED_EVENTS, STORED_STATE, read_events, read_state, write_state
from rules.stored.variants import restore
from rules.variant import limits
from rules.variant.schema import Variant
from tests.support.positions import position
from tests.support.server import ROOT
from tests.support.stored import contains

FORMAT_2_STATES = (ROOT / "tests/fixtures/format-2/states.jsonl").read_text("utf-8").splitlines()


def test_the_stored_types_are_those_of_their_format():
    """If this fails, put the type back, or else start the next format."""
    pinned = ROOT / f"tests/fixtures/format-{upgrades.GAME_FORMAT}/schema.json"
    now = {"state": STORED_STATE.json_schema(), "events": STORED_EVENTS.json_schema()}
    assert now == json.loads(pinned.read_text("utf-8"))


def test_the_chains_keep_step():
    assert (upgrades.EVENT.newest, upgrades.RULES.newest) == (upgrades.GAME_FORMAT, limits.FORMAT)


def test_data_takes_each_step_after_its_own_format_in_order():
    chain = upgrades.Chain(lambda data: {"n": data["n"] + 1}, lambda data: {"n": data["n"] * 10})
    assert [chain.upgraded({"n": 1}, start)["n"] for start in (1, 2, 3)] == [20, 10, 1]


@pytest.mark.parametrize("written_in", [0, upgrades.GAME_FORMAT + 1])
def test_an_unknown_format_is_never_guessed_at(written_in):
    with pytest.raises(upgrades.UnknownFormat):
        read_state(write_state(position(["R1", "R2"]).state), written_in)
    with pytest.raises(upgrades.UnknownFormat):
        read_events('[{"type": "marked", "seat": 0}]', written_in)


def test_a_file_without_a_format_is_format_1():
    assert Variant.model_fields["format"].default == load("name: Ours").format == 1


def test_stored_phases_are_read_strictly():
    data = preset("classic").to_data()
    assert restore(data | {"phases": [{"needs": "run 4 + set 21"}]}).phase(1).size == 25
    for text in ("2 sets of 3", "Set 3", "set 3+run 4", "set 1", "flush 5", ""):
        with pytest.raises(ValidationError):
            restore(data | {"phases": [{"needs": text}]})


@pytest.mark.parametrize("line", FORMAT_2_STATES, ids=range(len(FORMAT_2_STATES)))
def test_a_game_that_format_2_stored_in_mid_round_plays_to_its_end(line):
    stored = json.loads(line)
    state = read_state(stored["state"], 2)
    assert contains(json.loads(write_state(state)), json.loads(stored["state"]))
    game = Game(restore(stored["rules"]), state, committed(stored["seed"]))
    while game.status != "finished":
        is_playing = game.status == "playing"
        game = game.play(game.turn, bot_move(game.view(game.turn))) if is_playing else game.deal()
    assert game.winners
