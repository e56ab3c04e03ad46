"""Every message in the source, by the part of a catalog that translates it."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from games.site.languages import presets
from games.site.languages.catalogs import SCRIPTS

ROOT = Path(__file__).resolve().parents[3]
_ENGINE_DEPTH = 3  # rules.variant.reading is a part, with all that is below it.
_ALLAUTHS = {"account": "accounts", "allauth": "accounts"}

_TEXT = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_IN_SCRIPTS = (
    rf"\bsay(?:Around)?\(\s*(?P<one>{_TEXT})(?:,\s*\{{\s*sense:\s*(?P<sense>{_TEXT}))?",
    rf"\bplural\(\s*(?P<one>{_TEXT}),\s*(?P<many>{_TEXT})",
)
_IN_TEMPLATES = (
    rf"\{{% say (?P<one>{_TEXT})(?: sense=(?P<sense>{_TEXT}))?",
    rf"\{{% plural (?P<one>{_TEXT}) (?P<many>{_TEXT})",
    rf"""(?<=[ =:])(?P<one>{_TEXT})\|say\b(?::(?P<sense>{_TEXT}))?""",
)


class Source(NamedTuple):
    one: str
    many: str = ""
    sense: str = ""


def sources() -> dict[str, list[Source]]:
    """Each part's, in the order that they are written."""
    found: dict[str, dict[Source, None]] = defaultdict(dict)
    for part, read, path in _files():
        found[part] |= dict.fromkeys(read(path.read_text("utf-8")))
    found["presets"] = dict.fromkeys(Source(text) for text in presets.texts() if text)
    return {part: list(messages) for part, messages in sorted(found.items()) if messages}


def _files() -> Iterator[tuple[str, Callable[[str], Iterator[Source]], Path]]:
    for path in sorted(ROOT.glob("rules/**/*.py")):
        yield ".".join(path.parent.relative_to(ROOT).parts[:_ENGINE_DEPTH]), _in_python, path
    for path in sorted(ROOT.glob("games/*/**/*.py")):
        yield path.relative_to(ROOT).parts[1], _in_python, path
    for path in sorted(ROOT.glob("games/*/static/**/*.js")):
        yield ".".join(path.parent.relative_to(ROOT).parts[3:]) + SCRIPTS, _in_script, path
    for path in sorted(ROOT.glob("templates/**/*.*")):
        app, *below = path.parent.relative_to(ROOT / "templates").parts or ["site"]
        yield _ALLAUTHS.get(app) or ".".join([app, *below]), _in_template, path


def _in_python(text: str) -> Iterator[Source]:
    calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if count := {"say": 1, "plural": 2}.get(getattr(call.func, "id", "")):
            sense = [each.value for each in call.keywords if each.arg == "sense"]
            said = Source(*map(ast.literal_eval, call.args[:count]))
            yield said._replace(sense=ast.literal_eval(sense[0])) if sense else said


def _in_script(text: str) -> Iterator[Source]:
    return _matching(_IN_SCRIPTS, text)


def _in_template(text: str) -> Iterator[Source]:
    return _matching(_IN_TEMPLATES, text)


def _matching(patterns: tuple[str, ...], text: str) -> Iterator[Source]:
    matches = [match for pattern in patterns for match in re.finditer(pattern, text)]
    for match in sorted(matches, key=lambda match: match.start()):
        given = {name: quoted for name, quoted in match.groupdict().items() if quoted}
        yield Source(**{name: ast.literal_eval(quoted) for name, quoted in given.items()})
