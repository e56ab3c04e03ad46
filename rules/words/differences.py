"""How one variant differs from another, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.messages import Message, Words, isolated, listed, plural, say, sentences
from rules.variant.card_scores import SPECIALS
from rules.variant.reading.typed import ranks_in
from rules.variant.schema import SETTINGS, Phase, Variant
from rules.words.list_changes import Change, changes_between
from rules.words.rulebook.effects import action_rule
from rules.words.sheet import explained, score_rows

# Up to this many moves each get a sentence, and a list this short is given whole.
FEW_PHASES = 3
# Past this many new phases, a list that keeps little of the old one is simply another list.
MANY_PHASES = 7
_TEXTS = {
    "name": (say("New name: “{text}”", text=""), say("Removed the name.")),
    "description": (say("New description: “{text}”", text=""), say("Removed the description.")),
    "ages": (say("New ages: “{text}”", text=""), say("Removed the ages.")),
    "minutes": (say("New minutes: “{text}”", text=""), say("Removed the minutes.")),
}


class Difference(NamedTuple):
    path: str
    message: Words


def differences(variant: Variant, base: Variant) -> list[Difference]:
    """What `variant` plays differently from `base`."""
    found = [*_phases(variant, base), *_card_scores(variant, base)]
    rules = explained(variant)
    for path, setting in SETTINGS.items():
        if path in rules and setting.of(variant) != setting.of(base):
            found.append(Difference(path, rules[path]))
            found += _actions(variant, base) if path == "deck.actions" else ()
    return variant.worded(found)


def revisions_apart(variant: Variant, earlier: Variant) -> list[Words]:
    """Every change between two revisions, those to names and notes included."""
    changes = [difference.message for difference in differences(variant, earlier)]
    for path, (new, removed) in _TEXTS.items():
        if (text := getattr(variant, path)) != getattr(earlier, path):
            changes.append(new.changed(text=isolated(text)) if text else removed)
    for note in variant.notes:
        if note not in earlier.notes:
            changes.append(say("New note: “{text}”", text=isolated(note)))
    for note in earlier.notes:
        if note not in variant.notes:
            changes.append(say("Removed the note “{text}”", text=isolated(note)))
    return changes


def phase_conditions(phase: Phase) -> list[Message]:
    """What a phase asks beyond its groups."""
    return list(phase.conditions)


def changed_phases(variant: Variant, base: Variant) -> set[int]:
    """The numbers of the phases that are new or moved, not of those that others pushed along."""
    return {change.number for change in changes_between(_texts(base), _texts(variant))} - {0}


def changed_scores(variant: Variant, base: Variant) -> set[str]:
    """The keys of `score_rows` whose cards cost something else in `base`."""
    scores, others = variant.scoring.cards, base.scoring.cards
    return {
        key
        for key in score_rows(variant)
        for card in ([key] if key in SPECIALS else map(str, ranks_in(key) or ()))
        if scores[card] != others.get(card)
    }


def _texts(variant: Variant) -> list[Words]:
    return [described(phase) for phase in variant.phases]


def described(phase: Phase) -> Words:
    name = [say("“{text}”", text=isolated(phase.name))] if phase.name else []
    if extras := list(filter(None, [*name, *phase.conditions, phase.judged_text])):
        return say("{phase} ({extras})", phase=phase.text, extras=listed(extras, "comma"))
    return phase.text


def _phases(variant: Variant, base: Variant) -> list[Difference]:
    new, old = _texts(variant), _texts(base)
    changes = changes_between(old, new)
    if summary := _summary(old, new, changes):
        return [Difference("phases", summary)]
    moves = [change for change in changes if change.kind == "moved"]
    together = moves if len(moves) > FEW_PHASES else []
    found = [
        Difference(f"phases.{change.number}", _sentence(change, old, new))
        for change in changes
        if change.number and change not in together
    ]
    places = [
        say("{phase} from phase {was} to {now}", phase=new[c.number - 1], was=c.was, now=c.number)
        for c in together
    ]
    if places:
        found.append(Difference("phases", say("Moved: {all}.", all=listed(places, "semicolon"))))
    dropped = [
        say("{phase} (was phase {was})", phase=old[c.was - 1], was=c.was)
        for c in changes
        if not c.number
    ]
    if dropped:
        found.append(Difference("phases", say("Dropped: {all}.", all=listed(dropped))))
    return found


def _summary(old: list[Words], new: list[Words], changes: list[Change]) -> Message | None:
    """One sentence, where it says more than naming each change would."""
    fresh = sum(change.kind in {"replaced", "added"} for change in changes)
    dropped, size = sum(change.kind == "dropped" for change in changes), len(new)
    if dropped > FEW_PHASES and new == old[:size]:
        return plural(
            "Only the first phase is played.", "Only the first {n} phases are played.", size
        )
    if dropped and new == old[:size]:
        return plural(
            "Only the first phase is played, without {rest}.",
            "Only the first {n} phases are played, without {rest}.",
            size,
            rest=listed(old[size:]),
        )
    if size <= FEW_PHASES < dropped:
        every = listed(new, "semicolon")
        return plural("Just {n} phase: {all}.", "Just {n} phases: {all}.", size, all=every)
    keeps_little = fresh > MANY_PHASES and 4 * (size - fresh) < size
    if keeps_little or (fresh == size and dropped > FEW_PHASES):
        ends = {"first": new[0], "last": new[-1]}
        return say("A new list of {size} phases, from {first} to {last}.", size=size, **ends)
    return None


def _sentence(change: Change, old: list[Words], new: list[Words]) -> Message:
    now = {"number": change.number, "phase": new[change.number - 1]}
    if change.kind == "added":
        return say("Phase {number} is added: {phase}.", **now)
    if change.kind == "moved":
        return say("Phase {number} is {phase}, moved from phase {was}.", was=change.was, **now)
    if change.was == change.number:
        return say("Phase {number} is {phase}, not {old}.", old=old[change.was - 1], **now)
    return say("Phase {number} is {phase}, in place of {old}.", old=old[change.was - 1], **now)


def _card_scores(variant: Variant, base: Variant) -> Iterator[Difference]:
    if not any(variant.scoring.cards.values()) and any(base.scoring.cards.values()):
        yield Difference("scoring.cards", say("Leftover cards cost nothing."))
        return
    changed = changed_scores(variant, base)
    for key, (cards, points) in score_rows(variant).items():
        if key in changed:
            is_named = key in SPECIALS or (variant.deck.has_suits and "-" not in key)
            message = (
                say("{card:many} cost {points}.", card=cards, points=points)
                if is_named
                else say("Cards numbered {numbers} cost {points}.", numbers=cards, points=points)
            )
            yield Difference(f"scoring.cards.{key}", message)


def _actions(variant: Variant, base: Variant) -> Iterator[Difference]:
    costs = score_rows(variant)
    for number, (card, action) in enumerate(variant.deck.own_cards.items(), 1):
        if action not in base.deck.actions:
            cost = say("It costs {points}.", points=costs[card][1])
            yield Difference(
                f"deck.actions.{number}", sentences(action_rule(variant, action), cost)
            )
