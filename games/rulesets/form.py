"""The editor's form: a rules file as fields of typed text.

The form has no validation of its own. It is written out as YAML, which the one loader then reads,
so both views of the editor find the same problems.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from django.http import QueryDict

from games.rulesets import action_rows
from games.rulesets.inherited import presets_rows
from games.rulesets.phase_rows import BLANK, Extra, Row, extras, row_of
from games.rulesets.typable import Typable
from games.rulesets.wording import COUNTED, EXAMPLES, SCORE_LABELS, dialect_of
from rules import PRESETS, Variant, preset
from rules.cards.faces import COLORS_AND_SUITS, SUIT_KEYS
from rules.dialects import Dialect
from rules.messages import say, translated
from rules.variant import card_scores
from rules.variant.deck_types import ByPlayers, Colors, RankList
from rules.variant.schema import ACTION_SETTINGS, NOT_INHERITED, PHASE_SETTINGS, SETTINGS, UNNAMED
from rules.variant.sections.topics import TOPICS
from rules.variant.setting_types import Choice, GroupKinds, Text, Whole, YesNo
from rules.variant.settings import Setting
from rules.variant.writing import put, to_yaml

MOST_ASKED = (
    "game_end.max_rounds", "game_end.finish", "scoring.cards", "skips.target", "wilds.swap",
    "going_out",
)  # fmt: skip
# Those in both lists are in the same order, so that a change of deck never moves them.
MOST_ASKED_WITH_SUITS = (
    "buying.per_round", "wilds.numbers", "wilds.as_natural", "deck.wilds", "wilds.max_per_group",
    "groups.aces", "hand_size", "scoring.cards", "skips.target", "wilds.swap", "wilds.swap_in",
    "going_out",
)  # fmt: skip
_SPECIAL_SCORES = {f"scoring.cards.{key}": key for key in reversed(card_scores.SPECIALS)}
_SINGLE = [path for path, setting in SETTINGS.items() if setting.kind and path != "format"]
_TICKED = [path for path in _SINGLE if isinstance(SETTINGS[path].kind, Colors)]
_ROWS = {"scoring.cards": "score", "deck.actions": "action"}
FIELDS = (*_SINGLE, *_SPECIAL_SCORES)
_COLOR_LABELS = {
    "red": say("Red"),
    "blue": say("Blue"),
    "green": say("Green"),
    "yellow": say("Yellow"),
    "orange": say("Orange"),
    "purple": say("Purple"),
    "spades": say("Spades"),
    "hearts": say("Hearts"),
    "diamonds": say("Diamonds"),
    "clubs": say("Clubs"),
}
_WORD_LABELS = {
    "half": say("Half its cards"),
    "phases": say("One for each phase"),
    "each": say("One for each player"),
    "unlimited": say("Unlimited"),
}
# The usual answers, where they would otherwise have to be typed.
_PICKS = {
    "buying.per_round": (("0", say("None")), ("1", "1"), ("2", "2"), ("3", "3")),
    "wilds.numbers": (("", say("None")), ("2", say("2s")), ("K", say("Kings"))),
    "wilds.max_per_group": (("", say("No limit")),),
    "deck.by_players": (("", say("One deck for all")),),
}


class Control(NamedTuple):
    setting: Setting
    widget: str
    value: str
    options: list[tuple[str, str, bool]]
    hint: str = ""
    picks: tuple[tuple[str, str], ...] = ()  # Each word that it takes, with a button's label.


@dataclass
class RulesForm:
    extends: str
    fields: dict[str, str]
    phases: list[Row]
    scores: list[tuple[str, str]]  # For the numbered cards.
    notes: list[str]
    actions: list[Row] = field(default_factory=list)

    @classmethod
    def of(cls, variant: Variant, extends: str) -> Self:
        fields = {path: _typed(SETTINGS[path], variant) for path in _SINGLE}
        fields["name"] = "" if variant.name == UNNAMED else variant.name
        scores, dialect = variant.scoring.cards, dialect_of(variant)
        fields |= {f"scoring.cards.{card}": str(scores[card]) for card in card_scores.SPECIALS}
        phases = [row_of(phase, dialect) for phase in variant.phases]
        rows = score_rows(scores, dialect)
        actions = [action_rows.row_of(action) for action in variant.deck.actions]
        return cls(extends, fields, phases, rows, list(variant.notes), actions)

    @classmethod
    def starting_from(cls, variant: Variant, extends: str) -> Self:
        """A preset's rules, without what only describes the preset."""
        rules = variant.changed(name=UNNAMED, description="", minutes=None, notes=())
        return cls.of(rules, extends)

    @classmethod
    def posted(cls, data: QueryDict) -> Self:
        """A question that is newer than the page or draft has its preset's answer."""
        extends = named if (named := data.get("extends", "")) in PRESETS else "classic"
        usual = cls.starting_from(preset(extends), extends).fields
        scores = zip_longest(
            data.getlist("score.cards"), data.getlist("score.points"), fillvalue=""
        )
        phases = _filled_rows(data, "phase", PHASE_SETTINGS)
        return cls(
            extends,
            {
                path: ", ".join(data.getlist(path, [] if path in _TICKED else [usual[path]]))
                for path in FIELDS
            },
            presets_rows(phases, preset(extends)) or phases,
            [row for row in scores if "".join(row).strip()],
            [note for note in data.getlist("note") if note.strip()],
            _filled_rows(data, "action", ACTION_SETTINGS),
        )

    def as_posted(self) -> str:
        """What a browser would post from this form."""
        pairs = [("extends", self.extends)]
        for kind, rows in (("phase", self.phases), ("action", self.actions)):
            pairs += [(f"{kind}.{key}", text) for row in rows for key, text in row.items()]
        for cards, points in self.scores:
            pairs += [("score.cards", cards), ("score.points", points)]
        for path, text in self.fields.items():
            pairs += [(path, each) for each in (text.split(", ") if path in _TICKED else [text])]
        return urlencode(translated(pairs) + [("note", note) for note in self.note_rows()])

    def to_yaml(self) -> str:
        """Only what differs from the preset, as it was typed."""
        base = self.of(preset(self.extends), self.extends)
        data: dict[str, Any] = {"name": self.fields["name"].strip() or UNNAMED}
        if self.extends != "classic":
            data["extends"] = self.extends
        for path, setting in SETTINGS.items():
            if path in _SINGLE:
                text = self.fields[path].strip()
                if text != ("" if path in NOT_INHERITED else base.fields[path]):
                    put(data, path, _written(setting, text))
            elif path == "phases" and not presets_rows(self.phases, preset(self.extends)):
                data[path] = [_phase(row) for row in self.phases]
            elif path == "deck.actions" and self.actions != base.actions:
                put(data, path, [_given(row, ACTION_SETTINGS) for row in self.actions])
            elif path == "scoring.cards" and (scores := self._changed_scores(base)):
                put(data, path, scores)
        if self.notes:
            data["notes"] = [note.strip().replace("\r\n", "\n") for note in self.notes]
        return to_yaml(data)

    def control(self, path: str) -> Control:
        setting = SETTINGS[path]
        kind, value = setting.kind, self.fields.get(path, "")
        if isinstance(kind, Choice):
            options = [(key, text, key == value) for key, text in kind.answers.items()]
            return Control(setting, "radio", value, options)
        if isinstance(kind, Colors):
            options = [(key, _COLOR_LABELS[key], key in value) for key in COLORS_AND_SUITS]
            return Control(setting, "checkbox", value, options)
        usual = _PICKS.get(path, ())
        if isinstance(kind, Whole):
            # A phone's number pad has no minus and no letters.
            words = tuple((word, _WORD_LABELS[word]) for word in kind.words if word != "none")
            widget = "number" if kind.least >= 0 and not words else "short"
            hint = say("No limit") if "none" in kind.words else ""
            return Control(setting, widget, value, [], hint, usual + words)
        if isinstance(kind, GroupKinds | ByPlayers | RankList):
            widget = "ranks" if isinstance(kind, RankList) else "text"
            return Control(setting, widget, value, [], say("None"), usual)
        if isinstance(kind, Text) and kind.lines:
            return Control(setting, "textarea", value, [])
        return Control(setting, "short" if kind else _ROWS[path], value, [])

    def most_asked(self) -> list[Control]:
        return [*map(self.control, layout(self._has_suits)[0])]

    def folds(self) -> list[tuple[str, list[Control]]]:
        folded = zip(TOPICS, layout(self._has_suits)[1:], strict=True)
        return [(topic, [*map(self.control, paths)]) for topic, paths in folded]

    def suits(self) -> Iterable[str]:
        return SUIT_KEYS

    def examples(self) -> Mapping[str, str]:
        return EXAMPLES

    def phase_rows(self) -> list[tuple[str, list[Extra]]]:
        return [(row["needs"], list(extras(row))) for row in self.phases]

    def blank_extras(self) -> list[Extra]:
        return list(extras(BLANK))

    def action_rows(self) -> list[list[Extra]]:
        return [action_rows.fields_of(row) for row in self.actions]

    def blank_action(self) -> list[Extra]:
        return action_rows.fields_of({})

    def common_actions(self) -> list[tuple[str, str]]:
        return [(row["name"], json.dumps(translated(row))) for row in action_rows.COMMON]

    def note_rows(self) -> list[str]:
        return self.notes or [""]

    def special_scores(self) -> list[tuple[str, str, str]]:
        return [(p, SCORE_LABELS[key], self.fields[p]) for p, key in _SPECIAL_SCORES.items()]

    @property
    def _has_suits(self) -> bool:
        return set(self.fields["deck.colors"].split(", ")) <= SUIT_KEYS.keys()

    def _changed_scores(self, base: "RulesForm") -> dict[Any, Any]:
        scores: dict[Any, Any] = {}
        for cards, points in self.scores if self.scores != base.scores else ():
            key = _plain(cards)
            while key in scores:  # Kept apart, for the loader to report.
                key = f"{key} "
            scores[key] = _plain(points)
        for path in _SPECIAL_SCORES:
            if self.fields[path].strip() != base.fields[path]:
                scores[path.rpartition(".")[2]] = _plain(self.fields[path])
        return scores


def layout(has_suits: bool) -> list[list[str]]:
    """The paths of the questions that are always in sight, and then of those in each fold."""
    first = MOST_ASKED_WITH_SUITS if has_suits else MOST_ASKED
    rest = [setting for path, setting in SETTINGS.items() if path not in first]
    return [[*first], *([s.path for s in rest if s.terms.topic == topic] for topic in TOPICS)]


def score_rows(scores: Mapping[str, int], dialect: Dialect) -> list[tuple[str, str]]:
    summary = card_scores.summary({**dict.fromkeys(card_scores.SPECIALS, 0), **scores}, dialect)
    return [(c, str(points)) for c, points in summary.items() if c not in card_scores.SPECIALS]


def _typed(setting: Setting, section: Variant) -> str:
    assert setting.kind is not None
    if isinstance(setting.kind, GroupKinds):
        return Typable(setting.kind.in_words(setting.of(section)), setting.kind.parse)
    if isinstance(setting.kind, ByPlayers):
        line = setting.kind.in_words(setting.of(section))
        return re.sub("|".join(COUNTED), lambda key: section.worded(COUNTED[key[0]]), line)
    value = setting.kind.spelled(setting.of(section), section.dialect)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        ", ".join(map(str, value))
        if isinstance(value, list)
        else ""
        if value is None
        else str(value)
    )


def _written(setting: Setting, text: str) -> Any:
    if isinstance(setting.kind, YesNo):
        return {"yes": True, "no": False}.get(text, text)
    if isinstance(setting.kind, Whole) and "none" in setting.kind.words and not text:
        return "none"
    if isinstance(setting.kind, GroupKinds | RankList) and not text:
        return []
    return _plain(text.replace("\r\n", "\n"))


def _plain(text: str) -> int | str:
    """A number is written without quotes."""
    text = text.strip()
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text


def _filled_rows(data: QueryDict, kind: str, keys: Iterable[str]) -> list[Row]:
    columns = [data.getlist(f"{kind}.{key}") for key in keys]
    rows = zip_longest(*columns, fillvalue="")
    return [dict(zip(keys, row, strict=True)) for row in rows if "".join(row).strip()]


def _given(row: Row, settings: Mapping[str, Setting]) -> dict[str, Any]:
    return {
        key: _written(settings[key], " ".join(text.strip().splitlines()))
        for key, text in row.items()
        if text.strip()
    }


def _phase(row: Row) -> Any:
    given = _given(row, PHASE_SETTINGS)
    return given["needs"] if list(given) == ["needs"] else given
