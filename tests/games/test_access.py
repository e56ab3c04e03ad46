"""Every route, tried by everyone. A route that isn't listed here fails the first test."""

import re
from http.cookies import SimpleCookie

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.playtests import services as playtests

ROLES = ("stranger", "guest", "spectator", "other seat", "host", "owner")
# What each role gets, in that order. A stranger has no cookie; a guest owns other things; a
# spectator is waiting for a seat; the owner holds the rules and the scorepad, and has an account.
ALL, MOVED = [200] * 6, [302] * 6
OWNER_PAGE = [403] * 5
OWNER = [401, 403, 403, 403, 403]
SEATED = [401, 403, 403]
SIGNED_IN = [302] * 5 + [200]
SIGNED_OUT = [200] * 5 + [302]
WITH_A_BOOK = [403] + [302] * 5
RULES = {"yaml": "name: x"}
ROUND = {"version": 1, "results": [{"laid_down": True, "went_out": True}, {"points": 50}]}
SCORE = {"ask": "score"}
OPEN_TO_ALL = """
    / /new/ /format/ /format/schema.json /health/ /offline-worker.js /join/ /mine/ /mine/export/
    /api/v1/schema/ /api/v1/docs/ /r/{r}/ /r/{r}/qr.png /r/{r}/qr.svg /r/{r}/rules.yaml
    /r/{r}/print/ /r/{r}/history/ /r/{r}/1/ /r/{r}/1/qr.png /r/{r}/1/qr.svg /r/{r}/1/rules.yaml
    /r/{r}/1/print/ /r/{r}/playtest/ /r/{r}/play/ /r/{r}/score/ /api/v1/rulesets/{r}/ /t/{t}/
    /t/{t}/tv/ /t/{t}/qr.png /t/{t}/qr.svg /api/v1/tables/{t}/ /s/{s}/ /s/{s}/qr.png
    /s/{s}/qr.svg /s/{s}/scores.csv /api/v1/scorepads/{s}/
    /r/{r}/scores/ /r/{r}/1/scores/ /r/{r}/rules.html /r/{r}/1/rules.html
    /browse/ /mine/favorites/ /mine/import/ /r/classic/report/
    /api/v1/rulesets/ /api/v1/rulesets/{r}/listing/
    /mine/rules/ /mine/tables/ /mine/scorepads/ /mine/book/ /mine/book/games/
    /mine/book/people.csv /mine/book/games.csv
    /words/de.js /offline/ /accounts/inactive/ /accounts/confirm-email/
    /accounts/confirm-email/x/ /accounts/password/reset/ /accounts/password/reset/done/
    /accounts/password/reset/key/1-x/ /accounts/password/reset/key/done/
"""

ACCESS = [
    *(("GET", path, None, ALL) for path in OPEN_TO_ALL.split()),
    *(("POST", f"/editor/{name}/", "source=yaml&yaml=name: x&text=run 4", ALL)
      for name in ("check", "fields", "pasted", "words", "playtest", "difficulty", "menus")),
    ("POST", "/editor/shelf/", "", [422] * 6),
    ("POST", "/editor/upload/", "name: x", ALL),
    ("POST", "/editor/surprise/", "", [400] * 6),
    ("POST", "/language/", "language=de", MOVED),
    ("POST", "/claim/", "key=wrong", [404] * 6),
    ("POST", "/new/", "source=yaml&yaml=name: x", MOVED),
    ("GET", "/r/{r}/edit/", None, [*OWNER_PAGE, 200]),
    ("POST", "/r/{r}/edit/", "source=yaml&yaml=name: x&replacing=1", [*OWNER_PAGE, 302]),
    ("POST", "/r/{r}/1/restore/", "", [*OWNER_PAGE, 302]),
    ("POST", "/r/{r}/pin/", "game=/t/ABC/", [*OWNER_PAGE, 302]),
    ("POST", "/r/{r}/listing/", "listed=yes", [*OWNER_PAGE, 302]),
    ("POST", "/r/classic/listing/", "listed=no", [403] * 6),
    ("POST", "/r/{r}/favorite/", "favorite=yes", MOVED),
    ("POST", "/r/classic/report/", "reason=spam", MOVED),
    ("POST", "/mine/import/", "", [400] * 6),
    ("PUT", "/api/v1/rulesets/{r}/listing/", {"listed": True}, [*OWNER, 200]),
    ("POST", "/api/v1/rulesets/classic/reports/", {"reason": "spam"}, [204] * 6),
    ("POST", "/r/{r}/delete/", "", [*OWNER_PAGE, 302]),
    ("GET", "/r/classic/edit/", None, [403] * 6),
    ("POST", "/r/{r}/play/", "name=Ann", MOVED),
    ("POST", "/r/{r}/score/", "player=Ann&player=Ben", MOVED),
    ("POST", "/t/{t}/join/", "name=Di", MOVED),
    ("POST", "/api/v1/validate/", RULES, ALL),
    ("GET", "/api/v1/settings/?q=skips", None, ALL),
    ("POST", "/api/v1/rulesets/", RULES, [201] * 6),
    ("PUT", "/api/v1/rulesets/{r}/", RULES | {"revision": 1}, [*OWNER, 200]),
    ("DELETE", "/api/v1/rulesets/{r}/", {}, [*OWNER, 204]),
    ("POST", "/api/v1/rulesets/{r}/keys/", {}, [*OWNER, 201]),
    ("GET", "/api/v1/rulesets/{r}/playtest/", None, [202] * 6),
    ("POST", "/api/v1/rulesets/{r}/referee/", SCORE, ALL),
    ("POST", "/api/v1/tables/", {"ruleset": "classic", "name": "Ann"}, [201] * 6),
    ("POST", "/api/v1/tables/{t}/seats/", {"bot": "easy"}, [*SEATED, 403, 201, 403]),
    ("POST", "/api/v1/tables/{t}/start/", {}, [*SEATED, 403, 409, 403]),
    ("POST", "/api/v1/tables/{t}/moves/", {"version": 3, "move": {"type": "draw", "from": "pile"}},
     [*SEATED, 422, 200, 403]),
    ("POST", "/api/v1/tables/{t}/actions/", {"action": "end"}, [*SEATED, 403, 200, 403]),
    ("POST", "/api/v1/tables/{t}/arrange/", {"phase": 1, "group": 0, "cards": ["R1"] * 3}, ALL),
    ("POST", "/api/v1/tables/{t}/keys/", {}, [*SEATED, 201, 201, 403]),
    ("GET", "/api/v1/tables/{t}/record/", None, [409] * 6),
    ("GET", "/api/v1/tables/{t}/luck/", None, [409] * 6),
    ("POST", "/api/v1/scorepads/", {"ruleset": "classic", "players": ["A", "B"]}, [201] * 6),
    ("POST", "/api/v1/scorepads/{s}/rounds/", ROUND, [*OWNER, 201]),
    ("PUT", "/api/v1/scorepads/{s}/rounds/1/", ROUND, [*OWNER, 200]),
    ("DELETE", "/api/v1/scorepads/{s}/rounds/1/?version=1", {}, [*OWNER, 200]),
    ("POST", "/api/v1/scorepads/{s}/actions/", {"action": "end", "version": 1}, [*OWNER, 200]),
    ("DELETE", "/api/v1/scorepads/{s}/", {}, [*OWNER, 204]),
    ("POST", "/api/v1/scorepads/{s}/keys/", {}, [*OWNER, 201]),
    ("POST", "/api/v1/scorepads/{s}/referee/", SCORE, ALL),
    ("GET", "/api/v1/rulesets/{r}/keys/", None, [*OWNER, 200]),
    ("GET", "/api/v1/scorepads/{s}/keys/", None, [*OWNER, 200]),
    ("GET", "/api/v1/tables/{t}/keys/", None, [*SEATED, 200, 200, 403]),
    ("DELETE", "/api/v1/rulesets/{r}/keys/0/", {}, [*OWNER, 404]),
    ("DELETE", "/api/v1/scorepads/{s}/keys/0/", {}, [*OWNER, 404]),
    ("DELETE", "/api/v1/tables/{t}/keys/0/", {}, [*SEATED, 404, 404, 403]),
    ("GET", "/accounts/login/", None, SIGNED_OUT),
    ("GET", "/accounts/signup/", None, SIGNED_OUT),
    *(("GET", f"/accounts/{name}/", None, SIGNED_IN)
      for name in ("logout", "password/change", "reauthenticate")),
    ("POST", "/accounts/delete/", "", MOVED),  # The owner is asked for their password first.
    ("POST", "/accounts/email/", "email=new@example.com", MOVED),  # Likewise.
    ("POST", "/mine/seats/0/", "", [403] * 6),
    ("GET", "/mine/book/person/?name=Ann", None, [404] * 6),
    ("POST", "/mine/book/person/?name=Ann", "into=Ben", [403] + [404] * 5),
    ("POST", "/mine/book/unmerge/", "name=Ann", WITH_A_BOOK),
    *(("POST", f"/mine/book/games/{{s}}/{action}/", "", WITH_A_BOOK)
      for action in ("leave-out", "put-back", "delete")),
    ("GET", "/mine/book/games/{s}/delete/", None, [403, 302, 302, 302, 302, 200]),
    ("POST", "/mine/book/games/{t}/delete/", "", [403, 302, 403, 403, 403, 302]),
    ("GET", "/accounts/reauthenticate/code/", None, MOVED),
    ("GET", "/accounts/reauthenticate/code/confirm/", None, MOVED),
    ("GET", "/accounts/password/set/", None, MOVED),
    ("GET", "/accounts/login/code/confirm/", None, MOVED),
]  # fmt: skip


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        yield from (
            routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]
        )


def test_every_route_is_listed():
    resolver = get_resolver()
    paths = [path.format(r="R", t="T", s="S").partition("?")[0] for _, path, *_ in ACCESS]
    listed = {resolver.resolve(path).route for path in paths}
    assert {
        route for route in routes(resolver.url_patterns) if not route.startswith("admin/")
    } == listed


@pytest.fixture
def site(api, monkeypatch):
    monkeypatch.setattr(playtests._pool, "want", lambda *asked: None)
    saved = api.save("deck: {skips: 0}")
    table, pad = api.table(saved["code"]), api.pad(saved["code"])
    pad.enter(*ROUND["results"])
    waiting = api.ok("POST", table.path + "seats/", {"name": "Cy", "wait": True})["seat_key"]
    keys = [
        [],
        [api.table().keys[0]],
        [waiting],
        [table.keys[1]],
        [table.keys[0]],
        [saved["edit_key"], pad.key],
    ]
    clients = [Client() for _ in ROLES]
    clients[-1].post(
        "/accounts/signup/", {"email": "owner@example.com", "password1": "a long secret"}
    )
    for client, held in zip(clients, keys, strict=True):
        for key in held:
            client.post("/claim/", {"key": key})
    return {"r": saved["code"], "t": table.code, "s": pad.code}, clients


def attempt(client, method, path, body):
    """Leaves nothing changed, so that each role meets the same site."""
    kind = "application/json" if isinstance(body, dict) else "application/x-www-form-urlencoded"
    cookies = client.cookies.copy()
    with transaction.atomic():
        arguments = () if body is None else (body, kind)
        response = getattr(client, method.lower())(path, *arguments)
        transaction.set_rollback(True)
    client.cookies = SimpleCookie(cookies)
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert response["Referrer-Policy"] == "same-origin"
    return response


def test_each_role_gets_what_is_listed(site):
    codes, clients = site
    got = [
        (
            method,
            path,
            [attempt(client, method, path.format(**codes), body).status_code for client in clients],
        )
        for method, path, body, _ in ACCESS
    ]
    assert got == [(method, path, expected) for method, path, _, expected in ACCESS]


def test_only_a_seats_holder_sees_a_hand(site):
    codes, clients = site
    views = [client.get(f"/api/v1/tables/{codes['t']}/").json() for client in clients]
    assert [(view["you"], len(view["hand"])) for view in views] == [(None, 0)] * 3 + [
        (1, 10),
        (0, 10),
        (None, 0),
    ]


def test_no_role_gets_into_the_admin(site):
    paths = [
        re.sub(r"\(\?P<.*?\)|<.*?>|\$", "1", route) for route in routes(get_resolver().url_patterns)
    ]
    for path in (path for path in paths if path.startswith("admin/")):
        assert {attempt(client, "GET", f"/{path}", None).status_code for client in site[1]} <= {
            302,
            403,
        }, path
