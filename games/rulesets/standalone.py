"""A sheet as one HTML file, with no script and nothing left to fetch."""

import base64
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from rcssmin import cssmin

_STYLES = (
    "site/tokens.css",
    "site/base.css",
    "site/frame.css",
    "site/cards.css",
    "rulesets/rules.css",
    "rulesets/sheet.css",
)


def html(page: dict[str, Any]) -> str:
    """`page` is the sheet's own context."""
    names = [*_STYLES, "site/suits.css"] if page["variant"].deck.has_suits else _STYLES
    styles = "".join(map(_with_its_pictures, names))
    return render_to_string("rulesets/standalone.html", page | {"styles": styles})


@cache
def _with_its_pictures(name: str) -> str:
    file = Path(str(finders.find(name)))

    def inlined(link: re.Match[str]) -> str:
        picture = base64.b64encode((file.parent / link[1]).read_bytes()).decode()
        return f'url("data:image/svg+xml;base64,{picture}")'

    return re.sub(r'url\("([^"]+\.svg)"\)', inlined, cssmin(file.read_text("utf-8")))
