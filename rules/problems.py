"""The two ways the engine says no: a problem in a rules file, and an illegal move."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeVar

from rules.messages import Words, for_programs

Choice = TypeVar("Choice")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing to mend in a rules file. `code` is stable; `message` is for people."""

    severity: Literal["error", "warning"]
    code: str
    params: dict[str, Any] = field(hash=False)
    path: str
    line: int | None
    message: str

    def to_data(self) -> dict[str, Any]:
        """Only its message follows the reader's language."""
        return asdict(self) | {"params": for_programs(self.params)}


class Unreadable(ValueError):
    """A value that can't be used, raised by code that seldom knows where the value stood."""

    def __init__(
        self, code: str, message: Words, *, line: int | None = None, path: str = "", **params: Any
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.line = line
        self.path = path
        self.params = params

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message), vars(self)


class InvalidRules(ValueError):
    """A rules file with at least one error. `problems` holds them all."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(" ".join(p.message for p in problems if p.severity == "error"))
        self.problems = problems

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problems,)


class IllegalMove(Exception):
    """A move that the rules refuse. `rule` is the path of the setting behind it, if any."""

    def __init__(self, code: str, message: Words, rule: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.rule = rule

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message, self.rule)


def allowed(check: Callable[[Choice], Outcome], choices: Iterable[Choice]) -> list[Outcome]:
    """What `check` gives for each choice that it allows. With none, its first refusal is raised."""
    found, refusals = [], []
    for choice in choices:
        try:
            found.append(check(choice))
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found
