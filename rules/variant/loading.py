"""From a rules file to a `Variant`, or to everything that is wrong with it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from rules.messages import say
from rules.problems import InvalidRules, Problem, Unreadable
from rules.variant import limits
from rules.variant.checks import check
from rules.variant.reader import Reader
from rules.variant.reading import nodes
from rules.variant.reading.typed import whole_number
from rules.variant.report import Report, TooManyProblems
from rules.variant.schema import Variant
from rules.variant.setting_types import Choice

Source: TypeAlias = str | bytes | Mapping[str, Any]
_Proof: TypeAlias = Callable[[Variant, Variant, Sequence[int], Report], None]

PRESETS = (
    "classic", "boxed", "quick", "even", "ten-rounds",
    "any-order", "floating", "kids", "cutthroat", "expert",
    "reverse", "masters", "level-8",
    "two-packs", "contract", "liverpool", "shanghai", "may-i", "carioca",
)  # fmt: skip
EXTENDS = Choice(**{name: name for name in PRESETS})


@dataclass(frozen=True, slots=True)
class Validation:
    """`variant` is None if any of the `problems` is an error."""

    variant: Variant | None
    problems: tuple[Problem, ...]
    extends: str = "classic"
    # For the editor: as much as could be read, where each of its phases stands in the file, and
    # whether that is everything the file says.
    draft: Variant | None = None
    phase_numbers: Sequence[int] = ()
    fully_read: bool = False


def validate(source: Source) -> Validation:
    """Reads YAML text, a file's bytes or JSON data, and reports every problem at once."""
    return _validate(source, preset, check)


def load(source: Source) -> Variant:
    """Like `validate`, but raises `InvalidRules` on an error."""
    return _variant_of(validate(source))


@cache
def preset(name: str) -> Variant:
    """One of `PRESETS`. The tests prove that each can be played, so that no process has to."""
    # Classic is what every other file extends, so it alone rests on the schema's defaults.
    base = (lambda _: Variant()) if name == "classic" else preset
    return _variant_of(_validate(preset_text(name), base, None))


def preset_text(name: str) -> str:
    if name not in PRESETS:
        raise KeyError(name)
    return files(__package__).joinpath("presets", f"{name}.yaml").read_text("utf-8")


def _variant_of(validation: Validation) -> Variant:
    if validation.variant is None:
        raise InvalidRules(validation.problems)
    return validation.variant


def _validate(
    source: Source, find_preset: Callable[[str], Variant], prove: _Proof | None
) -> Validation:
    report = Report()
    draft, extends, fully_read = None, "classic", False
    numbers: Sequence[int] = ()
    with suppress(TooManyProblems), report.reading(""):
        if isinstance(source, str | bytes):
            report.lines[""] = 1
            node = nodes.from_yaml(source)
        else:
            node = nodes.from_data(source)
        if _is_known_format(node, report):
            reader = Reader(report)
            given = reader.top_level(node)
            if "extends" in given:
                with report.reading("extends", "extends"):
                    extends = EXTENDS.read(given.pop("extends"))
            base = find_preset(extends)
            draft = reader.variant(given, base)
            inherited = draft.phases is base.phases
            numbers = range(1, len(draft.phases) + 1) if inherited else reader.phase_numbers
            fully_read = report.valid
            if prove:
                prove(draft, base, numbers, report)
    problems = tuple(sorted(report.problems, key=lambda problem: problem.line or 0))
    if draft:
        said = draft.worded
        problems = tuple(
            replace(p, message=said(p.message), params=said(p.params)) for p in problems
        )
    variant = draft if report.valid else None
    return Validation(variant, problems, extends, draft, numbers, fully_read)


def _is_known_format(node: nodes.Node, report: Report) -> bool:
    """A newer file's other keys would only bury this one problem under false ones."""
    for key, value in node.entries if isinstance(node, nodes.Entries) else ():
        if key.text.strip().lower() == "format" and isinstance(value, nodes.Scalar):
            number = whole_number(value.text) or 0
            if number > limits.FORMAT:
                with report.reading("format"):
                    raise Unreadable(
                        "format_too_new",
                        say(
                            "This file is format {format}, and this program reads up to format "
                            "{newest}. Upgrade House Rules to open it.",
                            format=number,
                            newest=limits.FORMAT,
                        ),
                        line=key.line,
                        format=number,
                        limit=limits.FORMAT,
                    )
                return False
    return True
