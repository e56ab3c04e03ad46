"""A variant as a rules file that says only what differs from its preset."""

from collections.abc import Mapping
from typing import Any

import yaml

from rules.dialects import Dialect
from rules.messages import Words
from rules.variant import card_scores
from rules.variant.loading import preset
from rules.variant.schema import NOT_INHERITED, SETTINGS, Phase, Variant
from rules.variant.sections.deck import Action


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # Lists sit under their key.


_Dumper.add_multi_representer(Words, lambda dumper, words: dumper.represent_str(str(words)))


def dump(variant: Variant, extends: str = "classic") -> str:
    """YAML that loads as `variant`."""
    base = preset(extends)
    data: dict[str, Any] = {"name": variant.name}
    if extends != "classic":
        data["extends"] = extends
    for path, setting in SETTINGS.items():
        value = setting.of(variant)
        if value == setting.of(Variant() if path in NOT_INHERITED else base):
            continue
        if setting.kind:
            put(
                data,
                path,
                "none" if value is None else setting.kind.spelled(value, variant.dialect),
            )
        elif path == "phases":
            data[path] = [_phase(phase) for phase in value]
        elif path == "deck.actions":
            put(data, path, [_action(each) for each in value])
        elif path == "notes":
            data[path] = list(value)
        elif changed := _changed_scores(value, base.scoring.cards, variant.dialect):
            put(data, path, changed)
    return to_yaml(data)


def to_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def put(data: dict[str, Any], path: str, value: Any) -> None:
    """Sets a dotted path in nested data."""
    section, _, name = path.rpartition(".")
    (data.setdefault(section, {}) if section else data)[name] = value


def _phase(phase: Phase) -> str | dict[str, Any]:
    extras = phase.model_dump(exclude={"needs"}, exclude_defaults=True)
    return {"needs": phase.exact_text, **extras} if extras else phase.exact_text


def _action(action: Action) -> dict[str, Any]:
    return action.model_dump(exclude=None if action.text else {"text"})


def _changed_scores(
    scores: Mapping[str, int], inherited: Mapping[str, int], dialect: Dialect
) -> dict[str, int | str]:
    special = card_scores.SPECIALS
    numbers_differ = any(inherited.get(c) != scores[c] for c in scores if c not in special)
    return {
        key: points
        for key, points in card_scores.summary(scores, dialect).items()
        if (points != inherited[key] if key in special else numbers_differ)
    }
