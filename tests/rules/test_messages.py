"""All that the engine says can be said again in another language."""

import ast
import copy
import pickle
import re
from gettext import NullTranslations
from string import Formatter

import pytest
from hypothesis import given, settings

from rules import IllegalMove, preset, validate
from rules.cards.faces import FACES
from rules.language import Language
from rules.messages import Words, listed, plural, say
from rules.play.moves import Discard, Draw, Hit, Lay, Swap
from rules.words.differences import revisions_apart
from rules.words.outlook import outlook
from rules.words.sheet import sections
from tests.support.games import moments
from tests.support.server import ROOT
from tests.support.variants import variants

SOURCES = sorted([*(ROOT / "rules").rglob("*.py"), *(ROOT / "games").rglob("*.py")])


class Blanks(NullTranslations):
    """Leaves only the parameters of a message, so any word that is left came from elsewhere."""

    def gettext(self, message):
        return " ".join(re.findall(r"\{[^}]*\}", message))

    def ngettext(self, one, many, count):
        return self.gettext(many)


class Small(NullTranslations):
    WORDS = {
        ("", "You don't hold {card:a}."): "Du hast {card:keine}.",
        ("keine", "{color} {number}"): "keine {color:f} {number}",
        ("f", "red"): "rote",
    }

    def gettext(self, message):
        return self.pgettext("", message)

    def pgettext(self, context, message):
        return self.WORDS.get((context, message), message)


def untranslated(*messages):
    assert all(isinstance(message, Words) for message in messages)
    blanked = " ".join(Language("ja", Blanks()).text(message) for message in messages)
    return set(re.findall("[A-Za-z_.]*[A-Za-z]", blanked))


def test_a_card_is_a_value_that_each_language_inflects():
    message = say("You don't hold {card:a}.", card=FACES["R7"].name)
    assert message == "You don't hold a red 7."
    assert Language("de", Small()).text(message) == "Du hast keine rote 7."
    assert message.changed(card=FACES["O7"].name) == "You don't hold an orange 7."


def test_lists_and_numbers_follow_the_locale():
    message = plural("{n:,} for {who}", "{n:,} for {who}", 1200, who=listed(["A", "B", "C"]))
    assert message == "1,200 for A, B and C"
    assert Language("de", NullTranslations()).text(message) == "1.200 for A, B und C"


@pytest.mark.parametrize("joiner", ["and", "or"])
@pytest.mark.parametrize("count", range(5))
def test_english_writes_lists_and_numbers_as_its_locale_does(count, joiner):
    message = say("{n:,} for {who}", n=(-120) ** count, who=listed("ABCD"[:count], joiner))
    assert message == Language("en_GB", NullTranslations()).text(message)


def test_peoples_words_are_never_a_template():
    assert say("{name} won.", name="{0.__class__} {") == "{0.__class__} { won."


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda words: pickle.loads(pickle.dumps(words))])
def test_a_copy_can_still_be_translated(twin):
    message = twin(say("You don't hold {card:a}.", card=FACES["R7"].name))
    assert Language("de", Small()).text(message) == "Du hast keine rote 7."


def test_every_template_is_written_out_with_named_parameters_that_are_given():
    calls = [
        (f"{path.name}:{node.lineno}", node)
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in {"say", "plural"}
    ]
    assert len(calls) > 400
    for where, call in calls:
        templates = call.args[: 2 if call.func.id == "plural" else 1]
        assert all(isinstance(template, ast.Constant) for template in templates), where
        asked = {name for t in templates for _, name, *_ in Formatter().parse(t.value)} - {None}
        given = {keyword.arg for keyword in call.keywords} | {"n"}
        assert all(name.isidentifier() for name in asked), where
        assert asked <= given or None in given, where


@settings(max_examples=25)
@given(variants())
def test_a_sheet_and_its_differences_hold_no_other_words(variant):
    lines = [line.text for part in sections(variant, variant).values() for line in part]
    assert untranslated(*lines, *revisions_apart(variant, preset("classic"))) <= {
        *("Ours", "House", "rules"),
    }


@settings(max_examples=10)
@given(variants())
def test_refusals_and_results_hold_no_other_words(variant):
    said = set()
    for game in moments(variant, 3, 5):
        hand = game.view(game.turn).hand or ("W",)
        tries = [Draw("discard"), Discard(hand[0], 0), Lay((hand[:3], hand[3:])), Lay((hand,))]
        for move in [*tries, Hit(hand[-1], 0, 0), Hit("S", 1, 0, "low"), Swap(hand[0], 0, 0, 1)]:
            try:
                game.play(game.turn, move)
            except IllegalMove as refusal:
                said.add(refusal.message)
        said.add(outlook(variant, game.state.standings, ["0", "1", "2", "3"]))
    assert untranslated(*said) <= {"Ours"}  # An action card's name.


def test_problems_hold_only_the_files_own_words_and_keys():
    text = (
        "hand_size: 99\nwilds: {swop: 1}\ngoing_out: flot\nphases: [3 sets of 9, run, 7 red blues]"
    )
    problems = validate(text).problems
    assert len(problems) == 6
    assert untranslated(*(problem.message for problem in problems)) == {
        "hand_size", "swop", "swap", "going_out", "any", "discard", "float", "flot", "run",
    }  # fmt: skip
