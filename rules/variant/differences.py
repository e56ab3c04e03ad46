"""How one variant differs from another, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.english import count
from rules.variant.card_scores import SPECIALS
from rules.variant.schema import SETTINGS, Phase, Variant
from rules.variant.sentences import EXPLAINED, score_rows, sentence
from rules.variant.values import number_span

# With more changed phases than this, it is simply another list.
FEW_PHASES = 3


class Difference(NamedTuple):
    path: str
    message: str


def differences(variant: Variant, base: Variant) -> list[Difference]:
    """What `variant` plays differently from `base`."""
    found = [*_phases(variant, base), *_card_scores(variant, base)]
    for path, setting in SETTINGS.items():
        if path in EXPLAINED and setting.of(variant) != setting.of(base):
            found.append(Difference(path, sentence(variant, path)))
    return found


def revisions_apart(variant: Variant, earlier: Variant) -> list[str]:
    """Every change between two revisions, those to names and notes included."""
    changes = [difference.message for difference in differences(variant, earlier)]
    for path in ("name", "description", "ages", "minutes"):
        if (text := getattr(variant, path)) != getattr(earlier, path):
            changes.append(f"New {path}: “{text}”" if text else f"Removed the {path}.")
    changes += [f"New note: “{note}”" for note in variant.notes if note not in earlier.notes]
    changes += [f"Removed the note “{note}”" for note in earlier.notes if note not in variant.notes]
    return changes


def phase_conditions(phase: Phase) -> list[str]:
    """What a phase asks beyond its groups."""
    conditions = [f"{phase.hand_size} cards dealt"] if phase.hand_size else []
    if phase.max_wilds is not None:
        most = phase.max_wilds
        conditions.append(f"at most {count(most, 'Wild')}" if most else "no Wilds")
    return conditions


def _described(phase: Phase) -> str:
    extras = [f"“{phase.name}”"] * bool(phase.name) + phase_conditions(phase)
    return f"{phase.text} ({', '.join(extras)})" if extras else phase.text


def _phases(variant: Variant, base: Variant) -> Iterator[Difference]:
    phases, others = variant.phases, base.phases
    changed = [n for n, (a, b) in enumerate(zip(phases, others, strict=False), 1) if a != b]
    if len(phases) == len(others) and len(changed) <= FEW_PHASES:
        for number in changed:
            new, old = _described(variant.phase(number)), _described(base.phase(number))
            yield Difference(f"phases.{number}", f"Phase {number} is {new}, not {old}.")
    elif not changed and len(phases) < len(others):
        first = "phase is" if len(phases) == 1 else f"{len(phases)} phases are"
        yield Difference("phases", f"Only the first {first} played.")
    elif len(phases) <= FEW_PHASES:
        texts = "; ".join(map(_described, phases))
        yield Difference("phases", f"Just {count(len(phases), 'phase')}: {texts}.")
    else:
        first, last = _described(phases[0]), _described(phases[-1])
        yield Difference("phases", f"A new list of {len(phases)} phases, from {first} to {last}.")


def _card_scores(variant: Variant, base: Variant) -> Iterator[Difference]:
    scores, others = variant.scoring.cards, base.scoring.cards
    if not any(scores.values()) and any(others.values()):
        yield Difference("scoring.cards", "Leftover cards cost nothing.")
        return
    for key, (cards, points) in score_rows(variant).items():
        covered = [key] if key in SPECIALS else map(str, number_span(key) or ())
        if any(scores[card] != others.get(card) for card in covered):
            which = f"{cards}s" if key in SPECIALS else f"Cards numbered {cards}"
            yield Difference(f"scoring.cards.{key}", f"{which} cost {points}.")
