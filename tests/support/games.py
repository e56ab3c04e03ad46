import random

from rules import Game, bot_move
from rules.bots import LEVELS, safe_move
from rules.play.clauses.dealing import can_deal
from rules.play.moves import TakeBack


def moments(variant, players, seed):
    """Every state of a game in which bots, chance, take-backs and a latecomer all have a say.

    So do those who are asked out of turn. Their dice are their own, so other games go as they did.
    """
    chance, game = random.Random(seed), Game.start(variant, players, str(seed))
    table = random.Random(f"table {seed}")
    while True:
        yield game
        people = [seat for seat in range(len(game.scores)) if table.random() < 0.7]
        roll = chance.random()
        if game.status == "finished":
            return
        if game.status == "between_rounds":
            game = game.deal()
        elif (game.state.pending or game.state.sent_back) and table.random() < 0.4:
            game = _interrupted(game, table)
        elif roll < 0.004 and len(game.state.hands) < 4 and not game.state.standings.playoff:
            game = _joined(game)
        elif roll < 0.008 and game.can_leave(game.turn):
            game = game.leave(game.turn)
        elif roll < 0.1 and game.view(game.turn).can_take_back:
            game = game.play(game.turn, TakeBack())
        elif roll < 0.3:
            game = game.play(game.turn, chance.choice(game.legal(game.turn)), people)
        elif roll < 0.35:
            game = game.play(game.turn, safe_move(game.view(game.turn)))
        else:
            move = bot_move(game.view(game.turn), chance.choice(LEVELS))
            game = game.play(game.turn, move, people)


def _joined(game):
    saved, players = sum(map(len, game.state.saved)), len(game.state.standings.playing) + 1
    return (
        game.join()
        if can_deal(game.variant, game.state.started_with, players, saved)
        else game.end_early()
    )


def _interrupted(game, chance):
    if game.state.sent_back:
        return game.overrule()
    if not game.state.pending.waiting:  # An offer that all have answered.
        return game.play(game.turn, bot_move(game.view(game.turn)))
    judge, roll = chance.choice(game.state.pending.waiting), chance.random()
    leaver = chance.choice([judge, game.state.turn])
    if roll < (0.15 if game.state.step == "judge" else 0.01) and game.can_leave(leaver):
        return game.leave(leaver)
    if roll < 0.3:
        return game.stop_waiting()
    return game.excuse(judge) if roll < 0.5 else game.play(judge, game.legal(judge)[-1])
