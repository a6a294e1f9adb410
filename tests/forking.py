"""Commands and workers are forked from one process that has done their imports already.

Starting Python for each would take from half a second to two, with the server or Numba.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from types import ModuleType

CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["tests.preloaded"])


class Forked:
    """The `windfall` command in a process of its own, with as much of `Popen` as tests use."""

    def __init__(self, arguments, typed, cwd, environment):
        ours, theirs = CONTEXT.Pipe(duplex=False)
        self._errors = tempfile.NamedTemporaryFile("r")  # noqa: SIM115
        setting = (arguments, typed, theirs, self._errors.name, cwd, environment)
        self._process = CONTEXT.Process(target=_windfall, args=setting)
        with ours, theirs:
            self._process.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def communicate(self, timeout):
        overdue = threading.Timer(timeout, self.send_signal, [signal.SIGKILL])
        overdue.start()
        try:
            printed = self.stdout.read()
            self._process.join()
            assert overdue.is_alive(), f"it was still running after {timeout} seconds"
            return printed, self._errors.read()
        finally:
            overdue.cancel()


def _windfall(arguments, typed, output, errors, cwd, environment):
    from windfall.cli import main

    with tempfile.TemporaryFile() as keys, open(errors, "w") as log:  # noqa: PTH123
        keys.write(typed.encode())
        keys.seek(0)
        for number, file in enumerate((keys, output, log)):
            os.dup2(file.fileno(), number)
    output.close()
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", 1)
    sys.argv = ["windfall", *arguments]
    sys.modules["__main__"] = ModuleType("__main__")  # Or its workers would import pytest.
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd or ".")
    time.tzset()
    main()
