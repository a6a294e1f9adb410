"""The register of what a front end may ask for.

An operation is an async function of the app, the caller and its own arguments. Its annotations are
the wire's types. Keyword-only arguments are for Python callers, and never cross the wire.
One that is a single transaction is written as that, under `reading` or `writing`.
"""

from __future__ import annotations

from collections.abc import AsyncGenerator, Callable, Coroutine
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from windfall.app.access import Caller, require_host
from windfall.tables.store import Store

if TYPE_CHECKING:
    from windfall.app.application import App

P = ParamSpec("P")
T = TypeVar("T")
FeedT = TypeVar("FeedT", bound=Callable[..., AsyncGenerator[Any, None]])

Function = Callable[Concatenate["App", Caller, P], Coroutine[Any, Any, T]]
Job = Callable[Concatenate[Store, Caller, P], T]


class Operation(NamedTuple):
    function: Callable[..., Coroutine[Any, Any, Any]]
    host_only: bool


OPERATIONS: dict[str, Operation] = {}
FEEDS: dict[str, Callable[..., AsyncGenerator[Any, None]]] = {}


def for_anyone(function: Function[P, T]) -> Function[P, T]:
    """An operation that is public, or that admits its caller by an access token."""
    OPERATIONS[function.__name__] = Operation(function, host_only=False)
    return function


def for_host(function: Function[P, T]) -> Function[P, T]:
    @wraps(function)
    async def checked(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        require_host(caller)
        return await function(app, caller, *args, **kwargs)

    OPERATIONS[function.__name__] = Operation(checked, host_only=True)
    return checked


def reading(job: Job[P, T]) -> Function[P, T]:
    @wraps(job)
    async def read(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await app.read(lambda store: job(store, caller, *args, **kwargs))

    return read


def writing(job: Job[P, T]) -> Function[P, T]:
    @wraps(job)
    async def write(app: App, caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await app.write(lambda store: job(store, caller, *args, **kwargs))

    return write


def feed(function: FeedT) -> FeedT:
    """An operation that answers now, and again after every change."""
    FEEDS[function.__name__] = function
    return function
