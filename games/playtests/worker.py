"""The start of a worker process, which loads the engine and nothing of Django."""

import multiprocessing
import os
import signal
import threading


def start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(10)  # Moves at tables come first.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)
