import re
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.rulesets.models import Ruleset
from games.site.models import Pass
from games.tables.models import Table
from tests.games.test_pages import save

EMAIL, PASSWORD = "player@example.com", "correct horse battery"


def sign_up(client, email=EMAIL):
    assert (
        client.post("/accounts/signup/", {"email": email, "password1": PASSWORD}).status_code == 302
    )
    return client


def sign_in(password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": EMAIL, "password": password})
    return client


def test_signing_in_claims_what_the_guest_made(client, db):
    sheet = save(client, name="Ours").url
    sign_up(client).post("/accounts/logout/")
    assert client.get(sheet + "edit/").status_code == 403
    assert sign_in().get(sheet + "edit/").status_code == 200
    assert "Ours" in sign_in().get("/mine/").text


def test_a_private_link_gives_a_browser_the_rules_and_keys_are_stored_hashed(api, client):
    saved = api.save("name: Ours")
    assert client.post("/claim/", {"key": "wrong"}).status_code == 404
    client.post("/claim/", {"key": saved["edit_key"]})
    assert client.get(f"/r/{saved['code']}/edit/").status_code == 200
    assert not Pass.objects.filter(holder__contains=saved["edit_key"]).exists()


def test_a_password_can_be_reset_by_mail_and_changed(client, db, mailoutbox):
    sign_up(Client())
    client.post("/accounts/password/reset/", {"email": EMAIL})
    form = client.get(re.search(r"http\S+/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"password1": "a second secret", "password2": "a second secret"})
    change = {
        "oldpassword": "a second secret",
        "password1": "a third secret",
        "password2": "a third secret",
    }
    sign_in("a second secret").post("/accounts/password/change/", change)
    assert EMAIL in sign_in("a third secret").get("/mine/").text
    assert EMAIL not in sign_in().get("/mine/").text


def test_export_then_delete_leaves_other_peoples_games_playable(api, client):
    sheet = save(sign_up(client), name="Ours").url
    table = client.post(sheet + "play/", {"name": "Ann"}).url.split("/")[2]
    api.ok("POST", f"tables/{table}/seats/", {"name": "Ben"})
    client.post(sheet + "score/", {"player": ["Ann", "Ben"]})
    export = client.get("/mine/export/").json()
    assert export["account"]["email"] == EMAIL
    assert [len(export[part]) for part in ("rules", "tables", "scorepads")] == [1, 1, 1]
    assert client.post("/accounts/delete/").url.startswith("/accounts/reauthenticate/")
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    client.post("/accounts/delete/")
    assert (User.objects.count(), client.get(sheet).status_code) == (0, 404)
    assert [seat["name"] for seat in api.ok("GET", f"tables/{table}/")["seats"]] == [
        "Former player",
        "Ben",
    ]


def test_mine_counts_each_players_wins(api, client):
    for players in (["Ann", "Ben"], ["ann", "Cy"]):
        pad = api.pad(players=players)
        pad.enter({"laid_down": True, "went_out": True}, {"points": 50})
        pad.act("end")
        client.post("/claim/", {"key": pad.key})
    assert client.get("/mine/").context["wins"][0] == ("ann", 2, 2)


def test_the_sites_owner_can_take_a_sheet_down(api, client):
    code = api.save("name: Rude")["code"]
    table = api.table(code)
    client.force_login(User.objects.create_superuser("owner", EMAIL))
    client.post(
        f"/admin/rulesets/ruleset/{Ruleset.objects.get(code=code).pk}/change/", {"taken_down": "on"}
    )
    assert Client().get(f"/r/{code}/1/").status_code == 404
    assert api.call("GET", f"rulesets/{code}/").json()["code"] == "taken_down"
    assert table.view(0)["status"] == "playing"


def test_cleanup_clears_only_old_guest_tables(api, client):
    code = api.save("name: For ever")["code"]
    api.table(code)
    kept = sign_up(client).post(f"/r/{code}/play/", {"name": "Ann"}).url.split("/")[2]
    Table.objects.update(touched=timezone.now() - timedelta(days=91))
    Ruleset.objects.update(updated=timezone.now() - timedelta(days=9999))
    recent = api.table(code).code
    Table.objects.filter(code=recent).update(touched=timezone.now() - timedelta(days=89))
    call_command("cleanup")
    assert set(Table.objects.values_list("code", flat=True)) == {kept, recent}
    assert client.get(f"/r/{code}/").status_code == 200
