"""Round results, reported from real cards, that the rules say can't have happened."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.cards import Card, card_name
from rules.english import count, listed
from rules.play.standings import Player, Result
from rules.variant.schema import Variant


class Slip(NamedTuple):
    code: str
    message: str


class Claim(NamedTuple):
    """One player's side of a round. `cards` is empty where only points were given."""

    name: str
    player: Player
    result: Result
    cards: Sequence[Card] = ()


def slips(variant: Variant, claims: Sequence[Claim], *, is_playoff: bool = False) -> list[Slip]:
    found = []
    out = [claim.name for claim in claims if claim.result.went_out]
    if len(out) > 1:
        found.append(Slip("two_out", f"Only one player can go out, but {listed(out)} did."))
    final = Player(len(variant.phases), ())
    for claim in claims:
        found += _own_slips(variant, claim._replace(player=final) if is_playoff else claim)
    supply = Counter(variant.deck.cards)
    for card, held in Counter(card for claim in claims for card in claim.cards).items():
        if held > supply[card]:
            message = f"That is {count(held, card_name(card))}, and the deck has {supply[card]}."
            found.append(Slip("too_many_copies", message))
    return found


def hand_size(variant: Variant, player: Player) -> int:
    return variant.dealt_for(variant.phase(player.phase or 1))


def least_without_laying(variant: Variant, player: Player) -> int:
    """The lowest cost of a whole hand, which is what someone who didn't lay down still holds."""
    return sum(_costs(variant)[: hand_size(variant, player)])


def _own_slips(variant: Variant, claim: Claim) -> list[Slip]:
    name, player, result, cards = claim
    most = hand_size(variant, player)
    found = []
    if result.went_out and not result.laid_down:
        found.append(Slip("out_not_down", f"{name} can't go out without laying down."))
    if result.went_out and (result.points or cards):
        found.append(Slip("out_with_cards", f"{name} went out, so has no cards left to count."))
    elif len(cards) > most:
        found.append(Slip("too_many_cards", f"{name} can't hold more than {most} cards."))
    elif not cards and result.points not in _possible_totals(variant, most):
        found.append(
            Slip(
                "impossible_points",
                f"No hand adds up to {name}'s {count(result.points, 'point')} under these rules.",
            )
        )
    if result.laid_down and player.remaining and result.phase not in player.remaining:
        found.append(Slip("phase_done", f"{name} has done phase {result.phase} already."))
    return found


def _costs(variant: Variant) -> list[int]:
    return sorted(variant.scoring.costs[card] for card in variant.deck.cards)


@lru_cache(maxsize=64)
def _possible_totals(variant: Variant, most_cards: int) -> frozenset[int]:
    # Bit t of `reach[n]` says that n cards can cost t, with every cost raised by `lift` to be ≥ 0.
    costs = _costs(variant)
    lift, reach = max(-costs[0], 0), [1] + [0] * most_cards
    for points in costs:
        for cards in range(most_cards, 0, -1):
            reach[cards] |= reach[cards - 1] << (points + lift)
    return frozenset(
        total - cards * lift
        for cards, totals in enumerate(reach)
        for total, bit in enumerate(reversed(f"{totals:b}"))
        if bit == "1"
    )
