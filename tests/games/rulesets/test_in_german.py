"""What a sheet translates, and what it leaves as it was typed or stored."""

import html
import pickle
import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from games.rulesets import services
from games.site.languages.presets import shown_preset
from games.site.templatetags.cards import titled
from rules import PRESETS, dump, load, preset
from rules.memory import forget
from rules.variant.loading import preset_text
from tests.support.german import auf_deutsch
from tests.support.phase_lists import EVERY_SORT


@pytest.fixture
def german(db):
    return Client(headers={"Accept-Language": "de"})


@pytest.mark.parametrize("code", PRESETS)
def test_a_shown_preset_is_still_the_librarys(code):
    shown, plain = shown_preset(code), preset(code)
    assert shown == plain == pickle.loads(pickle.dumps(shown))
    assert dump(shown) == dump(plain)
    assert type(plain.name) is type(shown.to_data()["name"]) is str
    assert shown.worded(shown.name) == plain.name
    assert auf_deutsch(shown.worded(shown.name)) == auf_deutsch(shown.name)
    assert auf_deutsch(shown.description) != plain.description


@pytest.mark.parametrize("is_preset_first", [True, False])
def test_a_familys_copy_of_a_preset_keeps_its_own_words(api, german, is_preset_first):
    copy = api.save(preset_text("reverse"))["code"]
    forget()
    codes = ["reverse", copy] if is_preset_first else [copy, "reverse"]
    pages = {code: german.get(f"/r/{code}/rules.html").text for code in codes}
    assert "Reverse" not in pages["reverse"]
    assert "<bdi>Richtungswechsel</bdi>" in pages["reverse"]
    assert "Richtungswechsel" not in pages[copy]
    assert preset("reverse").description in pages[copy]
    assert services.find(copy).shown_name == auf_deutsch(services.find(copy).shown_name)


def test_rules_with_no_name_have_ours(api, german):
    code = api.save("hand_size: 11")["code"]
    assert "<h1>Hausregeln</h1>" in german.get(f"/r/{code}/").text
    assert "Verlauf von „Hausregeln“" in german.get(f"/r/{code}/history/").text


def test_what_programs_read_stays_english(client, german):
    for path in ("/r/reverse/rules.yaml", "/format/schema.json"):
        assert german.get(path).content == client.get(path).content
    reply = german.get("/api/v1/rulesets/reverse/").json()
    assert (reply["name"], reply["rules"]) == ("Richtungswechsel", preset("reverse").to_data())


def test_a_downloaded_page_carries_its_language(german):
    page = german.get("/r/masters/rules.html")
    assert '<html lang="de">' in page.text
    assert "haben wir selbst festgelegt" in page.text
    assert not re.search(r"<script|<link|<form|src=", page.text)
    assert 'filename="klassisch.html"' in german.get("/r/classic/rules.html")["Content-Disposition"]


def test_a_links_preview_is_cut_short_only_after_it_is_translated(api, german):
    page = german.get("/r/{code}/".format(**api.save("scoring: {cards: {wild: 50}}"))).text
    assert "50 Punkte" in re.search(r'name="description" content="(.*?)"', page)[1]


def test_an_action_cards_print_is_sized_for_the_name_that_it_shows(client, german):
    assert 'data-size="medium" dir="auto">Reverse<' in client.get("/r/reverse/").text
    assert 'data-size="small" dir="auto">Richtungswechsel<' in german.get("/r/reverse/").text


def test_what_the_sheet_and_the_printed_cards_say_reads_back(api, german):
    url = "/r/{code}/".format(**api.save(EVERY_SORT))
    sheet, printed = german.get(url).text, german.get(url + "print/?players=2").text
    for lines in (
        re.findall(r'<span class="phase-text">(.*)', sheet),
        re.findall(r"<li>(.*?)</li>", printed.split('class="cut-out"')[1]),
    ):
        texts = [html.unescape(strip_tags(line)) for line in lines]
        assert texts[0].startswith("Warm-up: 2 Drillinge")
        assert load({"phases": texts}).phases == load(EVERY_SORT).phases


@pytest.mark.parametrize(
    "name",
    [
        *("Ohne Joker", "No Wilds", "Regenbogen", "Drilling", "7", "Phase 3", "Runde 1"),
        *("Aufgabe 2", "„Hallo“", "“Hi”", "Omas Liebling", "Akt 2: noch mal", "שלום"),
    ],
)
def test_a_nickname_is_never_read_back_as_a_rule_or_a_bullet(client, db, name):
    rules = load({"phases": ["set of 3", {"needs": "run of 7", "name": name}, "run of 8"]})
    for said in (str, auf_deutsch):
        text = "\n".join(said(titled(phase)) for phase in rules.phases)
        pasted = client.post("/editor/pasted/", {"text": text}).json()["phases"]
        assert load({"phases": pasted}).phases == rules.phases


def test_the_references_examples_can_be_read(german):
    paragraph = re.search(r"<p>Schreib sie so.*?</p>", german.get("/format/").text)[0]
    examples = re.findall("„(.*?)“", html.unescape(paragraph))
    assert len(load({"phases": examples}).phases) == 7
