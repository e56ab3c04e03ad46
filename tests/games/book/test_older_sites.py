"""Games that the first release stored, before there was a book."""

import csv
import json

from tests.support.client import Pad
from tests.support.server import ROOT
from tests.support.stored import restored

FOLDER = ROOT / "tests/fixtures/format-1"


def games_in_the_book_of(key, site):
    with site.browser() as browser:
        browser.submit("/claim/", key=key)
        assert "The family's book" in browser.get("/mine/").text
        text = browser.get("/mine/book/games.csv").content.decode("utf-8-sig")
    return {row["Player"]: row for row in csv.DictReader(text.splitlines())}


def test_an_old_table_is_in_the_book(tmp_path):
    known = json.loads((FOLDER / "every-event/known.json").read_bytes())["tables"]["finished"]
    with restored(FOLDER / "every-event/site.sql", tmp_path) as site:
        rows = games_in_the_book_of(known["keys"][0], site)
    seats = known["view"]["seats"]
    assert [int(rows[seat["name"]]["Won"]) for seat in seats] == [
        int(number in known["view"]["winners"]) for number in range(len(seats))
    ]
    first = rows[seats[0]["name"]]
    assert (first["Score"], first["Minutes"]) == (str(seats[0]["score"]), "")


def test_an_old_scorepad_is_in_the_book(tmp_path):
    known = json.loads((FOLDER / "known.json").read_bytes())["scorepad"]
    with restored(FOLDER / "site.sql", tmp_path) as site:
        Pad(site.api, known["code"], known["key"]).act("end")
        rows = games_in_the_book_of(known["key"], site)
    assert [(name, row["Score"]) for name, row in rows.items()] == [
        ("Ben", "28"), ("Di", ""), ("Ann", "1004"), ("Cy", ""),
    ]  # fmt: skip
