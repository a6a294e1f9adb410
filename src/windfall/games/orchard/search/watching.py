"""Two ways to run a proof while Python takes a `look` at it now and then.

Whatever a look raises, Ctrl-C included, halts the search and is raised once it has ended.
"""

from collections.abc import Callable, Iterator, Sequence
from ctypes import CFUNCTYPE, c_void_p

from windfall.games.orchard.search.layout import Finding, Shared

LOOK_EVERY = 0.02

Search = Callable[[Finding], None]


def run_here(
    search: Search, findings: Sequence[Finding], shared: Shared, look: Callable[[], None]
) -> None:
    """In the calling thread, which is all that a browser has. The kernel calls back to look."""
    (finding,) = findings
    errors: list[BaseException] = []

    # An error cannot cross the kernel. Ctrl-C is raised on a function's first instruction,
    # outside any `try`, but a generator wakes inside its own.
    def looks() -> Iterator[None]:
        try:
            while True:
                yield
                look()
        except GeneratorExit:
            raise
        except BaseException as error:
            shared.halt = True
            errors.append(error)
        yield

    next(looking := looks())
    pulse = CFUNCTYPE(None)(looking.__next__)
    finding.pulse = c_void_p.from_buffer(pulse).value or 0
    try:
        search(finding)
    finally:
        finding.pulse = 0
    if errors:
        raise errors.pop()


def run_in_threads(
    search: Search, findings: Sequence[Finding], shared: Shared, look: Callable[[], None]
) -> None:
    """In a thread for each finding, while the calling thread looks."""
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(len(findings)) as pool:
        try:
            jobs = [pool.submit(search, finding) for finding in findings]
            while wait(jobs, LOOK_EVERY).not_done:
                look()
            for job in jobs:
                job.result()
        except BaseException:
            shared.halt = True
            raise
