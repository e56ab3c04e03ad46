"""What holds at every moment of every game. Each check takes the moments of one."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

from rules import IllegalMove, move_data, read_move
from rules.cards.faces import FACES
from rules.groups.groups import orderings
from rules.play import events
from rules.play.game import replay
from rules.play.moves import (
    Answer,
    ChoosePhase,
    Discard,
    Draw,
    Hit,
    Judge,
    Lay,
    LayExtra,
    Save,
    Swap,
)
from rules.play.public import own_part, public_part, seen
from rules.play.shuffle import seed_hash
from rules.stored.games import read_events, read_state, write_events, write_state
from rules.stored.record import Record
from rules.stored.upgrades import GAME_FORMAT

LONGEST_SWAP = 12


def check_cards_and_movers(games):
    for game in games:
        state, variant = game.state, game.variant
        deck = variant.deck.at(state.started_with)
        laid = [group.cards for groups in state.groups for group in groups]
        heaps = [*state.hands, *state.saved, *state.discard_piles, *laid]
        assert Counter(sum(heaps, state.pile + state.set_aside)) == Counter(deck.cards)
        assert max(state.turns) <= variant.stalemate_turns + variant.last_turn
        movers = [seat for seat in range(len(state.hands)) if game.legal(seat)]
        assert movers == list(game.to_act)
        assert (game.turn in movers) == (game.status == "playing")
        assert len(movers) <= 1 or state.pending
    assert game.winners


def check_legal(games, samples=5):
    kinds = [
        games,
        [game for game in games if game.state.groups[game.turn] and game.state.step == "play"],
        [game for game in games if game.state.pending or game.state.sent_back],
    ]
    for game in (game for kind in kinds for game in kind[:: len(kind) // samples + 1]):
        for seat in range(len(game.scores)) if game.state.pending else [game.turn]:
            legal = game.legal(seat)
            assert all(_is_accepted(game, seat, read_move(move_data(move))) for move in legal)
            accepted = [move for move in _every_move(game, seat) if _is_accepted(game, seat, move)]
            listed = [
                move
                for move in legal
                if not isinstance(move, Lay | LayExtra) and getattr(move, "index", 0) < LONGEST_SWAP
            ]
            assert sorted(map(str, accepted)) == sorted(map(str, listed))
            assert {_lone_group(move) for move in legal} >= _lone_groups(game, seat)


def check_replay(games, players):
    stored = []
    for number, game in enumerate(games):
        stored += read_events(write_events(game.events), GAME_FORMAT)
        if number % 25 == 0 or game.status == "finished" or game.state.step in ("judge", "offer"):
            assert read_state(write_state(game.state), GAME_FORMAT) == game.state
        if number % 25 == 0 or game.status == "finished":
            assert replay(game.variant, players, stored) == game.state


def check_secrecy(games, chance):
    """Nothing that a seat is shown changes, if all that is hidden from it does."""
    for game in games:
        seat = chance.choice([game.turn, 0])
        for onlooker in (seat, None):
            disguised = [_disguised(event, onlooker) for event in game.events]
            assert seen(disguised, onlooker) == seen(game.events, onlooker)
        if game.status == "playing":
            twin = replace(game, state=_reshuffled(game.state, seat, chance))
            assert twin.view(seat) == game.view(seat)
            assert _shown(twin, seat) == _shown(game, seat)


def record_of(games, players, seed):
    games = list(games)
    return Record(
        seed=str(seed),
        seed_hash=seed_hash(str(seed)),
        names=["a"] * len(games[-1].scores),
        players=players,
        rules=games[0].variant,
        events=[event for game in games for event in game.events],
    ).to_data()


def _every_move(game, seat):
    """A pile is named, or left out, only where that makes a difference or is plainly wrong."""
    variant, state = game.variant, game.state
    cards = {*state.hands[seat], *state.saved[seat], "W", "S", variant.cards.naturals[0]}
    seats, piles = range(-1, len(state.hands) + 1), len(state.discard_piles)
    yield from (Draw("pile"), Draw("discard"), Draw("saved"))
    yield from (Draw("discard", pile) for pile in range(-1, piles + 1) if piles > 1 or pile)
    yield from (Draw("saved", card=card) for card in cards)
    for decision in range(max(state.decisions - 1, 0), state.decisions + 2):
        yield from (Judge(True, decision), Judge(False, decision))
        yield from (Answer("buy", decision), Answer("pass", decision))
    yield from (ChoosePhase(number) for number in range(5))
    yield from map(Save, cards)
    for card, target, pile in product(cards, [None, *seats], [None, *range(-1, piles + 1)]):
        has_a_choice = variant.discards.started > 1 and card not in variant.cards.effects
        if has_a_choice or pile not in range(piles):
            yield Discard(card, target, pile)
    for card, owner, group in product(cards, seats, range(-1, max(map(len, state.groups)) + 1)):
        yield from (Hit(card, owner, group, end) for end in (None, "low", "high"))
        places = range(-1, LONGEST_SWAP) if variant.wilds.swap else ()
        yield from (Swap(card, owner, group, index) for index in places)


def _lone_group(move):
    """Which group a move lays down, if it is just one."""
    if isinstance(move, LayExtra):
        return "extra", move.need
    if isinstance(move, Lay) and sum(map(bool, move.groups)) == 1:
        return move.phase, next(place for place, cards in enumerate(move.groups) if cards)
    return None


def _lone_groups(game, seat):
    """By trying every choice of cards."""
    variant, view, moves = game.variant, game.view(seat), []
    if len(view.hand) > 10 or not (view.to_move and view.step == "play"):
        return set()

    def piles(need):
        for cards in set(combinations(view.hand, need.size)):
            yield from orderings(need, cards, variant.group_rules)

    for place, need in enumerate(variant.extra_groups if view.is_down else ()):
        moves += [LayExtra(cards, place) for cards in piles(need)]
    for number in () if view.is_down else variant.by_groups:
        needs, named = variant.phase(number).needs, None if view.phases[seat] else number
        for place, need in enumerate(needs if view.phases[seat] in (None, number) else ()):
            empty = ((),) * len(needs)
            moves += [Lay((*empty[:place], c, *empty[place + 1 :]), named) for c in piles(need)]
    return {_lone_group(move) for move in moves if _is_accepted(game, seat, move)}


def _is_accepted(game, seat, move):
    try:
        return bool(game.play(seat, move))
    except IllegalMove:
        return False


def _shown(game, seat):
    return json.dumps(public_part(game) | own_part(game, seat))


def _reshuffled(state, seat, chance):
    state, others = state.copy(), set(range(len(state.hands))) - {seat}
    held = [card for other in others for card in state.hands[other] + state.saved[other]]
    hidden = chance.sample([*state.pile, *held], len(state.pile) + len(held))
    state.hands, state.saved = (
        tuple(
            tuple(hidden.pop() for _ in cards) if other in others else cards
            for other, cards in enumerate(each_seat)
        )
        for each_seat in (state.hands, state.saved)
    )
    state.pile = tuple(hidden)
    state.bids = tuple(bidder for bidder in state.bids if bidder == seat)
    return state


def _disguised(event, seat):
    """With other cards, or another answer, wherever this seat may not know them."""

    def others(cards):
        return tuple(next(face for face in FACES if face != card) for card in cards)

    match event:
        case events.Dealt():
            hands = tuple(h if s == seat else others(h) for s, h in enumerate(event.hands))
            return replace(event, hands=hands, pile=others(event.pile))
        case events.Reshuffled():
            return replace(event, pile=others(event.pile))
        case events.Drew(source="pile" | "saved") | events.Saved() if event.seat != seat:
            return replace(event, card=others([event.card])[0])
        case events.Took() if event.seat != seat:
            return replace(event, cards=others(event.cards))
        case events.Answered() if event.seat != seat:
            return replace(event, buys=not event.buys)
    return event
