"""What a sheet translates, and what it leaves as it was typed or stored."""

import pickle
import re

import pytest
from django.test import Client

from games.rulesets import services
from games.site.languages.presets import shown_preset
from rules import PRESETS, dump, preset
from rules.memory import forget
from rules.variant.loading import preset_text
from tests.support.german import auf_deutsch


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
