"""The sheet, its differences and the referee in German, where sentences are made of parts."""

import random

import pytest

from rules import PRESETS, load, preset
from rules.groups.shapes import Need
from rules.play.referee import judge_extra, judge_hit, judge_swap
from rules.words.differences import differences
from rules.words.rulebook.starting import deck_to_use
from rules.words.sheet import explained, sections
from tests.support.german import auf_deutsch, english_in
from tests.support.variants import random_variant

SUITS = "extends: shanghai\n"


def test_no_sheet_or_difference_keeps_any_english():
    classic = preset("classic")
    for variant in [*map(preset, PRESETS), *(random_variant(random.Random(n)) for n in range(20))]:
        lines = [line.text for each in sections(variant, classic).values() for line in each]
        lines += [*explained(variant).values(), *(d.message for d in differences(variant, classic))]
        assert not [line for line in map(auf_deutsch, lines) if english_in(line)]


@pytest.mark.parametrize(
    ("rules", "path", "sentence"),
    [
        ("scoring: {went_out: -10}", "scoring.went_out", "Wer die Runde beendet, bekommt 10 Punk"),
        ("groups: {runs_wrap: true}", "groups.runs_wrap", "Auf die 12 folgt die 1."),
        ("groups: {extra: [set 3, run 4]}", "groups.extra", "einen Drilling oder eine Viererfolge"),
        (SUITS, "wilds.numbers", "Als Joker gelten alle 2er und die eigentlichen Joker."),
        (
            SUITS + "wilds: {numbers: [J]}",
            "wilds.as_natural",
            "gilt der Bube als echte Karte",
        ),
        (SUITS + "groups: {aces: high}", "groups.aces", "Das Ass steht in Folgen ganz oben"),
        (SUITS, "game_end.finish", "Das Spiel endet nach Aufgabe 10"),
    ],
)
def test_a_rules_parts_agree(rules, path, sentence):
    assert sentence in auf_deutsch(explained(load(rules))[path])


def test_a_face_value_and_a_lone_joker_are_objects():
    variant = load("scoring: {cards: {numbers: face}}\ndeck: {by_players: {2: {wilds: 1}}}")
    said = [auf_deutsch(each.message) for each in differences(variant, preset("classic"))]
    assert any(text.endswith("zählen ihren Wert.") for text in said)
    assert "einen Joker und 4 Aussetzen-Karten" in auf_deutsch(deck_to_use(variant, 2))


def test_the_referee_declines_cards_and_groups():
    variant, run = load(SUITS + "groups: {extra: [set 3]}"), Need("run", 4)
    verdicts = [
        judge_hit(variant, run, ["7H", "8H", "9H", "10H"], "JH"),
        judge_swap(variant, run, ["9H", "10H", "W", "QH"], "JH"),
        judge_extra(variant, ["KH", "KS", "KD"]),
    ]
    assert [auf_deutsch(variant.worded(each.reason)).split(".")[0] for each in verdicts] == [
        "Der Herz-Bube passt oben an die Folge",
        "Du darfst den Herz-Buben gegen den Joker tauschen, der dafür liegt",
        "Das ergibt einen Drilling",
    ]
