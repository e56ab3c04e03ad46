"""Accounts and moving, for someone who reads German."""

import json
import re
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.contrib.staticfiles import finders
from django.core.cache import cache
from django.test import Client
from django.utils.html import strip_tags
from django.utils.translation.trans_real import DjangoTranslation

from games.accounts.borrowed_words import BORROWED
from tests.games.accounts.test_accounts import EMAIL, PASSWORD, sign_up
from tests.games.accounts.test_moving import EXPORTS, OUT, STUCK, exported, hold, send

FORMAL = re.compile(r"\b(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)\b")
RESET, CHANGE = "/accounts/password/reset/", "/accounts/password/change/"


@pytest.fixture
def german(db):
    return Client(headers={"Accept-Language": "de"})


def read(response):
    text = strip_tags(response.text)
    assert not FORMAL.findall(text)
    return text


def test_allauth_and_django_still_say_what_we_have_reworded():
    theirs = DjangoTranslation("de")
    assert [text for text in BORROWED if text not in theirs._catalog] == []


def test_every_step_of_an_account_says_du(german):
    sign_up(Client(), "other@example.com")
    new = {"password1": "a second secret", "password2": "a second secret"}
    steps = [
        ("signup/", None, "mindestens 8 Zeichen"),
        ("signup/", {"email": "", "password1": ""}, "Füll dieses Feld"),
        ("signup/", {"email": "x", "password1": "1234"}, "zu kurz"),
        ("signup/", {"email": "other@example.com", "password1": PASSWORD}, "schon ein Konto"),
        ("signup/", {"email": EMAIL, "password1": PASSWORD}, f"Angemeldet als {EMAIL}."),
        ("reauthenticate/", {"password": "wrong"}, "Das Passwort stimmt nicht."),
        ("reauthenticate/", {"password": PASSWORD}, "Meine Regeln und Spiele"),
        ("email/", {"email": "other@example.com"}, "zu einem anderen Konto"),
        ("email/", {"email": "new@example.com"}, "Du meldest dich ab jetzt"),
        ("password/change/", new | {"oldpassword": "x"}, "Das bisherige Passwort"),
        ("password/change/", new | {"password2": "x"}, "Gib zweimal dasselbe"),
        ("password/change/", new | {"oldpassword": PASSWORD}, "Dein Passwort ist geändert."),
        ("delete/", None, "Dein Konto löschen?"),
        ("logout/", None, "Möchtest du"),
        ("logout/", {"next": "/join/"}, "Du bist jetzt abgemeldet."),
        ("login/", {"login": EMAIL, "password": "wrong"}, "oder das Passwort stimmt nicht"),
        ("password/reset/", {"email": EMAIL}, "Schau in dein Postfach"),
        ("password/reset/key/1-old/", None, "Dieser Link funktioniert nicht"),
        ("inactive/", None, "Dieses Konto ist gesperrt."),
    ]
    for path, form, wanted in steps:
        send_it = german.get if form is None else german.post
        assert wanted in read(send_it(f"/accounts/{path}", form, follow=True)), path


def test_an_account_with_no_password_can_set_one(german):
    german.force_login(User.objects.create_user("ann", EMAIL))
    new = {"password1": PASSWORD, "password2": PASSWORD}
    assert "Passwort festlegen" in read(german.get(CHANGE, follow=True))
    assert "ist festgelegt" in read(german.post("/accounts/password/set/", new, follow=True))


def test_rate_limits_say_du(german, settings):
    cache.clear()
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "1/5m/key", "reset_password": "1/m/ip"}
    for _ in range(2):
        locked = german.post("/accounts/login/", {"login": EMAIL, "password": "wrong"})
        limited = german.post(RESET, {"email": EMAIL})
    cache.clear()
    assert "Versuch es später noch einmal." in read(locked)
    assert "Zu viele Versuche." in read(limited)


def test_a_mail_is_in_the_language_of_the_request_for_it(german, mailoutbox):
    sign_up(Client())
    for browser in (german, Client()):
        browser.post(RESET, {"email": EMAIL})
    in_german, in_english = mailoutbox
    assert in_german.subject == "House Rules: Passwort zurücksetzen"
    assert in_german.body.startswith("Du bekommst diese E-Mail")
    assert not FORMAL.search(in_german.body)
    assert in_english.subject == "House Rules: Password Reset Email"
    assert in_english.body.startswith("You're receiving this email")
    form = german.get(re.search(r"http\S+/key/\S+", in_german.body)[0]).url
    assert "Wähle ein neues Passwort" in read(german.get(form))
    new = {"password1": "a second secret", "password2": "a second secret"}
    assert "Dein neues Passwort gilt" in read(german.post(form, new, follow=True))


@pytest.fixture
def played(api, german):
    """A table, and a pad with two winners, under presets."""
    pad = api.pad("classic", ("Ann", "Ben", "Cy"))
    pad.enter(OUT, STUCK, STUCK)
    pad.enter(STUCK, OUT, STUCK)
    pad.act("end")
    hold(german, pad.key)
    hold(german, api.table("kids").keys[0])


def test_mine_names_presets_and_winners_in_german(german, played):
    page = read(german.get("/mine/"))
    for shown in ("Klassisch: Ann, Ben, Cy", "Ann und Ben haben gewonnen", "Für Kinder"):
        assert shown in page


def test_an_export_is_the_same_in_every_language(german, played):
    in_german = exported(german)
    assert in_german == german.get("/mine/export/", headers={"Accept-Language": "en"}).content
    assert b"Klassisch" not in in_german


def test_an_import_reports_in_german(german):
    content = (EXPORTS / "format-2.json").read_bytes()
    assert "Importiert." in read(send(german, content))
    assert "Schon vorhanden." in read(send(german, content))
    assert "Exportiere sie noch einmal. Es wurde nichts" in read(send(german, content[:99]))


def test_the_manifest_has_no_words_since_every_language_shares_it():
    manifest = json.loads(Path(finders.find("site/manifest.webmanifest")).read_bytes())
    assert [text for text in manifest.values() if " " in text] == ["House Rules"]
