"""One tap past a phase's problem, so that no phase ever blocks a sheet.

Each way out gives the whole row afresh, and loses none of what was typed in it.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from games.rulesets.phase_rows import CONDITIONS, Row, read_row, row_of, to_type, typed
from rules import Problem, Unreadable, Variant
from rules.groups.needs import in_words
from rules.groups.shapes import Need
from rules.messages import listed, quoted, say, translated
from rules.variant import limits
from rules.variant.reading.phase_text import read_phase
from rules.variant.schema import PHASE_SETTINGS, Phase

# For a phase whose cards no one could count.
ANY_CARDS = {
    size: to_type(in_words((Need("cards", size),)))
    for size in range(limits.GROUP_SIZE, limits.PHASE_CARDS + 1)
}


class WayOut(NamedTuple):
    """With its `needs` blank, the author is asked for one of `ANY_CARDS`."""

    label: str
    row: Row
    hand_size: int | None = None  # For the whole game.


def ways_out(problem: Problem, row: Row, draft: Variant) -> list[WayOut]:
    if problem.severity != "error":
        return []
    if settled := list(_one_or_the_other(row)):
        return settled
    if problem.path.count(".") > 1:  # About one of the other fields, which it names.
        return []
    texts, checkable = problem.params.get("readings", ()), problem.params.get("checkable")
    readings = [WayOut(text, row | {"needs": to_type(text)}) for text in texts]
    try:
        phase = read_row(row)
    except Unreadable:
        return [*readings, *_judged(row, row["needs"], checkable and to_type(checkable))]
    if problem.code == "phase_too_big":
        return list(_bigger_deal(problem, row, phase, draft)) or _judged_whole(row, phase, None)
    return readings + _judged_whole(row, phase, ANY_CARDS[phase.size])


def usual_sizes(problems: Iterable[Problem], rows: list[Row]) -> dict[str, Any] | None:
    """One way out for all the phases that leave sizes out: new `texts`, by those in their rows."""
    if not any(problem.code == "phase_no_size" for problem in problems):
        return None
    # Problems stop at a limit, so the rows themselves are asked.
    typed_texts = (row["needs"].strip() for row in rows[: limits.PHASES])
    texts = {text: to_type(sized) for text in typed_texts if (sized := _with_usual_sizes(text))}
    label = say("Use sets of 3 and runs of 4 in the whole list")
    return {"label": label, "texts": texts} if texts else None


def _with_usual_sizes(text: str) -> str | None:
    try:
        read_phase(text)
    except Unreadable as refusal:
        if refusal.code == "phase_no_size":
            return next(iter(refusal.params.get("readings", ())), None)
    return None


def _one_or_the_other(row: Row) -> Iterator[WayOut]:
    """Where the words say one thing and a field says another."""
    try:
        said = read_phase(row["needs"]).keys
        by_words = read_row(row | dict.fromkeys(said, ""))
        by_fields = read_row(row | {"needs": by_words.exact_text})
    except Unreadable:
        return
    given = [key for key in said if row[key].strip()]
    if clashes := [key for key in given if getattr(by_fields, key) != said[key]]:
        kept = {key: typed(key, getattr(by_fields, key)) for key in clashes}
        fields = [
            say("{field}: {value}", field=PHASE_SETTINGS[key].terms.question, value=row[key])
            for key in clashes
        ]
        words, answers = map(quoted, translated([row["needs"], listed(fields)]))
        yield WayOut(say("Keep {what}", what=words), row | dict.fromkeys(clashes, ""))
        yield WayOut(say("Keep {what}", what=answers), row_of(by_words) | kept)


def _bigger_deal(problem: Problem, row: Row, phase: Phase, draft: Variant) -> Iterator[WayOut]:
    cards = draft.dealt_for(phase) + problem.params["needs"] - problem.params["most"]
    if cards not in limits.HAND:
        return
    if phase.hand_size:  # It may be in the words.
        row = row_of(phase.changed(hand_size=None))
    if draft.advance.order == "fixed":
        label = say("Deal {cards} cards for this phase", cards=cards)
        yield WayOut(label, row | {"hand_size": str(cards)})
    else:  # Cards are dealt before a phase is picked.
        yield WayOut(say("Deal {cards} cards in every round", cards=cards), row, cards)


def _judged_whole(row: Row, phase: Phase, checkable: str | None) -> list[WayOut]:
    """For a phase that reads well, but can't be made. Its conditions may be why."""
    if phase.text == checkable and not _has_conditions(phase):
        return []
    asked = phase.changed(name=None, hand_size=None, judged=None)
    # What was typed stands, unless it says more or less than the table is to judge.
    words = row["needs"] if read_row({"needs": row["needs"]}) == asked else asked.wording
    return _judged(row_of(phase) | dict.fromkeys(CONDITIONS, ""), words, checkable)


def _has_conditions(phase: Phase) -> bool:
    return any(row_of(phase)[key] for key in CONDITIONS)


def _judged(row: Row, words: str, checkable: str | None) -> list[WayOut]:
    """The words become the author's own, and so are in their language."""
    judged = listed(filter(None, [translated(words).strip(), row["judged"].strip()]), "semicolon")
    if not 0 < len(judged) <= limits.PHASE_TEXT:
        return []
    label = say("Let the table judge it")
    return [WayOut(label, row | {"needs": checkable or "", "judged": judged})]
