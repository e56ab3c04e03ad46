"""A game at any point, from a line of text."""

from dataclasses import replace

import pytest

from rules import Game, IllegalMove, load
from rules.cards.faces import FACES
from rules.groups.groups import read_groups
from rules.groups.shapes import Need
from rules.play.moves import Discard, Draw, Hit, Lay
from rules.scoring.standings import opening

DRAW, PICK_UP = Draw("pile"), Draw("discard")


def position(hands, groups=(), rules="{}", step="play", discards="G12", pile="Y1 " * 30, phases=()):
    """Seat 0 is to move. A group is its cards, after its kind unless it is a set or a run.

    Several discard piles have a | between them.
    """
    variant = load(rules)
    game = Game.start(variant, len(hands), "seed")
    state = game.state
    state.standings = opening(variant, len(hands))
    for seat, phase in enumerate(phases):
        player = replace(state.standings.players[seat], phase=phase)
        state.standings = state.standings.with_player(seat, player)
    state.phases = (*phases, *state.phases[len(phases) :])
    state.hands = tuple(tuple(hand.split()) for hand in hands)
    state.discard_piles = tuple(tuple(each.split()) for each in discards.split("|"))
    state.pile, state.pending = tuple(reversed(pile.split())), None
    state.turn, state.step, state.skips = 0, step, (0,) * len(hands)
    state.turns = (1, *state.skips[1:])
    laid = [tuple(_group(text.split(), variant) for text in own) for own in groups]
    state.groups = (*laid, *state.groups[len(laid) :])
    return game


def _group(words, variant):
    if words[0].islower():
        kind, *cards = words
    else:
        numbers = {FACES[card].number for card in words if card != "W"}
        kind, cards = "set" if len(numbers) == 1 else "run", words
    (need,) = variant.needs_as_played((Need(kind, len(cards)),))
    return read_groups(need, cards, variant.group_rules)[0]


def play(game, *moves):
    for move in moves:
        game = game.play(game.turn, move)
    return game


def refusal(game, *moves):
    """The code with which the last move is refused."""
    game = play(game, *moves[:-1])
    with pytest.raises(IllegalMove) as refused:
        play(game, moves[-1])
    return refused.value.code


def lay(*groups, phase=None):
    return Lay(tuple(tuple(group.split()) for group in groups), phase)


def hit(card, seat=0, group=0, end=None):
    return Hit(card, seat, group, end)


discard = Discard
