"""A phase as one row of the editor's form: the text in each of its fields."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from games.rulesets.typable import Typable
from rules.dialects import PHASE_10, Dialect
from rules.groups.goals import Goal
from rules.messages import Words, in_dialect, say
from rules.variant.reader import read_one_phase
from rules.variant.schema import PHASE_SETTINGS, Phase
from rules.variant.setting_types import Choice, Text, Whole, YesNo
from rules.variant.settings import Setting

Row: TypeAlias = dict[str, str]
BLANK: Mapping[str, str] = dict.fromkeys(PHASE_SETTINGS, "")
# The keys that a lay-down answers to, beside its groups.
CONDITIONS = tuple(key for key in PHASE_SETTINGS if key in Goal._fields and key != "needs")
_WHEN_BLANK = {
    "hand_size": say("As usual"),
    "lay_down": say("As usual"),
    "judged": say("Such as: The colors must alternate."),
}


class Extra(NamedTuple):
    """One of a row's labelled fields."""

    key: str
    label: str
    widget: str
    value: str
    hint: str
    options: tuple[tuple[str, str], ...] = ()


def row_of(phase: Phase, dialect: Dialect = PHASE_10) -> Row:
    row = {key: typed(key, getattr(phase, key)) for key in PHASE_SETTINGS if key != "needs"}
    return {"needs": to_type(phase.exact_text, dialect), **row}


def to_type(words: str, dialect: Dialect = PHASE_10) -> str:
    """The site's words for a phase, as that game and its reader have them, if they read back."""
    return in_dialect(dialect, Typable(words, read_one_phase))


def read_row(row: Row) -> Phase:
    """Raises `Unreadable`."""
    return read_one_phase({key: text for key, text in row.items() if text.strip()} or "")


def typed(key: str, value: Any) -> str:
    """A default is left blank, so that a row with nothing typed in it is no phase."""
    if value == PHASE_SETTINGS[key].default:
        return ""
    return "yes" if value is True else str(value)


def in_one_line(phase: Phase, dialect: Dialect = PHASE_10) -> Row:
    """With the conditions in its words, where they can be seen, and not in fields of their own."""
    words = to_type(with_conditions(phase), dialect)
    return row_of(phase) | dict.fromkeys(CONDITIONS, "") | {"needs": words}


def with_conditions(phase: Phase) -> Words:
    asked = Phase.model_construct(needs=phase.needs, **{k: getattr(phase, k) for k in CONDITIONS})
    return asked.wording


def extras(
    row: Mapping[str, str],
    settings: Mapping[str, Setting] = PHASE_SETTINGS,
    when_blank: Mapping[str, str] = _WHEN_BLANK,
) -> Iterator[Extra]:
    for key, setting in settings.items():
        kind, hint = setting.kind, when_blank.get(key, "")
        field = Extra(key, setting.terms.question, "text", row.get(key, ""), hint)
        if isinstance(kind, YesNo):
            yield field._replace(widget="switch", hint=setting.terms.hint)
        elif isinstance(kind, Choice):
            answers = dict(kind.answers)
            blank = answers.pop(setting.default, hint)
            yield field._replace(widget="menu", options=(("", blank), *answers.items()))
        elif isinstance(kind, Whole):
            # A phone's number pad has no minus.
            widget = "number" if kind.least >= 0 else "short"
            yield field._replace(widget=widget, hint=hint or say("No limit"))
        elif isinstance(kind, Text):
            yield field
