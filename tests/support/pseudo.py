"""A made-up language in Greek letters. Any Latin word on its pages has bypassed the catalog.

It is filed as Greek, so that Django's and allauth's own catalogs answer in those letters too.
Tests type people's text in Cyrillic.
"""

import re
import string
import sys

from babel.messages import Message
from django.test import override_settings

from games.site.languages import upkeep
from games.site.languages.sources import sources
from tests.support.server import ROOT

CODE = "el"
_LETTERS = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_GREEK = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
# What every language shares: names, addresses, codes, and the keys and values of a rules file.
_SHARED = re.compile(
    r"House Rules|https?://\S*|\S+@\S+|\b(?:PNG|SVG|YAML|CSV|JSON|UTC)\b|\b[A-Z0-9-]{6,}\b"
)


def in_greek(template):
    pieces = re.split(r"(\{[^}]*\}|<[^>]*>|&\w+;)", re.sub(r":[A-Za-z]+\}", "}", template))
    pieces[::2] = [piece.translate(_GREEK) for piece in pieces[::2]]
    return "".join(pieces)


def write_catalog(folder):
    with override_settings(TRANSLATIONS=folder):
        for part, messages in sources().items():
            upkeep.write(CODE, part, map(_entry, messages))


def _entry(source):
    one, many, sense = source
    if many:
        return Message((one, many), (in_greek(one), in_greek(many)), context=sense or None)
    return Message(one, in_greek(one), context=sense or None)


def manage(folder):
    """The command of a site that has this language in place of German."""
    program = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); import config.settings as s; "
        f"s.TRANSLATIONS = {str(folder)!r}; s.LANGUAGES[1:] = [({CODE!r}, {CODE!r})]; "
        "from config.cli import main; main()"
    )
    return [sys.executable, "-c", program]


def latin_words(text):
    return set(re.findall(r"[A-Za-z_]{2,}", _SHARED.sub(" ", text)))
