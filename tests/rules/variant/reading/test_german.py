"""Phases, lists and values as they are written in German."""

import csv
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import Unreadable, validate
from rules.dialects import Dialect
from rules.groups.canonical import read_canonical
from rules.groups.needs import in_words, need_name
from rules.messages import in_dialect
from rules.variant.reading.lists import read_list
from rules.variant.reading.phase_text import read_phase
from tests.rules.variant.reading.test_phase_text import meaning, refusal
from tests.support.german import auf_deutsch
from tests.support.shared import shared

LINES = Path(__file__).with_name("phrasings_de.txt").read_text(encoding="utf-8").splitlines()
PHRASINGS = dict(line.split(" => ") for line in LINES if " => " in line)


@pytest.mark.parametrize(
    ("needs", "printed"),
    [
        ("set 3 + set 3", "2 Drillinge"),
        ("set 3 + run 4", "1 Drilling + 1 Viererfolge"),
        ("set 5 + set 2", "1 Fünfling + 1 Zwilling"),
        ("color 7", "7 Karten einer Farbe"),
        ("color 7 (red)", "7 rote Karten"),
        ("color_run 4 + color_run 4", "2 Viererfolgen einer Farbe"),
        ("set 21", "1 Einundzwanzigling"),
    ],
)
def test_phases_are_printed_as_on_the_german_card(needs, printed):
    assert auf_deutsch(in_words(read_canonical(needs))) == printed


def test_a_groups_name_takes_its_article_and_its_dialect():
    needs = read_canonical("set 3 (red, max_wilds 0) + color_run 4 + color 7 (red)")
    names = [in_dialect(Dialect(True, runs_in_suit=True), need_name(need)) for need in needs]
    assert [auf_deutsch(name, "dem") for name in names] == [
        "dem Drilling in Rot ohne Joker",
        "der Viererfolge",
        "den 7 roten Karten",
    ]


def test_forms_are_read_and_doubts_are_refused():
    assert {text: meaning(text) for text in PHRASINGS} == PHRASINGS


def test_umlauts_may_come_apart_and_words_may_hold_soft_hyphens():
    assert meaning("Fu\u0308nfling + Vierer\u00adfolge") == "set 5 + run 4"


@pytest.mark.parametrize("cases", ["spellings.tsv", "spellings-wide.tsv"])
def test_german_spellings_are_read(cases):
    with shared(f"cases/{cases}").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["language"] == "de"]
    meant = [row for row in rows if row["meaning"] not in {"judged", "ambiguous"}]
    assert sum(meaning(row["text"]) == row["meaning"] for row in meant) >= 0.95 * len(meant)


@pytest.mark.parametrize(
    ("text", "code", "offered"),
    [
        ("2 Drilinge", "phase_unreadable", ["2 Drillinge"]),
        ("Secherfolge + Zwilling", "phase_unreadable", ["1 Sechserfolge + 1 Zwilling"]),
        ("Oma: 7 Katren einer Frabe", "phase_unreadable", ["„Oma“: 7 Karten einer Farbe"]),
        ("2 Sätze und eine Folge", "phase_no_size", ["2 Drillinge + 1 Viererfolge"]),
        ("2 Dreier", "phase_ambiguous", ["2 Drillinge", "1 Zwilling aus 3ern"]),
        (
            "2 Viererfolgen derselben Farbe",
            "phase_ambiguous",
            ["2 Viererfolgen einer Farbe", "2 Viererfolgen, insgesamt nur eine Farbe"],
        ),
        (
            "Vierer- und Fünferfolge einer Farbe",
            "phase_ambiguous",
            [
                "1 Viererfolge einer Farbe + 1 Fünferfolge einer Farbe",
                "1 Viererfolge + 1 Fünferfolge einer Farbe",
            ],
        ),
        ("Runde 4:", "phase_empty", []),
        ("7 Zwillinge", "too_many_groups", []),
    ],
)
def test_a_refusal_comes_from_the_grammar_that_knows_the_words(text, code, offered):
    refused = refusal(text)
    assert refused.code == code
    assert list(map(auf_deutsch, refused.params.get("readings", []))) == offered


def test_what_was_read_in_english_is_not_made_doubtful_by_german():
    assert read_phase("Runde 2: Full House") == read_phase("“Runde 2”: set of 3 + set of 2")


@pytest.mark.parametrize(
    ("text", "checkable"),
    [
        ("Sechserfolge in abwechselnden Farben", "1 run of 6"),
        ("7 Karten einer Farbe mit der Summe 40", "7 cards of one color"),
        ("Drilling + 4 Primzahlen", "1 set of 3 + 4 cards"),
        ("Viererfolge mit Lücken", "4 cards"),
        ("Folge aus 3 Drillingen", "9 cards"),
        ("Dreierfolge aus Zwillingen", None),
        ("7 rote oder blaue Karten", "7 cards"),
        ("Fünfling oder Fünferfolge", "5 cards"),
        ("2 Karten jeder Farbe", None),
        ("2 Karten von jeder Farbe", None),
        ("2 Karten pro Farbe", None),
        ("was Oma sagt", None),
    ],
)
def test_a_refusal_says_what_the_engine_could_surely_check(text, checkable):
    assert refusal(text).params["checkable"] == checkable


def test_whatever_a_refusal_offers_reads_the_same_in_german():
    for text in (text for text, meant in PHRASINGS.items() if meant == "?"):
        ways_out = refusal(text).params
        for offer in filter(None, [*ways_out["readings"], ways_out["checkable"]]):
            assert meaning(auf_deutsch(offer)) == meaning(offer) != "?", text


THREE = ["2 Drillinge", "Drilling + Viererfolge", "Siebenerfolge"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Omas Phasen\n{}\n{}\n{}", "Omas Phasen"),
        ("Die 10 Phasen:\n1. Phase: {}\n2. Phase: {}\n3. Phase: {}", "Die 10 Phasen"),
        ("Titel: Urlaub\nErste Runde: {}\nZweite Runde: {}\nDritte Runde: {}", "Urlaub"),
        ("Aufgaben:\n• {}\n• {}\n• {}", ""),
        ("Runde 1\n{}\nRunde 2\n{}\nRunde 3\n{}", ""),
        ("Stufe 1: {} Stufe 2: {} Stufe 3: {}", ""),
        ("1 {}\n2 {}\n3 {}", ""),
        ("{}; {}; {}", ""),
        ("„{}“\n„{}“\n„{}“", ""),
        ("[24.12.25, 18:03:11] Oma: 1. {}\n2. {}\n3. {}", ""),
        ("Runde\tAufgabe\tKarten\n1\t{}\t6\n2\t{}\t7 Karten\n3\t{}\t7", ""),
        ("Nr.;Beschreibung;Erledigt\n1;{};ja\n2;{};nein\n3;{};nein", ""),
        ("| Phase | Karten |\n|---|---|\n| 1 | {} |\n| 2 | {} |\n| 3 | {} |", ""),
    ],
)
def test_a_pasted_list_gives_its_title_and_its_phases(text, title):
    found = read_list(text.format(*THREE))
    assert (found.title, found.as_data()) == (title, THREE)


def test_a_tables_heads_say_what_its_columns_are():
    table = "Runde;Spitzname;Drillinge;Folgen;Handkarten;Max. Joker\n1;Start;2;0;9;1\n2;;1;0;;"
    assert read_list(table).as_data() == [
        {"needs": "2 drillinge", "name": "Start", "hand_size": "9", "max_wilds": "1"},
        "1 Drilling",
    ]


def test_a_line_that_is_meant_for_a_phase_is_never_the_title():
    for line in ("Siebenerfloge", "2 Drilinge", "Achterfolge rückwärts", "Ohne Joker"):
        assert read_list(f"{line}\n2 Drillinge").phases == [line, "2 Drillinge"]


@pytest.mark.parametrize(
    ("german", "english"),
    [
        ("groups: {runs_wrap: Ja}", "groups: {runs_wrap: yes}"),
        ("players: 2 bis fünf", "players: 2-5"),
        ("hand_size: zwölf", "hand_size: 12"),
        (
            "deck: {colors: 'Rot, Grün, gelb und lila'}",
            "deck: {colors: [red, green, yellow, purple]}",
        ),
        ("deck: {colors: [Pik, Herz, Karo, Kreuz]}", "deck: {colors: suits}"),
        ("deck: {numbers: Ass bis König}", "deck: {numbers: A-K}"),
        ("scoring: {cards: {B und D: 7, Aussetzen: 9}}", "scoring: {cards: {J-Q: 7, skip: 9}}"),
        ("scoring: {cards: {Damen: 7, 2er: 9}}", "scoring: {cards: {Q: 7, 2: 9}}"),
    ],
)
def test_values_may_be_german_and_are_stored_in_english(german, english):
    found, meant = validate(german), validate(english)
    assert found.problems == meant.problems
    assert found.draft.to_data() == meant.draft.to_data()


WORDS = (
    "1 2 0 99 ein eine 4er 3er- drilling zwillinge folge sätze paar farb karten einer farbe rote "
    "gleiche gerade oder und mit aus je ohne joker insgesamt bis wert 7ern + , ( ) x : - „ “"
)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join))
@pytest.mark.slow
def test_any_german_words_give_a_phase_or_a_refusal(text):
    with suppress(Unreadable):
        assert all(need.size >= 2 for need in read_phase(text).needs)
    assert isinstance(read_list(text).phases, list)


def test_groups_in_two_languages_are_offered_in_one():
    with pytest.raises(Unreadable, match="more than one language") as refusal:
        read_phase("1 run of 4 + Drilling")
    assert refusal.value.params["readings"] == ["1 run of 4 + 1 set of 3"]
