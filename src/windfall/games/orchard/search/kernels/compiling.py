"""The two decorators that compile the search, and Numba's view of the shared structures."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_origin

import llvmlite
import numba
import numpy as np
from numba.core.typeinfer import register_dispatcher

from windfall.games.orchard import board
from windfall.games.orchard.search.kernels.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_FOLDER = cache_folder(
    Path(board.__file__).parent,
    numba.config.CACHE_DIR,
    *(tool.__version__ for tool in (numba, llvmlite, np)),
)


def compiled(function: F) -> F:
    """A function that is compiled into each kernel that calls it."""
    dispatcher: F = numba.njit(error_model="numpy", nogil=True)(function)
    return dispatcher


def kernel(function: F) -> F:
    """A function that Python calls, or that recurses: compiled to its annotations, and cached.

    One signature each means that processes that compile at once can only write the same entry.
    """
    dispatcher: Any = compiled(function)
    if _FOLDER:
        # Numba reads this setting once, here. Other code in this process keeps its own.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_FOLDER)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
    *arguments, result = map(_numba_type, function.__annotations__.values())
    with register_dispatcher(dispatcher):  # So that it can call itself before it has its name.
        dispatcher.compile(result(*arguments))
    dispatcher.disable_compile()
    ready: F = dispatcher
    return ready


def _numba_type(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:  # An array, with Numba's type for it.
        return annotation.__metadata__[0]
    plain = {int: numba.int64, float: numba.float64, None: numba.void}
    return plain.get(annotation) or numba.from_dtype(dtype_of(annotation))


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
