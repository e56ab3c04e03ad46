"""Rules that have problems, in the form: which field each is about, and which it can hold."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypeAlias

from games.rulesets.form import FIELDS, RulesForm, score_rows
from games.rulesets.phase_rows import BLANK, Row, typed
from games.rulesets.ways_out import usual_sizes, ways_out
from games.site.errors import Refused
from games.site.languages.presets import shown_preset
from rules import Problem, Unreadable, Variant
from rules.messages import THIS, Message, as_first_said, has_subject, quoted, say
from rules.variant import card_scores
from rules.variant.loading import Validation
from rules.variant.reading.nodes import Entries, Items, Node, Scalar, from_data, from_yaml
from rules.variant.reading.phase_text import read_phase
from rules.variant.reading.typed import line_of_text, word
from rules.variant.report import Report
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS
from rules.variant.setting_types import Choice

Field: TypeAlias = tuple[str, int]


def placed(checked: Validation, text: str, form: RulesForm | None) -> list[dict[str, Any]]:
    """Each problem with its `field` (a name and a place among the filled rows, or else null), what
    to say `beside` that, its `ways_out`, and any way out `for_the_list` as a whole.

    `form` is given if `text` was written from it.
    """
    rows = _rows(checked, text, form)
    sizes = usual_sizes(checked.problems, rows)
    return [
        asdict(problem)
        | {
            "beside": _beside(problem, rows),
            "field": _field(problem.path) or (form and _score_field(problem, text, form)),
            "ways_out": _ways_out(problem, rows, checked.draft),
            "for_the_list": sizes if problem.code == "phase_no_size" else None,
        }
        for problem in (*checked.problems, *_scores_left_out(checked, form))
    ]


def form_showing(text: str, checked: Validation) -> RulesForm:
    """The form for some YAML. A phase that can't be read stays in its row, as it was typed."""
    refusal = Refused(
        422, "unreadable", say("Mend these problems first, or the form would lose them.")
    )
    if checked.draft is None:
        raise refusal
    form = RulesForm.of(checked.draft, checked.extends)
    if checked.fully_read:
        return form
    wrong = {_phase_number(p.path) for p in checked.problems if p.severity == "error"}
    items = _phase_items(text)
    if None in wrong or not isinstance(items, Items):
        raise refusal
    read = dict(zip(checked.phase_numbers, form.phases, strict=True))
    try:
        form.phases = [
            _typed_row(item) if number in wrong else read[number]
            for number, item in enumerate(items.items, 1)
        ]
    except Unreadable:
        raise refusal from None
    return form


def _scores_left_out(checked: Validation, form: RulesForm | None) -> Iterator[Problem]:
    """A card with no row keeps its preset's score, which the form would otherwise not show."""
    if form is None or checked.variant is None:
        return
    scores, numbers = checked.variant.scoring.cards, checked.variant.deck.numbers
    rows = from_data({cards: 0 for cards, _ in form.scores})
    given = card_scores.read_scores(rows, {}, numbers, Report())
    kept = {str(n): scores[str(n)] for n in numbers if str(n) not in given}
    for cards, points in score_rows(kept, checked.variant.dialect):
        message = say(
            "No row scores {cards}, so that stays at {points}, as in {preset}.",
            cards=cards,
            points=points,
            preset=shown_preset(checked.extends).name,
        )
        yield Problem("warning", "score_inherited", {}, card_scores.PATH, None, message)


def _rows(checked: Validation, text: str, form: RulesForm | None) -> list[Row]:
    """The phases as the form shows them, or would. None if they need no mending, or it can't."""
    if checked.variant is None:
        with suppress(Refused):
            return (form or form_showing(text, checked)).phases
    return []


def _ways_out(problem: Problem, rows: list[Row], draft: Variant | None) -> list[dict[str, Any]]:
    number = _phase_number(problem.path) or 0
    if draft is None or not 0 < number <= len(rows):
        return []
    return [way._asdict() for way in ways_out(problem, rows[number - 1], draft)]


def _beside(problem: Problem, rows: list[Row]) -> str:
    """Beside its own field, a problem needs no key name, nor what to type in place of a button."""
    message = as_first_said(problem.message)
    match problem.path.split("."):
        case ["phases", number] if rows and "checkable" in problem.params:
            try:
                read_phase(rows[int(number) - 1]["needs"])
            except Unreadable as refusal:
                return refusal.message
        case ["phases", _, key] if isinstance(message, Message) and key in PHASE_SETTINGS:
            return message.changed(subject=quoted(PHASE_SETTINGS[key].terms.question))
        case ["deck", "actions", _, key] if isinstance(message, Message) and key in ACTION_SETTINGS:
            return message.changed(subject=quoted(ACTION_SETTINGS[key].terms.question))
    return message.changed(subject=THIS) if has_subject(message, problem.path) else message


def _field(path: str) -> Field | None:
    match path.split("."):
        case ["phases", number] if number.isdecimal():
            return "phase.needs", int(number) - 1
        case ["phases", number, key] if number.isdecimal():
            return f"phase.{key}", int(number) - 1
        case ["deck", "actions", number, *key] if number.isdecimal():
            return f"action.{key[0] if key else 'name'}", int(number) - 1
        case ["notes", number] if number.isdecimal():
            return "note", int(number) - 1
    return (path, 0) if path in FIELDS else None


def _score_field(problem: Problem, text: str, form: RulesForm) -> Field | None:
    """The form writes its rows of scores in order, a line each, below the line that names them."""
    if not problem.path.startswith(f"{card_scores.PATH}.") or problem.line is None:
        return None
    place = problem.line - text.split("\n").index("  cards:") - 2
    if place >= len(form.scores):
        return None
    is_about_points = "other" not in problem.params and _names_cards(form.scores[place][0])
    return "score.points" if is_about_points else "score.cards", place


def _names_cards(text: str) -> bool:
    report = Report()
    card_scores.read_scores(from_data({text: 0}), {}, range(0), report)
    return report.valid


def _phase_items(text: str) -> Node | None:
    file = from_yaml(text)
    entries = file.entries if isinstance(file, Entries) else []
    return next((value for key, value in entries if word(key.text) == "phases"), None)


def _phase_number(path: str) -> int | None:
    section, *rest = path.split(".")
    return int(rest[0]) if section == "phases" and rest and rest[0].isdecimal() else None


def _typed_row(item: Node) -> Row:
    entries = item.entries if isinstance(item, Entries) else []
    given = {word(key.text): value for key, value in entries}
    if not given or len(given) < len(entries) or not given.keys() <= PHASE_SETTINGS.keys():
        given = {"needs": item}
    row = {**BLANK, **{key: _typed_field(key, value) for key, value in given.items()}}
    # The form drops a blank row, and on its one line, two phases might pass for one.
    if not row["needs"].strip() or any(isinstance(v, Scalar) and v.folded for v in given.values()):
        raise Unreadable("not_a_row", say("This phase doesn't fit in a row."))
    return row


def _typed_field(key: str, value: Node) -> str:
    """A tick box or a menu has no room for the many ways to write its answers."""
    kind = PHASE_SETTINGS[key].kind
    return typed(key, kind.read(value)) if isinstance(kind, Choice) else line_of_text(value)
