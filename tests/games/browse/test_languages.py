"""The list is read and searched in every language."""

from urllib.parse import urlencode

import pytest

from games.browse import index, listings, terms
from games.browse.models import Listing
from games.browse.receivers import list_presets
from tests.games.browse.listing import entries, listed, names, set_listed
from tests.support.server import wait_for

GERMAN = {"Accept-Language": "de"}


def codes(api, words):
    return {entry["code"] for entry in entries(api, urlencode({"q": words}))}


def test_a_phase_is_found_by_its_german_words_in_any_form(api):
    listed(api, "name: One\nphases: [set of 3]")
    listed(api, "name: Two\nphases: [2 sets of 3, 2 runs of 4]")
    listed(api, "name: Long\nphases: [run of 5]")
    wanted = {
        **dict.fromkeys(["Drilling", "drillinge", "Drillingen", "Satz"], ("Two", "One")),
        **dict.fromkeys(["Viererfolge", "viererfolgen", "two Drilling"], ("Two",)),
        **dict.fromkeys(["Fünferfolge", "Fuenferfolge", "funferfolge"], ("Long",)),
        "Folge": ("Long", "Two"),
        "Drilling Fünferfolge": (),
    }
    assert {q: tuple(names(api, urlencode({"q": q}))) for q in wanted} == wanted


@pytest.mark.parametrize(
    ("german", "english"), [("Klassisch", "classic"), ("Kinder", "kids"), ("Joker", "wild")]
)
def test_german_finds_the_presets_that_english_finds(api, german, english):
    assert codes(api, german) >= codes(api, english) != set()


def test_peoples_words_are_found_however_their_umlauts_are_typed(api):
    listed(api, "name: Müllers Spaß\nnotes: [Wer verliert holt Kaese und spült die Gläser]")
    for words in ("müller", "Mueller", "muller", "SPASS", "Käse", "spuelt", "Glaeser", "Glas"):
        assert names(api, urlencode({"q": words})) == ["Müllers Spaß"], words


def test_a_language_with_no_stemmer_is_searched_by_whole_words(settings):
    settings.LANGUAGES = [("en", "en"), ("uk", "uk")]
    assert terms.in_any_language("карти") == ["карти", terms.of_filter("inuk", "карти")]


def test_what_an_earlier_release_indexed_is_renewed_and_keeps_its_figures(api):
    shown = listed(api, "name: Shown", minutes=31.0, turns=6.0)
    hidden = listed(api, "name: Hidden")
    set_listed(api, hidden, False)
    index.update(Listing.objects.all(), terms="set of 3")
    assert codes(api, "Drilling") == set()
    list_presets()
    assert "classic" in codes(api, "Drilling")
    (outdated,) = listings.outdated()
    listings.catch_up(outdated)
    set_listed(api, hidden)
    assert (names(api, "q=Drilling"), listings.outdated()) == (["Hidden", "Shown"], [])
    listing = Listing.objects.get(ruleset__code=shown["code"])
    assert (listing.minutes, listing.due) == (31.0, None)


@pytest.mark.slow
def test_a_site_renews_its_index_when_it_starts(own_server):
    listed(own_server.api, "name: Ours")
    own_server.stop()
    forget = "from games.browse import index; index.update(Listing.objects, terms='ours', due=None)"
    assert own_server.run("shell", "-c", forget).returncode == 0
    own_server.start()
    wait_for(lambda: names(own_server.api, "q=Drilling") == ["Ours"])


def test_one_reader_after_another_gets_an_entry_in_their_own_language(api, client):
    listed(api, "name: Classic\nphases: [2 sets of 3]", minutes=31.0, turns=6.0, plays=2)
    german = client.get("/browse/", headers=GERMAN).text
    for shown in ("Klassisch</bdi>", "Classic</bdi>", "Zehn Phasen", "Etwa 30 Minuten", "Schwer<"):
        assert shown in german
    assert "In 2 Haushalten gespielt" in german
    assert "Ten phases" in client.get("/browse/").text
    found = client.get("/api/v1/rulesets/?q=kids", headers=GERMAN).json()["results"][0]
    assert (found["name"], found["difficulty"]) == ("Für Kinder", "easy")


def test_a_presets_nickname_for_a_phase_is_translated_too(client, db):
    for path in ("/browse/?q=expert", "/r/expert/"):
        assert "Mit bloßen Händen" in client.get(path, headers=GERMAN).text
