"""The search worker's side of a job: a pickled callable comes in, and its outcome goes back."""

import gc
import json
import pickle
from collections.abc import Callable

from windfall.browser.orchard_search import Bytes
from windfall.core.progress import ON_PROGRESS


def answer(job: Bytes, report: Callable[[str], None]) -> bytes:
    """The pickle of `(value, None)` or `(None, error)`. Only the app's own worker sends jobs."""
    ON_PROGRESS.set(lambda progress: report(json.dumps(progress)))
    try:
        return pickle.dumps((pickle.loads(job.to_bytes())(), None))
    except Exception as error:
        return pickle.dumps((None, error))
    finally:
        gc.collect()  # WebAssembly's memory never shrinks, so the next job must reuse this one's.
