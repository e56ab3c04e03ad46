"""What `site/words.js` needs to speak another language."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from gettext import c2py
from typing import NamedTuple

from games.site.languages import catalogs
from rules.language import Words, reader

_ENOUGH_NUMBERS = 200  # To meet each plural form that whole numbers have.


class Script(NamedTuple):
    text: str
    digest: str
    forms: frozenset[str]  # Those that its sentences ask for.


@cache
def script(code: str) -> Script:
    catalog = catalogs.empty_catalog(code)
    assert catalog.locale
    place_of = c2py(catalog.plural_expr)
    places = {catalog.locale.plural_form(n): place_of(n) for n in range(_ENOUGH_NUMBERS)}
    parts = [part for part in catalogs.parts_of(code) if part.endswith(catalogs.SCRIPTS)]
    said, counted = {}, {}
    for entry in filter(catalogs.is_translated, catalogs.entries(code, parts)):
        key, wordings = catalogs.originals(entry)[0], catalogs.wordings(entry)
        if entry.pluralizable:
            counted[key] = {kind: wordings[place] for kind, place in places.items()}
        else:
            said[f"{entry.context}|{key}" if entry.context else key] = wordings[0]
    whole = {"locale": code, "said": said, "counted": counted}
    data = json.dumps(whole, ensure_ascii=False, separators=(",", ":"))
    text = f"globalThis.catalog={data};"
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    return Script(text, digest, frozenset(re.findall(r"\{\w+:(\w+)\}", text)))


def forms_of(names: Iterable[Words]) -> dict[str, dict[str, str]]:
    """Scripts know a card or a group only by its name, under which they find its forms here."""
    language = reader()
    forms = sorted(script(language.code).forms)
    return {
        language.text(name): {form: language.text(name, form) for form in forms}
        for name in (names if forms else ())
    }
