"""Older entries are stored in pages. That shows in what a request costs, and in nothing else."""

import json
import random

import pytest
from django.db import connection

from games.scorepads import carried, pages, totals
from games.scorepads.models import EarlierPaper, PageSums, Scorepad, StoredPage
from games.scorepads.services import change, room, rounds
from tests.games.conftest import refused
from tests.games.scorepads.test_scorepads import MISSED, OUT
from tests.games.test_costs import queries
from tests.support.server import ROOT
from tests.support.stored import contains

PLAYERS = ("Ann", "Ben", "Cy")
ORDERS = [
    "advance: {after_misses: 2}",
    "advance: {order: random}",
    "advance: {order: any}\ngame_end: {finish: at_once}",
]


def long_pad(api, length):
    """As a release without pages left it."""
    pad = api.pad()
    pad.enter(MISSED, MISSED)
    row = Scorepad.objects.get(code=pad.code)
    entries = [row.paper["entries"][0] | {"token": f"r{number}"} for number in range(length)]
    row.paper |= {"format": 3, "entries": entries}
    del row.paper["pages"]
    row.save()
    return pad


@pytest.fixture
def settled(monkeypatch):
    """A list that grows whenever a round is added up."""
    calls, settle = [], totals.settle
    monkeypatch.setattr(totals, "settle", lambda *args: calls.append(1) or settle(*args))
    return calls


def any_request(chance, view):
    ids = [player["id"] for player in view["players"]]
    everyone = ids + [player["id"] for player in view["departed"]]

    def results(players):
        made = [
            {"laid_down": chance.random() < 0.3, "phase": chance.randint(1, 4)} for _ in players
        ]
        return [
            each | {"player_id": player, "points": 5 * chance.randint(1, 3)}
            for each, player in zip(made, players, strict=True)
        ]

    number, token = chance.randint(1, len(view["rounds"]) or 1), f"t{chance.random():.9f}"[3:]
    action = chance.choice(
        [
            *[{"action": "undo"}] * 2,
            {"action": "add_player", "name": "Di"},
            {"action": "remove_player"},
            {"action": "rename_player", "name": chance.choice(PLAYERS)},
            {"action": "set_dealer"},
            {"action": "adjust", "points": 7, "phase": 2},
            {"action": "order", "player_ids": chance.sample(ids, len(ids))},
            {"action": "use_revision", "revision": view["revision"] + 1},
        ]
    )
    method, path, body = chance.choices(
        [
            ("POST", "rounds/", {"results": results(ids)}),
            ("PUT", f"rounds/{number}/", {"results": results(chance.choice([ids, everyone]))}),
            ("DELETE", f"rounds/{number}/?version={view['version']}", {}),
            ("POST", "actions/", action | {"player_id": chance.choice(ids)}),
        ],
        [4, 2, 1, 4],
    )[0]
    more = {"version": view["version"], "token": token, "overrule": chance.random() < 0.8}
    return method, path, body | more


@pytest.mark.parametrize("seed", range(len(ORDERS)))
def test_the_size_of_a_page_changes_no_reply(api, client, monkeypatch, seed):
    texts = [f"phases: [set of 3, run of 3, run of 4, run of 5]\n{order}" for order in ORDERS]
    saved = api.save(texts[seed % len(texts)])
    for number in (1, 2):
        revised = {"yaml": texts[(seed + number) % len(texts)], "revision": number}
        api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    monkeypatch.setattr(change, "new_code", lambda: "SEEDED234")
    monkeypatch.setattr(change, "UNDO_STEPS", 3)

    def replies(entries_a_page):
        monkeypatch.setattr(pages, "ENTRIES_A_PAGE", entries_a_page)
        Scorepad.objects.all().delete()
        pad, chance = api.pad(saved["code"], PLAYERS, revision=1), random.Random(seed)
        view = pad.view()
        for _ in range(60):
            method, path, body = any_request(chance, view)
            reply = api.call(method, pad.path + path, body, pad.key)
            view = reply.json() if reply.status_code < 300 else view
            yield reply.json()
        yield client.get(f"/s/{pad.code}/scores.csv").text

    on_one_page = list(replies(1000))
    assert list(replies(2)) == on_one_page
    assert len(Scorepad.objects.get().paper["pages"]) > 3


def test_a_round_costs_the_same_however_many_pages_lie_behind_it(api, settled):
    costs = []
    for length in (25, 505):
        pad = long_pad(api, length)
        body = {"version": pad.enter(MISSED, MISSED).json()["version"], "results": [OUT, MISSED]}
        settled.clear()
        asked = queries(lambda: api.ok("POST", pad.path + "rounds/", body, pad.key))  # noqa: B023
        costs.append((len(asked), len(settled)))
        assert not any("storedpage" in sql for sql in asked)
        assert sum(map(len, asked)) < 30_000
    assert costs[0] == costs[1]


def test_a_correction_adds_up_nothing_before_its_page(api, settled):
    counts = []
    for length in (45, 505):
        pad = long_pad(api, length)
        pad.enter(MISSED, MISSED)
        settled.clear()
        view = pad.send("PUT", f"rounds/{length - 10}/", results=[OUT, MISSED]).json()
        assert view["undo"] == f"This takes back the correction to round {length - 10}."
        counts.append(len(settled))
    assert counts[0] == counts[1]


def test_nothing_is_added_up_under_the_lock(api, monkeypatch):
    pad, depths, settle = long_pad(api, 45), set(), totals.settle
    monkeypatch.setattr(
        totals, "settle", lambda *args: depths.add(len(connection.atomic_blocks)) or settle(*args)
    )
    pad.enter(OUT, MISSED)
    pad.send("PUT", "rounds/1/", results=[OUT, MISSED])
    for action in ("undo", "end", "rematch"):
        assert pad.act(action).status_code == 200
    assert depths == {len(connection.atomic_blocks)}


@pytest.mark.parametrize(("token", "status"), [("mine", 201), ("other", 409)])
def test_a_change_that_is_overtaken_saves_nothing(api, monkeypatch, token, status):
    pad, enter = api.pad(), rounds.enter

    def overtaken(desk, body):
        monkeypatch.setattr(rounds, "enter", enter)
        pad.enter(OUT, MISSED, token=token)
        enter(desk, body)

    monkeypatch.setattr(rounds, "enter", overtaken)
    assert pad.enter(OUT, MISSED, token="mine").status_code == status
    assert [each["id"] for each in pad.view()["rounds"]] == [token]
    assert EarlierPaper.objects.count() == 1


def test_a_long_paper_of_format_3_is_undone_to_and_from(api):
    pad = long_pad(api, 45)
    EarlierPaper.objects.update(undo="")
    before = pad.view()
    assert before["undo"] == "This takes off round 1."
    pad.enter(OUT, MISSED)
    assert len(Scorepad.objects.get().paper["entries"]) == 6
    assert pad.act("undo").json() == before | {"version": 3}


def test_a_round_on_a_turned_page_is_known_by_its_id(api):
    pad = long_pad(api, 45)
    view = pad.enter(OUT, MISSED).json()
    assert pad.enter(OUT, MISSED, token="r3").json() == view
    view = pad.send("PUT", "rounds/1/", results=[OUT, MISSED], round_id="r21").json()
    assert view["rounds"][21]["results"][0]["went_out"]


def test_sums_that_are_lost_or_outdated_are_worked_out_again(api, monkeypatch):
    pad = long_pad(api, 65)
    view = pad.enter(OUT, MISSED).json()
    PageSums.objects.filter(number=1).delete()
    assert pad.view() == view
    PageSums.objects.update(rounds="{}")
    monkeypatch.setattr(carried, "METHOD", carried.METHOD + 1)
    assert pad.view() == view


def test_a_page_goes_once_undo_cant_reach_it(api, monkeypatch):
    monkeypatch.setattr(change, "UNDO_STEPS", 2)
    pad = long_pad(api, 25)
    for points in range(50, 90, 5):
        pad.send("PUT", "rounds/1/", results=[{"points": points}, MISSED])
    assert StoredPage.objects.count() == 4
    pad.act("undo")
    assert pad.act("undo").json()["rounds"][0]["totals"] == [75, 50]


def test_a_deleted_pads_spare_pages_go_a_few_at_a_time(api, monkeypatch):
    monkeypatch.setattr(pages, "PAGES_A_WRITE", 2)
    pad = long_pad(api, 45)
    for version in (1, 2, 3):
        pad.send("DELETE", f"rounds/1/?version={version}")
    asked = queries(lambda: api.call("DELETE", pad.path, key=pad.key))
    deletes = [sql for sql in asked if sql.startswith('DELETE FROM "scorepads_storedpage"')]
    assert (len(deletes), StoredPage.objects.count(), PageSums.objects.count()) == (2 + 1, 0, 0)


def test_a_paper_of_format_4_opens_with_its_pages_and_plays_on(api):
    """If only the sums differ, raise `carried.METHOD`."""
    known = json.loads((ROOT / "tests/fixtures/format-4/paper.json").read_bytes())
    pad = api.pad()
    Scorepad.objects.update(paper=known["paper"])
    row = Scorepad.objects.get()
    for digest, text in known["pages"].items():
        row.pages.create(digest=digest, text=text)
    assert contains(pad.view(), known["view"])
    (sums,) = row.sums.values("key", "standings", "round_ids", "rounds", "notes")
    assert sums["key"] != known["sums"]["key"] or sums == known["sums"]
    assert pad.send("DELETE", "rounds/1/?version=0").status_code == 200


@pytest.mark.parametrize(
    ("limit", "grow"),
    [
        ("MOST_ENTRIES", lambda pad: pad.act("adjust", player=0, points=5)),
        ("MOST_PEOPLE", lambda pad: pad.act("add_player", name="Cy")),
        ("MOST_SWITCHES", lambda pad: pad.act("use_revision")),
        ("MOST_BYTES", lambda pad: pad.enter(OUT, MISSED)),
    ],
)
def test_a_pad_that_is_past_a_limit_can_be_corrected_but_not_grow(api, monkeypatch, limit, grow):
    saved = api.save("name: Ours")
    pad = api.pad(saved["code"])
    revised = {"yaml": "hand_size: 11", "revision": 1}
    api.ok("PUT", f"rulesets/{saved['code']}/", revised, saved["edit_key"])
    view = pad.enter(OUT, MISSED).json()
    monkeypatch.setattr(room, limit, 0)
    assert refused(grow(pad)) == (422, "pad_full")
    assert pad.view() == view
    assert pad.send("PUT", "rounds/1/", results=[MISSED, OUT]).status_code == 200
    assert pad.act("undo").status_code == 200
