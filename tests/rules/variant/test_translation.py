"""The schema and a file's problems hold no English but the file's own keys and values."""

import re

import pytest

from rules import PRESETS, validate
from rules.cards.faces import COLORS_AND_SUITS
from rules.language import reading_in
from rules.messages import translated
from rules.variant import reference
from rules.variant.opening import NotRules, open_file
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS
from rules.variant.setting_types import Choice, Whole
from rules.variant.writing import put
from tests.rules.test_messages import untranslated
from tests.support.german import GERMAN, auf_deutsch

EVERY = [*SETTINGS.values(), *PHASE_SETTINGS.values(), *ACTION_SETTINGS.values()]
KEYWORDS = {
    *(part for setting in EVERY for part in (setting.path, *setting.path.split("."))),
    *(word for each in EVERY if isinstance(each.kind, Choice) for word in each.kind.answers),
    *(word for each in EVERY if isinstance(each.kind, Whole) for word in each.kind.words),
    *(word for name in PRESETS for word in name.split("-")),
    *COLORS_AND_SUITS,
    *("extends", "suits", "face", "draw", "gap_of"),
}
BROKEN = [
    "",
    "- run of 4",
    "phases: [run of 4",
    "format: 2",
    "extends: quik",
    "Name: a\nname: b",
    "name: We are #1",
    "wilds: 4\ngroups: 4",
    "swap: 1\nhand_sise: 1\ntimer: 1\nteams: 1\ndice: 1\nanti_phase: 1\nxyzzy: 1",
    "phases: []",
    "phases: {2: run of 4, 1: run of 5}",
    "phases:\n- 2 sets of 3\n  run of 4",
    "phases: |\n  Ours\n  run of 4",
    "phases: [1 run of 4, 2 run of 5, 3 set of 3]",
    "phases: [run of 4, R4, 3 sets of 4, run of 13, a run, xyzzy]",
    "phases: [run of 4 that sums to 20, cards that sum to 20]",
    "phases: [{needs: run of 4 with no wilds, max_wilds: 2}]",
    "going_out: discard\nphases: [run of 11]",
    "buying: {per_round: 1}\nphases: [3 sets of 4]",
    "deck: {wilds: 0}\nphases: [set of 9, 7 purple cards, {needs: set of 3, min_wilds: 1}]",
    "deck: {numbers: 1-5, copies: 5}\nphases: [run of 6]\ngroups: {extra: run of 7}",
    "deck: {colors: [red], copies: 9}\nphases: [{needs: 2 sets of 3, different_colors: yes}]",
    "deck: {colors: [red, red], numbers: [1, 3]}",
    "deck: {colors: [red, hearts]}",
    "deck: {copies: 30}",
    "deck: {numbers: 1-14}",
    "extends: contract\ndeck: {numbers: 1-14}\nwilds: {numbers: 15}",
    "extends: contract\nphases: [set of 30, 7 red cards]\nskips: {stack: yes}",
    "deck: {by_players: '5: 30 copies'}",
    "deck: {by_players: '5: 3 copies; 5: 4 copies'}",
    "deck: {by_players: '50: 3 copies'}",
    "deck: {by_players: '5: 3 wlds'}",
    "deck: {actions: [{count: 1}, {name: Reverse}, {name: Skip}]}",
    "players: 10\nhand_size: 11",
    "scoring: {cards: {1-9: 1, 9: 2, wild: face, xyzzy: 1, 15: 1, 10: x}}",
    "advance: {order: any, went_out: 2, after_misses: 2}",
    "advance: {went_out: 0, laid_down: 0}",
    "deck: {skips: 0, wilds: 0}\nskips: {stack: yes}\nwilds: {swap: yes}\nlast_card: natural",
    "notes: [" + "x, " * 200 + "]",
]


def left_over(*messages, source=""):
    return untranslated(*messages) - KEYWORDS - set(re.findall("[A-Za-z_.]*[A-Za-z]", source))


def test_every_question_hint_answer_and_reason_is_a_message():
    for setting in EVERY:
        terms, kind = setting.terms, setting.kind
        reasons = [each.otherwise for each in (*terms.matters_if, *terms.needs)]
        answers = kind.answers.values() if isinstance(kind, Choice) else ()
        said = [terms.question, terms.description, *reasons, *answers, *filter(None, [terms.topic])]
        assert untranslated(*said) <= {"phases"}, setting.path
        assert {text for text in said if auf_deutsch(text) == text} <= {"Format", "Name"}


def test_the_reference_is_translated_but_for_what_a_file_would_hold():
    for entry in reference.entries():
        said = [entry.question, entry.description, *entry.answers.values()]
        assert left_over(*said, *[entry.expected] * (entry.path != "extends")) == set()


def test_the_json_schema_is_english_for_every_reader():
    with reading_in(GERMAN):
        assert translated(reference.json_schema()) == reference.json_schema()


@pytest.mark.parametrize("source", BROKEN, ids=lambda source: source[:40])
def test_a_broken_files_problems_are_translated(source):
    messages = [problem.message for problem in validate(source).problems]
    assert messages
    assert left_over(*messages, source=source) == set()


@pytest.mark.parametrize(
    "value", ["", "щщщ", "-9999", "щ" * 300, [["щ"]], {"щ": {"щ": 1}}], ids=len
)
def test_so_is_any_settings_refusal_of_a_value(value):
    data = {
        "phases": [dict.fromkeys(PHASE_SETTINGS, value)],
        "deck": {"actions": [dict.fromkeys(ACTION_SETTINGS, value)]},
    }
    for path in SETTINGS.keys() - {"phases", "deck.actions"}:
        put(data, path, value)
    problems = validate(data).problems
    assert len(problems) > 40
    assert left_over(*(problem.message for problem in problems)) == set()


@pytest.mark.parametrize(
    "data", [b" ", b"%PDF", b"PK\x03\x04xl/", b"PK\x03\x04word/", b"<html>", b"milk\neggs"]
)
def test_so_is_why_a_file_will_not_open(data):
    with pytest.raises(NotRules) as refusal:
        open_file(data)
    assert untranslated(refusal.value.message) == set()


def test_a_reason_reads_as_a_german_sentence():
    [problem] = validate("deck: {wilds: 0}\nphases: [{needs: set of 3, min_wilds: 1}]").problems
    assert auf_deutsch(problem.message) == (
        "Phase 1 ist mit diesem Kartensatz nicht möglich: Sie braucht 1 Joker, verwenden kann "
        "man aber keinen. Verlange weniger."
    )
