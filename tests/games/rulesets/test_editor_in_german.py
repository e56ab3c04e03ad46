"""The editor for someone who reads German, and for rules that pass between languages."""

import html
import json
import re
from urllib.parse import parse_qs

import pytest
import yaml
from django.http import QueryDict

from games.rulesets.form import RulesForm
from games.rulesets.models import Ruleset
from games.rulesets.phase_rows import read_row, to_type
from games.rulesets.typable import Typable
from games.rulesets.wording import depends_on_deck, for_scripts
from rules import PRESETS, Unreadable, load, preset
from rules.dialects import Dialect
from rules.language import reading_in
from rules.messages import in_dialect, say
from tests.games.rulesets.test_pages import save
from tests.games.rulesets.test_suited_editor import posted as posted_in_english
from tests.support.german import GERMAN, auf_deutsch

DE = {"headers": {"Accept-Language": "de"}}


def as_shown(form):
    with reading_in(GERMAN):
        return form.as_posted()


def posted(code="classic", **changes):
    form = RulesForm.starting_from(preset(code), code)
    return parse_qs(as_shown(form), keep_blank_values=True) | changes


def ask(client, tool, code="classic", **changes):
    return client.post(f"/editor/{tool}/", posted(code, **changes), **DE).json()


def phases_in(markup):
    found = re.findall(r'<textarea name="phase.needs"[^>]*>([^<]+)', markup)
    return [html.unescape(text) for text in found]


def test_words_stay_english_where_the_german_would_not_read_back():
    def english_only(text):
        if text != "set":
            raise Unreadable("unknown", say("None"))

    assert auf_deutsch(Typable(say("set"), lambda text: "the same")) == "Satz"
    assert auf_deutsch(Typable(say("set"), lambda text: text)) == "set"
    assert auf_deutsch(Typable(say("set"), english_only)) == "set"


def test_without_a_grammar_they_still_follow_the_deck():
    words = Typable(say("one color"), lambda text: text.startswith("one"))
    assert auf_deutsch(in_dialect(Dialect(suits=True), words)) == "one suit"


def test_marked_text_follows_the_deck_and_the_language():
    contracts = Dialect(suits=True, contracts=True)
    assert for_scripts(contracts)["glossary"]["phase"] == "contract"
    assert depends_on_deck(say("Which color"))
    with reading_in(GERMAN):
        game = for_scripts(contracts)
        assert not depends_on_deck(say("Which color"))
    assert game["glossary"]["Phase"] == "Aufgabe"
    assert game["sentences"]["z. B. nicht mit Aussetzen beenden"] == "z. B. Ass ist hoch"


def test_a_common_action_card_gets_its_german_name(client, db):
    rows = re.findall(r'data-filled="(.*?)"', client.get("/new/", **DE).text)
    assert json.loads(html.unescape(rows[0]))["name"] == "Richtungswechsel"


@pytest.mark.parametrize("code", PRESETS)
def test_a_preset_stands_in_german_and_stays_inherited_in_either_language(code):
    form = RulesForm.starting_from(preset(code), code)
    shown = QueryDict(as_shown(form))
    assert shown.getlist("phase.needs") == [
        auf_deutsch(in_dialect(preset(code).dialect._replace(runs_in_suit=False), each.exact_text))
        for each in preset(code).phases
    ]
    assert RulesForm.posted(shown).to_yaml() == form.to_yaml()


def test_a_draft_changes_language_only_where_nothing_was_typed(client, db):
    def in_english(draft):
        return phases_in(client.post("/editor/fields/", draft).json()["html"])

    draft = posted()
    assert (draft["phase.needs"][0], in_english(draft)[0]) == ("2 Drillinge", "2 sets of 3")
    draft["phase.needs"][0] = "zwei Drillinge"
    assert in_english(draft) == draft["phase.needs"]


def test_rules_saved_in_english_are_the_same_once_saved_from_the_german_form():
    phases = [
        "2 runs of 4 odd numbers",
        {"needs": "7 red cards", "name": "Reds", "hand_size": 12},
        "run 5 (max_wilds 0)",
        "8 cards, judged by the table: no phones",
    ]
    rules = load(yaml.safe_dump({"phases": phases}))
    form = RulesForm.posted(QueryDict(as_shown(RulesForm.of(rules, "classic"))))
    assert form.phases[1]["needs"] == "7 rote Karten"
    assert load(form.to_yaml()) == rules
    assert yaml.safe_load(form.to_yaml())["name"] == "House rules"


def test_the_default_name_is_shown_in_german_and_not_stored_so(client, db):
    assert ">Hausregeln<" in ask(client, "check")["preview"]
    client.post("/new/", posted(), **DE)
    assert Ruleset.objects.exclude(code__in=PRESETS).get().name == "House rules"


def test_a_version_of_a_long_name_still_fits(client, db):
    code = save(client, "/new/", name="x" * 80).url.split("/")[2]
    page = client.get(f"/new/?from={code}", **DE).text
    name = re.search(r'name="name" value="(.*?)"', page)[1]
    assert load(f"name: {name}").name.endswith("(meine Fassung)")


def test_the_shelf_and_the_menus_give_german_that_reads_back(client, db):
    shelf = ask(client, "shelf")["html"]
    offers = re.findall(r'checkbox" value="(.*?)".*\n *<span>(.*?)</span>', shelf)
    assert len(offers) > 40
    assert [label for text, label in offers if text != label] == []
    english = client.post("/editor/shelf/", posted_in_english("classic"))
    assert shelf.count(" checked") == english.json()["html"].count(" checked") > 0
    built = ask(client, "words", text="set 3 + run 4 (odd)")["row"]
    assert "Drilling" in built["needs"]
    assert read_row(built) == read_row({"needs": "set 3 + run 4 (odd)"})


def test_ways_out_put_german_in_the_row(client, db):
    rows = {"phase.needs": ["2 Sätze und 1 Folge"]}
    (problem,) = ask(client, "check", **rows)["problems"]
    sized = auf_deutsch(to_type(read_row({"needs": "2 sets of 3 + run of 4"}).text))
    assert "Drillinge" in sized
    assert problem["ways_out"][0]["row"]["needs"] == sized
    assert problem["for_the_list"]["texts"] == {"2 Sätze und 1 Folge": sized}


def test_words_for_the_table_to_judge_are_in_german(client, db):
    rows = {"phase.needs": ["Drilling + Viererfolge"], "phase.min_wilds": ["7"], "deck.wilds": "2"}
    (problem,) = ask(client, "check", **rows)["problems"]
    row = problem["ways_out"][-1]["row"]
    assert (row["needs"], "7 Joker" in row["judged"]) == ("7 Karten", True)
