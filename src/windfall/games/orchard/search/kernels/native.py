"""The kernels as machine code. The solver's and the expert's are each compiled, or
loaded, only when they are needed."""

import ctypes

import numpy as np

from windfall.games.orchard.search.interface import Kernels, StructureT
from windfall.games.orchard.search.kernels.compiling import as_record
from windfall.games.orchard.search.kernels.grid import price_cards, take_stock
from windfall.games.orchard.search.layout import Ceilings, Evaluator, Finding, Grid, Shared

CACHE_LINE = 64

_KEYS = np.random.PCG64(0).random_raw(Grid.cell_keys.size // 8).tobytes()


class NativeKernels:
    def new(self, kind: type[StructureT]) -> StructureT:
        # It starts on a cache line, because a vector that lies across two loads slowly.
        memory = ctypes.create_string_buffer(ctypes.sizeof(kind) + CACHE_LINE)
        return kind.from_buffer(memory, -ctypes.addressof(memory) % CACHE_LINE)

    def fill_keys(self, grid: Grid) -> None:
        ctypes.memmove(grid.cell_keys, _KEYS, len(_KEYS))

    def price_cards(self, grid: Grid, count: int) -> None:
        price_cards(as_record(grid), count)

    def take_stock(self, grid: Grid) -> None:
        take_stock(as_record(grid))

    def load_solver(self) -> None:
        from windfall.games.orchard.search.kernels import ceilings, tree  # noqa: F401

    def search_ceiling(self, grid: Grid, ceilings: Ceilings, cards: int) -> None:
        from windfall.games.orchard.search.kernels.ceilings import search_ceiling

        search_ceiling(as_record(grid), as_record(ceilings), cards)

    def explore(self, grid: Grid, shared: Shared, finding: Finding, cards: int) -> None:
        from windfall.games.orchard.search.kernels.tree import explore

        explore(as_record(grid), as_record(shared), as_record(finding), 0, cards)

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
        from windfall.games.orchard.search.kernels.expectimax import expect

        return expect(as_record(grid), as_record(evaluator), 0, held, pool, to_draw, plies, width)


KERNELS: Kernels = NativeKernels()
