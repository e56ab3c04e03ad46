"""Finding a setting for a German reader. All the labels here are model-labelled."""

import re
from collections import Counter
from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import PRESETS, preset
from rules.language import Language
from rules.words.finding import MOST_FOUND, VOCABULARIES, find, index, offer_for
from rules.words.finding.german import VOCABULARY
from rules.words.finding.index import FINDABLE
from rules.words.finding.terms import Reader
from tests.support.described import OWN, OWN_GERMAN, described
from tests.support.german import GERMAN, auf_deutsch

CLASSIC = preset("classic")
READER = Reader(VOCABULARY)


def found(text, language=GERMAN):
    return [setting.path for setting in find(text, language)]


def offered(note, variant=CLASSIC):
    setting = offer_for(note, variant, variant, GERMAN)
    return setting and setting.path


def terms(text):
    return list(READER.terms(READER.stems(text)))


@pytest.mark.parametrize("code", VOCABULARIES)
def test_every_setting_has_everyday_words(code):
    assert VOCABULARIES[code].cues.keys() == FINDABLE.keys()


def test_every_word_of_a_cue_is_one_that_a_text_can_have():
    for path, cues in index(GERMAN).cues.items():
        assert all(cues), path
        assert {len(term.split()) for cue in cues for slot in cue for term in slot} <= {1, 2}, path


def test_no_phrase_has_two_meanings_once_it_is_stemmed():
    lines = [*re.split(r"(?<!,)\n", VOCABULARY.same.strip()), ",".join(VOCABULARY.small.split())]
    meanings = ({tuple(READER.stems(phrase)) for phrase in line.split(",")} for line in lines)
    counts = Counter(phrase for meaning in meanings for phrase in meaning)
    assert [phrase for phrase, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("path", FINDABLE)
def test_a_setting_is_found_by_its_question_in_either_language_or_by_its_key(path):
    question = FINDABLE[path].terms.question
    assert found(auf_deutsch(question))[0] == found(question)[0] == path
    assert path in found(path)[:3]


@pytest.mark.parametrize("sample", [OWN_GERMAN, OWN], ids=["German", "English"])
def test_each_of_our_own_rules_is_among_the_first_three(sample):
    rules = [(text, paths) for text, paths in described(sample) if paths]
    assert [text for text, paths in rules if paths.isdisjoint(found(text)[:3])] == []


@pytest.mark.parametrize(
    "alike",
    [
        ("zurückfallen", "ZURUECKFALLEN", "zuruckfallen", "fällt zurück", "zurückgefallen"),
        ("Straße", "Strasse", "Folgen"),
        ("auslegen", "legt aus", "ausgelegt", "auszulegen", "ausgelegte"),
        ("nicht auslegen", "legt nicht aus", "nicht geschafft"),
        ("Ablagestapel", "Ablage-Stapel", "Abwurfstapel"),
        ("Jokertausch", "Joker tauschen", "Jokerklau"),
        ("Aussetzen-Karten", "Aussetzer", "Aussetzkarte", "setzt aus"),
        ("kein Joker", "ohne Joker", "niemals Joker"),
    ],
)
def test_a_word_is_known_in_all_its_forms(alike):
    assert [terms(text) for text in alike] == [terms(alike[0])] * len(alike)


@pytest.mark.parametrize(
    "unlike",
    [
        ("Spieler", "Spiel"),
        ("zählen", "Zahlen"),
        ("nächste", "nach"),
        ("in Folge", "in einer Folge"),
    ],
)
def test_words_that_only_look_alike_are_kept_apart(unlike):
    assert terms(unlike[0]) != terms(unlike[1])


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("Jokertausch", "wilds.swap"),
        ("Jokertausch nur in Straßen", "wilds.swap_in"),
        ("Joker tauchsen", "wilds.swap"),
        ("Wilds tauschen", "wilds.swap"),
        ("zwei Ablagestaple", "discards.piles"),
        ("Richtungswe", "deck.actions"),
        ("keine Joker", "deck.wilds"),
        ("Handkarten", "hand_size"),
        ("Gleichstand", "game_end.ties"),
        ("Asse sind hoch", "groups.aces"),
        ("2er sind Joker", "wilds.numbers"),
        ("ab fünf Spielern drei Kartenspiele", "deck.by_players"),
        ("cant go out on a skpi", "last_card"),
    ],
)
def test_compounds_slips_and_an_unfinished_word_make_no_difference(text, path):
    assert found(text)[:1] == [path]


@pytest.mark.parametrize(
    "text", ["", "der die das", "Der Verlierer spült ab", "Keine Handys", "🎉"]
)
def test_nothing_is_found_for_what_is_no_setting(text):
    assert found(text) == []


@given(st.text() | st.lists(st.sampled_from(VOCABULARY.same.split())).map("".join))
def test_any_text_gets_a_short_list_with_no_repeats(text):
    assert len(found(text)) == len({*found(text)}) <= MOST_FOUND


def test_notes_get_their_own_setting_or_no_offer():
    offers = [(text, paths, offered(text)) for text, paths in described(OWN_GERMAN)]
    # A penalty has no effect until buying is allowed, so that is offered first.
    wrong = [(paths, path) for _, paths, path in offers if path and path not in paths]
    assert wrong == [({"buying.penalty"}, "buying.per_round")]
    assert sum(bool(path) for *_, path in offers) >= 0.6 * sum(bool(row[1]) for row in offers)


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_notes_get_no_offer_in_either_language(name):
    for note in preset(name).notes:
        for text in (note, GERMAN.catalog.gettext(note)):
            assert (offered(text), offered(text, preset(name))) == (None, None), text


def test_a_note_is_remembered_for_each_language():
    note = "Jokertausch ist erlaubt"
    assert offered(note) == "wilds.swap"
    assert offer_for(note, CLASSIC, CLASSIC) is None


def test_a_language_with_no_vocabulary_is_searched_in_english():
    assert found("swap a wild", Language("ja", NullTranslations()))[0] == "wilds.swap"
