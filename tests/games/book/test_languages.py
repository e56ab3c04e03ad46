"""A book is kept in English, and read in any language."""

from django.utils.html import strip_tags

from games.book.models import Entry
from games.playtests import services as playtests
from games.tables.given_names import FORGOTTEN, NAMELESS
from tests.games.book.playing import OUT, everything_stored, game, hold, stuck
from tests.games.book.test_own_games import ROUNDS, RULES, spread
from tests.support.german import auf_deutsch


def in_german(client, path):
    page = client.get(f"/mine/book/{path}", headers={"Accept-Language": "de"})
    return " ".join(strip_tags(page.text).split())


def test_a_presets_name_is_translated_and_a_familys_own_is_not(api, client):
    game(api, client, "Ann,Ben")
    game(api, client, "Ann,Ben", rules=api.save("name: Classic")["code"])
    choices = client.get("/mine/book/", headers={"Accept-Language": "de"}).text
    assert ">Classic</option>" in choices
    assert ">Klassisch</option>" in choices
    assert in_german(client, "games/").count("Klassisch") == 2
    assert ",Spielblock,Klassisch," in in_german(client, "games.csv")
    assert "klassisch" not in everything_stored()


def test_figures_are_german_on_a_page_and_as_ever_in_a_spreadsheet(api, client):
    for points in (50, 55):
        game(api, client, "Ann,Ben", [OUT, stuck(points)])
    assert "Siege2 100 % der Partien" in in_german(client, "person/?name=Ann")
    people = in_german(client, "people.csv")
    assert "Spieler,Partien,Siege," in people
    assert "Ben,2,0,2,52.5,50,1,1" in people


def test_names_that_the_site_gave_are_translated_but_still_lead_to_their_person(api, client):
    game(api, client, f"{NAMELESS},Ben,Cy")
    assert f"{auf_deutsch(NAMELESS)} 11" in in_german(client, "")
    page = client.get("/mine/book/", headers={"Accept-Language": "de"})
    assert f"?name={NAMELESS}" in page.text
    entry = Entry.objects.get()
    entry.stored["players"][1] |= {"name": f"{FORGOTTEN} (2)", "has_a_line": False}
    entry.save()
    assert f"{auf_deutsch(FORGOTTEN)} (2)" in in_german(client, "games/")


def test_an_owners_figures_are_whole_sentences(api, client, monkeypatch):
    monkeypatch.setattr(playtests._pool, "want", lambda *asked: None)
    ours = api.save(RULES)
    hold(client, ours["edit_key"])
    for minutes in (9, 12):
        spread(game(api, client, "Ann,Ben", *ROUNDS, rules=ours["code"]), minutes)
    page = client.get(f"/r/{ours['code']}/playtest/", headers={"Accept-Language": "de"})
    shown = " ".join(strip_tags(page.text).split())
    assert "Aus den 2 beendeten Partien in deinem Spielebuch. Das siehst nur du." in shown
    assert "aus 2 vollständig gemessenen Partien, die 18–24 Minuten dauerten." in shown
    assert "Phase 2: 1 Dreierfolge 50 % In 2 von 4 Versuchen nicht geschafft" in shown
