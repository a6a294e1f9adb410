"""A progress bar for wherever the lab runs: a notebook, a terminal, or neither."""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

REDRAW_SECONDS = 0.2

Advance = Callable[[int], None]
"""Told how many pieces are done."""


def notify(text: str) -> None:
    print(text, file=sys.stderr)


@contextmanager
def progress_bar(total: int, shown: bool = True) -> Iterator[Advance]:
    """It is gone when the work ends."""
    screen = Console(stderr=True)
    if shown and screen.is_jupyter:
        yield from _in_notebook(total)
    elif shown and screen.is_terminal:
        columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
        with bars.Progress(*columns, "Ctrl-C stops here", console=screen, transient=True) as bar:
            task = bar.add_task("", total=total)
            yield lambda done: bar.update(task, completed=done)
    else:
        yield lambda done: None


def _in_notebook(total: int) -> Iterator[Advance]:
    """Plain HTML, because Rich's own bar needs ipywidgets there."""
    display = importlib.import_module("IPython.display")

    def drawn(done: int) -> object:
        bar = f'<progress value="{done}" max="{total}"></progress>'
        return display.HTML(f"<label>{bar} {done:,} of {total:,}</label>")

    handle, due = display.display(drawn(0), display_id=True), 0.0

    def advance(done: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            handle.update(drawn(done))
            due = time.monotonic() + REDRAW_SECONDS

    try:
        yield advance
    finally:
        handle.update(display.HTML(""))
