import re

import pytest


@pytest.mark.parametrize("code", ["classic", "shanghai"])
def test_a_downloaded_page_has_the_whole_sheet_and_needs_nothing_else(client, db, code):
    page = client.get(f"/r/{code}/rules.html")
    assert re.fullmatch(r'attachment; filename="[\w-]+\.html"', page["Content-Disposition"])
    rules = re.search(r'<div class="rules">.*Winning.*?</div>', page.text, re.DOTALL)[0]
    assert rules in client.get(f"/r/{code}/").text
    assert not re.search(r"<script|<link|<form|src=|href=\"/", page.text)
    assert {link[:5] for link in re.findall(r'url\("?([^)]*)', page.text)} == {"data:"}


def test_it_is_of_one_revision_and_keeps_text_as_text(api, client):
    saved = api.save("name: </title><script>\nnotes: ['</style><b>']")
    api.ok(
        "PUT", f"rulesets/{saved['code']}/", {"yaml": "name: B", "revision": 1}, saved["edit_key"]
    )
    old = client.get(f"/r/{saved['code']}/1/rules.html").text
    assert "&lt;/style&gt;&lt;b&gt;" in old
    assert "<script" not in old
    assert "<bdi>B</bdi>" in client.get(f"/r/{saved['code']}/rules.html").text
