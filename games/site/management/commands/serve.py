import io
import signal
import socket
import sys
from argparse import ArgumentParser
from typing import Any

import qrcode
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection

from games.site.access import limits
from games.site.hosting import links, loop
from games.site.hosting.locks import sole_use_of_sqlite

OPEN_FILES = 10_000


class Command(BaseCommand):
    help = "Sets up the database, then serves the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=links.EVERY_ADDRESS, help="default: every address")
        parser.add_argument("--port", type=int, default=links.DEFAULT_PORT)
        parser.add_argument("--workers", type=int, default=1, help="more than 1 needs REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "More than one worker needs REDIS_URL. Without Redis, a move made through one "
                "worker would not be pushed to the players on another."
            )
        with sole_use_of_sqlite():
            _check_free(host, port)
            _allow_many_sockets()
            _migrate()
            links.remember_listening(host, port)
            self._announce(host)
            _run(host, port, workers)

    def _announce(self, host: str) -> None:
        url = f"{links.own_address()}/"
        code, picture = qrcode.QRCode(border=2), io.StringIO()
        code.add_data(url)
        code.print_ascii(picture, invert=True)
        self.stdout.write(f"{picture.getvalue()}\nHouse Rules is at {url}")
        if links.is_this_machine_only(url) and not settings.SITE_URL:
            remedy = "Join a network" if host == links.EVERY_ADDRESS else "Leave out --host"
            self.stdout.write(f"Phones can't reach this address. {remedy} to let them.")
        self.stdout.write(f"Data is kept in {settings.DATA_DIR}. Stop with Ctrl+C.")
        self.stdout.flush()


def _run(host: str, port: int, workers: int) -> None:
    uvicorn.run(
        "config.asgi:application",
        host=host,
        port=port,
        workers=workers,
        lifespan="on",
        loop=loop.NAME,
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=5,
        ws_ping_interval=30,  # With 4,000 sockets, pings are much of the work.
        ws_ping_timeout=10,
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It would cost 40 KB a socket.
    )
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Another Ctrl+C could only break the clearing up.


def _check_free(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Can't listen on {host}, port {port}: {error}. Try another --port or --host."
        ) from None


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # Servers that start together take turns. Closing the pool lets go of the lock.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(hashtext('house-rules migrate'))")
        call_command("migrate", verbosity=0, interactive=False)
    except OperationalError as error:
        raise CommandError(f"Can't use the database: {error}") from None
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
