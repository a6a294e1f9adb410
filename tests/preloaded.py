"""What `tests.forking` loads once, for every command and worker."""

import gc
from contextlib import suppress

import gymnasium  # noqa: F401  A bot that is sent by value brings `windfall.rl` with it.
import pytest  # noqa: F401  A new process imports its parent's script.

import windfall.cli
import windfall.lab.runs
import windfall.server.api
import windfall.server.listening  # noqa: F401
from windfall.core.errors import Unavailable
from windfall.games.orchard import coach

with suppress(Unavailable):
    coach.prepare()
gc.freeze()  # A fork that looked through all this for garbage would have to copy it.
