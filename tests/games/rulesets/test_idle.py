"""The form's questions that have no effect."""

import pytest

from games.rulesets.idle import idle_questions
from rules import validate
from rules.variant.schema import SETTINGS


def idle(text):
    return idle_questions(validate(text))


def test_the_classic_game_hides_only_what_follows_from_another_answer():
    assert {path: (each.hidden, each.path) for path, each in idle("name: Ours").items()} == {
        "wilds.limit_hits": (True, "wilds.max_per_group"),
        "wilds.as_natural": (True, "wilds.numbers"),
        "wilds.swap_in": (True, "wilds.swap"),
        "groups.same_color_runs": (True, "phases"),
        "buying.penalty": (True, "buying.per_round"),
    }


@pytest.mark.parametrize("penalty", [2, 99, "twoo"])
def test_a_question_that_was_answered_stays_and_leaves_the_why_to_its_problem(penalty):
    found = idle(f"buying: {{penalty: {penalty}}}")["buying.penalty"]
    assert (found.hidden, found.why, found.path) == (False, "", "buying.per_round")


def test_a_presets_own_answer_stays_with_the_reason():
    found = idle("extends: level-8\nphases: [run of 7, run of 8]")["groups.sets_may_match"]
    assert (found.hidden, found.why) == (False, "This has no effect now: no phase has two sets.")


@pytest.mark.parametrize(("barred", "cards"), [("not_skip", "skips"), ("not_wild", "wilds")])
def test_a_barred_last_card_leads_to_the_cards_that_are_missing(barred, cards):
    assert idle(f"last_card: {barred}\ndeck: {{{cards}: 0}}")["last_card"].path == f"deck.{cards}"


def test_every_condition_leads_to_another_question():
    for path, setting in SETTINGS.items():
        for condition in (*setting.terms.matters_if, *setting.terms.needs):
            assert condition.turns_on in SETTINGS.keys() - {path}


def test_a_typo_is_no_reason_to_hide_or_remove_what_depends_on_it():
    checked = validate("buying: {per_round: twoo, penalty: 2}")
    assert [problem.path for problem in checked.problems] == ["buying.per_round"]
    assert "buying.penalty" not in idle_questions(checked)
