"""Round results, reported from real cards, that the rules say can't have happened."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.cards.faces import DRAWS, WILD, Card, rank
from rules.memory import remembered
from rules.messages import Words, listed, plural, say
from rules.scoring.standings import Player, Result, winning_phase
from rules.variant import limits
from rules.variant.schema import Phase, Variant


class Slip(NamedTuple):
    code: str
    message: Words


class Claim(NamedTuple):
    """One player's side of a round. `faces` are cards without their colors: "7", "W"."""

    name: str
    player: Player
    result: Result
    cards: Sequence[Card] = ()
    faces: Sequence[str] = ()


def slips(variant: Variant, claims: Sequence[Claim], *, is_playoff: bool = False) -> list[Slip]:
    found = []
    out = [claim.name for claim in claims if claim.result.went_out]
    if len(out) > 1:
        message = (
            say(
                "Of {names}, only the first one out went out. Mark the others as down.",
                names=listed(out),
            )
            if variant.last_turn
            else say("Only one player can go out, but {names} did.", names=listed(out))
        )
        found.append(Slip("two_out", message))
    if is_playoff and not out:
        tied = listed(claim.name for claim in claims)
        found.append(
            Slip("no_one_out", say("No one went out, so {names} would share the win.", names=tied))
        )
    winners = [] if is_playoff else won_on_the_spot(variant, claims)
    final = Player(len(variant.phases), ())
    for claim in claims:
        own = claim._replace(player=final) if is_playoff else claim
        found += _play_slips(variant, own, is_cut_short=bool(winners))
        found += [] if winners else _hand_slips(variant, own)
    return found + _race_slips(variant, claims, winners) + _deck_slips(variant, claims)


def won_on_the_spot(variant: Variant, claims: Sequence[Claim]) -> list[Claim]:
    return [
        claim
        for claim in claims
        if claim.result.laid_down and _phase(claim) == winning_phase(variant, claim.player)
    ]


def least_without_laying(variant: Variant, player: Player) -> int:
    """The lowest cost of what someone who isn't down still holds."""
    phases = map(variant.phase, player.remaining or [player.phase or 1])
    return sum(_costs(variant)[: min(_fewest_held(variant, phase) for phase in phases)])


def _phase(claim: Claim) -> int:
    return claim.player.phase or claim.result.phase or claim.player.remaining[0]


def _fewest_held(variant: Variant, phase: Phase) -> int:
    """By someone who isn't down. All but one of their groups may be on the table."""
    sizes = sorted(need.size for need in phase.needs)
    laid = sum(sizes[1:]) if variant.laying(phase) == "by_group" else 0
    return max(variant.dealt_for(phase) - laid, 1)


def _most_held(variant: Variant, phase: Phase) -> int | None:
    """None where cards are forced on players, since those that do it can come round again."""
    if variant.deck.effects.intersection(DRAWS):
        return None
    dealt, buys = variant.dealt_for(phase), variant.buying.left_after(0)
    bought = limits.MOST_HELD if buys is None else buys * (1 + variant.buying.penalty)
    return min(dealt + bought, limits.MOST_HELD)


def _race_slips(variant: Variant, claims: Sequence[Claim], winners: list[Claim]) -> list[Slip]:
    """A win on the spot ends the round, and so does going out, unless there is a last turn."""
    enders = [
        claim.name
        for claim in claims
        if claim in winners or (claim.result.went_out and not variant.last_turn)
    ]
    if not winners or len(enders) == 1:
        return []
    message = say(
        "Laying down the last phase wins on the spot, so only one of {names} ended this round.",
        names=listed(enders),
    )
    return [Slip("won_already", message)]


def _deck_slips(variant: Variant, claims: Sequence[Claim]) -> list[Slip]:
    rows, deck = variant.cards.rows, variant.deck.cards
    cards = [card for claim in claims for card in claim.cards]
    labels = [rows[card].label for card in cards] + [f for claim in claims for f in claim.faces]
    # Each count as (held, in the deck, what). A card with no color is counted by its label alone.
    counts = [
        (
            held,
            deck.count(card),
            plural("{n} {card}", "{n} {card:many}", held, card=rows[card].name),
        )
        for card, held in Counter(cards).items()
        if rows[card].color
    ]
    for label, held in Counter(labels).items():
        face = next(face for face in rows.values() if face.label == label)
        what = (
            plural(
                "{n} card numbered {rank}",
                "{n} cards numbered {rank}",
                held,
                rank=rank(face.number),
            )
            if face.color
            else plural("{n} {card}", "{n} {card:many}", held, card=face.name)
        )
        counts.append((held, sum(rows[card].label == label for card in deck), what))
    return [
        Slip(
            "too_many_copies", say("That is {held}, and the deck has {most}.", held=what, most=most)
        )
        for held, most, what in counts
        if held > most
    ]


def _play_slips(variant: Variant, claim: Claim, *, is_cut_short: bool) -> list[Slip]:
    name, player, result = claim.name, claim.player, claim.result
    found = []
    if result.went_out and not result.laid_down:
        found.append(
            Slip("out_not_down", say("{name} can't go out without laying down.", name=name))
        )
    if result.laid_down and player.remaining and result.phase not in player.remaining:
        message = say("{name} has done phase {phase} already.", name=name, phase=result.phase)
        found.append(Slip("phase_done", message))
    if not is_cut_short and _should_be_out(variant, claim):
        message = say(
            "Phase {phase} takes a whole hand, so {name} can't lay it down without going out.",
            name=name,
            phase=_phase(claim),
        )
        found.append(Slip("whole_hand_not_out", message))
    return found


def _should_be_out(variant: Variant, claim: Claim) -> bool:
    result = claim.result
    if not result.laid_down or result.went_out or _phase(claim) not in variant.whole_hands:
        return False
    # The card that is kept to discard may be hit by a floater, or swapped for a barred Wild.
    can_bar_itself = variant.wilds.swap and WILD.id not in variant.last_cards
    if variant.going_out == "float" or (variant.kept_to_go_out and can_bar_itself):
        return False
    return not variant.last_turn or bool(result.points or claim.cards or claim.faces)


def _hand_slips(variant: Variant, claim: Claim) -> list[Slip]:
    name, result, cards = claim.name, claim.result, [*claim.cards, *claim.faces]
    most = _most_held(variant, variant.phase(_phase(claim)))
    if result.went_out and (result.points or cards):
        message = say("{name} went out, so has no cards left to count.", name=name)
        return [Slip("out_with_cards", message)]
    if most is not None and len(cards) > most:
        message = say("{name} can't hold more than {most} cards.", name=name, most=most)
        return [Slip("too_many_cards", message)]
    if not cards and not _can_cost(variant, most, result.points):
        message = plural(
            "No hand adds up to {name}'s {n:,} point under these rules.",
            "No hand adds up to {name}'s {n:,} points under these rules.",
            result.points,
            name=name,
        )
        return [Slip("impossible_points", message)]
    return []


def _costs(variant: Variant) -> list[int]:
    return sorted(variant.costs[card] for card in variant.deck.cards)


def _can_cost(variant: Variant, most_cards: int | None, points: int) -> bool:
    lowest, totals = _possible_totals(variant, most_cards)
    return points >= lowest and bool(totals >> (points - lowest) & 1)


@remembered
def _possible_totals(variant: Variant, most_cards: int | None) -> tuple[int, int]:
    """A floor, and a number whose bit t says that a hand can cost t more than that."""
    costs = _costs(variant)
    lowest = sum(points for points in costs[:most_cards] if points < 0)
    reach = [1 << -lowest] * ((most_cards or 0) + 1)  # By hands of up to so many cards.
    steps = [(n, n - 1) for n in range(most_cards, 0, -1)] if most_cards else [(0, 0)]
    for points in costs:
        for more, fewer in steps:
            reach[more] |= reach[fewer] << points if points > 0 else reach[fewer] >> -points
    return lowest, reach[-1]
