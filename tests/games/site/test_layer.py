import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.site.live.layer import ProcessLayer


def test_a_socket_gets_its_groups_messages_in_order_until_it_is_too_far_behind():
    async def heard():
        layer = ProcessLayer(capacity=3)
        channel = await layer.new_channel()
        await layer.group_add("table", channel)
        first = asyncio.create_task(layer.receive(channel))
        await asyncio.sleep(0)
        for number in range(5):
            await layer.group_send("table", {"number": number})
        early = [await first, await layer.receive(channel), await layer.receive(channel)]
        await layer.group_send("table", {"number": 5})
        return [*early, await layer.receive(channel)]

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running in this one.
        messages = thread.submit(asyncio.run, heard()).result()
    assert [message["number"] for message in messages] == [0, 1, 2, 5]
