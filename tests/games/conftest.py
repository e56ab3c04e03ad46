import pytest
from django.test import Client

from rules import load
from tests.support.client import Api

SHORT = "name: Short\nhand_size: 5\nphases: [set of 3, run of 3]\ngame_end: {finish: lay_down}"


@pytest.fixture
def api(db):
    """A script: it has no cookies, and CSRF checks are on."""

    def send(method, path, body, headers):
        client, kind = Client(enforce_csrf_checks=True), headers.pop("Content-Type")
        return client.generic(method, path, body, kind, headers=headers)

    return Api(send)


@pytest.fixture
def short(api):
    """A quick game's code and variant."""
    return api.save(SHORT)["code"], load(SHORT)


def refused(response):
    return response.status_code, response.json()["code"]
