"""Reads an export and checks all of it, so that nothing is written for a damaged one."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple
from uuid import UUID

from pydantic import ValidationError

from games.accounts.moving.file import FORMAT, MOST_REVISIONS, File, OwnRevision, Pad, Rules
from games.scorepads import soundness
from games.scorepads.paper import Paper
from games.site.api.endpoints import first_fault
from games.site.errors import Refused
from rules import InvalidRules, Unreadable, Variant, load, validate
from rules.messages import Words, say, sentences
from rules.stored.upgrades import UnknownFormat
from rules.stored.variants import restore

_TOO_NEW = say(
    "This file is from a newer version of House Rules. Ask this site's owner to upgrade."
)


class Checked(NamedTuple):
    file: File
    variants: dict[UUID, Variant]  # By the file's ids.
    papers: dict[str, Paper]  # By the file's codes, for the scorepads that have one.


def check(content: bytes, seconds: float = inf) -> Checked:
    until, file = time.monotonic() + seconds, _parsed(content)
    checked = Checked(file, {}, {})
    for part, rules, is_newest in _rules_in(file):
        with _blaming(part, until):
            checked.variants[rules.id] = _variant(rules, is_newest=is_newest)
    for pad in file.scorepads:
        with _blaming(say("Scorepad {code} is damaged.", code=pad.code), until):
            checked.papers.update(_paper(pad, checked.variants))
    return checked


def _refusal(*why: str, code: str = "damaged_file", status: int = 400) -> Refused:
    return Refused(status, code, sentences(*why, say("Nothing was imported.")))


def _parsed(content: bytes) -> File:
    data = _json(content)
    if not isinstance(data, dict) or not {"rules", "scorepads", "tables"} & data.keys():
        raise _refusal(say("This isn't a file from “Export my data”."))
    if isinstance(written_in := data.get("format"), int) and written_in > FORMAT:
        raise _refusal(_TOO_NEW, code="unknown_format")
    with _blaming(say("This file is damaged.")):
        file = File.model_validate(data)
        if len(file.all_rules) > MOST_REVISIONS:
            message = say("It has more than {most:,} revisions.", most=MOST_REVISIONS)
            raise Unreadable("too_big", message)
        _check_distinct(each.code for each in (*file.rules, *file.scorepads))
        _check_distinct(each.id for each in file.all_rules)
    if file.format > 1:
        _check_whole(file, data)
    return file


def _json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        if not content.strip():
            raise _refusal(say("This file is empty.")) from None
        if isinstance(error, json.JSONDecodeError) and error.doc.lstrip().startswith("{"):
            fault = say("This file is cut short or damaged, at line {line}.", line=error.lineno)
            raise _refusal(fault, say("Export it again.")) from None
        raise _refusal(say("This isn't a file from “Export my data”.")) from None


def _check_distinct(names: Iterable[object]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise Unreadable("damaged", say("It has {name} twice.", name=str(name)))


def _check_whole(file: File, data: dict[str, Any]) -> None:
    for pad, given in zip(file.scorepads, data["scorepads"], strict=True):
        if pad.stored is None and not given.get("unreadable"):
            raise _refusal(say("Scorepad {code} is missing its rounds.", code=pad.code))


def _rules_in(file: File) -> Iterator[tuple[Words, Rules, bool]]:
    """Each with what to say if it is wrong, and whether the editor would open it."""
    for own in file.rules:
        for number, revision in enumerate(own.revisions, 1):
            if revision.number != number:
                fault = say("Rules {code} are missing revision {n}.", code=own.code, n=number)
                raise _refusal(fault)
            part = say("Revision {n} of rules {code} is damaged.", n=number, code=own.code)
            yield part, revision, number == len(own.revisions)
    for other in file.other_rules:
        yield say("The rules of a scorepad are damaged."), other, False


def _variant(rules: Rules, *, is_newest: bool) -> Variant:
    """A preset may have changed since the YAML was saved, so the merged rules are what counts."""
    variant, typed = restore(rules.rules), None
    if isinstance(rules, OwnRevision):
        typed = load(rules.yaml) if is_newest else validate(rules.yaml).variant
    return variant if typed == variant else load(variant.to_data())


def _paper(pad: Pad, variants: dict[UUID, Variant]) -> dict[str, Paper]:
    if pad.stored is None:
        return {}
    paper = Paper.read(pad.stored.paper)
    soundness.check(paper, pad.stored.rules_id, variants)
    return {pad.code: paper}


@contextmanager
def _blaming(part: Words, until: float = inf) -> Iterator[None]:
    if time.monotonic() > until:
        slow = say("This file takes too long to check. The site's owner can import it for you.")
        raise _refusal(slow, code="too_big", status=413)
    try:
        yield
    except UnknownFormat:
        raise _refusal(_TOO_NEW, code="unknown_format") from None
    except InvalidRules as error:
        errors = (problem for problem in error.problems if problem.severity == "error")
        raise _refusal(part, next(errors).message) from None
    except Unreadable as error:
        raise _refusal(part, error.message) from None
    except Refused as error:
        raise _refusal(part, error.body["message"]) from None
    except ValidationError as error:
        raise _refusal(part, first_fault(error)) from None
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise _refusal(part) from None  # Stored data is upgraded on trust, before it is validated.
