"""Static files, then sockets or pages."""

import os
import sys
from asyncio import CancelledError
from contextlib import suppress
from typing import Any

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

pages = get_asgi_application()

# These import models, which need the apps that the line above loads.
from config.urls import socket_patterns  # noqa: E402
from games.browse import measuring  # noqa: E402
from games.site.hosting import static_files, sweeping  # noqa: E402
from games.site.hosting.admission import Admission  # noqa: E402
from games.site.hosting.workers import Workers  # noqa: E402
from games.site.live import push  # noqa: E402
from rules.words import finding  # noqa: E402


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    push.start_pushing()
    measuring.wake()
    finding.index()  # So that the first search is as quick as the rest.
    sweeping.start(push.listening.total, lambda: admission.at_work)
    # A move yields the interpreter a dozen times, and each time a busy thread keeps it this long.
    sys.setswitchinterval(0.0005)
    await send({"type": "lifespan.startup.complete"})
    with suppress(CancelledError):  # A second Ctrl+C skips the orderly shutdown.
        await receive()
    Workers.stop_all()
    await send({"type": "lifespan.shutdown.complete"})


admission = Admission(pages)
protocols = {
    "http": admission,
    "websocket": URLRouter(socket_patterns),
    "lifespan": lifespan,
}
application = ServeStaticASGI(ProtocolTypeRouter(protocols), autorefresh=settings.DEBUG)
for folder in static_files.folders():
    application.add_files(folder, prefix=settings.STATIC_URL)
