"""The search worker's side of a job: a pickled callable comes in, and its outcome goes back."""

import gc
import pickle
from collections.abc import Callable

from windfall.browser.orchard_search import Bytes, with_progress


def answer(job: Bytes, report: Callable[[int, int], None]) -> bytes:
    """The pickle of `(value, None)` or `(None, error)`. Only the app's own worker sends jobs."""
    try:
        return pickle.dumps((with_progress(pickle.loads(job.to_bytes()), report)(), None))
    except Exception as error:
        return pickle.dumps((None, error))
    finally:
        gc.collect()  # WebAssembly's memory never shrinks, so the next job must reuse this one's.
