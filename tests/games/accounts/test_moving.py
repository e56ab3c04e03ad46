"""An export from one site, imported on another."""

import copy
import json
import random
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from django.test import Client
from django.utils import timezone

from games.accounts import services as accounts
from games.accounts.moving import claims, importing, pads, reading
from games.book import services as books
from games.book.models import Book
from games.book.reading import of_pad
from games.browse.models import Favorite
from games.rulesets.models import Revision, Ruleset
from games.scorepads.models import Scorepad
from games.site.errors import Refused
from games.site.models import Pass, UsedCode
from games.tables.models import Table
from rules import PRESETS
from tests.games.accounts.evenings import Evening
from tests.games.browse.listing import names, set_listed
from tests.support.client import Pad
from tests.support.server import ROOT
from tests.support.stored import contains

EXPORTS = ROOT / "tests/fixtures/exports"
FIRST = "# Gran's own\nname: Friday\nphases: [set of 3, run of 4, run of 5]"
SECOND = FIRST + "\nscoring: {went_out: -5}"
OUT, STUCK = {"went_out": True, "laid_down": True}, {"points": 55}
OF_THIS_SITE = ("undo", "can_undo", "version")


def hold(browser, key):
    assert browser.post("/claim/", {"key": key}).status_code == 200


def exported(browser):
    return browser.get("/mine/export/").content


def send(browser, content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return browser.post("/mine/import/", {"file": SimpleUploadedFile("house-rules.json", content)})


def counts():
    return [model.objects.count() for model in (Ruleset, Revision, Scorepad, Pass, Favorite)]


def become_another_site():
    for model in (Table, Scorepad, Book, Favorite):
        model.objects.all().delete()
    Ruleset.objects.exclude(code__in=PRESETS).delete()
    Revision.objects.filter(ruleset=None).delete()
    UsedCode.objects.all().delete()


def as_shown(browser, code):
    view = browser.get(f"/api/v1/scorepads/{code}/").json()
    return {name: value for name, value in view.items() if name not in OF_THIS_SITE}


def revise(api, saved, yaml, replacing):
    body = {"yaml": yaml, "revision": replacing}
    api.ok("PUT", f"rulesets/{saved['code']}/", body, saved["edit_key"])


def done(response):
    assert response.status_code in {200, 201}, response.content


@pytest.fixture
def family(api, client):
    """Rules in two revisions, and a pad that has every kind of entry."""
    saved = api.save(FIRST)
    pad = api.pad(saved["code"], ("Ann", "Bén", "Cy"))
    done(pad.enter(OUT, STUCK, {"cards": ["R5", "W"], "laid_down": True}))
    revise(api, saved, SECOND, 1)
    done(pad.act("use_revision"))
    done(pad.act("add_player", name="Di"))
    done(pad.act("remove_player", player=2))
    done(pad.act("adjust", player=1, points=-5, phase=2, note="miscounted"))
    done(pad.enter(STUCK, OUT, {"faces": ["7", "W"]}, overrule=True))
    for key in (saved["edit_key"], pad.key):
        hold(client, key)
    return saved, pad


def test_rules_and_scorepads_move_with_their_codes(api, client, family):
    saved, pad = family
    long, friends = api.pad("classic"), api.pad(api.save("extends: shanghai")["code"], [*"ABC"])
    for _ in range(23):
        done(long.enter(STUCK, STUCK, overrule=True))
    done(long.act("end"))
    rematch = long.act("rematch").json()["rematch"]
    for each in (long, friends):
        hold(client, each.key)
    set_listed(api, saved)
    client.post("/r/kids/favorite/", {"favorite": "yes"})
    api.table(saved["code"])
    codes = [pad.code, long.code, rematch, friends.code]
    before, file = [as_shown(client, code) for code in codes], exported(client)
    become_another_site()

    browser = Client()
    assert "Your things are here" in send(browser, file).text
    assert [as_shown(browser, code) for code in codes] == before
    assert browser.get(f"/r/{saved['code']}/1/rules.yaml").text == FIRST
    assert browser.get(f"/r/{saved['code']}/edit/").status_code == 200
    assert Scorepad.objects.get(code=long.code).revision.ruleset.code == "classic"
    assert "different from Shanghai" in browser.get(f"/s/{friends.code}/").text
    assert all(shown in browser.get("/mine/").text for shown in ("/r/kids/", *codes))
    assert names(api) == []
    key = browser.post(f"/api/v1/scorepads/{pad.code}/keys/").json()["key"]
    done(Pad(api, pad.code, key).enter(OUT, STUCK, STUCK, overrule=True))


@pytest.mark.parametrize("seed", range(2))
def test_a_scorepad_moves_whatever_was_done_on_it(api, client, seed):
    evening = Evening(api, random.Random(seed))
    for _ in range(40):
        evening.step()
    for key in (evening.pad.key, evening.rules["edit_key"]):
        hold(client, key)
    before, file = as_shown(client, evening.pad.code), exported(client)
    become_another_site()
    send(browser := Client(), file)
    assert as_shown(browser, evening.pad.code) == before


def test_scorepads_that_were_stored_in_format_2_move(api, client):
    for line in (EXPORTS.parent / "format-2/papers.jsonl").read_text("utf-8").splitlines():
        known = json.loads(line)
        pad = api.pad(known["preset"])
        Scorepad.objects.filter(code=pad.code).update(paper=known["paper"])
        hold(client, pad.key)
        before, file = as_shown(client, pad.code), exported(client)
        become_another_site()
        send(browser := Client(), file)
        assert as_shown(browser, pad.code) == before


def test_eight_hundred_whole_games_fit_in_a_file_that_the_page_takes(api, client, settings):
    pad = api.pad(players=("Ann", "Ben", "Cy", "Di"))
    for _ in range(18):
        done(pad.enter(STUCK, STUCK, STUCK, STUCK, overrule=True))
    hold(client, pad.key)
    (line,) = (line for line in exported(client).splitlines() if b'"stored"' in line)
    assert 800 * len(line) < settings.IMPORT_BYTES


def test_the_book_keeps_its_merges_and_what_was_left_out(api, client):
    games = [api.pad(players=(name, "Ben")) for name in ("Ann", "Annie", "Ann")]
    for pad in games:
        done(pad.enter(OUT, STUCK))
        done(pad.act("end"))
        hold(client, pad.key)
    client.get("/mine/")
    book = Book.objects.get()
    books.merge(book, "Annie", "Ann")
    books.leave_out(book, games[2].code, True)
    before, file = list(book.tallies.values("person", "games").order_by("person")), exported(client)
    become_another_site()
    browser = Client()
    send(browser, file)
    assert json.loads(exported(browser))["book"] == json.loads(file)["book"]
    assert list(Book.objects.get().tallies.values("person", "games").order_by("person")) == before


@pytest.mark.parametrize("where", ["elsewhere", "at home", "beside its owner"])
def test_importing_twice_doubles_nothing(client, family, where):
    file, browser = exported(client), client if where == "at home" else Client()
    if where == "elsewhere":
        become_another_site()
    had = counts()
    send(browser, file)
    once = counts()
    assert (once == had) == (where == "at home")
    for again in (file, exported(browser)):
        assert send(browser, again).text.count("Here already.") == 2
        assert counts() == once


def test_an_import_that_was_cut_off_is_finished_by_the_next(client, family, monkeypatch):
    checked = reading.check(exported(client))
    become_another_site()
    with monkeypatch.context() as patch:
        patch.setattr(pads, "grant", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            importing.take_in(checked, "guest:a")
    outcome = importing.take_in(checked, "guest:a")
    assert [each.state for each in (*outcome.rules, *outcome.pads)] == ["here", "new"]


def test_a_later_export_brings_what_is_new_and_an_older_one_undoes_nothing(api, client, family):
    saved, pad = family
    early = exported(client)
    revise(api, saved, SECOND + "\nhand_size: 9", 2)
    done(pad.act("use_revision"))
    done(pad.enter(OUT, STUCK, STUCK, overrule=True))
    latest, late = as_shown(client, pad.code), exported(client)
    become_another_site()
    browser = Client()
    send(browser, early)
    assert send(browser, late).text.count("Brought up to date.") == 2
    assert send(browser, early).text.count("Here already.") == 2
    assert as_shown(browser, pad.code) == latest
    assert Ruleset.objects.get(code=saved["code"]).newest == 3


def exports_as_it_goes_on(client, pad, times):
    files = [exported(client)]
    for _ in range(times):
        done(pad.act("adjust", player=0, points=1))
        files.append(exported(client))
    return files


def test_exports_that_were_all_made_before_the_first_import_follow_on(client, family):
    first, *later = exports_as_it_goes_on(client, family[1], 2)
    become_another_site()
    send(browser := Client(), first)
    for file in later:
        assert "Brought up to date." in send(browser, file).text


def test_a_pad_that_was_brought_up_to_date_can_be_undone_after_a_clear_out(client, family):
    saved, pad = family
    Ruleset.objects.get(code=saved["code"]).passes.all().delete()
    before = as_shown(client, pad.code)
    early, late = exports_as_it_goes_on(client, pad, 1)
    become_another_site()
    send(browser := Client(), early)
    had = counts()
    assert "Brought up to date." in send(browser, late).text
    assert counts() == had
    accounts.clear_out(timezone.now())
    undo = {"action": "undo", "version": 1}
    done(browser.post(f"/api/v1/scorepads/{pad.code}/actions/", undo, "application/json"))
    assert as_shown(browser, pad.code) == before


def test_rounds_under_other_rules_do_not_follow_on(api, client):
    pad, other = api.pad("quick"), api.pad("any-order")
    done(other.act("adjust", player=0, phase=9))
    hold(client, pad.key)
    hold(browser := Client(), other.key)
    file = changed(["scorepads", 0, "code"], pad.code)(exported(browser))
    assert "The file has it differently" in send(client, file).text
    assert pad.column("phase") == [1, 1]


def test_a_pad_that_changes_during_an_import_does_not_stop_it(client, family, monkeypatch):
    early, late = map(reading.check, exports_as_it_goes_on(client, family[1], 1))
    become_another_site()
    importing.take_in(early, "guest:a")

    def after_another_import(*arguments):
        monkeypatch.undo()
        importing.take_in(late, "guest:a")
        return pads.change(*arguments)

    monkeypatch.setattr(pads, "change", after_another_import)
    assert importing.take_in(late, "guest:a").pads[0].state == "here"


def test_a_code_that_is_taken_during_an_import_does_not_stop_it(client, family, monkeypatch):
    monkeypatch.setattr(claims, "_is_free", lambda _: True)
    assert send(Client(), exported(client)).text.count("was in use") == 2


def test_a_guest_who_signs_in_and_imports_again_gets_nothing_twice(client, family):
    file, browser = exported(client), Client()
    send(browser, file)
    browser.force_login(User.objects.create_user("ann", "ann@example.com"))
    assert send(browser, file).text.count("Here already.") == 2


def test_a_copy_under_another_code_brings_its_new_rounds_home(api, client, family):
    send(away := Client(), exported(client))
    code = json.loads(exported(away))["scorepads"][0]["code"]
    key = away.post(f"/api/v1/scorepads/{code}/keys/").json()["key"]
    done((copied := Pad(api, code, key)).enter(OUT, STUCK, STUCK, overrule=True))
    assert "Brought up to date." in send(client, exported(away)).text
    assert family[1].view()["rounds"] == copied.view()["rounds"]


def test_what_changed_on_both_sites_is_left_as_it_is(api, client, family):
    saved, pad = family
    with transaction.atomic():
        revise(api, saved, "name: There", 2)
        done(pad.act("adjust", player=0, points=1))
        file = exported(client)
        transaction.set_rollback(True)
    revise(api, saved, "name: Here", 2)
    done(pad.act("adjust", player=0, points=2))
    before = pad.view()
    assert send(client, file).text.count("The file has it differently") == 2
    assert (Ruleset.objects.get(code=saved["code"]).name, pad.view()) == ("Here", before)


def test_a_taken_code_stays_its_owners_and_the_import_gets_another(api, client, family):
    saved, pad = family
    stranger, before = Client(), pad.view()
    assert send(stranger, exported(client)).text.count("was in use") == 2
    assert stranger.get(f"/r/{saved['code']}/edit/").status_code == 403
    assert not as_shown(stranger, pad.code)["can_edit"]
    assert pad.view() == before
    theirs = json.loads(exported(stranger))
    assert theirs["scorepads"][0]["rounds"] == before["rounds"]
    assert Scorepad.objects.get(code=pad.code).revision.ruleset.code == saved["code"]


def test_a_file_cannot_take_a_code_of_another_kind_or_point_at_a_strangers_things(
    api, client, family
):
    file, secret, table = json.loads(exported(client)), api.save("name: Secret"), api.table()
    other_pad = api.pad()
    file["rules"][0] |= {"code": table.code, "based_on": secret["code"]}
    file["scorepads"][0] |= {"code": secret["code"], "rematch": other_pad.code}
    file["favorites"] = [secret["code"]]
    stranger = Client()
    send(stranger, file)
    theirs = json.loads(exported(stranger))
    (rules,), (pad,) = theirs["rules"], theirs["scorepads"]
    assert (rules["based_on"], pad["rematch"], theirs["favorites"]) == (None, None, [])
    assert stranger.get(f"/join/?code={secret['code']}").url == f"/r/{secret['code']}/"
    assert rules["code"] != table.code


def test_a_deleted_code_comes_back_only_to_its_own_export(api, client, family):
    saved, _ = family
    file = json.loads(exported(client))
    api.call("DELETE", f"rulesets/{saved['code']}/", key=saved["edit_key"])
    forged = copy.deepcopy(file)
    forged["rules"][0]["proof"] = "0" * 32
    send(Client(), forged)
    assert client.get(f"/r/{saved['code']}/").status_code == 404
    send(client, file)
    assert client.get(f"/r/{saved['code']}/edit/").status_code == 200


def test_the_file_that_brought_a_code_brings_it_back(client, db):
    file = json.loads((EXPORTS / "format-2.json").read_bytes())
    path = f"/r/{file['rules'][0]['code']}/"
    send(client, file)
    client.post(f"{path}delete/")
    send(Client(), changed(["rules", 0, "proof"], "")(json.dumps(file)))
    assert client.get(path).status_code == 404
    send(client, file)
    assert client.get(f"{path}edit/").status_code == 200


def changed(path, value):
    def damage(content):
        data = place = json.loads(content)
        *way, last = path
        for step in way:
            place = place[step]
        place[last] = value
        return json.dumps(data).encode()

    return damage


PAPER = ("scorepads", 0, "stored", "paper")


def test_a_damaged_file_is_refused_whole_with_the_reason(client, family):
    file = exported(client)
    become_another_site()
    had = counts()
    for damage, reason in [
        (lambda content: content[:-200], "cut short or damaged, at line"),
        (lambda _: b"", "is empty"),
        (lambda _: FIRST.encode(), "isn&#x27;t a file from"),
        (lambda _: b"\x89PNG\xff", "isn&#x27;t a file from"),
        (lambda _: b"[" * 100_000, "isn&#x27;t a file from"),
        (changed(["format"], 99), "newer version"),
        (changed([*PAPER, "format"], 99), "newer version"),
        (changed(["rules", 0, "code"], "classic"), "isn&#x27;t a code"),
        (changed(["rules", 0, "revisions", 0, "number"], 2), "missing revision 1"),
        (changed(["rules", 0, "revisions", 1, "yaml"], "phases: [run of 40]"), "Revision 2 of"),
        (changed(["rules", 0, "revisions", 0, "rules", "deck", "copies"], 0), "Revision 1 of"),
        (changed(["scorepads", 0, "stored"], None), "missing its rounds"),
        (changed([*PAPER, "dealer"], 7), "players don&#x27;t match"),
        (changed([*PAPER, "entries", 0, "results", "2", "cards"], ["R5", "Z9"]), "Z9"),
    ]:
        response = send(Client(), damage(file))
        assert (response.status_code, reason in response.text) == (400, True), reason
        assert "Nothing was imported." in response.text
        assert counts() == had


def test_a_player_who_never_joined_is_refused(api, client):
    pad = api.pad(api.save("advance: {order: random}")["code"])
    for name in ("Cy", "Di"):
        done(pad.act("add_player", name=name))
    hold(client, pad.key)
    file = json.loads(exported(client))
    paper = file["scorepads"][0]["stored"]["paper"]
    del paper["entries"][0], paper["order"][2]
    assert "players don&#x27;t match" in send(Client(), file).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_reads_the_same(client, family, encoding):
    file = exported(client)
    assert reading.check(file.decode().replace("\n", "\r\n").encode(encoding)) == reading.check(
        file
    )


def places_in(data, path=()):
    items = (
        data.items() if isinstance(data, dict) else enumerate(data) if type(data) is list else ()
    )
    for step, inner in items:
        yield (*path, step)
        yield from places_in(inner, (*path, step))


def test_whatever_happens_to_a_paper_it_is_refused_or_works(client, family):
    file, chance, taken = exported(client), random.Random(0), 0
    values = [None, -1, 0, 1, 3, 40, 10**20, "", "\0", "ended", "left", True, [], [0, 0], {}]
    for path in places_in(json.loads(file)["scorepads"][0]["stored"]["paper"], PAPER):
        try:
            checked = reading.check(changed(path, chance.choice(values))(file))
        except Refused:
            continue
        browser, taken = Client(), taken + 1
        with transaction.atomic():
            pad = importing.take_in(checked, "guest:a").pads[0].thing
            assert of_pad(pad).players
            for page in (f"/s/{pad.code}/scores.csv", f"/api/v1/scorepads/{pad.code}/"):
                assert browser.get(page).status_code == 200
            transaction.set_rollback(True)
    assert taken > 5


def test_an_export_from_before_imports_gives_its_rules_and_says_what_it_lacks(client, db):
    file = (EXPORTS / "format-1.json").read_bytes()
    assert "2 scorepads didn&#x27;t come: this file is from an older" in send(client, file).text
    assert Ruleset.objects.get(code=json.loads(file)["rules"][0]["code"]).newest == 2


def test_an_export_of_format_2_comes_whole(client, db):
    file = (EXPORTS / "format-2.json").read_bytes()
    assert send(client, file).text.count("Imported.") == 3
    for pad in json.loads(file)["scorepads"]:
        assert contains(as_shown(client, pad["code"])["rounds"], pad["rounds"])


def test_live_tables_are_said_to_stay_behind(api, client):
    hold(client, api.table().keys[0])
    assert "1 live table stays" in send(Client(), exported(client)).text


def test_two_seats_at_one_table_count_as_one_table(api, client):
    for key in (*api.table().keys, api.table().keys[0]):
        assert client.post("/claim/", {"key": key, "switch": ""}).status_code == 200
    content = exported(client)
    assert len(json.loads(content)["tables"]) == 3
    assert "2 live tables stay" in send(Client(), content).text


def test_one_unreadable_game_does_not_stop_an_export_or_its_import(client, family):
    Scorepad.objects.update(paper={"format": 99})
    file = exported(client)
    assert json.loads(file)["scorepads"] == [{"code": family[1].code, "unreadable": True}]
    assert "couldn&#x27;t read it" in send(Client(), file).text


def test_a_slow_file_is_given_up_and_the_command_takes_it(client, family, tmp_path):
    (file := tmp_path / "export.json").write_bytes(exported(client))
    with pytest.raises(Refused, match="too long"):
        reading.check(file.read_bytes(), seconds=-1)
    become_another_site()
    with pytest.raises(CommandError, match="No account"):
        call_command("import_data", file, "ann@example.com")
    client.force_login(User.objects.create_user("ann", "ann@example.com"))
    call_command("import_data", file, "Ann@example.com", stdout=(said := StringIO()))
    assert said.getvalue().count("Imported.") == 2
    assert client.get(f"/r/{family[0]['code']}/edit/").status_code == 200
