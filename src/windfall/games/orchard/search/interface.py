"""All that the solver and the expert ask of compiled code."""

from ctypes import Structure
from typing import Protocol, TypeVar

from windfall.games.orchard.search.layout import Ceilings, Evaluator, Finding, Grid, Shared

StructureT = TypeVar("StructureT", bound=Structure)


class Kernels(Protocol):
    """Only numbers and structures from `new` cross, and a kernel allocates nothing."""

    def new(self, kind: type[StructureT]) -> StructureT:
        """A structure of zeros, in memory that the kernels can reach."""

    def fill_keys(self, grid: Grid) -> None:
        """Fill `cell_keys` with the same random bits each time. Any will find the same optima."""

    def price_cards(self, grid: Grid, count: int) -> None:
        """Prepare the first slots for pricing, from `fruit` and `tree_prices`."""

    def take_stock(self, grid: Grid) -> None:
        """Count the score, tokens, dice and box at depth 0, from `cells`."""

    def load_solver(self) -> None:
        """Have the next two ready, so that a search with a time limit does not spend it waiting."""

    def search_ceiling(self, grid: Grid, ceilings: Ceilings, cards: int) -> None:
        """Fill in one set's ceilings, given those of its subsets."""

    def explore(self, grid: Grid, shared: Shared, finding: Finding, cards: int) -> None:
        """Search every line of this set that could beat the best. Slots are in the order drawn."""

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
        """The final score to expect, looking `plies` turns ahead along the best `width` replies."""
