"""How much one address may ask for. Twenty people behind one router stay well under each."""

import ipaddress
import time
from collections.abc import Callable
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.site.errors import Refused
from rules.messages import Words, plural, say, sentences

OPEN_SOCKETS = 200  # For each address, on each server process.
SOCKET_MESSAGE_BYTES = 16 * 1024


class Limit(NamedTuple):
    code: str
    most: int
    seconds: int
    too_many: Callable[..., Words]  # Given `most` and `minutes`.

    def spend(self, address: str, amount: int = 1) -> None:
        """Counts a use, and refuses it if that passes the limit."""
        if self.count(address, amount) > self.most:
            raise self._refusal()

    def count(self, address: str, amount: int = 1) -> int:
        if not settings.RATE_LIMITS:
            return 0
        key = self._key(address)
        cache.add(key, 0, 2 * self.seconds)
        return cache.incr(key, amount)

    def check(self, address: str) -> None:
        """Refuses an address that has used the limit up, without counting."""
        if settings.RATE_LIMITS and cache.get(self._key(address), 0) >= self.most:
            raise self._refusal()

    def _key(self, address: str) -> str:
        return f"limit:{self.code}:{address}:{int(time.time() // self.seconds)}"

    def _refusal(self) -> Refused:
        wait = int(self.seconds - time.time() % self.seconds) + 1
        message = sentences(
            self.too_many(most=self.most, minutes=self.seconds // 60),
            plural("Try again in {n} second.", "Try again in {n} seconds.", wait),
        )
        return Refused(429, "rate_limited", message, retry_after=wait)


CREATING = Limit(
    "creating",
    400,
    600,
    lambda **terms: say(
        "Too many saves and new games from your network: "
        "the limit is {most:,} in {minutes} minutes.",
        **terms,
    ),
)
WRONG_CODES = Limit(
    "wrong-codes",
    100,
    600,
    lambda **terms: say(
        "Too many wrong codes from your network: the limit is {most:,} in {minutes} minutes.",
        **terms,
    ),
)
CHECKS = Limit(
    "checks",
    6000,
    120,
    lambda **terms: say(
        "Too many rule checks from your network: the limit is {most:,} in {minutes} minutes.",
        **terms,
    ),
)
PLAYTEST_JOBS = Limit(
    "playtest-jobs",
    3000,
    600,
    lambda **terms: say(
        "Too many playtest steps from your network: the limit is {most:,} in {minutes} minutes.",
        **terms,
    ),
)
REPORTS = Limit(
    "reports",
    20,
    600,
    lambda **terms: say(
        "Too many reports from your network: the limit is {most:,} in {minutes} minutes.", **terms
    ),
)
IMPORTS = Limit(
    "imports",
    20,
    600,
    lambda **terms: say(
        "Too many imports from your network: the limit is {most:,} in {minutes} minutes.", **terms
    ),
)
CONNECTING = Limit(
    "connecting",
    2000,
    120,
    lambda **terms: say(
        "Too many connections from your network: the limit is {most:,} in {minutes} minutes.",
        **terms,
    ),
)


def network(host: str) -> str:
    """One IPv6 household has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def address_of(request: HttpRequest) -> str:
    return network(request.META.get("REMOTE_ADDR", ""))
