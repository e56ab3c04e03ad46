"""The schema, for other programs (JSON Schema) and for people (the reference page)."""

import json
from typing import Any, NamedTuple

from frozendict import frozendict
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import PydanticUndefined

from rules.cards.faces import ACTIONS
from rules.messages import say
from rules.spans import span_text
from rules.variant import card_scores, limits
from rules.variant.loading import PRESETS, preset
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS, Variant
from rules.variant.sections.deck import POINTS
from rules.variant.setting_types import Choice, YesNo
from rules.variant.settings import Section, Setting

_EXTENDS = say("The preset that supplies whatever the file leaves out. Lists are replaced whole.")
_LISTS = {
    "notes": say(
        "a list of up to {most} texts, each of at most {longest} characters",
        most=limits.NOTES,
        longest=limits.NOTE_TEXT,
    ),
    "phases": say("a list of up to {most} phases", most=limits.PHASES),
    "deck.actions": say("a list of up to {most} kinds of card", most=len(ACTIONS)),
    "scoring.cards": say("a mapping from cards to points, or one number"),
}
_ITEMS = {"phases": PHASE_SETTINGS, "deck.actions": ACTION_SETTINGS}


class Entry(NamedTuple):
    path: str
    question: str
    description: str
    expected: str
    default: str
    answers: dict[str, str]


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        if isinstance(dft, range):
            return span_text(dft, "-")
        return {} if isinstance(dft, Section | frozendict) else super().encode_default(dft)


def json_schema() -> dict[str, Any]:
    """Describes files in their plain spelling. The loader forgives more than this does."""
    schema = Variant.model_json_schema(schema_generator=_Generator)
    properties, definitions = schema["properties"], schema["$defs"]
    properties["extends"] = {"enum": list(PRESETS), "default": "classic", "description": _EXTENDS}
    properties["phases"] |= {
        "items": {"anyOf": [{"type": "string"}, properties["phases"]["items"]]},
        "minItems": 1,
        "default": _default(SETTINGS["phases"]),
    }
    points = {"anyOf": [POINTS.json_schema(), {"const": "face"}]}
    cards = definitions["Scoring"]["properties"]["cards"]
    del cards["type"], cards["additionalProperties"]
    cards |= {
        "anyOf": [points, {"type": "object", "additionalProperties": points}],
        "default": _default(SETTINGS["scoring.cards"]),
    }
    schema |= {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "House Rules file",
        "description": "A way to play Phase 10. Every key is optional.",
    }
    # As plain data, it holds no messages that a reply would translate.
    plain: dict[str, Any] = json.loads(json.dumps(schema))
    return plain


def entries() -> list[Entry]:
    found = [
        Entry(
            "extends", say("Start from which preset?"), _EXTENDS, ", ".join(PRESETS), "classic", {}
        )
    ]
    for setting in SETTINGS.values():
        found.append(_entry(setting.path, setting, _default(setting)))
        for key, each in _ITEMS.get(setting.path, {}).items():
            default = None if each.default is PydanticUndefined else each.default
            found.append(_entry(f"{setting.path}.N.{key}", each, default))
    return found


def _default(setting: Setting) -> Any:
    if setting.kind:
        return setting.kind.write(setting.of(Variant()))
    classic = preset("classic")
    if setting.path == "phases":
        return [phase.text for phase in classic.phases]
    return card_scores.summary(classic.scoring.cards) if setting.path == "scoring.cards" else []


def _entry(path: str, setting: Setting, default: Any) -> Entry:
    kind = setting.kind
    return Entry(
        path,
        setting.terms.question,
        setting.terms.description,
        kind.expected if kind else _LISTS[path],
        "none" if default is None else json.dumps(default).replace('"', ""),
        dict(kind.answers.items())
        if isinstance(kind, Choice) and not isinstance(kind, YesNo)
        else {},
    )
