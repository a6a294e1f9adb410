"""Gives a test the same deals on every run, also in the servers and commands that it starts.

Python loads this file from PYTHONPATH. One server may outlive many tests, so each fresh seed
follows from the test that is named in a file at that moment. Tokens and keys stay random.
"""

import os
import secrets
from functools import cache
from pathlib import Path
from random import Random

_seeded = cache(Random)


def _luck():
    return _seeded(Path(os.environ["RUNNING_TEST_FILE"]).read_text())


secrets.randbits = lambda bits: _luck().getrandbits(bits)
secrets.randbelow = lambda limit: _luck().randrange(limit)
