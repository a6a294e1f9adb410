"""The decorators that compile the search, and Numba's view of the shared structures."""

import ctypes
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_origin

import llvmlite
import numba
import numpy as np
from numba.core.compiler import Compiler
from numba.core.typeinfer import register_dispatcher

from windfall.core.progress import ON_COMPILE
from windfall.games.orchard import board
from windfall.games.orchard.search.kernels.cache import cache_folder
from windfall.games.orchard.search.kernels.parts import PLAIN_TYPES, Flags, as_part

F = TypeVar("F", bound=Callable[..., Any])

_FOLDER = cache_folder(
    Path(board.__file__).parent,
    numba.config.CACHE_DIR,
    *(tool.__version__ for tool in (numba, llvmlite, np)),
)


class _Compiler(Compiler):  # type: ignore[misc]
    """Numba makes one only for what is not in the cache."""

    def compile_extra(self, function: Any) -> Any:
        ON_COMPILE.get()()
        self.state.flags = Flags(self.state.flags)
        return super().compile_extra(function)


def compiled(function: F) -> F:
    """A function that is compiled into each kernel that calls it. It may allocate nothing."""
    return as_part(function)


def for_python(function: F) -> F:
    """A compiled function as Python can call it. It is compiled at the first call, uncached."""
    dispatcher: F = numba.njit(
        error_model="numpy",
        nogil=True,
        no_cfunc_wrapper=True,
        no_rewrites=True,
        _nrt=False,
        pipeline_class=_Compiler,
    )(function)
    return dispatcher


def kernel(function: F) -> F:
    """A function that Python calls: compiled to its annotations, and cached.

    One signature each means that processes that compile at once can only write the same entry.
    """
    dispatcher: Any = for_python(function)
    if _FOLDER:
        # Numba reads this setting once, here. Other code in this process keeps its own.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_FOLDER)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
    *arguments, result = map(_numba_type, function.__annotations__.values())
    # It is registered so that it can call itself before it has its name.
    with register_dispatcher(dispatcher), _collecting_later():
        dispatcher.compile(result(*arguments))
    dispatcher.disable_compile()
    ready: F = dispatcher
    return ready


@contextmanager
def _collecting_later() -> Iterator[None]:
    """Looking for garbage among all the objects that compiling makes would add a tenth to it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _numba_type(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:  # An array, with Numba's type for it.
        return annotation.__metadata__[0]
    return PLAIN_TYPES.get(annotation) or numba.from_dtype(dtype_of(annotation))


@cache
def dtype_of(kind: Any) -> Any:
    """Like `np.dtype`, but an array of arrays becomes one array, as Numba needs."""
    if issubclass(kind, ctypes.Array):
        element = dtype_of(kind._type_)
        return np.dtype((element.base, (kind._length_, *element.shape)))
    if not issubclass(kind, ctypes.Structure):
        return np.dtype(kind)
    names = [field[0] for field in kind._fields_]
    layout: Any = {
        "names": names,
        "formats": [dtype_of(field[1]) for field in kind._fields_],
        "offsets": [getattr(kind, name).offset for name in names],
        "itemsize": ctypes.sizeof(kind),
    }
    return np.dtype(layout, align=True)


def as_record(structure: ctypes.Structure) -> Any:
    """The same memory as a NumPy record, which Numba passes as one pointer."""
    return np.frombuffer(memoryview(structure), dtype_of(type(structure)))[0]
