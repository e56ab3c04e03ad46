"""Phases in the words of playing cards, and lists of contracts with their sizes left out."""

from textwrap import indent

import pytest

from rules import preset, validate
from rules.dialects import Dialect
from rules.groups.needs import in_words, need_meaning
from rules.messages import in_dialect
from rules.variant.reading.lists import read_list
from rules.variant.reading.phase_text import read_phase
from tests.rules.variant.reading.test_phase_text import refusal

SUITS = Dialect(suits=True)
THE_SEVEN = [phase.text for phase in preset("contract").phases]
COUNTS = [(2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)]
SPELLINGS = [
    "2 sets; 1 set, 1 run; 2 runs; 3 sets; 2 sets, 1 run; 1 set, 2 runs; 3 runs",
    "2 books; book + run; 2 runs; 3 books; 2 books 1 run; 1 book 2 runs; 3 straights",
    "Two groups; A group and a sequence; Two sequences; Three groups; Two trios and a sequence; "
    "One group & two sequences; Three sequences",
]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("color 7 (hearts)", "7 hearts"),
        ("color_parity 4 (odd, clubs)", "4 odd clubs"),
        ("color_run 4 (hearts)", "1 run of 4 in hearts"),
        ("color_run 4 + color 5", "1 suited run of 4 + 5 cards of one suit"),
        ("set 3 (min_number 12, max_number 12)", "1 set of three Queens"),
        ("cards 6 (min_number 10)", "6 cards ranked 10 or higher"),
        ("cards 5 (min_number 11, max_number 13)", "5 cards ranked Jack to King"),
    ],
)
def test_with_suits_a_group_is_said_as_card_players_say_it(written, printed):
    assert in_dialect(SUITS, in_words(read_phase(written).needs)) == printed


def test_a_groups_meaning_shows_that_the_ace_is_not_above_ten():
    meaning = need_meaning(*read_phase("6 cards 10 or higher").needs)
    assert meaning == "any cards, numbered 10 or higher, in any colors"
    assert in_dialect(SUITS, meaning) == "any cards, ranked 10 to King, in any suits"


def test_a_range_up_to_the_ace_is_refused_with_ways_out():
    refused = refusal("run of 5 from 10 to Ace")
    assert "End at the King" in refused.message
    assert refused.params == {"readings": [], "checkable": "1 run of 5"}


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Deal 1 - 2 Books (6 cards)", "2 sets of 3"),
        ("Hand 7: 3 runs, no discard", "3 runs of 4, laid as a whole hand"),
        ("Round 1 (10 cards): 2 sets", "2 sets of 3, 10 cards dealt"),
        ("2 sets - 10 cards", "2 sets of 3, 10 cards dealt"),
        ("2 sets/1 run", "2 sets of 3 + 1 run of 4"),
        ("2 sets - 1 run", "2 sets of 3 + 1 run of 4"),
        ("2 melds and a run of 5", "2 sets of 3 + 1 run of 5"),
        ("Easy: two runs in hearts", "“Easy”: 2 runs of 4 in hearts"),
    ],
)
def test_sets_of_three_and_runs_of_four_are_offered_first(text, offered):
    refused = refusal(text)
    assert (refused.code, refused.params["readings"][0]) == ("phase_no_size", offered)


def offers_for(text):
    """The same whether it is pasted, or is one text in a file."""
    pasted = [(r.code, r.params["readings"][0]) for r in map(refusal, read_list(text).phases)]
    problems = validate("phases: |\n" + indent(text, "  ")).problems
    assert [(p.code, p.params["readings"][0]) for p in problems if p.severity == "error"] == pasted
    return [offer for code, offer in pasted if code == "phase_no_size"]


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("", "{needs}\n"),
        ("", "{needs}; "),
        ("", "{n} {needs}\n"),
        ("", "Hand {n}: {needs} "),
        ("Gran's Shanghai\n", "Deal {n} - {needs} ({cards} cards)\n"),
        ("Contracts:\n", "Round {n}\n{needs}\n"),
        ("Deal\tContract\tCards\n", "{n}\t{needs}\t{cards}\n"),
        ("| Round | Sets | Runs |\n|--|--|--|\n", "| {n} | {sets} | {runs} |\n"),
    ],
)
@pytest.mark.parametrize("spelling", SPELLINGS, ids=["sets", "books", "groups"])
def test_no_contract_is_lost_from_a_list(spelling, heading, line):
    rows = enumerate(zip(spelling.split("; "), COUNTS, strict=True), 1)
    lines = [
        line.format(n=n, needs=needs, sets=sets, runs=runs, cards=3 * sets + 4 * runs)
        for n, (needs, (sets, runs)) in rows
    ]
    assert offers_for(heading + "".join(lines)) == THE_SEVEN


@pytest.mark.parametrize(
    ("text", "title", "phases"),
    [
        ("Set and run\n- 2 runs", "", ["Set and run", "2 runs"]),
        ("7 haerts\n4 kings", "", ["7 haerts", "4 kings"]),
        ("Club rules\n7 clubs", "Club rules", ["7 clubs"]),
        ("♦ run of 4\n♦ set of 3", "", ["run of 4", "set of 3"]),
        ("♦ run of 4\nset of 3", "", ["♦ run of 4", "set of 3"]),
        ("Deal 8: run of 7\nDeal 9: run of 8", "", ["Deal 8: run of 7", "Deal 9: run of 8"]),
    ],
)
def test_what_may_belong_to_a_phase_stays_in_it(text, title, phases):
    assert read_list(text)[:2] == (title, phases)
