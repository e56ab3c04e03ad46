"""The editor's phases: their rows, the ways past a problem, the menus and the shelf."""

import gc
import html
import json
import re

import pytest
from django.utils.html import strip_tags

from games.playtests.models import JobResult
from games.rulesets import listed
from games.rulesets.phase_rows import BLANK, CONDITIONS, read_row
from games.rulesets.questions import Question, answer
from games.rulesets.sheet import for_scripts
from games.site.errors import Refused
from games.site.templatetags.cards import titled
from rules import load, preset, validate
from rules.groups.qualities import Qualities
from rules.memory import forget
from rules.playtest.shelf import shelf
from rules.variant.schema import PHASE_SETTINGS
from tests.games.conftest import refused
from tests.games.rulesets.test_editor_requests import SCRIPT, send
from tests.games.rulesets.test_pages import form_data
from tests.support.phase_lists import EVERY_SORT
from tests.support.playtests import played

JUDGE = "Let the table judge it"


@pytest.fixture
def ask(client, db):
    """Posts the classic form with these rows as its phases."""
    classic = form_data(client.get("/new/").text)

    def post(what, *rows, **changes):
        rows = [{**BLANK, **({"needs": row} if isinstance(row, str) else row)} for row in rows]
        columns = {f"phase.{key}": [row[key] for row in rows] for key in PHASE_SETTINGS}
        return client.post(f"/editor/{what}/", classic | columns | changes, headers=SCRIPT)

    return post


def ways(reply):
    return {way["label"]: way for each in reply.json()["problems"] for way in each["ways_out"]}


def as_row(row):
    return {f"row.{key}": text for key, text in row.items()}


def test_every_key_of_a_phase_goes_from_yaml_to_the_form_and_back(client, db):
    posted = form_data(send(client, "/editor/fields/", EVERY_SORT).json()["html"])
    assert all(any(posted[f"phase.{key}"]) for key in PHASE_SETTINGS)
    assert load(client.post("/editor/check/", posted).json()["yaml"]) == load(EVERY_SORT)


def test_a_tick_box_holds_any_yes_or_no_beside_a_phase_that_cannot_be_read(client, db):
    yaml = "phases: [{needs: rnu, different_colors: true}, {needs: sett, different_colors: off}]"
    rows = form_data(send(client, "/editor/fields/", yaml).json()["html"])
    assert rows["phase.different_colors"] == ["yes", ""]


def test_a_phase_is_shown_whole_and_a_judged_one_has_no_picture(ask):
    judged = {"needs": "R6", "name": "Zebra", "judged": "Colors alternate."}
    first, second = (
        ask("check", {"needs": "S3 S3", "max_wilds": "0"}, judged).json()["phases"].values()
    )
    assert (first["title"], first["picture"].count('"card ')) == ("2 sets of 3, no Wilds", 6)
    assert second["title"] == "Zebra: 1 run of 6, judged by the table: Colors alternate."
    assert (second["picture"], second["difficulty"], second["measuring"]) == ("", None, False)


def test_a_difficulty_comes_with_the_check_though_another_phase_is_wrong(ask):
    rows = ("rnu of 4", "run of 9", "set of 5")
    jobs = listed.trials(validate({"phases": list(rows)})).jobs
    JobResult.objects.create(key=jobs[2].key, value=played(6))
    phases = ask("check", *rows).json()["phases"]
    assert {n: (p["difficulty"], p["measuring"]) for n, p in phases.items()} == {
        "2": ({"word": "hard", "style": "hard", "rough": None}, False),
        "3": (None, True),
    }


def test_a_difficulty_from_few_play_outs_is_given_as_rough(ask):
    (job,) = listed.trials(validate({"phases": ["run of 9"]})).jobs.values()
    JobResult.objects.create(key=job.key, value=played(6, play_outs=40))
    phase = ask("check", "run of 9").json()["phases"]["1"]
    assert phase["difficulty"]["rough"] == "A rough figure, from 40 play-outs."
    assert phase["measuring"]


def test_a_poll_may_name_its_draft_while_the_server_remembers_it(ask, client):
    (job,) = listed.trials(validate({"phases": ["run of 9"]})).jobs.values()
    JobResult.objects.create(key=job.key, value=played(6))
    whole = ask("difficulty", "run of 9").json()
    assert whole["phases"]["1"]["difficulty"]["word"] == "hard"
    assert client.post("/editor/difficulty/", {"draft": whole["draft"]}).json() == whole
    assert client.post("/editor/difficulty/", {"draft": "other"}).status_code == 409
    forget()
    gc.collect()
    assert client.post("/editor/difficulty/", {"draft": whole["draft"]}).status_code == 409


def test_each_reading_is_a_way_out_that_keeps_the_other_fields(ask):
    reply = ask("check", {"needs": "set of 6 of one color", "name": "Gran"})
    readings = reply.json()["problems"][0]["params"]["readings"]
    assert len(readings) > 1
    assert list(ways(reply)) == [*readings, JUDGE]
    for text in readings:
        assert ask("check", ways(reply)[text]["row"]).json()["phases"]["1"]["row"]["name"] == "Gran"


@pytest.mark.parametrize(
    ("typed", "needs"),
    [("run of 6, colors must alternate", "run of 6"), ("Whatever Gran says goes", "")],
)
def test_the_table_judges_the_words_as_typed(ask, typed, needs):
    row = ways(ask("check", {"needs": typed, "max_wilds": "1"}))[JUDGE]["row"]
    assert (row["judged"], row["max_wilds"]) == (typed, "1")
    assert row["needs"].removeprefix("1 ") == needs


@pytest.mark.parametrize(
    ("row", "judged"),
    [
        ({"needs": "rainbow set of 6", "name": "Gran"}, "rainbow set of 6"),
        ({"needs": "Gran: 7 purples, 12 cards dealt"}, "7 purple cards"),
        ({"needs": "7 purples", "name": "Gran", "max_wilds": "0"}, "7 purple cards, no Wilds"),
    ],
)
def test_a_phase_that_cannot_be_made_is_judged_as_typed_if_that_says_it_all(ask, row, judged):
    mended = read_row(ways(ask("check", row))[JUDGE]["row"])
    assert (mended.judged, mended.name) == (judged, "Gran")


@pytest.mark.parametrize("source", ["form", "yaml"])
def test_the_form_speaks_of_its_own_fields_and_buttons(ask, source):
    rows = ("Whatever Gran says", {"needs": "set of 3", "hand_size": "2"})
    reply = ask("check", *rows, source=source, yaml=json.dumps({"phases": rows}))
    unread, small = (problem["beside"] for problem in reply.json()["problems"])
    assert "“whatever”" in unread
    assert "judged by the table" not in unread
    assert small.startswith("“Cards dealt” should be")


def test_a_group_is_not_passed_with_its_judged_words_unchecked():
    asked = Question(ask="group", group="run 2, judged by the table: Primes", cards=["R8", "R9"])
    with pytest.raises(Refused, match="ask about the phase"):
        answer(preset("classic"), asked)


@pytest.mark.parametrize(
    ("row", "changes"),
    [
        ("7 pairs", {}),
        ("run of 12", {}),
        ("run of 12", {"advance.order": "any", "going_out": "discard"}),
        ("run of 13", {}),
        ("run of 12, 10 cards dealt", {}),
        ("3 runs of 10", {}),
        ("run of 11 + set of 10", {"going_out": "discard"}),
        ("set of 1", {}),
        ("set of 9", {"deck.wilds": "0"}),
        ("rainbow set of 6", {}),
        ("7 purple cards", {}),
        ("red run of 4 in two colors", {}),
        ("???", {}),
        ({"needs": "set of 3", "min_wilds": "5"}, {}),
        ({"needs": "2 sets of 3", "min_wilds": "2", "max_wilds": "1"}, {}),
        ({"needs": "2 sets of 3, no Wilds", "max_wilds": "2"}, {}),
        ({"judged": "Our birthdays"}, {}),
    ],
    ids=str,
)
def test_no_phase_blocks_a_sheet(ask, row, changes):
    """The last way out that is offered leads to a sheet, in a few taps."""
    reply = ask("check", row, **changes)
    assert not reply.json()["valid"]
    for _ in range(3):
        *_, way = ways(reply).values()
        changes |= {"hand_size": way["hand_size"]} if way["hand_size"] else {}
        reply = ask("check", way["row"] | {"needs": way["row"]["needs"] or "8 cards"}, **changes)
        if reply.json()["valid"]:
            break
    assert reply.json()["valid"]


def test_words_and_a_field_may_agree_and_either_can_win_if_they_do_not(ask):
    typed = "2 sets of 3, no Wilds"
    assert ask("check", {"needs": typed, "max_wilds": "0"}).json()["valid"]
    offered = ways(ask("check", {"needs": typed, "max_wilds": "2"}))
    assert {label: read_row(way["row"]).max_wilds for label, way in offered.items()} == {
        "Keep “2 sets of 3, no Wilds”": 0,
        "Keep “Most Wilds: 2”": 2,
    }


def test_yaml_gets_the_ways_out_that_its_form_would(client, db):
    yaml = "phases:\n- run of 4\n- {needs: Whatever Gran says, name: Gran}"
    row = ways(send(client, "/editor/check/", yaml))[JUDGE]["row"]
    assert (row["name"], row["judged"]) == ("Gran", "Whatever Gran says")
    assert not ways(send(client, "/editor/check/", f"hand_sise: 9\n{yaml}"))


def test_the_menus_offer_every_twist_but_only_where_it_fits(ask):
    menus = ask("menus").json()
    keys = {kind: {twist["key"] for twist in each} for kind, each in menus["twists"].items()}
    assert keys["run"] == set(Qualities._fields)
    assert not keys["set"] & {"step", "pairs"}
    assert not keys["color"] & {"colors", "max_colors", "different_colors"}
    assert [twist["key"] for twist in menus["conditions"]] == list(CONDITIONS)
    for kind, twists in menus["twists"].items():
        for twist in twists:
            piece = twist["options"][-1][0]
            assert ask("words", text=f"{kind} 8 ({piece})").json()["english"], (kind, piece)


@pytest.mark.parametrize("phase", load(EVERY_SORT).phases, ids=lambda phase: phase.text)
def test_the_menus_start_from_a_phase_and_give_it_back(ask, phase):
    menus = ask("menus", **as_row({"needs": phase.wording, "name": phase.name or ""})).json()
    groups = []
    for group in menus["groups"]:
        pieces = [
            piece
            for twist in menus["twists"][group["kind"]]
            for piece, _ in twist["options"]
            if piece == group["chosen"].get(twist["key"])
        ]
        groups.append("{kind} {size}".format(**group) + (f" ({', '.join(pieces)})" * bool(pieces)))
    built = ask("words", text=" + ".join(groups), **as_row(menus["row"] | menus["chosen"]))
    assert read_row(built.json()["row"]) == phase


def test_the_menus_say_what_is_wrong_with_a_phase(ask):
    assert refused(ask("words", text="run 5 (pairs)"))[1] == "phase_contradiction"
    assert "bigger deal" in ask("words", text="run 12").json()["caution"]
    assert "can't make" in ask("words", text="set 6 (different_colors)").json()["caution"]


def shelved(reply):
    found = re.findall(r'value="(.+?)" data-places="(.*?)"', reply.json()["html"])
    return {html.unescape(text): places for text, places in found}


def test_the_shelf_marks_what_is_listed_already(ask):
    first, last = shelf()[0].phase, shelf()[-1].phase
    shown = shelved(ask("shelf", "rnu of 4", last.wording, first.wording, last.wording))
    assert list(shown) == [each.phase.wording for each in shelf()]
    assert {text: at for text, at in shown.items() if at} == {
        first.wording: "2",
        last.wording: "1 3",
    }


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({"hand_size": "6"}, {"hand_size": 6}),
        (
            {"deck.wilds": "0", "deck.colors": ["red", "blue"], "players": "2"},
            {"deck": {"wilds": 0, "colors": ["red", "blue"]}, "players": 2},
        ),
    ],
)
def test_the_shelf_leaves_out_what_cannot_be_made(ask, changes, rules):
    reply = ask("shelf", **changes)
    texts = [each.phase.wording for each in shelf()]
    possible = [text for text in texts if validate(rules | {"phases": [text]}).variant]
    assert list(shelved(reply)) == possible
    assert f"Left out: {len(texts) - len(possible)} " in reply.json()["html"]


def test_what_the_sheet_and_the_printed_cards_say_reads_back(api, client):
    url = "/r/{code}/".format(**api.save(EVERY_SORT))
    sheet, printed = client.get(url).text, client.get(url + "print/?players=2").text
    for lines in (
        re.findall(r'<span class="phase-text">(.*)', sheet),
        re.findall(r"<li>(.*?)</li>", printed.split('class="cut-out"')[1]),
    ):
        texts = [html.unescape(strip_tags(line)) for line in lines]
        assert load({"phases": texts}).phases == load(EVERY_SORT).phases


@pytest.mark.parametrize(
    "name",
    [
        *("No Wilds", "Rainbow", "Run of 4", "7", "Phase 3", "Round 1", "#1", "“Hi”"),
        *("🎉 Party", "Act 2: again", "שלום"),
    ],
)
def test_a_nickname_is_never_read_back_as_a_rule_or_a_bullet(client, db, name):
    rules = load({"phases": ["set of 3", {"needs": "run of 7", "name": name}, "run of 8"]})
    text = "\n".join(map(titled, rules.phases))
    pasted = client.post("/editor/pasted/", {"text": text}).json()["phases"]
    assert load({"phases": pasted}).phases == rules.phases


def test_each_length_of_a_run_of_pairs_can_be_asked_about():
    variant = load("phases: [run of 2 pairs, run of 3 pairs, run of 4, run of 5]")
    offered = [text for text, _ in for_scripts(variant)["groups_to_hit"]]
    assert offered == ["run", "run 4 (pairs)", "run 6 (pairs)"]
