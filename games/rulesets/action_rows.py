"""An action card as one row of the editor's form: the text in each of its fields."""

from typing import Any

from games.rulesets.phase_rows import Extra, Row, extras
from rules.messages import Words, say
from rules.variant.schema import ACTION_SETTINGS
from rules.variant.sections.deck import Action

_WHEN_BLANK = {
    "name": say("Such as: Swap"),
    "text": say("Optional, for the sheet"),
    **{key: str(ACTION_SETTINGS[key].default) for key in ("count", "points")},
}


def row_of(action: Action) -> Row:
    """A menu's default is blank, so that a row with nothing typed in it is no card."""
    row = {key: str(getattr(action, key)) for key in ACTION_SETTINGS}
    return row | {"does": "" if action.does == ACTION_SETTINGS["does"].default else action.does}


def fields_of(row: Row) -> list[Extra]:
    return list(extras(row, ACTION_SETTINGS, _WHEN_BLANK))


def _common(name: Words, **settings: Any) -> Row:
    """An `Action` would keep only the English of its name."""
    return row_of(Action(name=name, **settings)) | {"name": name}


# One tap adds each.
COMMON = (
    _common(say("Reverse"), does="reverse"),
    _common(say("Draw Two"), does="draw 2", points=20),
    _common(say("Skip All"), does="skip_all", count=2, points=25),
)
