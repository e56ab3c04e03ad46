import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.urls import reverse

from games.site.hosting.admission import Admission


def test_a_form_that_is_too_big_is_answered_with_a_page():
    headers = [(b"accept", b"text/html,*/*"), (b"content-length", b"30000000")]
    scope, sent = {"method": "POST", "path": reverse("import"), "headers": headers}, []

    async def send(message):
        sent.append(message)

    with ThreadPoolExecutor() as thread:  # Playwright may be running this thread's event loop.
        thread.submit(asyncio.run, Admission(None)(scope, None, send)).result()
    start, body = sent
    assert start["status"] == 413
    assert dict(start["headers"])[b"content-type"].startswith(b"text/html")
    assert b"at most 20 MB" in body["body"]
