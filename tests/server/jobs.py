"""Jobs that a worker process can import."""

import os
import time
from itertools import count

from windfall.core.progress import ON_PROGRESS


def endless():
    for positions in count():
        ON_PROGRESS.get()({"best": os.getpid(), "steps": (), "positions": positions})
        time.sleep(0.01)
