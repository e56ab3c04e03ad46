"""Answers to "does this count?", about loose cards that are in no game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from rules.cards.faces import FACES, JOKER, SKIP, WILD, Card, without
from rules.groups.by_group import Progress
from rules.groups.groups import (
    Group,
    cannot_be_grouped,
    end_names,
    orderings,
    read_groups,
    wild_places,
    with_hit,
    with_swap,
)
from rules.groups.lay_down import (
    NO_COLOR_TWICE,
    check_group,
    check_lay_down,
    phase_allows,
    phase_colors,
    phase_needs,
)
from rules.groups.needs import need_name
from rules.groups.search import Budget, OutOfSteps
from rules.groups.shapes import End, Kind, Need
from rules.groups.slots import slot_name
from rules.groups.solver import Solver
from rules.messages import Words, isolated, listed, plural, quoted, say, sentences
from rules.play.clauses.hitting import check_may_swap_in
from rules.problems import IllegalMove, Unreadable, allowed
from rules.variant import limits
from rules.variant.schema import Phase, Variant
from rules.variant.solvers import solver_for, whole_hand_for

# The settings that can stand between some cards and a phase, each with the way to lift it.
_LIFTED: dict[str, tuple[object, Words]] = {
    "groups.runs_wrap": (True, say("Runs don't wrap here.")),
    "groups.sets_may_match": (True, say("Two sets can't be the same number here.")),
    "groups.same_color_runs": ("any", say("Those runs are too close together here.")),
    "wilds.as_natural": (True, say("Here a wild card is always wild, even in its own place.")),
    "wilds.max_per_group": (None, say("That takes more Wilds than one group may hold here.")),
    "wilds.min_naturals": (0, say("That leaves a group with too few natural cards.")),
}

_BY_NAME = {face.name.upper(): face.id for face in (WILD, JOKER, SKIP)}


@dataclass(frozen=True, slots=True)
class Verdict:
    """A yes comes with the arrangement; a no with the reason, and any setting behind it."""

    answer: bool
    reason: Words
    groups: tuple[Group, ...] = ()
    rule: str | None = None
    short: int | None = None  # The fewest cards that would make it a yes.
    swap: bool = False  # Whether the card may take the place of a Wild.
    judged: str | None = None  # What wasn't checked, since the table judges it.


def read_cards(variant: Variant, cards: object) -> list[Card]:
    """Cards from outside. There may be more copies than the deck has, but no strangers to it."""
    if not isinstance(cards, list | tuple):
        raise Unreadable("bad_cards", say('Give the cards as a list, such as ["R7", "W"].'))
    found = [_BY_NAME.get(card, card) for card in (str(each).strip().upper() for each in cards)]
    like = "QH" if variant.deck.has_suits else "R7"
    for card in found:
        if card not in FACES:
            message = say(
                "{text} isn't a card. Write {card}, W or S.", text=quoted(card), card=like
            )
            raise Unreadable("bad_cards", message)
        if card not in variant.cards.rows:
            raise Unreadable("bad_cards", say("This deck has no {card}.", card=FACES[card].name))
    return found


@contextmanager
def patience() -> Iterator[Budget]:
    """For a question that must get the right answer, or none."""
    try:
        yield Budget(limits.SOLVER_STEPS)
    except OutOfSteps:
        raise Unreadable(
            "too_hard_to_check", say("That is too many cards to check. Use fewer.")
        ) from None


def judge_phase(variant: Variant, phase: Phase, cards: Sequence[Card]) -> Verdict:
    """Can these cards lay `phase` down? Spare cards are allowed, unless it takes a whole hand."""
    phase = variant.as_played(phase)
    verdict = _as_far_as_checked(variant, phase, cards)
    if verdict.answer and variant.laying(phase) == "whole_hand":
        verdict = _as_a_whole_hand(variant, phase, cards)
    elif not verdict.answer and variant.laying(phase) == "by_group":
        verdict = _with_early_groups(variant, phase, cards, verdict)
    if not phase.judged:
        return verdict
    unchecked = say(
        "Only that was checked. The table judges the rest: “{words}”", words=isolated(phase.judged)
    )
    return replace(verdict, reason=sentences(verdict.reason, unchecked), judged=phase.judged)


def _as_far_as_checked(variant: Variant, phase: Phase, cards: Sequence[Card]) -> Verdict:
    solver = solver_for(variant, phase)
    with patience() as budget:
        if piles := solver.sparing_wilds(cards, budget):
            groups = check_lay_down(phase.goal, piles, variant.group_rules)
            return Verdict(True, say("That makes {phase}.", phase=phase.text), groups, short=0)
        short = solver.shortfall(cards, budget)
    if short is None:
        return Verdict(False, say("No cards in this deck make {phase}.", phase=phase.text))
    rule, why = _obstacle(variant, phase, cards, short, budget)
    lack = plural(
        "One card short of {phase}.", "{n} cards short of {phase}.", short, phase=phase.text
    )
    return Verdict(False, sentences(lack, why, *_misfits(variant, cards)), rule=rule, short=short)


def _misfits(variant: Variant, cards: Sequence[Card]) -> list[Words]:
    table = variant.cards
    return [cannot_be_grouped(table.name(card)) for card in table.effects if card in cards]


def _as_a_whole_hand(variant: Variant, phase: Phase, cards: Sequence[Card]) -> Verdict:
    """The card that is to be discarded may be among them or not."""
    every_card = whole_hand_for(variant.changed(going_out="any"), phase)
    with patience() as budget:
        piles = whole_hand_for(variant, phase).settle(cards, budget)
        piles = piles or every_card.settle(cards, budget)
    if piles:
        groups = check_lay_down(phase.goal, piles, variant.group_rules.at_any_length)
        left = [variant.cards.name(card) for card in without(cards, sum(piles, ()))]
        proviso = (
            say("Discard the {card}, and you must have no card left.", card=left[0])
            if left
            else say("It must be your whole hand, but for a card to discard.")
            if variant.kept_to_go_out
            else say("It must be your whole hand.")
        )
        reason = sentences(say("That makes {phase}.", phase=phase.text), proviso)
        return Verdict(True, reason, groups, "lay_down", short=0)
    any_last = whole_hand_for(variant.changed(last_card="any"), phase)
    if piles := any_last.find(cards):
        (last,) = map(variant.cards.name, without(cards, sum(piles, ())))
        return Verdict(
            False, say("That would leave {card:a} to discard.", card=last), rule="last_card"
        )
    spare = say("That holds {phase}, but other cards would be left over.", phase=phase.text)
    return Verdict(False, spare, rule="lay_down")


def _with_early_groups(
    variant: Variant, phase: Phase, cards: Sequence[Card], verdict: Verdict
) -> Verdict:
    _, *alone = Progress(phase.goal, variant.group_rules, {}).next_steps(cards)
    ready = dict.fromkeys(need for need, lay in zip(phase.needs, alone, strict=True) if lay)
    if not ready:
        return verdict
    names = listed((say("{group:a}", group=need_name(need)) for need in ready), "or")
    early = say("You may lay down {groups} already, if you keep two cards.", groups=names)
    return replace(verdict, reason=sentences(verdict.reason, early))


def _obstacle(
    variant: Variant, phase: Phase, cards: Sequence[Card], short: int, budget: Budget
) -> tuple[str | None, Words | None]:
    """The setting without which the cards would make the phase, or else come nearer to it."""
    with suppress(OutOfSteps):  # The count stands without it.
        for missing in sorted({0, short - 1}):
            for rule, why, solver in _lifted(variant, phase):
                if solver.is_within(cards, missing, budget):
                    return rule, why
    return None, None


def _lifted(variant: Variant, phase: Phase) -> Iterator[tuple[str, Words, Solver]]:
    any_wilds = phase.changed(max_wilds=None)
    if phase.max_wilds is not None:
        yield "phases", phase_allows(phase.max_wilds), solver_for(variant, any_wilds)
    if phase.min_wilds:
        freed = phase.changed(min_wilds=None)
        yield "phases", phase_needs(phase.min_wilds), solver_for(variant, freed)
    if phase.max_colors:
        freed = phase.changed(max_colors=None)
        yield "phases", phase_colors(phase.max_colors), solver_for(variant, freed)
    if phase.different_colors and len(phase.needs) > 1:
        yield "phases", NO_COLOR_TWICE, solver_for(variant, phase.changed(different_colors=False))
    if variant.deck.has_suits and variant.groups.aces != "both":
        is_high = variant.groups.aces == "high"
        order = say("Aces are high here.") if is_high else say("Aces are low here.")
        yield "groups.aces", order, solver_for(_with(variant, "groups.aces", "both"), phase)
    for path, (lifted, why) in _LIFTED.items():
        if (freer := _with(variant, path, lifted)) != variant:
            yield path, why, solver_for(freer, phase)
    # Two limits on Wilds may each bind, so that lifting one changes nothing.
    rule = "wilds.min_naturals" if variant.wilds.max_per_group is None else "wilds.max_per_group"
    lenient = solver_for(
        variant.changed(wilds=variant.wilds.changed(min_naturals=1, max_per_group=None)), any_wilds
    )
    yield rule, say("That takes more Wilds than allowed."), lenient


def judge_group(variant: Variant, need: Need, cards: Sequence[Card]) -> Verdict:
    """Do all these cards, in some order, make one such group?"""
    (need,) = variant.needs_as_played((need,))
    if len(cards) < need.size:
        return _as_far_as_checked(variant, Phase.model_construct(needs=(need,)), cards)
    try:
        return Verdict(True, say("That is a group."), (arrangements(variant, need, cards)[-1],))
    except IllegalMove as refusal:
        return _no(refusal)


def judge_extra(variant: Variant, cards: Sequence[Card]) -> Verdict:
    """May a player who is down lay all these cards as one further group?"""
    if misfits := _misfits(variant, cards):
        return Verdict(False, sentences(*misfits))
    any_length, reasons = _with(variant, "groups.extra_cards", True), []
    for need in variant.extra_groups:
        verdict, name = judge_group(any_length, need, cards), need_name(need)
        if verdict.answer:
            reason = say("That makes {group:a}, to lay whenever you could hit.", group=name)
            return replace(verdict, reason=reason)
        reasons.append(
            verdict.reason
            if len(cards) < need.size
            else say("As {group:a}: {reason}", group=name, reason=verdict.reason)
        )
    why_not = sentences(*reasons) or say("There are no extra groups here.")
    return Verdict(False, why_not, rule="groups.extra")


def arrangements(
    variant: Variant, need: Need, cards: Sequence[Card], *, any_length: bool = False
) -> list[Group]:
    """Each way that these cards can go down as one group. Raises `IllegalMove` if none."""
    rules = variant.group_rules.at_any_length if any_length else variant.group_rules
    return allowed(lambda order: check_group(need, order, rules), orderings(need, cards, rules))


def judge_hit(
    variant: Variant, kind: Need | Kind, table: Sequence[Card], card: Card, own: bool | None = None
) -> Verdict:
    """May `card` join the group on the table? `own` says whether the group is the player's."""
    return _on_the_table(_hit, variant, kind, table, card, own)


def judge_swap(
    variant: Variant, kind: Need | Kind, table: Sequence[Card], card: Card, own: bool | None = None
) -> Verdict:
    """May `card` take the place of a Wild in the group on the table?"""
    return _on_the_table(_swap, variant, kind, table, card, own)


def _on_the_table(
    judge: Callable[[Variant, Group, Card], Verdict],
    variant: Variant,
    kind: Need | Kind,
    table: Sequence[Card],
    card: Card,
    own: bool | None,
) -> Verdict:
    (need,) = variant.needs_as_played((kind if isinstance(kind, Need) else Need(kind, len(table)),))
    try:
        groups = _readings(variant, need, table)
    except IllegalMove as refusal:
        reason = sentences(say("Those cards aren't a group."), refusal.message)
        return replace(_no(refusal), reason=reason)
    own_only = variant.hitting.targets == "own"
    if own_only and own is False:
        return Verdict(False, say("That group is someone else's."), rule="hitting.targets")
    verdicts = {group: judge(variant, group, card) for group in groups}
    group = max(groups, key=lambda group: (verdicts[group].answer, verdicts[group].swap))
    verdict = verdicts[group]
    if len({each.reason for each in verdicts.values()}) > 1:
        places = wild_places(group, variant.group_rules.layout)
        meanings = [slot_name(group.slots[place]) for place in places]
        proviso = plural(
            "That is if the Wild is the {meanings}.",
            "That is if the Wilds are the {meanings}.",
            len(meanings),
            meanings=listed(meanings),
        )
        verdict = replace(verdict, reason=sentences(verdict.reason, proviso))
    if variant.by_groups and (verdict.answer or verdict.swap):
        whole = say("Its owner's whole phase must be down, and so must yours.")
        verdict = replace(verdict, reason=sentences(verdict.reason, whole))
    if own_only and own is None and (verdict.answer or verdict.swap):
        reason = sentences(verdict.reason, say("It must be your own group."))
        return replace(verdict, reason=reason, rule="hitting.targets")
    return verdict


def _readings(variant: Variant, need: Need, table: Sequence[Card]) -> list[Group]:
    """A run in order has its Wilds where they stand. Out of order, it may lie several ways."""
    rules = variant.group_rules
    try:
        return read_groups(need, table, rules)[:1]
    except IllegalMove:
        return [read_groups(need, order, rules)[0] for order in orderings(need, table, rules)]


def _hit(variant: Variant, group: Group, card: Card) -> Verdict:
    refusals, fits = [], dict[End | None, Group]()
    for end in group.shape.ends:
        try:
            fits[end] = with_hit(group, card, end, variant.group_rules)
        except IllegalMove as refusal:
            refusals.append(refusal)
    swap = _swap(variant, group, card)
    if fits:
        name = variant.cards.name(card)
        reason = sentences(
            say("The {card} fits at the {end} end.", card=name, end=end_names(list(fits)))
            if None not in fits
            else say("The {card} fits.", card=name),
            swap.answer and say("Or you may swap it for a Wild there."),
        )
        return Verdict(True, reason, (fits.popitem()[1],), swap=swap.answer)
    if swap.answer:
        return replace(swap, answer=False, reason=sentences(swap.reason, say("It isn't a hit.")))
    return Verdict(False, refusals[0].message, (group,), refusals[0].rule or swap.rule)


def _swap(variant: Variant, group: Group, card: Card) -> Verdict:
    name = variant.cards.name(card)
    for index in range(len(group.cards)):
        with suppress(IllegalMove):
            swapped = with_swap(group, card, index, variant.group_rules)
            if not variant.wilds.swap:
                return Verdict(False, say("Wilds can't be swapped here."), (group,), "wilds.swap")
            try:
                check_may_swap_in(variant, group)
            except IllegalMove as refusal:
                return replace(_no(refusal), groups=(group,))
            reason = say("You may swap the {card} for the Wild in its place.", card=name)
            return Verdict(True, reason, (swapped,), swap=True)
    return Verdict(False, say("No Wild in that group stands for {card:a}.", card=name), (group,))


def _with(variant: Variant, path: str, value: object) -> Variant:
    name, key = path.split(".")
    return variant.changed(**{name: getattr(variant, name).changed(**{key: value})})


def _no(refusal: IllegalMove) -> Verdict:
    return Verdict(False, refusal.message, rule=refusal.rule)
