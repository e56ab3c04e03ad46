"""What is on the list, who puts it there, and what that gives away."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.browse.models import Report, Row
from games.rulesets.models import Ruleset
from rules import PRESETS
from tests.games.browse.listing import entries, listed, names, owner_of, set_listed
from tests.games.conftest import refused


def is_indexed(response):
    by_header, by_tag = "noindex" in response["X-Robots-Tag"], "noindex" in response.text
    assert by_header or not by_tag
    return not by_header


@pytest.fixture
def admin(db):
    browser = Client()
    browser.force_login(User.objects.create_superuser("root", "root@example.com", "x"))
    return browser


def review(admin, action):
    chosen = list(Report.objects.values_list("pk", flat=True))
    asked = {"action": action, "_selected_action": chosen[:1]}
    return admin.post("/admin/browse/report/", asked, follow=True)


def test_nothing_is_listed_unasked_but_the_presets(api, client):
    api.save("name: Ours")
    assert [entry["code"] for entry in entries(api)] == list(PRESETS)
    assert "Ours" not in client.get("/browse/").text


def test_the_owner_lists_and_unlists_and_a_repeat_changes_nothing(api, client):
    saved = listed(api, "name: Ours <b>")
    assert set_listed(api, saved).status_code == 200
    assert names(api) == ["Ours <b>"]
    assert "Ours &lt;b&gt;" in client.get("/browse/").text
    assert api.ok("GET", f"rulesets/{saved['code']}/listing/") == {"listed": True}
    assert set_listed(api, saved, False).json() == {"listed": False}
    assert names(api) == names(api, "sort=played") == names(api, "q=ours") == []
    assert client.get(f"/r/{saved['code']}/").status_code == 200


def test_only_the_owner_may(api, client):
    saved, other = api.save("name: Ours"), api.save("name: Theirs")
    path = f"rulesets/{saved['code']}/listing/"
    assert refused(api.call("PUT", path, {"listed": True})) == (401, "key_needed")
    assert refused(api.call("PUT", path, {"listed": True}, other["edit_key"]))[0] == 403
    assert refused(set_listed(api, saved, "yes")) == (400, "bad_request")
    assert client.post(f"/r/{saved['code']}/listing/", {"listed": "yes"}).status_code == 403
    assert "List publicly" not in client.get(f"/r/{saved['code']}/").text
    assert names(api) == []


def test_the_sheet_offers_it_to_its_owner(api):
    saved = api.save("name: Ours")
    owner, path = owner_of(saved), f"/r/{saved['code']}/"
    assert "List publicly" in owner.get(path).text
    assert "Unlist" in owner.post(f"{path}listing/", {"listed": "yes"}, follow=True).text
    assert names(api) == ["Ours"]


def test_listing_again_gains_no_place(api):
    first, _ = listed(api, "name: First"), listed(api, "name: Second")
    set_listed(api, first, False)
    set_listed(api, first)
    assert names(api) == ["Second", "First"]


def test_an_entry_follows_its_revisions_and_goes_with_its_rules(api, committed):
    rows, saved = Row.objects.count(), listed(api, "name: Before")
    path = f"rulesets/{saved['code']}/"
    revised = {"yaml": "name: After\nhand_size: 11", "revision": 1}
    with committed():
        api.ok("PUT", path, revised, saved["edit_key"])
        assert names(api, "q=after") == []  # That would have been worked out under the lock.
    assert (names(api, "q=before"), names(api, "q=after")) == ([], ["After"])
    assert [each["path"] for each in entries(api)[0]["differences"]] == ["hand_size"]
    api.pad(saved["code"])
    assert api.call("DELETE", path, key=saved["edit_key"]).status_code == 204
    assert (names(api), Row.objects.count()) == ([], rows)


def test_a_copy_of_listed_rules_is_not_listed(api, client):
    copy = api.save(api.ok("GET", f"rulesets/{listed(api, 'name: Ours')['code']}/")["yaml"])
    assert copy["code"] not in [entry["code"] for entry in entries(api)]


def test_only_a_listed_sheets_newest_revision_may_be_indexed(api, client):
    saved = listed(api, "name: Ours")
    path = f"/r/{saved['code']}/"
    assert is_indexed(client.get(path))
    for other in ("1/", "history/", "print/", "rules.yaml", "rules.html", "report/"):
        assert client.get(path + other)["X-Robots-Tag"] == "noindex"
    assert not is_indexed(client.get(f"/s/{api.pad(saved['code']).code}/"))
    set_listed(api, saved, False)
    assert not is_indexed(client.get(path))


def test_a_listed_sheet_leads_no_one_to_a_game(api, client):
    saved = api.save("name: Ours")
    owner, path = owner_of(saved), f"/r/{saved['code']}/"
    game = f"/t/{api.table(saved['code'], start=False).code}/"
    owner.post(f"{path}pin/", {"game": game})
    assert game in client.get(path).text
    set_listed(api, saved)
    assert owner.post(f"{path}pin/", {"game": game}).status_code == 409
    assert "data-pin" not in owner.get(game).text
    assert game not in client.get(path).text
    set_listed(api, saved, False)
    assert game not in client.get(path).text


def test_a_listed_copy_does_not_give_its_unlisted_original_away(api, client):
    original, copy = api.save("name: Secret"), listed(api, "name: Copy")
    rulesets = Ruleset.objects
    rulesets.filter(code=copy["code"]).update(based_on=rulesets.get(code=original["code"]))
    path = f"/r/{copy['code']}/"
    assert original["code"] not in client.get(path).text + client.get(f"{path}1/").text
    assert original["code"] in owner_of(copy).get(path).text
    set_listed(api, copy, False)
    assert original["code"] not in client.get(path).text
    set_listed(api, original)
    assert original["code"] in client.get(path).text


def test_with_listing_off_only_presets_show_and_choices_are_kept(api, client, settings):
    saved, other = listed(api, "name: Ours"), api.save("name: Other")
    settings.LISTING = False
    assert len(entries(api)) == len(PRESETS)
    assert not is_indexed(client.get(f"/r/{saved['code']}/"))
    assert refused(set_listed(api, other)) == (403, "listing_off")
    assert set_listed(api, other, False).status_code == 200
    assert "List publicly" not in owner_of(other).get(f"/r/{other['code']}/").text
    settings.LISTING = True
    assert names(api) == ["Ours"]


def test_anyone_may_report_an_entry_and_it_stays_until_it_is_reviewed(api, client, admin):
    path = f"/r/{listed(api, 'name: Rude')['code']}/report/"
    assert path in client.get("/browse/").text
    unfinished = client.post(path, {"details": "my <words>"})
    assert (unfinished.status_code, "my &lt;words&gt;" in unfinished.text) == (400, True)
    for _ in range(2):
        sent = client.post(path, {"reason": "offensive", "details": "<b>No"}, follow=True)
        assert "Thank you" in sent.text
    assert (Report.objects.count(), names(api)) == (1, ["Rude"])
    assert "&lt;b&gt;No" in admin.get("/admin/browse/report/").text
    review(admin, "dismiss")
    assert (Report.objects.get().reviewed, names(api)) == (True, ["Rude"])


def test_unlisted_rules_take_no_reports(api):
    path = f"rulesets/{api.save('name: Ours')['code']}/reports/"
    assert refused(api.call("POST", path, {"reason": "spam"})) == (409, "not_listed")


@pytest.mark.parametrize(("action", "status"), [("take_off_the_list", 200), ("take_down", 404)])
def test_what_the_sites_owner_takes_off_stays_off(api, client, admin, action, status):
    saved = listed(api, "name: Rude")
    for reason in ("spam", "other"):
        sent = api.call("POST", f"rulesets/{saved['code']}/reports/", {"reason": reason})
        assert sent.status_code == 204
    review(admin, action)
    assert not Report.objects.filter(reviewed=False).exists()
    sheet = client.get(f"/r/{saved['code']}/")
    assert (sheet.status_code, is_indexed(sheet)) == (status, False)
    set_listed(api, saved, False)
    assert set_listed(api, saved).status_code in {403, 404}
    assert names(api) == []


def test_the_sites_owner_can_undo_it_and_cannot_take_a_preset_down(api, admin):
    saved = listed(api, "name: Fine")
    api.call("POST", f"rulesets/{saved['code']}/reports/", {"reason": "spam"})
    review(admin, "take_off_the_list")
    admin.post(f"/admin/rulesets/ruleset/{Report.objects.get().ruleset_id}/change/", {})
    assert names(api) == ["Fine"]
    Report.objects.all().delete()
    api.call("POST", "rulesets/classic/reports/", {"reason": "spam"})
    assert "Nothing was done" in review(admin, "take_down").text
    assert admin.get("/").status_code == 200
