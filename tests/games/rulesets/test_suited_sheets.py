"""Sheets of games with ordinary playing cards."""

import re

import pytest
from django.utils.html import strip_tags

from games.rulesets.models import Revision

SUITED = ["two-packs", "contract", "liverpool", "shanghai", "may-i", "carioca"]


def text_of(client, path):
    return strip_tags(client.get(path).content.decode().split('id="rules-data"')[0])


@pytest.mark.parametrize("code", SUITED)
def test_a_game_of_its_own_has_no_list_of_differences(api, client, code):
    page = client.get(f"/r/{code}/").content.decode()
    assert "different from" not in page
    assert "<mark>" not in page


@pytest.mark.parametrize("code", SUITED[1:])
def test_a_contract_rummy_is_taught_in_its_own_words(api, client, code):
    for path in (f"/r/{code}/", f"/r/{code}/print/"):
        text = text_of(client, path).split("Overview")[1].split("Phase 10")[0]
        assert not re.findall(
            r"[Pp]hase|[Cc]olor run|Wilds?\b(?! card)|Skip|[Rr]ace|at the latest", text
        )
        assert "moves on to the next contract, whether or not they laid down" in text


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("contract", "For contracts 5, 6 and 7, deal 12 instead."),
        ("contract", "Contract 7 takes your whole hand, with no discard"),
        ("shanghai", "With 5 or 6 players, use 3 packs and 6 Jokers instead."),
        ("shanghai", "Contracts 8, 9 and 10 take more cards than you are dealt"),
        ("may-i", "The Ace is high, as in Q-K-A."),
        ("carioca", "The game ends after contract 8."),
    ],
)
def test_the_sheet_says_what_a_newcomer_must_know(api, client, code, sentence):
    assert sentence in text_of(client, f"/r/{code}/")


def test_a_sheet_opens_with_what_differs_from_the_game_that_it_extends(api, client):
    saved = api.save("extends: shanghai\nbuying: {per_round: 2}")
    pad = api.pad(saved["code"], ["Ann", "Ben", "Cy"])
    for path in (f"/r/{saved['code']}/", f"/r/{saved['code']}/print/", f"/s/{pad.code}/"):
        page = client.get(path).content.decode()
        assert "different from Shanghai Rummy" in page
        assert page.count("<mark>") == 1
    assert "deck.colors" in [found["path"] for found in saved["differences"]]


@pytest.mark.parametrize(
    ("stored", "base"),
    [
        ("extends: contract\nhand_size: 1000\nno_such_key: 1", "Contract Rummy"),
        ("extends: retired", "classic"),
        ("extends: quick", "classic"),
        ("[", "classic"),
    ],
)
def test_a_file_that_is_no_longer_valid_keeps_its_sheet(api, client, stored, base):
    code = api.save("extends: contract\nhand_size: 11")["code"]
    Revision.objects.filter(ruleset__code=code).update(yaml=stored)
    assert f"different from {base}" in text_of(client, f"/r/{code}/")
