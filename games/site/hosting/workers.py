"""Processes for long work, which load the engine and nothing of Django."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, ClassVar, TypeVar

Result = TypeVar("Result")


class Workers:
    """They start when first needed, and again after one has died. Work is taken in order."""

    _all: ClassVar[list["Workers"]] = []
    stopping: ClassVar[bool] = False

    def __init__(self, count: int, niceness: int) -> None:
        self.count, self._niceness = count, niceness
        self._lock = threading.Lock()
        self._executor: ProcessPoolExecutor | None = None
        self._all.append(self)

    def submit(self, work: Callable[..., Result], *args: Any) -> Future[Result]:
        with self._lock:
            if self.stopping:
                raise BrokenProcessPool("The server is stopping.")
            if self._executor:
                with suppress(BrokenProcessPool), _shielded_from_ctrl_c():
                    return self._executor.submit(work, *args)
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self.count, context, _start, (self._niceness,))
            with _shielded_from_ctrl_c():  # Not before: making the first pool lifts the block.
                return self._executor.submit(work, *args)

    @classmethod
    def stop_all(cls) -> None:
        """Without this, leaving Python would wait for all that they have been given."""
        with ExitStack() as held:
            for workers in cls._all:
                held.enter_context(workers._lock)
            cls.stopping = True
        for process in multiprocessing.active_children():
            process.kill()
        for workers in cls._all:
            if workers._executor:
                workers._executor.shutdown()


def timed(work: Callable[..., Result], *args: Any) -> tuple[Result, float]:
    """With the CPU seconds that it took, which leave out any wait for a worker."""
    start = time.thread_time()
    return work(*args), time.thread_time() - start


@contextmanager
def _shielded_from_ctrl_c() -> Iterator[None]:
    """A worker made in here inherits the block, which covers it until `_start` has run."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
