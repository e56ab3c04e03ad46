"""The problems found in one rules file, and the lines that they stand on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from rules.effort import checkpoint
from rules.messages import THIS, Words, has_subject, say
from rules.problems import Problem, Unreadable

# Enough for every phase and note to be wrong; a file of nonsense stops here.
MOST_PROBLEMS = 200


class TooManyProblems(Exception):
    pass


class Report:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.lines: dict[str, int | None] = {}

    @property
    def valid(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def gives(self, path: str) -> bool:
        """Whether the file itself, and not its preset, sets `path`."""
        return path in self.lines

    def blame(self, *paths: str) -> str:
        """The first of these settings that the file gives, since that is one it can change."""
        return next(filter(self.gives, paths), paths[0])

    def sound(self, *paths: str) -> bool:
        """Whether these settings were read as their author meant, so checks may rely on them."""
        return not any(
            problem.severity == "error" and f"{problem.path}.".startswith(f"{path}.")
            for problem in self.problems
            for path in paths
        )

    def error(self, path: str, code: str, message: Words, **params: Any) -> None:
        self._add("error", path, code, message, params)

    def warn(self, path: str, code: str, message: Words, **params: Any) -> None:
        self._add("warning", path, code, message, params)

    @contextmanager
    def reading(self, path: str, subject: str = "") -> Iterator[None]:
        """Records an unreadable value as an error at `path`, and goes on."""
        checkpoint()
        try:
            yield
        except Unreadable as refusal:
            message = refusal.message
            if subject and has_subject(message, THIS):
                message = message.changed(subject=subject)
            elif subject:
                message = say("{where}: {problem}", where=subject, problem=message)
            where = refusal.path or path
            self._add("error", where, refusal.code, message, refusal.params, refusal.line)

    def _add(
        self,
        severity: Literal["error", "warning"],
        path: str,
        code: str,
        message: Words,
        params: dict[str, Any],
        line: int | None = None,
    ) -> None:
        checkpoint()
        self.problems.append(
            Problem(severity, code, params, path, line or self._line(path), message)
        )
        if len(self.problems) >= MOST_PROBLEMS and severity == "error":
            raise TooManyProblems

    def _line(self, path: str) -> int | None:
        while path and path not in self.lines:
            path = path.rpartition(".")[0]
        return self.lines.get(path)
