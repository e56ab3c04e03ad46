import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.urls import reverse

from games.site.hosting import admission


def test_in_overload_requests_queue_and_then_get_a_503(monkeypatch):
    monkeypatch.setattr(admission, "MOST_WAITING", 3)
    inside, peaks, statuses = set(), [], []

    async def application(scope, receive, send):
        inside.add(id(scope))
        await asyncio.sleep(0.01)
        peaks.append(len(inside))
        inside.remove(id(scope))
        await send({"status": 200})

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        statuses.extend(filter(None, [message.get("status")]))

    async def rush():
        site = admission.Admission(application)
        await asyncio.gather(
            *(site({"headers": [], "path": "/", "method": "GET"}, receive, send) for _ in range(10))
        )

    with ThreadPoolExecutor() as thread:  # Playwright may be running this thread's event loop.
        thread.submit(asyncio.run, rush()).result()
    assert (max(peaks), sorted(statuses)) == (admission.AT_ONCE, [200] * 7 + [503] * 3)


def test_only_an_import_may_be_big_and_only_two_come_at_once():
    statuses = []

    async def application(scope, receive, send):
        await asyncio.sleep(0.01)
        await send({"status": 200})

    async def post(site, path, megabytes):
        async def receive():
            return {"type": "http.request", "body": bytes(megabytes * 2**20)}

        async def send(message):
            statuses.extend(filter(None, [message.get("status")]))

        await site({"method": "POST", "path": path, "headers": []}, receive, send)

    async def visit():
        site = admission.Admission(application)
        await post(site, "/mine/", 1)
        await post(site, reverse("import"), 21)
        await asyncio.gather(*(post(site, reverse("import"), 20) for _ in range(3)))
        await post(site, reverse("import"), 1)

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, visit()).result()
    assert statuses == [413, 413, 503, 200, 200, 200]
