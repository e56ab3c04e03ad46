"""Absolute links that work on someone else's phone, and their QR codes."""

import io
import ipaddress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import qrcode
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from qrcode.image.pure import PyPNGImage
from qrcode.image.svg import SvgPathFillImage

_THIS_MACHINE = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


class Share(NamedTuple):
    """What a page needs to offer one link."""

    url: str
    path: str
    home_only: bool


def lan_address() -> str | None:
    """This machine's address on the home network, from its list of adapters."""
    candidates = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(candidates)[2] if candidates else None


def absolute(request: HttpRequest, path: str) -> str:
    if settings.SITE_URL:
        return f"{settings.SITE_URL}{path}"
    own = urlsplit(request.build_absolute_uri(path))
    if own.hostname in _THIS_MACHINE and (lan := lan_address()):
        own = own._replace(netloc=f"{lan}:{own.port}" if own.port else lan)
    return own.geturl()


def share(request: HttpRequest, path: str) -> Share:
    url = absolute(request, path)
    return Share(url, path, is_home_only(url))


def is_home_only(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))


def qr_response(request: HttpRequest, path: str, kind: str) -> HttpResponse:
    image = _qr_image(absolute(request, path), kind)
    return HttpResponse(image, content_type="image/png" if kind == "png" else "image/svg+xml")


@lru_cache(maxsize=256)
def _qr_image(url: str, kind: str) -> bytes:
    # The SVG is filled with white, so that it scans on a dark page.
    factory = PyPNGImage if kind == "png" else SvgPathFillImage
    image = io.BytesIO()
    qrcode.make(url, image_factory=factory, box_size=12).save(image)
    return image.getvalue()
