import time
from collections.abc import Callable, Sequence
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def timed(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> tuple[float, Result]:
    """CPU seconds, and the result."""
    start = time.process_time()
    result = work(*args, **kwargs)
    return time.process_time() - start, result


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def row(label: str, figure: str) -> None:
    print(f"{label:<58} {figure}", flush=True)
