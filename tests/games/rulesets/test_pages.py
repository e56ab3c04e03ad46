"""The editor and the sheet, as far as they work without JavaScript."""

import statistics
from html.parser import HTMLParser
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from games.playtests.models import JobResult
from games.rulesets.form import RulesForm
from games.site.hosting import links
from rules import PRESETS, load, preset
from rules.playtest.report import Playtest
from rules.variant.schema import ACTION_SETTINGS, PHASE_SETTINGS, SETTINGS
from tests.support.variants import variants


class Fields(HTMLParser):
    """What a browser would post from some HTML."""

    def __init__(self, html):
        super().__init__()
        self.pairs, self._in_text, self._in_template = [], False, False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._in_template |= tag == "template"
        unticked = attrs.get("type") in {"radio", "checkbox"} and "checked" not in attrs
        if tag == "option" and "selected" in attrs and not self._in_template:
            self.pairs[-1][1] = attrs["value"]
        if (
            tag in {"input", "textarea", "select"}
            and "name" in attrs
            and not (unticked or self._in_template)
        ):
            self.pairs.append([attrs["name"], attrs.get("value", "")])
            self._in_text = tag == "textarea"

    def handle_data(self, data):
        if self._in_text:
            self.pairs[-1][1] += data

    def handle_endtag(self, tag):
        self._in_text = False


def form_data(html, **changes):
    data = QueryDict(urlencode([tuple(pair) for pair in Fields(html).pairs]), mutable=True)
    for name, value in changes.items():
        data.setlist(name, value if isinstance(value, list) else [value])
    return dict(data.lists())


def save(client, path="/new/", **changes):
    return client.post(path, form_data(client.get(path).text, **changes))


def fields_html(variant, extends):
    return render_to_string("rulesets/editor/fields.html", {"form": RulesForm.of(variant, extends)})


def test_every_setting_has_its_control():
    names = {name for name, _ in Fields(fields_html(preset("reverse"), "classic")).pairs}
    assert names >= set(SETTINGS) - {"format", "notes", "phases", "scoring.cards", "deck.actions"}
    assert names >= {
        "note",
        "score.cards",
        "scoring.cards.wild",
        *(f"phase.{key}" for key in PHASE_SETTINGS),
        *(f"action.{key}" for key in ACTION_SETTINGS),
    }


@given(variants(), st.sampled_from(PRESETS))
@pytest.mark.slow
def test_going_through_the_form_loses_no_rule(variant, extends):
    variant = variant.changed(
        name="No: #1", notes=("a: b\n- c", "10"), description="'yes' 🎉", ages=""
    )
    posted = QueryDict(urlencode(form_data(fields_html(variant, extends)), doseq=True))
    assert load(RulesForm.posted(posted).to_yaml()) == variant


def test_the_home_page_is_the_classic_sheet(client, db):
    page = client.get("/").text
    for text in (
        "2–6 players",
        "Ages 7+",
        "60–90 minutes",
        "1 set of 5 + 1 set of 3",
        "not affiliated with Mattel or Ravensburger",
        "Create house rules",
        "Create account",
        "Sign in",
    ):
        assert text in page
    assert "different from classic" not in page


def test_a_refused_form_keeps_what_was_typed(client, db):
    response = save(client, name="Ours", **{"phase.needs": ["run of 13"], "hand_size": "lots"})
    assert response.status_code == 400
    kept = form_data(response.text)
    assert (kept["name"], kept["phase.needs"], kept["hand_size"]) == (
        ["Ours"],
        ["run of 13"],
        ["lots"],
    )


def test_a_stale_save_is_refused_and_keeps_the_text(client, db):
    edit = save(client).url + "edit/"
    assert save(client, edit, name="First").status_code == 302
    response = save(client, edit, name="Second", replacing="1")
    assert (response.status_code, form_data(response.text)["name"]) == (409, ["Second"])
    assert "New name: “First”" in response.text
    assert client.post(edit, form_data(response.text)).status_code == 302


def test_rules_that_were_deleted_meanwhile_come_back_to_be_saved_as_new(client, db):
    sheet = save(client).url
    typed = form_data(client.get(sheet + "edit/").text, name="Still mine")
    client.post(sheet + "delete/")
    response = client.post(sheet + "edit/", typed)
    assert (response.status_code, 'action="/new/"' in response.text) == (404, True)
    assert "<h1>Still mine</h1>" in client.post("/new/", form_data(response.text), follow=True).text


def test_a_version_of_someone_elses_rules_is_credited_and_keeps_them(api, client):
    original = api.save("name: Gran's\nextends: cutthroat\nhand_size: 9\nnotes: [No phones]")
    sheet = save(client, f"/new/?from={original['code']}").url
    assert f'Based on <a href="/r/{original["code"]}/">' in client.get(sheet).text
    copy = api.ok("GET", f"rulesets/{sheet.split('/')[2]}/")["rules"]
    assert copy == original["rules"] | {"name": "Gran's (my version)"}


def test_history_shows_what_changed_and_restores(client, db):
    sheet = save(client, name="One").url
    save(client, sheet + "edit/", hand_size="11")
    assert "Each player is dealt 11 cards." in client.get(sheet + "history/").text
    client.post(sheet + "1/restore/")
    assert client.get(sheet + "3/rules.yaml").text == client.get(sheet + "1/rules.yaml").text


@pytest.mark.parametrize(
    ("file", "phases"),
    [
        (b"\xef\xbb\xbfphases:\r\n- run of 4\r\n", 1),
        (b"Our list\n1. run of 4\n2. set of 3", 2),
        (b"Phase 1: run of 4\nPhase 2: set of 3", 2),
    ],
)
def test_an_upload_is_rules_or_a_list(client, db, file, phases):
    assert (
        len(load(client.post("/editor/upload/", file, "text/plain").json()["yaml"]).phases)
        == phases
    )


def test_sheets_are_unlisted_and_have_a_preview_for_chats(api, client):
    response = client.get(f"/r/{api.save('name: A <b>')['code']}/")
    assert response["X-Robots-Tag"] == "noindex"
    assert '<meta property="og:title" content="A &lt;b&gt;">' in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_name_stays_text_in_a_header(api, client):
    code = api.save('name: "a\\"; b=ü/../🎉"')["code"]
    assert (
        client.get(f"/r/{code}/rules.yaml")["Content-Disposition"]
        == 'attachment; filename="a-bu.yaml"'
    )


def test_guests_get_csrf_checks_on_pages_and_in_the_api(db):
    browser = Client(enforce_csrf_checks=True)
    assert browser.post("/new/", {}).status_code == 403
    assert save(browser).status_code == 302
    body = {"ruleset": "classic", "name": "Ann"}
    assert browser.post("/api/v1/tables/", body, "application/json").json()["code"] == "csrf"
    token = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    assert (
        browser.post("/api/v1/tables/", body, "application/json", headers=token).status_code == 201
    )


def test_a_link_to_localhost_gets_the_lan_address_and_a_warning(client, db, settings, monkeypatch):
    settings.SITE_URL = ""
    monkeypatch.setattr(links, "lan_address", lambda: "192.168.1.20")
    page = client.get("/r/quick/", headers={"Host": "localhost:8000"}).text
    assert "http://192.168.1.20:8000/r/quick/" in page
    assert "only on this home network" in page
    assert "home network" not in client.get("/r/quick/", headers={"Host": "rules.example.com"}).text


def test_a_typed_code_opens_whatever_has_it(api, client):
    code = api.table().code
    typed = f" {code[:3]} {code[3:6]}-{code[6:]} ".lower()
    assert client.get("/join/", {"code": typed}).url == f"/t/{code}/"
    assert client.get("/join/", {"code": "\0nothing"}).status_code == 404


def test_the_reference_page_has_every_key(client, db):
    page = client.get("/format/").text
    assert all(f"<code>{path}</code>" in page for path in SETTINGS)
    assert client.get("/format/schema.json").json()["properties"]["players"]["default"] == "2-6"


def test_a_sheet_without_minutes_shows_a_playtest_that_has_been_run(api, client):
    saved = api.save("hand_size: 4\nphases: [set of 2]")
    playtest = Playtest(load(saved["rules"]), 4)
    results = {job.key: job.run() for job in playtest.games_jobs}
    JobResult.objects.bulk_create(JobResult(key=key, value=rows) for key, rows in results.items())
    median = statistics.median(game.minutes for game in playtest.outcomes(results))
    assert (
        f"<li data-length>About {round(median)} minutes" in client.get(f"/r/{saved['code']}/").text
    )
