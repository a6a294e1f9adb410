"""What every worker process does first."""

import multiprocessing
import os
import signal
import sys
import threading


def become_worker() -> None:
    """Give way to the parent, leave Ctrl-C to it, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
