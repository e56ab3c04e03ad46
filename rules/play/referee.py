"""Answers to "does this count?", about loose cards that are in no game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.cards import NUMBER, SKIP, WILD, Card, card_name
from rules.english import count, listed, quoted
from rules.play.groups import Group, check_group, check_lay_down, orderings, read_group, with_hit
from rules.play.search import Budget, OutOfSteps
from rules.play.solver import solver_for
from rules.problems import IllegalMove, Unreadable
from rules.variant import limits
from rules.variant.needs import RUNS, Kind, Need
from rules.variant.schema import Phase, Variant, Wilds

# The settings that can stand between some cards and a phase, each with the way to lift it.
_LIFTED: dict[str, tuple[object, str]] = {
    "groups.runs_wrap": (True, "Runs don't wrap here."),
    "groups.sets_may_match": (True, "Two sets can't be the same number here."),
    "wilds.max_per_group": (None, "That takes more Wilds than one group may hold here."),
    "wilds.min_naturals": (1, "That leaves a group with too few natural cards."),
}


@dataclass(frozen=True, slots=True)
class Verdict:
    """A yes comes with the arrangement; a no with the reason, and any setting behind it."""

    answer: bool
    reason: str
    groups: tuple[Group, ...] = ()
    rule: str | None = None


def read_cards(variant: Variant, cards: object) -> list[Card]:
    """Cards from outside. There may be more copies than the deck has, but no strangers to it."""
    if not isinstance(cards, list | tuple):
        raise Unreadable("bad_cards", 'Give the cards as a list, such as ["R7", "W"].')
    found = [str(card).strip().upper() for card in cards]
    for card in found:
        if card not in NUMBER and card not in {WILD, SKIP}:
            raise Unreadable("bad_cards", f"{quoted(card)} isn't a card. Write R7, W or S.")
        if card in NUMBER and card not in variant.deck.naturals:
            raise Unreadable("bad_cards", f"This deck has no {card_name(card)}.")
    return found


def judge_phase(variant: Variant, phase: Phase, cards: Sequence[Card]) -> Verdict:
    """Can these cards lay `phase` down? Spare cards are allowed."""
    try:
        return _judge_phase(variant, phase, cards, Budget(limits.SOLVER_STEPS))
    except OutOfSteps:
        raise Unreadable(
            "too_hard_to_check", "That is too many cards to check. Use fewer."
        ) from None


def _judge_phase(variant: Variant, phase: Phase, cards: Sequence[Card], budget: Budget) -> Verdict:
    if piles := solver_for(variant, phase).sparing_wilds(cards, budget):
        return Verdict(True, f"That makes {phase.text}.", check_lay_down(phase, piles, variant))
    any_wilds = phase.changed(max_wilds=None)
    if solver_for(variant, any_wilds).find(cards, budget):
        allowed = count(phase.max_wilds, "Wild") if phase.max_wilds else "no Wilds"
        return Verdict(False, f"This phase allows {allowed}.", rule="phases")
    for path, (lifted, reason) in _LIFTED.items():
        if solver_for(_with(variant, path, lifted), phase).find(cards, budget):
            return Verdict(False, reason, rule=path)
    return _short(variant, phase, cards, budget)


def judge_group(variant: Variant, need: Need, cards: Sequence[Card]) -> Verdict:
    """Do all these cards, in some order, make one such group?"""
    try:
        return Verdict(True, "That is a group.", (arrangements(variant, need, cards)[-1],))
    except IllegalMove as refusal:
        return _no(refusal)


def arrangements(variant: Variant, need: Need, cards: Sequence[Card]) -> list[Group]:
    """Each way that these cards can go down as one group. Raises `IllegalMove` if none."""
    groups, refusals = [], []
    for order in orderings(need.kind, cards, variant):
        try:
            groups.append(check_group(need, order, variant))
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not groups:
        raise refusals[0]
    return groups


def judge_hit(variant: Variant, kind: Kind, table: Sequence[Card], card: Card) -> Verdict:
    """May `card` join the group on the table? A run's Wilds are where `table` puts them."""
    try:
        group = read_group(
            kind, table if WILD in table else orderings(kind, table, variant)[0], variant
        )
    except IllegalMove as refusal:
        return replace(_no(refusal), reason=f"Those cards aren't a group. {refusal.message}")
    refusals, fits = [], {}
    for end in ("low", "high") if kind in RUNS else (None,):
        try:
            fits[end] = with_hit(group, card, end, variant)
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not fits:
        return replace(_no(refusals[0]), groups=(group,))
    where = f" at the {listed(fits, 'or')} end" if kind in RUNS else ""
    return Verdict(True, f"The {card_name(card)} fits{where}.", (fits.popitem()[1],))


def _short(variant: Variant, phase: Phase, cards: Sequence[Card], budget: Budget) -> Verdict:
    """Counts the missing cards by lending Wilds until the phase can be made."""
    lenient = variant.changed(wilds=Wilds())
    solver = solver_for(lenient, phase.changed(max_wilds=None))
    for missing in range(phase.size + 1):
        if solver.find([*cards, *[WILD] * missing], budget):
            if missing == 0:
                return Verdict(
                    False, "That takes more Wilds than allowed.", rule="wilds.min_naturals"
                )
            short = "One card" if missing == 1 else f"{missing} cards"
            skips = " A Skip can't be part of a group." * (SKIP in cards)
            return Verdict(False, f"{short} short of {phase.text}.{skips}")
    return Verdict(False, "Each group needs a natural card of its own.", rule="wilds.min_naturals")


def _with(variant: Variant, path: str, value: object) -> Variant:
    name, key = path.split(".")
    return variant.changed(**{name: getattr(variant, name).changed(**{key: value})})


def _no(refusal: IllegalMove) -> Verdict:
    return Verdict(False, refusal.message, rule=refusal.rule)
