"""The keys for ordinary playing cards, as people type them."""

import pytest

from rules import dump, load, validate

START = "extends: contract\nplayers: 3-5\n"


def errors(typed):
    return [p for p in validate(START + typed).problems if p.severity == "error"]


@pytest.mark.parametrize(
    ("form", "clean", "spellings"),
    [
        (
            "deck: {{numbers: {}}}",
            "1-13",
            ["A-K", "a – k", "2-A", "Ace to King", "Aces thru Kings", "[A, 2-10, J, Q, K]"],
        ),
        (
            "deck:\n  colors: {}",
            "[spades, hearts, diamonds, clubs]",
            ["suits", "All four suits", "♠♥️♦️♣", "[S, H, D, C]", "Club, Heart, Spade & Diamond"],
        ),
        ("deck:\n  colors: {}\n  copies: 3", "[spades, hearts]", ["Spades, Hearts"]),
        ("wilds:\n  numbers: {}", "[2]", ["2", "[2s]", "deuces", "Twos", "2's and Jokers"]),
        ("wilds:\n  numbers: {}", "[11, 12, 13]", ["[J, Q, K]", "Jack to King", "face cards"]),
        (
            "deck:\n  by_players: {}",
            "{5-10: {copies: 3, wilds: 6}}",
            [
                "\n    5-10:\n      Packs: 3\n      wild cards: 6",
                "{5+: {decks: 3, jokers: 6}}",
                "\n    5 or more players: three decks with six Jokers",
                "\n    - 5 and up: 3 packs + 6 wild cards",
                "'5+: 3 copies, 6 wilds'",
            ],
        ),
        ("deck:\n  by_players: {}", "{2-5: {copies: 3}}", ["{up to 5: 3 packs}"]),
        ("scoring:\n  cards:\n    {}: 7", "1", ["A", "aces", "Ace"]),
        ("scoring:\n  cards:\n    {}: 7", "10-13", ["10-K", "10s and face cards", "10, J-K"]),
        ("scoring:\n  cards:\n    {}: 7", "11-13", ["J, Q, K", "J/Q/K", "Face cards", "JQK"]),
        ("scoring:\n  cards:\n    {}: 7", "wild", ["joker", "Jokers", "Joker(s)", "wild cards"]),
        (
            "scoring:\n  cards: {}",
            "{2: 20, wild: 20, 11-13: 7}",
            ["{2s and Jokers: 20 points, J, Q, K: 7}"],
        ),
        ("scoring:\n  cards: {{A-K: {}}}", "face", ["face value", "pips"]),
    ],
)
def test_each_spelling_reads_like_the_clean_one(form, clean, spellings):
    meant = load(START + form.format(clean))
    assert [typed for typed in spellings if load(START + form.format(typed)) != meant] == []


BY_PLAYERS = "deck:\n  by_players:\n    3-4: {copies: 2}\n"


@pytest.mark.parametrize(
    ("typed", "code", "line", "named"),
    [
        ("deck:\n  numbers: 7-A", "bad_value", 4, "An Ace counts as 1"),
        ("deck:\n  colors: [spades, red]", "suits_and_colors", 4, "don't mix"),
        ("deck:\n  colors: harts", "unknown_value", 4, "Did you mean hearts?"),
        ("wilds:\n  numbers: dueces", "bad_value", 4, "“dueces”"),
        (BY_PLAYERS + "    4+: {copies: 3}", "players_overlap", 6, "for 4 players"),
        (BY_PLAYERS + "    5-80: {copies: 3}", "out_of_range", 6, "players should be one number"),
        (BY_PLAYERS + "    5: 3", "bad_value", 6, "each number of players"),
        (BY_PLAYERS + "    5:\n      copies: 3\n      wlids: 6", "unknown_key", 8, "mean wilds?"),
        (BY_PLAYERS + "    5:\n      packs: 3\n      decks: 3", "duplicate_key", 8, "twice"),
        (BY_PLAYERS + "    5:\n      copies: 0", "out_of_range", 7, "copies should be"),
        (BY_PLAYERS + "    5: 0 packs", "out_of_range", 6, "packs should be"),
        (BY_PLAYERS + "    5: {copies:3}", "unknown_key", 6, "space after the colon"),
        ("scoring:\n  cards:\n    10-K: 10\n    Q, A: 3", "scores_overlap", 6, "“10-K”"),
        ("scoring:\n  cards:\n    A: 15\n    aces: 20", "scores_overlap", 6, "“A”"),
        ("scoring:\n  cards:\n    J:\n    Q: 10", "bad_value", 5, "empty"),
        ("scoring:\n  cards:\n    Queen of spades: 50", "unknown_key", 5, "names no cards"),
    ],
)
def test_an_error_names_its_cause_on_its_line(typed, code, line, named):
    (problem,) = errors(typed)
    assert (problem.code, problem.line) == (code, line)
    assert named in problem.message


@pytest.mark.parametrize(
    ("decks", "codes"),
    [
        ("3-4: {copies: 1}", []),
        ("5: {copies: 1}", ["deck_too_small"]),
        ("3: {copies: 30}, 4-5: {copies: 2}", ["deck_too_big"]),
        ("4: {copies: 30}", ["deck_too_big"]),
    ],
)
def test_the_deck_of_every_count_of_players_is_checked(decks, codes):
    found = errors(f"deck:\n  by_players: {{{decks}}}")
    assert [(p.code, p.path) for p in found] == [(code, "deck.by_players") for code in codes]


@pytest.mark.parametrize("extends", ["classic", "contract", "shanghai"])
def test_a_file_with_every_key_is_written_as_it_was_read(extends):
    variant = load(
        START + "deck:\n  numbers: 2-K\n  colors: ♠ ♥ ♦\n  copies: 3\n"
        "  by_players: {4: 5 jokers, 5+: {packs: 4, skips: 2}}\n"
        "phases: [7 hearts, three Queens + run of 4 in spades, 5 face cards]\n"
        "groups: {same_color_runs: any}\nwilds: {numbers: deuces and 3s, as_natural: no}\n"
        "scoring: {cards: {2-9: pips, 10, J, Q: 10, K: 25, joker: 50}}"
    )
    assert load(dump(variant, extends)) == variant
