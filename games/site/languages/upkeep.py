"""Bringing a language's catalog up to the source, and finding what is wrong with it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from games.site.languages import catalogs
from games.site.languages.catalogs import DIALECTS, NUMBERS, is_translated, originals, wordings
from games.site.languages.sources import Source

Sources = Mapping[str, list[Source]]
Key = tuple[str, str]
PLAIN = "plain"  # A form that changes nothing, for the sake of its capital.
_UNDATED = datetime(2026, 1, 1, tzinfo=UTC)  # A date that moved would change every file.
_MARKUP = re.compile(r'<[^<>]*>|&\w+;|[<>"]')


def update(code: str, sources: Sources, parts: Iterable[str]) -> None:
    """New messages come in empty, unless another part has them. Those that are gone go."""
    everything = catalogs.entries(code, catalogs.parts_of(code))
    known = {_key(entry): entry for entry in everything if is_translated(entry)}
    for part in parts:
        if part in sources:
            own = {_key(entry): entry for entry in catalogs.entries(code, [part])}
            begun = {key: entry for key, entry in own.items() if any(wordings(entry))}
            write(code, part, _brought_up(sources[part], known | begun, own.values()))
        elif part not in {DIALECTS, NUMBERS}:
            catalogs.path_of(code, part).unlink(missing_ok=True)


def _brought_up(
    wanted: list[Source], known: Mapping[Key, Message], own: Iterable[Message]
) -> Iterator[Message]:
    asked = {(source.sense, source.one) for source in wanted}
    forms = [entry for entry in own if entry.context and _key(entry) not in asked]
    for one, many, sense in wanted:
        fresh = Message((one, many) if many else one, context=sense or None)
        old = known.get((sense, one))
        yield old if old and originals(old) == originals(fresh) else fresh
        yield from (entry for entry in forms if originals(entry) == originals(fresh))


def write(code: str, part: str, entries: Iterable[Message]) -> None:
    catalog = Catalog(
        catalogs.empty_catalog(code).locale,
        header_comment="# See docs/languages.md.",
        project="House Rules",
        version="1",
        msgid_bugs_address="-",
        last_translator="-",
        language_team="-",
        creation_date=_UNDATED,
        revision_date=_UNDATED,
        fuzzy=False,
    )
    for entry in entries:
        entry.flags &= {"fuzzy"}  # Other tools would take a form for a mistake in a format.
        catalog[entry.id] = entry
    path = catalogs.path_of(code, part)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, no_location=True)


def faults(code: str, sources: Sources) -> Iterator[tuple[str, str]]:
    """Each with its part."""
    parts = sorted({*sources, *catalogs.parts_of(code)} - {DIALECTS})
    held = {part: list(catalogs.entries(code, [part])) for part in parts}
    forms = {PLAIN} | {entry.context or PLAIN for each in held.values() for entry in each}
    first: dict[Key, tuple[str, Message]] = {}
    for part, entries in held.items():
        wanted = {(each.sense, each.one): each for each in sources.get(part, [])}
        texts = {(each.one, each.many) if each.many else (each.one,) for each in wanted.values()}
        for key in sorted(wanted.keys() - map(_key, entries)):
            yield part, f"{key[1]!r} is missing."
        for entry in entries:
            is_form = _key(entry) not in wanted
            where, twin = first.setdefault(_key(entry), (part, entry))
            if part != NUMBERS and (originals(entry) not in texts or is_form > bool(entry.context)):
                fault = "is no longer in the source"
            elif not is_translated(entry):
                fault = "isn't translated"
            elif is_translated(twin) and wordings(twin) != wordings(entry):
                fault = f"differs from {where}'s. Make them agree, or give one a sense"
            else:
                fault = next(_slips(entry, forms, may_omit=is_form), "")
            if fault:
                yield part, f"{originals(entry)[0]!r} {fault}."


def _slips(entry: Message, forms: set[str], *, may_omit: bool) -> Iterator[str]:
    given = {name for text in originals(entry) for name, _ in _fields(text)}
    counts = {"n"} if entry.pluralizable else set()
    for wording in wordings(entry):
        try:
            fields = _fields(wording)
        except ValueError:
            yield "has a stray brace"
            continue
        used = {name for name, _ in fields}
        yield from (f"has no {{{name}}} to fill in" for name in used - given - counts)
        if not may_omit:
            yield from (f"leaves out {{{name}}}" for name in given - used - counts)
        for _, form in fields:
            if form.isalpha() and form.lower() not in forms:
                yield f"asks for a form, {form}, that nothing has"
        # Templates trust a wording, as they do the English, and may put it in an attribute.
        if Counter(_MARKUP.findall(wording)) != Counter(_MARKUP.findall(originals(entry)[-1])):
            yield "has other markup or straight quotes than the English"


def _fields(template: str) -> list[tuple[str, str]]:
    parsed = Formatter().parse(template)
    return [(name, form or "") for _, name, form, _ in parsed if name is not None]


def _key(entry: Message) -> Key:
    return entry.context or "", originals(entry)[0]
