import logging
import re
import threading
from datetime import timedelta
from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from django.apps import apps
from django.contrib.auth.models import User
from django.core.cache import cache
from django.core.mail import EmailMessage
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.accounts import mail
from games.rulesets.models import Ruleset
from games.site.hosting.logs import NoKeys
from games.site.models import Pass
from games.tables.models import Table
from tests.games.rulesets.test_pages import save
from tests.support.server import wait_for

EMAIL, PASSWORD = "player@example.com", "correct horse battery"


def sign_up(client, email=EMAIL):
    assert (
        client.post("/accounts/signup/", {"email": email, "password1": PASSWORD}).status_code == 302
    )
    return client


def sign_in(password=PASSWORD, email=EMAIL):
    client = Client()
    client.post("/accounts/login/", {"login": email, "password": password})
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
    assert sign_in("a second secret").post("/accounts/password/change/", change).url == "/mine/"
    assert EMAIL in sign_in("a third secret").get("/mine/").text
    assert EMAIL not in sign_in().get("/mine/").text


def test_someone_whose_reply_went_astray_is_told_how_to_get_back_in(client, db):
    sign_up(Client())
    again = client.post("/accounts/signup/", {"email": EMAIL, "password1": PASSWORD})
    assert "If you have just made it, sign in" in again.text
    assert "use the new one" in client.get("/accounts/password/change/", follow=True).text
    assert "use the new one" not in client.get("/accounts/login/").text


def test_a_refusal_for_want_of_an_account_offers_to_sign_in(client, db):
    refused = client.post("/mine/book/person/?name=Ann", {"into": "Ben"})
    assert (refused.status_code, 'href="/accounts/login/"' in refused.text) == (403, True)
    assert 'href="/accounts/login/"' not in client.get("/nowhere/").text


def test_each_page_of_a_reset_leads_on(client, db, mailoutbox):
    def content(response):
        return response.text.partition("<main")[2]

    sign_up(Client())
    typo = client.post("/accounts/password/reset/", {"email": "x" + EMAIL}, follow=True)
    assert 'href="/accounts/password/reset/"' in content(typo)
    client.post("/accounts/password/reset/", {"email": EMAIL})
    form = client.get(re.search(r"http\S+/key/\S+", mailoutbox[0].body)[0]).url
    twice = dict.fromkeys(("password1", "password2"), "a second secret")
    for heading in ("Your new password is ready", "That link doesn't work"):
        page = content(client.post(form, twice, follow=True))
        assert heading in page
        assert 'href="/accounts/login/"' in page
    assert f"Signed in as {EMAIL}." in sign_in("a second secret").get("/mine/").text


def test_deleting_an_account_again_says_that_it_is_gone_and_only_if_it_is(client, db):
    form = {"account": reauthenticated(sign_up(client)).get("/accounts/delete/").context["account"]}
    for unproven in (form, {"account": "99"}):
        assert Client().post("/accounts/delete/", unproven).url.startswith("/accounts/login/")
    for phone in (client, client, sign_in()):
        assert "Your account is deleted." in phone.post("/accounts/delete/", form, follow=True).text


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


def wins(client):
    people = client.get("/mine/").context["people"].items
    return [(person.name, person.wins, person.games) for person in people]


def test_mine_counts_each_players_wins(api, client):
    for players in (["Ann", "Ben"], ["ann", "Cy"]):
        pad = api.pad(players=players)
        pad.enter({"laid_down": True, "went_out": True}, {"points": 50})
        pad.act("end")
        client.post("/claim/", {"key": pad.key})
    assert wins(client)[0] == ("Ann", 2, 2)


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


def reauthenticated(client):
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client


def test_changing_email_needs_the_password_and_ends_the_old_address(client, db, mailoutbox):
    sign_up(client).post("/accounts/password/reset/", {"email": EMAIL})
    old_link = re.search(r"http\S+/key/\S+", mailoutbox.pop().body)[0]
    assert client.post("/accounts/email/", {"email": "x@example.com"}).url.startswith(
        "/accounts/reauthenticate/"
    )
    assert User.objects.get().email == EMAIL
    assert reauthenticated(client).post("/accounts/email/", {"email": " New@Example.com"}).url
    assert "Signed in" not in sign_in().get("/mine/").text
    assert "Signed in as new@example.com" in sign_in(email="new@example.com").get("/mine/").text
    Client().post("/accounts/password/reset/", {"email": EMAIL})
    assert not mailoutbox
    assert Client().get(old_link, follow=True).context["token_fail"]


def test_no_one_can_take_another_accounts_email(client, db):
    sign_up(Client(), "other@example.com")
    reply = reauthenticated(sign_up(client)).post(
        "/accounts/email/", {"email": "OTHER@example.com"}
    )
    assert "Another account has that address." in reply.text
    assert EmailAddress.objects.filter(email="other@example.com").count() == 1


def test_the_migration_gives_each_address_one_spelling_and_one_owner(db):
    first, second = (User.objects.create(username=name) for name in "ab")
    User.objects.filter(pk=first.pk).update(email="First@example.com")
    for email in ("first@example.com", "spare@example.com"):
        EmailAddress.objects.create(user=second, email=email)
    import_module("games.accounts.migrations.0002_one_spelling_and_owner_per_email").tidy(
        apps, None
    )
    assert filter_users_by_email("first@example.com") == [first]
    assert filter_users_by_email("spare@example.com") == [second]


def test_an_admin_with_capitals_in_their_email_can_sign_in(db):
    User.objects.create_superuser("owner", "Owner@Example.com", PASSWORD)
    assert sign_in(email="Owner@Example.com").get("/admin/").status_code == 200


def test_mail_never_names_the_host_that_a_request_claims(client, db, mailoutbox):
    sign_up(Client())
    client.post("/accounts/password/reset/", {"email": EMAIL}, headers={"Host": "forged.test:81"})
    assert "http://testserver/accounts/password/reset/key/" in mailoutbox[0].body
    assert "forged" not in mailoutbox[0].message().as_string()


def test_varying_the_port_gives_no_more_tries_at_a_password(client, db, settings):
    sign_up(Client())
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "3/5m/key"}
    cache.clear()
    for port, password in enumerate(["wrong"] * 3 + [PASSWORD], 8000):
        form = {"login": EMAIL, "password": password}
        reply = client.post("/accounts/login/", form, headers={"Host": f"testserver:{port}"})
    assert "Too many failed login attempts" in reply.text


@pytest.mark.parametrize("path", ["confirm-email/Mg%3ASECRET/", "password/reset/key/1-SECRET/"])
def test_mailed_keys_stay_out_of_the_log(path):
    record = logging.makeLogRecord({"msg": '"GET %s HTTP/1.1"', "args": (f"/accounts/{path}",)})
    NoKeys().filter(record)
    assert record.getMessage() == f'"GET /accounts/{path.rsplit("/", 2)[0]}/… HTTP/1.1"'


def test_a_stalled_mail_server_holds_no_request(client, db, monkeypatch):
    sign_up(Client())
    answering, sent = threading.Event(), []
    monkeypatch.setattr(EmailMessage, "send", lambda m: answering.wait(60) and not sent.append(m))
    monkeypatch.setattr(mail, "_places", threading.BoundedSemaphore(4))
    replies = [client.post("/accounts/password/reset/", {"email": EMAIL}) for _ in range(5)]
    assert ([reply.status_code for reply in replies], sent) == ([302] * 4 + [503], [])
    answering.set()
    wait_for(lambda: len(sent) == 4)


def test_deleting_an_account_takes_nothing_from_anyone_else_and_says_what_goes(api, client):
    guest, friend = Client(), sign_up(client)
    sheets = {"Guest's": save(guest, name="Guest's").url}
    sheets |= {name: save(friend, name=name).url for name in ("Lent", "Own")}
    for name, giver, taker in (("Guest's", guest, friend), ("Lent", friend, guest)):
        key = giver.post(f"/api/v1/rulesets/{sheets[name].split('/')[2]}/keys/").json()["key"]
        taker.post("/claim/", {"key": key})
    pad, table = api.pad(), api.table()
    for key in (pad.key, table.keys[0]):
        friend.post("/claim/", {"key": key})
    page = reauthenticated(friend).get("/accounts/delete/").context
    assert [str(thing) for things in page["own"] for thing in things] == ["Own"]
    assert {str(thing) for things in page["shared"] for thing in things} == {
        "Guest's", "Lent", pad.code, "Ann",
    }  # fmt: skip
    friend.post("/accounts/delete/")
    assert [guest.get(url + "edit/").status_code for url in sheets.values()] == [200, 200, 404]
    assert (pad.view()["is_owner"], table.view(0)["seats"][0]["name"]) == (True, "Ann")


def test_two_players_of_one_name_keep_their_own_wins(api, client):
    pad = api.pad(players=["Ann", "ann"])
    pad.enter({"points": 50}, {"laid_down": True, "went_out": True})
    pad.act("end")
    client.post("/claim/", {"key": pad.key})
    assert wins(client) == [("ann (2)", 1, 1), ("Ann", 0, 1)]


def test_a_pad_that_ended_with_no_winner_isnt_listed_as_in_play(api, client):
    pad = api.pad()
    client.post("/claim/", {"key": pad.key})
    assert "in play ·" in client.get("/mine/").text
    pad.act("end")
    assert "finished ·" in client.get("/mine/").text
