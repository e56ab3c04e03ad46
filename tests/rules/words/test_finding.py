"""Finding the setting for a rule in everyday words. All the labels here are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import PRESETS, load, preset
from rules.variant.schema import SETTINGS
from rules.words.finding import LONGEST, MOST_FOUND, find, index, offer_for
from rules.words.finding.english import VOCABULARY
from rules.words.finding.index import FINDABLE, Index
from tests.support.described import OWN, described
from tests.support.shared import shared

CLASSIC = preset("classic")


def found(text):
    return [setting.path for setting in find(text)]


def offered(note, variant=CLASSIC, base=CLASSIC):
    setting = offer_for(note, variant, base)
    return setting and setting.path


def test_every_setting_has_everyday_words():
    assert set(VOCABULARY.cues) == set(SETTINGS) - {"format"}


def test_every_word_of_a_cue_is_one_that_a_text_can_have():
    """A word that is too small to count, or three side by side, would never be met."""
    for path, cues in index().cues.items():
        terms = {term for cue in cues for slot in cue for term in slot}
        assert all(cues), path
        assert {len(term.split()) for term in terms} <= {1, 2}, path


@pytest.mark.parametrize("path", FINDABLE)
def test_a_setting_is_found_by_its_question_or_its_key(path):
    assert found(SETTINGS[path].terms.question)[0] == path
    assert path in found(path)[:3]


def test_a_new_setting_is_found_before_it_has_any_cues():
    uncued = Index(VOCABULARY._replace(cues={}))
    assert uncued.matches("straights loop around", mend=True)[0].path == "groups.runs_wrap"
    assert uncued.matches("whoever is farthest", mend=True)[0].path == "game_end.winner"


def test_each_of_our_own_rules_is_among_the_first_three():
    rules = [(text, paths) for text, paths in described(OWN) if paths]
    assert [text for text, paths in rules if paths.isdisjoint(found(text)[:3])] == []


def test_four_in_five_rules_found_in_public_are_among_the_first_three():
    rules = [row for row in described(shared("cases/house-rules.tsv")) if row[1]]
    hits = [text for text, paths in rules if paths & {*found(text)[:3]}]
    assert len(hits) >= 0.8 * len(rules) > 0


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("can't go out on a skip", "last_card"),
        ("CAN’T GO OUT ON A SKIP!!", "last_card"),
        ("cant go out on a skpi", "last_card"),
        ("swaping wlids", "wilds.swap"),
        ("revrese cards", "deck.actions"),
        ("rever", "deck.actions"),
        ("runs of one colour", "groups.one_color_runs"),
        ("may I", "buying.per_round"),
    ],
)
def test_slips_capitals_and_an_unfinished_word_make_no_difference(text, path):
    assert found(text)[0] == path


CONTRACT_RUMMY = {
    "aces high": "groups.aces",
    "Aces can be high or low": "groups.aces",
    "the ace comes after the king": "groups.aces",
    "runs can go around the corner": "groups.runs_wrap",
    "K-A-2 is allowed": "groups.runs_wrap",
    "deuces wild": "wilds.numbers",
    "2s are wild": "wilds.numbers",
    "twos and jokers are wild": "wilds.numbers",
    "Kings are wild": "wilds.numbers",
    "a deuce can be played as a natural": "wilds.as_natural",
    "we play with six jokers": "deck.wilds",
    "no jokers": "deck.wilds",
    "three decks for five players": "deck.by_players",
    "add another pack with 6 or more people": "deck.by_players",
    "we use three decks": "deck.copies",
    "you can redeem a joker": "wilds.swap",
    "redeem a joker only from runs": "wilds.swap_in",
    "you can't steal a joker from a book": "wilds.swap_in",
    "runs of the same suit can't be back to back": "groups.same_color_runs",
    "two runs need a gap between them": "groups.same_color_runs",
    "your two runs must be in different suits": "groups.same_color_runs",
    "runs must be all one suit": "groups.one_color_runs",
    "we use ordinary playing cards": "deck.colors",
    "play with regular playing cards": "deck.colors",
    "aces are worth 15": "scoring.cards",
    "face cards count 10": "scoring.cards",
    "add an eighth contract": "phases",
    "everyone plays the same contract each round": "advance.missed_phase",
    "no laying off on the turn you meld": "hitting.same_turn",
    "only one joker per meld": "wilds.max_per_group",
    "two books can't be the same rank": "groups.sets_may_match",
}


def test_contract_rummy_is_understood_in_its_own_words():
    first = {text: found(text)[:2] for text in CONTRACT_RUMMY}
    assert {text: got for text, got in first.items() if CONTRACT_RUMMY[text] not in got} == {}


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ?! ",
        "the a of",
        "xqzzy plugh",
        "Winner does the dishes",
        "No phones at the table",
        "🎉",
    ],
)
def test_nothing_is_found_for_what_is_no_setting(text):
    assert found(text) == []


def test_only_the_start_of_a_long_text_is_read():
    assert found("swap a wild".ljust(LONGEST) + "reverse " * 100_000) == found("swap a wild")


@given(st.text())
def test_any_text_gets_a_short_list_with_no_repeats(text):
    assert len(found(text)) == len({*found(text)}) <= MOST_FOUND


def test_notes_get_their_own_setting_or_no_offer():
    offers = [(text, paths, offered(text)) for text, paths in described(OWN)]
    assert [(text, path) for text, paths, path in offers if path and path not in paths] == []
    assert sum(bool(path) for *_, path in offers) >= 0.6 * sum(bool(row[1]) for row in offers)


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_notes_get_no_offer_whatever_the_rules(name):
    for note in preset(name).notes:
        assert (offered(note), offered(note, preset(name), preset(name))) == (None, None)


def test_a_setting_that_is_changed_already_is_not_offered():
    note, changed = "You can't go out on a Skip.", load("last_card: not_skip")
    assert offered(note) == "last_card"
    assert offered(note, changed) is None
    assert offered(note, changed, changed) is None  # By its preset.
    assert offered(note, CLASSIC, changed) is None  # And back again.


def test_a_setting_that_would_have_no_effect_is_not_offered():
    assert offered("You can steal a Wild") == "wilds.swap"
    assert offered("You can steal a Wild", load("deck: {wilds: 0}")) is None


def test_a_note_about_two_settings_is_offered_the_one_to_start_with_and_then_no_more():
    note = "Buy a discard out of turn, for a penalty card"
    assert offered(note) == "buying.per_round"
    assert offered(note, load("players: 3-6\nbuying: {per_round: 2}")) is None


def test_a_setting_with_no_effect_does_not_give_way_to_an_unrelated_one():
    note = "Taking a card out of turn costs you two extra from the deck"
    assert offered(note) in (None, "buying.per_round")
