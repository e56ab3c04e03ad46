"""How hard one phase is, for a player alone with the deck."""

import random
import statistics
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from rules.bots.aims import whole_hand_aim
from rules.bots.collecting import STYLES, Style, spare_card, wants_discard, wants_to_buy
from rules.cards.faces import Card
from rules.effort import checkpoint
from rules.play.clauses.drawing import rule_against_taking
from rules.play.shuffle import quick
from rules.playtest import weights
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import layable, solver_for

PLAY_OUTS = 2000
DEALS = 100_000
MOST_TURNS = 48
# A whole hand takes a search where other phases take a sum, so it is tried less often.
WHOLE_HAND_PLAY_OUTS = 200
WHOLE_HAND_DEALS = 4000
LOT = 10  # Deals are counted so many at a time.
_DEALS_TO_A_SEED = 500
_BITS_TO_A_FLIP = 64  # What one call of `random` takes from its generator.


class PlayOut(NamedTuple):
    turns: int
    flips: int


def play_outs_for(variant: Variant, phase: Phase) -> int:
    return WHOLE_HAND_PLAY_OUTS if variant.laying(phase) == "whole_hand" else PLAY_OUTS


def deals_for(variant: Variant, phase: Phase) -> int:
    """None are needed where no fresh hand could hold the phase."""
    is_whole = variant.laying(phase) == "whole_hand"
    if phase.size > variant.dealt_for(phase) or (is_whole and not variant.kept_to_go_out):
        return 0
    return WHOLE_HAND_DEALS if is_whole else DEALS


def turns_to_make(
    variant: Variant, phase: Phase, bot: str, seed: int, most: int = PLAY_OUTS
) -> tuple[float, float]:
    """The mean turns until the phase can be laid down, and the standard error of that mean."""
    tries = min(most, play_outs_for(variant, phase))
    turns = [played.turns for played, _ in islice(play_outs(variant, phase, bot, seed), tries)]
    return statistics.fmean(turns), statistics.stdev(turns) / tries**0.5


def play_outs(
    variant: Variant, phase: Phase, bot: str, seed: int, flips: int = 0
) -> Iterator[tuple[PlayOut, int]]:
    """Each with its work. They go on from earlier ones that turned up so many cards."""
    player, chance = _Player(variant, phase, STYLES[bot]), random.Random(seed)
    work = weights.of_a_turn(variant, phase)
    chance.getrandbits(_BITS_TO_A_FLIP * flips)
    while True:
        pile = _Pile(variant.deck.cards, chance)
        turns = player.play_out(pile)
        yield PlayOut(turns, pile.flips), round(turns * work)


def deals(variant: Variant, phase: Phase, start: int, seed: int) -> Iterator[tuple[int, int]]:
    """How many of each lot of fresh hands hold the phase already, and the work of finding out.

    A whole hand must do so with every card. The one drawn is then discarded, where rules allow it.
    """
    is_whole = variant.laying(phase) == "whole_hand"
    can_lay = layable(variant.changed(going_out="any") if is_whole else variant, phase)
    work = round(LOT * weights.of_a_deal(variant, phase))
    cards, size = variant.deck.cards, variant.dealt_for(phase)
    first, skipped = divmod(start, _DEALS_TO_A_SEED)
    for part in count(first):
        hands = islice(
            chain.from_iterable(_dealt_out(cards, size, f"{seed}:{part}")), skipped, None
        )
        made = map(bool, map(can_lay, hands))
        for _ in range(skipped, _DEALS_TO_A_SEED, LOT):
            checkpoint()
            yield sum(islice(made, LOT)), work
        skipped = 0


def _dealt_out(cards: Sequence[Card], size: int, seed: str) -> Iterator[Iterator[Sequence[Card]]]:
    """The hands of one shuffle after another."""
    shuffle = quick(random.Random(seed))
    while True:
        yield zip(*[iter(shuffle(cards, 0))] * size, strict=False)


class _Pile:
    """It is shuffled only as far as it is turned up."""

    def __init__(self, cards: Sequence[Card], chance: random.Random) -> None:
        self.cards, self.used, self.flips = list(cards), list[Card](), 0
        self._roll = chance.random

    def flipped(self) -> Card:
        cards = self.cards
        if not cards:
            cards.extend(self.used)
            self.used.clear()
        self.flips += 1
        return cards.pop(int(self._roll() * len(cards)))


class _Player:
    """Holds what is the same in every play-out."""

    def __init__(self, variant: Variant, phase: Phase, style: Style) -> None:
        self._variant, self._phase, self._style = variant, phase, style
        self._solver, self._can_lay = solver_for(variant, phase), layable(variant, phase)
        self._is_whole = variant.laying(phase) == "whole_hand"
        self._room = phase.size + variant.kept_beside(phase)
        self._sizes = variant.buying.hands(variant.dealt_for(phase))
        self._barred = {
            card for card in {*variant.deck.cards} if rule_against_taking(variant, card)
        }

    def play_out(self, pile: _Pile) -> int:
        """Each turn offers a new face-up card, or the pile. With buying, one is for sale first."""
        variant, phase, style, solver = self._variant, self._phase, self._style, self._solver
        flipped, used, sizes = pile.flipped, pile.used, self._sizes
        hand = [flipped() for _ in range(sizes[0])]
        for turn in range(1, MOST_TURNS):
            checkpoint()
            if self._is_whole:
                solver = whole_hand_aim(variant, phase, hand, len(hand) + 1)
            if len(hand) < sizes[-1] and len(pile.cards) + len(used) > sizes.step:
                used.append(card := flipped())
                is_for_sale = card not in self._barred
                if is_for_sale and wants_to_buy(style, variant, phase, solver, hand, card, turn):
                    hand += [used.pop(), *(flipped() for _ in range(variant.buying.penalty))]
            card = flipped()
            if card in self._barred or not wants_discard(style, solver, hand, card, turn):
                used.append(card)
                card = flipped()
            hand.append(card)
            if len(hand) >= self._room and self._can_lay(hand):
                return turn
            if self._is_whole:
                solver = whole_hand_aim(variant, phase, hand, len(hand))
            used.append(spare_card(style, solver, hand, variant.costs))
            hand.remove(used[-1])
        return MOST_TURNS
