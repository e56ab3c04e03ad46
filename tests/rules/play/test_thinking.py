"""However heavy the rules, a bot thinks for only so many steps."""

import gc
import pickle
import weakref
from itertools import count, islice

import pytest

from rules import Game, bot_move, effort, load, memory, preset
from rules.bots import plan
from rules.bots.aims import nearest_first
from rules.bots.thinking import STEPS, affordable
from rules.library import can_lay, lay_down
from rules.play.moves import Draw
from rules.play.public import own_part
from rules.variant.solvers import solver_of

HEAVY = {
    "players": "2-10",
    "hand_size": 20,
    "advance": {"order": "any"},
    "deck": {"numbers": "1-16", "copies": 3, "wilds": 40},
    "scoring": {"cards": 5},
    "groups": {"runs_wrap": True},
    "wilds": {"min_naturals": 3},
    "phases": [
        f"color 3 + run {a} + run {b} + run {c} + run {18 - a - b - c}"
        for a in range(2, 5)
        for b in range(a, 6)
        for c in range(b, (18 - a - b) // 2 + 1)
    ],
}
FILES = {
    "many phases": HEAVY,
    "by group": HEAVY | {"lay_down": "by_group"},
    "whole hand": HEAVY | {"lay_down": "whole_hand", "phases": HEAVY["phases"][:2]},
    "picky": HEAVY
    | {
        "wilds": {"numbers": [2, 5, 9], "max_per_group": "half"},
        "discards": {"piles": "each"},
        "phases": [
            {"needs": f"color_parity {n} + run 6 + run {11 - n}", "different_colors": True}
            for n in range(2, 9)
        ],
    },
}


def views_and_moves(variant, players=10):
    game = Game.start(variant, players, "thinking")
    while game.status != "finished":
        if game.status == "between_rounds":
            game = game.deal()
        view = game.view(game.turn)
        move = bot_move(view, "hard")
        yield view, move
        game = game.play(view.seat, move)


def checkpoints_in(work, *args):
    passed = count()
    with effort.until(lambda: next(passed) < 0):
        work(*args)
    return next(passed)


@pytest.mark.parametrize(
    ("cost", "taken"), [(0, "abcd"), (STEPS / 2, "ab"), (STEPS - 1, "ab"), (STEPS * 9, "a")]
)
def test_options_are_looked_at_until_the_steps_run_out(cost, taken):
    assert "".join(affordable("abcd", lambda _: cost)) == taken


@pytest.mark.parametrize("name", FILES)
def test_a_move_takes_few_steps_and_is_the_same_whatever_is_cached(name):
    played = [*islice(views_and_moves(load(FILES[name])), 24)]
    assert max(checkpoints_in(bot_move, view, "hard") for view, _ in played) < 20 * STEPS
    for view, move in played[-2:]:
        memory.forget()
        assert bot_move(pickle.loads(pickle.dumps(view)), "hard") == move


def test_a_bot_looks_at_every_usual_phase_and_at_other_heavy_ones_each_round():
    assert len(nearest_first(Game.start(preset("any-order"), 4, "thinking").view(0))) == 10
    game = Game.start(load(HEAVY | {"stalemate_turns": 1}), 2, "thinking")
    first = nearest_first(game.view(0))
    assert 1 in first
    assert len(first) < len(HEAVY["phases"])
    while game.status == "playing":
        game = game.play(game.turn, game.legal(game.turn)[-1])
    assert 1 not in nearest_first(game.deal().view(0))


def test_bots_finish_a_game_of_heavy_phases():
    variant = load(HEAVY | {"phases": HEAVY["phases"][:3], "game_end": {"max_rounds": 10}})
    *_, (view, move) = views_and_moves(variant, 2)
    assert move.type == "lay"
    assert len(view.standings.players[view.seat].remaining) == 1


def test_legal_passes_a_checkpoint_for_each_phase():
    game = Game.start(preset("any-order"), 4, "thinking")
    game = game.play(0, game.legal(0)[0])
    assert checkpoints_in(own_part, game, 0) >= 10 + len(game.legal(0))


def test_a_plan_keeps_no_solver_alive():
    variant = load({"phases": [{"needs": "set 3 + run 4", "max_colors": 2}]})
    solver = solver_of(variant, 1)
    assert plan.lacking(solver, ["R1", "R2", "B2", "G2"]) == 4
    held = weakref.ref(solver)
    del solver
    memory.forget()
    gc.collect()
    assert held() is None


def test_legal_keeps_every_lay_down_when_it_has_no_steps_left_to_spare_wilds(monkeypatch):
    variant = load({"advance": {"order": "any"}, "deck": {"wilds": 40}})
    for seed in "abcd":
        game = Game.start(variant, 2, seed)
        game = game.play(game.turn, Draw("pile"))
        found = []
        for steps in (0, 10**6):
            monkeypatch.setattr("rules.play.clauses.laying.STEPS_TO_SPARE_WILDS", steps)
            lays = [move for move in game.legal(game.turn) if move.type == "lay"]
            found.append({lay.phase: sum(lay.groups, ()).count("W") for lay in lays})
        hasty, sparing = found
        hand = game.view(game.turn).hand
        assert [*hasty] == [*sparing] == [n for n in range(1, 11) if can_lay(variant, n, hand)]
        assert sparing == {n: sum(lay_down(variant, n, hand), ()).count("W") for n in sparing}
