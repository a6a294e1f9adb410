"""Measure the mean optimum of each length of Orchard game, which its grades are scaled by."""

from statistics import mean, stdev

import windfall
from windfall.games.orchard.deals import SIZES, seeded_deal

DEALS = 200


def main() -> None:
    for cards in SIZES:
        deals = (seeded_deal("grades", number)[:cards] for number in range(DEALS))
        optima = [windfall.solve(deal, threads=1).score for deal in deals]
        error = 1.96 * stdev(optima) / DEALS**0.5
        print(f"{cards} cards: {mean(optima):.1f} ± {error:.1f}")


if __name__ == "__main__":
    main()
