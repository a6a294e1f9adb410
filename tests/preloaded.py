"""What `tests.forking` loads once, for every command and worker."""

from contextlib import suppress

import pytest  # noqa: F401  A new process imports its parent's script.

import windfall.cli
import windfall.lab.runs
import windfall.server.api
import windfall.server.listening  # noqa: F401
from windfall.core.errors import Unavailable
from windfall.games.orchard import coach

with suppress(Unavailable):
    coach.prepare()
