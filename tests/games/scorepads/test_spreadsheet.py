import csv
import io

import pytest

from games.site.spreadsheets import spreadsheet
from tests.games.scorepads.test_scorepads import DOWN, MISSED, OUT, pad_for


def rows_of(response):
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_a_pads_columns_add_up_to_its_totals(api, client):
    pad = pad_for(api, "scoring: {went_out: -10}", ["Zoë", "=1+1"])
    pad.enter(OUT, MISSED)
    pad.act("add_player", name='Cy, "Jr"')
    pad.act("adjust", player=2, points=-5, note="@late")
    pad.enter(None, OUT, DOWN)
    pad.act("end")
    head, *rows = rows_of(client.get(f"/s/{pad.code}/scores.csv"))
    assert head[:5] == ["Round", "Zoë", "'=1+1", 'Cy, "Jr"', "Phase laid by Zoë"]
    assert rows == [
        ["1", "-10", "50", "", "1", "", "", "Zoë", ""],
        ["", "", "", "50", "", "", "", "", 'Joined: Cy, "Jr"'],
        ["", "", "", "-5", "", "", "", "", 'Adjusted: Cy, "Jr", @late'],
        ["2", "", "-10", "5", "", "1", "1", "'=1+1", ""],
        ["Total", "-10", "40", "50", "", "", "", "", "Won by Zoë"],
    ]


@pytest.mark.parametrize(
    "text",
    ["=A1", "+1", "-1", "@x", "\t=1", "＝1", "007", "1/2", "1e3", "TRUE", "May 5", "$5", "'a"],
)
def test_text_that_excel_would_read_as_something_else_is_marked(text):
    assert rows_of(spreadsheet("a.csv", [[text, -1]])) == [[f"'{text}", "-1"]]


@pytest.mark.parametrize("name", ["May", "Trudy", "Jan (2)", "אבי", "李", "🎉 Ann", "R2-D2"])
def test_ordinary_names_are_left_alone(name):
    assert rows_of(spreadsheet("a.csv", [[name]])) == [[name]]


def test_no_formula_starts_after_a_semicolon():
    assert rows_of(spreadsheet("a.csv", [["a;=1+1; @b;c"]])) == [["a;'=1+1;' @b;c"]]
