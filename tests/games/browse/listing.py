from django.test import Client

from games.browse import index
from games.browse.models import Listing


def set_listed(api, saved, listed=True):
    path = f"rulesets/{saved['code']}/listing/"
    return api.call("PUT", path, {"listed": listed}, saved["edit_key"])


def listed(api, yaml, **figures):
    saved = api.save(yaml)
    assert set_listed(api, saved).json() == {"listed": True}
    if figures:
        index.update(Listing.objects.filter(ruleset__code=saved["code"]), due=None, **figures)
    return saved


def entries(api, query=""):
    """Over all the pages."""
    found, url = [], f"/api/v1/rulesets/?{query}"
    while url:
        page = api.ok("GET", url.partition("/api/v1/")[2])
        found, url = found + page["results"], page["next"]
    return found


def names(api, query=""):
    """Without the presets."""
    return [entry["name"] for entry in entries(api, query) if not entry["is_preset"]]


def owner_of(saved):
    browser = Client()
    browser.post("/claim/", {"key": saved["edit_key"]})
    return browser
