"""The editor and the home page, with ordinary playing cards."""

import html
import re
from urllib.parse import parse_qs

import pytest
import yaml
from django.http import QueryDict

from games.rulesets import switches
from games.rulesets.form import RulesForm
from games.rulesets.models import Ruleset
from games.rulesets.phase_rows import read_row
from rules import PRESETS, load, preset, validate
from tests.games.rulesets.test_pages import save

SUITED = [code for code in PRESETS if preset(code).deck.has_suits]
PHASE_10_WORDS = r"(?i:\bcolors?\b|\bphases?\b(?! 10))|\bWilds\b|(?<=[a-z] )Wild\b"


def form_of(code):
    return RulesForm.starting_from(preset(code), code)


def posted(code, **changes):
    return parse_qs(form_of(code).as_posted(), keep_blank_values=True) | changes


def check(client, code, **changes):
    return client.post("/editor/check/", posted(code, **changes)).json()


def turned(form, name, is_on):
    return switches.turned(form, validate(form.to_yaml()), switches.SWITCHES[name], is_on)


def shown_text(markup):
    return html.unescape(re.sub(r"<[^>]*>", " ", markup))


def test_the_home_page_leads_to_each_game_and_to_a_version_of_it(client, db):
    top, rest = client.get("/").text.split("</section>", 1)
    for code in PRESETS[1:]:
        part = top if code in SUITED else rest
        assert f'href="/r/{code}/"' in part
        assert f'href="/new/?from={code}"' in part


@pytest.mark.parametrize("code", PRESETS)
def test_a_preset_goes_through_the_form_and_says_nothing_but_its_name(code):
    form = RulesForm.posted(QueryDict(form_of(code).as_posted()))
    text = form.to_yaml()
    assert yaml.safe_load(text).keys() <= {"name", "extends"}
    assert RulesForm.of(load(text), validate(text).extends) == form


def test_the_page_is_served_in_its_games_words(client, db):
    page = client.get("/new/?from=shanghai").text
    fields = page[page.index('id="form-view"') : page.index('id="yaml-view"')]
    text = shown_text(re.sub(r"<textarea.*?</textarea>", "", fields, flags=re.DOTALL))
    assert all(each in text for each in ("The contracts", "Jokers cost", "Are Aces low or high?"))
    assert re.findall(PHASE_10_WORDS, text.replace("or phases for one round", "")) == []


def test_a_check_answers_in_the_games_words_and_leaves_peoples_own(client, db):
    rows = {"phase.needs": ["7 cards of one color"], "phase.name": ["Wild color phase"]}
    reply = check(client, "shanghai", **rows)
    assert reply["phases"]["1"]["title"] == "Wild color phase: 7 cards of one suit"
    assert reply["game"]["sentences"]["How many Wilds?"] == "How many Jokers?"
    assert "buying.per_round" in reply["game"]["layout"][0]
    (problem,) = check(client, "shanghai", hand_size="x")["problems"]
    assert problem["beside"].startswith("This should be a whole number")


@pytest.mark.parametrize("code", ["two-packs", "shanghai"])
def test_the_shelf_offers_only_what_suits_can_make(client, db, code):
    shelf = client.post("/editor/shelf/", posted(code)).json()["html"]
    offered = [html.unescape(text) for text in re.findall(r'checkbox" value="(.*?)"', shelf)]
    assert len(offered) > 40
    assert [text for text in offered if re.search(r"red|blue|green|yellow|color|Wild", text)] == []
    assert all(read_row({"needs": text}) for text in offered)


@pytest.mark.parametrize("code", PRESETS)
def test_one_switch_changes_the_deck_and_another_brings_it_back(code):
    has_suits = preset(code).deck.has_suits
    other = turned(form_of(code), "suits", not has_suits)
    deck = load(other.to_yaml()).deck
    assert (deck.has_suits, deck.numbers) == (not has_suits, range(1, 13 if has_suits else 14))
    assert turned(other, "suits", not has_suits) == other
    back = load(turned(other, "suits", has_suits).to_yaml())
    assert back.deck == preset(code).deck
    assert back == load(form_of(code).to_yaml())


def test_changing_the_deck_keeps_what_was_typed():
    form = form_of("classic")
    form.fields["deck.wilds"], form.scores = "6", [("1-9", "5"), ("10-12", "20")]
    form.phases[0]["needs"] = "five cards, one color"
    form = turned(form, "suits", True)
    assert (form.fields["deck.wilds"], form.fields["deck.skips"]) == ("6", "0")
    assert form.scores == [("A-9", "5"), ("10-K", "20")]
    assert form.phases[0]["needs"] == "five cards, one color"


def test_without_lockstep_a_contract_game_is_a_race():
    apart = turned(form_of("shanghai"), "lockstep", False)
    rules = load(apart.to_yaml())
    assert (rules.is_lockstep, rules.most_rounds, rules.game_end.winner) == (
        False,
        None,
        "furthest",
    )
    assert turned(apart, "lockstep", True) == form_of("shanghai")


def test_a_presets_wild_ranks_and_bigger_deck_can_be_cleared_or_retyped(client, db):
    rules = load(check(client, "shanghai", **{"wilds.numbers": "", "deck.by_players": ""})["yaml"])
    assert (rules.wilds.numbers, rules.deck.by_players) == ((), ())
    typed = {"wilds.numbers": "2, k", "deck.by_players": "5-8: 4 copies, 7 wilds"}
    rules = load(check(client, "shanghai", **typed)["yaml"])
    assert (rules.wilds.numbers, rules.deck.at(5).size) == ((2, 13), 4 * 52 + 7)


def test_cards_that_lose_their_row_of_scores_say_what_they_still_cost(client, db):
    rows = {"score.cards": ["2-9", "10-K"], "score.points": ["5", "10"]}
    reply = check(client, "shanghai", **rows)
    assert [load(reply["yaml"]).costs[card] for card in ("2S", "AS")] == [5, 15]
    assert [(each["severity"], each["beside"]) for each in reply["problems"]] == [
        ("warning", "No row scores A, so that stays at 15, as in Shanghai Rummy.")
    ]


def test_a_version_of_a_version_still_extends_its_preset(client, db):
    first = save(client, "/new/?from=may-i", name="Ours", hand_size="12").url.split("/")[2]
    second = save(client, f"/new/?from={first}", **{"deck.wilds": "2"}).url.split("/")[2]
    saved = yaml.safe_load(Ruleset.objects.get(code=second).revisions.get().yaml)
    assert saved == {
        "name": "Ours (my version)", "extends": "may-i", "hand_size": 12, "deck": {"wilds": 2}
    }  # fmt: skip


def test_a_version_leaves_its_presets_notes_behind_but_not_how_to_make_the_deck(client, db):
    sheet = client.get(save(client, "/new/?from=two-packs", name="Ours").url).text
    assert "House notes" not in sheet
    assert "Jokers can serve as the Skips." in sheet


def test_sizes_are_offered_for_every_phase_that_lacks_them(client, db):
    rows = ["2 books and a run", "run of 7", "nonsense", " 3 runs "]
    reply = check(
        client, "contract", **{"phase.needs": rows, "phase.hand_size": [], "phase.lay_down": []}
    )
    offers = [problem["for_the_list"] for problem in reply["problems"]]
    sized = {"2 books and a run": "2 sets of 3 + 1 run of 4", "3 runs": "3 runs of 4"}
    assert [offer and offer["texts"] for offer in offers] == [sized, None, sized]


def test_a_file_of_contracts_with_no_sizes_opens_as_a_list(client, db):
    lines = ["2 books", "1 book and 1 run", "2 runs"]
    reply = client.post("/editor/upload/", "\n".join(lines), content_type="text/plain").json()
    assert reply["phases"] == lines
