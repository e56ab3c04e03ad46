import csv
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import Unreadable
from rules.groups.canonical import canonical
from rules.variant.reading.lists import read_list
from rules.variant.reading.phase_text import read_phase
from tests.support.shared import shared


def meaning(text):
    """As the cases write it: canonical text, then any keys."""
    try:
        needs, keys = read_phase(text)
    except Unreadable:
        return "?"
    said = ", ".join(
        key if value is True else f"{key} {value}" for key, value in sorted(keys.items())
    )
    return f"{canonical(needs)}; {said}" if said else canonical(needs)


def refusal(text):
    with pytest.raises(Unreadable) as refused:
        read_phase(text)
    return refused.value


LINES = Path(__file__).with_name("phrasings.txt").read_text(encoding="utf-8").splitlines()
PHRASINGS = dict(line.split(" => ") for line in LINES if " => " in line)


def test_qualities_and_conditions_are_read_and_doubts_are_refused():
    assert {text: meaning(text) for text in PHRASINGS} == PHRASINGS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 sets of 3", "set 3 + set 3"),
        ("Phase 3: set of four & run of 4", "set 4 + run 4"),
        ("S3 R4", "set 3 + run 4"),
        ("7 cards of one colour", "color 7"),
        ("• **Level two** – a pair, a triplet and a 4-card run.", "set 2 + set 3 + run 4"),
        ("two 4-card runs", "run 4 + run 4"),
        ("3x run of 3", "run 3 + run 3 + run 3"),
        ("run of 5, all the same color", "color_run 5"),
        ("run of 4 (one color) + set of 2", "color_run 4 + set 2"),
        ("six numbers in a row", "run 6"),
        ("4 cards with the same number", "set 4"),
        ("9 cards, all even or all odd", "parity 9"),
        ("5 odd/even cards of a single color", "color_parity 5"),
        ("set of 3 run of 4", "set 3 + run 4"),
        ("2 color runs of 4", "color_run 4 + color_run 4"),
        ("straight flush of 5", "color_run 5"),
        ("1 set of 3 / 1 run of 4", "set 3 + run 4"),
        ("set of 4 with a run of 4", "set 4 + run 4"),
        ("one set of 5 and one of 2", "set 5 + set 2"),
        ("sets of 5 and 3", "set 5 + set 3"),
        ("2 sets of 3 (6 cards)", "set 3 + set 3"),
        ("color_parity 3 + parity 4", "color_parity 3 + parity 4"),
        ("2 sets of 3+", "set 3 + set 3"),
        ("set of 3+ and run of 4+,", "set 3 + run 4"),
        ("② run of 5", "run 5"),
        ("1️⃣2️⃣ run of 5", "run 5"),
        ("２\u00a0sets of ３", "set 3 + set 3"),
    ],
)
def test_phases_are_read_as_people_write_them(text, expected):
    assert meaning(text) == expected


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("set of 5 of one color", "phase_ambiguous", "5 cards of one color"),
        ("2 runs of 4 of the same color", "phase_ambiguous", "2 color runs of 4"),
        ("# Exported: 2024", "phase_unreadable", "“#”"),
        ("a run", "phase_no_size", "run of 4"),
        ("run of 7 without talking", "phase_unreadable", "without"),
        ("set of 3 or run of 4", "phase_unreadable", "or"),
        ("red run of 4 in blue", "phase_contradiction", "at once"),
        ("run of 4 " + "cards " * 50, "too_long", "300"),
        ("sets of 3", "phase_unreadable", "sets of 3"),
        ("run of 3 and run of 4 all in one color", "phase_ambiguous", "1 color run of 3"),
        ("double run of 4", "phase_unreadable", "double"),
        ("2 sets of 3 2) run of 7", "phase_unreadable", ")"),
        ("set of 999", "phase_too_big", "21"),
        ("7 pairs", "too_many_groups", "6"),
        ("set of 1", "group_too_small", "2"),
        ("set of 3 +", "phase_unreadable", "set of 3 +"),
        ("Phase 4:", "phase_empty", "2 sets of 3"),
    ],
)
def test_doubtful_text_is_refused_and_the_way_out_is_named(text, code, named):
    with pytest.raises(Unreadable) as refused:
        read_phase(text)
    assert refused.value.code == code
    assert named in refused.value.message


@pytest.mark.parametrize("cases", ["spellings.tsv", "spellings-wide.tsv"])
def test_english_spellings_are_read_and_no_spelling_wrongly(cases):
    with shared(f"cases/{cases}").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        right = "?" if row["meaning"] in {"judged", "ambiguous"} else row["meaning"]
        assert meaning(row["text"]) in ({right} if row["language"] == "en" else {right, "?"}), row


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("rnu of 7", ["1 run of 7"]),
        ("2 sest of 3, no wlids", ["2 sets of 3, no Wilds"]),
        ("Lucky: run of sevn", ["“Lucky”: 1 run of 7"]),
        ("rum of 6, judged by the table: Sing.", ["1 run of 6, judged by the table: Sing."]),
        ("2 books and a run", ["2 sets of 3 + 1 run of 4"]),
        ("2 red sets, no wilds", ["2 red sets of 3, no Wilds"]),
        ("2 runs of 4 of the same color", ["2 color runs of 4", "2 runs of 4, one color in all"]),
        (
            "set of 5 of one color",
            ["1 set of 5 matching numbers in one color", "5 cards of one color"],
        ),
        ("rnu of 6 in alternating colors", []),
        ("run of 6, 3 red and 3 blue", []),
        ("7 black cards", []),
        ("run 0f 4", ["1 run of 4"]),
        ("run of more than 5", []),
        ("2 sets of 3 or higher", []),
        ("2 sets of 3, one same color and one different colors", []),
    ],
)
def test_only_readings_that_keep_all_of_the_meaning_are_offered(text, offered):
    assert refusal(text).params["readings"] == offered


@pytest.mark.parametrize(
    ("text", "checkable"),
    [
        ("run of 6 in alternating colors", "1 run of 6"),
        ("Alternating colors: run of 6", "1 run of 6"),
        ("run of 6, red and blue by turns, max. one wild", "1 run of 6, at most 1 Wild"),
        ("Any two 5-card poker hands", "10 cards"),
        ("3 sets of 3 + a wild card", "3 sets of 3"),
        ("7 cards of one color that add up to 40", "7 cards of one color"),
        ("two groups of 4 that each add up to 34", "8 cards"),
        ("set of 3 + 4 prime numbers", "1 set of 3 + 4 cards"),
        ("run of 4 in steps of 3", "4 cards"),
        ("run of 3 triplets", "9 cards"),
        ("run of 4 like 2,4,6,8", "4 cards"),
        ("7 red or blue cards", "7 cards"),
        ("set of 5 or run of 5", "5 cards"),
        ("set of 5 or run of 7", None),
        ("2 cards of each color", None),
        ("2 books and a run", None),
        ("whatever Grandma says", None),
    ],
)
def test_a_refusal_says_what_the_engine_could_surely_check(text, checkable):
    assert refusal(text).params["checkable"] == checkable


def test_whatever_a_refusal_offers_can_be_read():
    for text in (text for text, meant in PHRASINGS.items() if meant == "?"):
        ways_out = refusal(text).params
        for offer in filter(None, [*ways_out["readings"], ways_out["checkable"]]):
            assert meaning(offer) != "?", text


WORDS = "1 2 0 99 ² ٣ a of set sets run pair color one same even or odd / + , ( ) x kind cards S3 :"
WORDS += " red no wild each both in all with 7s over 1-6 colors different pairs - judged: (odd) “ ”"


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
@pytest.mark.slow
def test_any_text_gives_a_phase_or_a_refusal(text):
    with suppress(Unreadable):
        assert all(need.size >= 2 for need in read_phase(text).needs)
    assert isinstance(read_list(text).phases, list)
