"""Orchard's kernels as WebAssembly, which `scripts/site/wasm.py` builds as a shared library."""

import ctypes
from functools import cache
from pathlib import Path
from random import Random
from typing import Protocol

from windfall.games.orchard import coach
from windfall.games.orchard.search.interface import Kernels, StructureT
from windfall.games.orchard.search.layout import Ceilings, Evaluator, Finding, Grid, Shared

LIBRARY = Path("/tmp/search.wasm")  # In Pyodide's own file system, which is in memory.


class Bytes(Protocol):
    """A JavaScript Uint8Array."""

    def to_bytes(self) -> bytes: ...


def install(library: Bytes) -> None:
    """Have the coach search with this library. It is loaded when it is first needed."""
    LIBRARY.write_bytes(library.to_bytes())
    coach.use_kernels(cache(WasmKernels))


class WasmKernels(Kernels):
    """The library shares Python's memory, so a structure crosses as its address."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL(str(LIBRARY))
        self._keys = Random(0).randbytes(Grid.cell_keys.size)

    def _call(self, kernel: str, *arguments: ctypes.Structure | int) -> float:
        """Numba's convention: a status comes back, and a result or an error is written."""
        result, error = ctypes.c_double(), ctypes.c_void_p()
        crossing = (ctypes.c_int64(a) if isinstance(a, int) else ctypes.byref(a) for a in arguments)
        getattr(self._library, kernel)(ctypes.byref(result), ctypes.byref(error), *crossing)
        if error:
            raise RuntimeError(f"the kernel {kernel} failed")
        return result.value

    def new(self, kind: type[StructureT]) -> StructureT:
        return kind()

    def fill_keys(self, grid: Grid) -> None:
        ctypes.memmove(grid.cell_keys, self._keys, len(self._keys))

    def price_cards(self, grid: Grid, count: int) -> None:
        self._call("price_cards", grid, count)

    def take_stock(self, grid: Grid) -> None:
        self._call("take_stock", grid)

    def load_solver(self) -> None:
        """The library holds it already."""

    def search_ceiling(self, grid: Grid, ceilings: Ceilings, cards: int) -> None:
        self._call("search_ceiling", grid, ceilings, cards)

    def explore(self, grid: Grid, shared: Shared, finding: Finding, cards: int) -> None:
        self._call("explore", grid, shared, finding, 0, cards)

    def expect(
        self,
        grid: Grid,
        evaluator: Evaluator,
        held: int,
        pool: int,
        to_draw: int,
        plies: int,
        width: int,
    ) -> float:
        return self._call("expect", grid, evaluator, 0, held, pool, to_draw, plies, width)
